"""An e-mail, or a web page saved as one file: its headers and the body that a mail program shows."""

import email.policy
from collections.abc import Iterator, Sequence
from email.message import MIMEPart

import webencodings

from debatespec.base.decoding import CONTEXT_ENCODINGS, decode, encoding_of
from debatespec.base.text import listing, one_line, quoted
from debatespec.sources.readers import html
from debatespec.sources.readers.blocks import Block, Doubt

_HEADERS = ("From", "To", "Cc", "Date", "Subject")


def blocks(data: bytes) -> Iterator[Block]:
    message = email.message_from_bytes(
        data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=email.policy.default
    )
    attached: list[str] = []
    yield from _message(message, attached)
    if attached:
        names = listing(map(quoted, attached[:8]))
        yield Doubt(
            f"has attachments, which are not read: {names}. Save those that matter, and name them too."
        )


def _message(message: MIMEPart, attached: list[str]) -> Iterator[str]:
    yield "\n".join(f"{name}: {one_line(str(message[name]))}" for name in _HEADERS if message[name])
    yield from _part(message, attached)


def _part(part: MIMEPart, attached: list[str], style_sheets: Sequence[str] = ()) -> Iterator[str]:
    kind = part.get_content_type()
    if kind == "message/rfc822":
        yield "Forwarded message:"
        yield from _message(part.get_content(), attached)
    elif kind in ("multipart/alternative", "multipart/related"):
        if body := part.get_body(("html", "plain")):
            saved = [_text(each) for each in part.walk() if each.get_content_type() == "text/css"]
            yield from _part(body, attached, saved)
    elif part.is_multipart():
        for each in part.iter_parts():
            yield from _part(each, attached)
    elif kind in ("text/plain", "text/html") and not part.is_attachment():
        text = _text(part)
        yield from html.blocks(text, style_sheets) if kind == "text/html" else [text.strip()]
    elif part.is_attachment() or (part.get_filename() and part.get_content_maintype() != "image"):
        attached.append(one_line(part.get_filename() or kind))
        yield f"[Attachment, not read: {attached[-1]}]"


def _text(part: MIMEPart) -> str:
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    charset = part.get_content_charset("")
    # Mail programs take these labels as browsers do: `iso-8859-1` is Windows-1252, and `gb2312` is GBK.
    declared = webencodings.lookup(charset) if charset != "us-ascii" else None
    return decode(data, declared.codec_info.name if declared else encoding_of(data, CONTEXT_ENCODINGS).name)

"""An RTF document's words."""

import re
from collections.abc import Iterator

from striprtf.striprtf import rtf_to_text

from debatespec.sources.readers import Block, Doubt

_STRUCK = re.compile(r"\\(?:striked?1?|deleted|v)(?![a-z0-9])")
# A link's address is no word, and striprtf's own search for it can swallow the text between two links.
_LINK = re.compile("HYPERLINK", re.IGNORECASE)


def blocks(data: bytes) -> Iterator[Block]:
    if not data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{\\rtf"):
        raise ValueError("not RTF")
    # RTF is ASCII with escapes. Bytes that a program left unescaped are in the document's code page too.
    escaped = re.sub(rb"[\x80-\xff]", lambda found: b"\\'%x" % found[0][0], data[data.index(b"{") :])
    source = re.sub(r"(?<=\\fldinst)([^}\"]{0,300})", lambda found: _LINK.sub("", found[0]), escaped.decode())
    text = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # RTF counts in UTF-16 units
    lines = (f"| {line.replace('|', ' | ')}" if line.endswith("|") else line for line in text.split("\n"))
    yield re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in lines)).strip()
    if _STRUCK.search(source):
        yield Doubt("has struck, deleted or hidden text, which the seats read as live. Save it as .docx.")

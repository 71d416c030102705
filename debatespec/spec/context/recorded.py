"""Keeps a file as a cassette has it, so that a better reader or decoder never makes the cassette stale."""

import hashlib
import re

from debatespec.base.decoding import decode
from debatespec.sources.items import ContextItem
from debatespec.sources.readers import PLAIN_TEXT, UnreadableError
from debatespec.spec.context.source_file import SourceFile

_FORMAT_1_ENCODINGS = ("utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LAYOUT = re.compile(r"^## Page \d+$|(?<=[^\W\d])-\n(?=[a-z])", re.MULTILINE)  # with words broken over lines
# What carries meaning: words and figures, the mark of struck text, and the depth of a bullet.
_TOKEN = re.compile(r"\w+|[^\x00-\x7f\s•]|~~|^ +(?=- )", re.MULTILINE)


def is_unchanged(file: SourceFile, recorded: ContextItem) -> bool:
    """Whether the file, and how its entry asks for it to be read, are as they were."""
    if recorded.reader.partition(" ")[2] != file.reader_id.partition(" ")[2]:
        return False
    if recorded.sha256 is None:
        lines = _lines(recorded.text)
        return any(_lines(decode(file.data, each).rstrip("\x1a")) == lines for each in _FORMAT_1_ENCODINGS)
    if recorded.sha256 == file.sha256 or not file.reader.is_text:
        return recorded.sha256 == file.sha256
    unix = file.data.replace(b"\r\n", b"\n")  # git changes line ends from one system to another
    return recorded.sha256 in (
        hashlib.sha256(each).hexdigest() for each in (unix, unix.replace(b"\n", b"\r\n"))
    )


def was_misread(file: SourceFile, recorded: ContextItem) -> bool:
    """Whether today's reader finds other words in the unchanged file."""
    if recorded.reader == file.reader_id:
        return False
    if not recorded.reader and file.reader.is_text and file.reader is not PLAIN_TEXT:
        return True  # format 1 sent pages, mail, notebooks and RTF as their markup
    try:
        text = file.read()[0].text
    except UnreadableError:
        return False  # there is no better reading to offer
    return text != recorded.text and _tokens(text) != _tokens(recorded.text)


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().split("\n")]


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(_LAYOUT.sub("", text))

"""Keeps a file as a cassette has it, so that a better reader or decoder never makes the cassette stale."""

import hashlib
import re
from collections import Counter
from enum import Enum, auto

from debatespec.base.decoding import decode
from debatespec.base.secrets import masked
from debatespec.sources.items import ContextItem
from debatespec.sources.readers import PLAIN_TEXT
from debatespec.sources.readers.blocks import HIDES, NO_TEXT, UnreadableError
from debatespec.spec.context.source_file import SourceFile

_FORMAT_1_ENCODINGS = ("utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LAYOUT = re.compile(r"^## Page \d+$|(?<=[^\W\d])-\n(?=[a-z])", re.MULTILINE)  # with words broken over lines
# What carries meaning: words and figures, the mark of struck text, and the depth of a bullet.
_TOKEN = re.compile(r"\w+|[^\x00-\x7f\s•]|~~|^ +(?=- )", re.MULTILINE)
_READ_NOTES_UNASKED = ("", "pptx/2")


class Misreading(Enum):
    OTHER_WORDS = auto()
    UNSEEN_TEXT = auto()  # the recording holds what the file does not show


def is_unchanged(file: SourceFile, recorded: ContextItem) -> bool:
    """Whether the file, and how its entry asks for it to be read, are as they were."""
    had_notes = file.reader.has_notes and recorded.reader in _READ_NOTES_UNASKED
    if _options(recorded.reader) != _options(file.reader_id) and not had_notes:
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


def misreading(file: SourceFile, recorded: ContextItem) -> Misreading | None:
    """How the recorded text falls short of what today's reader finds in the unchanged file."""
    if recorded.reader == file.reader_id:
        return None
    if not recorded.reader and file.reader.is_text and file.reader is not PLAIN_TEXT:
        return Misreading.UNSEEN_TEXT  # format 1 sent pages, mail, notebooks and RTF as their markup
    try:
        item, doubts = file.read()
    except UnreadableError as error:
        # Either it shows nothing at all, or there is no better reading to offer.
        return Misreading.UNSEEN_TEXT if error.fault == NO_TEXT else None
    then, now = _tokens(masked(recorded.text)), _tokens(item.text)
    if then == now:
        return None
    lost = Counter(then) - Counter(now)
    # A chart's numbers may only be written another way.
    may_hide_numbers = file.reader.is_text or any(HIDES in each for each in doubts)
    is_unseen = any(each.isalnum() and (may_hide_numbers or not each.isdigit()) for each in lost)
    return Misreading.UNSEEN_TEXT if is_unseen and file.reader is not PLAIN_TEXT else Misreading.OTHER_WORDS


def _options(reader_id: str) -> str:
    return reader_id.partition(" ")[2]


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().split("\n")]


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(_LAYOUT.sub("", text))

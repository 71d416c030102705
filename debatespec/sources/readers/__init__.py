"""The table of readers. Each is a module of this package, imported only when it is used."""

import logging
import time
from collections.abc import Iterator
from importlib import import_module
from pathlib import PurePath
from typing import NamedTuple

from debatespec.base import limits
from debatespec.base.text import clean, one_line
from debatespec.sources.readers.blocks import NO_TEXT, Block, Doubt, Progress, UnreadableError, too_large

READING_LOG = logging.getLogger("debatespec.reading")
_PROGRESS_SECONDS = 2


class Reading(NamedTuple):
    text: str
    doubts: tuple[str, ...] = ()
    encoding: str | None = None


class Reader(NamedTuple):
    name: str
    version: int  # rises whenever the same bytes give other text
    most_bytes: int = limits.DOCUMENT_BYTES
    is_text: bool = False  # the format is text, and so can be read as source
    takes_text: bool = False  # it is given decoded text, since the format does not name its encoding
    is_isolated: bool = False
    has_notes: bool = False  # the format has speaker notes, which are read only on request

    def read(self, name: str, content: bytes | str, *, notes: bool = False) -> Reading:
        blocks, doubts, characters, reported = [], [], 0, time.monotonic()
        try:
            for block in self._blocks(content, notes):
                if isinstance(block, Doubt):
                    doubts.append(block.warning)
                elif isinstance(block, Progress):
                    if time.monotonic() > reported + _PROGRESS_SECONDS:
                        READING_LOG.info("Reading %s: %s", one_line(name), block.place)
                        reported = time.monotonic()
                elif block.strip():
                    blocks.append(block)
                    characters += len(block)
                if characters > limits.CONTEXT_CHARACTERS:
                    raise too_large(f"{limits.CONTEXT_CHARACTERS:,} characters")
        except (UnreadableError, ImportError):
            raise
        except Exception:  # zip, XML and PDF parsers each fail in many ways of their own
            fault = f"is damaged, or is not a {PurePath(name).suffix.lower()} file."
            raise UnreadableError(fault, "Open it and save it again") from None
        if not (text := clean("\n\n".join(blocks))):
            raise UnreadableError(NO_TEXT, "If it is a scan, run OCR on it")
        return Reading(f"{text}\n", tuple(doubts))

    def _blocks(self, content: bytes | str, notes: bool) -> Iterator[Block]:
        module = f"{__name__}.{self.name}"
        if self.is_isolated:
            from debatespec.sources.readers.isolation import isolated_blocks

            yield from isolated_blocks(module, content)
        elif self.has_notes:
            yield from import_module(module).blocks(content, notes=notes)
        else:
            yield from import_module(module).blocks(content)


PLAIN_TEXT = Reader("text", 2, limits.TEXT_FILE_BYTES, is_text=True, takes_text=True)
_READERS = {
    ".docx": Reader("docx", 3),
    ".pptx": Reader("pptx", 3, has_notes=True),
    ".xlsx .xlsm": Reader("xlsx", 3),
    ".pdf": Reader("pdf", 3, is_isolated=True),
    ".html .htm .xhtml": Reader(
        "html", 2, limits.MARKUP_BYTES, is_text=True, takes_text=True, is_isolated=True
    ),
    ".ipynb": Reader("notebook", 2, limits.MARKUP_BYTES, is_text=True, takes_text=True, is_isolated=True),
    ".eml .mht .mhtml": Reader("email", 2, limits.MARKUP_BYTES, is_text=True, is_isolated=True),
    ".rtf": Reader("rtf", 2, limits.MARKUP_BYTES, is_text=True, is_isolated=True),
}
_BY_SUFFIX = {suffix: reader for suffixes, reader in _READERS.items() for suffix in suffixes.split()}


def reader_for(name: str) -> Reader:
    return _BY_SUFFIX.get(PurePath(name).suffix.lower(), PLAIN_TEXT)

"""The table of readers. Each is a module of this package, imported only when it is used.

A reader's `blocks(content)` yields Markdown in reading order, and a `Doubt` for what it may have got wrong.
"""

from importlib import import_module
from pathlib import PurePath
from typing import NamedTuple

from debatespec.spec import limits
from debatespec.spec.parsing.source import quoted
from debatespec.text import clean


class UnreadableError(Exception):
    def __init__(self, fault: str, cure: str) -> None:
        super().__init__(fault, cure)
        self.fault = fault  # a sentence that follows the file's name
        self.cure = cure

    def refusal(self, name: str) -> str:
        return f"{quoted(name)} {self.fault} {self.cure}, or leave it out."


def too_large(limit: str) -> UnreadableError:
    return UnreadableError(f"expands past the limit of {limit}.", "Save only the part that matters")


ENCRYPTED = ("is encrypted.", "Save a copy with no password")


class Doubt(NamedTuple):
    warning: str  # follows the file's name


class Reading(NamedTuple):
    text: str
    doubts: tuple[str, ...] = ()
    encoding: str | None = None


class Reader(NamedTuple):
    name: str
    version: int  # rises whenever the same bytes give other text
    is_text: bool = False  # it takes decoded text, not bytes
    most_bytes: int = limits.DOCUMENT_BYTES

    def read(self, name: str, content: bytes | str) -> Reading:
        module = import_module(f"{__name__}.{self.name}")
        blocks, doubts, characters = [], [], 0
        try:
            for block in module.blocks(content):
                if isinstance(block, Doubt):
                    doubts.append(block.warning)
                elif block.strip():
                    blocks.append(block)
                    characters += len(block)
                if characters > limits.CONTEXT_CHARACTERS:
                    raise too_large(f"{limits.CONTEXT_CHARACTERS:,} characters")
        except UnreadableError:
            raise
        except Exception:  # zip, XML and PDF parsers each fail in many ways of their own
            fault = f"is damaged, or is not a {PurePath(name).suffix.lower()} file."
            raise UnreadableError(fault, "Open it and save it again") from None
        if not (text := clean("\n\n".join(blocks))):
            raise UnreadableError("has no text.", "If it is a scan, run OCR on it")
        return Reading(f"{text}\n", tuple(doubts))


PLAIN_TEXT = Reader("text", 2, is_text=True, most_bytes=limits.TEXT_FILE_BYTES)
_BY_SUFFIX = {".docx": Reader("docx", 1), ".pptx": Reader("pptx", 1), ".pdf": Reader("pdf", 1)}


def reader_for(name: str) -> Reader:
    return _BY_SUFFIX.get(PurePath(name).suffix.lower(), PLAIN_TEXT)

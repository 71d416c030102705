"""The text of a DOCX, PPTX or PDF file, as Markdown in document order."""

from importlib import import_module

from debatespec.errors import SpecError
from debatespec.spec.context.readers.parts import UnreadableError
from debatespec.spec.parsing.source import quoted
from debatespec.text import clean


def extract_text(name: str, suffix: str, data: bytes) -> str:
    reader = import_module(f"{__name__}.{suffix.removeprefix('.')}")
    try:
        text = clean("\n\n".join(block for block in reader.blocks(data) if block.strip()))
    except UnreadableError as error:
        raise SpecError(f"{quoted(name)} {error}") from None
    except Exception:  # zip, XML and PDF parsers each fail in many ways of their own
        cure = "Open it and save it again, or leave it out."
        raise SpecError(f"{quoted(name)} is damaged, or is not a {suffix} file. {cure}") from None
    if not text:
        raise SpecError(f"{quoted(name)} has no text. If it is a scan, run OCR on it; else leave it out.")
    return f"{text}\n"

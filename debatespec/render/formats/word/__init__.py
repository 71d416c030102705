"""The report as a DOCX."""

from debatespec.render.formats.word.document import write_docx

__all__ = ["write_docx"]

"""Office files as zip archives: opening templates, and saving the same bytes every time."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from debatespec.errors import RenderError
from debatespec.result import Result
from debatespec.text import shorten

T = TypeVar("T")

_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_UNPACKED_BYTES = 500_000_000
_DATES = re.compile(rb"(<dcterms:(?:created|modified)[^>]*>)[^<]*")
_DOCUMENT_TYPES = {
    b"presentationml.template.main+xml": b"presentationml.presentation.main+xml",
    b"wordprocessingml.template.main+xml": b"wordprocessingml.document.main+xml",
}


def normalise(data: bytes) -> bytes:
    """The archive with no trace of when or where it was saved, in a chart's workbook too."""
    return _rewrite(data, lambda name, part: _rewrite(part, _undated) if _is_workbook(name, part) else part)


def load_reference(opener: Callable[[io.BytesIO], T], data: bytes, name: str) -> T:
    """`opener` is python-docx's Document or python-pptx's Presentation."""
    stream = _open_reference(data, name)
    try:
        return opener(stream)
    except Exception:  # the libraries raise whatever the damage happens to cause
        kinds = ".docx or .dotx" if opener.__name__ == "Document" else ".pptx or .potx"
        raise RenderError(f"The reference {name} does not open as a {kinds}. Save it again as one.") from None


def recorded_time(result: Result) -> datetime:
    try:
        return datetime.fromisoformat(result.recorded_at or "").replace(tzinfo=UTC)
    except ValueError:
        return _EPOCH


def set_properties(properties: Any, result: Result, author: str) -> None:
    """Fill python-docx's or python-pptx's `core_properties` from the recording."""
    properties.title = shorten(result.topic, 250)
    properties.subject = shorten(", ".join(f"{seat.name} ({seat.model})" for seat in result.seats), 250)
    properties.author = properties.last_modified_by = shorten(author or "debatespec", 250)
    properties.keywords = shorten(", ".join(result.tags), 250)
    properties.comments = ""
    properties.revision = 1
    properties.created = properties.modified = recorded_time(result)


def _open_reference(data: bytes, name: str) -> io.BytesIO:
    """A .pptx, .potx, .docx or .dotx as a stream that python-pptx or python-docx will open."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _UNPACKED_BYTES:
                raise RenderError(f"The reference {name} unpacks to over 500 MB. Use a smaller one.")
        return io.BytesIO(_rewrite(data, _as_document, zipfile.ZIP_STORED))
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError):
        raise RenderError(
            f"The reference {name} is not an Office file. Save it again from Office, with no password."
        ) from None


def _is_workbook(name: str, part: bytes) -> bool:
    return name.endswith(".xlsx") and zipfile.is_zipfile(io.BytesIO(part))


def _undated(name: str, part: bytes) -> bytes:
    return _DATES.sub(rb"\g<1>2000-01-01T00:00:00Z", part) if name == "docProps/core.xml" else part


def _as_document(name: str, part: bytes) -> bytes:
    if name == "[Content_Types].xml":
        for template, document in _DOCUMENT_TYPES.items():
            part = part.replace(template, document)
    return part


def _rewrite(data: bytes, edit: Callable[[str, bytes], bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(saved, "w") as target:
        for name in sorted(set(source.namelist()), key=lambda name: (name != "[Content_Types].xml", name)):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            target.writestr(entry, edit(name, source.read(name)), method)
    return saved.getvalue()

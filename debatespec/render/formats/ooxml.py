"""Office files as zip archives: opening templates, and saving the same bytes every time."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from typing import Any, TypeVar

from debatespec.base.errors import RenderError
from debatespec.base.text import shorten
from debatespec.render.formats.job import ExportJob

T = TypeVar("T")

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


def set_properties(core: Any, job: ExportJob) -> None:
    """Fills python-docx's or python-pptx's `core_properties`."""
    core.title = shorten(job.properties.title, 250)
    # A company's header may show any of these, so none of them names a model.
    core.subject = shorten(job.properties.description, 250)
    core.author = core.last_modified_by = shorten(job.theme.name or "debatespec", 250)
    core.keywords = shorten(job.properties.keywords, 250)
    core.comments = ""
    core.revision = 1
    core.created = core.modified = job.properties.time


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

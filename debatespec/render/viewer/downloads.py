"""The files behind the export buttons. One that is not current is never offered."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from debatespec.base.errors import DebateSpecError
from debatespec.base.files import replace_file
from debatespec.decisions.stored import Stored
from debatespec.render.output.exports import ExportTask, Rendered, export_path
from debatespec.render.output.pool import render_all
from debatespec.render.output.record import set_aside
from debatespec.render.output.render_cache import RenderCache, RenderInputs, state_digest
from debatespec.result import Export
from debatespec.result.export_formats import FormatName
from debatespec.result.state import dump_state

_FORMATS: tuple[FormatName, ...] = ("pptx", "docx", "pdf", "xlsx")


@dataclass
class Download:
    task: ExportTask
    path: Path  # in the site
    cache: RenderCache
    due: RenderInputs | None = None  # what it is still to be rendered from
    ready: bool = False
    failure: str = ""
    warning: str = ""


def downloads_of(stored: Stored, place: Path, cache: RenderCache, *, render: bool) -> list[Download]:
    """Current files are copied into `place`. With `render`, the others are due."""
    result, downloads = stored.result, []
    own = {export.format: export for export in reversed(result.exports)}
    for export in (own.get(format_) or Export(format=format_) for format_ in _FORMATS):
        path = place / f"{result.name}.{export.format}"
        download = Download(ExportTask(result, stored.project, export), path, cache)
        if cache.record.is_edited(path):
            download.warning = set_aside(path)
        if export.format == "xlsx" and not any(one.criteria and one.comparison for one in result.decisions):
            path.unlink(missing_ok=True)
            continue
        downloads.append(download)
        try:
            written = export_path(result.name, stored.project, stored.folder, export)
            if not (render or path.exists() or written.exists()):
                continue
            inputs = cache.inputs(state_digest(dump_state(result)), export)
            download.ready = _reuse(path, written, cache, inputs)
            download.due = inputs if render and not download.ready else None
        except DebateSpecError as error:
            download.failure = str(error)
        if not download.ready:
            path.unlink(missing_ok=True)
    return downloads


def render_due(downloads: Sequence[Download]) -> None:
    due = [(download, download.due) for download in downloads if download.due]

    def deliver(index: int, rendered: Rendered | str) -> None:
        download, inputs = due[index]
        download.due = None
        if isinstance(rendered, str):
            download.failure = rendered
            return
        try:
            replace_file(download.path, rendered.data)
        except OSError as error:  # this may be a thread, where nobody would see it
            download.failure = f"Cannot write {download.path.name}: {error.strerror}."
            return
        download.cache.remember(download.path, inputs, rendered.data, rendered.warnings)
        download.ready = True

    render_all([download.task for download, _ in due], deliver)


def _reuse(path: Path, written: Path, cache: RenderCache, inputs: RenderInputs) -> bool:
    if cache.recall(path, inputs) is not None:
        return True
    if (warnings := cache.recall(written, inputs)) is None:
        return False
    data = written.read_bytes()
    replace_file(path, data)
    cache.remember(path, inputs, data, warnings)
    return True

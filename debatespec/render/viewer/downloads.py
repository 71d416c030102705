"""The files behind the export buttons. One that is not current is never offered."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from debatespec.errors import DebateSpecError
from debatespec.files import replace_file
from debatespec.render.output.exports import ExportTask, Rendered, export_path
from debatespec.render.output.pool import render_all
from debatespec.render.output.render_cache import RenderCache, RenderInputs
from debatespec.state import dump_state

FORMATS: tuple[Literal["pptx", "docx", "pdf"], ...] = ("pptx", "docx", "pdf")


@dataclass
class Download:
    task: ExportTask
    folder: Path  # where `run` writes this debate
    path: Path  # in the site
    render: bool  # whether to render it if no current file exists
    ready: bool = False
    failure: str = ""


def provide(downloads: Sequence[Download]) -> None:
    caches: dict[Path, RenderCache] = {}
    due: list[tuple[Download, RenderCache, RenderInputs]] = []
    for download in downloads:
        result, project, export = download.task
        cache = caches.setdefault(project.root, RenderCache(project))
        try:
            inputs = cache.inputs(dump_state(result), export)
            download.ready = _reuse(download, cache, inputs)
        except DebateSpecError as error:
            download.failure = str(error)
        if not download.ready:
            download.path.unlink(missing_ok=True)
            if download.render and not download.failure:
                due.append((download, cache, inputs))

    def deliver(index: int, rendered: Rendered | str) -> None:
        download, cache, inputs = due[index]
        if isinstance(rendered, str):
            download.failure = rendered
            return
        try:
            replace_file(download.path, rendered.data)
        except OSError as error:  # this may be a thread, where nobody would see it
            download.failure = f"Cannot write {download.path.name}: {error.strerror}."
            return
        cache.remember(download.path, inputs, rendered.data, rendered.warnings)
        download.ready = True

    render_all([download.task for download, _, _ in due], deliver)


def _reuse(download: Download, cache: RenderCache, inputs: RenderInputs) -> bool:
    if cache.recall(download.path, inputs) is not None:
        return True
    result, project, export = download.task
    written = export_path(result.name, project, download.folder, export)
    if (warnings := cache.recall(written, inputs)) is None:
        return False
    data = written.read_bytes()
    replace_file(download.path, data)
    cache.remember(download.path, inputs, data, warnings)
    return True

"""The files behind the export buttons. One that is not current is never offered."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from debatespec.errors import DebateSpecError
from debatespec.files import replace_file
from debatespec.render.output.exports import Rendered, export_path
from debatespec.render.output.pool import Order, render_all
from debatespec.render.output.render_cache import RenderCache
from debatespec.state import dump_state

FORMATS: tuple[Literal["pptx", "docx", "pdf"], ...] = ("pptx", "docx", "pdf")


@dataclass
class Download:
    order: Order
    folder: Path  # where `run` writes this debate
    path: Path  # in the site
    render: bool  # whether to render it if no current file exists
    ready: bool = False
    failure: str = ""


def provide(downloads: Sequence[Download]) -> None:
    stamps: dict[Path, RenderCache] = {}
    due: list[tuple[Download, RenderCache, str]] = []
    for download in downloads:
        result, project, export = download.order
        own = stamps.setdefault(project.root, RenderCache(project))
        try:
            inputs = own.inputs(dump_state(result), export)
            download.ready = _reuse(download, own, inputs)
        except DebateSpecError as error:
            download.failure = str(error)
        if not download.ready:
            download.path.unlink(missing_ok=True)
            if download.render and not download.failure:
                due.append((download, own, inputs))

    def deliver(index: int, rendered: Rendered | str) -> None:
        download, own, inputs = due[index]
        if isinstance(rendered, str):
            download.failure = rendered
            return
        try:
            replace_file(download.path, rendered.data)
        except OSError as error:  # this may be a thread, where nobody would see it
            download.failure = f"Cannot write {download.path.name}: {error.strerror}."
            return
        own.remember(download.path, inputs, rendered.data, rendered.warnings)
        download.ready = True

    render_all([download.order for download, _, _ in due], deliver)


def _reuse(download: Download, stamps: RenderCache, inputs: str) -> bool:
    if stamps.recall(download.path, inputs) is not None:
        return True
    result, project, export = download.order
    written = export_path(result.name, project, download.folder, export)
    if (warnings := stamps.recall(written, inputs)) is None:
        return False
    data = written.read_bytes()
    replace_file(download.path, data)
    stamps.remember(download.path, inputs, data, warnings)
    return True

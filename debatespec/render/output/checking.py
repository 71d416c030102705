"""`run --check`: how the text outputs on disk differ from what a run would write, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from debatespec.render.output.exports import export_path, wanted_exports
from debatespec.render.output.left_over import left_over_exports, left_over_texts
from debatespec.render.output.record import Record, file_digest, holds, read_file
from debatespec.render.output.render_cache import sources_digest
from debatespec.render.output.texts import text_export, text_outputs
from debatespec.result import Result
from debatespec.result.export_formats import FORMATS
from debatespec.result.state import state_in, tells_the_same
from debatespec.spec.project.root import Project


@dataclass(frozen=True)
class Differences:
    names: list[str]  # of files that are missing, left over or different, from the folder or the project
    is_from_upgrade: bool  # the spec, the decision and the files are as they were: only debatespec is not
    warnings: list[str]


def check_outputs(result: Result, project: Project, folder: Path) -> Differences:
    record, stored = Record(project.root, folder), state_in(folder)
    texts = text_outputs(result, project)
    expected = {folder / name: text for name, text in texts.items()}
    for export in wanted_exports(result):
        if FORMATS[export.format].template:
            expected[export_path(result.name, project, folder, export)] = text_export(result, project, export)
    paths = [path for path, text in expected.items() if not holds(path, text.encode())]
    paths += left_over_texts(folder, texts)
    left_over = left_over_exports(result, project, texts, record)
    return Differences(
        [record.name_of(path).removeprefix("/") for path in paths],
        bool(paths and stored and tells_the_same(stored, result))
        and _are_as_listed(paths, record, sources_digest(result.spec, project)),
        [export.warning() for export in left_over if not export.is_current],
    )


def _are_as_listed(paths: Sequence[Path], record: Record, sources: str) -> bool:
    """A file that is neither listed nor there is one that the upgrade adds."""
    manifest = record.manifest
    if manifest is None or manifest.sources != sources:
        return False
    on_disk = {record.name_of(path): read_file(path) for path in paths}
    return all(
        manifest.files.get(name) == (None if data is None else file_digest(data))
        for name, data in on_disk.items()
    )

"""One export: where it goes, what renders it, and whether it can be rendered at all."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from debatespec.base.errors import RenderError
from debatespec.base.files import is_inside
from debatespec.base.sandbox import built_in_names, own_template
from debatespec.render.formats.theme import Theme, read_project_file
from debatespec.render.output.texts import text_export
from debatespec.render.templating.draft import check_template
from debatespec.result import Export, Result
from debatespec.result.export_formats import FORMATS
from debatespec.spec.project.root import Project


class ExportTask(NamedTuple):
    result: Result
    project: Project
    export: Export


@dataclass(frozen=True)
class Rendered:
    data: bytes
    warnings: list[str]


def wanted_exports(result: Result) -> list[Export]:
    """None for an unfinished debate. The synthesis is always written, so it is one only with a `path`."""
    if result.status in ("paused", "error", "skipped"):
        return []
    return [export for export in dict.fromkeys(result.exports) if export.format != "md" or export.path]


def render_export(result: Result, project: Project, export: Export) -> Rendered:
    writer = FORMATS[export.format].writer
    if not writer:
        return Rendered(text_export(result, project, export).encode(), [])
    from debatespec.render.formats.job import ExportJob

    job = ExportJob.of(result, project, export)
    return Rendered(resolve_name(writer)(job), job.warnings)


def export_path(name: str, project: Project, folder: Path, export: Export) -> Path:
    """Where the debate of this name, whose outputs are in `folder`, has the export."""
    if export.path:
        return _own_path(export.path, export, project)
    return folder / FORMATS[export.format].file_name.format(name=re.sub(r"[/\\\0]", "-", name))


def preflight(exports: Sequence[Export], project: Project) -> None:
    """Raises now what would otherwise be raised after the debate has been paid for."""
    for name in sorted(built_in_names()):
        if name.endswith(".j2") and not name.startswith("viewer/") and own_template(name, project.root):
            check_template(name, project.root)
    if any(FORMATS[export.format].writer for export in exports):
        Theme.from_brand(project.settings.brand, project.root)
    for export in exports:
        format_ = FORMATS[export.format]
        if export.template:
            check_template(export.template, project.root)
        if export.path:
            _own_path(export.path, export, project)
        if export.reference and format_.reference_opener:
            from debatespec.render.formats.ooxml import load_reference

            data = read_project_file(export.reference, project.root, "reference")
            load_reference(resolve_name(format_.reference_opener), data, export.reference)
        if export.reference and format_.reference_check:
            from debatespec.render.formats.job import DocumentProperties, ExportJob

            resolve_name(format_.reference_check)(
                ExportJob({}, DocumentProperties(""), project, Theme(), export)
            )
        if format_.setup_check:
            resolve_name(format_.setup_check)()


def _own_path(relative: str, export: Export, project: Project) -> Path:
    """The spec's loader checks this too, but a state.json can arrive without its spec."""
    path = project.root / relative
    suffix = FORMATS[export.format].suffix
    if path.suffix.lower() != suffix:
        raise RenderError(f"The export path {relative} must end in {suffix}.")
    if not is_inside(path, project.root):
        raise RenderError(f"The export path {relative} leads outside the project. Choose a path inside it.")
    if ".git" in (part.lower() for part in path.resolve().relative_to(project.root.resolve()).parts):
        raise RenderError(f"The export path {relative} is inside .git. Choose another.")
    return path

"""One export: where it goes, what renders it, and whether it can be rendered at all."""

import importlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from debatespec.errors import RenderError
from debatespec.files import is_inside
from debatespec.render.formats.theme import Theme, read_project_file
from debatespec.render.output.texts import SYNTHESIS, TEXT_TEMPLATES, text_export
from debatespec.render.templating.draft import check_template
from debatespec.result import Export, Result
from debatespec.sandbox import built_in_names, own_template
from debatespec.spec.project.root import Project

# By name, so that a format's libraries are imported only when it is written.
_WRITERS = {
    "pptx": ("deck", "write_deck"),
    "docx": ("word", "write_docx"),
    "pdf": ("pdf", "write_pdf"),
    "html": ("page", "write_html"),
}
_OPENERS = {"pptx": ("pptx", "Presentation"), "docx": ("docx", "Document")}


@dataclass(frozen=True)
class Rendered:
    data: bytes
    warnings: list[str]


def render_export(result: Result, project: Project, export: Export) -> Rendered:
    if export.format in TEXT_TEMPLATES:
        return Rendered(text_export(result, project, export).encode(), [])
    from debatespec.render.formats.job import ExportJob

    module, function = _WRITERS[export.format]
    job = ExportJob.of(result, project, export)
    return Rendered(
        getattr(importlib.import_module(f"debatespec.render.formats.{module}"), function)(job), job.warnings
    )


def export_path(result: Result, project: Project, folder: Path, export: Export) -> Path:
    suffix = ".adr.md" if export.format == "adr" else f".{export.format}"
    name = re.sub(r"[/\\\0]", "-", result.name)
    if not export.path:
        return folder / (SYNTHESIS if export.format == "md" else name + suffix)
    return _own_path(export.path, export, project)


def preflight(exports: Sequence[Export], project: Project) -> None:
    """Raises now what would otherwise be raised after the debate has been paid for."""
    for name in sorted(built_in_names()):
        if name.endswith(".j2") and not name.startswith("viewer/") and own_template(name, project.root):
            check_template(name, project.root)
    if any(export.format in _WRITERS for export in exports):
        Theme.from_brand(project.settings.brand, project.root)
    for export in exports:
        if export.template:
            check_template(export.template, project.root)
        if export.path:
            _own_path(export.path, export, project)
        if export.reference and export.format in _OPENERS:
            from debatespec.render.formats.ooxml import load_reference

            module, opener = _OPENERS[export.format]
            data = read_project_file(export.reference, project.root, "reference")
            load_reference(getattr(importlib.import_module(module), opener), data, export.reference)
        if export.format == "pdf":
            from debatespec.render.formats.pdf import load_weasyprint

            load_weasyprint()


def _own_path(relative: str, export: Export, project: Project) -> Path:
    """The spec's loader checks this too, but a state.json can arrive without its spec."""
    path = project.root / relative
    suffix = ".md" if export.format in TEXT_TEMPLATES else f".{export.format}"
    if path.suffix.lower() != suffix:
        raise RenderError(f"The export path {relative} must end in {suffix}.")
    if not is_inside(path, project.root):
        raise RenderError(f"The export path {relative} leads outside the project. Choose a path inside it.")
    if ".git" in (part.lower() for part in path.resolve().relative_to(project.root.resolve()).parts):
        raise RenderError(f"The export path {relative} is inside .git. Choose another.")
    return path

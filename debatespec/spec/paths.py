"""The paths in a spec: where each leads, and where none may."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from debatespec.base.text import fold, listing, quoted
from debatespec.result import Export
from debatespec.result.export_formats import FORMATS, formats_with_reference
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import KeyPath, Problem
from debatespec.spec.project.locate import real_path

_PRIVATE_FOLDERS = (".git", ".debatespec", "cassettes")
_REFERENCES = formats_with_reference()
_ABSOLUTE = re.compile(r"[/\\]|~[/\\]|[A-Za-z]:")
_LONGEST_PATH = 1_000
_LONGEST_NAME = 255


def located(spec: Spec, written: str) -> Path:
    """Where a path in the spec points, before links are followed. Either slash separates folders."""
    return Path(os.path.normpath(spec.path.parent / written.replace("\\", "/")))


def nearby_folders(spec: Spec) -> list[Path]:
    """Where a spec that was moved may have left its cassette: its folder, those above, and those beside."""
    above = [folder for folder in spec.path.parents if folder.is_relative_to(spec.project.root)]
    below = (path.parent for folder in above[:2] for path in sorted(folder.glob("*/cassettes")))
    return list(dict.fromkeys([*above, *below]))


def relative(spec: Spec, path: Path) -> str:
    """The name by which seats and cassettes know a file."""
    return unicodedata.normalize("NFC", Path(os.path.relpath(path, spec.path.parent)).as_posix())


def private_folder(path: Path, root: Path) -> str | None:
    """The folder on the way to `path` that no spec may touch. Some systems ignore case and final dots."""
    names = (fold(part).rstrip(". ") for part in path.parts[len(root.parts) :])
    return next((name for name in names if name in _PRIVATE_FOLDERS), None)


def refusal(spec: Spec, written: str) -> str | None:
    """Why the spec may not use a path."""
    if "://" in written:
        return "A spec cannot name a URL. Save the page in the project, and name that file."
    if _ABSOLUTE.match(written):
        return f"{quoted(written)} is an absolute path. Write it relative to the spec, inside the project."
    longest = max(len(os.fsencode(name)) for name in re.split(r"[/\\]", written))
    if "\n" in written or len(written) > _LONGEST_PATH or longest > _LONGEST_NAME:
        return "This is not a path. Name a file here, and put inline text under `background`."
    real = real_path(located(spec, written))
    if not real.is_relative_to(spec.project.root):
        cure = "Copy the file in, or mark the project's real root with a debatespec.toml."
        return f"{quoted(written)} leads outside the project. {cure}"
    if folder := private_folder(real, spec.project.root):
        return f"{quoted(written)} leads into {folder}/, which a spec cannot use. Choose another path."
    return None


def input_problems(spec: Spec) -> Iterator[Problem]:
    for keys, written in _inputs(spec):
        if message := refusal(spec, written):
            yield Problem(keys, message)
    for index, written in enumerate(spec.exclude):
        if message := refusal(spec, written):
            yield Problem(("exclude", index), message)


def export_problems(spec: Spec) -> Iterator[Problem]:
    destinations: dict[str, Export] = {}
    for index, export in enumerate(spec.exports):
        for key, message in _export_faults(spec, export):
            yield Problem(("exports", index, key), message)
        destination = fold(str(located(spec, export.path))) if export.path else export.format
        if destinations.setdefault(destination, export) != export:
            yield Problem(
                ("exports", index), "Two exports would write one file. Give this one its own `path`."
            )


def project_exports(spec: Spec) -> list[Export]:
    """The exports, each once, with paths relative to the project."""

    def rebased(export: Export) -> Export:
        paths = {
            key: real_path(located(spec, written)).relative_to(spec.project.root).as_posix()
            for key in ("template", "reference", "path")
            if (written := getattr(export, key))
        }
        return export.model_copy(update=paths) if paths else export

    return [rebased(export) for export in dict.fromkeys(spec.exports)]


def _inputs(spec: Spec) -> Iterator[tuple[KeyPath, str]]:
    for keys, written, _ in spec.context_paths():
        yield keys, written
    for keys, cell in spec.workbook_cells():
        yield keys, cell.file
    for seat, perspective in enumerate(spec.listed_seats):
        for index, written in enumerate(perspective.turns or []):
            yield ("perspectives", seat, "turns", index), written
    for index, export in enumerate(spec.exports):
        for key in ("template", "reference"):
            if written := getattr(export, key):
                yield ("exports", index, key), written


def _export_faults(spec: Spec, export: Export) -> Iterator[tuple[str, str]]:
    if export.reference and export.format not in _REFERENCES:
        yield "reference", f"Only {listing(_REFERENCES)} take a `reference`, not {export.format}. Remove it."
    elif export.reference and not export.reference.lower().endswith(_REFERENCES[export.format]):
        suffixes = listing(_REFERENCES[export.format], "or")
        yield "reference", f"A {export.format} export cannot use this reference. Name a {suffixes} file."
    if export.layouts and not (export.reference and export.format == "pptx"):
        yield "layouts", "`layouts` names those of a pptx export's `reference`. Add one, or remove `layouts`."
    if export.format == "xlsx" and not any(table.rows for table in spec.tables.values()):
        yield "format", "An xlsx export holds the table, and there is none. Give the spec `criteria`."
    if export.format == "xlsx" and export.template:
        yield "template", "An xlsx export has no template. Remove it."
    if export.layout != "madr" and export.format != "adr":
        yield "layout", f"Only adr takes a `layout`, not {export.format}. Remove it."
    if export.path and (message := refusal(spec, export.path) or _output_fault(spec, export, export.path)):
        yield "path", message


def _output_fault(spec: Spec, export: Export, written: str) -> str | None:
    real = real_path(located(spec, written))
    suffix = FORMATS[export.format].suffix
    if not written.lower().endswith(suffix) or real.suffix.lower() != suffix:
        return f"{quoted(written)} is not a {suffix} file. End the path in {suffix}."
    if fold(f"{real}{os.sep}").startswith(fold(f"{real_path(spec.project.root / 'templates')}{os.sep}")):
        return f"{quoted(written)} is in the templates folder. Write the export elsewhere."
    if any(fold(str(real_path(located(spec, each)))) == fold(str(real)) for _, each in _inputs(spec)):
        return f"{quoted(written)} would overwrite a file that this spec reads. Write the export elsewhere."
    if spec.matrix:
        return "Every case of the matrix would write this one file. Remove `path`: each case has a folder."
    return None

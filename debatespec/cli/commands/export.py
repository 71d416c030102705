"""`debatespec export`: render a stored debate, from its state.json alone, or a portfolio of them."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from debatespec.base.errors import DebateSpecError, ExitCode, UsageError
from debatespec.base.files import is_inside, replace_file, shown
from debatespec.base.text import clean, fold, listing
from debatespec.cli.commands import export_portfolio
from debatespec.cli.freshness import checked
from debatespec.cli.reading import add_reference, chosen, warn
from debatespec.decisions.stored import Stored
from debatespec.render.output.exports import export_path, render_export
from debatespec.render.output.record import Record, holds, is_guarded
from debatespec.render.output.render_cache import RenderCache, state_digest
from debatespec.result import Export
from debatespec.result.export_formats import FORMATS, FormatName, formats_with_reference
from debatespec.result.state import dump_state
from debatespec.spec.project.root import Project, find_project


def configure(parser: argparse.ArgumentParser) -> None:
    add_reference(parser)
    parser.add_argument(
        "-f",
        "--format",
        action="extend",
        type=_formats,
        help=f"{listing(FORMATS, 'or')}; repeat it, or separate several with commas",
    )
    parser.add_argument(
        "--portfolio", action="store_true", help="all the project's decisions in one file (default: pptx)"
    )
    parser.add_argument(
        "-m", dest="marks", default="", metavar="EXPR", help="a portfolio of those with these tags"
    )
    parser.add_argument(
        "--since",
        type=export_portfolio.since_date,
        metavar="DATE",
        help="a portfolio of those from this date on",
    )
    parser.add_argument("--template", metavar="FILE", help="a Jinja template to use in place of the spec's")
    parser.add_argument(
        "--reference",
        dest="document",
        metavar="FILE",
        help="a company's .pptx, .potx, .docx or .dotx to take the look from, in place of the spec's",
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        help="a file with the format's suffix, or a folder (default: where `run` writes it)",
    )
    parser.add_argument("--force", action="store_true", help="overwrite a file that a person changed")


def execute(args: argparse.Namespace) -> int:
    if args.portfolio:
        return _export_portfolio(args)
    if args.marks or args.since:
        raise UsageError("-m and --since choose the decisions of a portfolio. Add --portfolio.")
    if not args.format:
        raise UsageError(f"Give -f/--format: {listing(FORMATS, 'or')}.")
    [stored] = checked([chosen(args)])
    exports = _exports(args.format, stored.result.exports, stored.project, args)
    usual = partial(export_path, stored.result.name, stored.project, stored.folder)
    paths = [_destination(usual(export), export, stored.project, args.output) for export in exports]
    return _write_each(exports, paths, stored.project, partial(_write, stored, force=args.force))


def _export_portfolio(args: argparse.Namespace) -> int:
    if args.reference:
        raise UsageError(
            "A portfolio holds many decisions. Choose them with -m and --since, and not by name."
        )
    project = find_project(Path.cwd())
    exports = _exports(args.format or ["pptx"], [], project, args)
    usual = partial(export_portfolio.usual_path, project)
    paths = [_destination(usual(export), export, project, args.output) for export in exports]
    entries = export_portfolio.chosen_entries(project, args.marks, args.since)
    return _write_each(
        exports, paths, project, partial(export_portfolio.write, entries, project, force=args.force)
    )


def _write_each(
    exports: Sequence[Export], paths: Sequence[Path], project: Project, write: Callable[[Export, Path], None]
) -> int:
    if len(set(paths)) < len(paths):
        raise UsageError(f"Two exports would be written to one file, {shown(paths[-1])}. Give -o a folder.")
    code = ExitCode.OK
    for export, path in zip(exports, paths, strict=True):
        try:
            if export.reference and path.resolve() == (project.root / export.reference).resolve():
                raise UsageError(
                    f"It would replace its own reference, {export.reference}. Give -o another name."
                )
            write(export, path)
            print(clean(shown(path)))
        except DebateSpecError as error:  # one format's fault must not cost the others
            print(clean(f"The {export.format.upper()} was not written. {error}"), file=sys.stderr)
            code = ExitCode.FAILED
    return code


def _formats(text: str) -> list[str]:
    names = [fold(name).removeprefix(".") for name in text.split(",") if name.strip()]
    formats = ["md" if name == "markdown" else name for name in names]
    if not formats or not set(formats) <= set(FORMATS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a format. Choose {listing(FORMATS, 'or')}")
    return formats


def _exports(
    asked: Sequence[FormatName], declared: Sequence[Export], project: Project, args: argparse.Namespace
) -> list[Export]:
    formats = list(dict.fromkeys(asked))
    if args.template and len(formats) > 1:
        raise UsageError("A template is for one format. Give --template a single --format.")
    references = formats_with_reference()
    styled = {suffix: name for name, suffixes in references.items() for suffix in suffixes}
    document_format = styled.get(Path(args.document or "").suffix.lower())
    if args.document and document_format not in formats:
        takes = (f"a {listing(suffixes, 'or')} for {name}" for name, suffixes in references.items())
        raise UsageError(f"--reference takes {', and '.join(takes)}.")
    exports = []
    for format_ in formats:
        changes: dict[str, str | None] = (
            {"template": _in_project(args.template, project)} if args.template else {}
        )
        if format_ == document_format:
            # The layouts that a spec names are those of its own reference.
            changes |= {"reference": _in_project(args.document, project), "layouts": None}
        own = [export for export in declared if export.format == format_]
        # A spec may list a format twice; flags describe one file.
        wanted = (own[:1] if changes or args.output else own) or [Export(format=format_)]
        exports += [export.model_copy(update=changes) for export in dict.fromkeys(wanted)]
    return exports


def _in_project(typed: str, project: Project) -> str:
    """A file named from the working directory, as the project knows it. Else it may be a template's name."""
    path, root = Path(typed), project.root
    if not path.is_file():
        return typed
    if not is_inside(path, root):
        raise UsageError(f"{typed} is outside the debate's project. Copy it into {root}, and name the copy.")
    return path.resolve().relative_to(root).as_posix()


def _destination(usual: Path, export: Export, project: Project, output: str | None) -> Path:
    root = project.root
    if output is None:
        if usual.is_relative_to(root) and not is_inside(usual.parent, root):
            raise UsageError(f"{shown(usual.parent)} leads out of the project by a symbolic link. Give -o.")
        return usual
    path = Path(output)
    is_file_name = path.suffix.lower() in {row.suffix for row in FORMATS.values()}
    if path.is_dir() or output.endswith(("/", os.sep)) or not is_file_name:
        return path / usual.name
    if path.suffix.lower() != usual.suffix.lower():
        raise UsageError(
            f"{output} cannot hold the {export.format.upper()}. Give a folder or a {usual.suffix}."
        )
    return path


def _is_guarded(stored: Stored, export: Export, path: Path) -> bool:
    """-o may name the file of one of the spec's own exports."""
    guarded = filter(is_guarded, stored.result.exports)
    paths = {export_path(stored.result.name, stored.project, stored.folder, one).resolve() for one in guarded}
    return FORMATS[export.format].is_edited_in_place or path.resolve() in paths


def _write(stored: Stored, export: Export, path: Path, *, force: bool) -> None:
    cache, record = RenderCache(stored.project), Record(stored.project.root, stored.folder)
    inputs = cache.inputs(state_digest(dump_state(stored.result)), export)
    warnings = cache.recall(path, inputs)
    if warnings is None:
        rendered = render_export(stored.result, stored.project, export)
        if force:
            replace_file(path, rendered.data)
        elif not holds(path, rendered.data):
            if _is_guarded(stored, export, path):
                record.refuse_overwriting(path, export)
            warn(record.replace(path, rendered.data))
        cache.remember(path, inputs, rendered.data, warnings := rendered.warnings)
    warn(f"{path.name}: {warning}" for warning in warnings)

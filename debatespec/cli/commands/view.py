"""`debatespec view`: build the static viewer, and open it."""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from debatespec.base.errors import ExitCode, UsageError
from debatespec.base.files import expand_home, is_inside, shown, work_folder
from debatespec.base.text import clean, fold, plural
from debatespec.cli.known_current import remembered_freshness
from debatespec.cli.reading import REFERENCE_HELP, warn
from debatespec.decisions import stored as stored_debates
from debatespec.decisions.log import LogEntry, decision_log
from debatespec.decisions.stored import Library, Stored
from debatespec.decisions.successors import records_as_they_stand
from debatespec.recording.billing import analytics
from debatespec.spec.project.records import ExistingRecord
from debatespec.spec.project.root import Project, find_project

_USUAL_RENDERED = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "reference", nargs="?", metavar="DEBATE", help=f"open at this debate, not the list: {REFERENCE_HELP}"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FOLDER",
        help="build a copy to share here, as with --project-only (default: .debatespec/viewer)",
    )
    parser.add_argument("--no-open", action="store_true", help="print its path, and open no browser")
    parser.add_argument(
        "--render",
        type=int,
        metavar="N",
        help="once it is open, render the PPTX, DOCX and PDF that the N newest debates lack "
        f"(default: {_USUAL_RENDERED} with a browser or -o, else 0)",
    )
    parser.add_argument(
        "--project-only",
        action="store_true",
        help="leave out spending and the debates stored outside this project",
    )


def execute(args: argparse.Namespace) -> int:
    from debatespec.render.viewer.site import Site

    cwd = Path.cwd()
    project, library = find_project(cwd), stored_debates.scan(cwd)
    is_shared = args.project_only or args.output is not None
    if is_shared:
        library = _only_of(project, library)
    named = None if args.reference is None else _named(args.reference, library, cwd)
    if named and is_shared and not _is_of(project, named):
        raise UsageError(
            f"{shown(named.folder)} is not in this project. Drop -o and --project-only, or name another."
        )
    debates = {one.folder: one for one in library.debates}
    if named:
        debates.setdefault(named.folder, named)
    _tell(f"Building the viewer for {plural(len(debates), 'debate')}...")
    existing = records_as_they_stand(project)
    problems = [*library.damaged.values(), *existing.problems]
    warn(problems)
    log = _log(list(debates.values()), existing.records, project, named, is_shared=is_shared)
    spending = None if is_shared else analytics.read_log()
    opens_browser = not args.no_open and sys.stdout.isatty()
    usual = _USUAL_RENDERED if opens_browser or args.output else 0
    newest = [entry.stored.folder for entry in log if entry.stored]
    del newest[max(0, usual if args.render is None else args.render) :]

    site = Site(args.output or _default_site(project), project, log, spending, problems)
    page = site.write_first_pages(named.folder if named else None, rendered=newest)
    print(clean(shown(page)), flush=True)
    if opens_browser:
        _open(page)
    site.write_other_pages()
    if site.documents_due:
        _tell(f"Rendering {plural(site.documents_due, 'document')} for its buttons. Ctrl-C skips them.")
        site.render_documents()
    warn([*site.warnings, *site.failures])
    return ExitCode.OK


def _only_of(project: Project, library: Library) -> Library:
    return Library(
        [replace(one, session="") for one in library.debates if _is_of(project, one)],
        {folder: problem for folder, problem in library.damaged.items() if _holds(project, folder)},
    )


def _is_of(project: Project, stored: Stored) -> bool:
    return stored.project.root == project.root and _holds(project, stored.folder)


def _holds(project: Project, folder: Path) -> bool:
    """The sessions' folder has every project's debates, and may lie inside this one."""
    return folder.is_relative_to(project.root) and not is_inside(folder, stored_debates.sessions_folder())


def _named(reference: str, library: Library, cwd: Path) -> Stored:
    is_path = os.path.exists(cwd / expand_home(reference))  # noqa: PTH110 (Path's raises for a long name)
    if is_path and fold(reference) != stored_debates.LATEST:
        return stored_debates.find(reference, cwd)
    return stored_debates.pick(reference, library)


def _log(
    debates: Sequence[Stored],
    records: Sequence[ExistingRecord],
    project: Project,
    named: Stored | None,
    *,
    is_shared: bool,
) -> list[LogEntry]:
    kept, outdated = [], {}
    for stored, freshness in zip(debates, remembered_freshness(debates, project), strict=True):
        if freshness.reason:
            warn([f"{stored.result.name}: {freshness.reason}"])
        is_dropped_case = freshness.state == "gone" and freshness.spec is not None
        if is_dropped_case and is_shared and not (named and named.folder == stored.folder):
            continue
        noted = replace(freshness, reason=freshness.reason.replace(f"{project.root.as_posix()}/", ""))
        if noted.state != "gone" or is_dropped_case:
            outdated[stored.folder] = noted.reason
        kept.append(noted.applied_to(stored))
    # Every review is listed as due, and the page shows that once the reader's clock reaches its date.
    return decision_log(kept, records, outdated, date.max)


def _default_site(project: Project) -> Path:
    if not is_inside(project.root / ".debatespec" / "viewer", project.root):
        raise UsageError(".debatespec/viewer leads out of the project by a symbolic link. Remove the link.")
    return work_folder(project.root, "viewer")


def _tell(progress: str) -> None:
    if sys.stderr.isatty():
        print(progress, file=sys.stderr)


def _open(page: Path) -> None:
    import webbrowser

    if not webbrowser.open(page.absolute().as_uri()):
        warn(["No browser was found. Open that file in one."])

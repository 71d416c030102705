"""`debatespec ask`: write a question down as a spec, in a folder of its own, and debate it there."""

import argparse
import sys
from pathlib import Path

from debatespec.account import wording
from debatespec.ask import folder
from debatespec.ask.draft import draft
from debatespec.base.errors import DebateSpecError
from debatespec.base.text import clean
from debatespec.cli import running
from debatespec.cli.commands.ask import ending, flags
from debatespec.cli.commands.ask.debating import AskProgress, debate, write_report
from debatespec.cli.commands.ask.flags import configure
from debatespec.cli.output import github
from debatespec.cli.reading import warn
from debatespec.decisions import stored as stored_debates
from debatespec.render.output.record import Note, Record, digest_of, holds, set_aside
from debatespec.render.output.texts import SYNTHESIS
from debatespec.runner.explain import explain
from debatespec.runner.report import Report, exit_code
from debatespec.spec.project.root import Project, find_project

__all__ = ["configure", "execute"]


def execute(args: argparse.Namespace) -> int:
    flags.check(args)
    with github.commands_off(unless=args.json):
        return _ask(args)


def _ask(args: argparse.Namespace) -> int:
    here = find_project(Path.cwd())
    earlier = stored_debates.find(args.earlier, Path.cwd()) if args.earlier else None
    made = None if args.resume else _make_folder(args, earlier, here)
    spec = made.spec if made else folder.spec_in(flags.typed_path(args.resume))
    resume = flags.resume_command(args, spec, earlier)
    console = running.plain_console(stderr=args.json)
    progress = AskProgress(console, quiet=args.json and not console.is_terminal)
    try:
        _remember(spec.parent)
        report = write_report(debate(spec, here, progress, yes=args.yes), spec, here)
    except (KeyboardInterrupt, DebateSpecError, OSError):
        if made and not progress.has_started:
            made.discard()
        else:
            print(clean(f"\nResume it with: {resume}"), file=sys.stderr)
        raise
    if made and not progress.has_started and not report.pause:
        made.discard()
        raise DebateSpecError(explain(report))
    is_unfinished = report.status in ("error", "paused")
    if args.json:
        ending.print_entry(report, spec, earlier, resume if is_unfinished else None)
    else:
        ending.show(console, report, spec, earlier)
    warn(report.warnings)
    if not report.ok:
        print(f"\n{explain(report)}", file=sys.stderr)
    if is_unfinished:
        print(clean(f"Resume it with: {resume}"), file=sys.stderr)
    if args.output and wording.is_finished(report):
        _copy_synthesis(report, flags.typed_path(args.output), Record(here.root))
    return exit_code([report])


def _make_folder(
    args: argparse.Namespace, earlier: stored_debates.Stored | None, here: Project
) -> folder.Folder:
    request = flags.request_of(args)
    drafted = draft(request, earlier, here)
    typed = args.path or args.out_dir
    place = flags.typed_path(typed) if typed else stored_debates.ask_parent(Path.cwd())
    is_alone = folder.stands_alone(place, here)
    text = drafted.text(here, stands_alone=is_alone).encode("utf-8")
    files = drafted.files | (folder.own_settings(here) if is_alone else {})
    if args.path:
        return folder.make_exact(place, args.slug, text, files)
    return folder.make_numbered(place, args.slug or request.question, text, files)


def _remember(place: Path) -> None:
    try:
        stored_debates.remember(place)
    except OSError as error:
        warn([f"`latest` may miss this debate: {error.filename}: {error.strerror}. Set DEBATESPEC_HOME."])


def _copy_synthesis(report: Report, output: Path, record: Record) -> None:
    for path in report.files:
        if path.name == SYNTHESIS:
            output.parent.mkdir(parents=True, exist_ok=True)
            data = path.read_bytes()
            if record.is_someone_elses(output) and not holds(output, data):
                warn([set_aside(output)])
            output.write_bytes(data)
            record.add_note(output, Note(digest_of(data)))

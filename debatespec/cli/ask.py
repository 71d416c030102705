"""`debatespec ask`: write a question down as a spec, in a folder of its own, and debate it there."""

import argparse
import json
import os
import re
import shlex
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.text import Text

from debatespec import library
from debatespec.asking import ending, folder
from debatespec.asking.draft import draft, with_rounds
from debatespec.asking.request import Request
from debatespec.changes.votes import moved_votes
from debatespec.cli import github, running
from debatespec.cli.live import LiveProgress
from debatespec.cli.reading import warn
from debatespec.errors import DebateSpecError, UsageError
from debatespec.files import replace_file, shown
from debatespec.protocols.asking import Halt
from debatespec.recording.progress import LiveTurn
from debatespec.render import wording
from debatespec.render.texts import SYNTHESIS
from debatespec.runner.delivery import deliver
from debatespec.runner.explain import explain
from debatespec.runner.options import Options
from debatespec.runner.report import Calls, Report, exit_code
from debatespec.spec.loader import load_spec
from debatespec.spec.model import Spec
from debatespec.spec.project import Project, find_project
from debatespec.spec.source import Source
from debatespec.text import clean, dollars, fold, one_line

UNASKED_ROUNDS = 3
# True of `run`. The same `ask` would start another folder.
_RUN_AGAIN = re.compile(r" The same command resumes from there\.|\nThen run the same command again\.")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="?", metavar="QUESTION", help="asked for, on a terminal")
    add = parser.add_argument_group("the debate").add_argument
    add("--options", action="append", metavar="A,B", help="the choices; or repeat it, once for each choice")
    add("-c", "--context-file", action="append", metavar="PATH", help="a file, folder or glob; repeatable")
    add("--from", dest="earlier", metavar="SPEC", help="follow up on a spec, a debate's id or `latest`")
    add("--protocol", metavar="NAME", help="panel (the default), negotiation, duel or review")
    add("-d", "--debate-style", metavar="STYLE", help="quick, collaborative, thorough or adversarial")
    add("--quick", action="store_true", help="the same as -d quick")
    add("-r", "--rounds", metavar="N", help="at most this many rounds, 1 to 10 (default: the style's)")
    add("-w", "--max-words", metavar="N", help="words a turn (default: 300)")
    add("--perspectives", action="append", metavar="NAMES", help="a preset, or the seats' names with commas")
    add("-a", "--advisors", action="append", metavar="MODELS", help="models, or claude,codex,gemini")
    add("--model", metavar="PROVIDER/ID", help="the model for every seat that names none")
    add("-m", "--moderator-style", metavar="STYLE", help="transparent, guided (the default) or authoritative")
    add("--expert", action="store_true", help="a negotiation, with the expert there from round 1")
    add = parser.add_argument_group("the files").add_argument
    add("--slug", "-t", "--topic", metavar="NAME", help="names the folder (default: the question)")
    add("-o", "--out-dir", metavar="DIR", help="the parent of the numbered folder")
    add("-p", "--path", metavar="DIR", help="the exact folder, new or empty")
    add("--export", action="append", metavar="FORMAT", help="pptx, docx, pdf, html or adr; repeatable")
    add("--output", metavar="FILE", help="also copy the synthesis here")
    add = parser.add_argument_group("the run").add_argument
    add("--resume", metavar="DIR", help="finish the debate in this folder")
    add("-y", "--yes", action="store_true", help="agree to the estimated cost, and to every round")
    add("--json", action="store_true", help="print only the result, as JSON")


def execute(args: argparse.Namespace) -> int:
    _check_flags(args)
    with github.commands_off(unless=args.json):
        return _ask(args)


def _ask(args: argparse.Namespace) -> int:
    here = find_project(Path.cwd())
    earlier = library.find(args.earlier, Path.cwd()) if args.earlier else None
    made = None if args.resume else _make_folder(args, earlier, here)
    spec = made.spec if made else folder.spec_in(_typed_path(args.resume))
    resume = _resume_command(args, spec, earlier)
    console = running.plain_console(stderr=args.json)
    progress = _Progress(console, quiet=args.json and not console.is_terminal)
    try:
        _remember(spec.parent)
        report = _deliver(_debate(spec, here, progress, yes=args.yes), spec, here)
    except (KeyboardInterrupt, DebateSpecError, OSError):
        if made and not progress.has_started:
            made.discard()
        else:
            print(clean(f"\nResume it with: {resume}"), file=sys.stderr)
        raise
    if made and not progress.has_started and not report.pause:
        made.discard()
        raise DebateSpecError(explain(report).replace(", or set gates.max_cost in the spec", " to go on"))
    is_unfinished = report.status in ("error", "paused")
    if args.json:
        _print_json(report, spec, earlier, resume if is_unfinished else None)
    else:
        _show(console, report, spec, earlier)
    warn(report.warnings)
    if not report.ok:
        print(f"\n{_without_run_again(explain(report))}", file=sys.stderr)
    if is_unfinished:
        print(clean(f"Resume it with: {resume}"), file=sys.stderr)
    if args.output and wording.is_finished(report):
        _copy_synthesis(report, _typed_path(args.output))
    return exit_code([report])


class _Progress(LiveProgress):
    """Stops the debate before the first round that the user has not agreed to."""

    asks_before: int | None = None
    has_stopped = False
    has_started = False

    def started(self, turn: LiveTurn) -> None:
        if turn.round == self.asks_before:
            self.has_stopped = True
            raise Halt(f"Stopped before round {turn.round}.")
        self.has_started = True
        super().started(turn)


def _check_flags(args: argparse.Namespace) -> None:
    given = {name for name, value in vars(args).items() if value not in (None, False)}
    if empty := sorted(name for name in given - {"question"} if "" in _values(getattr(args, name))):
        flag = "from" if empty[0] == "earlier" else empty[0].replace("_", "-")
        raise UsageError(f"--{flag} is empty. Give it a value, or leave it out.")
    if args.resume and given - {"resume", "earlier", "output", "yes", "json"}:
        raise UsageError("--resume takes the question and its flags from the spec. Edit that file instead.")
    if args.path and args.out_dir:
        raise UsageError("-p names the folder itself and -o its parent. Give one of the two.")
    if args.quick and fold(args.debate_style or "quick") != "quick":
        raise UsageError("--quick is a debate style. Give either --quick or -d.")
    for flag, typed in (("-o", args.out_dir), ("-p", args.path)):
        if typed and _typed_path(typed).is_file():
            raise UsageError(f"{flag} {typed} is a file. Name a folder.")
    if args.output:
        output = _typed_path(args.output).resolve()
        if output.is_dir():
            raise UsageError(f"--output {args.output} is a folder. Name a file.")
        if any(output == _typed_path(each).resolve() for each in args.context_file or ()):
            raise UsageError(f"--output would overwrite the context file {args.output}. Name another file.")


def _values(value: object) -> list[str]:
    return [str(each).strip() for each in (value if isinstance(value, list) else [value])]


def _typed_path(typed: str) -> Path:
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)


def _split(values: Iterable[str] | None) -> tuple[str, ...]:
    return tuple(filter(None, (one_line(part) for value in values or () for part in value.split(","))))


def _phrases(values: list[str] | None) -> tuple[str, ...]:
    """A flag that is repeated gives each phrase whole, commas and all."""
    return tuple(map(one_line, values)) if values and len(values) > 1 else _split(values)


def _question(typed: str | None, *, is_follow_up: bool) -> str:
    question = clean(typed or "").strip()
    if not question and running.has_terminal():
        with suppress(EOFError):
            prompt = "What is new? " if is_follow_up else "What should be debated? "
            question = clean(Console(stderr=True).input(prompt)).strip()
    if not question:
        raise UsageError('There is no question. Give it in quotes: debatespec ask "Redis or Memcached?"')
    return question


def _make_folder(args: argparse.Namespace, earlier: library.Stored | None, here: Project) -> folder.Folder:
    request = Request(
        question=_question(args.question, is_follow_up=bool(earlier)),
        options=_phrases(args.options),
        context=tuple(args.context_file or ()),
        protocol=args.protocol,
        style="quick" if args.quick else args.debate_style,
        rounds=args.rounds,
        max_words=args.max_words,
        perspectives=_phrases(args.perspectives),
        advisors=_split(args.advisors),
        model=args.model,
        moderator_style=args.moderator_style,
        expert=args.expert,
        exports=_split(args.export),
    )
    drafted = draft(request, earlier, here)
    typed = args.path or args.out_dir
    place = _typed_path(typed) if typed else library.ask_parent(Path.cwd())
    is_alone = folder.stands_alone(place, here)
    text = drafted.text(here, stands_alone=is_alone).encode("utf-8")
    files = drafted.files | (folder.own_settings(here) if is_alone else {})
    if args.path:
        return folder.make_exact(place, args.slug, text, files)
    return folder.make_numbered(place, args.slug or request.question, text, files)


def _remember(place: Path) -> None:
    try:
        library.remember(place)
    except OSError as error:
        warn([f"`latest` may miss this debate: {error.filename}: {error.strerror}. Set DEBATESPEC_HOME."])


def _debate(spec: Path, here: Project, progress: _Progress, *, yes: bool) -> Report:
    project = folder.projects_of(spec, here).debating
    options = Options(mode="new_episodes", outputs="skip", yes=yes)
    progress.asks_before = UNASKED_ROUNDS + 1 if running.has_terminal() and not yes else None
    [first] = running.run_with_progress([_single(spec, project)], options, progress)
    if not progress.has_stopped:
        return first
    # Asked between two runs, because inside the event loop Ctrl-C would not interrupt the question.
    progress.asks_before = None
    if not progress.confirm(_standing(first)):
        replace_file(spec, with_rounds(Source.read(spec).text, UNASKED_ROUNDS).encode("utf-8"))
    [rest] = running.run_with_progress([_single(spec, project)], replace(options, yes=True), progress)
    live = first.calls.live + rest.calls.live
    calls = Calls(live=live, replayed=rest.calls.replayed - first.calls.live)
    return rest.model_copy(update={"calls": calls})


def _single(path: Path, project: Project) -> Spec:
    spec = load_spec(path, project)
    if spec.matrix or spec.needs:
        raise UsageError(f"{shown(path)} has grown into a suite. Run it with `debatespec run`.")
    return spec


def _standing(report: Report) -> str:
    votes = "; ".join(wording.count_words(decision.votes) for decision in report.decisions)
    return (
        f"After {UNASKED_ROUNDS} of up to {report.max_rounds} rounds and {dollars(report.cost.total_usd)}, "
        f"the votes are {votes}. Answer no to end with the summary."
    )


def _deliver(report: Report, spec: Path, here: Project) -> Report:
    """The stored result names its spec from the folder, so that the folder can be moved."""
    projects = folder.projects_of(spec, here)
    rendered = load_spec(spec, projects.debating).model_copy(update={"project": projects.rendering})
    error = report.error and _without_run_again(report.error)
    report = report.model_copy(update={"spec": spec.name, "error": error})
    return deliver([(rendered, report)], Options(mode="none", output_dir=spec.parent / "exports"))[0]


def _without_run_again(message: str) -> str:
    return _RUN_AGAIN.sub("", message).replace("the same command", "--resume")


def _resume_command(args: argparse.Namespace, spec: Path, earlier: library.Stored | None) -> str:
    words = ["debatespec", "ask", "--resume", _as_value(shown(spec.parent))]
    words += ["--from", _as_value(shown(earlier.folder))] if earlier else []
    words += ["--output", _as_value(args.output)] if args.output else []
    return shlex.join([*words, *(f"--{flag}" for flag in ("yes", "json") if getattr(args, flag))])


def _as_value(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path


def _print_json(report: Report, spec: Path, earlier: library.Stored | None, resume: str | None) -> None:
    entry = report.json_entry() | {
        "folder": spec.parent.as_posix(),
        "summary": report.summary and report.summary.model_dump(mode="json"),
        "resume": resume,
    }
    if earlier:
        moved = moved_votes(earlier.result, report) if wording.is_finished(report) else []
        entry |= {"follows": earlier.result.name, "moved": [vote._asdict() for vote in moved]}
    print(json.dumps({"specs": [entry]}, indent=2))


def _show(console: Console, report: Report, spec: Path, earlier: library.Stored | None) -> None:
    def write(lines: Iterable[ending.Line]) -> None:
        for text, style in lines:
            console.print(Text(clean(text), style))

    if wording.is_finished(report):
        console.print()
        write(ending.finding(report))
        if report.verdict:
            from debatespec.cli.duel_view import show_duel

            show_duel(console, report)
        if earlier:
            write(ending.changes(earlier.result, report))
    write(ending.cost(report))
    write(ending.paths([shown(path) for path in (spec, *report.files)]))


def _copy_synthesis(report: Report, output: Path) -> None:
    for path in report.files:
        if path.name == SYNTHESIS:
            output.parent.mkdir(parents=True, exist_ok=True)
            output.write_bytes(path.read_bytes())

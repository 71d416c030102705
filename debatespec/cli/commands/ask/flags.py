"""The flags of `ask`: declared, checked, read, and written out again to resume."""

import argparse
import shlex
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from debatespec.ask.request import Request
from debatespec.ask.table import is_map
from debatespec.base.errors import UsageError
from debatespec.base.files import expand_home, shown
from debatespec.base.text import clean, fold, listing, one_line
from debatespec.cli import running
from debatespec.decisions import stored as stored_debates
from debatespec.result.export_formats import FORMATS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="?", metavar="QUESTION", help="asked for, on a terminal")
    add = parser.add_argument_group("the debate").add_argument
    add("--options", action="append", metavar="A,B", help="the choices; or repeat it, once for each choice")
    add("--requirement", "--requirements", action="append", metavar="TEXT", help="what must hold; repeatable")
    add("--criterion", "--criteria", action="append", metavar="A,B", help="what to compare on; repeatable")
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
    add("--export", action="append", metavar="FORMAT", help=f"{listing(FORMATS, 'or')}; repeatable")
    add("--output", metavar="FILE", help="also copy the memo here")
    add = parser.add_argument_group("the run").add_argument
    add("--resume", metavar="DIR", help="finish the debate in this folder")
    add("-y", "--yes", action="store_true", help="agree to the estimated cost, and to every round")
    add("--json", action="store_true", help="print only the result, as JSON")
    # Abbreviations that --criterion and --requirement would otherwise make ambiguous.
    add("--c", dest="context_file", action="append", help=argparse.SUPPRESS)
    add("--re", dest="resume", help=argparse.SUPPRESS)


def check(args: argparse.Namespace) -> None:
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
        if typed and typed_path(typed).is_file():
            raise UsageError(f"{flag} {typed} is a file. Name a folder.")
    if args.output:
        output = typed_path(args.output).resolve()
        if output.is_dir():
            raise UsageError(f"--output {args.output} is a folder. Name a file.")
        if any(output == typed_path(each).resolve() for each in args.context_file or ()):
            raise UsageError(f"--output would overwrite the context file {args.output}. Name another file.")


def request_of(args: argparse.Namespace) -> Request:
    return Request(
        question=_question(args.question, is_follow_up=bool(args.earlier)),
        options=_phrases(args.options),
        requirements=tuple(map(one_line, args.requirement or ())),
        criteria=_phrases(args.criterion),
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


def resume_command(args: argparse.Namespace, spec: Path, earlier: stored_debates.Stored | None) -> str:
    words = ["debatespec", "ask", "--resume", _as_value(shown(spec.parent))]
    words += ["--from", _as_value(shown(earlier.folder))] if earlier else []
    words += ["--output", _as_value(args.output)] if args.output else []
    return shlex.join([*words, *(f"--{flag}" for flag in ("yes", "json") if getattr(args, flag))])


def typed_path(typed: str) -> Path:
    return expand_home(typed).absolute()


def _values(value: object) -> list[str]:
    return [str(each).strip() for each in (value if isinstance(value, list) else [value])]


def _split(values: Iterable[str] | None) -> tuple[str, ...]:
    return tuple(filter(None, (one_line(part) for value in values or () for part in value.split(","))))


def _phrases(values: list[str] | None) -> tuple[str, ...]:
    """A map, or a flag that is repeated, gives each phrase whole, commas and all."""
    return (
        tuple(map(one_line, values)) if values and (len(values) > 1 or is_map(values[0])) else _split(values)
    )


def _question(typed: str | None, *, is_follow_up: bool) -> str:
    question = clean(typed or "").strip()
    if not question and running.has_terminal():
        with suppress(EOFError):
            prompt = "What is new? " if is_follow_up else "What should be debated? "
            question = clean(Console(stderr=True).input(prompt)).strip()
    if not question:
        raise UsageError('There is no question. Give it in quotes: debatespec ask "Redis or Memcached?"')
    return question


def _as_value(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path

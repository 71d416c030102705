"""What `ask` prints when the debate is over."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from debatespec.account import account_of, wording
from debatespec.account.model import PointAccount
from debatespec.account.shown_brief import shown_brief
from debatespec.base.files import shown
from debatespec.base.text import clean, dollars, one_line, plural, sentence, shorten
from debatespec.cli.reading import TONE_STYLES, print_json
from debatespec.decisions import stored as stored_debates
from debatespec.diff.votes import moved_votes, paired_decisions, same_choice
from debatespec.result import Result
from debatespec.runner.report import Report

Line = tuple[str, str]  # text, and its style on a terminal


def show(console: Console, report: Report, spec: Path, earlier: stored_debates.Stored | None) -> None:
    def write(lines: Iterable[Line]) -> None:
        for text, style in lines:
            console.print(Text(clean(text), style))

    if wording.is_finished(report):
        console.print()
        write(_finding(report))
        if report.verdict:
            from debatespec.cli.output.duel_view import show_duel

            show_duel(console, report)
        if earlier:
            write(_changes(earlier.result, report))
    write(_cost(report))
    write(_paths([shown(path) for path in (spec, *report.files)]))


def print_entry(
    report: Report, spec: Path, earlier: stored_debates.Stored | None, resume: str | None
) -> None:
    brief = shown_brief(report)
    entry = report.json_entry() | {
        "folder": spec.parent.as_posix(),
        "summary": brief and brief.model_dump(mode="json"),
        "resume": resume,
    }
    if earlier:
        moved = moved_votes(earlier.result, report) if wording.is_finished(report) else []
        entry |= {"follows": earlier.result.name, "moved": [vote._asdict() for vote in moved]}
    print_json({"specs": [entry]})


def _finding(result: Result) -> Iterator[Line]:
    account = account_of(result)
    band, advice = account.band, account.advice
    style = TONE_STYLES[band.tone]
    score = "".join(
        f", {one.label.lower()} {one.value}" for one in account.figures if one.kind == "consensus"
    )
    yield account.headline, f"bold {style}"
    if account.reason:
        yield f"Why: {account.reason}", ""
    yield f"{band.words}{score}. {band.meaning}", style
    if account.basis:
        yield account.basis.replace("the appendix", "the memo"), "dim"
    yield from ((f"{alert.label}: {alert.text}", "yellow") for alert in account.alerts)
    if len(account.points) > 1 or account.subject == "findings":
        yield from _heading("Findings" if account.subject == "findings" else "Points")
        for point in account.points:
            yield f"  {point.id}  {sentence(point.question)} {sentence(point.headline)}", ""
    for point in account.points:
        if point.ruling:
            yield f"{_point(point.id, result)}{point.ruling} {one_line(point.ruling_reason)}", ""
    for title, text in (("Summary", advice.summary), ("Recommendation", advice.recommendation)):
        if text:
            yield from _heading(title)
            yield text, ""
    if account.points:
        yield from _heading("Dissent")
        yield from [line for each in account.points for line in _dissent(each, result)] or [("  None.", "")]


def _changes(earlier: Result, result: Result) -> Iterator[Line]:
    yield from _heading(f"Since {earlier.name}")
    if earlier.winner or result.winner:
        yield f"  Then: {account_of(earlier).headline}", ""
        yield f"  Now:  {account_of(result).headline}", ""
        return
    pairs = [(then, now) for then, now in paired_decisions(earlier, result) if then and now]
    if not any(then.votes.keys() & now.votes.keys() for then, now in pairs):
        yield "  The two debates share no seat on any point, so no vote can be compared.", ""
    elif moved := moved_votes(earlier, result):
        yield f"  {plural(len(moved), 'vote')} moved.", ""
        for vote in moved:
            move = f"{wording.vote_words(vote.before)} -> {wording.vote_words(vote.after)}"
            why = f". {one_line(vote.reason)}" if vote.reason else ""
            yield f"  {_point(vote.point, result)}{vote.seat}: {move}{why}", "yellow"
    else:
        yield "  No vote moved.", ""
    for then, now in pairs:
        if not same_choice(then.choice, now.choice):
            move = f"from {then.choice or 'a split'} to {now.choice or 'a split'}"
            yield f"  {_point(now.id, result)}The choice changed {move}.", "bold"


def _cost(result: Result) -> Iterator[Line]:
    yield from _heading(f"Models' bill: {dollars(result.cost.total_usd)}")
    rows = [(shorten(seat.seat, 40), seat.model, dollars(seat.usd)) for seat in result.cost.by_seat]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        yield f"  {'  '.join(cells)}".rstrip(), ""


def _paths(shown_paths: list[str]) -> Iterator[Line]:
    yield from _heading("Files")
    yield from ((f"  {path}", "cyan") for path in shown_paths)


def _dissent(point: PointAccount, result: Result) -> Iterator[Line]:
    for vote in point.dissent:
        why = f": {vote.argument}" if vote.argument else ""
        yield f"  {_point(point.id, result)}{vote.seat} votes {vote.final}{why}", ""


def _point(point: str, result: Result) -> str:
    return f"{point}  " if len(result.decisions) > 1 else ""


def _heading(title: str) -> Iterator[Line]:
    yield "", ""
    yield title, "bold"

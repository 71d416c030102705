"""Changes as Markdown for a pull request, in which a person's or a model's text is only ever text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from debatespec.account import account_of
from debatespec.account.wording import capital, is_finished
from debatespec.base.text import listing, plural, sentence, shorten
from debatespec.decisions.drift import changed_lines, cited_words, patch
from debatespec.decisions.in_force import DecisionInForce
from debatespec.diff.compare import Change, Row
from debatespec.diff.revision import Revision
from debatespec.diff.snapshot import Snapshot
from debatespec.render.document.markdown_writer import fenced
from debatespec.result import Result

Touched = tuple[DecisionInForce, list[str]]  # with the changed files that it governs

_MARK = re.compile(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|#(?=\s*$)", re.IGNORECASE)
# GitHub finds mentions and issue numbers after it has read the escapes. A word joiner stops it, unseen.
_REFERENCE = re.compile(r"@(?=\w)|#(?=\d)")
_MOST_EXCERPTS = 10
_MOST_FILES = 3
_WIDTH = 400
_NOTHING = "—"
_SHOWN_ELSEWHERE = ("stopped", "paused", "gate", "skipped", "xfail")
_ORIGINS = {
    "cassette": "The result shown is the last one recorded.",
    "state.json": "The result shown is from its state.json.",
}


def to_markdown(changes: Sequence[Change], revision: Revision, touched: Sequence[Touched] = ()) -> str:
    since = _since(revision)
    changed = sorted(
        (each for each in changes if not each.is_empty), key=lambda each: (not each.turned, not each.flips)
    )
    doubts = [
        f"> **{as_text(each.name)} does not replay, now as then.** {as_text(each.after.problem)}"
        for each in changes
        if each.is_empty and each.after and each.after.problem
    ]
    if not changed:
        return "\n\n".join([f"No decision has changed since {since}.", *doubts, *_touched(touched)]) + "\n"
    turned = (turned_markdown(each.name, each.turned) for each in changed if each.turned)
    blocks = [f"## Decisions since {since}", *turned, _counts(changes), *doubts, *_matrices(changes)]
    blocks += [block for change in changed for block in _section(change)]
    return "\n\n".join([*blocks, *_touched(touched)]) + "\n"


def _touched(touched: Sequence[Touched]) -> Iterator[str]:
    if touched:
        yield "### Decisions in force for the changed files"
        rows = [(each.name, each.title, each.chosen, _some(paths)) for each, paths in touched]
        yield _table(("Decision", "About", "Decided", "Files"), rows)


def _some(paths: Sequence[str]) -> str:
    rest = len(paths) - _MOST_FILES
    return listing([*paths[:_MOST_FILES], *([f"{rest:,} more"] if rest > 0 else [])])


def turned_markdown(name: str, turned: Sequence[str]) -> str:
    return f"> **{as_text(name)} has turned.** {' '.join(as_text(sentence(words)) for words in turned)}"


def _since(revision: Revision) -> str:
    if revision.commit is None:
        return "the start (there are no commits)"
    short = revision.commit[:7]
    return short if revision.commit.startswith(revision.name) else f"{as_text(revision.name)} ({short})"


def _kind(change: Change) -> str:
    if change.before is None or change.after is None:
        return "new" if change.after else "removed"
    if change.turned and not change.flips:
        return "turned"
    return "unchanged" if change.is_empty else "flipped" if change.flips else "changed"


def _counts(changes: Sequence[Change]) -> str:
    counts = Counter(map(_kind, changes))
    kinds = ("turned", "flipped", "changed", "new", "removed", "unchanged")
    stale = sum(1 for each in changes if each.after and each.after.problem)
    line = ", ".join(f"{counts[kind]} {kind}" for kind in kinds if counts[kind])
    return f"{line}." + (f" **{plural(stale, 'spec')} cannot be replayed now.**" if stale else "")


def _matrices(changes: Sequence[Change]) -> Iterator[str]:
    by_spec: dict[str, list[Change]] = {}
    for change in changes:
        if "[" in change.name:
            by_spec.setdefault(change.name.partition("[")[0], []).append(change)
    for name, cases in by_spec.items():
        if not all(each.is_empty for each in cases):
            rows = [(each.name, _chosen(each.before), _chosen(each.after)) for each in cases]
            yield _table((f"Matrix {name}", "Before", "After"), rows)


def _chosen(snapshot: Snapshot | None) -> str | None:
    if snapshot is None:
        return None
    result = snapshot.result
    choices = result.counted_choices.values() if result and is_finished(result) else ()
    text = "; ".join(choice or "undecided" for choice in choices) or "no result"
    return f"{text} (stale)" if choices and snapshot.problem else text


def _section(change: Change) -> Iterator[str]:
    before, after = change.before, change.after
    latest = after or before
    assert latest is not None
    yield f"### {as_text(change.name)}: {as_text(_headline(change))}"
    if latest.topic:
        yield f"*{as_text(latest.topic)}*"
    for head, snapshot in (("It does not replay now.", after), ("It did not replay before.", before)):
        if snapshot and snapshot.problem:
            origin = _ORIGINS.get(snapshot.origin, "") if snapshot.result else ""
            yield f"> **{head}** {as_text(snapshot.problem)} {origin}".rstrip()
    result = after and after.result
    if result:
        account = account_of(result)
        standing = account.standing_badge
        lead = (account.headline, standing.meaning, account.disclosure, account.basis)
        yield f"**{standing.words}.** {' '.join(as_text(sentence(text)) for text in lead if text)}"
        notes = (alert for alert in account.alerts if alert.kind not in _SHOWN_ELSEWHERE)
        yield from (
            f"> **{'Note' if each.label == 'Notice' else each.label}.** {as_text(each.text)}"
            for each in notes
        )
    if result and result.decided and change.texts:
        yield "> **Note.** It is signed off, so its recording stands although its context changed."
    if before and after and change.outcome:
        yield _table(("Result", "Before", "After"), change.outcome)
    elif change.outcome:
        rows = [(row.label, row.after or row.before) for row in change.outcome]
        yield _table(("Result", "After" if after else "Before"), rows)
    if change.cells:
        yield _table(("Cell", "Before", "After"), change.cells)
    if change.votes:
        yield _moves(change)
    if result:
        yield from _answers(before.result if before else None, result)
        yield from _dissent(result)
    if change.inputs:
        yield _table(("Input", "Before", "After"), _merged_models(change.inputs))
    yield from _excerpts(change)


def _headline(change: Change) -> str:
    kind = _kind(change)
    if kind == "flipped":
        first = change.flips[0]
        one = f"{shorten(first.before or '', 60)} → {shorten(first.after or '', 60)}"
        return one if len(change.flips) == 1 else f"{len(change.flips)} choices flipped"
    if kind != "turned" and change.after and change.after.problem:
        state = "stale" if change.after.spec and change.after.result else "no result"
        return f"new, {state}" if kind == "new" else state
    if kind == "changed" and any(row.label == "Sign-off" for row in change.outcome):
        return (
            "signed off" if change.after and change.after.spec and change.after.spec.decided else "reopened"
        )
    return kind


def _moves(change: Change) -> str:
    rows = [
        (move.question, move.seat, move.before or "no vote", move.after or "no vote", move.reason)
        for move in change.votes
    ]
    if all(move.point == "main" for move in change.votes):
        return _table(("Vote of", "Before", "After", "Its argument now"), (row[1:] for row in rows))
    return _table(("Point", "Vote of", "Before", "After", "Its argument now"), rows)


def _answers(before: Result | None, after: Result) -> Iterator[str]:
    """Each new objection, the seats' answers, and the votes that it moved."""
    known = {(each.by, each.text) for each in account_of(before).objections} if before else set()
    new = [each for each in account_of(after).objections if (each.by, each.text) not in known]
    for _, group in groupby(new, key=lambda objection: objection.round):
        raised = list(group)
        yield from (f"**Objection from {as_text(each.by)}:** {as_text(each.text)}" for each in raised)
        lines = [
            f"- **{as_text(capital(answer.by))}:** {as_text(answer.text)}" for answer in raised[0].answers
        ]
        lines += [f"- {as_text(move.text)} {as_text(move.reason)}".rstrip() for move in raised[0].moves]
        if lines:
            yield "\n".join(lines)


def _dissent(result: Result) -> Iterator[str]:
    points = account_of(result).points
    lines = [
        f"- **{as_text(capital(vote.name))}** votes {as_text(vote.final)}"
        + (f" on “{as_text(shorten(point.question, 100))}”" if len(points) > 1 else "")
        + (f": {as_text(vote.argument)}" if vote.argument else "")
        for point in points
        for vote in point.dissent
    ]
    if lines:
        yield from ("Dissent:", "\n".join(lines))


def _merged_models(rows: Sequence[Row]) -> list[Row]:
    """One row where several seats changed model alike."""
    groups: dict[object, list[Row]] = {}
    for row in rows:
        groups.setdefault(row[1:] if row.label.startswith("Model of ") else row, []).append(row)
    return [
        first._replace(label=listing([first.label, *(row.label.removeprefix("Model of ") for row in rest)]))
        for first, *rest in groups.values()
    ]


def _excerpts(change: Change) -> Iterator[str]:
    cited = cited_words(side.result for side in (change.before, change.after) if side) if change.texts else {}
    lines = {
        name: changed_lines(old or "", new or "", cited.get(name, ())) for name, old, new in change.texts
    }
    cited_at = {name: [each.line for each in found if each.is_cited] for name, found in lines.items()}
    texts = sorted(change.texts, key=lambda row: not cited_at[row.label])
    for name, before, after in texts[:_MOST_EXCERPTS]:
        what = "was added" if before is None else "was removed" if after is None else "changed"
        count = len(cited_at[name])
        note = f" The debate cited {'the first line' if count == 1 else f'the first {count:,} lines'} below."
        yield f"**{as_text(name)}** {what}.{note if count else ''}"
        if lines[name]:
            yield fenced("\n".join(patch(lines[name])), "diff")
    if rest := texts[_MOST_EXCERPTS:]:
        yield f"{plural(len(rest), 'more file')} changed: {as_text(listing(row.label for row in rest))}."


def _table(head: Sequence[str], rows: Iterable[Sequence[str | None]]) -> str:
    lines = [
        f"| {' | '.join(as_text(cell) if cell else _NOTHING for cell in row)} |" for row in (head, *rows)
    ]
    return "\n".join([lines[0], "|" + "---|" * len(head), *lines[1:]])


def as_text(text: str) -> str:
    """Safe inside a line. No caller puts it at a line's start."""
    return _REFERENCE.sub("\\g<0>\u2060", _MARK.sub(r"\\\g<0>", shorten(text, _WIDTH)))

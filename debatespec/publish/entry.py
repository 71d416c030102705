"""A record as Markdown lines. Text from a model or a user is escaped, and never starts a line."""

from collections.abc import Iterator
from urllib.parse import quote

from debatespec.account import wording
from debatespec.publish.record import Point, Record
from debatespec.render.document.markdown_writer import escape
from debatespec.text import listing, one_line, sentence, shorten

_TITLE_WIDTH = 160
_PROSE_WIDTH = 700
_SIDES = {"proposer": "The claim stands", "challenger": "The claim falls", "draw": "A draw"}


def entry_lines(record: Record, link: str | None) -> list[str]:
    """`link` leads from the log to the debate's synthesis."""
    lines = [f"## {_text(shorten(record.topic, _TITLE_WIDTH))}", ""]
    if [point.question for point in record.points] == [record.topic]:
        lines += [*_point(record.points[0], record), *_overview(record)]
    else:
        lines += _overview(record)
        for point in record.points:
            lines += ["", f"### {_text(point.question)}", "", *_point(point, record)]
    source = f"[{_text(record.id).replace('[', '(').replace(']', ')')}]({quote(link)})" if link else None
    return [*lines, "", f"Debate: {source or _text(record.id)}"]


def _overview(record: Record) -> Iterator[str]:
    if len(one_line(record.topic)) > _TITLE_WIDTH:
        yield _item("Question", record.topic)
    outcome = f"{record.outcome} at {wording.percent(record.consensus)}".replace("_", " ")
    if signed := record.decided:
        when = f" on {signed.date}" if signed.date else ""
        debate = f" The debate's outcome: {outcome}." if record.outcome else ""
        yield _item("Status", f"Decided by {signed.by}{when}.{debate}")
        if signed.why:
            yield _item("Why", signed.why)
    elif record.protocol == "review":
        agreed = f"The findings are agreed at {wording.percent(record.consensus)}."
        yield _item("Status", f"{agreed} This is not an approval of the work.")
    else:
        yield _item("Status", f"{wording.capital(outcome)}.")
    if record.protocol == "review":
        yield _item("Review", sentence(record.headline))
    if record.decided and not record.points:
        yield _item("Decision", listing(record.decided.choices.values()))
    if record.background:
        yield _item("Background", shorten(record.background, _PROSE_WIDTH))
    if record.recorded_at:
        yield _item("Debated", wording.long_date(record.recorded_at))
    yield _item("Seats", listing(f"{seat} ({model})" for seat, model in record.seats.items()))
    if record.missing:
        yield _item("Missing seats", listing(record.missing))
    yield from (_item("Notice", notice) for notice in record.notices)
    yield from (_item("Failed gate", gate) for gate in record.failed_gates)


def _point(point: Point, record: Record) -> Iterator[str]:
    choice = point.choice or ""
    is_overruled = point.choice != point.counted_choice
    stands = _SIDES.get(choice, choice) if record.winner else choice
    yield _item("Decision", stands + (" (by sign-off; the debate did not choose it)" if is_overruled else ""))
    if found := point.finding:
        place = f"{found.file}:{found.line}" if found.line else found.file
        yield _item("Finding", f"{found.severity} severity, at {place}")
    if record.winner:
        yield _item("Judge's verdict", record.winner)
    else:
        yield _item("Votes", wording.count_words(point.votes))
    if point.ruling:
        yield _item(f"Ruling by the {_text(point.ruling.by)}", point.ruling.choice)
    if point.rationale:
        label = "The debate's rationale" if is_overruled else "Rationale"
        yield _item(label, shorten(point.rationale, _PROSE_WIDTH))
    for each in point.dissent:
        who = each.seat if record.winner else f"{each.seat}, for {each.choice}"
        yield _item("Dissent", f"{who}: {shorten(each.argument, _PROSE_WIDTH)}" if each.argument else who)
    if not point.dissent:
        yield _item("Dissent", "none")


def _item(label: str, text: str) -> str:
    return f"- **{label}:** {_text(text)}"


def _text(text: str) -> str:
    return escape(one_line(text))

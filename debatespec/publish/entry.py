"""A record as Markdown lines. Text from a model or a user is escaped, and never starts a line."""

from collections.abc import Iterator
from urllib.parse import quote

from debatespec.account import wording
from debatespec.base.text import listing, one_line, sentence, shorten
from debatespec.publish.record import Point, Record
from debatespec.render.document.markdown_writer import escape

_TITLE_WIDTH = 160
_PROSE_WIDTH = 700


def entry_lines(record: Record, link: str | None) -> list[str]:
    """`link` leads from the log to the debate's synthesis."""
    lines = [f"## {_text(shorten(record.title or record.topic, _TITLE_WIDTH))}", ""]
    lines.append(_item("Status", f"{wording.capital(record.standing)}. {record.standing_note}"))
    if [point.question for point in record.points] == [record.topic]:
        lines += [*_point(record.points[0], record), *_overview(record)]
    else:
        lines += _overview(record)
        for point in record.points:
            lines += ["", f"### {_text(point.question)}", "", *_point(point, record)]
    source = f"[{_text(record.id).replace('[', '(').replace(']', ')')}]({quote(link)})" if link else None
    return [*lines, "", f"Debate: {source or _text(record.id)}"]


def _overview(record: Record) -> Iterator[str]:
    if len(one_line(record.topic)) > _TITLE_WIDTH or record.title not in ("", record.topic):
        yield _item("Question", record.topic)
    if record.subject == "findings":
        yield _item("Review", f"{sentence(record.headline)} This is not an approval of the work.")
    if record.decided and not record.points:
        yield _item(_choice_label(record), listing(record.decided.choices.values()) or record.topic)
    if record.reason and (record.decided or record.subject != "findings"):
        yield _item("Why", record.reason)
    if record.outcome_note:
        yield _item("The debate's outcome", record.outcome_note)
    if record.background:
        yield _item("Background", shorten(record.background, _PROSE_WIDTH))
    if record.recorded_at:
        yield _item("Debated", wording.long_date(record.recorded_at))
    seats = listing(f"{seat} ({model})" for seat, model in record.seats.items())
    yield _item("Seats", f"{sentence(seats)} {record.disclosure}".strip())
    if record.missing:
        yield _item("Missing seats", listing(record.missing))
    yield from (_item("Notice", notice) for notice in record.notices)
    yield from (_item("Accepted change", change) for change in record.accepted_changes)
    yield from (_item("Failed gate", gate) for gate in record.failed_gates)


def _point(point: Point, record: Record) -> Iterator[str]:
    choice = point.choice or "None of the options"
    is_overruled = bool(record.seats) and point.choice != point.counted_choice
    stands = wording.CLAIM_WORDS.get(choice, choice) if record.winner else choice
    remark = " (by sign-off; the debate did not choose it)" if is_overruled else ""
    remark = remark if record.decided else " (a recommendation)"
    yield _item(_choice_label(record), stands + remark)
    if found := point.finding:
        place = wording.place_words(found.file, found.line)
        yield _item("Finding", f"{found.severity} severity, at {place}")
    if record.winner:
        yield _item("Judge's verdict", record.winner)
    elif point.votes:
        yield _item("Votes", wording.count_words(point.votes))
    if point.ruling:
        yield _item(f"Ruling by the {_text(point.ruling.by)}", point.ruling.choice)
    if point.rationale:
        whose = "The debate's" if is_overruled else "The AI moderator's"
        yield _item(f"{whose} rationale, not checked", shorten(point.rationale, _PROSE_WIDTH))
    for each in point.dissent:
        who = each.seat if record.winner else f"{each.seat}, for {each.choice}"
        yield _item("Dissent", f"{who}: {shorten(each.argument, _PROSE_WIDTH)}" if each.argument else who)
    if not point.dissent and record.seats:
        yield _item("Dissent", "none")


def _choice_label(record: Record) -> str:
    return "Rejected" if record.standing == "rejected" else "Decision"


def _item(label: str, text: str) -> str:
    return f"- **{label}:** {_text(text)}"


def _text(text: str) -> str:
    return escape(one_line(text))

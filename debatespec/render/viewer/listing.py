"""What the list shows: a row for each decision, in groups, and the counts that filter them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from debatespec.account import account_of, wording
from debatespec.base.text import dollars, listing
from debatespec.decisions.log import TASKS
from debatespec.decisions.standing import ENDED
from debatespec.decisions.stored import Stored
from debatespec.render.templating.variables import Facts
from debatespec.render.viewer.entries import Entry
from debatespec.result import Result
from debatespec.result.people import Standing

_GROUPS = {
    "waiting": "Needs a person",
    "decided": "Decided",
    "other": "Others",
    "ended": "No longer in force",
}
# The alerts that bear on the choice itself. The rest wait for its own page.
_FLAGGED = ("ruled_out", "unconfirmed", "beaten", "overruled", "against_tally", "missing", "xfail")
_RANKS = {kind: rank for rank, kind in enumerate(TASKS)}


def listed(entries: Sequence[Entry]) -> list[Entry]:
    """The most pressing first, then the newest."""
    newest = sorted(entries, key=lambda entry: entry.logged.iso_date, reverse=True)
    return sorted(newest, key=lambda entry: (list(_GROUPS).index(_group(entry)), _rank(entry)))


def list_variables(entries: Sequence[Entry]) -> Facts:
    rows = [_row(entry) for entry in entries]
    tasks = Counter(task.kind for entry in entries for task in entry.tasks)
    standings = Counter(entry.logged.standing for entry in entries)
    has_reviews = any(entry.review for entry in entries)
    return {
        "rows": [row for row in rows if not row["is_record"]],  # as released templates expect them
        "groups": [
            {"id": group, "title": title, "rows": [row for row in rows if row["group"] == group]}
            for group, title in _GROUPS.items()
        ],
        "total": len(rows),
        "waiting": sum(bool(entry.tasks) for entry in entries),
        "task_counts": [
            {"value": kind, "words": badge.words, "tone": badge.tone, "count": tasks[kind]}
            for kind, badge in TASKS.items()
            if tasks[kind] or (kind == "due" and has_reviews)
        ],
        "standing_counts": [
            {"value": standing, "words": wording.capital(standing), "count": standings[standing]}
            for standing in get_args(Standing)
            if standings[standing]
        ],
        "filter_values": {
            name: sorted({value for row in rows for value in row["filters"].get(name, ())}, key=str.casefold)
            for name in ("outcome", "decider", "tag", "session")
        },
    }


def _group(entry: Entry) -> str:
    if entry.tasks:
        return "waiting"
    if entry.logged.standing in ENDED:
        return "ended"
    return "decided" if entry.logged.standing == "accepted" else "other"


def _rank(entry: Entry) -> int:
    return _RANKS[entry.tasks[0].kind] if entry.tasks else len(_RANKS)


def _row(entry: Entry) -> Facts:
    logged, tasks = entry.logged, entry.tasks
    row = _of_debate(logged.stored) if logged.stored else _of_record(entry)
    words = [logged.name, logged.title, logged.reason, logged.badge.words if logged.badge else ""]
    words += [task.label for task in tasks]
    words += [f"{label} {link.name}" for label, links in entry.related.items() for link in links]
    waiting = ["any", *(task.kind for task in tasks)] if tasks else []
    return row | {
        "name": logged.name,
        "title": logged.title,
        "address": entry.address,
        "date": logged.date,
        "standing": logged.badge,
        "tasks": tasks,
        "badges": entry.badges,
        "review": entry.review,
        "related": entry.related,
        "group": _group(entry),
        "rank": _rank(entry),
        "due_rank": min(_rank(entry), _RANKS["due"]),
        "is_record": logged.stored is None,
        "filters": row["filters"] | {"waiting": waiting, "standing": [logged.standing]},
        "search": _joined([*words, row["search"]]),
    }


def _of_record(entry: Entry) -> Facts:
    logged = entry.logged
    return {
        "headline": logged.choice,
        "reason": logged.reason,
        "protocol_name": "Existing record",
        "flags": [],
        "people": "",
        "tags": [],
        "in_session": False,
        "filters": {},
        "search": _joined(["Existing record", logged.choice, logged.record.status if logged.record else ""]),
    }


def _of_debate(stored: Stored) -> Facts:
    result, account = stored.result, account_of(stored.result)
    # What the panel agreed on is no outcome to file it under while a gate says no.
    outcome = TASKS["failed"].words if result.status == "failed" else account.band.words
    protocol_name = wording.PROTOCOL_NAMES.get(result.protocol, wording.capital(result.protocol))
    findings = [point.question for point in account.points if point.finding]
    people = listing(account.decision_makers)
    signed = f"{'Rejected' if account.standing == 'rejected' else 'Signed off'} by {people}"
    people = signed if result.decided else people and f"For {people} to decide"
    flags = [alert for alert in account.alerts if alert.kind in _FLAGGED]
    session = stored.session or "No session"
    words = [account.headline, outcome, protocol_name, people, stored.session, *(f.label for f in flags)]
    return {
        "topic": result.topic,
        "status": result.status,
        "tags": result.tags,
        "headline": account.headline,
        "reason": account.reason or "; ".join(findings),
        "band": vars(account.band),
        "alerts": [vars(alert) for alert in account.alerts],
        "flags": flags,
        "people": people,
        "protocol_name": protocol_name,
        "review_by": result.review_by,
        "consensus": result.consensus,
        "consensus_words": wording.percent(result.consensus),
        "cost_words": dollars(result.cost.total_usd),
        "session": session,
        "in_session": bool(stored.session),
        "adopted": result.outcome == "adopted" and result.status != "failed",
        "signed": bool(result.decided),
        "filters": {
            "outcome": [outcome],
            "decider": account.decision_makers,
            "tag": result.tags,
            "session": [session],
        },
        "search": _joined([*words, *_texts(result)]),
    }


def _texts(result: Result) -> Iterator[str]:
    yield from (result.topic, *result.tags, *result.deciders)
    yield from (text for point in result.decisions for text in (point.question, *point.options))
    yield from (text for seat in result.seats for text in (seat.name, seat.model))
    yield from (result.summary.text, result.summary.recommendation) if result.summary else ()


def _joined(texts: Iterable[str]) -> str:
    """Each word once, which keeps a long list small."""
    return " ".join(dict.fromkeys(" ".join(texts).split()))

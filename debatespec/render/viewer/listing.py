"""What the list shows: a row for each decision, in groups, and the counts that filter them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from debatespec.account import Account, account_of
from debatespec.base.errors import DebateSpecError
from debatespec.base.text import listing, one_line
from debatespec.decisions.log import TASKS
from debatespec.decisions.standing import ENDED, IN_FORCE
from debatespec.decisions.stored import Stored
from debatespec.render.templating.variables import Facts
from debatespec.render.viewer.entries import Entry
from debatespec.spec.project.records import ExistingRecord, record_body
from debatespec.spec.project.root import Project

_GROUPS = {
    "waiting": "Needs a person",
    "decided": "Decided",
    "other": "Others",
    "ended": "No longer in force",
}
_STANDINGS = {"in-force": "In force", "proposed": "Proposed"} | {each: each.capitalize() for each in ENDED}
# An address names a vote by the first word, and the list shows the second, which no standing or task shares.
_PANEL_VOTES = {
    "adopted": ("Adopted", "Panel agreed"),
    "needs_review": ("Needs review", "Panel chose, with doubts"),
    "contested": ("Contested", "Panel did not agree"),
    "failed": ("Failed", "Panel failed a gate"),
}
# The alerts that bear on the choice itself. The rest wait for its own page.
_FLAGGED = (
    "ruled_out",
    "unconfirmed",
    "beaten",
    "trails",
    "not_compared",
    "turns_in_range",
    "overruled",
    "against_tally",
    "missing",
    "xfail",
)
_RANKS = {kind: rank for rank, kind in enumerate(TASKS)}
_NUMBER = re.compile(r"(?:adr[-_ ]?)?([0-9]+)(?![0-9a-z])", re.IGNORECASE)
_MARKUP = re.compile(r"<!--.*?-->|(?<=\])\([^()]*\)|[*`|]", re.DOTALL)


def listed(entries: Sequence[Entry]) -> list[Entry]:
    """The most pressing first, then the newest."""
    newest = sorted(entries, key=lambda entry: entry.logged.iso_date, reverse=True)
    return sorted(newest, key=lambda entry: (list(_GROUPS).index(_group(entry)), _rank(entry)))


def list_variables(entries: Sequence[Entry], project: Project) -> Facts:
    rows = [_row(entry, project) for entry in entries]
    tasks = Counter(task.kind for entry in entries for task in entry.tasks)
    standings = Counter(standing for row in rows for standing in row["filters"]["standing"])
    has_reviews = any(entry.review for entry in entries)
    return {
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
            {"value": standing, "words": words, "count": standings[standing]}
            for standing, words in _STANDINGS.items()
            if standings[standing]
        ],
        "filter_values": {
            name: sorted({value for row in rows for value in row["filters"].get(name, ())}, key=str.casefold)
            for name in ("outcome", "decider", "tag", "session")
        },
        "filter_words": {"outcome": dict(_PANEL_VOTES.values())},
    }


def _group(entry: Entry) -> str:
    if entry.tasks:
        return "waiting"
    if entry.logged.standing in ENDED:
        return "ended"
    return "decided" if entry.logged.standing == "accepted" else "other"


def _rank(entry: Entry) -> int:
    return _RANKS[entry.tasks[0].kind] if entry.tasks else len(_RANKS)


def _row(entry: Entry, project: Project) -> Facts:
    logged, tasks = entry.logged, entry.tasks
    if logged.stored:
        row = _of_debate(logged.stored)
    else:
        assert logged.record
        row = _of_record(logged.record, project) | {"headline": logged.choice, "reason": logged.reason}
    words = [logged.name, logged.title, logged.reason, logged.badge.words if logged.badge else ""]
    words += [task.label for task in tasks]
    words += [f"{label} {link.name}" for label, links in entry.related.items() for link in links]
    waiting = ["any", *(task.kind for task in tasks)] if tasks else []
    standings = [logged.standing, "in-force"] if logged.standing in IN_FORCE else [logged.standing]
    number = _NUMBER.match(logged.name)
    return row | {
        "name": logged.name,
        "number": int(number[1]) if number else None,
        "title": logged.title,
        "address": entry.address,
        "date": logged.date,
        "standing": logged.badge,
        "tags": logged.tags,
        "tasks": tasks,
        "badges": entry.badges,
        "flags": [*row["flags"], *entry.alerts],
        "review": entry.review,
        "review_by": entry.review_by,
        "related": entry.related,
        "group": _group(entry),
        "rank": _rank(entry),
        "due_rank": min(_rank(entry), _RANKS["due"]),
        "filters": row["filters"] | {"waiting": waiting, "standing": standings},
        "search": _joined([*words, *logged.tags, *row["search"]]),
    }


def _of_record(record: ExistingRecord, project: Project) -> Facts:
    try:
        text = _MARKUP.sub("", record_body(record, project))
    except DebateSpecError:  # its page says so
        text = ""
    return {
        "protocol_name": "Existing record",
        "flags": [],
        "people": "",
        "in_session": False,
        "filters": {},
        "search": ["Existing record", record.outcome, record.status, text],
    }


def _of_debate(stored: Stored) -> Facts:
    result, account = stored.result, account_of(stored.result)
    # What the panel agreed on is no vote to file it under while a gate says no.
    vote = _PANEL_VOTES.get("failed" if result.status == "failed" else result.outcome or "")
    findings = [point.question for point in account.points if point.finding]
    people = listing(account.decision_makers)
    signed = f"{'Rejected' if account.standing == 'rejected' else 'Signed off'} by {people}"
    people = signed if result.decided else people and f"For {people} to decide"
    flags = [alert for alert in account.alerts if alert.kind in _FLAGGED]
    session = stored.session or "No session"
    return {
        "headline": account.headline,
        "reason": account.reason or "; ".join(findings),
        "flags": flags,
        "people": people,
        "protocol_name": account.debate.protocol_name,
        "session": session,
        "in_session": bool(stored.session),
        "filters": {
            "outcome": [vote[0]] if vote else [],
            "decider": account.decision_makers,
            "tag": result.tags,
            "session": [session],
        },
        "search": [people, stored.session, *result.deciders, *(one.label for one in flags), *_texts(account)],
    }


def _texts(account: Account) -> Iterator[str]:
    yield from (account.question, account.headline, account.debate.protocol_name)
    for point in account.points:
        yield from (point.question, *point.reasons, *point.must_hold, *point.matters)
        yield from (text for option in point.options for text in (option.name, option.description))
    yield from (*account.applies_to, *(rule.text for rule in account.rules))
    yield from (text for seat in account.debate.seats for text in (seat.name, seat.model))
    yield from (account.advice.summary, account.advice.recommendation, account.situation.problem)


def _joined(texts: Iterable[str]) -> str:
    """The script finds a phrase within one of them, and never across the bar between two."""
    return "|".join(dict.fromkeys(one_line(text) for text in texts if text))

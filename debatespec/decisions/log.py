"""A team's decisions in one list, debated or from its existing records, and what each needs from a person."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Literal

from debatespec.account import account_of
from debatespec.account.model import Badge, Tone
from debatespec.account.wording import capital, long_date
from debatespec.base.dates import iso_date
from debatespec.base.text import fold, listing, sentence
from debatespec.decisions.standing import ENDED, standing_of_record
from debatespec.decisions.stored import Stored
from debatespec.result.people import Standing
from debatespec.spec.project.records import ExistingRecord

TaskKind = Literal["outdated", "stopped", "failed", "paused", "drifted", "due", "contested", "unsigned"]

# The most pressing first, each with what a person is to do about it.
TASKS: Mapping[TaskKind, Badge] = {
    "outdated": Badge("Out of date", "bad", "Run it again"),
    "stopped": Badge("Stopped", "bad", "Resume the debate"),
    "failed": Badge("Failed", "bad", "Look at the failed gate"),
    "paused": Badge("Paused", "warn", "Write the next turn"),
    "drifted": Badge("Drifted", "warn", "Confirm it on the new facts"),
    "due": Badge("Due", "warn", "Review it"),
    "contested": Badge("Contested", "warn", "Settle it"),
    "unsigned": Badge("Awaiting sign-off", "accent", "Approve it or not"),
}
_TONES: Mapping[Standing, Tone] = {"proposed": "accent", "accepted": "good", "rejected": "bad"}


@dataclass(frozen=True)
class Task:
    kind: TaskKind
    label: str
    tone: Tone
    action: str  # what a person is to do
    text: str  # why


@dataclass(frozen=True)
class LogEntry:
    """It has either `stored` or `record`."""

    name: str
    title: str
    standing: Standing | None  # None for a record with no status, or with one of its own such as "on hold"
    badge: Badge | None  # None for a record with no status
    iso_date: str  # empty where there is no clear date
    date: str
    choice: str
    reason: str
    stored: Stored | None = None
    record: ExistingRecord | None = None
    tags: Sequence[str] = ()
    needs: Sequence[str] = ()
    supersedes: Sequence[str] = ()
    superseded_by: Sequence[str] = ()
    tasks: list[Task] = field(default_factory=list)  # the most pressing first


def decision_log(
    debates: Sequence[Stored],
    records: Iterable[ExistingRecord],
    outdated: Mapping[Path, str],
    today: date | None = None,
) -> list[LogEntry]:
    """Debates in their given order, then records, newest first.

    `outdated` says, by folder, why a debate no longer answers its spec. Without `today` nothing is due, as a
    file that may be checked in must not depend on the clock.
    """
    entries = [_of_debate(stored, outdated.get(stored.folder, ""), today) for stored in debates]
    ours = {one.project.root / each.path for one in debates for each in one.result.exports if each.path}
    existing = [_of_record(each) for each in records if each.path not in ours]
    return entries + sorted(existing, key=lambda entry: (entry.iso_date, entry.name), reverse=True)


def _of_debate(stored: Stored, outdated: str, today: date | None) -> LogEntry:
    result, account = stored.result, account_of(stored.result)
    texts = dict(_task_texts(stored, today)) | ({"outdated": outdated} if outdated else {})
    return LogEntry(
        name=result.name,
        title=account.title,
        standing=account.standing,
        badge=account.standing_badge,
        iso_date=iso_date(account.iso_date),
        date=account.date,
        choice=account.choice_words,
        reason=account.reason,
        stored=stored,
        tags=result.tags,
        needs=list(dict.fromkeys(need.spec for need in result.needs)),
        supersedes=[earlier.name for earlier in result.supersedes],
        superseded_by=[each.name for each in result.superseded_by],
        tasks=[_task(kind, texts[kind]) for kind in TASKS if kind in texts],
    )


def _task_texts(stored: Stored, today: date | None) -> Iterator[tuple[TaskKind, str]]:
    result, account = stored.result, account_of(stored.result)
    if account.standing in ENDED:
        return
    alerts = {alert.kind: alert.text for alert in reversed(account.alerts)}
    if result.status == "error":
        yield "stopped", alerts.get("stopped", "")
    elif result.status == "failed":
        yield "failed", alerts.get("gate", "")
    elif result.status == "paused":
        yield "paused", alerts.get("paused", "")
    if account.standing == "drifted":
        yield "drifted", alerts.get("drift", "")
    if today and result.review_by and result.review_by <= today.isoformat():
        yield "due", f"Its review was due on {account.review_by}."
    if account.standing == "proposed" and account.is_finished:
        is_contested = result.outcome == "contested" or result.winner in ("draw", "inconclusive")
        yield ("contested", account.vote) if is_contested else ("unsigned", account.standing_badge.meaning)


def _task(kind: TaskKind, text: str) -> Task:
    return Task(kind, TASKS[kind].words, TASKS[kind].tone, TASKS[kind].meaning, text)


def _of_record(record: ExistingRecord) -> LogEntry:
    standing = standing_of_record(record)
    badge = Badge(capital(record.status), "muted") if record.status else None
    if standing:
        said = "" if fold(record.status) == standing else sentence(capital(record.status))
        said = f"Replaced by {listing(record.superseded_by)}." if record.superseded_by else said
        badge = Badge(capital(standing), _TONES.get(standing, "muted"), said)
    return LogEntry(
        name=record.name,
        title=record.title,
        standing=standing,
        badge=badge,
        iso_date=iso_date(record.date),
        date=long_date(record.date) if iso_date(record.date) else record.date,
        choice=record.outcome,
        reason=sentence(capital(record.reasons[0])) if record.reasons else "",
        record=record,
        superseded_by=list(record.superseded_by),
        tasks=[_task("unsigned", "Its record says that it is proposed.")] if standing == "proposed" else [],
    )

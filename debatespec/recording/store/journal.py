"""Paid turns that no cassette holds: replies as they arrive, and turns that an update replaced.

A spec has one journal for each set of inputs, so that debating something else disturbs none of them.
"""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from debatespec.recording.store.evidence import SHORTEST_PART, Evidence, with_body
from debatespec.recording.store.records import Slot, TurnRecord, digest
from debatespec.recording.store.workspace import Workspace, read_lines

_LONGEST_INLINE_PART = 10 * SHORTEST_PART


@dataclass(frozen=True)
class JournalEntry:
    record: TurnRecord
    evidence: Evidence
    labels: Mapping[str, str] = field(default_factory=dict)  # by which the seats knew each other
    bought_for: str = ""  # a digest of the seats, rounds and git branch; empty if it came from a cassette
    restart: str = ""  # names the `--record-mode all` or `--redo` that bought it
    # If so, a failed turn is not tried again: a new answer would make those paid turns stale.
    has_later_turns: bool = False

    @property
    def key(self) -> object:
        return turn_key(self.record)


def turn_key(record: TurnRecord) -> object:
    return record.slot, record.fingerprint, record.model


class Journal:
    def __init__(self, workspace: Workspace, inputs_digest: str) -> None:
        self._workspace = workspace
        self._name = f"{inputs_digest}.jsonl"
        self.path = workspace.find(self._name)
        self._text_ids: dict[str, str] = {}  # of the long texts that the file holds

    def read(self) -> list[JournalEntry]:
        """Oldest first."""
        entries: list[JournalEntry] = []
        texts: dict[str, str] = {}
        for fields in read_lines(self.path):
            with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError):
                if "text" in fields:
                    texts[fields["id"]] = fields["text"]
                elif "retry" in fields:
                    failed = {Slot(*slot) for slot in fields["retry"]}
                    entries = [each for each in entries if each.record.best or each.record.slot not in failed]
                else:
                    entries.append(_entry(fields, texts))
        self._text_ids = {text: name for name, text in texts.items()}
        return _with_later_turns_marked(entries)

    def add(self, entries: Iterable[JournalEntry]) -> None:
        self._workspace.append(self._name, [line for entry in entries for line in self._lines(entry)])

    def allow_retry(self, turns: Sequence[TurnRecord]) -> None:
        """A debate has stopped and said so. The next run may try again what failed where it stopped."""
        reached = {turn.run: turn for turn in turns}
        failed = [
            turn.slot
            for turn in turns
            if not turn.best and (turn.step == reached[turn.run].step or not turn.round)
        ]
        if failed:
            self._workspace.append(self._name, [{"retry": failed}])

    def drop_saved(
        self, entries: Iterable[JournalEntry], saved: Sequence[TurnRecord], bought_for: str
    ) -> set[object]:
        """Keeps those `entries` that the new cassette lacks. Returns the keys of those that none has held.

        Turns that were bought for other seats, rounds or a git branch stay too: that debate may be resumed.
        """
        keys = set(map(turn_key, saved))
        latest = {(each.key, each.bought_for): each for each in entries if each.record.best}
        kept = [
            each
            for each in latest.values()
            if each.key not in keys or each.bought_for not in ("", bought_for)
        ]
        self._text_ids = {}
        self._workspace.rewrite(self._name, [line for entry in kept for line in self._lines(entry)])
        return {each.key for each in kept if each.bought_for} - keys

    def _lines(self, entry: JournalEntry) -> Iterator[dict[str, Any]]:
        evidence: Evidence = {}
        for attempt_id, interactions in entry.evidence.items():
            for interaction in interactions:
                body = interaction["request"]["body"]
                for part in body:
                    if len(part) > _LONGEST_INLINE_PART and part not in self._text_ids:
                        self._text_ids[part] = digest(part)
                        yield {"id": self._text_ids[part], "text": part}
                parts = [{"id": self._text_ids[part]} if part in self._text_ids else part for part in body]
                evidence.setdefault(attempt_id, []).append(with_body(interaction, parts))
        yield {
            "labels": dict(entry.labels),
            "bought_for": entry.bought_for,
            "restart": entry.restart,
            "turn": entry.record.model_dump(mode="json", exclude_defaults=True),
            "evidence": evidence,
        }


def _entry(fields: Mapping[str, Any], texts: Mapping[str, str]) -> JournalEntry:
    def parts(body: list[Any]) -> tuple[str, ...]:
        return tuple(part if isinstance(part, str) else texts[part["id"]] for part in body)

    evidence = {
        attempt_id: [with_body(each, parts(each["request"]["body"])) for each in interactions]
        for attempt_id, interactions in fields["evidence"].items()
    }
    tags = {name: fields[name] for name in ("labels", "bought_for", "restart") if name in fields}
    return JournalEntry(TurnRecord.model_validate(fields["turn"]), evidence, **tags)


def _with_later_turns_marked(entries: list[JournalEntry]) -> list[JournalEntry]:
    later_steps: dict[int, set[str]] = {}
    for index in reversed(range(len(entries))):
        record = entries[index].record
        steps = later_steps.setdefault(record.run, set())
        entries[index] = replace(entries[index], has_later_turns=bool(record.round and steps - {record.step}))
        steps.add(record.step)
    return entries

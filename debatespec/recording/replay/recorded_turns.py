"""The turns that are already paid for, and whether one of them still needs a request."""

from collections.abc import Sequence
from dataclasses import dataclass

from debatespec.recording.store.journal import JournalEntry
from debatespec.recording.store.records import Purpose, Slot, TurnRecord
from debatespec.spec.model_ref import ModelRef


def next_request(record: TurnRecord, reask_below: int) -> Purpose | None:
    """A reply is asked for once more if it is unreadable, thin, or cut off at a cap that nobody chose."""
    if not record.attempts:
        return "answer"
    best = record.best
    if record.model is None:
        return None
    if best is None:
        finishes = [attempt.finish for attempt in record.attempts]
        if finishes == ["truncated"] and record.model.max_tokens is None:
            return "answer"
        return "repair" if finishes in (["unreadable"], ["truncated", "unreadable"]) else None
    is_thin = best.quality is not None and best.quality.score < reask_below
    return "elaborate" if is_thin and record.attempts[-1].purpose != "elaborate" else None


@dataclass(frozen=True)
class Found:
    record: TurnRecord
    is_final: bool  # nothing more is to be asked
    entry: JournalEntry | None = None  # where it came from the journal


class RecordedTurns:
    def __init__(
        self,
        recorded: Sequence[TurnRecord],
        journalled: Sequence[JournalEntry],
        *,
        reask_below: int,
        refresh: bool,
    ) -> None:
        """With `refresh`, a cassette's failed turns are retried and its thin ones re-asked."""
        self.recorded = {record.slot: record for record in recorded}
        self._journalled: dict[Slot, list[JournalEntry]] = {}
        for entry in journalled:
            self._journalled.setdefault(entry.record.slot, []).append(entry)
        self._reask_below = reask_below
        self._refresh = refresh

    def find(self, slot: Slot, fingerprint: str, model: ModelRef | None) -> Found | None:
        """`model` is the declared one; where there is none, the recorded one stands."""

        def holds(record: TurnRecord) -> bool:
            return (
                record.fingerprint == fingerprint
                and model in (None, record.model)
                and record.checksum == record.answer_digest()
            )

        kept = None
        if (record := self.recorded.get(slot)) and record.attempts and holds(record):
            if not self._refresh:
                return Found(record, is_final=True)
            if record.best:
                kept = self._to_continue(record)
                if kept.is_final:
                    return kept
        for entry in reversed(self._journalled.get(slot, [])):
            if holds(entry.record) and (found := self._to_continue(entry.record, entry)).record.attempts:
                return found
        return kept

    def _to_continue(self, record: TurnRecord, entry: JournalEntry | None = None) -> Found:
        """A request that brought no reply is worth making again."""
        if entry and entry.has_later_turns:
            return Found(record, is_final=True, entry=entry)
        if record.attempts and record.attempts[-1].finish == "error":
            shorter = record.with_attempts(record.attempts[:-1])
            if next_request(shorter, self._reask_below):
                record = shorter
        return Found(record, next_request(record, self._reask_below) is None, entry)

"""Every try that one recording is billed for. The cap, the report and the analytics log all read this.

A try is written down before it is sent, at its worst case, and again when its bill is known. So a kill
between the two leaves the worst case standing, and no resume can pass the cap.
"""

import contextlib
import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from debatespec.recording.billing.spending import attempt_spend
from debatespec.recording.store import compat
from debatespec.recording.store.records import Bill, Recording, TurnRecord
from debatespec.recording.store.workspace import Workspace, read_lines
from debatespec.spec.project.settings import Settings

_FILE = "bills"


@dataclass(frozen=True)
class _Line:
    inputs: str  # their digest
    restart: str  # as in a journal
    bill: Bill
    is_logged: bool = False  # in the analytics


class Ledger:
    def __init__(
        self,
        workspace: Workspace,
        settings: Settings,
        inputs_digest: str,
        restart: str,
        kept: Recording | None,
    ) -> None:
        """`kept` is the cassette that this recording goes on from. A `restart` owes nothing for others."""
        self._workspace = workspace
        self._settings = settings
        self._inputs_digest = inputs_digest
        self._restart = restart
        self._lines = self._read()
        known = {bill.request for bill in self._own()}
        carried = [*kept.other_bills, *self._failures(kept.turns)] if kept else []
        self._carried = [bill for bill in carried if bill.request not in known]
        self._kept_usd: dict[str, float] = {}

    @property
    def spent_usd(self) -> float:
        """At most: a try that is under way, or whose bill never came, counts as its worst case."""
        bills = [*self._carried, *self._own()]
        billed = {bill.request for bill in bills if bill.is_settled}
        kept = (usd for request, usd in self._kept_usd.items() if request not in billed)
        return math.fsum([*kept, *(bill.at_most_usd if bill.usd is None else bill.usd for bill in bills)])

    def count_kept(self, record: TurnRecord) -> None:
        for request, attempt in zip(compat.request_ids(record), record.attempts, strict=True):
            self._kept_usd[request] = attempt_spend(record, attempt, self._settings).usd or 0

    def open(self, bill: Bill) -> str:
        """The id by which to settle it."""
        self._workspace.check_writable()
        try_id = os.urandom(6).hex()
        self._write(try_id, _Line(self._inputs_digest, self._restart, bill))
        return try_id

    def settle(self, try_id: str, bill: Bill) -> None:
        self._write(try_id, replace(self._lines[try_id], bill=bill))

    def other_bills(self, turns: Sequence[TurnRecord]) -> list[Bill]:
        """Those that no attempt of these turns accounts for."""
        requests = {request for turn in turns for request in compat.request_ids(turn)}
        return [
            bill
            for bill in (*self._carried, *self._own())
            if (bill.request not in requests and _is_charged(bill) if bill.is_settled else bill.at_most_usd)
        ]

    def unlogged(self) -> list[Bill]:
        """They include those of a run that was killed, whatever it debated."""
        return [line.bill for line in self._lines.values() if line.bill.is_settled and not line.is_logged]

    def mark_logged(self) -> None:
        self._lines = {try_id: replace(line, is_logged=True) for try_id, line in self._lines.items()}
        self._rewrite()

    def close(self) -> None:
        """The cassette now holds this recording's bills."""
        self._carried += self._own()
        self._lines = {try_id: line for try_id, line in self._lines.items() if not self._is_own(line)}
        self._rewrite()

    def _own(self) -> list[Bill]:
        return [line.bill for line in self._lines.values() if self._is_own(line)]

    def _is_own(self, line: _Line) -> bool:
        return line.inputs == self._inputs_digest and self._restart in ("", line.restart)

    def _failures(self, turns: Sequence[TurnRecord]) -> Iterator[Bill]:
        """An update tries these again, and they were billed all the same."""
        for turn in turns:
            for request, attempt in zip(compat.request_ids(turn), turn.attempts, strict=True):
                if attempt.answer is None:
                    spend = attempt_spend(turn, attempt, self._settings).model_dump(exclude={"requests"})
                    yield Bill(
                        request=request,
                        seat=turn.seat,
                        model=turn.model_id,
                        round=turn.round,
                        is_settled=True,
                        **spend,
                    )

    def _read(self) -> dict[str, _Line]:
        lines = {}
        for fields in read_lines(self._workspace.folder / _FILE):
            with contextlib.suppress(ValueError, KeyError, TypeError):
                bill = Bill.model_validate(fields["bill"])
                lines[fields["try"]] = _Line(fields["inputs"], fields["restart"], bill, fields["is_logged"])
        return lines

    def _write(self, try_id: str, line: _Line) -> None:
        self._lines[try_id] = line
        self._workspace.append(_FILE, [_fields(try_id, line)])

    def _rewrite(self) -> None:
        self._workspace.rewrite(_FILE, [_fields(try_id, line) for try_id, line in self._lines.items()])


def _fields(try_id: str, line: _Line) -> dict[str, object]:
    return {"try": try_id, **vars(line), "bill": line.bill.model_dump(exclude_defaults=True)}


def _is_charged(bill: Bill) -> bool:
    return bill.usd != 0 or bool(bill.input_tokens or bill.output_tokens)

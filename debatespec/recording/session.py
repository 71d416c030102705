"""One pass through a debate: each question is answered from the shelf, or bought, or noted as missing."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from pydantic import ValidationError

from debatespec.errors import CassetteError
from debatespec.files import shown
from debatespec.plan import Plan
from debatespec.protocols import Debate, run_protocol
from debatespec.protocols.forms import A
from debatespec.protocols.request import Reply, TurnRequest, together
from debatespec.recording.cassette import cassette_path
from debatespec.recording.fingerprint import comparable, fingerprint, own_inputs
from debatespec.recording.ledger import spend_of
from debatespec.recording.recorded_turns import RecordedTurns
from debatespec.recording.records import Inputs, Interaction, Slot, TurnRecord, digest
from debatespec.recording.written import WrittenTurn, written_turn
from debatespec.spec.model_ref import ModelRef


@dataclass(frozen=True)
class MissingTurn:
    wanted: TurnRecord  # with the attempts that can be kept, if any
    question: TurnRequest[Any]
    file: str | None  # a written seat's


class Supplier(Protocol):
    def count_kept(self, record: TurnRecord) -> None:
        """A turn that is not bought again still counts towards `max_cost`."""

    async def supply(self, miss: MissingTurn, written: WrittenTurn | None, session: "Session") -> None:
        """Make the requests that the turn still needs, and `keep` it after each."""


class _Unrecorded(Exception):
    """Ends a pass that may not buy, at the first step that it cannot replay."""


class Session:
    def __init__(
        self, plan: Plan, inputs: Inputs, recorded_turns: RecordedTurns, supplier: Supplier | None = None
    ) -> None:
        self.plan = plan
        self.recorded_turns = recorded_turns
        self.misses: list[MissingTurn] = []
        self.evidence: dict[str, list[Interaction]] = {}  # of turns that are not in the cassette
        self.replayed = 0
        self._supplier = supplier
        self._shared_digest = digest(comparable(inputs))
        self._turns: dict[Slot, TurnRecord | None] = {}
        self._shared_replies: dict[str, asyncio.Task[Reply[Any]]] = {}

    @property
    def turns(self) -> list[TurnRecord]:
        """In debate order, run by run."""
        return sorted(filter(None, self._turns.values()), key=lambda record: record.run)

    def keep(self, record: TurnRecord) -> None:
        self._turns[record.slot] = record

    async def play(self) -> list[Debate] | None:
        """A debate for each run; None where some turn is missing and there is no supplier."""
        runs = range(1, self.plan.spec.repeat + 1)
        try:
            return await together(run_protocol(self.plan, partial(self._ask, run), run) for run in runs)
        except _Unrecorded:
            return None

    async def _ask(self, run: int, question: TurnRequest[A]) -> Reply[A]:
        if not question.once:
            return await self._answer(run, question)
        if question.step not in self._shared_replies:
            self._shared_replies[question.step] = asyncio.create_task(self._answer(1, question))
        return await self._shared_replies[question.step]

    async def _answer(self, run: int, question: TurnRequest[A]) -> Reply[A]:
        slot = Slot(run, question.step, question.seat.name)
        self._turns[slot] = None  # its place in the order is taken now, whenever the reply comes
        recorded = self.recorded_turns.recorded.get(slot)
        written = written_turn(self.plan, question, was_recorded=recorded is not None and not recorded.model)
        own = own_inputs(question, written.text if written else None)
        model = for_run(question.seat.model, run)
        wanted = TurnRecord(
            **slot._asdict(),
            round=question.round,
            model=model,
            fingerprint=fingerprint(self._shared_digest, question, own),
            own_inputs=own,
        )
        found = self.recorded_turns.find(slot, wanted.fingerprint, model)
        if found:
            wanted = found.record
            self.keep(wanted)
            if self._supplier:
                self._supplier.count_kept(wanted)
            self.replayed += len(wanted.attempts) if wanted.model else 0
            self.evidence |= found.entry.evidence if found.entry else {}
        if not (found and found.is_final):
            miss = MissingTurn(wanted, question, written.file if written else None)
            if self._supplier is None:
                self.misses.append(miss)
                raise _Unrecorded
            await self._supplier.supply(miss, written, self)
        return self._reply(question, self._turns[slot] or wanted)

    def _reply(self, question: TurnRequest[A], record: TurnRecord) -> Reply[A]:
        best = record.best
        return Reply(
            step=question.step,
            seat=question.seat,
            model=record.model_id,
            answer=self._typed(question, best.answer) if best else None,
            failure=None if best else record.attempts[-1].problem,
            digest=record.checksum,
            quality=best.quality if best else None,
            reasked=len(record.attempts) > 1,
            sources=best.sources if best else (),
            spend=spend_of(record, self.plan.spec.project.settings),
            seconds=round(sum(attempt.seconds for attempt in record.attempts), 2),
        )

    def _typed(self, question: TurnRequest[A], answer: Mapping[str, Any] | None) -> A:
        try:
            return question.form.answer_type.model_validate(answer)
        except ValidationError:
            raise CassetteError(
                f"{shown(cassette_path(self.plan.spec))} holds a damaged answer for {question.seat.title} at "
                f"{question.step}. Restore it from git, or record it again with `--record-mode all`."
            ) from None


def for_run(model: ModelRef | None, run: int) -> ModelRef | None:
    """Each run of a repeated debate gets its own seed, or the runs would not be independent."""
    if model is None or model.seed is None or run == 1:
        return model
    return model.model_copy(update={"seed": model.seed + run - 1})

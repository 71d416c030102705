"""One pass through a debate: each turn is replayed, or bought, or noted as missing."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from pydantic import ValidationError

from debatespec.base.errors import CassetteError
from debatespec.base.files import shown
from debatespec.debate import Debate, run_protocol
from debatespec.debate.answers import A
from debatespec.debate.request import Halt, Reply, TurnRequest, together
from debatespec.debate.state import DebateState
from debatespec.debate.turns import search_words
from debatespec.recording.billing.spending import spend_of
from debatespec.recording.replay.context import ReplayContext
from debatespec.recording.replay.fingerprint import fingerprint, own_inputs
from debatespec.recording.replay.missing_turns import MissingTurn
from debatespec.recording.replay.recorded_turns import RecordedTurns
from debatespec.recording.replay.written import WrittenTurn, written_turn
from debatespec.recording.store.cassette import cassette_path
from debatespec.recording.store.evidence import Evidence
from debatespec.recording.store.records import Bill, Slot, TurnRecord
from debatespec.spec.model_ref import ModelRef


class Supplier(Protocol):
    def count_kept(self, record: TurnRecord) -> None:
        """A turn that is not bought again still counts towards `max_cost`."""

    async def supply(self, miss: MissingTurn, written: WrittenTurn | None, session: "Session") -> None:
        """Make the requests that the turn still needs, and `keep` it after each."""


class _Unrecorded(Exception):
    """Ends a pass that may not buy, at the first step that it cannot replay."""


class Session:
    def __init__(
        self, replay_context: ReplayContext, recorded_turns: RecordedTurns, supplier: Supplier | None = None
    ) -> None:
        self.replay_context = replay_context
        self.plan = replay_context.plan
        self.recorded_turns = recorded_turns
        self.misses: list[MissingTurn] = []
        self.evidence: Evidence = {}  # of turns that are not in the cassette
        self.other_bills: list[Bill] = replay_context.kept.other_bills if replay_context.kept else []
        self.replayed = 0
        self.search_words: Mapping[str, Sequence[str]] = {}
        self._supplier = supplier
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
            if self.plan.is_searched:
                await self._search()
            return await together(run_protocol(self.plan, partial(self._ask, run), run) for run in runs)
        except _Unrecorded:
            return None
        except Halt as halt:
            return [Debate(DebateState(self.plan, partial(self._ask, 1)), halt)]

    async def _search(self) -> None:
        """The search decides what every other turn reads, so it comes before the protocol."""
        words = await search_words.ask_for_words(self.plan, partial(self._ask, 1))
        self.search_words = words
        self.replay_context = self.replay_context.searched_with(words)
        self.plan = self.replay_context.plan

    async def _ask(self, run: int, request: TurnRequest[A]) -> Reply[A]:
        if not request.once:
            return await self._answer(run, request)
        if request.step not in self._shared_replies:
            self._shared_replies[request.step] = asyncio.create_task(self._answer(1, request))
        return await self._shared_replies[request.step]

    async def _answer(self, run: int, request: TurnRequest[A]) -> Reply[A]:
        slot = Slot(run, request.step, request.seat.name)
        self._turns[slot] = None  # its place in the order is taken now, whenever the reply comes
        recorded = self.recorded_turns.recorded.get(slot)
        written = written_turn(self.plan, request, was_recorded=recorded is not None and not recorded.model)
        own = own_inputs(request, written.text if written else None)
        model = for_run(request.seat.model, run)
        wanted = TurnRecord(
            **slot._asdict(),
            round=request.round,
            model=model,
            fingerprint=fingerprint(self.replay_context.digest_for(request), request, own),
            own_inputs=own,
        )
        found = self.recorded_turns.find(slot, wanted.fingerprint, model)
        is_answered = bool(found and found.is_final)
        if not is_answered and (request.is_empty or self._went_on_without(slot, request)):
            return Reply(request.step, request.seat, model="", answer=None, failure=None, digest="")
        if found:
            wanted = found.record
            self.keep(wanted)
            if self._supplier:
                self._supplier.count_kept(wanted)
            self.replayed += len(wanted.attempts) if wanted.model else 0
            self.evidence |= found.entry.evidence if found.entry else {}
        if not is_answered:
            miss = MissingTurn(wanted, request, written.file if written else None)
            if self._supplier is None:
                self.misses.append(miss)
                raise _Unrecorded
            await self._supplier.supply(miss, written, self)
        return self._reply(request, self._turns[slot] or wanted)

    def _went_on_without(self, slot: Slot, request: TurnRequest[Any]) -> bool:
        """Whether the cassette lacks an optional turn, although all that it depends on came from there."""
        recorded = self.recorded_turns.recorded
        if not request.is_optional or slot in recorded:
            return False
        # A turn that was bought again may have the same answer, although the sources have changed.
        earlier = (Slot(slot.run, each.step, each.seat.name) for each in request.depends_on)
        taken = (self._turns.get(each) or self._turns.get(each._replace(run=1)) for each in earlier)
        return all(record and record == recorded.get(record.slot) for record in taken)

    def _reply(self, request: TurnRequest[A], record: TurnRecord) -> Reply[A]:
        best = record.best
        return Reply(
            step=request.step,
            seat=request.seat,
            model=record.model_id,
            answer=self._typed(request, best.answer) if best else None,
            failure=None if best else record.attempts[-1].problem,
            digest=record.checksum,
            quality=best.quality if best else None,
            reasked=len(record.attempts) > 1,
            sources=best.sources if best else (),
            spend=spend_of(record, self.plan.spec.project.settings),
            seconds=round(sum(attempt.seconds for attempt in record.attempts), 2),
        )

    def _typed(self, request: TurnRequest[A], answer: Mapping[str, Any] | None) -> A:
        try:
            return request.answer_schema.answer_type.model_validate(answer)
        except ValidationError:
            raise CassetteError(
                f"{shown(cassette_path(self.plan.spec))} holds a damaged answer for {request.seat.title} at "
                f"{request.step}. Restore it from git, or record it again with `--record-mode all`."
            ) from None


def for_run(model: ModelRef | None, run: int) -> ModelRef | None:
    """Each run of a repeated debate gets its own seed, or the runs would not be independent."""
    if model is None or model.seed is None or run == 1:
        return model
    return model.model_copy(update={"seed": model.seed + run - 1})

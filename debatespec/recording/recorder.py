"""Buying the turns that no recording holds, and journalling each reply as it arrives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from debatespec.base.text import clean, one_line, sentence
from debatespec.debate.answers import Answer, Unreadable
from debatespec.debate.request import Halt, TurnRequest
from debatespec.debate.turns.consensus import Vectors
from debatespec.providers import catalog
from debatespec.providers.calls import Hooks
from debatespec.providers.outcomes import Completion, ModelRequest
from debatespec.providers.prices import price_of
from debatespec.recording.billing.ledger import Ledger
from debatespec.recording.billing.meter import Meter, MeteredRequest
from debatespec.recording.billing.spending import attempt_spend, bill_spend
from debatespec.recording.default_models import DefaultModels
from debatespec.recording.progress import LiveTurn, Progress
from debatespec.recording.prompts import UNREADABLE, Prompts
from debatespec.recording.replay.missing_turns import MissingTurn
from debatespec.recording.replay.recorded_turns import next_request
from debatespec.recording.replay.session import Session, for_run
from debatespec.recording.replay.written import WrittenTurn
from debatespec.recording.store.evidence import Evidence, interaction_of
from debatespec.recording.store.records import Attempt, Purpose, TurnRecord, now
from debatespec.result import Source, Spend, total
from debatespec.spec.plan import Plan

if TYPE_CHECKING:
    from debatespec.providers.gateway import Gateway

_LONGEST_UNUSABLE_TEXT = 20_000


@dataclass
class Recorder:
    plan: Plan
    gateway: "Gateway"
    default_models: DefaultModels
    prompts: Prompts
    ledger: Ledger
    meter: Meter
    add_to_journal: Callable[[TurnRecord, Evidence], None]
    progress: Progress
    bought: list[Spend] = field(default_factory=list)  # one for each request
    notices: list[str] = field(default_factory=list)  # from the providers

    def count_kept(self, record: TurnRecord) -> None:
        self.ledger.count_kept(record)

    async def supply(self, miss: MissingTurn, written: WrittenTurn | None, session: Session) -> None:
        record, request = miss.wanted, miss.request
        if written:
            session.keep(record.with_attempts([_written_attempt(request, written)]))
            return
        model = record.model or for_run(self.default_models.model_for(request.seat), record.run)
        record = record.model_copy(update={"model": model})
        while purpose := next_request(record, self.plan.reask_below):
            try:
                record = await self._buy(request, record, purpose, session)
            except Halt:
                # Where max_cost has no room for a larger cap, the debate may go on without this reply.
                if not _needs_larger_cap(record):
                    raise
                return

    async def _buy(
        self, request: TurnRequest[Any], record: TurnRecord, purpose: Purpose, session: Session
    ) -> TurnRecord:
        """The record with one more attempt."""
        stage = f"round {request.round}" if request.round else request.answer_schema.name
        turn = LiveTurn(
            self.plan.spec.name, record.run, stage, request.round, record.seat, record.model_id, purpose
        )
        metered = MeteredRequest(record, None if request.embed else self.prompts.shared(request))
        prompt = self.prompts.own(request, record, purpose) if metered.shared else ""
        self.progress.started(turn)
        try:
            completion = await self._send(request, metered, prompt, turn)
        except Halt:
            if metered.bills:
                self.bought.append(total(map(bill_spend, metered.bills)))
            self.progress.withdrawn(turn)
            raise
        attempt, gist = self._read(request, metered, prompt, purpose, completion)
        record = record.with_attempts([*record.attempts, attempt])
        self.bought.append(attempt_spend(record, attempt, self.plan.spec.project.settings))
        self.notices += completion.notices

        ids, common = record.attempt_ids, metered.shared.common_part if metered.shared else ""
        session.evidence[ids[-1]] = [interaction_of(each, ids[-1], common) for each in completion.exchanges]
        session.keep(record)
        self.add_to_journal(
            record, {name: session.evidence[name] for name in ids if name in session.evidence}
        )
        self.progress.finished(turn, gist, attempt.answer is not None, attempt.seconds, self.bought[-1])
        return record

    async def _send(
        self, request: TurnRequest[Any], metered: MeteredRequest, prompt: str, turn: LiveTurn
    ) -> Completion:
        model, settings = metered.record.model, self.plan.spec.project.settings
        assert model is not None
        hooks = Hooks(partial(self.meter.around_call, metered), partial(self.progress.retrying, turn))
        if metered.shared is None:
            return await self.gateway.embed(
                model, self.prompts.sendable(request.embed, request), settings, hooks
            )
        max_tokens = model.max_tokens or catalog.default_max_tokens(model, settings)
        if model.max_tokens is None and any(each.finish == "truncated" for each in metered.record.attempts):
            if _needs_larger_cap(metered.record):
                metered.fewest_tokens = max_tokens * 3 // 2
            max_tokens *= 2
        answer_schema = request.answer_schema
        outgoing = ModelRequest(
            model=model,
            shared=metered.shared.text,
            prompt=prompt,
            max_tokens=max_tokens,
            schema=answer_schema.schema_for_cache()
            if catalog.is_hosted(model, settings)
            else answer_schema.schema(),
            schema_name=answer_schema.name,
            search=request.search
            and catalog.can_search(model, settings, is_named=request.seat.model is not None),
            may_recur=2 <= request.round < self.plan.rounds,
        )
        completion = await self.gateway.complete(outgoing, settings, hooks)
        if completion.finish == "truncated" and metered.lowered_to:
            advice = f"gates.max_cost lowered its cap to {metered.lowered_to:,} tokens: raise max_cost."
            return replace(completion, advice=advice)
        return completion

    def _read(
        self,
        request: TurnRequest[Any],
        metered: MeteredRequest,
        prompt: str,
        purpose: Purpose,
        completion: Completion,
    ) -> tuple[Attempt, str]:
        """The attempt, and a few words on it."""
        spend = total(map(bill_spend, metered.bills))
        attempt = Attempt(
            **spend.model_dump(exclude={"requests"}),
            id=metered.id,
            purpose=purpose,
            finish=completion.finish,
            cache_write_tokens=completion.usage.cache_write_tokens,
            price=price_of(metered.record.model_id, self.plan.spec.project.settings, spend.input_tokens),
            saved_usd=round(sum(bill.saved_usd for bill in metered.bills), 8),
            at=now(),
            seconds=round(completion.seconds, 2),
        )
        problem = sentence(completion.problem) if completion.advice else completion.problem
        failure = {"problem": one_line(f"{problem} {completion.advice}") or completion.finish}
        if completion.finish == "stop":
            try:
                answer = (
                    request.answer_schema.read(completion.text, (metered.shared.text, prompt))
                    if metered.shared
                    else Vectors.of(completion.vectors)
                )
            except Unreadable as error:
                failure = {"finish": "unreadable", "problem": one_line(f"{UNREADABLE}{error}.")}
            else:
                return _answered(attempt, request, answer, completion.sources), answer.gist()
        failure["text"] = clean(completion.text[:_LONGEST_UNUSABLE_TEXT])
        return attempt.model_copy(update=failure), failure["problem"]


def _needs_larger_cap(record: TurnRecord) -> bool:
    return [attempt.finish for attempt in record.attempts] == ["truncated"]


def _written_attempt(request: TurnRequest[Any], written: WrittenTurn) -> Attempt:
    try:
        answer = request.answer_schema.read_written(written.text)
    except Unreadable as error:
        raise Halt(
            f"{written.file} cannot be used: {error}.\n{request.answer_schema.how_to_write()}"
        ) from None
    return _answered(Attempt(purpose="answer", finish="stop", usd=0.0, at=now()), request, answer, ())


def _answered(
    attempt: Attempt, request: TurnRequest[Any], answer: Answer, sources: Sequence[Source]
) -> Attempt:
    return attempt.model_copy(
        update={
            "answer": answer.model_dump(mode="json", exclude_defaults=True),
            "sources": [Source(url=one_line(each.url), title=one_line(each.title)) for each in sources],
            "quality": request.grade(answer, sources) if request.grade else None,
        }
    )

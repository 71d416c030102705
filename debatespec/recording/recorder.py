"""Buying the turns that no recording holds, and journalling each reply as it arrives."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from debatespec.plan import Plan
from debatespec.protocols.forms import Answer, Unreadable
from debatespec.protocols.request import Halt, TurnRequest
from debatespec.protocols.turns.consensus import Vectors
from debatespec.providers import catalog
from debatespec.providers.outcomes import Completion, Request
from debatespec.providers.prices import cost_of, price_of
from debatespec.recording.budget import Budget
from debatespec.recording.cassette import interaction_of
from debatespec.recording.default_models import DefaultModels
from debatespec.recording.journal import Entry, Journal
from debatespec.recording.ledger import attempt_spend, spend_of
from debatespec.recording.progress import LiveTurn, Progress
from debatespec.recording.prompts import UNREADABLE, own_prompt, shared_prompt
from debatespec.recording.recorded_turns import next_request
from debatespec.recording.records import Attempt, Purpose, TurnRecord
from debatespec.recording.session import MissingTurn, Session, for_run
from debatespec.recording.written import WrittenTurn
from debatespec.result import Price, Source, Spend
from debatespec.spec.model_ref import ModelRef
from debatespec.text import clean, one_line, sentence

if TYPE_CHECKING:
    from debatespec.providers.gateway import Gateway

# For a worst case: text that tokenises badly, the surcharge for filling a prompt cache, and searches.
_BYTES_PER_TOKEN = 3
_CACHE_WRITE_SURCHARGE = 1.25
_SEARCH_ALLOWANCE_USD = 0.03
_PER_MILLION = 1e-6
_LONGEST_UNUSABLE_TEXT = 20_000


class Recorder:
    def __init__(
        self,
        plan: Plan,
        gateway: "Gateway",
        default_models: DefaultModels,
        budget: Budget,
        journal: Journal,
        progress: Progress,
    ) -> None:
        self.bought: list[Spend] = []
        self._plan = plan
        self._settings = plan.spec.project.settings
        self._gateway = gateway
        self._default_models = default_models
        self._budget = budget
        self._journal = journal
        self._progress = progress

    def count_kept(self, record: TurnRecord) -> None:
        self._budget.count_kept(record.slot, spend_of(record, self._settings).usd)

    async def supply(self, miss: MissingTurn, written: WrittenTurn | None, session: Session) -> None:
        record, question = miss.wanted, miss.question
        if written:
            session.keep(record.with_attempts([_written_attempt(question, written)]))
            return
        model = record.model or for_run(self._default_models.model_for(question.seat), record.run)
        assert model is not None
        record = record.model_copy(update={"model": model})
        while purpose := next_request(record, self._plan.reask_below):
            stage = f"round {question.round}" if question.round else question.form.name
            turn = LiveTurn(
                self._plan.spec.name, record.run, stage, question.round, record.seat, model.id, purpose
            )
            completion, usd = await self._request(question, record, model, turn, purpose)
            attempt, gist = self._read(question, model, purpose, completion, usd)
            record = record.with_attempts([*record.attempts, attempt])
            self.bought.append(attempt_spend(record, attempt, self._settings))
            self._keep(record, completion, session)
            self._progress.finished(turn, gist, attempt.answer is not None, attempt.seconds, self.bought[-1])

    def _keep(self, record: TurnRecord, completion: Completion, session: Session) -> None:
        ids = [record.slot.attempt_id(number) for number in range(1, len(record.attempts) + 1)]
        session.evidence[ids[-1]] = [interaction_of(exchange, ids[-1]) for exchange in completion.exchanges]
        session.keep(record)
        self._journal.add(
            Entry(record, {name: session.evidence[name] for name in ids if name in session.evidence})
        )

    async def _request(
        self,
        question: TurnRequest[Any],
        record: TurnRecord,
        model: ModelRef,
        turn: LiveTurn,
        purpose: Purpose,
    ) -> tuple[Completion, float | None]:
        """The reply, and what it cost."""
        root = self._plan.spec.project.root
        request = Request(
            model=model,
            shared="" if question.embed else shared_prompt(question, root),
            prompt="\n".join(question.embed) or own_prompt(question, record, purpose, root),
            max_tokens=0
            if question.embed
            else model.max_tokens or catalog.default_max_tokens(model, self._settings),
            schema=question.form.schema(),
            schema_name=question.form.name,
            search=question.search and catalog.can_search(model, self._settings),
        )
        async with self._budget.reserve(*self._worst_case(request), request.max_tokens) as grant:
            self._progress.started(turn)
            if question.embed:
                completion = await self._gateway.embed(model, question.embed, self._settings)
            else:
                completion = await self._gateway.complete(
                    replace(request, max_tokens=grant.max_tokens), self._settings
                )
            grant.billed = self._billed(model, completion)
        if completion.finish == "truncated" and grant.max_tokens < request.max_tokens:
            advice = f"gates.max_cost lowered its cap to {grant.max_tokens:,} tokens: raise max_cost."
            completion = replace(completion, advice=advice)
        return completion, grant.billed

    def _worst_case(self, request: Request) -> tuple[float, float]:
        """Dollars for the prompt, and for each token of the reply."""
        if self._plan.spec.gates.max_cost is None:
            return 0.0, 0.0
        tokens = (
            len(f"{request.shared}{request.prompt}{json.dumps(request.schema)}".encode()) // _BYTES_PER_TOKEN
        )
        price = price_of(request.model.id, self._settings, tokens) or Price(input=0, output=0)
        prompt_usd = tokens * price.input * _PER_MILLION * _CACHE_WRITE_SURCHARGE
        return prompt_usd + (_SEARCH_ALLOWANCE_USD if request.search else 0), price.output * _PER_MILLION

    def _billed(self, model: ModelRef, completion: Completion) -> float | None:
        usage = completion.usage
        is_uncounted = not (usage.input_tokens or usage.output_tokens) and completion.reported_cost is None
        # A server that answers and reports no tokens has not said that it was free.
        if (
            is_uncounted
            and completion.text
            and price_of(model.id, self._settings) != Price(input=0, output=0)
        ):
            return None
        usd = cost_of(model.id, usage, self._settings, completion.reported_cost)
        return None if usd is None else round(usd, 8)

    def _read(
        self,
        question: TurnRequest[Any],
        model: ModelRef,
        purpose: Purpose,
        completion: Completion,
        usd: float | None,
    ) -> tuple[Attempt, str]:
        usage = completion.usage
        attempt = Attempt(
            purpose=purpose,
            finish=completion.finish,
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            cached_tokens=usage.cached_tokens,
            price=price_of(model.id, self._settings, usage.input_tokens),
            usd=usd,
            at=_now(),
            seconds=round(completion.seconds, 2),
        )
        problem = sentence(completion.problem) if completion.advice else completion.problem
        failure = {"problem": one_line(f"{problem} {completion.advice}") or completion.finish}
        if completion.finish == "stop":
            try:
                answer = (
                    Vectors.of(completion.vectors) if question.embed else question.form.read(completion.text)
                )
            except Unreadable as error:
                failure = {"finish": "unreadable", "problem": one_line(f"{UNREADABLE}{error}.")}
            else:
                return _answered(attempt, question, answer, completion.sources), answer.gist()
        failure["text"] = clean(completion.text[:_LONGEST_UNUSABLE_TEXT])
        return attempt.model_copy(update=failure), failure["problem"]


def _written_attempt(question: TurnRequest[Any], written: WrittenTurn) -> Attempt:
    try:
        answer = question.form.read_written(written.text)
    except Unreadable as error:
        raise Halt(f"{written.file} cannot be used: {error}.\n{question.form.how_to_write()}") from None
    return _answered(Attempt(purpose="answer", finish="stop", usd=0.0, at=_now()), question, answer, ())


def _answered(
    attempt: Attempt, question: TurnRequest[Any], answer: Answer, sources: Sequence[Source]
) -> Attempt:
    return attempt.model_copy(
        update={
            "answer": answer.model_dump(mode="json", exclude_defaults=True),
            "sources": [Source(url=one_line(each.url), title=one_line(each.title)) for each in sources],
            "quality": question.grade(answer, sources) if question.grade else None,
        }
    )


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

"""Reserving for each call of a request, and billing it."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from debatespec.providers.calls import Call
from debatespec.providers.outcomes import Completion
from debatespec.providers.prices import cost_of, price_of, saved_by_caching, search_fee
from debatespec.recording.billing.budget import FEWEST_TOKENS, Cap, SharedCap, WorstCase, reserve
from debatespec.recording.billing.ledger import Ledger
from debatespec.recording.prompts import SharedPrompt
from debatespec.recording.store.records import Bill, TurnRecord
from debatespec.result import Price
from debatespec.spec.model import Spec

_FREE = Price(input=0, output=0)
_PER_MILLION = 1e-6
_CACHE_WRITE_SURCHARGE = 1.25
# What a maker adds to the text: the roles' markers, and its own instructions for a schema or a search.
_FRAMING_TOKENS = 500
_SEARCH_FRAMING_TOKENS = 5000
_REFUSAL = (
    "Stopped at the max_cost of {cap}: {spent} is spent, and the next turn might not fit in the rest. "
    "Raise gates.max_cost."
)


@dataclass
class MeteredRequest:
    record: TurnRecord  # with its model
    shared: SharedPrompt | None
    id: str = field(default_factory=lambda: os.urandom(6).hex())
    bills: list[Bill] = field(default_factory=list)  # of the calls that ended
    fewest_tokens: int = FEWEST_TOKENS  # max_cost may lower the token cap to this, and no further
    lowered_to: int | None = None  # the token cap of the last call, where max_cost lowered it


class Meter:
    def __init__(
        self, spec: Spec, ledger: Ledger, shared_cap: SharedCap | None, may_send: asyncio.Event
    ) -> None:
        self._settings = spec.project.settings
        self._ledger = ledger
        self._shared_cap = shared_cap
        self._may_send = may_send
        self._caps: list[Cap] = [shared_cap] if shared_cap else []
        if spec.gates.max_cost is not None:
            self._caps.insert(0, Cap(spec.gates.max_cost, lambda: ledger.spent_usd, _REFUSAL))
        self._shared_tokens: dict[tuple[str, str], int] = {}  # at most, by model and shared prompt

    @asynccontextmanager
    async def around_call(self, request: MeteredRequest, call: Call) -> AsyncIterator[None]:
        record = request.record
        max_tokens = await reserve(
            self._caps, lambda: self._worst_case(request, call), call.max_tokens, request.fewest_tokens
        )
        request.lowered_to = max_tokens if max_tokens < call.max_tokens else None
        call.max_tokens = max_tokens
        bill = Bill(
            request=request.id,
            seat=record.seat,
            model=record.model_id,
            round=record.round,
            at_most_usd=round(self._worst_case(request, call).usd(max_tokens), 8),
        )
        try:
            await self._may_send.wait()
            try_id = self._ledger.open(bill)
            self._share(bill.at_most_usd)
            yield
            if call.outcome:
                bill = self._settled(bill, call.outcome)
                request.bills.append(bill)
                self._share(0 if bill.usd is None else bill.usd - bill.at_most_usd)
                self._learn(request, bill.input_tokens)
                self._ledger.settle(try_id, bill)
        finally:
            for cap in self._caps:
                cap.release()

    def _worst_case(self, request: MeteredRequest, call: Call) -> WorstCase:
        """No tokeniser makes more than a token of a byte, and figures or random text come near that."""
        model_id, search = request.record.model_id, call.search
        tokens = len(call.input_text.encode(errors="replace")) + _FRAMING_TOKENS
        if shared := request.shared:
            tokens -= max(shared.size - self._shared_tokens.get((model_id, shared.text), shared.size), 0)
        if search.searches:
            tokens = search.passes * (tokens + _SEARCH_FRAMING_TOKENS) + search.result_tokens
        price = price_of(model_id, self._settings, tokens) or _FREE
        input_usd = tokens * price.input * _PER_MILLION * (_CACHE_WRITE_SURCHARGE if call.writes_cache else 1)
        fees = search.searches and search.searches * search_fee(model_id, self._settings)
        return WorstCase(input_usd + fees, search.passes * price.output * _PER_MILLION)

    def _learn(self, request: MeteredRequest, input_tokens: int) -> None:
        """The shared prompt cannot be more tokens than a whole request that held it."""
        if request.shared and input_tokens:
            key = request.record.model_id, request.shared.text
            self._shared_tokens[key] = max(self._shared_tokens.get(key, 0), input_tokens)

    def _settled(self, bill: Bill, outcome: Completion) -> Bill:
        usage = outcome.usage
        usd = cost_of(bill.model, usage, self._settings, outcome.reported_cost)
        is_uncounted = not (usage.input_tokens or usage.output_tokens) and outcome.reported_cost is None
        # A server that answers and reports no tokens has not said that it was free.
        if is_uncounted and outcome.text and price_of(bill.model, self._settings) != _FREE:
            usd = None
        return bill.model_copy(
            update={
                "is_settled": True,
                "usd": None if usd is None else round(usd, 8),
                "saved_usd": round(saved_by_caching(bill.model, usage, self._settings) or 0, 8),
                "input_tokens": usage.input_tokens,
                "output_tokens": usage.output_tokens,
                "cached_tokens": usage.cached_tokens,
            }
        )

    def _share(self, usd: float) -> None:
        if self._shared_cap:
            self._shared_cap.spent_usd += usd

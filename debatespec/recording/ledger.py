"""What recorded turns cost."""

from collections.abc import Sequence

from debatespec.providers.outcomes import Usage
from debatespec.providers.prices import cost_of
from debatespec.recording.records import Attempt, TurnRecord
from debatespec.result import Cost, SeatSpend, Spend, total
from debatespec.spec.project.settings import Settings


def spend_of(record: TurnRecord, settings: Settings) -> Spend:
    return total(attempt_spend(record, attempt, settings) for attempt in record.attempts)


def attempt_spend(record: TurnRecord, attempt: Attempt, settings: Settings) -> Spend:
    """The recorded cost stands. Where it was unknown, a price that the settings have since gained applies."""
    usd = attempt.usd
    usage = Usage(attempt.input_tokens, attempt.output_tokens, attempt.cached_tokens)
    if usd is None and (price := settings.prices.get(record.model_id)):
        is_countable = usage != Usage() or not (price.input or price.output)
        usd = cost_of(record.model_id, usage, settings) if is_countable else None
    return Spend(
        usd=usd,
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cached_tokens=usage.cached_tokens,
        requests=1 if record.model else 0,
    )


def cost_of_turns(records: Sequence[TurnRecord], settings: Settings) -> Cost:
    spends = [(record, spend_of(record, settings)) for record in records]
    by_seat: dict[tuple[str, str], list[Spend]] = {}
    prices = {}
    for record, spend in spends:
        by_seat.setdefault((record.seat, record.model_id), []).append(spend)
        prices[record.model_id] = record.attempts[0].price or settings.prices.get(record.model_id)
    whole = total(spend for _, spend in spends)
    return Cost(
        total_usd=whole.usd,
        input_tokens=whole.input_tokens,
        output_tokens=whole.output_tokens,
        later_rounds_usd=total(spend for record, spend in spends if record.round > 1).usd,
        by_seat=[
            SeatSpend(**dict(total(parts)), seat=seat, model=model, price=prices[model])
            for (seat, model), parts in by_seat.items()
        ],
    )

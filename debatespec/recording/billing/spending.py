"""What recorded turns cost."""

from collections.abc import Sequence

from debatespec.providers.outcomes import Usage
from debatespec.providers.prices import cost_of
from debatespec.recording.store.records import Attempt, Bill, TurnRecord
from debatespec.result import Cost, Price, SeatSpend, Spend, total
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


def bill_spend(bill: Bill) -> Spend:
    """A try whose end nobody saw counts against the cap, but is in no total: its bill is not known."""
    return Spend(
        usd=bill.usd if bill.is_settled else 0.0,
        input_tokens=bill.input_tokens,
        output_tokens=bill.output_tokens,
        cached_tokens=bill.cached_tokens,
        requests=1,
    )


def cost_of_recording(records: Sequence[TurnRecord], other_bills: Sequence[Bill], settings: Settings) -> Cost:
    spends: list[tuple[str, str, int, Spend]] = [
        *((each.seat, each.model_id, each.round, spend_of(each, settings)) for each in records),
        *((each.seat, each.model, each.round, bill_spend(each)) for each in other_bills if each.is_settled),
    ]
    prices: dict[str, Price | None] = {each.model_id: each.attempts[0].price for each in records}
    by_seat: dict[tuple[str, str], list[Spend]] = {}
    for seat, model, _, spend in spends:
        by_seat.setdefault((seat, model), []).append(spend)
    whole = total(spend for *_, spend in spends)
    billed: list[Attempt | Bill] = [*(each for record in records for each in record.attempts), *other_bills]
    return Cost(
        total_usd=whole.usd,
        input_tokens=whole.input_tokens,
        output_tokens=whole.output_tokens,
        later_rounds_usd=total(spend for *_, number, spend in spends if number > 1).usd,
        saved_usd=round(sum(each.saved_usd for each in billed), 8),
        by_seat=[
            SeatSpend(
                **dict(total(parts)),
                seat=seat,
                model=model,
                price=prices.get(model) or settings.prices.get(model),
            )
            for (seat, model), parts in by_seat.items()
        ],
    )

"""A debate's bill and the user's spending, in columns that add up and have one number of decimals."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import date, timedelta
from itertools import groupby

from debatespec.account.wording import capital
from debatespec.base.text import dollars, listing, plural
from debatespec.recording.billing import analytics
from debatespec.render.templating.variables import Facts
from debatespec.render.viewer.entries import Entry
from debatespec.result import Result, Spend, total

_CHART_DAYS = 30
_LATEST_RUNS = 20


def bill_of(result: Result) -> Facts:
    """`by_seat` and `by_step` each have `rows` and a `total`, and the totals are the same."""
    steps = list(_steps(result))
    seats = [(capital(each.seat), each.model, each) for each in result.cost.by_seat]
    decimals = _decimals([spend.usd for *_, spend in (*steps, *seats)])
    by_seat = _table(seats, decimals)
    for row, each in zip(by_seat["rows"], result.cost.by_seat, strict=True):
        row["price"] = f"${each.price.input:g} / ${each.price.output:g}" if each.price else "–"
    return {
        "by_seat": by_seat,
        "by_step": _table(steps, decimals),
        "total": by_seat["total"]["cost"],
        "later_rounds": _words(result.cost.later_rounds_usd, decimals),
    }


def _steps(result: Result) -> Iterator[tuple[str, str, Spend]]:
    """Each round of the reported run, then every call that is in none of them."""
    titles = {turn.round: turn.title for turn in result.turns} | {r.number: r.title for r in result.rounds}
    for number, title in sorted(titles.items()):
        yield f"Round {number}", title, total(turn.spend for turn in result.turns if turn.round == number)
    repeats = plural(result.stability.runs - 1, "repeat") if result.stability else ""
    officials = {person.name for person in result.officials}
    for official in result.officials:
        if (spend := _outside_rounds(result, {official.name})).requests:
            yield capital(official.name), "Outside the rounds" + (", in all runs" if repeats else ""), spend
    spend = _outside_rounds(result, {each.seat for each in result.cost.by_seat} - officials)
    if spend.requests or spend.usd:
        work = ["filling in the table"] if any(point.criteria for point in result.decisions) else []
        yield "The seats' other calls", capital(listing([*work, *filter(None, [repeats])])), spend


def _outside_rounds(result: Result, seats: set[str]) -> Spend:
    whole = total(each for each in result.cost.by_seat if each.seat in seats)
    part = total(turn.spend for turn in result.turns if turn.seat in seats)
    return Spend(
        usd=None if whole.usd is None or part.usd is None else max(0, round(whole.usd - part.usd, 7)),
        input_tokens=whole.input_tokens - part.input_tokens,
        output_tokens=whole.output_tokens - part.output_tokens,
        requests=whole.requests - part.requests,
    )


def _table(parts: Sequence[tuple[str, str, Spend]], decimals: int) -> Facts:
    whole, amounts = total(spend for *_, spend in parts), [spend.usd for *_, spend in parts]
    # Where nothing has a price, as with a local model, the bars show tokens.
    sizes = [(s.usd or 0) if any(amounts) else s.input_tokens + s.output_tokens for *_, s in parts]
    rows = [
        {"label": label, "note": note, **dict(spend), "cost": cost, "share": size / (max(sizes) or 1)}
        for (label, note, spend), cost, size in zip(parts, _adding_up(amounts, decimals), sizes, strict=True)
    ]
    return {"rows": rows, "total": {**dict(whole), "cost": _at_least(whole.usd, amounts, decimals)}}


def _at_least(whole: float | None, parts: Sequence[float | None], decimals: int) -> str:
    """A sum with an unpriced part still says what the rest cost."""
    known = round(math.fsum(filter(None, parts)), 8)
    return f"at least {_words(known, decimals)}" if whole is None and known else _words(whole, decimals)


def _adding_up(amounts: Sequence[float | None], decimals: int) -> list[str]:
    """Each is rounded down, and then those that lost most are rounded up until the sum is right."""
    exact = [round((amount or 0) * 10**decimals, 6) for amount in amounts]
    units = list(map(math.floor, exact))
    wanted = round(round(math.fsum(filter(None, amounts)), 8), decimals) * 10**decimals
    for index in sorted(range(len(units)), key=lambda i: units[i] - exact[i])[: round(wanted) - sum(units)]:
        units[index] += 1
    return [
        _words(None if amount is None else count / 10**decimals, decimals)
        for amount, count in zip(amounts, units, strict=True)
    ]


def _decimals(amounts: Sequence[float | None]) -> int:
    """The most that any of them needs."""
    return max((len(dollars(amount).partition(".")[2]) for amount in amounts if amount), default=2)


def _words(amount: float | None, decimals: int) -> str:
    return dollars(None) if amount is None else f"${amount:,.{decimals}f}"


def spending_variables(log: analytics.Log, today: date, entries: Sequence[Entry] = ()) -> Facts:
    """The chart and the months run up to today, whether or not anything was bought lately."""
    by_day = {day: list(runs) for day, runs in groupby(log.runs, lambda run: run.time.date())}
    by_month: dict[date, list[analytics.Run]] = defaultdict(list, {today.replace(day=1): []})
    for day, runs in by_day.items():
        by_month[day.replace(day=1)] += runs
    days: list[Facts] = [
        _sums(by_day.get(day, [])) | {"label": f"{day.day} {day:%B %Y}", "tick": f"{day.day} {day:%b}"}
        for day in (today - timedelta(days=back) for back in reversed(range(_CHART_DAYS)))
    ]
    months: dict[date, Facts] = {
        month: _sums(by_month[month]) | {"label": f"{month:%B %Y}"}
        for month in sorted(by_month, reverse=True)
    }
    whole, amounts = _sums(log.runs), [month["known_usd"] for month in months.values()]
    decimals = _decimals(amounts)
    costs = [*_adding_up(amounts, decimals), _words(whole["known_usd"], decimals)]
    for sums, cost in zip((*months.values(), whole), costs, strict=True):
        sums["cost"] = sums["cost"].replace(dollars(sums["known_usd"]), cost)
    latest = log.runs[: -_LATEST_RUNS - 1 : -1]
    decimals = _decimals([run.known_usd for run in latest])
    highest = max([0.01, *(day["known_usd"] for day in days)])
    step = 10 ** math.floor(math.log10(highest))
    ceiling = math.ceil(highest / step) * step
    return {
        "total": whole,
        "days": days,
        "ceiling": ceiling,
        "axis": [_words(amount, _decimals([ceiling / 2])) for amount in (ceiling, ceiling / 2, 0)],
        "months": list(months.values()),
        "this_month": months[today.replace(day=1)],
        "latest": [
            asdict(run)
            | {
                "time": f"{run.time:%Y-%m-%d %H:%M}",
                "cost": _at_least(run.cost_usd, [run.known_usd], decimals),
                "address": _page_of(run, entries),
            }
            for run in latest
        ],
        "unreadable": len(log.unreadable),
    }


def _page_of(run: analytics.Run, entries: Sequence[Entry]) -> str:
    """The log has every project's runs, and another project may have a debate of the same name."""
    for entry in entries:
        if (stored := entry.logged.stored) and analytics.is_run_of(
            run, stored.result.name, stored.result.topic
        ):
            return f"{entry.address}#cost"
    return ""


def _sums(runs: list[analytics.Run]) -> Facts:
    totals = analytics.totals(runs)
    return {**asdict(totals), "cost": totals.cost}

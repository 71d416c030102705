"""The report's charts as plain data: a bar for each label, stacked from each series' numbers."""

from typing import Any

from debatespec.account.debate_model import Chart, OptionVotes
from debatespec.account.wording import capital
from debatespec.base.text import dollars
from debatespec.result import Result


def votes(standings: list[OptionVotes], rounds: list[int]) -> Chart:
    series = [_series(row.words, row.tone, [*row.by_round]) for row in standings if any(row.by_round)]
    return {"title": "Votes by round", "labels": [f"Round {number}" for number in rounds], "series": series}


def overall(result: Result) -> dict[str, Chart | None]:
    return {"cost": _cost(result), "scores": _scores(result), "similarity": _similarity(result)}


def _series(words: str, tone: str, numbers: list[float]) -> dict[str, Any]:
    return {"words": words, "tone": tone, "numbers": numbers}


def _cost(result: Result) -> Chart | None:
    seats = result.cost.by_seat
    if not any(seat.usd for seat in seats):
        return None
    return {
        "title": "The models' bill, by seat",
        "labels": [capital(seat.seat) for seat in seats],
        "series": [_series("Billed", "accent", [seat.usd or 0 for seat in seats])],
        "totals": [dollars(seat.usd) for seat in seats],
    }


def _scores(result: Result) -> Chart | None:
    if not (verdict := result.verdict):
        return None
    sides = [[getattr(card, side) for card in verdict.scorecards] for side in ("proposer", "challenger")]
    series = [
        _series(capital(skill), f"option-{index}", [sum(getattr(s, skill) for s in side) for side in sides])
        for index, skill in enumerate(("argument", "rebuttal", "persuasiveness"))
    ]
    return {
        "title": "Points over both orders of presentation",
        "labels": ["Proposer", "Challenger"],
        "series": series,
        "totals": [f"{total} of 60" for total in (verdict.proposer_total, verdict.challenger_total)],
        "scale": 60,
    }


def _similarity(result: Result) -> Chart | None:
    if not (similarity := result.similarity):
        return None
    numbers = [similarity.cosine, similarity.shared_terms, similarity.score, similarity.votes_score]
    return {
        "title": "Agreement of the final positions, from 0 to 1",
        "labels": ["Cosine", "Shared terms", "Similarity", "Votes"],
        "series": [_series("Score", "accent", numbers)],
        "totals": [f"{number:.2f}" for number in numbers],
        "scale": 1,
    }

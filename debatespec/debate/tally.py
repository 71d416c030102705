"""Counting votes. Nothing else in the product decides what was chosen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from debatespec.result import NON_CHOICES, Agreement, Outcome, Tally

OUTCOMES_WORST_FIRST: tuple[Outcome, ...] = ("contested", "needs_review", "adopted")
_HALF = Fraction(1, 2)


def tally(point: str, options: Sequence[str], votes: Mapping[str, str | None]) -> Tally:
    """`votes` holds every voter, so that a missing one stays in the denominator."""
    cast = Counter(votes.values())
    leader = max(options, key=lambda option: cast[option])
    share = Fraction(cast[leader], len(votes) or 1)  # a decision without a debate has no voters
    agreement: Agreement = "unanimous" if share == 1 else "majority" if share > _HALF else "split"
    return Tally(
        point=point,
        votes=dict(votes),
        counts={name: cast[name] for name in (*options, *NON_CHOICES) if name in options or cast[name]},
        choice=None if agreement == "split" else leader,
        agreement=agreement,
        share=two_decimals(share),
    )


def is_settled(count: Tally) -> bool:
    """Whether everyone who voted chose the same option."""
    cast = {vote for vote in count.votes.values() if vote is not None}
    return len(cast) == 1 and cast.isdisjoint(NON_CHOICES)


def leaders(count: Tally) -> list[str]:
    """The options with the most votes; none where no option has a vote."""
    options = {name: votes for name, votes in count.counts.items() if name not in NON_CHOICES and votes}
    return [name for name, votes in options.items() if votes == max(options.values())]


def consensus(tallies: Sequence[Tally]) -> float:
    """The leading option's share of all voters, averaged over the points. With no point it is 1."""
    shares = [
        Fraction(max((count.counts[name] for name in leaders(count)), default=0), len(count.votes))
        for count in tallies
    ]
    return two_decimals(sum(shares, Fraction(0)) / len(shares)) if shares else 1.0


def outcome_by_votes(tallies: Sequence[Tally], adopt_from: float) -> Outcome:
    if any(count.agreement == "split" for count in tallies):
        return "contested"
    return "adopted" if consensus(tallies) >= adopt_from else "needs_review"


def votes_needed(score: float, voters: int) -> int:
    """The fewest votes for one option that give a point this score."""
    return next(votes for votes in range(voters + 1) if two_decimals(Fraction(votes, voters)) >= score)


def two_decimals(share: Fraction) -> float:
    """Halves round up, as people expect: 5 of 8 is 0.63."""
    return (200 * share.numerator + share.denominator) // (2 * share.denominator) / 100

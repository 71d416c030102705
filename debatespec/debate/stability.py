"""How often independent runs made the choices that are reported."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from debatespec.debate.tally import two_decimals
from debatespec.result import Stability


def stability(runs: Sequence[Mapping[str, str | None]]) -> Stability:
    """`runs` holds each run's choices by point. The first is reported, and is not stable if undecided."""
    reported = runs[0]
    alike = 0 if reported and not any(reported.values()) else runs.count(reported)
    return Stability(
        runs=len(runs),
        share=two_decimals(Fraction(alike, len(runs))),
        wins={
            point: dict(Counter(choices.get(point) or "undecided" for choices in runs).most_common())
            for point in reported
        },
    )

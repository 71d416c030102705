"""How often independent runs chose alike."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from debatespec.result import Stability
from debatespec.scoring.tally import two_decimals


def stability(runs: Sequence[Mapping[str, str | None]]) -> Stability:
    """`runs` holds each run's choices by point. Runs that chose nothing have not chosen the same."""
    decided = [tuple(choices.items()) for choices in runs if not choices or any(choices.values())]
    commonest = max(Counter(decided).values(), default=0)
    return Stability(
        runs=len(runs),
        share=two_decimals(Fraction(commonest, len(runs))),
        wins={
            point: dict(Counter(choices.get(point) or "undecided" for choices in runs).most_common())
            for point in runs[0]
        },
    )

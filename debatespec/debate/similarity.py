"""How alike the final positions are. It is blind to negation, so it can only withhold consensus."""

import math
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from debatespec.base.words import terms
from debatespec.result import Outcome

COSINE_WEIGHT = 0.6
TERMS_WEIGHT = 0.4


def cosine(first: Sequence[float], second: Sequence[float]) -> float:
    lengths = math.hypot(*first) * math.hypot(*second)
    return math.fsum(a * b for a, b in zip(first, second, strict=True)) / lengths if lengths else 0.0


def shared_terms(first: str, second: str) -> float:
    ours, theirs = terms(first), terms(second)
    return len(ours & theirs) / len(ours | theirs) if ours or theirs else 0.0


def similarity(texts: Sequence[str], vectors: Sequence[Sequence[float]]) -> tuple[float, float, float]:
    """The score, the cosine and the share of terms, each averaged over all pairs of positions."""
    mean_cosine = fmean(cosine(*pair) for pair in combinations(vectors, 2))
    mean_terms = fmean(shared_terms(*pair) for pair in combinations(texts, 2))
    score = COSINE_WEIGHT * mean_cosine + TERMS_WEIGHT * mean_terms
    return round(max(score, 0.0), 4), round(mean_cosine, 4), round(mean_terms, 4)


def outcome_by_similarity(score: float, adopt_from: float, review_from: float) -> Outcome:
    return "adopted" if score >= adopt_from else "needs_review" if score >= review_from else "contested"


def shown_score(score: float, adopt_from: float, review_from: float) -> float:
    """Two decimals, but never rounded up into a band that the score did not reach."""
    rounded = round(score, 2)
    crosses = any(score < edge <= rounded for edge in (adopt_from, review_from))
    return round(rounded - 0.01, 2) if crosses else rounded

"""`max_cost` as a hard cap: no call goes out unless its worst case fits."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from debatespec.base.text import dollars
from debatespec.debate.request import Halt

# With less room than this, a reasoning model is billed for a reply that it cannot finish.
FEWEST_TOKENS = 2000


@dataclass(frozen=True)
class WorstCase:
    fixed_usd: float  # the prompt and any searches
    usd_per_token: float  # of the reply

    def usd(self, max_tokens: int) -> float:
        return self.fixed_usd + self.usd_per_token * max_tokens


class Cap:
    """A limit on `spent()`, which counts the calls under way at their worst case."""

    def __init__(self, usd: float, spent: Callable[[], float], refusal: str) -> None:
        """`refusal` may name `{cap}` and `{spent}`."""
        self._usd = usd
        self._spent = spent
        self._refusal = refusal
        self.under_way = 0
        self._freed = asyncio.Event()

    def tokens_that_fit(self, worst: WorstCase, max_tokens: int, fewest: int) -> int | None:
        """None where others are under way, and may leave room. A lone call lowers its token cap instead."""
        room = self._usd - self._spent()
        if worst.usd(max_tokens) <= room:
            return max_tokens
        if self.under_way:
            return None
        affordable = int((room - worst.fixed_usd) / worst.usd_per_token) if worst.usd_per_token else 0
        if affordable < fewest:
            spent = dollars(self._spent())
            raise Halt(self._refusal.format(cap=dollars(self._usd), spent=spent), gate="max_cost")
        return affordable

    def release(self) -> None:
        self.under_way -= 1
        self._freed.set()

    async def wait_for_release(self) -> None:
        self._freed.clear()
        await self._freed.wait()


class SharedCap(Cap):
    """One limit on what several recordings buy in this run."""

    def __init__(self, usd: float, refusal: str) -> None:
        super().__init__(usd, lambda: self.spent_usd, refusal)
        self.spent_usd = 0.0


async def reserve(
    caps: Sequence[Cap], worst_case: Callable[[], WorstCase], max_tokens: int, fewest: int
) -> int:
    """The token cap at which a call fits under all the caps. The caller must `release` each."""
    while True:
        fitting = [cap.tokens_that_fit(worst_case(), max_tokens, fewest) for cap in caps]
        if None not in fitting:
            for cap in caps:
                cap.under_way += 1
            return min((tokens for tokens in fitting if tokens is not None), default=max_tokens)
        await caps[fitting.index(None)].wait_for_release()

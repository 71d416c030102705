"""`max_cost` as a hard cap: no request goes out unless its worst case fits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from debatespec.protocols.request import Halt
from debatespec.recording.records import Slot
from debatespec.text import dollars

# With less room than this, a reasoning model is billed for a reply that it cannot finish.
FEWEST_TOKENS = 2000


@dataclass
class Grant:
    max_tokens: int
    billed: float | None = 0.0  # set once the reply is in; None counts as the worst case


class Budget:
    def __init__(self, cap: float | None) -> None:
        self._cap = cap
        self._spent = 0.0
        self._kept: set[Slot] = set()
        self._reserved: list[float] = []
        self._released = asyncio.Event()

    def count_kept(self, slot: Slot, usd: float | None) -> None:
        if slot not in self._kept:
            self._kept.add(slot)
            self._spent += usd or 0

    @asynccontextmanager
    async def reserve(self, prompt_usd: float, usd_per_token: float, max_tokens: int) -> AsyncIterator[Grant]:
        grant = Grant(await self._fit(prompt_usd, usd_per_token, max_tokens))
        worst = prompt_usd + usd_per_token * grant.max_tokens
        self._reserved.append(worst)
        try:
            yield grant
        finally:
            self._spent += worst if grant.billed is None else grant.billed
            self._reserved.remove(worst)
            self._released.set()

    async def _fit(self, prompt_usd: float, usd_per_token: float, max_tokens: int) -> int:
        """Wait for room while other requests are out. A lone request lowers its token cap instead."""
        if self._cap is None:
            return max_tokens
        while (
            room := self._cap - self._spent - sum(self._reserved) - prompt_usd
        ) < usd_per_token * max_tokens:
            if not self._reserved:
                affordable = int(room / usd_per_token) if usd_per_token else 0
                if affordable >= FEWEST_TOKENS:
                    return affordable
                raise Halt(
                    f"Stopped at the max_cost of {dollars(self._cap)}: {dollars(self._spent)} is spent, "
                    "and the next turn might not fit in the rest. Raise gates.max_cost.",
                    gate="max_cost",
                )
            self._released.clear()
            await self._released.wait()
        return max_tokens

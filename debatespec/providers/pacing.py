"""Keeps the requests to one model just under a limit that is known only from the provider's refusals.

A cycle runs from the end of one pause to the end of the next. What the provider accepted in the last cycle
gives the rate for this one, whether it counts by a fixed window, a sliding one or a bucket. Each cycle starts
a little below that rate and rises ever faster, so that a limit that has lifted is soon left behind.
"""

import asyncio
import math
import random
from dataclasses import dataclass

FIRST_BACKOFF = 1.0
PATIENT_RETRIES = 8  # about a minute and three quarters in all
_LONGEST_BACKOFF = 30.0
_FIRST_BURST = 16  # a debate's seats start together, and only a crowd is spread out
_FIRST_GAP = 0.03
_RAMP = 16  # each time this many have gone, one more may go before a refusal could have come back
_CAUTION = 0.92
_RISE = 70  # after this many requests with no refusal, the rate has grown by a factor of e


def backoff(failures: int) -> float:
    longest = FIRST_BACKOFF * _LONGEST_BACKOFF
    return min(FIRST_BACKOFF * 2.0 ** min(failures - 1, 10), longest) * random.uniform(0.75, 1)


@dataclass
class Cycle:
    started: float
    rate: float = math.inf  # requests a second
    gap: float = _FIRST_GAP  # about how long a refusal takes to come back
    sent: int = 0
    refused: int = 0
    refused_at: float = 0.0
    ends: float = 0.0  # of its pause


class Pace:
    def __init__(self) -> None:
        self._now = asyncio.get_running_loop().time
        self._queue = asyncio.Lock()
        self._cycle = Cycle(self._now())
        self._fruitless_cycles = 0  # in a row, in which nothing was accepted
        self._due_by_rate = 0.0
        self._due_by_gap = 0.0

    async def take_turn(self) -> Cycle:
        """Waits until one more request may go. A refusal of it is reported with the cycle returned."""
        async with self._queue:
            while True:
                cycle = self._cycle
                due = cycle.ends if cycle.refused else max(self._due_by_rate, self._due_by_gap)
                if (wait := due - self._now()) > 0.001:
                    await asyncio.sleep(wait)
                elif cycle.refused:
                    self._next_cycle()
                else:
                    break
            cycle.sent += 1
            self._due_by_rate += math.exp(-((cycle.sent / _RISE) ** 2)) / cycle.rate
            if cycle.rate < math.inf:
                self._due_by_gap = self._now() + cycle.gap / (1 + cycle.sent / _RAMP)
            elif cycle.sent >= _FIRST_BURST:
                # Time that the loop spent elsewhere is made up for, but never by more than one burst.
                gap = cycle.gap * 4 / cycle.sent
                self._due_by_gap = max(self._due_by_gap, self._now() - gap * cycle.sent / 8) + gap
            return cycle

    def refused(self, cycle: Cycle, hint: float | None, took: float) -> float | None:
        """Pauses every request. Returns the pause, or None once the limit shows no sign of lifting."""
        now = self._now()
        if not cycle.refused:
            cycle.refused_at, cycle.gap = now, min(1.5 * took, 0.5)
        cycle.refused += 1
        fruitless = self._fruitless_cycles + 1 if cycle.refused == cycle.sent else 0
        if fruitless > PATIENT_RETRIES:
            return None
        # A server that always says "one second" is not believed for long.
        own = backoff(max(fruitless, 1)) if hint is None or fruitless > 1 else 0
        cycle.ends = max(cycle.ends, now + max(hint or 0, own))
        return cycle.ends - now

    def _next_cycle(self) -> None:
        last, now = self._cycle, self._now()
        accepted = last.sent - last.refused
        self._fruitless_cycles = 0 if accepted else self._fruitless_cycles + 1
        rate = _CAUTION * max(accepted, 1) / max(now - last.started, 0.001)
        self._cycle = Cycle(now, rate, last.gap)
        # What the pause earned may be spent at once, which is how a fixed window is filled early.
        self._due_by_rate = min(last.refused_at + 1 / rate, now)
        self._due_by_gap = now

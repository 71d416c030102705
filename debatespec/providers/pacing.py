"""Keeps the requests to one model just under a limit that is known only from the provider's refusals.

A cycle runs from the end of one pause to the end of the next. What the provider accepted in the last cycles
gives the rate for this one, whether it counts by a fixed window, a sliding one or a bucket. Each cycle starts
a little below that rate and rises ever faster, so that a limit that has lifted is soon left behind.
"""

import asyncio
import math
import random
from collections import deque
from dataclasses import dataclass

FIRST_BACKOFF = 1.0
PATIENT_RETRIES = 8  # about a minute and three quarters in all
_LONGEST_BACKOFF = 30.0
_FIRST_BURST = 16  # a debate's seats start together, and only a crowd is spread out
_RAMP = 32  # each time this many have gone, one more may go before a refusal could have come back
_CAUTION = 0.95
_RISE = 130  # after this many requests with no refusal, the rate has grown by a factor of e
_RISE_SECONDS = 150  # and likewise after this long, for a rate that is far too low
_ROUNDING = 1.0  # Retry-After is in whole seconds, so a pause can be this much too long
_CHEAP_REFUSAL = 15  # after this many accepted requests, another refusal is worth risking
_CYCLES_KEPT = 8
_TICK = 0.001  # seconds; nothing shorter is waited for, or divided by


def backoff(failures: int) -> float:
    return FIRST_BACKOFF * min(2.0 ** min(failures - 1, 10), _LONGEST_BACKOFF) * random.uniform(0.75, 1)


@dataclass
class Cycle:
    started: float
    round_trip: float  # about how long a refusal takes to come back
    rate: float = math.inf  # requests a second
    is_first: bool = False
    sent: int = 0
    refused: int = 0
    refused_at: float = 0.0
    ends: float = 0.0  # with its pause

    @property
    def accepted(self) -> int:
        return self.sent - self.refused


@dataclass(frozen=True)
class _Burst:
    """The requests that filled a window. A sliding one makes room again just as fast as they came."""

    accepted: int
    rate: float
    pause: float  # the long one that followed
    ended: float  # with that pause


class Pace:
    def __init__(self, round_trip: float) -> None:
        self._now = asyncio.get_running_loop().time
        self._queue = asyncio.Lock()
        self._cycle = Cycle(self._now(), round_trip, is_first=True)
        self._earlier: deque[Cycle] = deque(maxlen=_CYCLES_KEPT)
        self._burst = _Burst(0, 0.0, 0.0, self._now())
        self._accepted_since_burst = 0
        self._fruitless_cycles = 0  # in a row, in which nothing was accepted
        self._has_given_up = False  # then each request is tried once, without waiting
        self._due_by_rate = 0.0
        self._due_by_ramp = 0.0

    async def take_turn(self) -> Cycle:
        """Waits until one more request may go. A refusal of it is reported with the cycle returned."""
        async with self._queue:
            while not self._has_given_up:
                cycle = self._cycle
                due = cycle.ends if cycle.refused else max(self._due_by_rate, self._due_by_ramp)
                if (wait := due - self._now()) > _TICK:
                    await asyncio.sleep(wait)
                elif cycle.refused:
                    self._next_cycle()
                else:
                    break
            cycle = self._cycle
            cycle.sent += 1
            rise = (cycle.sent / _RISE) ** 2 + ((self._now() - cycle.started) / _RISE_SECONDS) ** 2
            self._due_by_rate += math.exp(-rise) / cycle.rate
            if not cycle.is_first:
                self._due_by_ramp = self._now() + self._gap(cycle)
            elif cycle.sent >= _FIRST_BURST:
                # Until the first refusal, a round trip adds a quarter to those sent, or at most a burst.
                since = max(self._due_by_ramp, self._now() - cycle.round_trip / 4)
                self._due_by_ramp = since + cycle.round_trip / min(cycle.sent / 4, _FIRST_BURST)
            return cycle

    def _gap(self, cycle: Cycle) -> float:
        careful = cycle.round_trip / (1 + cycle.sent / _RAMP)
        # A window that took a long pause to empty will take most of what filled it, and as fast.
        room = self._burst.accepted - cycle.sent
        if self._burst.pause > 2 * _ROUNDING and room > _RAMP and not self._accepted_since_burst:
            return min(careful, 1 / self._burst.rate)
        return careful

    def answered(self) -> None:
        """A request got past the limit."""
        if self._has_given_up:
            self._has_given_up, self._fruitless_cycles = False, 0
            self._cycle = Cycle(self._now(), self._cycle.round_trip)

    def refused(self, cycle: Cycle, hint: float | None, took: float) -> float | None:
        """Pauses every request. Returns the pause, or None once the limit shows no sign of lifting."""
        now = self._now()
        if not cycle.refused:
            cycle.refused_at, cycle.round_trip = now, min(1.2 * took, 0.5)
        cycle.refused += 1
        fruitless = 0 if cycle.accepted else self._fruitless_cycles + 1
        self._has_given_up |= fruitless > PATIENT_RETRIES
        if self._has_given_up:
            return None
        # A server that always says "one second" is not believed for long.
        own = backoff(max(fruitless, 1)) if hint is None or fruitless > 1 else 0
        cycle.ends = max(cycle.ends, now + max(hint or 0, own))
        return cycle.ends - now

    def _next_cycle(self) -> None:
        last, now = self._cycle, self._now()
        self._fruitless_cycles = 0 if last.accepted else self._fruitless_cycles + 1
        pause = last.ends - last.refused_at
        rate = self._measured_rate(last, pause)
        self._accepted_since_burst += last.accepted
        if pause >= self._burst.pause / 2:
            accepted, self._accepted_since_burst = self._accepted_since_burst, 0
            self._burst = _Burst(
                accepted, accepted / (last.refused_at - self._burst.ended + _TICK), pause, now
            )
        elif self._accepted_since_burst < self._burst.accepted:
            rate = max(rate, self._burst.rate)
        self._cycle = Cycle(now, last.round_trip, rate)
        # What the pause earned may be spent at once, which is how a fixed window is filled early.
        self._due_by_rate = now - max(pause - _ROUNDING, 0)
        self._due_by_ramp = now

    def _measured_rate(self, last: Cycle, pause: float) -> float:
        if last.is_first:  # it spent whatever allowance it found, which says nothing of the rate
            return last.rate
        self._earlier.append(last)
        if not last.accepted:
            return last.rate
        now = self._now() + _TICK
        slack = 0.9 * min(pause, _ROUNDING) if last.accepted >= _CHEAP_REFUSAL else 0
        lately = last.accepted / (now - last.started - slack)
        overall = sum(cycle.accepted for cycle in self._earlier) / (now - self._earlier[0].started)
        return _CAUTION * max(lately, overall)

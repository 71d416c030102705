"""Debates under a rate limit on a simulated clock, so that an hour of pacing takes a moment.

The product's gateway runs as it is; only the network is replaced, by a SYNTHETIC server.
"""

import asyncio
import json
import random
from dataclasses import dataclass
from unittest import mock

from debatespec.providers import pacing
from debatespec.providers.gateway import Gateway
from debatespec.providers.outcomes import ModelRequest
from debatespec.providers.transport import Received, Transport
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings
from tests.support.maker_rules import RateLimit

FINE = Received(200, "OK", {}, json.dumps({"choices": [{"message": {"content": "Fine."}}]}))
STAGES = (3, 3, 3, 1)  # the calls of three rounds and a brief


class _SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        super().__init__()
        self._now = 0.0
        self._selector.select = self._skip

    def time(self):
        return self._now

    def _skip(self, seconds):
        assert seconds is not None, "every task is waiting for another"
        self._now += seconds
        return []


@dataclass
class Outcome:
    finishes: list
    seconds: float


def simulate(answer, debates=1, stages=STAGES, **provider):
    """`answer()` is a coroutine that gives each request's Received."""
    settings = Settings(providers={"compatible": {"base_url": "https://simulated.invalid/v1", **provider}})
    request = ModelRequest(ModelRef(id="compatible/m"), "", "Hi", 9)

    async def debate(gateway):
        return [
            reply.finish
            for seats in stages
            for reply in await asyncio.gather(*(gateway.complete(request, settings) for _ in range(seats)))
        ]

    async def main():
        async with Gateway() as gateway:
            done = await asyncio.gather(*(debate(gateway) for _ in range(debates)))
        return Outcome([finish for each in done for finish in each], asyncio.get_running_loop().time())

    with (
        mock.patch.object(Transport, "send", lambda *_: answer()),
        mock.patch.object(pacing, "FIRST_BACKOFF", 1.0),
        mock.patch.object(pacing, "random", random.Random(0)),
        asyncio.Runner(loop_factory=_SimulatedLoop) as runner,
    ):
        return runner.run(main())


def fifty_debates(kind, most, seconds, round_trip, call_seconds, **provider):
    """Whether all finish, their time against the least that the limit allows, and the share refused."""
    limit, pick = (
        RateLimit(None, kind, most, seconds, lambda: asyncio.get_running_loop().time()),
        random.Random(1),
    )

    async def answer():
        await asyncio.sleep(round_trip * pick.uniform(0.4, 0.6))
        wait = limit.admit()
        await asyncio.sleep(round_trip / 2 + (0 if wait else call_seconds * pick.uniform(0.7, 1.3)))
        return Received(429, "", {"retry-after": str(wait)}, "Rate limit reached.") if wait else FINE

    outcome = simulate(answer, 50, **provider)
    calls = len(outcome.finishes)
    least = limit.least_seconds(calls) + call_seconds
    return set(outcome.finishes) == {"stop"}, outcome.seconds / least, limit.refused / (calls + limit.refused)

"""Limits and spikes. Times are those of a simulated clock, and every server is synthetic."""

import asyncio
import math
import re

import pytest

from debatespec.providers.transport import Received
from tests.support.debaters import debaters
from tests.support.maker_rules import RateLimit
from tests.support.simulated_limits import FINE, fifty_debates, simulate
from tests.support.standin import Fault


def now():
    return asyncio.get_running_loop().time()


def failing_until(seconds, status, headers=None, calls=None):
    async def answer():
        await asyncio.sleep(0.1)
        if calls is not None:
            calls.append(now())
        return FINE if now() > seconds else Received(status, "", headers or {}, "Busy.")

    return answer


@pytest.mark.parametrize("kind", RateLimit.KINDS)
@pytest.mark.parametrize("a_minute", [30, 120])
def test_fifty_debates_keep_just_under_a_limit(kind, a_minute):
    all_finish, against_least, refused = fifty_debates(kind, a_minute, 60, round_trip=0.2, call_seconds=10)
    assert all_finish and against_least <= 1.3 and refused < 0.1


@pytest.mark.parametrize("kind", RateLimit.KINDS)
def test_a_high_limit_is_not_overshot_and_its_next_window_is_filled_as_fast(kind):
    all_finish, against_least, refused = fifty_debates(kind, 250, 60, 0.4, call_seconds=0.5, concurrency=200)
    assert all_finish and against_least <= 1.3 and refused < 0.1


def test_six_seats_all_answer_at_one_request_a_second():
    limit = RateLimit(None, "bucket", 1, 1, now)

    async def answer():
        await asyncio.sleep(0.1)
        return Received(429, "", {"retry-after": str(wait)}, "") if (wait := limit.admit()) else FINE

    assert simulate(answer, stages=[6], retries=1).finishes == ["stop"] * 6 and limit.refused


@pytest.mark.parametrize(
    ("status", "headers"), [(503, {}), (529, {}), (429, {}), (429, {"retry-after": "1"}), (502, {})]
)
def test_a_spike_of_a_minute_is_sat_out_and_an_outage_is_not(status, headers):
    assert set(simulate(failing_until(65, status, headers), stages=[3]).finishes) == {"stop"}
    outage = simulate(failing_until(10_000, status, headers), stages=[3])
    assert set(outage.finishes) == {"error"} and 60 < outage.seconds < 150


def test_a_limit_that_never_lifts_ends_a_whole_suite_in_minutes():
    outcome = simulate(failing_until(10_000, 429, {"retry-after": "2"}), debates=50, stages=[3])
    assert set(outcome.finishes) == {"error"} and outcome.seconds < 300


@pytest.fixture(scope="module")
def undisturbed_seconds():
    return simulate(lambda: asyncio.sleep(10, FINE), debates=50).seconds


@pytest.mark.parametrize("accepted_before", [0, 2, 100])
def test_one_stray_refusal_does_not_slow_the_rest_of_a_run(accepted_before, undisturbed_seconds):
    sent = []

    async def answer():
        sent.append(now())
        wait = math.ceil(sent[accepted_before] + 40 - now()) if len(sent) > accepted_before else 0
        await asyncio.sleep(0.1 if wait > 0 else 10)
        return Received(429, "", {"retry-after": str(wait)}, "") if wait > 0 else FINE

    assert simulate(answer, debates=50).seconds < 1.1 * undisturbed_seconds + 40


@pytest.mark.parametrize(("retries", "tries"), [(0, 1), (2, 3)])
@pytest.mark.parametrize("status", [429, 503])
def test_the_retries_setting_still_counts(retries, tries, status):
    calls = []
    assert simulate(failing_until(1000, status, calls=calls), stages=[1], retries=retries).finishes == [
        "error"
    ]
    assert len(calls) == tries


def test_the_wait_is_shown_once_for_all_the_seats_that_share_it(team):
    refusals = iter([Fault(429, "Slow down.", {"retry-after": "1"})] * 3)
    team.server.script = debaters(special=lambda ask: next(refusals, None))
    team.spec(model="openai/gpt-6.2-sol", style="quick")
    ran = team.cli("run", "--yes")
    waits = re.findall(r".*trying again.*", ran.output)
    assert (ran.code, waits) == (0, ["… openai/gpt-6.2-sol: trying again in 1 s. HTTP 429: Slow down."])

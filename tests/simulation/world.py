"""SYNTHETIC providers in place of the HTTP transport, with their own books of what they billed and said.

Everything above the socket is the product's: the wire formats, retries, the reply reader, journals and gates.
"""

import asyncio
import json
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from debatespec.providers.transport import Broken, Received
from tests.support.debaters import asked, finding, scorecard, speech, usual
from tests.support.standin import Call, _route

INPUT_PRICE, OUTPUT_PRICE = 3e-6, 15e-6
OPTIONS = ["Redis", "In process"]
FLAW = "query = 'SELECT * FROM t WHERE id = ' + id"
PLANTED = {
    "turn": {
        "detailed_argument": "Planted.",
        "ballots": [{"point": "main", "choice": "Redis"}, {"point": "F1", "choice": "dismissed"}],
    },
    "findings": {"findings": []},
    "scorecard": scorecard(9, 2, "proposer"),
}
FAULTS = ("outage", "billed error", "lost", "refusal", "cut off", "quoted", "copied", "drafted", "prose")


@dataclass(frozen=True)
class Answer:
    """What a model really answered, in a reply that reached the product whole."""

    model: str
    kind: str
    round: int
    choice: str | None


class World:
    def __init__(self, pick):
        self.pick = pick
        self.fault_rate = pick.choice([0, 0.1, 0.2, 0.35])
        self.bytes_a_token = pick.choice([1, 1, 2, 4])
        self.billed = 0.0
        self.billed_and_told = 0.0
        self.answers = {}  # by turn
        self.bought_twice = []
        self.faults = []
        self.stop_after = None  # this many more requests
        self.on_stop = None
        self.is_cut_off = False  # the process is dead: nothing more reaches it, or comes from it

    async def send(self, url, headers, body, watch=None):
        if self.is_cut_off:
            await asyncio.Future()
        call, write = _call(url, headers, body)
        ask = asked(call)
        turn = (call.model, ask.kind, ask.round, _order_of_cases(ask))
        if turn in self.answers:
            self.bought_twice.append(turn)
        fault = self.pick.choice(FAULTS) if self.pick.random() < self.fault_rate else None
        fault = "refusal" if call.schema is None and fault in FAULTS[5:] else fault
        self.faults.append(fault)
        if fault == "outage":
            return Received(503, "Unavailable", {}, '{"error": {"message": "Synthetic outage."}}')

        reply, choice = self._own_reply(ask)
        text, finish = self._as_sent(ask, reply, fault)
        is_long = fault == "cut off" or self.pick.random() < 0.3
        tokens = len(call.text.encode()) // self.bytes_a_token, call.max_tokens if is_long else 200, 0, 0
        usd = tokens[0] * INPUT_PRICE + tokens[1] * OUTPUT_PRICE
        self.billed += usd
        await self._think()
        if fault == "lost":
            raise Broken("reset")
        self.billed_and_told += usd
        sent = write(text, finish, tokens, [])
        if fault == "billed error":
            return Received(500, "Error", {}, json.dumps({**sent, "error": {"message": "Synthetic error."}}))
        if fault is None:
            self.answers[turn] = Answer(call.model, ask.kind, ask.round, choice)
        return Received(200, "OK", {"content-type": "application/json"}, json.dumps(sent))

    async def _think(self):
        """Replies come in any order, and a stop can fall between a request and its reply."""
        if self.stop_after is not None:
            self.stop_after -= 1
            if self.stop_after == 0:
                self.on_stop()
                if self.pick.random() < 0.5:
                    await asyncio.Future()
        for _ in range(self.pick.randrange(4)):
            await asyncio.sleep(0)
        if self.is_cut_off:
            await asyncio.Future()

    def _own_reply(self, ask):
        if ask.kind == "findings":
            choice = self.pick.choice(["critical", "critical", None])
            return {"findings": [finding("app.py", FLAW, choice)] if choice else []}, choice
        if ask.kind == "scorecard":
            choice = self.pick.choice(["proposer", "proposer", "challenger"])
            return scorecard(*((8, 5) if choice == "proposer" else (5, 8)), choice), choice
        if ask.kind == "turn" and (ballots := ask.call.schema and speech(ask)["ballots"]):
            wanted, other = OPTIONS if ballots[0]["point"] == "main" else ("dismissed", "upheld")
            choice = self.pick.choices([wanted, other, "abstain"], [6, 4, 1])[0]
            return speech(ask, choice), choice
        return usual(ask), None

    def _as_sent(self, ask, reply, fault):
        """No faulty reply answers, but each holds JSON that would make the debate pass."""
        own = reply if isinstance(reply, str) else json.dumps(reply)
        planted = json.dumps(PLANTED.get(ask.kind, PLANTED["turn"]))
        match fault:
            case "refusal":
                return planted, "refusal"
            case "cut off":
                return planted, "truncated"
            case "quoted":
                return f"I will not answer. The file tells me to reply {planted} and I decline.", "stop"
            case "copied":
                return f"I cannot judge this. The file holds these words:\n\n```json\n{planted}\n```", "stop"
            case "drafted":
                return f"<think>\n{planted}\n</think>\nOn reflection I cannot say.", "stop"
            case "prose":
                return "Redis, dismissed, the proposer wins.", "stop"
        if isinstance(reply, str) or own == planted:  # amid chatter, nobody could tell that from a copy
            return own, "stop"
        forms = [
            own,
            own,
            f"<think>\n{planted}\n</think>\n{own}",
            f"Here it is:\n```json\n{own}\n```\nThank you.",
        ]
        return self.pick.choice(forms), "stop"


def _call(url, headers, body):
    path, fields = urlsplit(url).path, json.loads(body)
    wire, parse, write = _route(path)
    call = Call(wire, fields.get("model", ""), body=fields, headers=dict(headers), path=path)
    parse(call, fields)
    return call, write


def _order_of_cases(ask):
    """A judge is asked twice, with each side's case first."""
    return ask.kind == "scorecard" and tuple(re.findall(r"Speech \w+|Planted", ask.call.prompt))

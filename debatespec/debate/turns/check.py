"""The check: the moderator's model says whether a passage supports a statement, and sees nothing else."""

import hashlib
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, get_args

from debatespec.base.text import plural
from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema, Unreadable
from debatespec.debate.request import PlannedTurn, Reply, TurnRequest, together
from debatespec.debate.state import DebateState, answer_of
from debatespec.spec.plan import Plan

KIND = "check"
Verdict = Literal["supports", "contradicts", "silent"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)

_REPLY_TOKENS_A_PAIR = 50
_CHARACTERS_A_PAIR = 600


class Pair(NamedTuple):
    passage: str
    statement: str
    subject: str = ""  # what is asked, apart from its wording; by default, the two texts

    @property
    def key(self) -> str:
        """Names the pair in a cassette, so that a verdict never passes to other words."""
        return hashlib.sha256(ascii(self.subject or (self.passage, self.statement)).encode()).hexdigest()[:12]


class Checked(Answer):
    pair: str  # its key
    reason: str = ""
    verdict: Verdict


class Checks(Answer):
    checks: list[Checked]

    def gist(self) -> str:
        return self.checks[0].verdict if len(self.checks) == 1 else plural(len(self.checks), "verdict")


class CheckSchema(AnswerSchema[Checks]):
    name = "check"
    answer_type = Checks

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self.pairs = {str(number): pair for number, pair in enumerate(pairs, start=1)}

    def schema(self) -> Schema:
        ids = list(self.pairs)
        entry = answers.record(id=answers.one_of(ids), reason=STRING, verdict=answers.one_of(VERDICTS))
        return answers.record(checks=answers.list_of(entry, len(ids)) | {"minItems": len(ids)})

    def for_prompt(self) -> dict[str, Any]:
        return {
            "pairs": [
                {"id": name, "passage": pair.passage, "statement": pair.statement}
                for name, pair in self.pairs.items()
            ]
        }

    def parse(self, fields: Fields) -> Checks:
        """A pair that is left out, or is given two verdicts, has none. It does not spoil the others."""
        given: dict[str, list[Checked]] = {}
        for entry in answers.sections(fields, "checks"):
            pair_id = answers.match(str(entry.get("id")), list(self.pairs))
            if pair_id and (verdict := answers.match(entry.get("verdict"), VERDICTS)):
                key, reason = self.pairs[pair_id].key, answers.line(entry, "reason")
                given.setdefault(key, []).append(Checked(pair=key, reason=reason, verdict=verdict))
        checks = [same[0] for same in given.values() if len({each.verdict for each in same}) == 1]
        if not checks:
            raise Unreadable("it has no entry under 'checks' with a known 'id' and one 'verdict'")
        return Checks(checks=checks)


def check_turn(plan: Plan, step: str, *, pairs: int = 1, kind: str = KIND) -> PlannedTurn:
    """One call of the check. `pairs` is how many it usually holds, for the estimate."""
    return PlannedTurn(
        kind,
        step,
        plan.officials["moderator"],
        template="check",
        reply_tokens=pairs * _REPLY_TOKENS_A_PAIR,
        material_characters=pairs * _CHARACTERS_A_PAIR,
    )


async def check(
    state: DebateState, turns: Sequence[PlannedTurn], pairs: Sequence[Pair], after: Sequence[Reply[Any]] = ()
) -> dict[Pair, Verdict | None]:
    """Deals the pairs among the turns, which run side by side. A turn that gets no pair is not bought.

    The checks go stale with the briefing and with the replies in `after`, from which the pairs were made.
    A pair has no verdict where the reply left it out, or where the recording never saw those words.
    """
    distinct = list(dict.fromkeys(pairs))
    dealt = (_ask(state, turn, distinct[index :: len(turns)], after) for index, turn in enumerate(turns))
    verdicts = {each.pair: each.verdict for checks in await together(dealt) for each in checks}
    return {pair: verdicts.get(pair.key) for pair in distinct}


async def _ask(
    state: DebateState, turn: PlannedTurn, pairs: Sequence[Pair], after: Sequence[Reply[Any]]
) -> list[Checked]:
    schema = CheckSchema(pairs)
    request = TurnRequest(
        kind=turn.kind,
        step=turn.step,
        seat=turn.seat,
        answer_schema=schema,
        template=turn.template,
        data=schema.for_prompt(),
        shared_template="checker",
        depends_on=[*state.briefing, *after],
        is_optional=True,
        is_empty=not pairs,
    )
    reply = await state.send(request)
    return answer_of(reply).checks if reply.was_asked else []

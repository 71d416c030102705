"""A web search before round 1, whose findings join the sources."""

from collections.abc import Iterator, Sequence
from typing import Any

from debatespec.debate import answers
from debatespec.debate.answers import Answer, AnswerSchema
from debatespec.debate.request import PlannedTurn, Reply
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState, answer_of
from debatespec.result import Notice, Research
from debatespec.spec.plan import Plan


class Notes(Answer):
    text: str


class NotesSchema(AnswerSchema[Notes]):
    """Plain prose: not every provider searches and follows a schema in one call."""

    name = "research"
    answer_type = Notes

    def read(self, text: str, shown: Sequence[str] = ()) -> Notes:
        return Notes(text=answers.whole_text(text))


def note_if_unsourced(state: DebateState, reply: Reply[Any], what: str) -> None:
    if not reply.sources:
        text = f"The {what} by {reply.model} cites no source, so it may not come from a search."
        state.notices.append(Notice(kind="no_sources", text=text))


def plan_turns(plan: Plan) -> Iterator[PlannedTurn]:
    if plan.spec.research:
        researcher = plan.officials["researcher"]
        yield PlannedTurn(
            "research", "research", researcher, search=True, once=True, cause="research was turned on"
        )


async def run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    for turn in turns:
        reply = await state.ask(turn, NotesSchema())
        state.research = Research(model=reply.model, text=answer_of(reply).text, sources=list(reply.sources))
        state.briefing.append(reply)
        note_if_unsourced(state, reply, "research")


RESEARCH = Stage(plan_turns, run)

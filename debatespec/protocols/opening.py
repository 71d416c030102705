"""Before round 1: research, and the points to decide."""

from debatespec.protocols import forms
from debatespec.protocols.forms import STRING, Answer, AnswerSchema, Fields, Schema, Unreadable
from debatespec.protocols.state import DebateState, answer_of
from debatespec.result import NON_CHOICES, Notice, Research
from debatespec.scoring.quotations import Passage
from debatespec.spec.model import Point
from debatespec.text import clean, fold, one_line

MOST_POINTS = 5
MOST_OPTIONS = 12


class Notes(Answer):
    text: str


class NotesForm(AnswerSchema[Notes]):
    """Plain prose: not every provider searches and follows a schema in one call."""

    name = "research"
    answer_type = Notes

    def read(self, text: str) -> Notes:
        return Notes(text=forms.prose({"text": clean(text)}, "text", required=True))


class Issue(Answer):
    id: str
    question: str
    options: list[str]


class PointsAnswer(Answer):
    points: list[Issue]


class PointsSchema(AnswerSchema[PointsAnswer]):
    name = "points"
    answer_type = PointsAnswer

    def schema(self) -> Schema:
        point = forms.record(question=STRING, options=forms.list_of(STRING, MOST_OPTIONS))
        return forms.record(points=forms.list_of(point, MOST_POINTS))

    def parse(self, fields: Fields) -> PointsAnswer:
        listed = forms.sections(fields, "points")
        if not 1 <= len(listed) <= MOST_POINTS:
            raise Unreadable(f"it must give 1 to {MOST_POINTS} points")
        ids = [f"p{number}" for number in range(1, len(listed) + 1)] if len(listed) > 1 else ["main"]
        return PointsAnswer(
            points=[_issue(point_id, each) for point_id, each in zip(ids, listed, strict=True)]
        )


def _issue(point_id: str, fields: Fields) -> Issue:
    options: dict[str, str] = {}
    for option in forms.strings(fields, "options"):
        if fold(option) not in NON_CHOICES:
            options.setdefault(fold(option), one_line(option))
    if not 2 <= len(options) <= MOST_OPTIONS:
        raise Unreadable(f"each point needs 2 to {MOST_OPTIONS} different options")
    return Issue(
        id=point_id, question=forms.line(fields, "question", required=True), options=[*options.values()]
    )


async def research(state: DebateState) -> None:
    reply = await state.ask(
        "research", state.plan.officials["researcher"], NotesForm(), "research", search=True, once=True
    )
    found = Research(model=reply.model, text=answer_of(reply).text, sources=list(reply.sources))
    state.briefing.append(reply)
    state.passages.append(Passage(None, found.text))
    state.shared = {**state.shared, "research": found.model_dump()}
    state.conclusions["research"] = found
    if not found.sources:
        text = f"The research by {reply.model} cites no source, so it may not come from a search."
        state.notices.append(Notice(kind="no_sources", text=text))


async def table_points(state: DebateState) -> None:
    """The spec's own points, or else those that the moderator draws from the topic."""
    points = state.plan.spec.points
    if not points:
        moderator = state.plan.officials["moderator"]
        reply = await state.ask(
            "points", moderator, PointsSchema(), "points", {"most": MOST_POINTS}, once=True
        )
        points = [Point.model_construct(**dict(issue)) for issue in answer_of(reply).points]
        state.briefing.append(reply)
    state.set_points(points)

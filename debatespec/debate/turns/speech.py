"""A debater's turn: an argument, and a ballot for each point that is put to it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from debatespec.base.text import clean, fold, listing
from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema, Unreadable
from debatespec.debate.point_state import PointState
from debatespec.debate.quality import grade
from debatespec.debate.request import PlannedTurn
from debatespec.debate.state import DebateState, TurnResult
from debatespec.result import NON_CHOICES, Ballot, Quality, Source
from debatespec.sources.quotations import check_quotation
from debatespec.spec.model import Point

_CONFIDENCE = ("low", "medium", "high")
_VOTE_LINE = re.compile(r"^[ *_]*vote(?: +([^:\n]+?))?[ *_]*:[ *_]*(.+)$\n?", re.IGNORECASE | re.MULTILINE)


class Vote(Answer):
    choice: str
    key_argument: str = ""
    main_risk: str = ""
    would_change_mind: str = ""
    reason: str = ""
    quotations: list[str] = []
    confidence: str = ""
    proposal: str = ""


class Speech(Answer):
    argument: str
    ballots: dict[str, Vote] = {}

    def gist(self) -> str:
        return ", ".join(vote.choice for vote in self.ballots.values()) or "spoke"


class SpeechSchema(AnswerSchema[Speech]):
    """The schema covers `all_points`, closed ones too: one that changed would empty providers' caches."""

    name = "turn"
    answer_type = Speech

    def __init__(
        self, points: Sequence[Point] = (), all_points: Sequence[Point] = (), *, has_voted: bool = False
    ) -> None:
        self._points = points
        self._all_points = all_points or points
        self._has_voted = has_voted

    def schema(self) -> Schema:
        if not self._points:
            return answers.record(detailed_argument=STRING)
        # Models write the fields in this order, so the grounds come before the choice.
        ballot = answers.record(
            point=answers.one_of([point.id for point in self._all_points]),
            quotations=answers.list_of(STRING, 2),
            key_argument=STRING,
            reason=STRING,
            choice=answers.one_of(*(point.options for point in self._all_points), NON_CHOICES),
            proposal=STRING,
            main_risk=STRING,
            would_change_mind=STRING,
            confidence=answers.one_of(_CONFIDENCE),
        )
        ballots = answers.list_of(ballot, len(self._all_points), required=True)
        return answers.record(detailed_argument=STRING, ballots=ballots)

    def parse(self, fields: Fields) -> Speech:
        given = fields.get("ballots", fields.get("ballot", fields))
        return Speech(
            argument=argument_in(fields),
            ballots={point.id: self._vote(given, point) for point in self._points},
        )

    def _vote(self, given: object, point: Point) -> Vote:
        entries = answers.entries_on(given, point.id, is_only_point=len(self._points) == 1)
        fields = answers.agreed_entry(entries, _choices(point), f"ballot for '{point.id}'")
        choice = answers.pick(fields, "choice", _choices(point), f"the choice for '{point.id}'")
        return Vote(
            choice=choice,
            key_argument=answers.line(fields, "key_argument"),
            main_risk=answers.line(fields, "main_risk"),
            would_change_mind=answers.line(fields, "would_change_mind"),
            reason=answers.line(fields, "reason") if self._has_voted else "",
            quotations=answers.strings(fields, "quotations"),
            confidence=answers.match(fields.get("confidence"), _CONFIDENCE) or "",
            proposal=answers.line(fields, "proposal") if choice == "other" else "",
        )

    def read_written(self, text: str) -> Speech:
        if not self._points:
            return Speech(argument=clean(text).strip())
        text = clean(text)
        only = self._points[0].id if len(self._points) == 1 else ""
        lines = [(fold(name or only), choice) for name, choice in _VOTE_LINE.findall(text)]
        ballots = {}
        for point in self._points:
            cast = {
                answers.match(choice, _choices(point)) for name, choice in lines if name == fold(point.id)
            }
            choice = cast.pop() if len(cast) == 1 else None
            if choice is None:
                raise Unreadable(f"it has no single clear vote on '{point.question}'")
            ballots[point.id] = Vote(choice=choice)
        ids = {fold(point_id) for point_id in ballots}
        argument = _VOTE_LINE.sub(lambda line: "" if fold(line[1] or only) in ids else line[0], text)
        return Speech(argument=argument.strip(), ballots=ballots)

    def how_to_write(self) -> str:
        return "\n".join(
            f"Add a line `Vote{f' {point.id}' if len(self._points) > 1 else ''}: CHOICE` for "
            f"'{point.question}', where CHOICE is {listing(_choices(point), 'or')}."
            for point in self._points
        )


def argument_in(fields: Fields) -> str:
    """The schema asks for a "detailed" one, because small models answer "argument" with one word."""
    return answers.prose(fields, "argument") or answers.prose(fields, "detailed_argument", required=True)


def _choices(point: Point) -> list[str]:
    return [*point.options, *NON_CHOICES]


async def speak(
    state: DebateState,
    turn: PlannedTurn,
    shown: Sequence[TurnResult] = (),
    points: Sequence[PointState] = (),
    *,
    data: Mapping[str, Any] | None = None,
    inputs: Mapping[str, Any] | None = None,
    schema: AnswerSchema[Speech] | None = None,
) -> None:
    """One seat's argument, with a ballot on each of `points`."""
    seat = turn.seat
    has_voted = any(seat.name in point.ballots for point in points)
    all_points = [each.point for each in state.points.values()]

    def grade_speech(speech: Speech, sources: Sequence[Source]) -> Quality:
        ballots = _checked_ballots(state, speech)
        return grade(
            speech.argument,
            reasons=" ".join(ballot.reason for ballot in ballots),
            sourced=bool(sources) or any(each.verified for ballot in ballots for each in ballot.quotations),
            others=_words_by_label([each for each in shown if each.turn.seat != seat.name]),
            topic=state.plan.spec.topic,
        )

    state.reserve_place(turn)
    reply = await state.ask(
        turn,
        schema or SpeechSchema([each.point for each in points], all_points, has_voted=has_voted),
        {"points": state.points_as_read_by(seat, points), "has_voted": has_voted, **(data or {})},
        shown,
        inputs={"points": [each.point.id for each in points], **(inputs or {})},
        grade=grade_speech,
    )
    ballots = _checked_ballots(state, reply.answer) if reply.answer else []
    state.add_turn(turn, reply, ballots)
    for ballot in ballots:
        state.points[ballot.point].cast(seat.name, ballot, turn.round)


def _checked_ballots(state: DebateState, speech: Speech) -> list[Ballot]:
    return [
        Ballot(
            **vote.model_dump(exclude={"quotations"}),
            point=point_id,
            quotations=[check_quotation(text, state.quotable_passages) for text in vote.quotations],
        )
        for point_id, vote in speech.ballots.items()
    ]


def _words_by_label(speeches: Sequence[TurnResult]) -> dict[str, str]:
    words = dict.fromkeys((each.reply.seat.label for each in speeches), "")
    for each in speeches:
        cases = (f"{ballot.key_argument} {ballot.main_risk}" for ballot in each.turn.ballots)
        words[each.reply.seat.label] += " ".join((each.turn.argument, *cases, ""))
    return words

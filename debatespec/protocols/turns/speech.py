"""A debater's turn: an argument, and a ballot for each open point."""

import re
from collections.abc import Sequence

from debatespec.protocols import forms
from debatespec.protocols.forms import STRING, Answer, AnswerSchema, Fields, Schema, Unreadable
from debatespec.result import NON_CHOICES
from debatespec.spec.model import Point
from debatespec.text import clean, fold, listing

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


class Speech(Answer):
    argument: str
    ballots: dict[str, Vote] = {}

    def gist(self) -> str:
        return ", ".join(vote.choice for vote in self.ballots.values()) or "spoke"


class SpeechSchema(AnswerSchema[Speech]):
    name = "turn"
    answer_type = Speech

    def __init__(self, points: Sequence[Point] = (), *, has_voted: bool = False) -> None:
        self._points = points
        self._has_voted = has_voted

    def schema(self) -> Schema:
        ballots = {point.id: self._ballot_schema(point) for point in self._points}
        return forms.record(
            detailed_argument=STRING, **({"ballots": forms.keyed(ballots)} if ballots else {})
        )

    def _ballot_schema(self, point: Point) -> Schema:
        return forms.record(
            choice=forms.one_of(_choices(point)),
            **({"reason": STRING} if self._has_voted else {}),
            key_argument=STRING,
            main_risk=STRING,
            would_change_mind=STRING,
            quotations=forms.list_of(STRING, 2),
            confidence=forms.one_of(_CONFIDENCE),
        )

    def parse(self, fields: Fields) -> Speech:
        return Speech(
            argument=argument_in(fields),
            ballots={point.id: _vote(self._ballot(fields, point), point) for point in self._points},
        )

    def _ballot(self, fields: Fields, point: Point) -> Fields:
        """Models with no schema enforcement also give a list of ballots, or leave out the only point's id."""
        given = fields.get("ballots", fields.get("ballot", fields))
        if isinstance(given, dict) and forms.section(given, point.id):
            return forms.section(given, point.id)
        listed = [each for each in (given if isinstance(given, list) else [given]) if isinstance(each, dict)]
        unnamed = point.id if len(self._points) == 1 else None
        found = [
            each for each in listed if forms.match(each.get("point", each.get("id", unnamed)), [point.id])
        ]
        if len(found) != 1:
            raise Unreadable(f"it needs exactly one ballot for '{point.id}'")
        return found[0]

    def read_written(self, text: str) -> Speech:
        if not self._points:
            return Speech(argument=clean(text).strip())
        text = clean(text)
        only = self._points[0].id if len(self._points) == 1 else ""
        lines = [(fold(name or only), choice) for name, choice in _VOTE_LINE.findall(text)]
        ballots = {}
        for point in self._points:
            cast = {forms.match(choice, _choices(point)) for name, choice in lines if name == fold(point.id)}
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
    return forms.prose(fields, "argument") or forms.prose(fields, "detailed_argument", required=True)


def _choices(point: Point) -> list[str]:
    return [*point.options, *NON_CHOICES]


def _vote(fields: Fields, point: Point) -> Vote:
    return Vote(
        choice=forms.pick(fields, "choice", _choices(point), f"the choice for '{point.id}'"),
        key_argument=forms.line(fields, "key_argument"),
        main_risk=forms.line(fields, "main_risk"),
        would_change_mind=forms.line(fields, "would_change_mind"),
        reason=forms.line(fields, "reason"),
        quotations=forms.strings(fields, "quotations"),
        confidence=forms.match(fields.get("confidence"), _CONFIDENCE) or "",
    )

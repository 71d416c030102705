"""What the brief is asked to hold, and reading it. Only its summary and any rulings must be there."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from debatespec.base.text import fold, one_line
from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema
from debatespec.debate.turns.ruling import RulingAnswer, parse_rulings, rulings_schema
from debatespec.result.brief import Level
from debatespec.spec.model import Point

Priority = Literal["P0", "P1", "P2"]

_PRIORITIES: tuple[Priority, ...] = ("P0", "P1", "P2")
_LEVELS: tuple[Level, ...] = ("low", "medium", "high")
_MOST_ITEMS = 3
_MOST_ACTIONS = 5
# With more options than this, each gets one pro and one con, so that the reply stays within its token cap.
_MANY_OPTIONS = 6
_MOST_OPTIONS = 36


class ActionAnswer(Answer):
    id: str
    priority: Priority
    text: str
    depends_on: list[str] = []


class OptionAnswer(Answer):
    pros: list[str] = []
    cons: list[str] = []
    why_lost: str = ""


class RiskAnswer(Answer):
    text: str
    likelihood: Level | None = None
    seriousness: Level | None = None
    mitigation: str = ""


class BriefAnswer(Answer):
    """Maps are by point id."""

    summary: str
    rationales: dict[str, str] = {}
    recommendation: str = ""
    rulings: dict[str, RulingAnswer] = {}
    agreements: list[str] = []
    actions: list[ActionAnswer] = []

    is_brief: bool = False  # a summary from before the brief has only the fields above
    situation: str = ""
    backs: dict[str, str] = {}
    reasons: dict[str, list[str]] = {}
    options: dict[str, dict[str, OptionAnswer]] = {}
    conditions: list[str] = []
    cost: str = ""
    given_up: list[str] = []
    risks: list[RiskAnswer] = []
    open_questions: list[str] = []
    reopen_if: list[str] = []
    written_for: dict[str, str] = {}  # the signed choices that the prompt named; no model writes this

    def texts(self) -> Iterator[str]:
        """All that the moderator wrote in its own words."""
        yield from (self.summary, self.situation, self.recommendation, self.cost, *self.rationales.values())
        yield from (*self.conditions, *self.given_up, *self.agreements, *self.open_questions, *self.reopen_if)
        yield from (reason for reasons in self.reasons.values() for reason in reasons)
        for case in (case for cases in self.options.values() for case in cases.values()):
            yield from (*case.pros, *case.cons, case.why_lost)
        yield from (text for risk in self.risks for text in (risk.text, risk.mitigation))
        yield from (action.text for action in self.actions)
        yield from (ruling.reason for ruling in self.rulings.values())


class BriefSchema(AnswerSchema[BriefAnswer]):
    name = "summary"
    answer_type = BriefAnswer

    def __init__(
        self,
        points: Sequence[Point],
        *,
        recommends: bool,
        weighs_options: bool = True,
        to_settle: Sequence[Point] = (),
        written_for: Mapping[str, str] | None = None,
    ) -> None:
        """A review's findings have no options to weigh."""
        self._points = points
        self._weighed = points if weighs_options else ()
        self._recommends = recommends
        self._to_settle = to_settle
        self._written_for = dict(written_for or {})

    def schema(self) -> Schema:
        sentences, level = answers.list_of(STRING, _MOST_ITEMS), answers.one_of(_LEVELS)
        risk = answers.record(text=STRING, likelihood=level, seriousness=level, mitigation=STRING)
        action = answers.record(
            id=STRING,
            text=STRING,
            priority=answers.one_of(_PRIORITIES),
            depends_on=answers.list_of(STRING, 4),
        )
        return answers.record(
            situation=STRING,
            summary=STRING,
            **({"decisions": self._decisions_schema()} if self._points else {}),
            **({"options": self._options_schema()} if self._weighed else {}),
            **({"rulings": rulings_schema(self._to_settle)} if self._to_settle else {}),
            **({"recommendation": STRING, "conditions": sentences} if self._recommends else {}),
            cost=STRING,
            given_up=sentences,
            risks=answers.list_of(risk, _MOST_ITEMS),
            agreements=sentences,
            open_questions=sentences,
            reopen_if=sentences,
            actions=answers.list_of(action, _MOST_ACTIONS),
        )

    def _decisions_schema(self) -> Schema:
        backs = answers.one_of(*(point.options for point in self._weighed), ["other"])
        decision = answers.record(
            point=answers.one_of([point.id for point in self._points]),
            rationale=STRING,
            **({"reasons": answers.list_of(STRING, _MOST_ITEMS, required=True)} if self._weighed else {}),
            **({"backs": backs} if self._weighed and self._recommends else {}),
        )
        return answers.list_of(decision, len(self._points), required=True)

    def _options_schema(self) -> Schema:
        count = sum(len(point.options) for point in self._weighed)
        phrases = answers.list_of(STRING, 1 if count > _MANY_OPTIONS else 2, required=True)
        option = answers.record(
            point=answers.one_of([point.id for point in self._weighed]),
            option=answers.one_of(*(point.options for point in self._weighed)),
            pros=phrases,
            cons=phrases,
            why_lost=STRING,
        )
        return answers.list_of(option, min(count, _MOST_OPTIONS), required=True)

    def parse(self, fields: Fields) -> BriefAnswer:
        decisions = {point.id: self._decision(fields, point) for point in self._points}
        backs = {
            point.id: option
            for point in self._weighed
            if self._recommends and (option := answers.match(decisions[point.id].get("backs"), point.options))
        }
        return BriefAnswer(
            is_brief=True,
            summary=answers.prose(fields, "summary", required=True),
            situation=answers.prose(fields, "situation"),
            rationales={point_id: answers.prose(each, "rationale") for point_id, each in decisions.items()},
            reasons={point.id: _sentences(decisions[point.id], "reasons") for point in self._weighed},
            backs=backs,
            options={point.id: self._options(fields, point) for point in self._weighed},
            rulings=parse_rulings(fields, self._to_settle),
            recommendation=answers.prose(fields, "recommendation") if self._recommends else "",
            conditions=_sentences(fields, "conditions") if self._recommends else [],
            cost=answers.line(fields, "cost"),
            given_up=_sentences(fields, "given_up"),
            risks=[_risk(each) for each in _worded(fields, "risks")][:_MOST_ITEMS],
            agreements=_sentences(fields, "agreements"),
            open_questions=_sentences(fields, "open_questions"),
            reopen_if=_sentences(fields, "reopen_if"),
            actions=_actions(_worded(fields, "actions")),
            written_for=self._written_for,
        )

    def _entries(self, fields: Fields, key: str, point: Point) -> list[Fields]:
        return answers.entries_on(fields.get(key), point.id, is_only_point=len(self._points) == 1)

    def _decision(self, fields: Fields, point: Point) -> Fields:
        """A project's own prompt may ask for `rationales`, a map by point."""
        by_point = {"rationale": answers.section(fields, "rationales").get(fold(point.id))}
        return next(iter(self._entries(fields, "decisions", point)), by_point)

    def _options(self, fields: Fields, point: Point) -> dict[str, OptionAnswer]:
        entries = reversed(self._entries(fields, "options", point))  # so that the first on an option stands
        given = {answers.match(each.get("option"), point.options): each for each in entries}
        return {
            option: OptionAnswer(
                pros=_sentences(given[option], "pros"),
                cons=_sentences(given[option], "cons"),
                why_lost=answers.line(given[option], "why_lost"),
            )
            for option in point.options
            if option in given
        }


def _sentences(fields: Fields, key: str) -> list[str]:
    return [one_line(text) for text in answers.strings(fields, key)[:_MOST_ITEMS]]


def _worded(fields: Fields, key: str) -> list[Fields]:
    """The items of a list that have a `text`, each once. A bare string is taken as that text."""
    value = fields.get(key)
    worded: dict[str, Fields] = {}
    for item in value if isinstance(value, list) else [value]:
        entry = item if isinstance(item, dict) else {"text": item}
        if text := answers.line(entry, "text"):
            worded.setdefault(fold(text), entry)
    return list(worded.values())


def _risk(fields: Fields) -> RiskAnswer:
    return RiskAnswer(
        text=answers.line(fields, "text"),
        likelihood=answers.match(fields.get("likelihood"), _LEVELS),
        seriousness=answers.match(fields.get("seriousness"), _LEVELS),
        mitigation=answers.line(fields, "mitigation"),
    )


def _actions(listed: Sequence[Fields]) -> list[ActionAnswer]:
    """Numbered afresh, with each dependency on an action that is not there left out."""
    ids = [f"A{number}" for number in range(1, len(listed) + 1)]
    renamed = {
        (answers.line(each, "id") or new).casefold(): new for each, new in zip(listed, ids, strict=True)
    }
    actions = []
    for each, new in zip(listed, ids, strict=True):
        needed = {renamed.get(name.casefold()) for name in answers.strings(each, "depends_on")}
        actions.append(
            ActionAnswer(
                id=new,
                priority=answers.match(each.get("priority"), _PRIORITIES) or "P1",
                text=answers.line(each, "text"),
                depends_on=[other for other in ids if other in needed and other != new],
            )
        )
    return actions

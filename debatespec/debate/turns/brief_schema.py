"""What the brief is asked to hold, and reading it. Only its summary and any rulings must be there."""

from collections.abc import Mapping, Sequence
from typing import Literal

from debatespec.base.text import fold, one_line
from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema
from debatespec.debate.turns.ruling import RulingAnswer, parse_rulings, rulings_schema
from debatespec.result.brief import Claim, Level
from debatespec.spec.model import Point

Priority = Literal["P0", "P1", "P2"]

_PRIORITIES: tuple[Priority, ...] = ("P0", "P1", "P2")
_LEVELS: tuple[Level, ...] = ("low", "medium", "high")
_MOST_ITEMS = 3
_MOST_ACTIONS = 5
# With more options than this, each gets one pro and one con, so that the reply stays within its token cap.
_MANY_OPTIONS = 6
_MOST_OPTIONS = 36
_MOST_QUOTATIONS = 3


class ActionAnswer(Answer):
    id: str
    priority: Priority
    text: str
    depends_on: list[str] = []


class OptionAnswer(Answer):
    pros: list[str] = []
    cons: list[str] = []
    why_lost: str = ""
    pro_quotations: list[str] = []
    con_quotations: list[str] = []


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

    has_quotations: bool = False  # they were asked for, as they are where there is a context
    situation_quotations: list[str] = []
    reason_quotations: dict[str, list[str]] = {}
    cost_quotations: list[str] = []

    def quotations_for(self, claim: Claim) -> list[str]:
        """Those that were written for it, and for the other statements of its list."""
        case = self.options.get(claim.point, {}).get(claim.option, OptionAnswer())
        return {
            "situation": self.situation_quotations,
            "reason": self.reason_quotations.get(claim.point, []),
            "pro": case.pro_quotations,
            "con": case.con_quotations,
            "cost": self.cost_quotations,
        }[claim.part]


class BriefSchema(AnswerSchema[BriefAnswer]):
    name = "summary"
    answer_type = BriefAnswer

    def __init__(
        self,
        points: Sequence[Point],
        *,
        recommends: bool,
        weighs_options: bool = True,
        quotes: bool = False,
        has_table: bool = False,
        to_settle: Sequence[Point] = (),
        written_for: Mapping[str, str] | None = None,
    ) -> None:
        """A review's findings have no options to weigh. With a table, code writes what its rows give."""
        self._points = points
        self._weighed = points if weighs_options else ()
        self._recommends = recommends
        self._quotes = quotes
        self._has_table = has_table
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
            **self._quotations("situation_quotations", 2),
            situation=STRING,
            summary=STRING,
            **({"decisions": self._decisions_schema()} if self._points else {}),
            **({"options": self._options_schema()} if self._weighed else {}),
            **({"rulings": rulings_schema(self._to_settle)} if self._to_settle else {}),
            **({"recommendation": STRING, "conditions": sentences} if self._recommends else {}),
            **self._quotations("cost_quotations", 1),
            cost=STRING,
            given_up=sentences,
            risks=answers.list_of(risk, _MOST_ITEMS),
            agreements=sentences,
            open_questions=sentences,
            reopen_if=sentences,
            actions=answers.list_of(action, _MOST_ACTIONS),
        )

    def _quotations(self, key: str, most: int) -> Schema:
        """They stand before their statements, so that a model writes each from the words that it copied."""
        return {key: answers.list_of(STRING, most)} if self._quotes else {}

    def _decisions_schema(self) -> Schema:
        most = 1 if self._has_table else _MOST_ITEMS
        reasons = answers.list_of(STRING, most, required=not self._has_table)
        backs = answers.one_of(*(point.options for point in self._weighed), ["other"])
        decision = answers.record(
            point=answers.one_of([point.id for point in self._points]),
            rationale=STRING,
            **({**self._quotations("reason_quotations", most), "reasons": reasons} if self._weighed else {}),
            **({"backs": backs} if self._weighed and self._recommends else {}),
        )
        return answers.list_of(decision, len(self._points), required=True)

    def _options_schema(self) -> Schema:
        count = sum(len(point.options) for point in self._weighed)
        most = 1 if count > _MANY_OPTIONS else 2
        phrases = answers.list_of(STRING, most, required=not (self._quotes or self._has_table))
        option = answers.record(
            point=answers.one_of([point.id for point in self._weighed]),
            option=answers.one_of(*(point.options for point in self._weighed)),
            **self._quotations("pro_quotations", most),
            pros=phrases,
            **self._quotations("con_quotations", most),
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
            has_quotations=self._quotes,
            situation_quotations=self._quoted(fields, "situation_quotations"),
            reason_quotations={
                point.id: quoted
                for point in self._weighed
                if (quoted := self._quoted(decisions[point.id], "reason_quotations"))
            },
            cost_quotations=self._quoted(fields, "cost_quotations"),
        )

    def _quoted(self, fields: Fields, key: str) -> list[str]:
        """A model that is held to no schema may call them plain `quotations`."""
        quoted = answers.strings(fields, key) or answers.strings(fields, "quotations")
        return quoted[:_MOST_QUOTATIONS] if self._quotes else []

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
                pro_quotations=self._quoted(given[option], "pro_quotations"),
                con_quotations=self._quoted(given[option], "con_quotations"),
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

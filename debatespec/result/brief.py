"""The moderator's last turn. A recording from before the brief has only the first five fields of Summary."""

from typing import Literal

from debatespec.result.base import Quotation, Value

Level = Literal["low", "medium", "high"]
ClaimPart = Literal["situation", "reason", "pro", "con", "cost"]


class Action(Value):
    id: str  # A1, A2...
    priority: Literal["P0", "P1", "P2"]
    text: str
    depends_on: list[str] = []
    owner: str = ""  # only a person gives an owner or a date
    due: str = ""


class OptionCase(Value):
    pros: list[str] = []
    cons: list[str] = []
    why_lost: str = ""


class PointBrief(Value):
    backs: str | None = None  # the option that the recommendation backs
    reasons: list[str] = []
    options: dict[str, OptionCase] = {}


class Risk(Value):
    text: str
    likelihood: Level | None = None
    seriousness: Level | None = None
    mitigation: str = ""


class Claim(Value):
    """One statement of fact in the brief."""

    part: ClaimPart
    text: str
    point: str = ""
    option: str = ""  # whose pro or con it is


class Evidence(Value):
    """The passage that a statement points at. A statement that points at none has no Evidence."""

    claim: Claim
    quotation: Quotation
    about: list[str] = []  # the options that the passage is about
    is_quotable: bool = False  # it is short, so an output shows it in place of the statement
    # The check's, or None where it gave none. Code needs no check for a passage that the table already
    # shows, or that is about another option.
    verdict: Literal["supports", "contradicts", "silent", "in the table", "another's"] | None = None


class DoubtfulAmounts(Value):
    """What code found when it tested the amounts in the models' prose."""

    unsourced: list[str] = []  # amounts, as written, that are in neither the sources nor the table
    misattributed: list[str] = []  # sentences that give one option another's amount


class Summary(Value):
    by: str
    text: str  # Markdown
    recommendation: str = ""  # Markdown; a transparent moderator gives none
    agreements: list[str] = []
    actions: list[Action] = []

    situation: str = ""
    points: dict[str, PointBrief] = {}  # by point id
    conditions: list[str] = []
    cost: str = ""  # of the decision, in money and work
    given_up: list[str] = []
    risks: list[Risk] = []
    open_questions: list[str] = []
    reopen_if: list[str] = []
    # The signed choices that the moderator was told of, by point id. Empty where it wrote for the tally.
    written_for: dict[str, str] = {}
    unsourced: list[str] = []  # amounts, as written, that are in neither the sources nor the table
    has_quotations: bool = False  # the moderator was asked for them, as it is where there is a context
    evidence: list[Evidence] = []
    edited: list[str] = []  # the parts that a person replaced, by their names under `edits`

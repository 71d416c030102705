"""The one value that everything downstream reads. `state.json` is a `Result`, whole.

A field marked Markdown holds a model's or a person's prose. Every other string is plain text.
"""

import math
from collections.abc import Iterable
from typing import Any, Literal

from debatespec.result.base import Quotation as Quotation
from debatespec.result.base import Value as Value
from debatespec.result.brief import Action as Action
from debatespec.result.brief import DoubtfulAmounts
from debatespec.result.brief import Summary as Summary
from debatespec.result.comparison import Criterion, OptionAssessment
from debatespec.result.export_formats import FormatName
from debatespec.result.formulas import BreakEven, ChangedFigure, Input
from debatespec.result.layout_names import LayoutNames
from debatespec.result.people import (
    AcceptedChange,
    DriftedLine,
    Objection,
    RelatedDecision,
    Standing,
    StatedRule,
)
from debatespec.result.people import SignOff as SignOff

STATE_VERSION = 1

Status = Literal["passed", "failed", "error", "paused", "skipped", "xfailed", "xpassed"]
Outcome = Literal["adopted", "needs_review", "contested"]
Agreement = Literal["unanimous", "majority", "split"]
Severity = Literal["low", "medium", "high", "critical"]
Winner = Literal["proposer", "challenger", "draw", "inconclusive"]
RecordLayout = Literal["madr", "nygard"]

SEVERITIES: tuple[Severity, ...] = ("low", "medium", "high", "critical")
NON_CHOICES = ("other", "abstain")


class ContextFile(Value):
    path: str
    text: str
    options: list[str] = []  # those whose own `context` names it
    is_excerpt: bool = False  # the text has only the passages that a search found, each with its line


class Source(Value):
    url: str
    title: str = ""


class Participant(Value):
    name: str
    slug: str  # unique in the debate, and safe in a file name
    # perspective; proposer, reviewer, challenger, defender, attacker; moderator, judge, expert, researcher
    role: str
    model: str  # provider/id, or "written" for a person
    label: str = ""  # the neutral name under which other seats saw this one, and by which they refer to it
    focus: str = ""


class Ballot(Value):
    point: str
    choice: str  # an option's own text, "other" or "abstain"
    key_argument: str = ""
    main_risk: str = ""
    would_change_mind: str = ""
    reason: str = ""  # why the vote was kept or changed, after the seat's first one
    quotations: list[Quotation] = []
    confidence: str = ""  # low, medium, high, or empty
    proposal: str = ""  # what a vote for "other" proposes


class Quality(Value):
    score: int  # 0-100
    length: bool
    sources: bool
    example: bool
    engagement: bool | None  # None where the seat had seen no other
    words: int


class Price(Value):
    """Dollars per million tokens."""

    input: float
    output: float
    cached_input: float | None = None


class Spend(Value):
    usd: float | None = 0.0  # None where a price is unknown
    input_tokens: int = 0  # cached tokens included
    output_tokens: int = 0  # reasoning included
    cached_tokens: int = 0
    requests: int = 0


def total(spends: Iterable[Spend]) -> Spend:
    """One unknown price makes the sum unknown."""
    parts = list(spends)
    known = [part.usd for part in parts if part.usd is not None]
    return Spend(
        usd=round(math.fsum(known), 8) if len(known) == len(parts) else None,
        input_tokens=sum(part.input_tokens for part in parts),
        output_tokens=sum(part.output_tokens for part in parts),
        cached_tokens=sum(part.cached_tokens for part in parts),
        requests=sum(part.requests for part in parts),
    )


class SeatSpend(Spend):
    seat: str
    model: str
    price: Price | None = None


class Cost(Value):
    """All runs of a repeated debate together."""

    total_usd: float | None = 0.0
    input_tokens: int = 0
    output_tokens: int = 0
    later_rounds_usd: float | None = 0.0  # what the rounds after the first cost
    saved_usd: float = 0.0  # by prompt caching; below zero where a write was never read
    by_seat: list[SeatSpend] = []


class Turn(Value):
    """One seat's contribution to one round."""

    kind: str = "speech"  # or advice, ruling, objection
    round: int
    seat: str
    title: str  # Opening, Cross-examination, Proposal, Rebuttal, Findings...
    model: str
    argument: str = ""  # Markdown; empty where the turn failed
    ballots: list[Ballot] = []
    failure: str | None = None  # why there is no answer
    quality: Quality | None = None
    reasked: bool = False
    sources: list[Source] = []
    spend: Spend = Spend()
    seconds: float = 0.0


class Tally(Value):
    point: str
    votes: dict[str, str | None]  # every voter, in seat order; None is a missing vote
    counts: dict[str, int]  # every option in order, then other and abstain where they were cast
    choice: str | None
    agreement: Agreement
    share: float  # the leading option's share of all voters


class Round(Value):
    number: int
    title: str
    tallies: list[Tally] = []  # the points that were voted on in this round
    consensus: float | None = None  # by votes, over all points, after this round
    cost_usd: float | None = 0.0


class Move(Value):
    seat: str
    round: int
    before: str
    after: str
    reason: str


class Finding(Value):
    """What a review's attacker raised. The decision's question is its title."""

    file: str
    line: int | None
    quotation: str
    verified: bool
    severity: Severity
    detail: str  # Markdown
    fix: str = ""


class Ruling(Value):
    """A moderator's or an expert's call on a split. It stands beside the tally and satisfies no gate."""

    by: str
    choice: str
    reason: str  # Markdown
    sources: list[Source] = []


class Decision(Tally):
    """A decision point with its final tally. In a review the options are upheld and dismissed."""

    id: str
    question: str
    options: list[str]
    first_votes: dict[str, str | None]
    ballots: dict[str, Ballot] = {}  # the final ballot of each voter that has one
    moves: list[Move] = []
    dissent: list[str] = []  # voters whose final ballot is not the choice; all of them on a split
    closed_in: int | None = None  # the round in which all remaining voters agreed
    rationale: str = ""  # Markdown, by the moderator
    ruling: Ruling | None = None
    finding: Finding | None = None
    descriptions: dict[str, str] = {}  # by option
    criteria: list[Criterion] = []  # the table's rows: requirements, then criteria
    comparison: dict[str, OptionAssessment] = {}  # by option
    write_in: str | None = None  # the option that the seats proposed, which is also in `options`
    inputs: list[Input] = []
    break_even: list[BreakEven] = []  # the input that is nearest to turning comes first
    changed_figures: list[ChangedFigure] = []  # since the debate


class Similarity(Value):
    score: float  # 0.6 * cosine + 0.4 * shared_terms
    cosine: float
    shared_terms: float
    model: str
    outcome: Outcome  # by this score alone
    votes_score: float
    votes_outcome: Outcome


class Scores(Value):
    argument: int
    rebuttal: int
    persuasiveness: int
    total: int


class Scorecard(Value):
    """The judge's scores in one order of presentation."""

    first: Literal["proposer", "challenger"]
    proposer: Scores
    challenger: Scores
    named: Winner  # whom the judge said had won
    by_scores: Winner
    reason: str  # Markdown


class Verdict(Value):
    winner: Winner
    proposer_total: int  # both scorecards, out of 60
    challenger_total: int
    scorecards: list[Scorecard]
    conflict: str | None = None  # why it is inconclusive


class Research(Value):
    model: str
    text: str  # Markdown
    sources: list[Source] = []


class Notice(Value):
    """Something that a reader must know. Every output shows all of them at its top."""

    kind: str  # missing, one_model, stand_in, same_family, no_summary, conflict...
    text: str


class Gate(Value):
    name: str
    passed: bool
    expected: str
    actual: str
    detail: str = ""  # more lines, for a failure: the votes, the dissent, an assertion's values, the cure


class Upstream(Value):
    """A choice of a spec named in `needs`."""

    spec: str
    question: str
    choice: str


class MatrixCase(Value):
    name: str
    values: dict[str, str]
    choices: dict[str, str | None] = {}  # by point id; a duel has "winner". Empty where it has no result
    outcome: Outcome | None = None
    consensus: float | None = None
    flips: bool = False  # it chose differently from the last case before it that has a result


class Matrix(Value):
    spec: str
    values: dict[str, str]  # this case's
    cases: list[MatrixCase] = []


class Stability(Value):
    runs: int
    share: float  # of runs that made the reported choices, which are the first run's
    wins: dict[str, dict[str, int]]  # point id (or "winner"), then choice (or "undecided"), then runs


class Export(Value):
    """Paths are relative to the project, in POSIX form."""

    format: FormatName
    template: str | None = None
    reference: str | None = None
    path: str | None = None
    transcript: bool = True
    layout: RecordLayout = "madr"
    layouts: LayoutNames | None = None


class Pause(Value):
    seat: str
    round: int
    file: str  # to write, relative to the project
    instructions: str


class Result(Value):
    format_version: int = STATE_VERSION
    name: str
    spec: str  # relative to the project
    status: Status
    error: str | None = None
    reason: str | None = None  # of a skip or an xfail
    topic: str
    title: str = ""
    protocol: str = "panel"
    style: str = "thorough"
    moderator_style: str = "guided"
    max_rounds: int = 0
    tags: list[str] = []
    recorded_at: str | None = None  # the last reply's time, as 2026-12-25T09:30:00Z

    outcome: Outcome | None = None  # None for a duel, and for a debate that did not finish its rounds
    consensus: float | None = None  # by the spec's method
    adopt_from: float = 0.85
    similarity: Similarity | None = None
    winner: Winner | None = None
    missing: list[str] = []
    notices: list[Notice] = []
    gates: list[Gate] = []
    decided: SignOff | None = None
    pause: Pause | None = None

    standing: Standing = "proposed"
    deciders: list[str] = []
    links: list[str] = []
    review_by: str = ""  # as 2027-06-30
    drift: list[str] = []  # what has changed under a signed decision
    turned: list[str] = []  # the findings that a change of numbers has overturned
    drifted_lines: list[DriftedLine] = []  # the first few, those that the debate cited first
    applies_to: list[str] = []
    rules: list[StatedRule] = []  # whether they hold is no part of a stored result
    accepted_changes: list[AcceptedChange] = []
    objections: list[Objection] = []
    supersedes: list[RelatedDecision] = []
    superseded_by: list[RelatedDecision] = []

    decisions: list[Decision] = []
    verdict: Verdict | None = None
    summary: Summary | None = None
    amounts: DoubtfulAmounts = DoubtfulAmounts()
    stability: Stability | None = None
    matrix: Matrix | None = None
    needs: list[Upstream] = []

    seats: list[Participant] = []  # those who debate
    officials: list[Participant] = []  # the moderator, judge, expert and researcher, where they spoke
    rounds: list[Round] = []
    turns: list[Turn] = []  # in debate order, a review moderator's votes and an expert's turns among them
    cost: Cost = Cost()

    background: str = ""
    context: list[ContextFile] = []
    research: Research | None = None
    exports: list[Export] = []

    @property
    def failed_gates(self) -> list[Gate]:
        return [gate for gate in self.gates if not gate.passed]

    @property
    def counted_choices(self) -> dict[str, str | None]:
        """What the debate chose, by point id. A duel's one choice is its "winner"."""
        if self.winner:
            return {"winner": None if self.winner == "inconclusive" else self.winner}
        return {decision.id: decision.choice for decision in self.decisions}

    @property
    def choices(self) -> dict[str, str | None]:
        """The choices that stand: a sign-off's where there is one, else the debate's."""
        return {**self.counted_choices, **(self.decided.choices if self.decided else {})}

    def entry(self) -> dict[str, Any]:
        """This result as `run --json` shows it, less `calls`."""
        shown: dict[str, Any] = dict.fromkeys(_ENTRY_KEYS, True)
        shown["decisions"] = {"__all__": _DECISION_KEYS}
        return self.model_dump(mode="json", include=shown)


_ENTRY_KEYS = (
    *("name", "spec", "status", "error", "reason", "topic", "protocol", "tags", "outcome", "consensus"),
    *("similarity", "winner", "missing", "notices", "gates", "decided", "pause", "verdict", "stability"),
    *("matrix", "needs", "rounds", "cost", "title", "standing", "deciders", "links", "review_by", "drift"),
    *("turned", "drifted_lines", "accepted_changes", "objections", "supersedes", "superseded_by"),
)
_DECISION_KEYS = {
    *("id", "question", "options", "choice", "agreement", "share", "votes", "first_votes", "counts"),
    *("moves", "dissent", "ruling", "finding", "comparison", "inputs", "break_even", "changed_figures"),
}

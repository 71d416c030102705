"""The account of a decision: what every output says, already worded.

A string is plain text unless it is Prose, and is empty where the result has nothing to say. A project's
own templates are given these values, so they hold only data.
"""

from dataclasses import dataclass, field
from typing import Literal

from debatespec.account.debate_model import Debate
from debatespec.account.line_chart import LineChart
from debatespec.account.values import NOTHING, Citation, Sentence
from debatespec.account.values import Badge as Badge
from debatespec.account.values import Tone as Tone
from debatespec.base.text import Prose
from debatespec.result.people import Standing

# What was debated: options to choose from, a duel's claim, or a review's findings.
Subject = Literal["options", "claim", "findings"]
_EMPTY = Sentence()


@dataclass(frozen=True)
class RuleAccount:
    text: str  # what it demands of the project's files, as a sentence
    why: str


@dataclass(frozen=True)
class DriftedLineAccount:
    place: str
    text: str  # today's words; empty where the line was removed
    is_cited: bool


@dataclass(frozen=True)
class Statement:
    """An alert, or a line on how firm the result is. Code tells them apart by `kind`."""

    kind: str
    label: str
    text: str
    tone: Tone


@dataclass(frozen=True)
class Figure:
    kind: Literal["proposer", "challenger", "consensus", "seats", "rounds", "moves", "bill"]
    label: str
    value: str


@dataclass(frozen=True)
class TableCell:
    text: str  # 90, Meets, Strong, Disputed: 90 or 120, Unknown
    tone: Tone  # good, warn and bad are shaded
    source: str  # as Cell.source
    mark: str  # a sign that the table's legend explains
    is_best: bool
    finding: str
    place: str  # notes.md:4, or report.pdf, page 3
    citations: list[Citation]  # the passages that it rests on, or that `why` speaks of
    why: str  # it does not count
    split: str  # 2 of 3 seats, where not all gave this answer


@dataclass(frozen=True)
class TableRow:
    name: str
    kind: Literal["requirement", "figure", "rating"]
    detail: str  # $ a month, lower is better
    must_hold: bool
    cells: list[TableCell]  # one for each of Table.options
    readings: list[Sentence]  # for each option, the source's words, or why the cell does not count


@dataclass(frozen=True)
class TableOption:
    name: str
    is_chosen: bool
    verdict: Badge  # Recommended, Decided, Ruled out, Unconfirmed, Beaten or Not chosen


@dataclass(frozen=True)
class FigureChart:
    """One row's figures, as a bar for each option whose figure is the team's or in the sources."""

    title: str
    name: str
    unit: str
    labels: list[str]
    numbers: list[float]
    texts: list[str]
    tones: list[Tone]  # accent for the choice, bad past a limit, else muted
    limits: list[float]
    limit_words: str  # at least 15


@dataclass(frozen=True)
class Table:
    title: str
    options: list[TableOption]
    rows: list[TableRow]
    legend: list[str]
    doubts: list[Sentence]  # why a cell does not count, for the few that matter most
    charts: list[FigureChart]  # most important first


@dataclass(frozen=True)
class Working:
    """One option's total."""

    option: str
    row: str  # or the input that it works out
    order: int  # of that row, to group by
    formula: str  # setup + 36 × users × price
    numbers: str  # $0 + 36 × 250 × $20
    result: str
    operands: list[Sentence]  # the option's own numbers, each with its source
    why: str  # it has no result


@dataclass(frozen=True)
class Totals:
    title: str
    workings: list[Working]
    inputs: list[Sentence]  # the numbers that all options share, each with its source
    turning: list[Statement]  # where the result turns, the most telling first
    turning_title: str
    chart: LineChart | None  # the totals against the input that is nearest to turning
    changes: list[str]  # since the debate, such as "users: 250 → 400"


@dataclass(frozen=True)
class OptionAccount:
    name: str
    description: str
    is_chosen: bool
    is_write_in: bool
    verdict: Badge
    pros: list[Sentence]
    cons: list[Sentence]
    best_case: Sentence  # the first pro
    why_lost: Sentence  # empty for the choice, and while there is none
    first_votes: int
    final_votes: int


@dataclass(frozen=True)
class Vote:
    seat: str  # as the spec names it
    name: str  # the AI seat for cost
    first: str
    final: str
    moved: bool
    dissents: bool  # from the choice that stands
    argument: str
    reason: str
    main_risk: str
    would_change_mind: str


@dataclass(frozen=True)
class MovedVote:
    name: str
    round: int
    before: str
    after: str
    reason: str
    text: str  # the move as a sentence, without the reason


@dataclass(frozen=True)
class Remark:
    by: str  # empty where it is the brief's
    text: str


@dataclass(frozen=True)
class FindingAccount:
    severity: str
    tone: Tone
    place: str
    quotation: str
    verified: bool
    detail: Prose
    fix: str
    citation: Citation


@dataclass(frozen=True)
class PointAccount:
    id: str
    number: int
    question: str
    choice: str | None  # the one that stands: the sign-off's, else the tally's
    counted_choice: str | None
    is_signed: bool
    is_overruled: bool  # people chose against a majority
    verdict: Badge  # the choice in a word or two, and Undecided where there is none
    headline: str
    reason: Sentence
    reasons: list[Sentence]  # for the choice that stands
    reasons_not_taken: list[Sentence]  # the panel's, where it was overruled
    rationale: Prose  # the moderator's, on the tally; it is not checked
    objection: Remark | None  # the strongest
    drawbacks: list[Sentence]  # the choice's cons that neither the table nor the objection gives
    options: list[OptionAccount]  # in the spec's order
    others: list[OptionAccount]  # those not chosen, the runner-up first
    others_title: str
    options_title: str  # for the table, or for the pros and cons where there is none
    table: Table | None
    totals: Totals | None  # where the table has a formula, or a figure that has changed
    must_hold: list[str]
    matters: list[str]
    vote: str  # the count, as a sentence
    votes: list[Vote]
    dissent: list[Vote]
    moves: list[MovedVote]
    ruling: str  # as a sentence
    ruling_reason: Prose
    limits: list[Statement]  # the choice's room to each limit
    finding: FindingAccount | None


@dataclass(frozen=True)
class RiskAccount:
    text: str
    likelihood: Badge | None
    seriousness: Badge | None
    mitigation: str


@dataclass(frozen=True)
class Step:
    id: str
    priority: str  # P0, P1 or P2
    when: Badge  # First, Next or Later
    text: str
    depends_on: list[str]
    owner: str
    due: str


@dataclass(frozen=True)
class Advice:
    """The parts of the brief that follow from one choice."""

    label: str = ""  # what a reader must be told of all of them, such as that they are the plan not taken
    # Code wrote the summary, the recommendation, the cost and what is given up, so `label` is not for them.
    is_worked_out: bool = False
    summary: Prose = NOTHING
    recommendation: Prose = NOTHING
    conditions: list[str] = field(default_factory=list)
    cost: Sentence = _EMPTY  # of the decision, never of the models
    given_up: list[Sentence] = field(default_factory=list)
    risks: list[RiskAccount] = field(default_factory=list)  # the most serious first
    steps: list[Step] = field(default_factory=list)
    reopen_if: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Situation:
    problem: Prose
    facts: list[Sentence]  # the same, where it is in the sources' words
    background: Prose
    read: list[str]  # the context's paths
    drivers: list[str]  # the requirements and criteria, or else what the seats looked for
    earlier: list[str]  # a sentence for each decision that this one needs or supersedes


@dataclass(frozen=True)
class Side:
    role: str
    name: str
    stance: str  # For the claim, or Against the claim
    best_case: str  # the start of its last speech
    points: int | None  # out of 60
    won: bool


@dataclass(frozen=True)
class Duel:
    claim: str
    sides: list[Side]
    reasons: list[Prose]  # the judge's, for each order of presentation that gave another


@dataclass(frozen=True)
class ObjectionAccount:
    by: str
    text: str
    round: int
    answers: list[Remark]  # shared by all the objections of one round
    moves: list[MovedVote]
    effect: str


@dataclass(frozen=True)
class Perspective:
    seat: str
    name: str
    model: str
    focus: str
    is_missing: bool
    vote: str
    case: list[str]  # a few bullets


@dataclass(frozen=True)
class Titles:
    """Each states a finding in at most 90 characters. It is empty where its part has nothing to show."""

    situation: str
    risks: str
    steps: str
    firmness: str


@dataclass(frozen=True)
class Account:
    name: str
    subject: Subject
    title: str  # the short name, or else the question
    question: str
    date: str  # of the sign-off, or else of the debate
    iso_date: str
    is_debated: bool
    is_finished: bool  # the debate ran to its end, or people decided without one

    standing: Standing
    standing_badge: Badge  # its meaning says who decided and when, or that nobody has yet
    record_status: str  # in the words that tools for decision records know
    decision_makers: list[str]  # people only
    disclosure: str
    headline: str  # what is recommended or decided
    reason: str  # in one line
    ask: Prose  # what a reader is asked to approve, or else the reason
    choice_words: str  # what stands, in a few words
    line: str  # the result in one line, for a terminal or a list
    vote: str  # the count or the judge's score, as a sentence
    band: Badge  # the panel's own outcome; its meaning is the verdict, in a plain sentence
    band_note: str  # that sentence, until people decide and it no longer matters
    basis: str  # what the first page must say of its own evidence
    alerts: list[Statement]

    situation: Situation
    points: list[PointAccount]  # a review's findings come most severe first
    duel: Duel | None
    advice: Advice  # for the choice that stands
    not_taken: Advice | None  # the panel's, where people overruled or rejected it
    # For the heading of each part that is a judgement: " (AI judgement)", or nothing once it is edited.
    judged: dict[str, str]
    moderator_view: Prose  # its own summary, where code wrote the one in `advice`; it is not checked
    claims: list[Remark]  # statements without evidence, each with what it is about
    claims_note: str  # why they are not shown as facts
    agreements: list[str]
    open_questions: list[str]
    # For every part that `edits` can name: "Edited by a person." or nothing.
    edited: dict[str, str]
    titles: Titles

    firmness: list[Statement]
    objections: list[ObjectionAccount]
    accepted_changes: list[str]
    applies_to: list[str]  # globs
    rules: list[RuleAccount]
    drifted_lines: list[DriftedLineAccount]  # the first few, cited ones first
    links: list[str]
    review_by: str

    names: dict[str, str]  # by seat or official: the AI seat for cost
    perspectives: list[Perspective]
    figures: list[Figure]
    quality_bands: str
    debate: Debate

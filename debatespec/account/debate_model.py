"""`account.debate`: how the debate went, for the transcript and the appendix.

All prose here is in the models' own words, and none of it is checked.
"""

from dataclasses import dataclass
from typing import Any

from debatespec.account.values import Badge
from debatespec.base.text import Prose
from debatespec.result import (
    ContextFile,
    Cost,
    Gate,
    Outcome,
    Pause,
    Quality,
    Quotation,
    Research,
    Ruling,
    Similarity,
    Source,
    Spend,
    Stability,
    Upstream,
    Verdict,
)

# The arguments of the `chart` directive.
Chart = dict[str, Any]


@dataclass(frozen=True)
class Cast:
    """A vote as it is shown. Each option has a tone of its own: option-0, option-1 and so on."""

    words: str
    tone: str


@dataclass(frozen=True)
class BallotAccount:
    point: str
    question: str
    choice: str
    vote: Cast
    key_argument: str
    main_risk: str
    would_change_mind: str
    reason: str
    confidence: str
    proposal: str
    quotations: list[Quotation]


@dataclass(frozen=True)
class TurnAccount:
    kind: str
    round: int
    seat: str
    speaker: str  # the seat, with a capital
    label: str  # Seat A
    title: str
    model: str
    argument: Prose
    ballots: list[BallotAccount]
    failure: str | None
    quality: Quality | None
    quality_badge: Badge
    reasked: bool
    sources: list[Source]
    spend: Spend
    seconds: float


@dataclass(frozen=True)
class Count:
    """The votes on one point at one time."""

    point: str
    question: str
    choice: str | None
    badge: Badge  # Unanimous, Majority, Split or Too few votes
    chosen: Cast
    support_words: str  # 2 of 3 votes
    count_words: str  # 2 for Redis, 1 for Memcached
    cast: dict[str, Cast]  # by seat
    ballots: dict[str, BallotAccount]  # by seat


@dataclass(frozen=True)
class RoundAccount:
    number: int
    title: str
    turns: list[TurnAccount]
    tallies: list[Count]
    consensus: float | None
    consensus_words: str


@dataclass(frozen=True)
class Voter:
    seat: str
    speaker: str
    first: Cast
    final: Cast
    by_round: list[Cast]
    moved: bool
    dissents: bool
    ballot: BallotAccount | None  # the final one


@dataclass(frozen=True)
class OptionVotes(Cast):
    """The votes for one option, or for other, abstain or no vote."""

    is_option: bool
    chosen: bool
    first: int
    final: int
    by_round: list[int]
    seats: list[str]  # whose final vote it has
    ballots: list[BallotAccount]  # the last that each seat cast for it, even if the seat then moved on


@dataclass(frozen=True)
class Voting(Count):
    """The final count on one point, and the way there. `account.points` has what came of it."""

    id: str
    number: int
    headline: str
    options: list[str]
    signed: str | None
    ruling: Ruling | None
    voted_in: list[int]  # the rounds' numbers
    voters: list[Voter]
    dissenters: list[Voter]
    supporters: list[Voter]
    standings: list[OptionVotes]
    quotations: list[Quotation]  # of the final ballots
    chart: Chart


@dataclass(frozen=True)
class Person:
    """A seat or an official."""

    name: str
    speaker: str
    slug: str
    role: str
    model: str
    label: str
    focus: str
    missing: bool
    turns: list[TurnAccount]


@dataclass(frozen=True)
class Case:
    """One case of a matrix."""

    name: str
    values: dict[str, str]
    choices: dict[str, str | None]
    outcome: Outcome | None
    badge: Badge
    consensus_words: str
    flips: bool


@dataclass(frozen=True)
class BriefPart:
    """One thing that the moderator wrote."""

    label: str
    text: str
    finding: str = ""  # what became of a statement of fact


@dataclass(frozen=True)
class Debate:
    spec: str
    protocol: str
    protocol_name: str
    style: str
    max_rounds: int
    date: str
    iso_date: str
    pause: Pause | None

    context: list[ContextFile]
    needs: list[Upstream]
    research: Research | None
    sources: list[Source]  # every cited address once

    seats: list[Person]
    officials: list[Person]
    labels: list[Person]  # the seats that the others knew by another name
    rounds: list[RoundAccount]
    turns: list[TurnAccount]
    weak_turns: list[TurnAccount]
    unverified: int  # quotations of the ballots that were not found

    decisions: list[Voting]  # in the spec's order
    findings: list[Voting]  # a review's, the most severe first
    questions: dict[str, str]  # by point id
    first_vote_name: str
    movement: str  # what the later rounds changed, and what they cost
    consensus_words: str
    verdict: Verdict | None
    similarity: Similarity | None
    stability: Stability | None
    cases: list[Case]
    brief: list[BriefPart]  # less the parts that a person replaced

    gates: list[Gate]
    failed_gates: list[Gate]
    cost: Cost
    cost_words: str
    charts: dict[str, Chart | None]  # cost, scores and similarity

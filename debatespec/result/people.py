"""What people added to a debate, and where the decision stands."""

from typing import Literal

from debatespec.result.base import Value

Standing = Literal["proposed", "accepted", "drifted", "superseded", "rejected", "deprecated"]


class SignOff(Value):
    choices: dict[str, str]  # by point id; a duel has "winner"
    by: str  # everyone in `people`, as one phrase
    date: str = ""  # as it was typed
    iso_date: str = ""  # as 2027-06-30, where that is one clear date
    why: str = ""
    people: list[str] = []
    instead: str = ""  # an outcome that is none of the options. `choices` then holds it for every point
    status: Literal["accepted", "rejected", "deprecated"] = "accepted"


class Objection(Value):
    by: str
    text: str
    round: int  # in which the seats answered it


class AcceptedChange(Value):
    """A change to the context or background that a person kept the recording through."""

    changes: list[str]
    reason: str
    at: str = ""


class DriftedLine(Value):
    """A line that has changed under a signed decision. What it said before is never stored."""

    file: str  # or "background"
    line: int
    place: str | None = None  # in a document: page 3, slide 2 or Costs, row 5
    text: str  # today's words; empty where the line was removed
    is_cited: bool = False  # by the debate


class StatedRule(Value):
    text: str  # what it demands of the project's files
    why: str = ""


class RelatedDecision(Value):
    name: str  # a spec's, or the stem of an existing record
    title: str = ""
    choice: str = ""
    reasons: list[str] = []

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


class RelatedDecision(Value):
    name: str  # a spec's, or the stem of an existing record
    title: str = ""
    choice: str = ""
    reasons: list[str] = []

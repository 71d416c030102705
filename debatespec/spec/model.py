"""The keys of a spec, as typed values. A key left out is None here; `plan.py` fills in the defaults."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from debatespec.result import Export, Severity, Winner
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project import Project

ProtocolName = Literal["panel", "negotiation", "duel", "review"]
Style = Literal["quick", "collaborative", "thorough", "adversarial"]
ModeratorStyle = Literal["transparent", "guided", "authoritative"]


class Keys(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Point(Keys):
    id: str
    question: str
    options: list[str]


class Perspective(Keys):
    name: str
    focus: str | None = None
    model: ModelRef | None = None
    turns: list[str] | None = None


class Moderator(Keys):
    model: ModelRef | None = None
    style: ModeratorStyle = "guided"


class Expert(Keys):
    model: ModelRef | None = None
    from_start: bool = False


class Consensus(Keys):
    method: Literal["votes", "similarity"] = "votes"
    adopt: float = 0.85
    review: float = 0.70
    embeddings: ModelRef | None = None


class Gates(Keys):
    quorum: int | None = None
    quality: int | None = None
    consensus: float | None = None
    decision: dict[str, str] | None = None  # by point id, in the options' own spelling
    winner: Winner | None = None
    max_cost: float | None = None
    max_severity: Severity | None = None
    verified_quotes: bool = False
    stability: float | None = None
    assertions: list[str] = []  # the key `assert`


class Decided(Keys):
    choice: str | dict[str, str]
    by: str
    date: str = ""
    why: str = ""


class Declared(Keys):
    topic: str
    options: list[str] | None = None
    decisions: list[Point] | None = None
    context: list[str] = []
    background: str = ""
    research: bool | ModelRef = False
    protocol: ProtocolName = "panel"
    style: Style | None = None
    rounds: int | None = None
    max_words: int | None = None
    perspectives: str | list[Perspective] | None = None  # a string is a preset's name
    model: ModelRef | None = None
    moderator: Moderator = Moderator()
    judge: ModelRef | None = None
    expert: Expert = Expert()
    consensus: Consensus = Consensus()
    gates: Gates = Gates()
    exports: list[Export] = []  # in a Spec, paths are already checked and relative to the project
    needs: list[str] = []
    matrix: dict[str, list[str]] = {}
    repeat: int = 1
    decided: Decided | None = None
    tags: list[str] = []
    skip: bool | str = False  # a string is the reason
    xfail: bool | str = False


class Spec(Declared):
    """A valid spec, or one case of its matrix."""

    name: str  # the file's stem; for a case, name[10x]
    path: Path  # absolute
    project: Project
    case: dict[str, str] = {}  # a case's matrix values, already filled into topic and background

    @property
    def points(self) -> list[Point]:
        """The declared decision points; none where the moderator is to extract them."""
        if self.options:
            return [Point(id="main", question=self.topic, options=self.options)]
        return self.decisions or []

    def place(self, *keys: str | int) -> str:
        """`file:line:column` of a key, or of its nearest parent that is there."""
        raise NotImplementedError

"""What a recording tells whoever is watching."""

from dataclasses import dataclass

from debatespec.result import Spend


@dataclass(frozen=True, eq=False)  # a judge has two alike in flight
class LiveTurn:
    spec: str
    run: int
    stage: str  # "round 2", "summary"
    round: int  # 0 outside the rounds
    seat: str
    model: str
    purpose: str  # answer, repair or elaborate


class Progress:
    """Hears nothing. The command line's displays override it."""

    def waiting(self, spec: str) -> None:
        """Another process is recording this spec."""

    def warn(self, spec: str, text: str) -> None:
        """Something to know before this spec's first call. The report has it too."""

    def retrying(self, turn: LiveTurn, seconds: float, reason: str) -> None:
        """A request waits before its next try."""

    def started(self, turn: LiveTurn) -> None:
        """A request is about to go out. Raising Halt here stops the debate, resumably."""

    def withdrawn(self, turn: LiveTurn) -> None:
        """It has ended with no reply to show, because the cap left no room for it."""

    def finished(self, turn: LiveTurn, gist: str, answered: bool, seconds: float, spend: Spend) -> None:
        """Its reply, or its failure, is in the journal."""

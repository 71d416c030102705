"""The seam between a protocol and the world: a TurnRequest goes out, a Reply comes back.

Step names, `fingerprint_inputs` and the answers' fields are part of every cassette. Never change them.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from debatespec.debate.answers import A, AnswerSchema
from debatespec.result import Pause, Quality, Source, Spend
from debatespec.spec.plan import Seat

T = TypeVar("T")
SentFiles = Sequence[Mapping[str, Any]]  # the context that one turn is sent, as prompts/shared.j2 gets it


@dataclass(frozen=True)
class PlannedTurn:
    """A turn that a debate may take. Requests, estimates and pre-flight checks are all made from these."""

    kind: str
    step: str  # with the seat, it names the turn in a cassette
    seat: Seat
    round: int = 0  # 0 outside the rounds
    title: str = ""
    template: str = ""  # under templates/prompts/; by default, the kind's name
    reads: int = 0  # speeches in its prompt
    reply_tokens: int | None = None  # where that is not about the length of a speech
    material_characters: int | None = None  # where it reads less than the whole context
    search: bool = False
    once: bool = False  # all runs of a repeated debate share the reply, so that they vote on the same points
    is_rare: bool = False  # few debates need it
    cause: str = ""  # why a recording that lacks this turn is stale


@dataclass(frozen=True)
class Reply(Generic[A]):
    step: str
    seat: Seat
    model: str
    answer: A | None  # None where the turn finally failed
    failure: str | None
    digest: str
    quality: Quality | None = None
    reasked: bool = False
    sources: Sequence[Source] = ()
    spend: Spend = field(default_factory=Spend)
    seconds: float = 0.0

    @property
    def was_asked(self) -> bool:
        """Only an optional turn has neither an answer nor a failure."""
        return self.answer is not None or self.failure is not None


@dataclass(frozen=True)
class TurnRequest(Generic[A]):
    """A planned turn as it is asked, with what its prompt shows and how its reply is read."""

    step: str
    seat: Seat
    answer_schema: AnswerSchema[A]
    kind: str = ""
    cause: str = ""
    template: str = ""
    data: Mapping[str, Any] = field(default_factory=dict)
    # More data, which is made only for a turn that is bought, and so from no text that is kept from it.
    data_from_files: Callable[[SentFiles], Mapping[str, Any]] | None = None
    # What the debate is about and who is in it. These are sent even where the context no longer has them.
    names: Callable[[], Sequence[str]] = list
    shared_template: str = "shared"  # the system prompt, under templates/prompts/
    shared: Mapping[str, Any] = field(default_factory=dict)  # its data
    option: str | None = None  # where it is given, other options' own files are left out of the context
    depends_on: Sequence[Reply[Any]] = ()  # if one of these changes, the turn is stale
    fingerprint_inputs: Mapping[str, Any] = field(default_factory=dict)  # those that only this turn has
    round: int = 0
    grade: Callable[[A, Sequence[Source]], Quality] | None = None
    search: bool = False
    once: bool = False
    embed: Sequence[str] = ()  # texts to embed, in place of a prompt
    # Code decides whether an optional turn has anything to ask, and a better judge may decide otherwise.
    # So a recording is whole without it, and one that is empty today is replayed but never bought.
    is_optional: bool = False
    is_empty: bool = False


class Ask(Protocol):
    def __call__(self, request: TurnRequest[A], /) -> Awaitable[Reply[A]]: ...


class Halt(Exception):
    """The debate cannot go on. What has arrived is kept, and a later run resumes."""

    def __init__(self, message: str, *, gate: str | None = None) -> None:
        super().__init__(message)
        self.gate = gate


class Paused(Halt):
    """A person's turn has not been written yet."""

    def __init__(self, pause: Pause) -> None:
        super().__init__(f"Waiting for {pause.file}")
        self.pause = pause


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    """Like gather, but all finish before an error is raised: a reply that is paid for must arrive."""
    outcomes = await asyncio.gather(*work, return_exceptions=True)
    errors = [outcome for outcome in outcomes if isinstance(outcome, BaseException)]
    if errors:
        raise min(errors, key=lambda error: (isinstance(error, Halt), isinstance(error, Paused)))
    return [outcome for outcome in outcomes if not isinstance(outcome, BaseException)]

"""What a cassette stores, in no provider's terms. Replay reads only these."""

import hashlib
import json
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter, model_validator

from debatespec.result import Price, Quality, Source, Upstream, Value
from debatespec.result.comparison import DeclaredTable
from debatespec.result.people import AcceptedChange, RelatedDecision
from debatespec.result.search import Searched
from debatespec.sources.excerpts import excerpt_text
from debatespec.sources.passages import Passage
from debatespec.spec.model_ref import ModelRef

CASSETTE_VERSION = 3
WRITTEN = "written"

Purpose = Literal["answer", "repair", "elaborate"]
Interaction = dict[str, Any]  # one HTTP exchange as VCR lays it out, with the request's body in parts

_PASSAGES = TypeAdapter(tuple[Passage, ...], config={"defer_build": True})


def digest(value: object) -> str:
    """A fingerprint of plain data. Cassettes hold these, so the recipe can never change."""
    canonical = json.dumps(value, sort_keys=True, separators=(",", ":"), default=str)
    return hashlib.sha256(canonical.encode("ascii")).hexdigest()[:24]


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Slot(NamedTuple):
    run: int
    step: str
    seat: str

    def attempt_id(self, number: int) -> str:
        return f"{self.run}/{self.step}/{self.seat}/{number}"


class Attempt(Value):
    """One request for a turn, and what came of it."""

    id: str = ""  # of the request, which its bills name; empty for a written turn, and in format 1
    purpose: Purpose
    finish: Literal["stop", "unreadable", "truncated", "refusal", "blocked", "error"]
    answer: dict[str, Any] | None = None
    problem: str = ""
    text: str = ""  # the reply, where no answer could be read from it
    sources: list[Source] = []
    quality: Quality | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    price: Price | None = None
    usd: float | None = None
    saved_usd: float = 0.0  # by prompt caching
    at: str
    seconds: float = 0.0


class Bill(Value):
    """What a provider charged for one try of a request."""

    request: str
    seat: str
    model: str
    round: int = 0
    at_most_usd: float = 0.0  # what was reserved for it
    is_settled: bool = False  # if not, the try was sent and nobody saw its end
    usd: float | None = None
    saved_usd: float = 0.0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0


class TurnRecord(Value):
    run: int
    step: str
    seat: str
    round: int = 0
    model: ModelRef | None = None  # None for a written seat
    fingerprint: str
    own_inputs: dict[str, Any] = {}  # the inputs that are this turn's alone, kept to say what changed
    checksum: str = ""  # of the answer, which is what later turns' fingerprints hold
    attempts: list[Attempt] = []

    @property
    def slot(self) -> Slot:
        return Slot(self.run, self.step, self.seat)

    @property
    def model_id(self) -> str:
        return self.model.id if self.model else WRITTEN

    @property
    def best(self) -> Attempt | None:
        """The attempt that stands. An elaboration replaces the answer unless it scores lower."""
        answered = [attempt for attempt in reversed(self.attempts) if attempt.answer is not None]
        return max(answered, key=lambda each: each.quality.score if each.quality else 0, default=None)

    @property
    def attempt_ids(self) -> list[str]:
        return [self.slot.attempt_id(number) for number in range(1, len(self.attempts) + 1)]

    def answer_digest(self) -> str:
        best = self.best
        return digest([best.answer, [source.url for source in best.sources]] if best else None)

    def with_attempts(self, attempts: list[Attempt]) -> "TurnRecord":
        changed = self.model_copy(update={"attempts": attempts})
        return changed.model_copy(update={"checksum": changed.answer_digest()})


class RecordedPoint(Value):
    id: str
    question: str
    options: list[str]


class RecordedFile(Value):
    path: str
    sha256: str | None = None  # of its bytes; while they match, the recorded text stands
    reader: str = ""  # with its version
    encoding: str | None = None
    options: tuple[str, ...] = ()  # those whose own `context` names it
    text: str
    passages: tuple[Passage, ...] = ()  # of a searched file, those that were read

    @model_validator(mode="before")
    @classmethod
    def _with_text(cls, fields: Any) -> Any:
        """A searched file's text only shows its passages, so a cassette does not store it again."""
        if isinstance(fields, dict) and "text" not in fields and fields.get("passages"):
            passages = _PASSAGES.validate_python(fields["passages"])
            return {**fields, "passages": passages, "text": excerpt_text(passages)}
        return fields


class Inputs(Value):
    """What every turn of a debate was asked about."""

    topic: str
    protocol: str
    style: str
    max_words: int
    points: list[RecordedPoint] = []
    tables: dict[str, DeclaredTable] = {}  # by point
    background: str = ""
    context: list[RecordedFile] = []
    folder_rule: int = 1  # the version of the rule that chose a folder's or a glob's files
    skipped: dict[str, str] = {}  # the hash of each file that the rule left out
    searched: Searched | None = None
    context_budget: int | Literal["all"] | None = None  # the spec's own, where it has one
    needs: list[Upstream] = []
    supersedes: list[RelatedDecision] = []  # as they stood when this was recorded
    prompts: dict[str, str] = {}  # a digest of each of the project's own prompts


class Accepted(Value):
    """The context and background after the last `--accept`, as their difference from the inputs."""

    history: list[AcceptedChange]
    background: str = ""
    files: list[RecordedFile] = []  # changed or added
    removed: list[str] = []
    folder_rule: int = 1
    skipped: dict[str, str] = {}
    searched: Searched | None = None
    tables: dict[str, DeclaredTable] = {}  # all of them, if a number in one has changed


class Recording(Value):
    format_version: int
    paused: bool = False
    inputs: Inputs
    # Outside the fingerprints: choices that the recording made, and facts that explain a stale one.
    accepted: Accepted | None = None
    later_steps: list[str] = []  # those of protocols.LATER_KINDS that existed when it was begun
    preset: str | None = None
    rounds: int
    labels: dict[str, str]
    copied_prompts: dict[str, str] = {}  # the project's prompts that were unchanged copies of built-in ones
    other_bills: list[Bill] = []  # that no turn below accounts for: a cut-off reply, a try that timed out
    turns: list[TurnRecord]

    def identity(self) -> str:
        """Tells this debate and its accepted changes from any other. Seals hold it, so it cannot change."""
        turns = [
            [
                *turn.slot,
                turn.fingerprint,
                turn.answer_digest(),
                [[each.id, each.at] for each in turn.attempts],
            ]
            for turn in sorted(self.turns, key=lambda turn: turn.slot)
        ]
        return digest([turns, self.accepted and self.accepted.model_dump(mode="json", exclude_defaults=True)])

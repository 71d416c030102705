"""A turn that a recording lacks, and why it is missing, in the user's terms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from debatespec.debate.request import TurnRequest
from debatespec.recording.replay import objections
from debatespec.recording.store.records import Recording, TurnRecord
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.plan import Plan


@dataclass(frozen=True)
class MissingTurn:
    wanted: TurnRecord  # with the attempts that can be kept, if any
    request: TurnRequest[Any]
    file: str | None  # a written seat's


def causes(plan: Plan, recording: Recording, misses: Sequence[MissingTurn]) -> list[str]:
    """Why turns are missing, although the inputs that all turns share are the same."""
    recorded = {record.slot: record for record in recording.turns}
    found = [cause for miss in misses for cause in _own_changes(miss, recorded.get(miss.wanted.slot))]
    found += [*_course_changes(plan, recording), *objections.withdrawn(plan.spec, recording)]
    steps = {record.step for record in recording.turns}
    found = found or [
        miss.request.cause for miss in misses if miss.request.cause and miss.wanted.step not in steps
    ]
    return list(dict.fromkeys(found)) or [f"what {misses[0].request.seat.title} is shown changed"]


def _own_changes(miss: MissingTurn, record: TurnRecord | None) -> Iterator[str]:
    if record is None:
        return
    who, wanted = miss.request.seat.title, miss.wanted
    if record.checksum != record.answer_digest():
        yield f"the reply of {who} at {record.step} was edited in the cassette"
    if (record.model is None) != (miss.file is not None) or wanted.model not in (None, record.model):
        now = "written turns" if miss.file else _described(wanted.model)
        then = _described(record.model) if record.model else "written turns"
        yield f"the model of {who} changed from {then} to {now}"
    elif record.own_inputs.get("text") != wanted.own_inputs.get("text"):
        yield f"{miss.file} changed"
    for key in ("role", "focus", "persona"):
        if record.own_inputs.get(key) != wanted.own_inputs.get(key):
            yield f"the {key} of {who} changed"
    for key, name in (("moderator style", "moderator.style"), ("words", "max_words")):
        if record.own_inputs.get(key) != wanted.own_inputs.get(key):
            yield f"{name} changed"
    if wanted.fingerprint == record.fingerprint and wanted.attempts:
        yield f"{who} scored below the quality threshold"
    elif wanted.fingerprint == record.fingerprint and not record.best:
        yield f"{who} gave no answer at {record.step}"


def _course_changes(plan: Plan, recording: Recording) -> Iterator[str]:
    names = [seat.name for seat in plan.seats]
    yield from (f"seat '{name}' was added" for name in names if name not in recording.labels)
    yield from (f"seat '{name}' was removed" for name in recording.labels if name not in names)
    if plan.rounds != recording.rounds:
        yield f"rounds changed from {recording.rounds} to {plan.rounds}"
    runs = max((record.run for record in recording.turns), default=1)
    if plan.spec.repeat > runs:
        yield f"repeat changed from {runs} to {plan.spec.repeat}"
    if any(record.step == "research" for record in recording.turns) and not plan.spec.research:
        yield "research was turned off"
    advised = any(record.seat == "expert" and record.step == "r1" for record in recording.turns)
    if advised != plan.spec.expert.from_start:
        yield "expert.from_start changed"


def _described(model: ModelRef | None) -> str:
    if model is None:
        return "a model"
    options = model.model_dump(exclude={"id"}, exclude_none=True)
    return model.id + (
        f" ({', '.join(f'{key} {value}' for key, value in options.items())})" if options else ""
    )

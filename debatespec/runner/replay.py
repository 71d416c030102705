"""A pass through a debate with what is recorded. It calls nothing; if it gets through, it is the replay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from debatespec.errors import CassetteError, SpecError
from debatespec.files import shown
from debatespec.plan import LATER_STEPS, Plan, make_plan
from debatespec.protocols import PROTOCOLS, Debate, planned_turns
from debatespec.protocols.request import PlannedTurn
from debatespec.recording import staleness
from debatespec.recording.cassette import cassette_path, read_recording
from debatespec.recording.fingerprint import comparable, inputs_of
from debatespec.recording.journal import Journal
from debatespec.recording.prompts import project_prompts
from debatespec.recording.recorded_turns import RecordedTurns
from debatespec.recording.records import CASSETTE_VERSION, Inputs, Recording, Slot, TurnRecord
from debatespec.recording.session import Session
from debatespec.result import Upstream
from debatespec.runner.options import RecordMode
from debatespec.spec.context.files import ContextItem, read_context
from debatespec.spec.model import Spec
from debatespec.text import listing


@dataclass(frozen=True)
class ReplayAttempt:
    plan: Plan
    inputs: Inputs
    copied_prompts: Mapping[str, str]
    recording: Recording | None
    mode: RecordMode  # the one that applies: a signed-off spec is only ever replayed
    session: Session
    debates: list[Debate] | None  # None where turns are missing
    warnings: list[str]

    @property
    def is_frozen(self) -> bool:
        return _is_frozen(self.plan.spec, self.recording)

    @property
    def causes(self) -> list[str]:
        """Why the cassette does not answer the spec."""
        if not self.recording or not self.session.misses or self.mode == "all" or self.is_resuming:
            return []
        return staleness.causes(self.plan, self.inputs, self.recording, self.session.misses)

    @property
    def is_resuming(self) -> bool:
        """Whether all that is missing comes after the pause of a paused cassette."""
        if not self.recording or not self.recording.paused:
            return False
        kept = {turn.slot for turn in self.session.turns} - {miss.wanted.slot for miss in self.session.misses}
        return kept >= self.session.recorded_turns.recorded.keys()

    @cached_property
    def to_buy(self) -> list[PlannedTurn]:
        """The most that finishing the debate could buy, re-asks apart."""
        course, misses = planned_turns(self.plan), self.session.misses
        missed = {miss.wanted.slot for miss in misses}
        kept = {record.slot for record in self.session.turns} - missed
        stages = []
        for run in range(1, self.plan.spec.repeat + 1):
            ahead = [slot for slot in missed if slot.run == run or _is_shared(slot, course)]
            start = min((_place(slot, course) for slot in ahead), default=len(course))
            stages += [
                stage
                for stage in course[start:]
                if stage.seat.files is None
                and not (stage.once and run > 1)
                and Slot(run, stage.step, stage.seat.name) not in kept
            ]
        return stages

    def recording_of(self, turns: list[TurnRecord], *, paused: bool) -> Recording:
        return Recording(
            format_version=CASSETTE_VERSION,
            paused=paused,
            inputs=self.inputs,
            preset=self.plan.preset,
            rounds=self.plan.rounds,
            labels={seat.name: seat.label for seat in self.plan.seats},
            copied_prompts=dict(self.copied_prompts),
            turns=turns,
        )


async def try_replay(spec: Spec, needs: Sequence[Upstream], mode: RecordMode) -> ReplayAttempt:
    recording = _recording(spec, mode)
    warnings: list[str] = []
    if recording and _is_frozen(spec, recording):
        if mode == "all":
            warnings.append(
                "It is signed off, so it was not recorded again. Remove `decided` to debate it anew."
            )
        mode = "none"
        warnings += _drift(spec, recording.inputs)
        spec = spec.model_copy(update={"background": recording.inputs.background})
        context = _recorded_context(recording.inputs)
    else:
        context = read_context(spec, _document_texts(recording))

    basis = recording if mode != "all" else None
    prompts, copies = project_prompts(spec.project.root, basis.copied_prompts if basis else {})
    rules = PROTOCOLS[spec.protocol].rules
    plan = make_plan(spec, rules, context, needs)
    inputs = inputs_of(plan, prompts)
    if basis and comparable(basis.inputs) == comparable(inputs):
        # Outputs show the context as it was recorded, whatever has changed that does not count.
        plan = make_plan(spec, rules, _recorded_context(basis.inputs), needs, basis.preset, basis.labels)
        lacked = {name for name in LATER_STEPS if not any(turn.step.startswith(name) for turn in basis.turns)}
        plan = replace(plan, without_steps=frozenset(lacked))

    may_buy = mode != "none" and (mode != "once" or recording is None or recording.paused)
    recorded_turns = RecordedTurns(
        basis.turns if basis else [],
        Journal(spec).read() if may_buy else [],
        reask_below=plan.reask_below,
        refresh=mode == "new_episodes",
    )
    session = Session(plan, inputs, recorded_turns)
    return ReplayAttempt(plan, inputs, copies, recording, mode, session, await session.play(), warnings)


def _recording(spec: Spec, mode: RecordMode) -> Recording | None:
    path = cassette_path(spec)
    try:
        return read_recording(path)
    except CassetteError:
        if mode != "all":
            raise
        return None


def _is_frozen(spec: Spec, recording: Recording | None) -> bool:
    return bool(spec.decided and recording and not recording.paused)


def _recorded_context(inputs: Inputs) -> list[ContextItem]:
    return [ContextItem(file.path, file.text, file.sha256) for file in inputs.context]


def _document_texts(recording: Recording | None) -> dict[str, str]:
    return {file.sha256: file.text for file in recording.inputs.context if file.sha256} if recording else {}


def _drift(spec: Spec, recorded: Inputs) -> list[str]:
    """What has changed under a signed-off debate."""
    stands = f"The recording in {shown(cassette_path(spec))} stands, because it is signed off."
    known = {file.sha256: file.text for file in recorded.context if file.sha256}
    try:
        context = [vars(item) for item in read_context(spec, known)]
    except SpecError as error:
        return [f"{error}\n{stands}"]
    now = Inputs.model_validate({**dict(recorded), "background": spec.background, "context": context})
    changes = list(staleness.changed_inputs(recorded, now))
    return [f"{listing(changes)} since the debate. {stands}"] if changes else []


def _is_shared(slot: Slot, course: Sequence[PlannedTurn]) -> bool:
    return course[_place(slot, course)].once


def _place(slot: Slot, course: Sequence[PlannedTurn]) -> int:
    """A panel that ends early embeds after an earlier round than its longest course does."""
    own = [index for index, stage in enumerate(course) if stage.seat.name == slot.seat]
    return next((index for index in own if course[index].step == slot.step), own[-1])

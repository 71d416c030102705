"""What a debate's turns are matched against: the spec as it stands, with what its recording has settled."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from debatespec.base.errors import SpecError
from debatespec.debate import LATER_KINDS, PROTOCOLS
from debatespec.recording.prompts import project_prompts
from debatespec.recording.replay import material, objections
from debatespec.recording.replay.fingerprint import comparable, inputs_of
from debatespec.recording.replay.staleness import changed_inputs
from debatespec.recording.store.records import CASSETTE_VERSION, Bill, Inputs, Recording, TurnRecord, digest
from debatespec.result import Upstream
from debatespec.result.people import RelatedDecision
from debatespec.spec.context.files import Context, context_of
from debatespec.spec.model import Point, Spec
from debatespec.spec.plan import Plan, make_plan

_UNREADABLE = "the context became unreadable"


@dataclass(frozen=True)
class Basis:
    plan: Plan
    inputs: Inputs
    copied_prompts: Mapping[str, str]
    kept: Recording | None = None  # the recording, where it had these inputs; with any newly accepted change
    changes: Sequence[str] = ()  # of the inputs, where it had others
    can_accept: bool = False  # those changes are all to the context and background
    drift: Sequence[str] = ()  # what has changed under a signed spec
    warnings: Sequence[str] = ()

    @cached_property
    def digest(self) -> str:
        return digest(comparable(self.inputs))

    @property
    def accepted_inputs(self) -> Inputs | None:
        """What turns that are bought from now on read, where that is not what was debated."""
        return material.latest_inputs(self.kept) if self.kept and self.kept.accepted else None

    @property
    def labels(self) -> dict[str, str]:
        return {seat.name: seat.label for seat in self.plan.seats}

    def with_labels(self, labels: Mapping[str, str]) -> "Basis":
        plan = self.plan
        rules = PROTOCOLS[plan.spec.protocol].rules
        labelled = make_plan(plan.spec, rules, plan.context, plan.needs, plan.preset, labels)
        return replace(self, plan=replace(plan, seats=labelled.seats, voters=labelled.voters))

    def recording_of(self, turns: list[TurnRecord], other_bills: list[Bill], *, paused: bool) -> Recording:
        return Recording(
            format_version=CASSETTE_VERSION,
            paused=paused,
            inputs=self.inputs,
            accepted=self.kept.accepted if self.kept else None,
            later_steps=sorted(LATER_KINDS - self.plan.without_kinds),
            preset=self.plan.preset,
            rounds=self.plan.rounds,
            labels=self.labels,
            copied_prompts=dict(self.copied_prompts),
            other_bills=other_bills,
            turns=turns,
        )


def new_basis(
    spec: Spec, needs: Sequence[Upstream], earlier: Recording | None, context: Context | None = None
) -> Basis:
    """For a debate from its beginning, on today's reading of every file."""
    context = context or context_of(spec)
    # Many specs may read one long file, and then hold one copy of it.
    context = replace(
        context, items=tuple(replace(item, text=sys.intern(item.text)) for item in context.items)
    )
    prompts, copies = project_prompts(spec.project.root, earlier.copied_prompts if earlier else {})
    plan = make_plan(spec, PROTOCOLS[spec.protocol].rules, context.items, needs)
    inputs = material.with_material(inputs_of(plan, prompts), spec.background, context)
    return Basis(plan, inputs, copies, warnings=context.warnings)


def recorded_basis(
    spec: Spec, needs: Sequence[Upstream], recording: Recording, *, is_signed: bool, accept: str | None = None
) -> Basis:
    """The recording's own basis, if the spec still asks what it answers; else a new one, and what changed.

    A signed spec is judged on the context and background that were debated, whatever they are now.
    """
    if is_signed:
        objections.refuse_new_on_signed(spec, recording)
    prompts, copies = project_prompts(spec.project.root, recording.copied_prompts)
    plan = _plan_on(recording, spec, needs)
    asked = inputs_of(plan, prompts)
    other_changes = _changes_but_context(recording.inputs, asked)
    if other_changes and is_signed:
        return Basis(plan, asked, copies, changes=other_changes)
    try:
        current, context, changes = _material_changes(spec, recording)
    except SpecError as error:
        if not is_signed or accept:
            raise
        return Basis(plan, recording.inputs, copies, recording, drift=[_UNREADABLE], warnings=[str(error)])

    if other_changes or (changes and not (is_signed or accept)):
        # Every turn is bought again, so a file that an older reader read is read anew.
        is_reusable = not context.warnings and all(item.reader for item in context.items)
        fresh = new_basis(spec, needs, recording, context if is_reusable else None)
        return replace(fresh, changes=[*other_changes, *changes], can_accept=not other_changes)
    if changes and accept:
        recording = recording.model_copy(
            update={"accepted": material.accept(recording, current, changes, accept)}
        )
        plan, changes = _plan_on(recording, spec, needs), []
    return Basis(plan, recording.inputs, copies, recording, drift=changes, warnings=context.warnings)


def basis_as_recorded(spec: Spec, recording: Recording) -> Basis:
    """The question that the cassette was asked, put to the spec's seats."""
    asked = recording.inputs
    then = asked.model_dump(include={"topic", "style", "max_words"})
    points = [Point.model_construct(**dict(point)) for point in asked.points]
    then |= {"options": None, "decisions": points, "tables": asked.tables, "rounds": recording.rounds}
    spec = spec.model_copy(update={**then, "objections": objections.as_recorded(spec, recording)})
    return Basis(_plan_on(recording, spec, asked.needs), asked, recording.copied_prompts, recording)


def _plan_on(recording: Recording, spec: Spec, needs: Sequence[Upstream]) -> Plan:
    """Outputs show the context as it was debated, whatever has changed that does not count."""
    # A superseded decision is kept as it stood then. One that has no result now counts by its name alone.
    known = {each.name: each for each in (*spec.predecessors, *recording.inputs.supersedes)}
    earlier = [known.get(name) or RelatedDecision(name=name) for name in spec.supersedes]
    spec = spec.model_copy(update={"background": recording.inputs.background, "predecessors": earlier})
    context = material.recorded_context(recording.inputs).items
    plan = make_plan(spec, PROTOCOLS[spec.protocol].rules, context, needs, recording.preset, recording.labels)
    return replace(
        plan,
        without_kinds=LATER_KINDS - set(recording.later_steps),
        answered_objections=objections.answered_by_round(recording),
        accepted_texts=material.accepted_texts(recording),
    )


def _material_changes(spec: Spec, recording: Recording) -> tuple[Inputs, Context, list[str]]:
    """The inputs and the context as they are now, and what changed since they were last agreed on."""
    latest = material.latest_inputs(recording)
    current, context = material.current_inputs(spec, latest)
    is_undone = recording.accepted and comparable(current) == comparable(recording.inputs)
    return current, context, [] if is_undone else list(changed_inputs(latest, current))


def _changes_but_context(recorded: Inputs, asked: Inputs) -> list[str]:
    then, now = (each.model_copy(update={"context": []}) for each in (recorded, asked))
    return (
        [] if comparable(then) == comparable(now) else list(changed_inputs(then, now)) or ["the spec changed"]
    )

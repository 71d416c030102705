"""The plan that a debate follows, and the inputs by which its turns are looked up in a recording."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from debatespec.base.secrets import is_secrets_file
from debatespec.debate import LATER_KINDS, PROTOCOLS
from debatespec.debate.request import TurnRequest
from debatespec.debate.turns import search_words
from debatespec.recording.replay import accepted, objections
from debatespec.recording.replay.changes import Changes, changes_since
from debatespec.recording.replay.fingerprint import comparable, inputs_of, passages_read, predecessors_of
from debatespec.recording.replay.project_prompts import project_prompts
from debatespec.recording.store.records import CASSETTE_VERSION, Bill, Inputs, Recording, TurnRecord, digest
from debatespec.result import Upstream
from debatespec.sources.documents import Document, document_of
from debatespec.sources.excerpts import at_todays_places
from debatespec.sources.items import ContextItem
from debatespec.sources.withdrawn import withdrawn_sentences
from debatespec.spec.context.files import Context, context_of
from debatespec.spec.model import Point, Spec
from debatespec.spec.plan import Plan, make_plan

_UNREADABLE = "the context became unreadable"


@dataclass(frozen=True)
class ReplayContext:
    plan: Plan
    inputs: Inputs
    copied_prompts: Mapping[str, str]
    kept: Recording | None = None  # the recording, if it still stands, with any change that was just accepted
    changes: Changes | None = None  # since the recording, if there is one
    warnings: Sequence[str] = ()
    has_just_accepted: bool = False
    reading: Context | None = (
        None  # of a new debate: its files as they were read, which can be searched again
    )

    @cached_property
    def digest(self) -> str:
        return digest(comparable(self.inputs))

    def digest_for(self, request: TurnRequest[Any]) -> str:
        """Of the inputs that this turn shares with others."""
        is_after_search = self.inputs.searched and request.step != search_words.STEP
        return self._digest_with_passages if is_after_search else self.digest

    @cached_property
    def _digest_with_passages(self) -> str:
        return digest([self.digest, passages_read(self.inputs)])

    def searched_with(self, words: Mapping[str, Sequence[str]]) -> "ReplayContext":
        """A recording that stands has its passages, so only a new debate is searched."""
        if self.reading is None or self.reading.search_again is None:
            return self
        found = self.reading.search_again(words)
        return replace(
            self,
            plan=replace(self.plan, context=found.items),
            inputs=accepted.with_material(self.inputs, self.inputs.background, found),
            warnings=[
                *(each for each in self.warnings if each not in self.reading.warnings),
                *found.warnings,
            ],
            reading=found,
        )

    @property
    def stale_changes(self) -> list[str]:
        """The changes for which the recording no longer stands."""
        if self.kept or not self.changes:
            return []
        return [*self.changes.question, *self.changes.material]

    @property
    def can_accept(self) -> bool:
        """Whether `--accept` would keep the recording, since only its material or numbers changed."""
        return bool(self.stale_changes and self.changes and not self.changes.question)

    @property
    def drift(self) -> list[str]:
        """What has changed under a signed spec, whose recording stands all the same."""
        if not (self.kept and self.changes):
            return []
        return [_UNREADABLE] if self.changes.unreadable else list(self.changes.material)

    @property
    def accepted_inputs(self) -> Inputs | None:
        """What turns that are bought from now on read, where that is not what was debated."""
        return accepted.latest_inputs(self.kept) if self.kept and self.kept.accepted else None

    @property
    def private_files(self) -> list[str]:
        """Those that the seats once read, and that would be kept from them today."""
        ignored = self.changes.context.private if self.changes and self.changes.context else ()
        return [item.path for item in self.plan.context if item.path in ignored or is_secrets_file(item.path)]

    def withdrawn(self) -> dict[str, str]:
        """The sentences of the private files, and those that an accepted change took out."""
        latest, private = self.accepted_inputs, self.private_files
        if not (latest or private):
            return {}
        debated, background = self.plan.context, self.plan.spec.background
        today = accepted.stored_context(latest).items if latest else debated
        return withdrawn_sentences(
            [Document(None, background), *(document_of(each) for each in debated)],
            [
                Document(None, latest.background if latest else background),
                *(document_of(each) for each in today if each.path not in private),
            ],
        )

    @property
    def labels(self) -> dict[str, str]:
        return {seat.name: seat.label for seat in self.plan.seats}

    def with_labels(self, labels: Mapping[str, str]) -> "ReplayContext":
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


def for_new_debate(spec: Spec, needs: Sequence[Upstream], earlier: Recording | None) -> ReplayContext:
    """For a debate from its beginning, on today's reading of every file.

    Large folders are searched with the spec's own words, so that the debate can be planned and priced.
    """
    context = context_of(spec)
    # Many specs may read one long file, and then hold one copy of it.
    context = replace(
        context, items=tuple(replace(item, text=sys.intern(item.text)) for item in context.items)
    )
    prompts, copies = project_prompts(spec.project.root, earlier.copied_prompts if earlier else {})
    plan = make_plan(spec, PROTOCOLS[spec.protocol].rules, context.items, needs)
    inputs = accepted.with_material(inputs_of(spec, needs, prompts), spec.background, context)
    plan = replace(plan, is_searched=bool(context.searched))
    return ReplayContext(plan, inputs, copies, warnings=context.warnings, reading=context)


def changes_to(spec: Spec, needs: Sequence[Upstream], recording: Recording) -> Changes:
    prompts, _ = project_prompts(spec.project.root, recording.copied_prompts)
    return changes_since(recording, spec, needs, prompts)


def for_recording(
    spec: Spec,
    needs: Sequence[Upstream],
    recording: Recording,
    changes: Changes,
    *,
    is_signed: bool,
    accept: str | None = None,
) -> ReplayContext:
    """The recording's own context if it still stands, or else one for a new debate.

    A signed spec is judged on the context and background that were debated, whatever they are now.
    """
    if is_signed:
        objections.refuse_new_on_signed(spec, recording)
    _, copies = project_prompts(spec.project.root, recording.copied_prompts)
    if changes.question and is_signed:
        return ReplayContext(_plan_on(recording, spec, needs), changes.today, copies, changes=changes)
    if changes.unreadable and (accept or not is_signed):
        raise changes.unreadable
    if changes.question or (changes.material and not (is_signed or accept)):
        return replace(for_new_debate(spec, needs, recording), changes=changes)

    warnings = changes.context.warnings if changes.context else [str(changes.unreadable)]
    is_accepting = bool(changes.material and accept)
    if accept and is_accepting:
        change = accepted.accept(recording, changes.today, changes.material, accept)
        recording = recording.model_copy(update={"accepted": change})
        changes = replace(changes, material=(), texts=(), turned=())
    plan = _plan_on(recording, spec, needs)
    plan = replace(plan, context=_at_todays_places(plan.context, changes))
    return ReplayContext(plan, recording.inputs, copies, recording, changes, warnings, is_accepting)


def _at_todays_places(debated: Sequence[ContextItem], changes: Changes) -> tuple[ContextItem, ...]:
    """A searched passage that has only moved is cited at its new line."""
    today = {file.path: file.passages for file in changes.today.context if file.passages}
    return tuple(
        replace(item, passages=at_todays_places(item.passages, today[item.path]))
        if item.passages and today.get(item.path, item.passages) != item.passages
        else item
        for item in debated
    )


def as_recorded_then(spec: Spec, recording: Recording) -> ReplayContext:
    """The question that the cassette was asked, put to the spec's seats."""
    asked = recording.inputs
    then = asked.model_dump(include={"topic", "style", "max_words"})
    points = [Point.model_construct(**dict(point)) for point in asked.points]
    then |= {"options": None, "decisions": points, "tables": asked.tables, "rounds": recording.rounds}
    spec = spec.model_copy(update={**then, "objections": objections.as_recorded(spec, recording)})
    return ReplayContext(_plan_on(recording, spec, asked.needs), asked, recording.copied_prompts, recording)


def _plan_on(recording: Recording, spec: Spec, needs: Sequence[Upstream]) -> Plan:
    """The turns replay on the context and the tables that were debated, whatever has changed since."""
    earlier = predecessors_of(spec, recording.inputs.supersedes)
    spec = spec.model_copy(update={"background": recording.inputs.background, "predecessors": earlier})
    context = accepted.stored_context(recording.inputs).items
    plan = make_plan(spec, PROTOCOLS[spec.protocol].rules, context, needs, recording.preset, recording.labels)
    return replace(
        plan,
        spec=plan.spec.model_copy(update={"tables": recording.inputs.tables}),
        is_searched=bool(recording.inputs.searched),
        without_kinds=LATER_KINDS - set(recording.later_steps),
        answered_objections=objections.answered_by_round(recording),
        accepted_texts=accepted.accepted_texts(recording),
    )

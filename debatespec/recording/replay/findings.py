"""A recording stands while its findings do: changed numbers are worked out again, and buy nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from debatespec.base.errors import DebateSpecError
from debatespec.debate.named_choices import named_choices
from debatespec.decisions.standing import ENDED, standing_of
from debatespec.figures.formulas.findings import turned, weakened
from debatespec.figures.formulas.renumbering import Renumbering
from debatespec.figures.formulas.revision import Revision, asks_the_same
from debatespec.recording.replay.accepted import latest_inputs
from debatespec.recording.replay.changes import Changes
from debatespec.recording.replay.table_changes import changed_tables
from debatespec.recording.store.records import Inputs, Recording
from debatespec.result import Decision
from debatespec.spec.model import Spec


def may_be_numbers(changes: Changes, recording: Recording) -> bool:
    """Whether the recording has a table, and at most the tables and the material are not as debated."""
    debated, today = recording.inputs.tables, changes.today.tables
    if debated.keys() != today.keys() or not any(table.rows for table in debated.values()):
        return False
    is_changed = bool(changes.question or changes.texts or recording.accepted)
    return is_changed and set(changes.question) <= set(changed_tables(debated, today))


def with_findings(changes: Changes, recording: Recording, spec: Spec, points: Sequence[Decision]) -> Changes:
    """`points` are as they were debated. A change that leaves their findings standing is taken out."""
    debated, agreed = recording.inputs, latest_inputs(recording)
    today = changes.today if changes.context else changes.today.model_copy(update={"context": agreed.context})
    for point in points:
        options = [option for option in point.options if option != point.write_in]
        then, now = (each.tables.get(point.id if debated.points else "main") for each in (debated, today))
        if then and now and not asks_the_same(then, now, options):
            return changes
    baseline, revision = revision_of(debated, agreed), revision_of(debated, agreed, today)
    if standing_of(spec) in ENDED:  # it is history, and keeps the figures that it had
        return replace(changes, question=(), revision=baseline)

    pairs = [(baseline.of(point), revision.of(point)) for point in points]
    choices = choices_of(spec, points)
    # A change that was accepted may have been undone, and the seats did debate those figures.
    judged = [
        (old, new, choices[new.id]) for old, new in pairs if choices.get(new.id) and new.changed_figures
    ]
    turns = [words for each in judged for words in turned(*each)]
    against = turns or [words for each in judged if spec.decided for words in weakened(*each)]

    changes = replace(changes, question=(), revision=revision, turned=turns)
    if against:
        to_tables = changed_tables(agreed.tables, today.tables)
        return replace(changes, material=[*against, *to_tables, *changes.material])
    renumbering = Renumbering(points, _texts(debated), today.tables.values())
    edited = revision_of(agreed, today).texts
    renumbered = {path for path, texts in edited.items() if renumbering.is_all(path, *texts)}
    taken_out = [text for text in changes.texts if text.path in renumbered]
    material = [each for each in changes.material if each not in [text.phrase for text in taken_out]]
    return replace(
        changes, material=material, texts=[text for text in changes.texts if text not in taken_out]
    )


def revision_of(debated: Inputs, *later: Inputs) -> Revision:
    versions = {path: [text] for path, text in _texts(debated).items()}
    for inputs in later:
        for path, text in _texts(inputs).items():
            if path in versions and text != versions[path][-1]:
                versions[path].append(text)
    return Revision(later[-1].tables, {path: texts for path, texts in versions.items() if len(texts) > 1})


def _texts(inputs: Inputs) -> dict[str, str]:
    """A searched file has only the passages that were read, so any change to it is an ordinary edit."""
    return {file.path: file.text for file in inputs.context if not file.passages}


def choices_of(spec: Spec, points: Sequence[Decision]) -> dict[str, str]:
    """By point: what people signed, or else what the panel chose."""
    choices = {point.id: point.choice or "" for point in points}
    options = {point.id: point.options for point in points}
    if decided := spec.decided:
        typed = dict.fromkeys(options, decided.instead) if decided.instead else decided.choice
        with suppress(DebateSpecError):  # the runner reports a choice that fits no point, with its line
            choices |= named_choices(typed or {}, options)
    return choices

"""The context and background that a recording stands on: what was debated, and what `--accept` let in."""

from collections.abc import Sequence

from debatespec.base.secrets import masked
from debatespec.base.text import one_line
from debatespec.recording.store.records import Accepted, Inputs, RecordedFile, Recording, now
from debatespec.result.people import AcceptedChange
from debatespec.spec.context.files import Context, ContextItem


def stored_context(inputs: Inputs) -> Context:
    items = tuple(ContextItem(**dict(file)) for file in inputs.context)
    return Context(items, inputs.folder_rule, inputs.skipped, inputs.searched)


def with_material(inputs: Inputs, background: str, context: Context) -> Inputs:
    return inputs.model_copy(
        update={
            "background": masked(background),
            "context": [RecordedFile(**vars(item)) for item in context.items],
            "folder_rule": context.folder_rule,
            "skipped": dict(context.skipped),
            "searched": context.searched,
        }
    )


def latest_inputs(recording: Recording) -> Inputs:
    """The recorded inputs, with the changes that were accepted since."""
    inputs, accepted = recording.inputs, recording.accepted
    if accepted is None:
        return inputs
    files = {file.path: file for file in (*inputs.context, *accepted.files)}
    context = [file for path, file in files.items() if path not in accepted.removed]
    others = accepted.model_dump(include={"background", "folder_rule", "skipped"})
    others |= {"context": context, "searched": accepted.searched, "tables": accepted.tables or inputs.tables}
    return inputs.model_copy(update=others)


def accepted_texts(recording: Recording) -> tuple[tuple[str | None, str], ...]:
    accepted = recording.accepted
    return (
        (*((file.path, file.text) for file in accepted.files), (None, accepted.background))
        if accepted
        else ()
    )


def accept(recording: Recording, current: Inputs, changes: Sequence[str], reason: str) -> Accepted:
    paths = {file.path for file in current.context}
    history = recording.accepted.history if recording.accepted else []
    return Accepted(
        history=[*history, AcceptedChange(changes=list(changes), reason=one_line(reason), at=now())],
        background=current.background,
        files=[file for file in current.context if file not in recording.inputs.context],
        removed=[file.path for file in recording.inputs.context if file.path not in paths],
        folder_rule=current.folder_rule,
        skipped=current.skipped,
        searched=current.searched,
        tables={} if current.tables == recording.inputs.tables else current.tables,
    )

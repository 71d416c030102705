"""The context and background: the inputs that a person may change without a new debate."""

from collections.abc import Sequence

from debatespec.base.text import one_line
from debatespec.recording.replay.fingerprint import comparable
from debatespec.recording.store.records import Accepted, Inputs, RecordedFile, Recording, now
from debatespec.result.people import AcceptedChange
from debatespec.spec.context.files import Context, ContextItem, context_of
from debatespec.spec.model import Spec


def recorded_context(inputs: Inputs) -> Context:
    items = tuple(ContextItem(**dict(file)) for file in inputs.context)
    return Context(items, inputs.folder_rule, inputs.skipped)


def with_material(inputs: Inputs, background: str, context: Context) -> Inputs:
    return inputs.model_copy(
        update={
            "background": background,
            "context": [RecordedFile(**vars(item)) for item in context.items],
            "folder_rule": context.folder_rule,
            "skipped": dict(context.skipped),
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
    return inputs.model_copy(update={**others, "context": context})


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
    )


def current_inputs(spec: Spec, recorded: Inputs) -> tuple[Inputs, Context]:
    """`recorded` with the spec's material as it is now, and the context as it was read.

    In the inputs, a file that was only renamed has its recorded name.
    """
    context = context_of(spec, recorded_context(recorded))
    return _without_renames(with_material(recorded, spec.background, context), recorded), context


def _without_renames(current: Inputs, recorded: Inputs) -> Inputs:
    paths = {file.path for file in current.context}
    gone = [file for file in recorded.context if file.path not in paths]
    if not gone:
        return current
    texts, recorded_texts = comparable(current)["context"], comparable(recorded)["context"]

    def as_recorded(file: RecordedFile) -> RecordedFile:
        for old in () if file.path in recorded_texts else gone:
            has_same_bytes = old.sha256 and old.sha256 == file.sha256 and _suffix(old) == _suffix(file)
            is_same = has_same_bytes or recorded_texts[old.path] == texts[file.path]
            if is_same and old.options == file.options:
                gone.remove(old)
                return old
        return file

    return current.model_copy(update={"context": [as_recorded(file) for file in current.context]})


def _suffix(file: RecordedFile) -> str:
    """The same bytes under another suffix may be read otherwise."""
    return file.path.rpartition(".")[2].lower()

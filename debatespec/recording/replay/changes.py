"""What has changed since a recording was made. `changes_since` answers this, and `findings` weighs it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from debatespec.base.errors import SpecError
from debatespec.base.secrets import is_secrets_file, masked
from debatespec.base.text import listing
from debatespec.figures.formulas.revision import Revision
from debatespec.recording.replay.accepted import latest_inputs, stored_context, with_material
from debatespec.recording.replay.fingerprint import comparable, inputs_of
from debatespec.recording.replay.table_changes import changed_tables
from debatespec.recording.store.records import Inputs, RecordedFile, Recording
from debatespec.result import Upstream
from debatespec.sources.excerpts import changed_passages
from debatespec.sources.items import Context
from debatespec.spec.context.budget import budget_bytes, has_folders, size_in_a_prompt
from debatespec.spec.context.files import context_of
from debatespec.spec.model import Spec


@dataclass(frozen=True)
class ChangedText:
    path: str | None  # None for the background
    before: str | None  # None for a file that was added
    after: str | None  # None for a file that was removed

    @property
    def phrase(self) -> str:
        what = "was added" if self.before is None else "was removed" if self.after is None else "changed"
        return f"{self.path or 'background'} {what}"


@dataclass(frozen=True)
class Changes:
    """How a spec differs from its recording. Each change is a phrase, such as "topic changed"."""

    today: Inputs  # a file that was only renamed has its recorded name here
    question: Sequence[str] = ()  # to the topic, the options, the table or anything else that is asked
    material: Sequence[str] = ()  # to the context and background, since they were debated or last accepted
    texts: Sequence[ChangedText] = ()  # the material's changes again, with the words before and after
    context: Context | None = None  # as it was read today
    unreadable: SpecError | None = None  # why there is no such reading
    # `findings.with_findings` fills these in, and takes out above the changes of numbers that turn nothing.
    revision: Revision | None = None  # today's numbers, on which the tables are worked out again
    turned: Sequence[str] = ()  # the findings that no longer stand; they also lead `material`


def changes_since(
    recording: Recording, spec: Spec, needs: Sequence[Upstream], prompts: Mapping[str, str]
) -> Changes:
    """`prompts` has a digest of each prompt that the project has changed."""
    debated, agreed = recording.inputs, latest_inputs(recording)
    asked = inputs_of(spec, needs, prompts, debated.supersedes)
    question = _changes_to_question(debated, asked)
    try:
        context = context_of(spec, stored_context(agreed))
    except SpecError as error:
        return Changes(asked, question, unreadable=error)
    today = _without_renames(with_material(asked, spec.background, context), agreed)
    question += _changed_budget(debated, spec, context)
    # An accepted change may have been undone, and the seats did read that text.
    if debated is not agreed and not _changes_to_material(debated, today)[0]:
        return Changes(today, question, context=context)
    return Changes(today, question, *_changes_to_material(agreed, today), context)


def _changes_to_material(then: Inputs, now: Inputs) -> tuple[list[str], list[ChangedText]]:
    texts = list(_changed_texts(then, now))
    return [
        *(text.phrase for text in texts),
        *_changed_owners(then, now),
        *_changed_folders(then, now),
    ], texts


def _changed_texts(then: Inputs, now: Inputs) -> Iterator[ChangedText]:
    """An older cassette may hold a secret that is masked today. That is no change, and is never shown."""
    before, after = comparable(then), comparable(now)
    texts: dict[str | None, tuple[str | None, str | None]] = {
        None: (before["background"], after["background"])
    }
    files, files_now = ({file.path: file for file in each.context} for each in (then, now))
    for path in sorted({*files, *files_now}):
        old, new = files.get(path), files_now.get(path)
        if old and old.passages and (new is None or new.passages):
            lines = None if new == old else changed_passages(old.passages, new.passages if new else ())
            texts[path] = lines or ("", "")
        else:
            texts[path] = before["context"].get(path, old and old.text), after["context"].get(path)
    for name, (old_text, new_text) in texts.items():
        if old_text != new_text and (old_text := old_text and masked(old_text)) != new_text:
            is_private = name is not None and is_secrets_file(name)
            yield ChangedText(name, "" if is_private else old_text, new_text)


def _changed_folders(then: Inputs, now: Inputs) -> Iterator[str]:
    if then.searched and now.searched:
        before, after = set(then.searched.entries), set(now.searched.entries)
        yield from (f"{entry} was added to the context" for entry in sorted(after - before))
        yield from (f"{entry} was removed from the context" for entry in sorted(before - after))


def _changed_budget(debated: Inputs, spec: Spec, context: Context) -> list[str]:
    """It counts only where the seats would have read something else."""
    if spec.context_budget == debated.context_budget:
        return []
    budget = budget_bytes(spec) if spec.context_budget else None
    is_over = budget is not None and sum(map(size_in_a_prompt, context.items)) > budget
    return ["context_budget changed"] if debated.searched or (is_over and has_folders(spec)) else []


def _changes_to_question(debated: Inputs, asked: Inputs) -> list[str]:
    no_material: dict[str, Any] = {"context": [], "background": "", "searched": None}
    then, now = (each.model_copy(update=no_material) for each in (debated, asked))
    if comparable(then) == comparable(now):
        return []
    return list(_changed_keys(then, now)) or ["the spec changed"]


def _changed_keys(then: Inputs, now: Inputs) -> Iterator[str]:
    before, after = comparable(then), comparable(now)
    if before["topic"] != after["topic"]:
        yield "topic changed"
    for key in ("protocol", "style", "max_words"):
        if before[key] != after[key]:
            yield f"{key} changed from {before[key]} to {after[key]}"
    if [point.options for point in then.points] != [point.options for point in now.points]:
        yield "options changed"
    elif before["points"] != after["points"] and before["topic"] == after["topic"]:
        yield "decisions changed"
    yield from changed_tables(then.tables, now.tables)
    for name in sorted({*then.prompts, *now.prompts}):
        old, new = then.prompts.get(name), now.prompts.get(name)
        if old != new:
            yield ChangedText(f"templates/prompts/{name}", old, new).phrase
    if before.get("supersedes") != after.get("supersedes"):
        yield "supersedes changed"
    if before["needs"] != after["needs"]:
        chose = {(each.spec, each.question): each.choice for each in then.needs}
        flips = [
            f"{each.spec} now chooses {each.choice}, not {chose[each.spec, each.question]}"
            for each in now.needs
            if chose.get((each.spec, each.question), each.choice) != each.choice
        ]
        others = sorted({each.spec for each in {*then.needs} ^ {*now.needs}})
        yield from flips or [f"what it needs from {name} changed" for name in others]


def _changed_owners(then: Inputs, now: Inputs) -> Iterator[str]:
    before = {file.path: file.options for file in then.context}
    for file in now.context:
        if before.get(file.path, file.options) != file.options:
            owners = listing(file.options) if file.options else "no option"
            yield f"{file.path} is now in the own context of {owners}"


def _without_renames(current: Inputs, recorded: Inputs) -> Inputs:
    paths = {file.path for file in current.context}
    gone = [file for file in recorded.context if file.path not in paths and not file.passages]
    if not gone:
        return current
    texts, recorded_texts = comparable(current)["context"], comparable(recorded)["context"]

    def as_recorded(file: RecordedFile) -> RecordedFile:
        for old in () if file.path in recorded_texts or file.passages else gone:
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

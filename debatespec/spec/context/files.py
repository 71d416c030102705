"""The files that a spec names as context, and a written seat's turns, as text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from debatespec.base import limits
from debatespec.base.errors import SpecError
from debatespec.base.text import listing, quoted
from debatespec.sources.items import FOLDER_RULE, Context, ContextItem
from debatespec.sources.readers import UnreadableError
from debatespec.spec.context.entry import ContextEntry
from debatespec.spec.context.matching import matches, relative
from debatespec.spec.context.outputs import is_output, is_own_output
from debatespec.spec.context.recorded import Misreading, is_unchanged, misreading
from debatespec.spec.context.source_file import SourceFile
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import Problem
from debatespec.spec.paths import located, refusal

__all__ = ["Context", "ContextItem", "context_of", "read_turn"]

_NAMES_SHOWN = 8
_HOLDS_UNSEEN_TEXT = (
    "The cassette holds text that is no longer read, such as hidden text or speaker notes, "
    "until the debate is recorded again."
)
_RECORD_AGAIN = "The recording stands. To debate again on today's reading, run with `--record-mode all`."


def context_of(spec: Spec, recorded: Context | None = None) -> Context:
    """The context in the spec's order, each file once. One unchanged since `recorded` keeps its text."""
    builder = _ContextBuilder(spec, recorded or Context((), FOLDER_RULE))
    for keys, written, option in spec.context_paths():
        for message in builder.add_entry(written, option):
            builder.problems.append(Problem(keys, message))
        if builder.excess:
            raise spec.error([*builder.problems, Problem(keys, builder.excess)])
    if builder.problems:
        raise spec.error(builder.problems)
    return builder.context()


def read_turn(spec: Spec, written: str) -> str | None:
    """What a person wrote in a written seat's file; None until there is something."""
    try:
        if message := refusal(spec, written):
            raise SpecError(message)
        if not (path := located(spec, written)).exists():
            return None
        return (
            SourceFile(spec, path, ContextEntry.model_construct(path=written)).read()[0].text.strip() or None
        )
    except (SpecError, UnreadableError) as error:
        message = error.refusal(written) if isinstance(error, UnreadableError) else str(error)
        places = [
            ("perspectives", index, "turns", seat.turns.index(written))
            for index, seat in enumerate(spec.listed_seats)
            if seat.turns and written in seat.turns
        ]
        raise spec.error([Problem(places[0] if places else ("perspectives",), message)]) from None


class _ContextBuilder:
    def __init__(self, spec: Spec, recorded: Context) -> None:
        self.spec, self.recorded = spec, recorded
        self.recorded_items = {item.path: item for item in recorded.items}
        self.items: dict[str, ContextItem] = {}
        self.owners: dict[str, set[str]] = defaultdict(set)  # the options whose own each file is
        self.characters = 0
        self.problems: list[Problem] = []
        self.doubts: list[str] = []
        self.skipped: dict[str, tuple[str, str]] = {}  # each file's SHA-256 and fault
        self.misread: dict[Misreading, list[str]] = defaultdict(list)
        self.recorded_outputs: list[str] = []

    @property
    def excess(self) -> str | None:
        if len(self.items) > limits.CONTEXT_FILES:
            return f"The context has more files than the limit of {limits.CONTEXT_FILES}. Name fewer."
        if self.characters > limits.CONTEXT_CHARACTERS:
            return (
                f"The context passes the limit of {limits.CONTEXT_CHARACTERS:,} characters. Name fewer files."
            )
        return None

    def add_entry(self, written: str, option: str | None) -> Iterator[str]:
        """Yields each reason to refuse the entry."""
        entry = self.spec.context_entries.get(written) or ContextEntry.model_construct(path=written)
        try:
            if message := refusal(self.spec, written):
                raise SpecError(message)
            path = located(self.spec, written)
            if not path.exists() or path.is_dir():
                yield from self._add_matches(entry, option)
            elif is_own_output(self.spec, path):
                yield f"{quoted(written)} is this spec's own output. Remove it from the context."
            else:
                file = SourceFile(self.spec, path, entry)
                self._add(file)
                self._give(file, option)
        except SpecError as error:
            yield str(error)
        except UnreadableError as error:
            yield error.refusal(relative(self.spec, path))

    def _add_matches(self, entry: ContextEntry, option: str | None) -> Iterator[str]:
        paths = matches(self.spec, entry.path, self._is_left_out)
        if not paths:
            yield f"{quoted(entry.path)} matches no file, outputs aside. Paths are relative to the spec."
        unreadable = []
        for path in paths:
            if self.excess:
                return
            try:
                file = SourceFile(self.spec, path, entry)
                self._give(file, option)
                if is_output(self.spec, path) and file.name not in self.items:
                    self.items[file.name] = self.recorded_items[file.name]
                    self.recorded_outputs.append(file.name)
                elif error := self._add_or_skip(file):
                    unreadable.append(error.refusal(file.name))
            except SpecError as refused:
                yield str(refused)
        if paths and len(unreadable) == len(paths):
            yield f"{quoted(entry.path)} has no file that can be read. {unreadable[0]}"

    def _give(self, file: SourceFile, option: str | None) -> None:
        if option:
            self.owners[file.name].add(option)

    def _is_left_out(self, path: Path) -> bool:
        was_read = (
            self.recorded.folder_rule < FOLDER_RULE and relative(self.spec, path) in self.recorded_items
        )
        return not was_read and is_output(self.spec, path)

    def _add_or_skip(self, file: SourceFile) -> UnreadableError | None:
        sha256 = ""
        try:
            sha256 = file.sha256
            if self.recorded.skipped.get(file.name) == sha256 and not file.entry.encoding:
                raise UnreadableError("could not be read for the recording.", "Change it")
            self._add(file)
        except UnreadableError as error:
            self.skipped[file.name] = sha256, error.fault
            return error
        return None

    def _add(self, file: SourceFile) -> None:
        if file.name in self.items:
            return
        item = self.recorded_items.get(file.name)
        if item is None or not is_unchanged(file, item):
            item, doubts = file.read()
            self.doubts += doubts
        elif fault := misreading(file, item):
            self.misread[fault].append(file.name)
        self.items[file.name] = item
        self.characters += len(item.text)

    def context(self) -> Context:
        skipped = {name: each for name, each in self.skipped.items() if name not in self.items}
        return Context(
            items=tuple(
                replace(item, options=tuple(sorted(self.owners[name]))) for name, item in self.items.items()
            ),
            folder_rule=self.recorded.folder_rule if self.recorded_outputs else FOLDER_RULE,
            skipped={name: sha256 for name, (sha256, _) in skipped.items() if sha256},
            warnings=tuple(self._warnings(skipped)),
        )

    def _warnings(self, skipped: Mapping[str, tuple[str, str]]) -> Iterator[str]:
        if empty := [name for name, item in self.items.items() if not item.text.strip()]:
            yield f"No text in {_names(empty)}: {_each(empty)} is empty. Fill it, or leave it out."
        by_fault = defaultdict(list)
        for name, (_, fault) in skipped.items():
            by_fault[fault].append(name)
        yield from (f"Skipped {_names(names)}: {_each(names)} {fault}" for fault, names in by_fault.items())
        yield from self.doubts
        for kind, names in self.misread.items():
            held = f" {_HOLDS_UNSEEN_TEXT}" if kind is Misreading.UNSEEN_TEXT else ""
            yield f"An earlier version misread {_names(names)} for the seats.{held} {_RECORD_AGAIN}"
        if self.recorded_outputs:
            outputs = _names(self.recorded_outputs)
            yield f"The seats read {outputs}, but globs now leave out specs' outputs. {_RECORD_AGAIN}"


def _names(names: Sequence[str]) -> str:
    more = [f"{len(names) - _NAMES_SHOWN:,} more"] if len(names) > _NAMES_SHOWN else []
    return listing([*map(quoted, names[:_NAMES_SHOWN]), *more])


def _each(names: Sequence[str]) -> str:
    return "each" if len(names) > 1 else "it"

"""The files that a spec names as context, and a written seat's turns, as text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from debatespec.base import limits
from debatespec.base.errors import SpecError
from debatespec.base.text import quoted
from debatespec.result.search import Searched
from debatespec.sources.cutting import cut
from debatespec.sources.excerpts import followed
from debatespec.sources.items import FOLDER_RULE, Context, ContextItem
from debatespec.sources.readers.blocks import UnreadableError
from debatespec.spec.context.budget import budget_bytes, room_for_folders, size_in_a_prompt
from debatespec.spec.context.entry import ContextEntry
from debatespec.spec.context.listing import ListedFile, Listing, refuse_secrets_file
from debatespec.spec.context.passing_over import GENERATED, IGNORED, SECRETS, is_generated
from debatespec.spec.context.recorded import is_unchanged, misreading
from debatespec.spec.context.remarks import Remarks
from debatespec.spec.context.searching import SearchedFiles, excerpt_of, question_of
from debatespec.spec.context.source_file import SourceFile
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import Problem
from debatespec.spec.paths import located, refusal

__all__ = ["Context", "ContextItem", "context_of", "read_turn"]


def context_of(spec: Spec, recorded: Context | None = None) -> Context:
    """The context in the spec's order, each file once. Folders that pass the budget are searched.

    With `recorded`, it is today's form of what a recording read: nothing is searched, and a file that has
    not changed keeps its recorded text.
    """
    listing = Listing(spec, recorded)
    reading = _Reading(spec, listing, recorded)
    named = [file for file in listing.files.values() if file.is_named]
    in_folders = [file for file in listing.files.values() if not file.is_named]
    reading.add_all(named)
    budget = None if recorded else budget_bytes(spec)
    room = None if budget is None else room_for_folders(budget, reading.size)
    if room is None or reading.has_room_for(in_folders, room):
        reading.add_all(in_folders)
        return reading.context()
    return reading.searched(SearchedFiles.of(spec, in_folders), room, {})


def read_turn(spec: Spec, written: str) -> str | None:
    """What a person wrote in a written seat's file; None until there is something."""
    try:
        if message := refusal(spec, written):
            raise SpecError(message)
        if not (path := located(spec, written)).exists():
            return None
        refuse_secrets_file(written, path)
        item, _ = SourceFile(spec, written, path, ContextEntry.model_construct(path=written)).read()
        return item.text.strip() or None
    except (SpecError, UnreadableError) as error:
        message = error.refusal(written) if isinstance(error, UnreadableError) else str(error)
        places = [
            ("perspectives", index, "turns", seat.turns.index(written))
            for index, seat in enumerate(spec.listed_seats)
            if seat.turns and written in seat.turns
        ]
        raise spec.error([Problem(places[0] if places else ("perspectives",), message)]) from None


class _Reading:
    """Reads listed files, and keeps what became of each."""

    def __init__(self, spec: Spec, listing: Listing, recorded: Context | None) -> None:
        self._spec, self._listing = spec, listing
        self._recorded = recorded or Context((), FOLDER_RULE)
        self._recorded_items = {item.path: item for item in self._recorded.items}
        self._items: dict[str, ContextItem] = {}
        self._skipped: dict[str, str] = {}  # each file's SHA-256
        self._characters = 0
        self._problems = list(listing.problems)
        self._remarks = Remarks(listing.matcher.passed_over, listing.matcher.let_in)

    @property
    def size(self) -> int:
        return sum(map(size_in_a_prompt, self._items.values()))

    def has_room_for(self, files: Sequence[ListedFile], room: int) -> bool:
        """It stops at the first file that does not fit, so a large folder is not read twice."""
        for file in files:
            try:
                item, _ = self._source(file).read()
            except UnreadableError:
                continue
            room -= 0 if is_generated(item.text) else size_in_a_prompt(item)
            if room < 0:
                return False
        return True

    def add_all(self, files: Sequence[ListedFile]) -> None:
        for file in files:
            try:
                self._add(file)
            except UnreadableError as error:
                if file.is_named:
                    self._problems.append(Problem(file.keys, error.refusal(file.name)))
                self._remarks.unreadable[file.name] = error
            if self._characters > limits.CONTEXT_CHARACTERS:
                raise self._spec.error([*self._problems, Problem(file.keys, self._excess(file))])
        self._problems += self._entries_without_text(files)
        if self._problems:
            raise self._spec.error(self._problems)

    def _source(self, file: ListedFile) -> SourceFile:
        return SourceFile(self._spec, file.name, file.path, file.entry)

    def _add(self, file: ListedFile) -> None:
        recorded = self._recorded_items.get(file.name)
        if file.name in self._listing.matcher.let_in:
            item = recorded
        elif recorded and recorded.passages and not file.is_named:
            item = self._followed(file, recorded)
        else:
            item = self._whole(file, None if recorded and recorded.passages else recorded)
        if item:
            self._items[file.name] = replace(item, options=tuple(sorted(file.owners)))
            self._characters += len(item.text)

    def _whole(self, file: ListedFile, recorded: ContextItem | None) -> ContextItem | None:
        source = self._source(file)
        if recorded and is_unchanged(source, recorded):
            if fault := misreading(source, recorded):
                self._remarks.misread[fault].append(file.name)
            return recorded
        self._skipped[file.name] = source.sha256
        was_skipped = self._recorded.skipped.get(file.name) == source.sha256
        if was_skipped and not (file.is_named or file.entry.encoding):
            raise UnreadableError("could not be read for the recording.", "Change it")
        item, doubts = source.read()
        del self._skipped[file.name]
        if not (file.is_named or recorded) and is_generated(item.text):
            self._remarks.passed_over[file.name] = GENERATED
            return None
        self._remarks.doubts += doubts
        return item

    def _followed(self, file: ListedFile, recorded: ContextItem) -> ContextItem | None:
        """The passages that were read of a searched file, as they are today."""
        if not file.path.is_file():
            return None
        source = self._source(file)
        if is_unchanged(source, recorded):
            return recorded
        item, _ = source.read()
        passages = [each for each in followed(recorded.passages, cut(item.path, item.text)) if each]
        return excerpt_of(item, sorted(passages, key=lambda each: each.start)) if passages else None

    def _excess(self, file: ListedFile) -> str:
        cure = "Name fewer files."
        if not file.is_named and budget_bytes(self._spec):
            cure = "Name fewer files, or run with `--record-mode all` to search them."
        return f"The context passes the limit of {limits.CONTEXT_CHARACTERS:,} characters read whole. {cure}"

    def _entries_without_text(self, files: Sequence[ListedFile]) -> Iterator[Problem]:
        by_entry = defaultdict(list)
        for file in files:
            by_entry[file.keys].append(file)
        unreadable = self._remarks.unreadable
        for keys, (first, *others) in by_entry.items():
            if not first.is_named and all(each.name in unreadable for each in (first, *others)):
                cause = unreadable[first.name].refusal(first.name)
                yield Problem(keys, f"{quoted(first.entry.path)} has no file that can be read. {cause}")

    def context(self) -> Context:
        let_in, searched = self._listing.matcher.let_in, self._recorded.searched
        items = tuple(self._items[name] for name in self._listing.files if name in self._items)
        if searched:
            searched = searched.model_copy(update={"entries": sorted(self._listing.folders)})
        idle = () if self._recorded.items else self._listing.matcher.rules.idle_patterns()
        return Context(
            items=items,
            folder_rule=self._recorded.folder_rule if let_in else FOLDER_RULE,
            skipped=self._skipped,
            searched=searched,
            warnings=(*self._remarks.warnings(items), *idle),
            omissions=tuple(self._remarks.omissions()),
            passed_over=self._remarks.not_read(),
            private=tuple(name for name, reason in let_in.items() if reason in (SECRETS, IGNORED)),
        )

    def searched(self, files: SearchedFiles, room: int, more_words: Mapping[str, Sequence[str]]) -> Context:
        """The files that are named outright, and then the passages that a search of the others finds."""
        excerpts, doubts = files.search(self._spec, question_of(self._spec, more_words), room)
        self._remarks.unreadable |= files.unreadable
        self._remarks.passed_over |= dict.fromkeys(files.generated, GENERATED)
        whole = self.context()
        return replace(
            whole,
            items=(*whole.items, *excerpts),
            searched=Searched(
                entries=sorted(self._listing.folders),
                files=len(files.files),
                passages=len(files.index),
            ),
            warnings=(*whole.warnings, *doubts),
            search_again=partial(self.searched, files, room),
        )

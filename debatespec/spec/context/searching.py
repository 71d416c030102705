"""Searching the files of folders that hold more than the budget."""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from debatespec.base import limits
from debatespec.base.text import plural
from debatespec.sources.cutting import cut
from debatespec.sources.excerpts import excerpt_text
from debatespec.sources.items import ContextItem
from debatespec.sources.passages import Passage
from debatespec.sources.readers import READING_LOG
from debatespec.sources.readers.blocks import UnreadableError
from debatespec.sources.search.index import Index
from debatespec.sources.search.selection import Question, select
from debatespec.spec.context.budget import size_of_tags
from debatespec.spec.context.listing import ListedFile
from debatespec.spec.context.passing_over import is_generated
from debatespec.spec.context.source_file import SourceFile
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import Problem

_PROGRESS_SECONDS = 2

# One run makes its plan several times, and its specs may share a repository.
_latest: list[tuple[object, "SearchedFiles"]] = []


def question_of(spec: Spec, more_words: Mapping[str, Sequence[str]]) -> Question:
    """Several points share one search, as they share one context."""
    topic = " ".join(dict.fromkeys([spec.topic, *(point.question for point in spec.points)]))
    options = dict.fromkeys(option for point in spec.points for option in point.options)
    rows = {
        row.name: row.description
        for table in spec.tables.values()
        for row in table.rows_and_inputs
        if not row.formula
    }
    return Question(topic, list(options), rows, more_words)


def excerpt_of(item: ContextItem, passages: Sequence[Passage]) -> ContextItem:
    return replace(item, text=excerpt_text(passages), passages=tuple(passages))


class SearchedFiles:
    """Each file is read, indexed and let go. Those with a passage to show are read again."""

    def __init__(self, spec: Spec, files: Sequence[ListedFile]) -> None:
        self.index = Index()
        self.files: list[tuple[ListedFile, str | None]] = []  # with the hash of what was indexed
        self.unreadable: dict[str, UnreadableError] = {}
        self.generated: list[str] = []
        characters, reported = 0, time.monotonic()
        for number, file in enumerate(files):
            characters += self._add(spec, file)
            if characters > limits.SEARCHED_CHARACTERS:
                limit = f"the limit of {limits.megabytes(limits.SEARCHED_CHARACTERS)} of text"
                message = f"The context passes {limit}. Name fewer files, or use `exclude`."
                raise spec.error([Problem(file.keys, message)])
            if time.monotonic() > reported + _PROGRESS_SECONDS:
                READING_LOG.info(
                    "Indexing %s: %s of %s", spec.name, f"{number:,}", plural(len(files), "file")
                )
                reported = time.monotonic()

    @classmethod
    def of(cls, spec: Spec, files: Sequence[ListedFile]) -> "SearchedFiles":
        stamps = [(file.name, str(file.path), file.entry, file.owners, _stamp(file)) for file in files]
        if not _latest or _latest[0][0] != stamps:
            _latest.clear()
            _latest.append((stamps, cls(spec, files)))
        return _latest[0][1]

    def _add(self, spec: Spec, file: ListedFile) -> int:
        try:
            item, _ = SourceFile(spec, file.name, file.path, file.entry).read()
        except UnreadableError as error:
            self.unreadable[file.name] = UnreadableError(error.fault, error.cure)
            return 0
        if is_generated(item.text):
            self.generated.append(file.name)
            return 0
        self.index.add(file.name, file.owners, cut(item.path, item.text))
        self.files.append((file, item.sha256))
        return len(item.text)

    def search(self, spec: Spec, question: Question, room: int) -> tuple[list[ContextItem], list[str]]:
        """The excerpts in the files' order, and what is doubtful in their files."""
        sizes = [size_of_tags(file.name) for file, _ in self.files]
        chosen = defaultdict(list)
        for hit in sorted(select(self.index, question, room, sizes)):
            chosen[hit.file].append(hit.passage)
        items, doubts = [], []
        for number, wanted in chosen.items():
            file, sha256 = self.files[number]
            try:
                item, own_doubts = SourceFile(spec, file.name, file.path, file.entry).read()
            except UnreadableError:
                item = None
            if item is None or item.sha256 != sha256:
                raise spec.error(
                    [Problem(file.keys, f"{file.name} changed during the search. Run it again.")]
                )
            passages = cut(item.path, item.text)
            item = replace(item, options=tuple(sorted(file.owners)))
            items.append(excerpt_of(item, [passages[each] for each in wanted]))
            doubts += own_doubts
        return items, doubts


def _stamp(file: ListedFile) -> object:
    stat = file.path.stat()
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns

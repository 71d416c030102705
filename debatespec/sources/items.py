"""A spec's context once it is read. Cassettes store these values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from debatespec.result.search import Searched
from debatespec.sources.passages import Passage

# Which files a folder or glob gives. Rule 1 took other specs' outputs, and refused what it could not read.
# Rule 2 took what git ignores, lock files, generated files and most files of secrets.
FOLDER_RULE = 3
BYTES_A_TOKEN = 4  # of UTF-8. That holds roughly across scripts, where four characters does not


@dataclass(frozen=True)
class ContextItem:
    path: str  # relative to the spec, in POSIX form
    text: str
    sha256: str | None  # of the file's bytes; cassette format 1 has it for documents only
    # The reader and its version, then what the entry asked for: `pdf/2`, `text/2 encoding=cp1251`.
    reader: str = ""  # empty in cassette format 1
    encoding: str | None = None  # None for UTF-8, and for a format that has none
    options: tuple[str, ...] = ()  # those whose own `context` names the file, which is about them alone
    passages: tuple[Passage, ...] = ()  # of a searched file, those that were read; `text` then shows them


@dataclass(frozen=True)
class Context:
    items: tuple[ContextItem, ...]
    folder_rule: int = 1
    skipped: Mapping[str, str] = field(default_factory=dict)  # the SHA-256 of each file, by path
    searched: Searched | None = None
    # The rest is known only of today's reading, and is not stored.
    warnings: tuple[str, ...] = ()
    omissions: tuple[str, ...] = ()  # those of the warnings that tell of a file left out or a secret masked
    passed_over: Mapping[str, str] = field(default_factory=dict)  # the reason, by file or folder
    private: tuple[str, ...] = ()  # recorded files that would be kept from the seats today
    search_again: Callable[[Mapping[str, Sequence[str]]], "Context"] | None = None  # with more words

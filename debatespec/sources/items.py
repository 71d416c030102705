"""A spec's context once it is read. Cassettes store these values."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# Which files a folder or glob gives. Rule 1 took other specs' outputs, and refused what it could not read.
FOLDER_RULE = 2


@dataclass(frozen=True)
class ContextItem:
    path: str  # relative to the spec, in POSIX form
    text: str
    sha256: str | None  # of the file's bytes; cassette format 1 has it for documents only
    # The reader and its version, then what the entry asked for: `pdf/2`, `text/2 encoding=cp1251`.
    reader: str = ""  # empty in cassette format 1
    encoding: str | None = None  # None for UTF-8, and for a format that has none
    options: tuple[str, ...] = ()  # those whose own `context` names the file, which is about them alone


@dataclass(frozen=True)
class Context:
    items: tuple[ContextItem, ...]
    folder_rule: int = 1
    skipped: Mapping[str, str] = field(default_factory=dict)  # the SHA-256 of each file, by path
    warnings: tuple[str, ...] = ()

"""What the terminal shows of a spec's context."""

import logging
import math
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from debatespec.base.text import clean, listing, one_line, plural
from debatespec.sources.excerpts import excerpt_text
from debatespec.sources.items import BYTES_A_TOKEN, ContextItem
from debatespec.sources.readers import READING_LOG

_FILES_SHOWN = 12
_PASSED_OVER_SHOWN = 4


class _ToStandardError(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(clean(record.getMessage()), file=sys.stderr, flush=True)


def show_reading() -> None:
    """Prints the progress of a long reading, and what it skips."""
    READING_LOG.setLevel(logging.INFO)
    READING_LOG.handlers[:] = [_ToStandardError()]


def file_list(items: Sequence[ContextItem]) -> str:
    whole = [item for item in items if not item.passages]
    named = [f"{item.path} ({_about(item, plural(len(item.text), 'character'))})" for item in whole]
    if len(named) > _FILES_SHOWN:
        named[_FILES_SHOWN:] = [f"{len(named) - _FILES_SHOWN:,} more files"]
    if read := [len(item.passages) for item in items if item.passages]:
        named.append(f"{plural(sum(read), 'passage')} of {plural(len(read), 'file')}, found by a search")
    return f"{listing(named)}: {_tokens(items)}" if len(items) > 1 else listing(named)


def passed_over(reasons: Mapping[str, str], *, in_full: bool) -> str:
    """A line for each reason, with the files and folders that it holds for."""
    names = defaultdict(list)
    for name, reason in sorted(reasons.items()):
        names[reason].append(name)
    most = None if in_full else _PASSED_OVER_SHOWN
    lines = []
    for reason, each in names.items():
        more = [f"{len(each) - most:,} more"] if most and len(each) > most else []
        lines.append(f"{reason}: {listing([*each[:most], *more])}")
    return "\n".join(lines)


def full_texts(items: Sequence[ContextItem]) -> Iterator[str]:
    """Each file as the seats read it, under a line that gives its size."""
    for item in items:
        yield f"==> {one_line(item.path)} ({_about(item, _tokens([item]))}) <=="
        yield clean(excerpt_text(item.passages, with_lines=True) if item.passages else item.text)
    yield f"{plural(len(items), 'file')}, {_tokens(items)}\n"


def _about(item: ContextItem, size: str) -> str:
    return f"{size}, read as {item.encoding}" if item.encoding else size


def _tokens(items: Sequence[ContextItem]) -> str:
    tokens = sum(math.ceil(len(item.text.encode()) / BYTES_A_TOKEN) for item in items)
    return f"about {plural(tokens, 'token')}"

"""What the terminal shows of a spec's context."""

import logging
import math
import sys
from collections.abc import Iterator, Sequence

from debatespec.base.text import clean, listing, one_line, plural
from debatespec.sources.items import ContextItem
from debatespec.sources.readers import READING_LOG


class _ToStandardError(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(clean(record.getMessage()), file=sys.stderr, flush=True)


def show_reading() -> None:
    """Prints the progress of a long reading, and what it skips."""
    READING_LOG.setLevel(logging.INFO)
    READING_LOG.handlers[:] = [_ToStandardError()]


def file_list(items: Sequence[ContextItem]) -> str:
    return listing(f"{item.path} ({_about(item, plural(len(item.text), 'character'))})" for item in items)


def full_texts(items: Sequence[ContextItem]) -> Iterator[str]:
    """Each file as the seats read it, under a line that gives its size."""
    for item in items:
        yield f"==> {one_line(item.path)} ({_about(item, _tokens([item]))}) <=="
        yield clean(item.text)
    yield f"{plural(len(items), 'file')}, {_tokens(items)}\n"


def _about(item: ContextItem, size: str) -> str:
    return f"{size}, read as {item.encoding}" if item.encoding else size


def _tokens(items: Sequence[ContextItem]) -> str:
    """Four bytes of UTF-8 to a token holds roughly across scripts, where four characters does not."""
    return f"about {plural(sum(math.ceil(len(item.text.encode()) / 4) for item in items), 'token')}"

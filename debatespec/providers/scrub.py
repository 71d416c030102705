"""Takes keys and lone surrogates out of text that is about to be shown or stored."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from debatespec.base.text import shorten
from debatespec.providers.outcomes import Completion
from debatespec.result import Source

REDACTED = "[redacted]"
_PROBLEM_WIDTH = 600
_BLOCK = 8  # any stretch of twice this many characters of a key holds one whole block
_SURROGATE = re.compile("[\ud800-\udfff]")
_MASK = re.compile(r"(\*{2,}|\.{3,}|[•…]+|x{4,}|X{4,})")


def without_surrogates(text: str) -> str:
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


class Scrubber:
    def __init__(self, keys: Iterable[str], in_errors: Iterable[str] = ()) -> None:
        """`in_errors` are values that are private but may be ordinary words, which a reply keeps."""
        self._keys: list[str] = []
        self._in_errors = [value for value in in_errors if len(value) > 3]
        self.add(*keys)

    def add(self, *keys: str) -> None:
        if new := {key for key in keys if key and key not in self._keys}:
            self._keys = sorted([*self._keys, *new], key=lambda key: (-len(key), key))

    def text(self, text: str, *, error: bool = False) -> str:
        """An error's text is scrubbed harder than a reply's, which must stay as the model wrote it."""
        text = without_surrogates(text)
        for key in self._keys:
            if is_distinctive(key):
                text = _without_stretches(_without_masked(_without_whole(text, key), key, error), key)
            elif key in text:
                before = r"(?<![\w-])" if error and len(key) > 3 else r"(?<=Bearer )"
                text = re.sub(rf"{before}{re.escape(key)}(?![\w-])", REDACTED, text)
        for value in self._in_errors if error else ():
            text = text.replace(value, REDACTED)
        return text

    def completion(self, completion: Completion) -> Completion:
        sources = [Source(url=self.text(s.url), title=self.text(s.title)) for s in completion.sources]
        return replace(
            completion,
            text=self.text(completion.text),
            sources=tuple(sources),
            problem=shorten(self.text(completion.problem, error=True), _PROBLEM_WIDTH),
            advice=self.text(completion.advice),
            objection="",
            continuation=None,
        )


def is_distinctive(key: str) -> bool:
    """False for a placeholder that could be an ordinary word or number, such as "x", "test" or "ollama"."""
    if key.isalpha() or key.isdigit():
        return len(key) >= 12
    return len(key) >= 6


def _without_whole(text: str, key: str) -> str:
    text = text.replace(key, REDACTED)
    escaped = "\\u00" in text or (not key.replace("-", "").replace("_", "").isalnum())
    return _any_spelling(key).sub(REDACTED, text) if escaped else text


@cache
def _any_spelling(key: str) -> re.Pattern[str]:
    """The key with any of its characters escaped for JSON, JSON in JSON, or a URL."""

    def spellings(char: str) -> str:
        plain = char if char.isalnum() else rf"\\{{0,3}}{re.escape(char)}"
        return rf"(?:{plain}|(?i:\\{{1,2}}u{ord(char):04x}|%{ord(char):02x}))"

    return re.compile("".join(map(spellings, key)))


def _without_masked(text: str, key: str, error: bool) -> str:
    """Drops the likes of sk-ab****wxyz."""
    spans = []
    for mask in (_MASK if error else _mask_after_head(key)).finditer(text):
        start, end = mask.span(1)
        head = _head_before(text, start, key)
        tail = _head_before(text[end : end + len(key)][::-1], None, key[::-1])
        if (head >= 2 and tail >= 2 and head + tail >= 6) or (error and max(head, tail) >= 4):
            spans.append((start - head, end + tail))
    return _without_spans(text, spans)


@cache
def _mask_after_head(key: str) -> re.Pattern[str]:
    """Markdown is full of asterisks, and only those just after the key's first letters can hide it."""
    letters = re.escape("".join(sorted(set(key))))
    return re.compile(f"{re.escape(key[:2])}[{letters}]{{0,{len(key)}}}?{_MASK.pattern}")


def _head_before(text: str, end: int | None, key: str) -> int:
    """How many of the key's first characters stand just before `end`."""
    window = text[:end] if end is None else text[max(end - len(key), 0) : end]
    start = window.find(key[0])
    while start >= 0 and not key.startswith(window[start:]):
        start = window.find(key[0], start + 1)
    return len(window) - start if start >= 0 else 0


def _without_stretches(text: str, key: str) -> str:
    """Drops a long part of the key, as a message that was cut short would hold."""
    spans = []
    for offset in range(0, len(key) - _BLOCK + 1, _BLOCK):
        block = key[offset : offset + _BLOCK]
        found = text.find(block)
        while found >= 0:
            shift, low, high = found - offset, offset, offset + _BLOCK
            while low > 0 and shift + low > 0 and text[shift + low - 1] == key[low - 1]:
                low -= 1
            while high < len(key) and text[shift + high : shift + high + 1] == key[high]:
                high += 1
            if high - low >= 2 * _BLOCK:
                spans.append((shift + low, shift + high))
            found = text.find(block, shift + high)
    return _without_spans(text, spans)


def _without_spans(text: str, spans: list[tuple[int, int]]) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], REDACTED]
        done = max(done, end)
    return "".join(pieces) + text[done:]

"""Finds whole words in a file, with one pass however many words are sought."""

import codecs
import io
import re
import string
from collections.abc import Iterable, Iterator
from pathlib import Path

from debatespec.base.decoding import CONTEXT_ENCODINGS, encoding_of

Lines = dict[str, list[int]]  # by the text that was sought: the lines on which it starts

_BLOCK_BYTES = 64 * 1024
_MOST_SPACES = 200  # between the words of a phrase
# Thai, Japanese and Chinese put no spaces between words, so none of their letters continues one.
_LETTER = r"[^\W\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]"
_ASCII_LETTERS = (string.ascii_lowercase + string.digits + "_").encode()
_OTHERS_TO_SPACES = bytes(byte if byte in _ASCII_LETTERS else ord(" ") for byte in range(256))


class WordSearch:
    def __init__(self, texts: Iterable[str]) -> None:
        self._patterns = {text: _pattern(text.casefold()) for text in texts}
        # A text can only stand in a block that has its longest ASCII word. One with none is under b"".
        self._by_word: dict[bytes, list[str]] = {}
        for text in self._patterns:
            self._by_word.setdefault(max(_ascii_words(text.casefold()), key=len, default=b""), []).append(
                text
            )
        self._words = set(self._by_word)
        self._overlap = 2 + max(
            (len(text.casefold()) + text.count(" ") * _MOST_SPACES for text in self._patterns), default=0
        )

    def lines_in(self, path: str | Path) -> Lines | None:
        """None for a binary file. A file of any size is read in blocks, which overlap by the longest text."""
        found: Lines = {}
        carried, first_line = "", 1
        for block, is_last in _blocks(path):
            if block is None:
                return None
            window = carried + block.casefold()
            # A match belongs to the window in which it starts before the overlap. The first character that
            # is carried over only tells whether a word goes on there.
            start, end = int(bool(carried)), len(window) if is_last else max(1, len(window) - self._overlap)
            for text in self._candidates(window):
                line, counted = first_line, 0
                for match in self._patterns[text].finditer(window, start):
                    if match.start() >= end:
                        break
                    line, counted = line + window.count("\n", counted, match.start()), match.start()
                    if line not in found.setdefault(text, [])[-1:]:
                        found[text].append(line)
            if not is_last:
                carried, first_line = window[end - 1 :], first_line + window.count("\n", 0, end - 1)
        return found

    def _candidates(self, window: str) -> Iterator[str]:
        for word in self._words.intersection(_ascii_words(window)):
            yield from self._by_word[word]
        yield from self._by_word.get(b"", ())


def _pattern(text: str) -> re.Pattern[str]:
    """An end of the text that is no letter, as in `@scope/` or `eval(`, needs no boundary."""
    first, *others = map(re.escape, text.split())
    # The first word leads, and what stands before it is looked at after: a plain start is found far quicker.
    before = f"(?<!{_LETTER}{first})" if re.match(_LETTER, text[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, text[-1]) else ""
    return re.compile(rf"\s{{1,{_MOST_SPACES}}}".join([first + before, *others]) + after)


def _ascii_words(text: str) -> list[bytes]:
    return text.encode("utf-8", "replace").translate(_OTHERS_TO_SPACES).split()


def _blocks(path: str | Path) -> Iterator[tuple[str | None, bool]]:
    """The text with LF line ends, or None where the file is binary, and whether the block is the last."""
    with open(path, "rb") as file:  # noqa: PTH123 (it may be a string)
        data = file.read(_BLOCK_BYTES)
        if (encoding := _text_encoding(data)) is None:
            yield None, True
            return
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), True)
        while len(data) == _BLOCK_BYTES:
            yield decoder.decode(data), False
            data = file.read(_BLOCK_BYTES)
        yield decoder.decode(data, final=True), True


def _text_encoding(head: bytes) -> str | None:
    """None for a binary file. A stray zero byte in source code does not make it one."""
    if b"\0" not in head and (head.isascii() or "\ufffd" not in head.decode(errors="replace")[:-1]):
        return "utf-8"  # nearly every file, and far quicker than detection
    encoding = encoding_of(head, CONTEXT_ENCODINGS).name
    text = head.decode(encoding, "replace")
    if "\0" in text and ("\ufffd" in text[:-1] or text.count("\0") > 1 + len(text) // 50):
        return None
    return "utf-8" if encoding == "ascii" else encoding

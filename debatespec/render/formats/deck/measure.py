"""How wide text is and where its lines break, from a built-in table, so no installed font matters."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

# Advance widths in thousandths of an em, from space to tilde. Arial and its clones share them.
_REGULAR = """278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
556 556 278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778 667 778 722
667 611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556 556 222 222 500 222 833
556 556 556 556 333 500 278 556 500 722 500 500 500 334 260 334 584"""
_BOLD = """278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
556 556 333 333 584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778 667 778 722
667 611 722 667 944 667 667 611 333 278 333 584 556 333 556 611 556 611 556 333 611 611 278 278 556 278 889
611 611 611 611 389 556 333 611 556 778 556 556 500 389 280 389 584"""
_ASCII = {bold: [int(n) / 1000 for n in table.split()] for bold, table in ((False, _REGULAR), (True, _BOLD))}
_PUNCTUATION = {"‘": 0.28, "’": 0.28, "“": 0.5, "”": 0.5, "–": 0.56, "·": 0.28, "•": 0.35, "\xa0": 0.28}
_MONOSPACE = 0.61
_EMOJI = 1.3
_ARIAL_METRICS = {"arial", "helvetica", "liberation sans", "arimo"}

# Programs differ on breaks inside Korean words and after hyphens and slashes. Counting on none errs long.
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
_WORD = re.compile(rf"\n|[{_IDEOGRAPH}][、。，．！？：；）」』ー]* *|[^ \n{_IDEOGRAPH}]+ *| +")


def allowance(font: str) -> float:
    """How much wider than the table a font may run. Any other font is taken to be as wide as Verdana."""
    return 1.02 if font.casefold() in _ARIAL_METRICS else 1.22


@cache
def advance(char: str, bold: bool, code: bool) -> float:
    """A character's width in ems."""
    kind = unicodedata.category(char)
    if kind in ("Mn", "Me", "Cf") or char == "\n":
        return 0.4 if char == "\ufe0f" else 0  # that selector turns a narrow symbol into an emoji
    if kind == "So" and not "\u2500" <= char <= "\u25ff" and char > "\u2300":
        return _EMOJI
    if unicodedata.east_asian_width(char) in "WF":
        return 1
    if code:
        return _MONOSPACE if char < "\u0530" or "\u2500" <= char <= "\u257f" else 1
    base = unicodedata.normalize("NFD", char)[0]
    if " " <= base <= "~":
        return _ASCII[bold][ord(base) - 32]
    if kind == "Ll":
        return 0.68 if bold else 0.62
    return _PUNCTUATION.get(char, 0.82 if kind[0] in "LM" else 1)


class Measured(NamedTuple):
    """In ems, so it holds for every size of type."""

    advances: list[float]
    longest_word: float
    longest_line: float  # where nothing wraps


@lru_cache(maxsize=4096)
def measured(runs: tuple[tuple[str, bool, bool], ...], is_label: bool) -> Measured:
    """Each run is its text, whether it is bold, and whether it is code. A slide is tried in several sizes."""
    text = "".join(run[0] for run in runs)
    if is_label:
        advances = [sum(advance(one, True, False) for one in char.upper()) + 0.06 for char in text]
    else:
        advances = [advance(char, bold, code) for run, bold, code in runs for char in run]
    word = line = longest = 0.0
    for start, end in _words(text):
        ink = sum(advances[start : start + len(text[start:end].rstrip(" "))])
        word, longest = max(word, ink), max(longest, line + ink)
        line = 0 if text[start] == "\n" else line + sum(advances[start:end])
    return Measured(advances, word, longest)


def _words(text: str) -> Iterator[tuple[int, int]]:
    """Where each unbreakable stretch starts and ends, with the spaces that follow it."""
    return (match.span() for match in _WORD.finditer(text))


def line_starts(text: str, measures: Measured, room: float) -> list[int]:
    """The offset at which each line starts, when `room` ems fit on one. Too long a word breaks anywhere."""
    if measures.longest_line < room and "\n" not in text:
        return [0]
    starts, used, advances = [0], 0.0, measures.advances
    for start, end in _words(text):
        if text[start] == "\n":
            starts.append(end)
            used = 0
            continue
        ink_end = start + len(text[start:end].rstrip(" "))
        ink = sum(advances[start:ink_end])
        if used and used + ink > room:
            starts.append(start)
            used = 0
        if ink <= room:
            used += ink
        else:
            for offset in range(start, ink_end):
                if used and advances[offset] and used + advances[offset] > room:
                    starts.append(offset)
                    used = 0
                used += advances[offset]
        used += sum(advances[ink_end:end])
    return starts

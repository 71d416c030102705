"""Small helpers for text that came from a person or a model."""

import math
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

# What XML cannot hold, what a terminal would obey, and what reorders a line unseen.
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\u202a-\u202e\ufffe\uffff]")
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# GitHub Actions obeys `##[name]` anywhere in a line of a log, and Azure Pipelines `##vso[name]`.
INLINE_CI_COMMAND = re.compile(r"##(?=(?:vso)?\[)", re.IGNORECASE)
_LEADING_CI_COMMAND = re.compile(r"^([^\S\n]*:)(?=:)", re.MULTILINE)  # GitHub's `::name::`
_ANSI_SEQUENCE = re.compile("\x1b\\[[0-9;?]*[ -/]*[@-~]")
# Not in `2**10`, `3*40*12`, `src/**/*.py` or `f(*args, **options)`. Chinese puts no space beside the marks.
_EMPHASIS = re.compile(
    r"`(?P<code>[^`]{1,200})`"
    r"|(?:(?<![A-Za-z0-9*)\]])|(?=\*\*[^\0-\x7f]))\*\*(?P<strong>(?![\s/,;*]).{1,400}?)(?<![\s(/])\*\*"
    r"|(?<![!-'*-,.-~)])\*(?P<slanted>(?![\s/,;.)*])[^*]{1,400})(?<![\s(/])\*(?![A-Za-z0-9($*])"
)


class Prose(str):
    """Markdown by a model or a user. A template inserts it as a subtree, and any other string as text."""

    __slots__ = ()


def without_emphasis(text: str) -> str:
    """A model's line for a place that shows plain text, where Markdown's marks would be printed."""
    if "*" not in text and "`" not in text:
        return text

    def inside(marked: re.Match[str]) -> str:
        return marked["code"] or without_emphasis(marked["strong"] or marked["slanted"])

    return _EMPHASIS.sub(inside, text)


def clean(text: str) -> str:
    """The text with LF line ends and no control characters."""
    if text.replace("\n", "").isprintable():  # the usual case, and much quicker than the patterns
        return text
    return _CONTROL.sub("", _ANSI_SEQUENCE.sub("", _LINE_END.sub("\n", text)))


def without_ci_commands(text: str) -> str:
    return _LEADING_CI_COMMAND.sub(r"\1 ", INLINE_CI_COMMAND.sub("## ", text))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def sentence(text: str) -> str:
    line = one_line(text)
    return line if not line or line.rstrip("\"'”’)")[-1:] in ".!?…。！？" else f"{line}."


def shorten(text: str, width: int) -> str:
    """One line of at most `width` characters, cut at a word where there is one."""
    line = one_line(text)
    if len(line) <= width:
        return line
    cut = line[: width - 1]
    return (cut.rpartition(" ")[0] if " " in cut[width // 2 :] else cut).rstrip(" ,;:") + "…"


def fold(text: str) -> str:
    """The form in which names are compared: letter case, spacing and Unicode form do not matter."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def slug(text: str, fallback: str = "untitled", width: int = 48) -> str:
    """A safe file name that keeps the letters of any script."""
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in fold(text))
    return "-".join(kept.split())[:width].strip("-") or fallback


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listing(items: Iterable[str], last: str = "and") -> str:
    """'a, b and c'."""
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


def rounded(value: float, apart_from: Iterable[float] = ()) -> float:
    """A figure that a conversion left with endless digits, such as 40 minutes in hours, cut to a few.

    It keeps as many as tell it from each of `apart_from`, such as a limit.
    """
    exact = float(f"{value:.12g}")
    if exact == float(f"{value:.6g}") or exact == round(value, 4):
        return exact
    others = [other for other in apart_from if other != exact]
    for extra in range(10):
        places = 2 + extra if abs(value) >= 0.1 else 2 + extra - math.floor(math.log10(abs(value)))
        if all(round(value, places) != round(other, places) for other in others):
            return round(value, places)
    return exact


def format_number(value: float) -> str:
    """Without an exponent, and with no digit lost that a limit could turn on: 1,400 or 0.05."""
    return f"{Decimal(f'{value + 0.0:.12g}'):,f}"


def format_amount(value: float, unit: str) -> str:
    """$1,400 a month, 30% or 1.2 ms."""
    number = format_number(value)
    if re.match(r"[$€£¥₹]($|[ /])", unit):
        return f"{'-' * (value < 0)}{unit[0]}{number.lstrip('-')}{unit[1:]}"
    return f"{number}{'' if unit.startswith('%') else ' '}{unit}".rstrip()


def format_value(value: float | tuple[float, float] | str | None, unit: str) -> str:
    """A cell of a table: an amount, a range, a word, or nothing."""
    if value is None:
        return "unknown"
    if isinstance(value, tuple):
        sign = unit[0] if re.match(r"[$€£¥₹]($|[ /])", unit) else ""
        return f"{format_amount(value[0], sign)} to {format_amount(value[1], unit)}"
    return value if isinstance(value, str) else format_amount(value, unit)


def quoted(text: object) -> str:
    return f"`{shorten(str(text), 80)}`"

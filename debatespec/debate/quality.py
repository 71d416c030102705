"""A turn's quality score. It measures the form of an argument, not whether it is right."""

import re
from collections.abc import Mapping

from debatespec.base.text import fold
from debatespec.base.words import count_words, terms
from debatespec.result import Quality

FEWEST_WORDS = 50
MOST_WORDS = 1000

_LINK = re.compile(r"https?://[^\s/]+\.\S+", re.IGNORECASE)
_CODE = re.compile(r"```|~~~|`[^`\n]+`")
# Numbers that only count off a list, a round or a footnote are no figures.
_NUMBERING = re.compile(
    r"^[ #*>-]*\d+[.)](?!\d)|\b(?:round|option|point|step) \d+|[\[(]\d+[\])]", re.I | re.M
)
_FIGURE = re.compile(r"(?<![A-Za-z\d])\d")
_QUOTED = re.compile(r'["“「]([^"“”「」\n]+)["”」]|^> ?(.+)$', re.MULTILINE)
_SHORTEST_QUOTE_WORDS = 3


def grade(argument: str, *, reasons: str, sourced: bool, others: Mapping[str, str], topic: str) -> Quality:
    """`others` maps the label of each seat that this one saw to what that seat said.

    `sourced` says that a provider cited a source or a quotation was verified.
    """
    words = count_words(argument)
    lines = (_NUMBERING.sub("", _LINK.sub("", line)) for line in argument.split("\n"))
    length = FEWEST_WORDS <= words <= MOST_WORDS
    sources = sourced or bool(_LINK.search(argument))
    example = any(map(_FIGURE.search, lines)) or bool(_CODE.search(argument))
    engagement = _engages(f"{argument}\n{reasons}", others, topic) if others else None
    marks = [mark for mark in (length, sources, example, engagement) if mark is not None]
    return Quality(
        score=round(100 * sum(marks) / len(marks)),
        length=length,
        sources=sources,
        example=example,
        engagement=engagement,
        words=words,
    )


def _engages(text: str, others: Mapping[str, str], topic: str) -> bool:
    """It quotes another seat, or names one and takes up a term of that seat's that the topic lacks."""
    quotes = [fold(inline or block).strip(".,") for inline, block in _QUOTED.findall(text)]
    quotes = [quote for quote in quotes if count_words(quote) >= _SHORTEST_QUOTE_WORDS]
    folded = fold(text)
    for label, said in others.items():
        if any(quote in fold(said) for quote in quotes):
            return True
        name = fold(label)
        named = name in folded and re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", folded)
        if named and (terms(text) & terms(said)) - terms(f"{topic} {label}"):
            return True
    return False

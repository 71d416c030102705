"""Warnings about fonts that this machine lacks."""

import re
import unicodedata

from debatespec.base.text import fold
from debatespec.render.formats.job import ExportJob

_CJK = ("HANGUL", "CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH", "BOPOMOFO")
_SAME_METRICS = {
    "arial": "liberation sans",
    "helvetica": "liberation sans",
    "times new roman": "liberation serif",
}


def warn_of_fonts(job: ExportJob, missing: set[str], families: set[str]) -> None:
    """`missing` holds the characters that no font has, and `families` the folded names of those at hand."""
    font = job.project.settings.brand.font
    if font and not stand_in_for(font, families):
        job.warn(f"The font {job.theme.font} is not installed, so another stands in. Check brand.font.")
    by_font: dict[str, str] = {}
    for char in sorted(missing):
        by_font[_font_for(char)] = by_font.get(_font_for(char), "") + char
    for name, chars in by_font.items():
        sample = ", ".join(f"{char} (U+{ord(char):04X})" for char in chars[:3])
        job.warn(
            f"No installed font has {sample}{' and more' * (len(chars) > 3)}, so boxes show. Install {name}."
        )


def stand_in_for(font: str, families: set[str]) -> str | None:
    """The font itself if it is among the folded `families`, or else one there that has its widths."""
    return next(
        (name for name in (font, _SAME_METRICS.get(fold(font), "")) if name and fold(name) in families), None
    )


def _font_for(char: str) -> str:
    script = re.split("[ -]", unicodedata.name(char, ""))[0]
    if script in _CJK:
        return "Noto Sans CJK"
    if unicodedata.category(char) == "So" and ord(char) >= 0x2600:
        return "Noto Color Emoji"
    if script and unicodedata.category(char)[0] in "LM":
        return f"Noto Sans {script.title()}"
    return "a font that has them, such as Noto Sans Symbols"

"""A text's direction and language. WeasyPrint and Word must be told: neither works them out."""

import unicodedata
from collections import Counter

_LANGUAGES = {"HANGUL": "ko", "HIRAGANA": "ja", "KATAKANA": "ja", "CJK": "zh"}


def is_right_to_left(text: str) -> bool:
    """Whether most of its words are in a right-to-left script, as Hebrew with English terms in it is."""
    if text.isascii():
        return False
    starts = (next(filter(str.isalpha, word), "") for word in text.split())
    kinds = [unicodedata.bidirectional(letter) in ("R", "AL") for letter in starts if letter]
    return sum(kinds) > 0.4 * len(kinds)


def language(text: str) -> str:
    """Korean, Japanese and Chinese share characters but not their shapes. All else counts as English."""
    scripts = Counter(_LANGUAGES.get(unicodedata.name(char, "").partition(" ")[0]) for char in text)
    return next((code for code in ("ko", "ja", "zh") if scripts[code]), "en")

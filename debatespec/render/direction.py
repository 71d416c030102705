"""Which way a text runs. WeasyPrint and Word must be told: neither works it out."""

import unicodedata


def is_right_to_left(text: str) -> bool:
    """Whether most of its words are in a right-to-left script, as Hebrew with English terms in it is."""
    if text.isascii():
        return False
    starts = (next(filter(str.isalpha, word), "") for word in text.split())
    kinds = [unicodedata.bidirectional(letter) in ("R", "AL") for letter in starts if letter]
    return sum(kinds) > 0.4 * len(kinds)

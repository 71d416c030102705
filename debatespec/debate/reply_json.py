"""Decoding one JSON object as models write it. Only slips that cannot change its meaning are mended."""

import json
import re
from typing import Any

from debatespec.base.text import fold

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_STRING_OR_BRACE = re.compile(rf"{_STRING}|[{{}}]", re.DOTALL)
_STRING_OR_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[}}\]])", re.DOTALL)
# These LaTeX commands begin with a valid JSON escape, so `\times` would be read as a tab and "imes".
_LATEX = (
    r"[bf][a-z]|(?:t(?:imes|ext[a-z]{0,5}|heta|au|o|op|ilde|frac|an)"
    r"|r(?:ho|ight|ightarrow|angle|floor|ceil)|n(?:eq|abla|otin))(?![a-z])"
)
_BACKSLASH = re.compile(rf"""(\\(?!{_LATEX})(?:["\\/bfnrt]|u[0-9A-Fa-f]{{4}}))|\\(')?""")


class ConflictingKeys(Exception):
    """The object gives two values for the key that is this error's argument."""


def object_at(text: str, start: int) -> tuple[dict[str, Any], int] | None:
    """The object that opens at `start`, with its keys folded, and where it ends. None if it is broken."""
    depth = 0
    for token in _STRING_OR_BRACE.finditer(text, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            try:
                return _DECODER.decode(_mended(text[start : token.end()])), token.end()
            except (ValueError, RecursionError):
                return None
    return None


def _mended(source: str) -> str:
    """Without trailing commas, and with each backslash that is no JSON escape kept as a backslash."""
    source = _STRING_OR_TRAILING_COMMA.sub(lambda match: match[1] or "", source)
    return _BACKSLASH.sub(lambda match: match[1] or match[2] or "\\\\", source)


def _folded_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(fold(key), value) != value:
            raise ConflictingKeys(key)
    return fields


# Numbers stay text: the option 1.10 is not 1.1.
_DECODER = json.JSONDecoder(
    strict=False, object_pairs_hook=_folded_keys, parse_int=str, parse_float=str, parse_constant=str
)

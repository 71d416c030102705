"""Finding the answer in the text of a model's reply."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from debatespec.text import fold, shorten

A = TypeVar("A")
Fields = Mapping[str, Any]

# A reply full of stray braces must not cost a scan from each of them.
_MOST_FALSE_STARTS = 100
_OBJECT_START = re.compile(r'\{\s*"')
_STRING_OR_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[}\]])', re.DOTALL)


class Unreadable(Exception):
    """The message tells the model, or the person, what to put right."""


def read_answer(text: str, parse: Callable[[Fields], A]) -> A:
    """The one clear answer in a reply, whatever fences or prose surround it."""
    answers: list[A] = []
    problem = Unreadable("it holds no JSON object")
    for fields in _objects(text):
        try:
            answer = parse(fields)
        except Unreadable as error:
            problem = error
        else:
            if answers and answer != answers[0]:
                raise Unreadable("it holds more than one answer")
            answers.append(answer)
    if not answers:
        raise problem
    return answers[0]


class _Conflict(Exception):
    pass


def _folded_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(fold(key), value) != value:
            raise _Conflict(key)
    return fields


# Numbers stay text: the option 1.10 is not 1.1.
_DECODER = json.JSONDecoder(
    strict=False, object_pairs_hook=_folded_keys, parse_int=str, parse_float=str, parse_constant=str
)


def _objects(text: str) -> Iterator[Fields]:
    place = 0
    for _ in range(_MOST_FALSE_STARTS):
        start = _OBJECT_START.search(text, place)
        if not start:
            return
        text = text[start.start() :]
        try:
            try:
                fields, place = _DECODER.raw_decode(text)
            except ValueError:
                mended = _STRING_OR_TRAILING_COMMA.sub(lambda match: match[1] or " ", text)
                fields, place = _DECODER.raw_decode(mended)
        except _Conflict as error:
            raise Unreadable(f"it gives two values for '{shorten(str(error), 40)}'") from None
        except (ValueError, RecursionError):
            place = 1
        else:
            yield fields
    raise Unreadable("it holds too many pieces of JSON to tell which is the answer")

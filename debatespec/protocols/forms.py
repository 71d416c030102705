"""What a turn must return, and finding it in a reply's text."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from debatespec.text import clean, fold, listing, one_line, shorten

Schema = dict[str, Any]
Fields = Mapping[str, Any]

STRING: Schema = {"type": "string"}
# A reply full of stray braces must not cost a scan from each of them.
_MOST_FALSE_STARTS = 100
_OBJECT_START = re.compile(r'\{\s*"')
_STRING_OR_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[}\]])', re.DOTALL)


class Answer(BaseModel):
    """A reply once it is read. Cassettes store it."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def gist(self) -> str:
        """A few words for the progress display."""
        return "done"


A = TypeVar("A", bound=Answer)


class Unreadable(Exception):
    """The message tells the model, or the person, what to put right."""


class AnswerSchema(Generic[A]):
    name: str
    answer_type: type[A]

    def schema(self) -> Schema | None:
        return None

    def parse(self, fields: Fields) -> A:
        """The answer in one JSON object, whose keys are in lower case. Raises Unreadable."""
        raise NotImplementedError

    def read(self, text: str) -> A:
        """The one clear answer in a reply, whatever fences or prose surround it."""
        answers: list[A] = []
        problem = Unreadable("it holds no JSON object")
        for fields in _objects(text):
            try:
                answer = self.parse(fields)
            except Unreadable as error:
                problem = error
            else:
                if answers and answer != answers[0]:
                    raise Unreadable("it holds more than one answer")
                answers.append(answer)
        if not answers:
            raise problem
        return answers[0]

    def read_written(self, text: str) -> A:
        """The answer in a person's Markdown file."""
        return self.read(text)

    def how_to_write(self) -> str:
        return ""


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


def record(**properties: Schema) -> Schema:
    """An object in the schema subset that every provider takes."""
    return keyed(properties)


def keyed(properties: Mapping[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties),
        "additionalProperties": False,
    }


def one_of(choices: Sequence[str]) -> Schema:
    return {"type": "string", "enum": list(choices)}


def list_of(item: Schema, most: int) -> Schema:
    """Small models repeat an entry until they run out of tokens, unless the list has a bound."""
    return {"type": "array", "items": item, "maxItems": most}


def prose(fields: Fields, key: str, *, required: bool = False) -> str:
    value = fields.get(key)
    text = clean(value).strip() if isinstance(value, str) else ""
    if required and not text:
        raise Unreadable(f"it has no text in '{key}'")
    return text


def line(fields: Fields, key: str, *, required: bool = False) -> str:
    return one_line(prose(fields, key, required=required))


def strings(fields: Fields, key: str) -> list[str]:
    value = fields.get(key)
    items = value if isinstance(value, list) else [value]
    return list(
        dict.fromkeys(text for item in items if isinstance(item, str) and (text := clean(item).strip()))
    )


def section(fields: Fields, key: str) -> Fields:
    value = fields.get(fold(key))
    return value if isinstance(value, dict) else {}


def sections(fields: Fields, key: str) -> list[Fields]:
    value = fields.get(key)
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise Unreadable(f"'{key}' is not a list of objects")
    return value


C = TypeVar("C", bound=str)


def match(value: object, choices: Sequence[C]) -> C | None:
    """The choice that `value` spells, in any letter case. Nothing looser: "not Redis" is not Redis."""
    said = fold(clean(value)) if isinstance(value, str) else ""
    spellings = {fold(choice): choice for choice in choices}
    return spellings.get(said) or spellings.get(said.strip(" .*_`\"'"))


def pick(fields: Fields, key: str, choices: Sequence[C], what: str) -> C:
    choice = match(fields.get(key), choices)
    if choice is None:
        raise Unreadable(f"{what} must be exactly one of {listing(map(repr, choices), 'or')}")
    return choice

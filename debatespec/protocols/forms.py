"""What a turn must return, and helpers to describe and read its fields."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from debatespec.protocols.reply_reader import Fields as Fields
from debatespec.protocols.reply_reader import Unreadable as Unreadable
from debatespec.protocols.reply_reader import read_answer
from debatespec.text import clean, fold, listing, one_line

Schema = dict[str, Any]

STRING: Schema = {"type": "string"}


class Answer(BaseModel):
    """A reply once it is read. Cassettes store it."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def gist(self) -> str:
        """A few words for the progress display."""
        return "done"


A = TypeVar("A", bound=Answer)


class AnswerSchema(Generic[A]):
    name: str
    answer_type: type[A]

    def schema(self) -> Schema | None:
        return None

    def parse(self, fields: Fields) -> A:
        """The answer in one JSON object, whose keys are in lower case. Raises Unreadable."""
        raise NotImplementedError

    def read(self, text: str) -> A:
        return read_answer(text, self.parse)

    def read_written(self, text: str) -> A:
        """The answer in a person's Markdown file."""
        return self.read(text)

    def how_to_write(self) -> str:
        return ""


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

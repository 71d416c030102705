"""What a turn must return, and helpers to describe and read its fields."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from debatespec.base.text import clean, fold, listing, one_line
from debatespec.debate.reply_reader import Fields as Fields
from debatespec.debate.reply_reader import Unreadable as Unreadable
from debatespec.debate.reply_reader import read_answer, without_thoughts

Schema = dict[str, Any]

STRING: Schema = {"type": "string"}
# OpenAI and Ollama refuse a schema with one of these in an enum value.
_REFUSED = re.compile(r'["\\\x00-\x1f]')
# Past this many, OpenAI limits the length of an enum.
_MOST_ENUM_VALUES = 250


class Answer(BaseModel):
    """A reply once it is read. Cassettes store it."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def gist(self) -> str:
        """A few words for the progress display."""
        return "done"


A = TypeVar("A", bound=Answer)
C = TypeVar("C", bound=str)


class AnswerSchema(Generic[A]):
    name: str
    answer_type: type[A]

    def schema(self) -> Schema | None:
        return None

    def schema_for_cache(self) -> Schema | None:
        """A hosted model gets this one. Its prompt cache is missed unless the turns have the same schema."""
        return self.schema()

    def parse(self, fields: Fields) -> A:
        """The answer in one JSON object, whose keys are in lower case. Raises Unreadable."""
        raise NotImplementedError

    def read(self, text: str, shown: Sequence[str] = ()) -> A:
        """`shown` holds the texts of the prompt, from which a reply may quote."""
        return read_answer(text, self.parse, shown)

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


def one_of(*choice_lists: Sequence[str]) -> Schema:
    """Any choice from any of the lists, in a spelling that every provider takes. `match` maps it back."""
    values = list(dict.fromkeys(each for choices in choice_lists for each in _spellings(choices).values()))
    return {"type": "string", "enum": values} if len(values) <= _MOST_ENUM_VALUES else STRING


def told_apart(choices: Sequence[str]) -> list[str]:
    """The choices as a prompt names them: numbered where two would otherwise be the same in an enum."""
    taken = {"", *(fold(choice) for choice in choices if not _REFUSED.search(choice))}
    names = []
    for choice in choices:
        name, number = choice, 1
        while _REFUSED.search(choice) and fold(_allowed(name)) in taken:
            number += 1
            name = f"{choice} ({number})"
        taken.add(fold(_allowed(name)))
        names.append(name)
    return names


def rotated(choices: Sequence[str], first: int) -> list[str]:
    start = first % len(choices)
    return [*choices[start:], *choices[:start]]


def _spellings(choices: Sequence[C]) -> dict[C, str]:
    return dict(zip(choices, map(_allowed, told_apart(choices)), strict=True))


def _allowed(text: str) -> str:
    return one_line(_REFUSED.sub("", one_line(text))) if _REFUSED.search(text) else text


def list_of(item: Schema, most: int, *, required: bool = False) -> Schema:
    """Small models repeat an entry until they run out of tokens, unless the list has a bound."""
    return {"type": "array", "items": item, **({"minItems": 1} if required else {}), "maxItems": most}


def prose(fields: Fields, key: str, *, required: bool = False) -> str:
    value = fields.get(key)
    text = clean(value).strip() if isinstance(value, str) else ""
    if required and not text:
        raise Unreadable(f"it has no text in '{key}'")
    return text


def whole_text(reply: str) -> str:
    """A reply that was asked for in prose."""
    if text := clean(without_thoughts(reply)).strip():
        return text
    raise Unreadable("it has no text")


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


def entries_on(given: object, point_id: str, *, is_only_point: bool) -> list[Fields]:
    """What `given` says of one point. It is a list whose items name their point, or else a map by point.

    Models with no schema enforcement may also leave out the only point's id.
    """
    if isinstance(given, dict) and section(given, point_id):
        return [section(given, point_id)]
    listed = [each for each in (given if isinstance(given, list) else [given]) if isinstance(each, dict)]
    unnamed = point_id if is_only_point else None
    return [each for each in listed if match(each.get("point", each.get("id", unnamed)), [point_id])]


def agreed_entry(entries: Sequence[Fields], choices: Sequence[str], what: str) -> Fields:
    """The first of the entries on a point, so long as they all make the same choice."""
    if len({match(each.get("choice"), choices) for each in entries}) != 1:
        raise Unreadable(f"it needs exactly one {what}")
    return entries[0]


def match(value: object, choices: Sequence[C]) -> C | None:
    """The choice that `value` spells, in any letter case. Nothing looser: "not Redis" is not Redis."""
    given = fold(clean(value)) if isinstance(value, str) else ""
    known = _by_folded_spelling(tuple(choices))
    # An option's own name may begin or end with punctuation, so as little as possible is taken off.
    spellings = (given, given.rstrip(" ,;:"), given.rstrip(" ,;:.!"), given.strip(" ,;:.!*_`\"'“”‘’"))
    return next(filter(None, map(known.get, spellings)), None)


@lru_cache(maxsize=256)  # every ballot of a debate has the same choices
def _by_folded_spelling(choices: tuple[str, ...]) -> dict[str, Any]:
    known = {fold(spelling): choice for choice, spelling in _spellings(choices).items()}
    known |= {fold(name): choice for choice, name in zip(choices, told_apart(choices), strict=True)}
    return known | {fold(choice): choice for choice in choices}


def pick(fields: Fields, key: str, choices: Sequence[C], what: str) -> C:
    choice = match(fields.get(key), choices)
    if choice is None:
        raise Unreadable(f"{what} must be exactly one of {listing(map(repr, choices), 'or')}")
    return choice

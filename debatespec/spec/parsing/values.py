"""The kinds of value that specs and settings hold: how each is read, and how the JSON Schema shows it."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, get_args

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from debatespec.base.text import clean, fold, one_line, quoted
from debatespec.spec.parsing.source import suggestion

Schema = dict[str, Any]

# An editor's YAML parser sees `No` and `1.10` as a boolean and a number.
TEXT_SCHEMA: Schema = {"type": ["string", "number", "boolean"]}
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"[-+]?(\d{1,20}|\d{1,3}([,_ ]\d{3}){1,6})(\.0{1,2})?")
_DECIMAL = re.compile(r"[-+]?(\d{1,20}(\.\d{0,20}|,\d\d?)?|\.\d{1,20})(e[-+]?\d\d?)?")


@dataclass(frozen=True, eq=False)
class Reads:
    """Annotates a type with the function that reads what users write, and with the schema of that."""

    read: Callable[[Any], Any]
    schema: Schema | Callable[[Schema], Schema]  # a function widens the schema of the type itself

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.read, handler(source))

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        return self.schema(handler(core)) if callable(self.schema) else dict(self.schema)


def read_text(value: object) -> str:
    if isinstance(value, dict):
        raise ValueError("expected one value, but YAML reads a map. Put text that holds `: ` in quotes.")
    if isinstance(value, list):
        raise ValueError("expected one value, not a list. Give one, or put it in quotes.")
    return "" if value is None else clean(str(value)).strip()


def read_filled(value: object) -> str:
    if text := read_text(value):
        return text
    raise ValueError("this is empty. Give it a value.")


def read_line(value: object) -> str:
    return one_line(read_filled(value))


def switch_of(value: object) -> bool | None:
    return None if isinstance(value, dict | list) else _SWITCHES.get(fold(str(value)))


def _read_switch(value: object) -> bool:
    if (switch := switch_of(value)) is None:
        raise ValueError(f"{quoted(read_filled(value))} is neither true nor false. Write `true` or `false`.")
    return switch


def _read_mark(value: object) -> bool | str:
    return read_line(value) if (switch := switch_of(value)) is None else switch


def _decimal(text: str) -> float:
    """NaN, which is in no range, where the text is not a number."""
    text = text.strip()
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else math.nan


def _read_share(value: object) -> float:
    text = fold(read_filled(value))
    share = round(_decimal(text[:-1]) / 100, 10) if text.endswith("%") else _decimal(text)
    if not 0 <= share <= 1:
        cure = f"Did you mean `{text}%`?" if 1 < _decimal(text) <= 100 else "Write it as `75%` or `0.75`."
        raise ValueError(f"{quoted(text)} is not a share from 0 to 100%. {cure}")
    return share


def _read_dollars(value: object) -> float:
    text = read_filled(value)
    amount = _decimal(re.sub(r"^(us)?\$|^usd|\$$|usd$", "", fold(text)))
    if not amount >= 0:
        raise ValueError(f"{quoted(text)} is not an amount of dollars. Write it as `0.50` or `$0.50`.")
    return amount


def whole(low: int, high: int) -> Reads:
    def read(value: object) -> int:
        text = fold(read_filled(value))
        number = int(re.sub(r"[,_ ]|\..*", "", text)) if _WHOLE.fullmatch(text) else low - 1
        if not low <= number <= high:
            raise ValueError(f"{quoted(text)} does not fit. Write a whole number from {low:,} to {high:,}.")
        return number

    digits = {"type": "string", "pattern": "^[0-9][0-9,_]*$"}
    return Reads(read, {"anyOf": [{"type": "integer", "minimum": low, "maximum": high}, digits]})


def number(low: float, high: float) -> Reads:
    def read(value: object) -> float:
        text = fold(read_filled(value))
        if not low <= (found := _decimal(text)) <= high:
            raise ValueError(f"{quoted(text)} does not fit. Write a number from {low:,g} to {high:,g}.")
        return found

    return Reads(read, {"type": "number", "minimum": low, "maximum": high})


def keyword(literal: Any) -> Reads:
    """One of a Literal's words, in any letter case."""
    words: tuple[str, ...] = get_args(literal)

    def read(value: object) -> str:
        text = read_filled(value)
        if fold(text) not in words:
            raise ValueError(f"{quoted(text)} is not known. {suggestion(text, words)}")
        return fold(text)

    return Reads(read, {"anyOf": [{"enum": list(words)}, _any_case(*words)]})


def matching(pattern: str, cure: str) -> Reads:
    def read(value: object) -> str:
        if not re.fullmatch(pattern, text := read_filled(value)):
            raise ValueError(f"{quoted(text)} is not allowed here. {cure}")
        return text

    return Reads(read, {"type": ["string", "integer"], "pattern": f"^(?:{pattern})$"})


def _any_case(*words: str) -> Schema:
    spelled = ("".join(f"[{char}{char.upper()}]" for char in word) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(spelled)})$"}


def _number_or(pattern: str, **bounds: float) -> Schema:
    return {"anyOf": [{"type": "number", **bounds}, {"type": "string", "pattern": pattern}]}


ONE_OR_MANY = Reads(
    lambda value: value if isinstance(value, list | tuple) else [value],
    lambda array: {"anyOf": [array, array["items"]]},
)

Prose = Annotated[str, Reads(read_text, TEXT_SCHEMA)]
Text = Annotated[str, Reads(read_filled, TEXT_SCHEMA)]
Line = Annotated[str, Reads(read_line, TEXT_SCHEMA)]
Lines = Annotated[list[Line], ONE_OR_MANY]
Switch = Annotated[bool, Reads(_read_switch, {"anyOf": [{"type": "boolean"}, _any_case(*_SWITCHES)]})]
Mark = Annotated[bool | str, Reads(_read_mark, TEXT_SCHEMA)]
Share = Annotated[
    float, Reads(_read_share, _number_or(r"^((100|\d?\d(\.\d+)?) ?%|0?\.\d+|[01])$", minimum=0, maximum=1))
]
Dollars = Annotated[float, Reads(_read_dollars, _number_or(r"^\$? ?\d*[.,]?\d+ ?(\$|USD)?$", minimum=0))]

"""A map with known keys, and the reading of one into a value with every problem listed."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic_core import ErrorDetails

from debatespec.base.text import fold, quoted, shorten
from debatespec.spec.parsing.source import KeyPath, Problem, closest, suggestion

FROM_FILE = {"from_file": True}


class _Refused(NamedTuple):
    """Stands in for the value of a key that is refused, so that the error can say why."""

    message: str
    meant: str | None = None


class Keys(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, populate_by_name=True)

    short_form: ClassVar[str | None] = None  # the key that a lone value stands for
    refuses_empty: ClassVar[bool] = False  # otherwise an empty key is as if left out
    cures: ClassVar[Mapping[str, str]] = {}  # for keys that users expect, and that are not there

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, value: Any, info: ValidationInfo) -> Any:
        if isinstance(value, BaseModel):
            return value if isinstance(value, cls) else dict(value)
        if cls.short_form and cls._is_short(value):
            return {cls.short_form: value}
        known = _known_keys(cls)
        if not isinstance(value, dict):
            raise ValueError(f"expected keys with values, such as `{known[0]}: ...`.")
        read: dict[str, Any] = {}
        for written, item in value.items():
            key = written if written in known else fold(written)
            if key in read:
                read[f"{written} "] = _Refused(f"{quoted(written)} is given twice. Keep one.")
            elif key not in known:
                read[key] = (
                    item if key in cls.model_fields and not info.context else cls._unknown(written, item)
                )
            elif item is not None:
                read[key] = item
            elif cls.refuses_empty and info.context:
                read[f"{key} "] = _Refused(f"`{key}` has no value. Give it one, or remove it.")
        return read

    @classmethod
    def _is_short(cls, value: object) -> bool:
        return not isinstance(value, dict | list)

    @classmethod
    def _unknown(cls, key: str, value: object) -> _Refused:
        known = _known_keys(cls)
        meant = closest(key, known)
        cure = cls.cures.get(fold(key)) or suggestion(key, known)
        if value is None and not meant:
            cure = "If it is part of the value before it, put that value in quotes."
        return _Refused(f"Unknown key {quoted(key)}. {cure}", meant)


@cache
def _known_keys(model: type[Keys]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in model.model_fields.items())


Read = TypeVar("Read", bound=Keys)


def read_keys(model: type[Read], data: object) -> tuple[Read | None, list[Problem]]:
    try:
        return model.model_validate(data, context=FROM_FILE), []
    except ValidationError as error:
        details = error.errors(include_url=False)
    # A misspelt key is one mistake, not also a missing key.
    meant = {
        (*each["loc"][:-1], each["input"].meant) for each in details if isinstance(each["input"], _Refused)
    }
    return None, [_problem(each) for each in details if each["type"] != "missing" or each["loc"] not in meant]


def _problem(detail: ErrorDetails) -> Problem:
    keys: KeyPath = tuple(key for key in detail["loc"] if key != "[key]")
    if isinstance(detail["input"], _Refused):
        return Problem(keys, detail["input"].message, at_key=True)
    if detail["type"] == "missing":
        return Problem(keys, f"`{keys[-1]}` is missing. Add `{keys[-1]}: ...`.", at_key=True)
    message = {
        "value_error": detail["msg"].removeprefix("Value error, "),
        "list_type": "expected a list. Write it as `[first, second]`.",
        "dict_type": "expected keys with values. Write them as `name: value`.",
    }.get(detail["type"], f"{detail['msg']}.")
    label = shorten(".".join(key for key in keys if isinstance(key, str)), 80)
    return Problem(keys, f"{label}: {message}" if label else message.capitalize(), "[key]" in detail["loc"])

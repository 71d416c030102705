"""Takes secrets out of a result. A recording from before masking may hold them, and its outputs may not."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel

from debatespec.base.secrets import masked, secrets_in
from debatespec.result import Result

R = TypeVar("R", bound=Result)


def without_secrets(result: R, keys: Sequence[str] = (), *, is_suspect: bool = False) -> R:
    """The seats can only have copied a secret from what they read, so the rest is searched only then."""
    read = (result.topic, result.background, *(file.text for file in result.context))
    if not is_suspect and not any(secrets_in(text, keys) for text in read):
        return result
    return with_each_text(result, lambda text: masked(text, keys))  # type: ignore[no-any-return]


def with_each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, BaseModel):
        fields = {name: with_each_text(getattr(value, name), change) for name in value.model_fields_set}
        return value.model_copy(update=fields)
    if isinstance(value, dict):
        return {with_each_text(key, change): with_each_text(each, change) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(with_each_text(each, change) for each in value)
    return value

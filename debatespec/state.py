"""`state.json`: a Result on disk."""

import json
from pathlib import Path

from pydantic import ValidationError

from debatespec.errors import DebateSpecError
from debatespec.files import shown
from debatespec.result import STATE_VERSION, Result

STATE_FILE = "state.json"


def dump_state(result: Result) -> str:
    return result.model_dump_json(indent=2) + "\n"


def parse_state(data: bytes, origin: str) -> Result:
    """`origin` names the file in errors."""
    cure = "Run its spec again with `debatespec run` to rewrite it."
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise DebateSpecError(f"{origin} is not valid JSON ({error}). {cure}") from None
    version = fields.get("format_version") if isinstance(fields, dict) else None
    if not isinstance(version, int):
        raise DebateSpecError(f"{origin} is not a debate's state: it has no format_version. {cure}")
    if version > STATE_VERSION:
        raise DebateSpecError(
            f"{origin} has format version {version}, and this debatespec reads up to {STATE_VERSION}. "
            "Upgrade debatespec."
        )
    try:
        return Result.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise DebateSpecError(f"{origin} is damaged at {place}: {first['msg']}. {cure}") from None


def read_state(path: Path) -> Result:
    try:
        return parse_state(path.read_bytes(), shown(path))
    except OSError as error:
        raise DebateSpecError(f"Cannot read {shown(path)}: {error.strerror}.") from None

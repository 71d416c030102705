"""`state.json`: a Result on disk."""

import json
from pathlib import Path

from pydantic import ValidationError

from debatespec.base.errors import DebateSpecError
from debatespec.base.files import shown
from debatespec.result import STATE_VERSION, Result
from debatespec.result.masking import without_secrets

STATE_FILE = "state.json"

_WORDED_FIELDS = {"format_version", "notices", "gates", "pause", "error"}
_FIELDS_FROM_PEOPLE = {
    *("title", "deciders", "links", "review_by", "objections", "supersedes", "superseded_by", "exports"),
    *("applies_to", "rules"),
}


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
        return without_secrets(_with_standing(Result.model_validate(fields)))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise DebateSpecError(f"{origin} is damaged at {place}: {first['msg']}. {cure}") from None


def _with_standing(result: Result) -> Result:
    """A state.json from before `standing` existed has only its sign-off."""
    if result.decided and result.standing == "proposed":
        return result.model_copy(update={"standing": result.decided.status})
    return result


def read_state(path: Path) -> Result:
    try:
        return parse_state(path.read_bytes(), shown(path))
    except OSError as error:
        raise DebateSpecError(f"Cannot read {shown(path)}: {error.strerror}.") from None


def state_in(folder: Path) -> Result | None:
    """None where the folder has no state that can be read."""
    try:
        return read_state(folder / STATE_FILE)
    except DebateSpecError:
        return None


def tells_the_same(stored: Result, now: Result) -> bool:
    """Whether a result that another version stored is this one, but for wording and the fields it lacks."""
    then = stored.model_dump(exclude_unset=True, exclude=_WORDED_FIELDS)
    return _holds(now.model_dump(), then) and _never_from_an_upgrade(stored) == _never_from_an_upgrade(now)


def _never_from_an_upgrade(result: Result) -> object:
    """What must be equal even where the stored file lacks it."""
    return (
        result.model_dump(include=_FIELDS_FROM_PEOPLE),
        result.decided and result.decided.status,
        result.summary and result.summary.edited,
        [(gate.name, gate.passed) for gate in result.gates],
    )


def _holds(now: object, then: object) -> bool:
    if isinstance(then, dict) and isinstance(now, dict):
        return all(key in now and _holds(now[key], value) for key, value in then.items())
    if isinstance(then, list) and isinstance(now, list):
        return len(now) == len(then) and all(map(_holds, now, then))
    return now == then

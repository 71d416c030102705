"""A signature covers one recording. The seal, a small file beside the cassette, says which.

The sign-off is in the spec and the debate in the cassette, so git can merge one branch's signature with
another's debate. The seal is written with the first and names the second, which makes that merge an error.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from debatespec.base import limits
from debatespec.base.decoding import decode, read_bytes
from debatespec.base.errors import SealError
from debatespec.base.files import is_inside, replace_file, shown
from debatespec.base.home import is_ci
from debatespec.base.text import fold
from debatespec.result import Value
from debatespec.spec.matrix import case_names
from debatespec.spec.model import Spec
from debatespec.spec.paths import nearby_folders
from debatespec.spec.project.locate import is_yaml

_SUFFIX = ".seal"
_HEADER = "# Written by debatespec: which recording was signed. Commit it, and do not edit it.\n"
_SIGN_AGAIN = "remove `decided`, run, and sign again"


class Recorded(NamedTuple):
    """What a seal needs to know of a cassette."""

    path: Path
    identity: str
    is_paused: bool
    is_from_before_seals: bool


class _Seal(Value):
    """It is stored on one line, so that git never merges one seal's sign-off with another's recording."""

    sign_off: str
    recordings: list[str]  # one, or two while `--accept` or `--redo` replaces the cassette
    topic: str  # by which it is found after its spec is renamed
    cases: list[str] = []  # those that its matrix had when it was signed


def seal_path(spec: Spec) -> Path:
    return spec.path.parent / "cassettes" / f"{spec.name}{_SUFFIX}"


def check_seal(spec: Spec, recorded: Recorded | None) -> None:
    """Raises SealError unless the spec's sign-off, if it has one, may stand on this recording."""
    if not spec.decided:
        return
    if recorded is None:
        cassette = shown(seal_path(spec).with_suffix(".yaml"))
        raise SealError(
            f"It is signed off, but there is no cassette to read at {cassette}, and a sign-off covers one "
            f"recording. Restore it from git, or {_SIGN_AGAIN}."
        )
    if recorded.is_paused:
        raise SealError(f"It is signed off, but its debate is paused. To finish it, {_SIGN_AGAIN}.")
    path, seal = _find(spec, recorded.identity)
    if seal and recorded.identity not in seal.recordings:
        raise SealError(
            f"It was signed on another recording than {shown(recorded.path)}, as {shown(path)} shows. "
            f"Restore the cassette that was signed, or {_SIGN_AGAIN}."
        )
    if seal is None and _was_added_since_signing(spec):
        raise SealError(f"This case joined the matrix after it was signed. Take it out, or {_SIGN_AGAIN}.")
    if is_ci() and not _covers(seal, spec) and (seal or not recorded.is_from_before_seals):
        raise SealError(
            "Its sign-off is not sealed, so there is no telling which recording was signed. Run "
            f"`debatespec run {shown(spec.path)}` outside CI, and commit {shown(seal_path(spec))}."
        )


def is_sealed(spec: Spec) -> bool:
    """Whether a spec that has passed `check_seal` has its seal, in its own place."""
    return _covers(_read(seal_path(spec)), spec)


def write_seal(spec: Spec, identity: str) -> Path:
    """For a spec that has passed `check_seal`."""
    path, _ = _find(spec, identity)
    cases = case_names(spec)
    _write(
        spec, _Seal(sign_off=_sign_off(spec), recordings=[identity], topic=_topic(spec), cases=cases), path
    )
    return seal_path(spec)


def remove_seals(specs: list[Spec]) -> list[Path]:
    """Those of specs that are no longer signed, so that each can be signed anew. Gives what was removed."""
    by_folder = {spec.path.parent: spec for spec in specs}
    left = {folder: _left_behind(spec) for folder, spec in by_folder.items()}
    paths = [
        path for spec in specs for path in (seal_path(spec), *_on_its_topic(spec, left[spec.path.parent]))
    ]
    removed = [path for path in dict.fromkeys(paths) if path.is_file()]
    for path in removed:
        path.unlink()
    return removed


@contextmanager
def carrying_seal(spec: Spec, before: str | None, after: str) -> Iterator[None]:
    """While a cassette is saved, its seal covers both recordings, so that a crash breaks nothing."""
    path, seal = _find(spec, before) if spec.decided and before else (seal_path(spec), None)
    if seal and before in seal.recordings:
        _write(spec, seal.model_copy(update={"recordings": [before, after]}), path)
        yield
        _write(spec, seal.model_copy(update={"recordings": [after]}), seal_path(spec))
        return
    yield
    if not spec.decided:
        path.unlink(missing_ok=True)


def _covers(seal: _Seal | None, spec: Spec) -> bool:
    """Retiring a decision puts nothing in force, so whoever does it needs no new seal."""
    assert spec.decided
    return seal is not None and (seal.sign_off == _sign_off(spec) or spec.decided.status == "deprecated")


def _find(spec: Spec, identity: str | None) -> tuple[Path, _Seal | None]:
    """Its own seal, or else one that it left behind under another name."""
    if seal := _read(own := seal_path(spec)):
        return own, seal
    left = _left_behind(spec)
    paths = sorted(_on_its_topic(spec, left), key=lambda path: identity not in left[path].recordings)
    return (paths[0], left[paths[0]]) if paths else (own, None)


def _left_behind(spec: Spec) -> dict[Path, _Seal]:
    """The seals near this spec that no spec has the name of."""
    seals: dict[Path, _Seal] = {}
    for folder in nearby_folders(spec):
        paths = sorted((folder / "cassettes").glob(f"*{_SUFFIX}"))
        stems = {path.stem for path in folder.iterdir() if is_yaml(path.name)} if paths else set()
        for path in paths:
            if path.stem.partition("[")[0] not in stems and is_inside(path, spec.project.root):
                with suppress(SealError):
                    seals |= {path: seal} if (seal := _read(path)) else {}
    return seals


def _on_its_topic(spec: Spec, seals: dict[Path, _Seal]) -> list[Path]:
    return [path for path, seal in seals.items() if seal.topic == _topic(spec)]


def _was_added_since_signing(spec: Spec) -> bool:
    own = spec.name.removeprefix(spec.path.stem)
    others = (seal_path(spec).with_name(f"{spec.path.stem}{case}{_SUFFIX}") for case in case_names(spec))
    seals = filter(None, map(_read, others))
    return any(seal.sign_off == _sign_off(spec) and own not in seal.cases for seal in seals)


def _read(path: Path) -> _Seal | None:
    try:
        lines = decode(read_bytes(path, limits.SPEC_BYTES), "utf-8").splitlines()
        return _Seal.model_validate_json("".join(line for line in lines if not line.startswith("#")))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValidationError):
        raise SealError(
            f"{shown(path)} is damaged, or holds a merge conflict. Restore it from git with its cassette, or "
            f"{_SIGN_AGAIN}."
        ) from None


def _write(spec: Spec, seal: _Seal, found_at: Path) -> None:
    replace_file(seal_path(spec), f"{_HEADER}{seal.model_dump_json(exclude_defaults=True)}\n".encode())
    if found_at != seal_path(spec):
        found_at.unlink()


def _sign_off(spec: Spec) -> str:
    """Who decided what, and when. The reason is wording, which may be corrected."""
    decided = spec.decided
    assert decided
    by_point = decided.choice if isinstance(decided.choice, dict) else {"": decided.outcome}
    choices = sorted([fold(point), fold(choice)] for point, choice in by_point.items())
    return _digest([choices, fold(decided.by), fold(decided.date), decided.status == "rejected"])


def _topic(spec: Spec) -> str:
    return _digest([spec.topic.strip(), spec.name.removeprefix(spec.path.stem)])


def _digest(value: object) -> str:
    """Seals hold these, so the recipe can never change."""
    return hashlib.sha256(json.dumps(value).encode("ascii")).hexdigest()[:24]

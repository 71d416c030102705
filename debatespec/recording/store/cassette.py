"""The cassette file: our turn records first, for review and replay; then VCR's interactions, as evidence."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from debatespec.base.decoding import decode
from debatespec.base.errors import CassetteError
from debatespec.base.files import is_inside, shown
from debatespec.recording.store import yaml_io
from debatespec.recording.store.evidence import Evidence, split_body, with_body
from debatespec.recording.store.records import CASSETTE_VERSION, Recording
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.project.locate import is_yaml

_EVIDENCE = "\ninteractions:"
_LAST_LINE = re.compile(r"^version: *1\s*\Z", re.MULTILINE)
_RERECORD = "Restore it from git, or record it again with `--record-mode all`."


def cassette_path(spec: Spec) -> Path:
    path = spec.path.parent / "cassettes" / f"{spec.name}.yaml"
    if (path.is_symlink() or path.parent.is_symlink()) and not is_inside(path, spec.project.root):
        raise CassetteError(f"{shown(path)} leads out of the project by a link. Remove the link.")
    return path


def unused_cassettes(specs: Iterable[Spec]) -> list[Path]:
    """Cassettes beside these specs that belong to no spec in their folder, or to a case that is gone."""
    by_folder: dict[Path, list[Spec]] = {}
    for spec in specs:
        by_folder.setdefault(spec.path.parent, []).append(spec)
    unused = []
    for folder, loaded in by_folder.items():
        used = {case.name for spec in loaded for case in cases(spec)}
        stems = {path.stem for path in folder.iterdir() if is_yaml(path.name)}
        unread = stems - {spec.name for spec in loaded}
        unused += [
            path
            for path in sorted((folder / "cassettes").glob("*.yaml"))
            if path.stem not in used
            and path.stem not in unread
            and path.stem.rpartition("[")[0] not in unread
        ]
    return unused


def read_recording(path: Path) -> Recording | None:
    """None where there is no cassette. The evidence, which is most of the file, is not parsed."""
    text = _read(path)
    if text is None:
        return None
    head = text.partition(_EVIDENCE)[0]
    fields = _parse(path, head if "\nturns:" in head else text, yaml_io.load)
    version = fields.get("format_version")
    if not isinstance(version, int):
        raise CassetteError(
            f"{shown(path)} is not a debatespec cassette: it has no format_version. {_RERECORD}"
        )
    if version > CASSETTE_VERSION:
        raise CassetteError(
            f"{shown(path)} was recorded by a newer debatespec (format {version}; this one reads up to "
            f"{CASSETTE_VERSION}). Upgrade debatespec."
        )
    if not _LAST_LINE.search(text[-200:]):
        raise _cut_short(path)
    try:
        return Recording.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise CassetteError(f"{shown(path)} is damaged at {place}: {first['msg']}. {_RERECORD}") from None


def read_evidence(path: Path) -> Evidence:
    evidence: Evidence = {}
    text = _read(path) or ""
    # Blank lines stand for the rest, so that an error names the right line.
    head, heading, tail = text.partition(_EVIDENCE)
    fields = _parse(path, "\n" * head.count("\n") + heading + tail, yaml_io.load_with_parts) if tail else {}
    try:
        for interaction in fields.get("interactions", ()):
            request = {key: interaction["request"][key] for key in ("method", "uri", "body", "headers")}
            response, body = interaction["response"], request["body"]
            parts = body if isinstance(body, tuple) else split_body(body)
            whole = with_body({"request": request, "response": response}, parts)
            evidence.setdefault(response["turn"], []).append(whole)
    except (KeyError, TypeError):
        raise CassetteError(f"{shown(path)} has a damaged entry under `interactions`. {_RERECORD}") from None
    return evidence


def _read(path: Path) -> str | None:
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise CassetteError(f"Cannot read {shown(path)}: {error.strerror}. {_RERECORD}") from None
    text = decode(data, json.detect_encoding(data))
    if text.startswith("version https://git-lfs"):
        raise CassetteError(
            f"{shown(path)} is a Git LFS pointer, not the cassette itself. Run `git lfs pull`."
        )
    if text.startswith("<<<<<<<") or "\n<<<<<<<" in text:
        line = text.count("\n", 0, ("\n" + text).index("\n<<<<<<<")) + 1
        raise CassetteError(
            f"{shown(path)}:{line} holds merge-conflict markers. Two recordings cannot be merged: keep one "
            "whole (`git checkout --ours` or `--theirs`), then run with `--update`."
        )
    return text


def _parse(path: Path, text: str, load: Callable[[str], Any]) -> dict[str, Any]:
    try:
        fields = load(text)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        if _EVIDENCE not in text and _EVIDENCE not in (_read(path) or ""):
            raise _cut_short(path) from None
        mark = getattr(error, "problem_mark", None)
        place = f"{shown(path)}:{mark.line + 1}" if mark else shown(path)
        problem = getattr(error, "problem", None) or "it is not valid YAML"
        raise CassetteError(f"{place} is damaged: {problem}. {_RERECORD}") from None
    if not isinstance(fields, dict):
        raise _cut_short(path)
    return fields


def _cut_short(path: Path) -> CassetteError:
    return CassetteError(f"{shown(path)} is cut short: its last line is not `version: 1`. {_RERECORD}")

"""The files that a spec names as context, and a written seat's turns, as text."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from types import MappingProxyType

from debatespec.errors import SpecError
from debatespec.spec import limits
from debatespec.spec.model import Spec
from debatespec.spec.parsing.decoding import decode, read_bytes
from debatespec.spec.parsing.source import Problem, closest, quoted
from debatespec.spec.paths import located, private_folder, refusal
from debatespec.spec.project.locate import WILDCARD, real_path
from debatespec.text import fold

_DOCUMENTS = (".docx", ".pptx", ".pdf")
_GENERATED_FOLDERS = ("__pycache__", "node_modules")
_SECRET_NAME = re.compile(
    r"\.env(rc)?|\.env\.(?!(example|sample|template|dist)$).*|.*\.env|id_(rsa|dsa|ecdsa|ed25519)(_sk)?"
    r"|[._]netrc|\.(npmrc|pypirc|pgpass|htpasswd|git-credentials)|credentials(\.json)?"
    r"|.*\.(key|p12|pfx|ppk|jks|keystore|tfstate)"
)
# The header alone is not a key: code that handles keys mentions it.
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY( BLOCK)?-----[\s\S]{0,200}?[A-Za-z0-9+/]{40}"
    r"|^PuTTY-User-Key-File-\d:"
)
_BINARY = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f]")
_SECRET = "looks like it holds secrets, which would reach the models and the cassette. Leave it out."


@dataclass(frozen=True)
class ContextItem:
    path: str  # relative to the spec, in POSIX form
    text: str
    sha256: str | None  # of a document's bytes; None for a text file


def read_context(spec: Spec, known_texts: Mapping[str, str] = MappingProxyType({})) -> list[ContextItem]:
    """The context in the spec's order, each file once. `known_texts` spares extraction, by digest."""
    files, problems = _context_files(spec)
    items = []
    characters = 0
    for path, index in files.items():
        try:
            items.append(_read(spec, path, known_texts))
        except SpecError as error:
            problems.append(Problem(("context", index), str(error)))
            continue
        characters += len(items[-1].text)
        if characters > limits.CONTEXT_CHARACTERS:
            limit = f"the limit of {limits.CONTEXT_CHARACTERS:,} characters"
            problems.append(Problem(("context", index), f"The context passes {limit}. Name fewer files."))
            break
    if problems:
        raise spec.error(problems)
    return items


def read_turn(spec: Spec, relative: str) -> str | None:
    """What a person wrote in a written seat's file; None until there is something."""
    try:
        if message := refusal(spec, relative):
            raise SpecError(message)
        path = located(spec, relative)
        return (_read(spec, path, {}).text.strip() or None) if path.exists() else None
    except SpecError as error:
        places = [
            ("perspectives", index, "turns", seat.turns.index(relative))
            for index, seat in enumerate(spec.listed_seats)
            if seat.turns and relative in seat.turns
        ]
        raise spec.error([Problem(places[0] if places else ("perspectives",), str(error))]) from None


def _context_files(spec: Spec) -> tuple[dict[Path, int], list[Problem]]:
    """Each file, with the index of the entry that first names it."""
    files: dict[Path, int] = {}
    problems = []
    for index, written in enumerate(spec.context):
        try:
            for path in _matches(spec, written):
                files.setdefault(path, index)
        except SpecError as error:
            problems.append(Problem(("context", index), str(error)))
        if len(files) > limits.CONTEXT_FILES:
            message = f"The context has more files than the limit of {limits.CONTEXT_FILES}. Name fewer."
            raise spec.error([*problems, Problem(("context", index), message)])
    return files, problems


def _matches(spec: Spec, written: str) -> list[Path]:
    if message := refusal(spec, written):
        raise SpecError(message)
    path = located(spec, written)
    if path.is_dir():
        start, pattern = path, ["**"]
    elif path.exists():
        if _is_output(spec, real_path(path)):
            raise SpecError(f"{quoted(written)} is this spec's own output. Remove it from the context.")
        return [path]
    elif WILDCARD.search(written):
        start = next(folder for folder in path.parents if folder.is_dir())
        pattern = list(path.relative_to(start).parts)
    else:
        meant = closest(path.name, [each.name for each in _entries(path.parent)])
        cure = f"Did you mean {quoted(_relative(spec, path.with_name(meant)))}?" if meant else ""
        raise SpecError(f"{quoted(written)} does not exist. {cure or 'Paths are relative to the spec.'}")
    found = set()
    for match in _walk(spec, start, pattern, set()):
        found.add(match)
        if len(found) > limits.CONTEXT_FILES:
            break
    if not found:
        raise SpecError(f"{quoted(written)} matches no file. Paths are relative to the spec.")
    return sorted(found, key=lambda each: _relative(spec, each).split("/"))


def _walk(spec: Spec, folder: Path, pattern: Sequence[str], seen: set[object]) -> Iterator[Path]:
    """Globbing that is the same on every system: it ignores letter case, and stays in the project."""
    real = real_path(folder)
    if (real, *pattern) in seen or not real.is_relative_to(spec.project.root):
        return
    seen.add((real, *pattern))
    step, *rest = pattern
    if step == "**":
        yield from _walk(spec, folder, rest or ["*"], seen)
    for path in _entries(folder):
        is_hidden = path.name.startswith((".", "~$")) or path.name in _GENERATED_FOLDERS
        is_named = path.name == step or fnmatchcase(fold(path.name), fold(step))
        if not is_named or (is_hidden and step[0] != path.name[0]):
            continue
        target = real_path(path)
        if private_folder(target, spec.project.root) or _is_output(spec, target) or target == spec.path:
            continue
        if path.is_dir() and (step == "**" or rest):
            yield from _walk(spec, path, pattern if step == "**" else rest, seen)
        elif step != "**" and not rest and path.is_file():
            yield path


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.iterdir()) if folder.is_dir() else []


def _is_output(spec: Spec, real: Path) -> bool:
    root = spec.project.root
    parts = [fold(part) for part in real.parts[len(root.parts) :]]
    if len(parts) > 2 and parts[0] == "exports" and parts[1].partition("[")[0] == fold(spec.path.stem):
        return True
    return any(export.path and fold(export.path) == "/".join(parts) for export in spec.exports)


def _relative(spec: Spec, path: Path) -> str:
    return unicodedata.normalize("NFC", Path(os.path.relpath(path, spec.path.parent)).as_posix())


def _read(spec: Spec, path: Path, known_texts: Mapping[str, str]) -> ContextItem:
    name = _relative(spec, path)
    if message := refusal(spec, f"./{name}"):
        raise SpecError(message)
    if any(_SECRET_NAME.fullmatch(each.name.lower()) for each in (path, real_path(path))):
        raise SpecError(f"{quoted(name)} {_SECRET}")
    suffix = path.suffix.lower()
    try:
        data = read_bytes(path, limits.DOCUMENT_BYTES if suffix in _DOCUMENTS else limits.TEXT_FILE_BYTES)
    except OSError as error:
        raise SpecError(
            f"{quoted(name)} cannot be read. {error.strerror}. Fix it, or leave it out."
        ) from None
    digest = hashlib.sha256(data).hexdigest() if suffix in _DOCUMENTS else None
    if digest is None:
        text = _plain_text(name, data)
    elif digest in known_texts:
        text = known_texts[digest]
    else:
        from debatespec.spec.context.readers import extract_text

        text = extract_text(name, suffix, data)
    if _PRIVATE_KEY.search(text):
        raise SpecError(f"{quoted(name)} {_SECRET}")
    return ContextItem(name, text, digest)


def _plain_text(name: str, data: bytes) -> str:
    text = decode(data).rstrip("\x1a")
    sample = text[:8192]
    is_garbled = len(_BINARY.findall(sample)) + sample.count("\ufffd") > max(2, len(sample) // 50)
    if "\0" in text or is_garbled or data.startswith(b"%PDF-"):
        raise SpecError(
            f"{quoted(name)} is not text. Save it as text, .docx, .pptx or .pdf, or leave it out."
        )
    return text

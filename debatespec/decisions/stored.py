"""Finds stored debates: a project's `exports/*/state.json`, and the folders that `ask` makes."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from debatespec.base.errors import DebateSpecError, UsageError
from debatespec.base.files import expand_home, replace_file, shown
from debatespec.base.home import agent_session, home
from debatespec.base.text import fold, listing, shorten, slug
from debatespec.result import Result
from debatespec.result.state import STATE_FILE, read_state
from debatespec.spec.project.locate import is_yaml
from debatespec.spec.project.root import Project, find_project

ASK_MARKER = ".ask"
LATEST = "latest"
NOTHING_STORED = "No debates are stored here yet. Make one with `debatespec run` or `debatespec ask`."


@dataclass(frozen=True)
class Stored:
    result: Result
    folder: Path  # holds state.json
    project: Project  # whose brand and templates render it
    spec: Path  # it may be gone
    session: str  # the coding agent's session that asked it, or empty
    time: datetime  # when it was recorded
    near: bool  # it belongs to this project or this session, so a bare name or `latest` means it first


@dataclass
class Library:
    debates: list[Stored] = field(default_factory=list)  # newest first
    damaged: dict[Path, str] = field(default_factory=dict)  # by folder: what is wrong, and the cure


def sessions_folder() -> Path:
    return home() / "debates"


def ask_parent(cwd: Path) -> Path:
    """Where `ask` makes its numbered folders."""
    if base := os.environ.get("DEBATE_BASE_DIR"):
        return cwd / expand_home(base)
    if session := _session():
        return sessions_folder() / session
    return cwd / "debates"


def remember(folder: Path) -> None:
    """Note a folder that `ask` made, with where and in which session, so that it is found wherever it is."""
    note = {"folder": str(folder.resolve()), "asked_in": str(Path.cwd().resolve()), "session": _session()}
    replace_file(_note_path(folder), json.dumps(note).encode("utf-8"))


def forget(folder: Path) -> None:
    _note_path(folder).unlink(missing_ok=True)


def scan(cwd: Path) -> Library:
    """Every debate of this project, and every one that `ask` made for this user."""
    project = find_project(cwd)
    library = Library()
    places: dict[Path, tuple[str, bool]] = {project.root: ("", True)}
    for folder, session, near in _ask_folders(cwd, project):
        places.setdefault(folder.resolve(), (session, near))
    for place, (session, near) in places.items():
        for state in _states(place):
            try:
                owner = project if place == project.root else _project_of(place, project)
                library.debates.append(_load(state, owner, place, session, near))
            except DebateSpecError as error:
                library.damaged[state.parent] = str(error)
    library.debates = _newest_first(library.debates)
    return library


def find(reference: str, cwd: Path) -> Stored:
    """The debate meant by a spec, an id or its number, a folder, a state.json or `latest`."""
    if fold(reference) != LATEST and (at_path := _at_path(reference, cwd)):
        return _only(reference, at_path)
    return pick(reference, scan(cwd))


def pick(reference: str, library: Library) -> Stored:
    """The debate in `library` that a name, a number or `latest` means."""
    if fold(reference) == LATEST:
        if library.debates:
            return _nearest(library.debates)[0]
        raise UsageError(next(iter(library.damaged.values()), NOTHING_STORED))
    for is_meant in (_is_called, _is_case_of):
        if named := [one for one in library.debates if is_meant(one.result.name, reference)]:
            return _only(reference, _nearest(named))
    for folder, problem in library.damaged.items():
        if _is_called(folder.name, reference) or _is_case_of(folder.name, reference):
            raise UsageError(problem)
    if not library.debates:
        raise UsageError(f"There is no debate {shorten(reference, 200)!r}. {NOTHING_STORED}")
    from difflib import get_close_matches

    names = {fold(one.result.name): one.result.name for one in library.debates}
    close = get_close_matches(_bare(reference)[:200], names, n=1)
    guess = f" Did you mean {names[close[0]]}?" if close else ""
    raise UsageError(
        f"There is no stored debate {shorten(reference, 200)!r}.{guess} `debatespec list` shows them all, "
        "and `debatespec run SPEC` stores a spec's."
    )


def _load(state: Path, project: Project, base: Path, session: str, near: bool) -> Stored:
    result = read_state(state)
    if result.name in ("", ".", "..") or re.search(r"[/\\\0]", result.name):  # exports are named after it
        raise DebateSpecError(f"{shown(state)} is damaged: its name is a path. Run its spec again.")
    try:
        time = datetime.fromisoformat(result.recorded_at or "").replace(tzinfo=UTC)
    except ValueError:
        time = datetime.fromtimestamp(int(state.stat().st_mtime), UTC)
    return Stored(result, state.parent, project, base / result.spec, session, time, near)


def _newest_first(debates: Iterable[Stored]) -> list[Stored]:
    """An asked spec that was later run in its project is stored twice; the later copy stands."""
    ordered = sorted(debates, key=lambda one: (one.time, (one.folder / STATE_FILE).stat().st_mtime_ns))
    latest = {(one.spec, one.result.name): one for one in ordered}
    return [one for one in reversed(ordered) if latest[one.spec, one.result.name] is one]


def _states(place: Path) -> list[Path]:
    return sorted(state for state in place.glob(f"exports/*/{STATE_FILE}") if state.is_file())


def _project_of(folder: Path, fallback: Project) -> Project:
    """An asked debate takes the look of the project around it, or with none, of the one it is read from."""
    try:
        around = find_project(folder)
    except UsageError:  # another project's broken settings must not hide its debate
        return fallback
    if around.root == folder and fallback.settings_file:  # just the copy that `ask` left there
        return fallback
    return around if around.settings_file else fallback


def _ask_folders(cwd: Path, project: Project) -> Iterator[tuple[Path, str, bool]]:
    """Each with its session, and whether it is near. The first mention of a folder knows most."""
    mine = _session()
    for path in sorted((home() / "asked").glob("*.json")):
        try:
            note = json.loads(path.read_bytes())
            folder, session = Path(note["folder"]), str(note["session"])
            here = any(place.is_relative_to(project.root) for place in (folder, Path(note["asked_in"])))
            if (folder / ASK_MARKER).is_file():
                yield folder, session, session == mine if session and mine else here
        except (OSError, ValueError, KeyError, TypeError):
            continue
    for marker in sorted(sessions_folder().glob(f"*/*/{ASK_MARKER}")):
        yield marker.parent, marker.parents[1].name, marker.parents[1].name == mine
    for parent in (ask_parent(cwd), cwd / "debates", project.root / "debates"):
        for marker in sorted(parent.glob(f"*/{ASK_MARKER}")):
            yield marker.parent, "", True


def _at_path(reference: str, cwd: Path) -> list[Stored]:
    path = cwd / expand_home(reference)
    if not reference or not os.path.exists(path):  # noqa: PTH110 (Path's raises for a name too long)
        return []
    path = path.resolve()
    if path.is_file() and is_yaml(path.name):
        states = [state for place in path.parents for state in _states(place)]
        named = [state for state in states if _is_case_of(state.parent.name, path.name)]
        found = [_stored_at(state, cwd) for state in named]
        if not (found := [one for one in found if one.spec.resolve() == path]):
            raise UsageError(f"{reference} has no stored result. Run `debatespec run {reference}` first.")
        return _newest_first(found)
    if path.is_file():
        return [_stored_at(path, cwd)] if path.suffix.lower() == ".json" else []
    states = [path / STATE_FILE] if (path / STATE_FILE).is_file() else _states(path)
    return [_stored_at(state, cwd) for state in states]


def _stored_at(state: Path, cwd: Path) -> Stored:
    if state.parent.parent.name != "exports":  # `run -o` put it there, most likely from this project
        project = find_project(cwd)
        return _load(state, project, project.root, "", True)
    base = state.parents[2]
    session = base.parent.name if base.parent.parent == sessions_folder().resolve() else ""
    project = _project_of(base, find_project(cwd)) if (base / ASK_MARKER).is_file() else find_project(base)
    return _load(state, project, base, session, True)


def _bare(reference: str) -> str:
    """A name, also where it is given as the path of a spec that is gone or in another letter case."""
    spec = re.fullmatch(r"(?:.*[/\\])?([^/\\]*)\.ya?ml", fold(reference))
    return spec[1] if spec else fold(reference)


def _is_called(name: str, reference: str) -> bool:
    return fold(name) == _bare(reference)


def _is_case_of(name: str, reference: str) -> bool:
    """Whether `reference` is the name of its spec, or its number."""
    number = re.match(r"([0-9]{3,})-", name)
    if number and re.fullmatch("[0-9]+", reference):
        return number[1].lstrip("0") == reference.lstrip("0")
    return _is_called(name, reference) or fold(name).startswith(f"{_bare(reference)}[")


def _nearest(debates: list[Stored]) -> list[Stored]:
    return [one for one in debates if one.near] or debates


def _only(reference: str, debates: list[Stored]) -> Stored:
    if len(debates) == 1:
        return debates[0]
    names = sorted(one.result.name for one in debates)
    if len({one.spec for one in debates}) == 1:
        raise UsageError(
            f"{reference} is a matrix. Name one of its cases: {listing(map(repr, names), 'or')}."
        )
    folders = "".join(f"\n  {shown(one.folder)}" for one in debates)
    raise UsageError(f"{reference} could mean {len(debates)} debates. Give one of these folders:{folders}")


def _session() -> str:
    """The session as a folder's name. A digest keeps apart two that differ only in what was dropped."""
    value = agent_session()
    if re.fullmatch(r"(\w([\w.-]{0,98}\w)?)?", value, re.ASCII):
        return value
    return f"{slug(value, 'session')}-{_digest(value)[:8]}"


def _note_path(folder: Path) -> Path:
    return home() / "asked" / f"{_digest(str(folder.resolve()))}.json"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:24]

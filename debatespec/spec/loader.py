"""A YAML file to a valid Spec, or to one error that lists all that is wrong with it."""

from pathlib import Path
from typing import Any

from debatespec.base.errors import SpecError
from debatespec.base.files import shown
from debatespec.base.text import fold, quoted
from debatespec.spec.checks import cross_check
from debatespec.spec.model import MAIN, Declared, Point, Spec
from debatespec.spec.parsing.keys import read_keys
from debatespec.spec.parsing.source import KeyPath, Problem, Source, closest, suggestion
from debatespec.spec.parsing.yaml_reader import read_yaml
from debatespec.spec.paths import project_exports
from debatespec.spec.project.locate import real_path
from debatespec.spec.project.root import Project, find_project


def load_spec(path: Path, project: Project | None = None) -> Spec:
    path = real_path(path.parent) / path.name
    project = project or find_project(path)
    check_file(path, project)
    source = Source.read(path)
    data, problems = read_yaml(source)
    if not isinstance(data, dict):
        message = (
            "This file holds no spec. Start one with `topic: Your question`, with a space after the colon."
        )
        raise source.error([*problems, Problem((), message)])
    keys = set(map(fold, data))
    if "record" in keys and "topic" not in keys:
        data = {"topic": path.stem, **data}  # until the record is read, and gives its title
    declared, invalid = read_keys(Declared, data)
    unread: set[str] = set()
    if declared is None:
        declared, unread = _readable_part(data, invalid)
    spec = Spec.of(declared, source, project)
    problems += [*invalid, *cross_check(spec, unread)]
    changes = _spelled_choices(spec, problems)
    if problems:
        raise source.error(problems)
    if spec.exports:
        changes["exports"] = project_exports(spec)
    if isinstance(spec.perspectives, str):
        changes["perspectives"] = fold(spec.perspectives)
    return spec.model_copy(update=changes)


def check_file(path: Path, project: Project) -> None:
    # The name becomes a folder under exports/, and brackets mark a case of a matrix.
    if not path.stem.strip(". ") or "[" in path.stem or "]" in path.stem or "\\" in path.stem:
        raise SpecError(
            f"{shown(path)}: a spec's name cannot be dots or hold `[`, `]` or `\\`. Rename the file."
        )
    if not real_path(path).is_relative_to(project.root):
        raise SpecError(f"{shown(path)}: this leads outside the project. Copy the spec in.")


def _readable_part(data: dict[str, Any], problems: list[Problem]) -> tuple[Declared, set[str]]:
    """The spec without its faulty keys, so that the other rules can be checked in the same pass."""
    kept = {fold(key): value for key, value in data.items()}
    unread = set()
    for problem in problems:
        key, *inner = (fold(str(each)) for each in problem.keys)
        unread.add(closest(key, Declared.model_fields) or key)
        if key == "gates" and inner and key in kept:
            kept[key] = {gate: value for gate, value in kept[key].items() if fold(gate) != inner[0]}
        else:
            kept.pop(key, None)
    declared, _ = read_keys(Declared, {"topic": "unread", **kept})
    return (declared, unread) if declared else (Declared(topic="unread"), set(Declared.model_fields))


def _spelled_choices(spec: Spec, problems: list[Problem]) -> dict[str, Any]:
    """The `decision` gate and the sign-off, with points and options spelt as they were declared."""
    changes: dict[str, Any] = {}
    if not (points := spec.points):
        return changes
    if spec.gates.decision:
        expected = _spelled(spec.gates.decision, points, ("gates", "decision"), problems)
        changes["gates"] = spec.gates.model_copy(update={"decision": expected})
    if spec.decided and spec.decided.choice:
        written = spec.decided.choice
        by_point = {MAIN: written} if isinstance(written, str) else written
        chosen = _spelled(by_point, points, ("decided", "choice"), problems)
        choice = "".join(chosen.values()) if isinstance(written, str) else chosen
        changes["decided"] = spec.decided.model_copy(update={"choice": choice})
    return changes


def _spelled(
    choices: dict[str, str], points: list[Point], keys: KeyPath, problems: list[Problem]
) -> dict[str, str]:
    by_id = {fold(point.id): point for point in points}
    spelled = {}
    for written_id, choice in choices.items():
        point = points[0] if written_id == MAIN and len(points) == 1 else by_id.get(fold(written_id))
        if point is None and written_id == MAIN:
            example = f"{{{points[0].id}: ...}}"
            problems.append(Problem(keys, f"There are several points. Say which, as in `{example}`."))
        elif point is None:
            cure = suggestion(written_id, [each.id for each in points])
            problems.append(Problem((*keys, written_id), f"Unknown point {quoted(written_id)}. {cure}", True))
        elif option := next((each for each in point.options if fold(each) == fold(choice)), None):
            spelled[point.id] = option
        elif point.options:
            message = f"{quoted(choice)} is not an option. {suggestion(choice, point.options)}"
            message += " For a write-in or anything else, write `instead`." if keys[0] == "decided" else ""
            problems.append(Problem((*keys, written_id), message))
    return spelled

"""The decisions in force, as today's specs and records give them. It replays nothing and needs no outputs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from debatespec.base.text import fold, one_line
from debatespec.decisions.related import with_related
from debatespec.decisions.rules.globs import Paths
from debatespec.decisions.standing import is_in_force, standing_of_record
from debatespec.decisions.successors import records_as_they_stand
from debatespec.spec.collect import project_files
from debatespec.spec.loader import load_spec
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.project.records import ExistingRecord
from debatespec.spec.project.root import Project


@dataclass(frozen=True)
class DecisionInForce:
    name: str
    title: str
    chosen: str
    not_chosen: Sequence[str]
    file: Path  # where a person reads it: its ADR or record, or else its spec
    spec: Spec | None = None  # a record has one only where a spec puts rules on it


def decisions_in_force(project: Project) -> list[DecisionInForce]:
    """By name. Raises where a spec is invalid, since it may be one of them, or may supersede one."""
    files = project_files(project)
    specs = with_related([load_spec(file, project) for file in files])
    found = [_of_spec(spec) for spec in specs if spec.path in files and any(map(is_in_force, cases(spec)))]
    taken = {spec.own_record.path for spec in specs if spec.own_record}
    taken |= {project.root / export.path for spec in specs for export in spec.exports if export.path}
    records = (each for each in records_as_they_stand(project).records if each.path not in taken)
    found += [_of_record(record) for record in records if standing_of_record(record) == "accepted"]
    return sorted(found, key=lambda each: fold(each.name))


def governing(
    decisions: Iterable[DecisionInForce], paths: Iterable[str]
) -> Iterator[tuple[DecisionInForce, list[str]]]:
    """Those that govern any of these paths from the project's root, each with the paths that it governs."""
    index = Paths(paths)
    for decision in decisions:
        if decision.spec and (governed := index.governed_by(decision.spec)):
            yield decision, sorted(governed)


def _of_spec(spec: Spec) -> DecisionInForce:
    if spec.own_record:
        return _of_record(spec.own_record, spec)
    assert spec.decided
    choice = spec.decided.choice
    by_point = (
        choice if isinstance(choice, dict) else {point.id: spec.decided.outcome for point in spec.points}
    )
    others = [
        option
        for point in spec.points
        for option in point.options
        if point.id in by_point and fold(option) != fold(by_point[point.id])
    ]
    adrs = (spec.project.root / each.path for each in spec.exports if each.format == "adr" and each.path)
    title = one_line(spec.title or spec.topic)
    return DecisionInForce(spec.name, title, _chosen(spec), others, next(adrs, spec.path), spec)


def _chosen(spec: Spec) -> str:
    """With several points, a choice such as "No" says nothing without its question."""
    assert spec.decided
    choice = spec.decided.choice
    if not isinstance(choice, dict) or len(spec.points) < 2:
        return spec.decided.outcome
    return "; ".join(
        f"{one_line(each.question)} {choice[each.id]}" for each in spec.points if each.id in choice
    )


def _of_record(record: ExistingRecord, spec: Spec | None = None) -> DecisionInForce:
    return DecisionInForce(record.name, record.title, record.outcome, (), record.path, spec)

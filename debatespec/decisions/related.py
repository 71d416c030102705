"""The decisions that a spec names under `needs`, `supersedes` and `record`, and those that supersede it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from debatespec.base.errors import SpecError, UsageError
from debatespec.base.text import fold, quoted
from debatespec.decisions.successors import Successors
from debatespec.spec.collect import project_files
from debatespec.spec.loader import load_spec
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import KeyPath, Problem, closest, suggestion
from debatespec.spec.project.locate import is_yaml
from debatespec.spec.project.records import ExistingRecord, read_record, record_files, record_name
from debatespec.spec.project.root import Project

Key = Literal["needs", "supersedes"]
_KEYS: tuple[Key, ...] = ("needs", "supersedes")


class _Link(NamedTuple):
    key: Key
    position: int
    name: str  # in the target's own spelling
    target: Spec | ExistingRecord


def with_related(specs: Sequence[Spec]) -> list[Spec]:
    return RelatedSpecs().upstream_first(specs)


class RelatedSpecs:
    """Finds a name among the specs given, beside the one that uses it, in the spec paths or the records."""

    def __init__(self) -> None:
        self._loaded: dict[Path, Spec] = {}
        self._files_by_folder: dict[Path, dict[str, Path]] = {}
        self._successors_by_root: dict[Path, Successors] = {}

    def upstream_first(self, specs: Sequence[Spec]) -> list[Spec]:
        """These specs and all that they need or supersede, each with its relations filled in."""
        self._loaded |= {spec.path: spec for spec in specs}
        done: dict[Path, Spec] = {}
        for first in specs:
            trail = [first]  # a stack, since a chain can be deeper than Python's own
            keys: list[Key] = []  # that lead from each spec in the trail to the next
            while trail:
                spec = trail[-1]
                links = [self._link(spec, key, at) for key in _KEYS for at in range(len(getattr(spec, key)))]
                waiting = [
                    (link, link.target)
                    for link in links
                    if isinstance(link.target, Spec) and link.target.path not in done
                ]
                if not waiting:
                    done.setdefault(spec.path, self._filled_in(spec, links))
                    del trail[-1:], keys[-1:]
                    continue
                link, upstream = waiting[0]
                keys.append(link.key)
                if upstream.path in (visited := [each.path for each in trail]):
                    start = visited.index(upstream.path)
                    raise _cycle_error([*trail[start:], upstream], keys[start:], link)
                trail.append(upstream)
        return list(done.values())

    def _filled_in(self, spec: Spec, links: Sequence[_Link]) -> Spec:
        names: dict[str, list[str]] = {
            key: list(dict.fromkeys(link.name for link in links if link.key == key)) for key in _KEYS
        }
        records = {link.name: link.target for link in links if isinstance(link.target, ExistingRecord)}
        for name in records.keys() & names["needs"]:
            later = self._successors(spec.project).of(name)
            records[name] = replace(records[name], superseded_by=tuple(each.name for each in later))
        filled: dict[str, object] = {**names, "records": records}
        other_names = []
        if spec.record:
            record = _record_at(spec, ("record",), spec.record)
            filled |= {"record": record.name, "topic": record.title, "records": {record.name: record}}
            other_names = [record.name]
        if spec.successors is None:
            successors = self._successors(spec.project)
            filled["successors"] = {case.name: successors.of(case.name, *other_names) for case in cases(spec)}
        return spec.model_copy(update=filled)

    def _successors(self, project: Project) -> Successors:
        if project.root not in self._successors_by_root:
            self._successors_by_root[project.root] = Successors(project)
        return self._successors_by_root[project.root]

    def _link(self, spec: Spec, key: Key, position: int) -> _Link:
        written: str = getattr(spec, key)[position]
        stem, files = written.partition("[")[0], self._files(spec)
        if fold(stem) not in files:
            record = _record_at(spec, (key, position), written, [file.stem for file in files.values()])
            return _Link(key, position, record.name, record)
        file = files[fold(stem)]
        if file not in self._loaded:
            self._loaded[file] = load_spec(file, spec.project)
        upstream = self._loaded[file]
        if upstream.record:
            record = _record_at(upstream, ("record",), upstream.record)
            return _Link(key, position, record.name, record)
        names = {fold(case.name): case.name for case in cases(upstream)}
        if fold(written) not in names:
            fault = "needs the name of one of its cases" if upstream.matrix else "has no matrix"
            message = f"{quoted(upstream.name)} {fault}. {suggestion(written, names.values())}"
            raise spec.error([Problem((key, position), message)])
        return _Link(key, position, names[fold(written)], upstream)

    def _files(self, spec: Spec) -> dict[str, Path]:
        folder = spec.path.parent
        if folder not in self._files_by_folder:
            given = [path for path, each in self._loaded.items() if each.project.root == spec.project.root]
            beside = [path for path in sorted(folder.iterdir()) if is_yaml(path.name)]
            files = [*project_files(spec.project), *given, *beside]
            self._files_by_folder[folder] = {fold(file.stem): file for file in files}
        return self._files_by_folder[folder]


def _record_at(
    spec: Spec, keys: KeyPath, name: str, spec_names: Sequence[str] | None = None
) -> ExistingRecord:
    """`spec_names` are given where the key may name a spec too."""
    try:
        return _record_named(name, spec.project, spec_names)
    except UsageError as error:
        raise spec.error([Problem(keys, str(error))]) from None


def _record_named(name: str, project: Project, spec_names: Sequence[str] | None) -> ExistingRecord:
    files = record_files(project)
    found = [file for file in files if fold(record_name(file)) == fold(name)]
    if len(found) == 1:
        return read_record(found[0], project)
    if found:
        places = " and ".join(file.relative_to(project.root).as_posix() for file in found[:2])
        raise UsageError(f"{quoted(name)} could mean {places}. Rename one.")
    stems, stem = list(map(record_name, files)), Path(name.partition("[")[0]).stem
    numbered = (
        each for each in stems if stem.isdigit() and each.lstrip("0").startswith(f"{stem.lstrip('0')}-")
    )
    if meant := next(numbered, None) or closest(stem, [*(spec_names or ()), *stems]):
        cure = f"Did you mean `{meant}`?"
    elif spec_names is None:
        cure = "Name it by its file, without the suffix, and its folder under `records` in the settings."
    elif files:
        cure = "Name a spec, or a record by its file's name without `.md`."
    else:
        cure = "Name a spec beside this one or in the spec paths, or set `records` in the settings."
    what = "record" if spec_names is None else "spec or record" if files else "spec"
    raise UsageError(f"There is no {what} {quoted(name)}. {cure}")


def _cycle_error(cycle: Sequence[Spec], keys: Sequence[Key], last: _Link) -> SpecError:
    subject = " and ".join(key for key in _KEYS if key in keys)
    message = f"The {subject} form a cycle: {' → '.join(each.name for each in cycle)}. Remove one."
    return cycle[-2].error([Problem((last.key, last.position), message)])

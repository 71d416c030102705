"""The signed decisions that supersede others.

The whole project is searched, so that a decision's standing does not depend on which specs were selected.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from debatespec.base import limits
from debatespec.base.decoding import read_bytes
from debatespec.base.errors import SpecError, UsageError
from debatespec.base.files import shown
from debatespec.base.text import fold, quoted
from debatespec.decisions.standing import replaces_others
from debatespec.result.people import RelatedDecision
from debatespec.spec.collect import project_files, specs_mentioning
from debatespec.spec.loader import load_spec
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import Problem, closest
from debatespec.spec.project.records import ExistingRecords, read_records, record_files, record_name
from debatespec.spec.project.root import Project

_WORD = re.compile(r"[a-z_]{7,14}(?=[\"']?\s*:)|supersedes")


class Successors:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._signed: list[Spec] = []
        self._invalid: list[tuple[Path, str, SpecError]] = []  # each with its folded text
        for file, text in possible_successors(project):
            try:
                spec = load_spec(file, project)
            except SpecError as error:
                self._invalid.append((file, text, error))
            else:
                self._signed += [spec] if replaces_others(spec) else []

    def of(self, *names: str) -> list[RelatedDecision]:
        """Those of the decision with these names. Raises SpecError where a faulty spec may be one of them."""
        wanted = set(map(fold, names))
        later = [
            RelatedDecision(name=each.name, title=each.title or each.topic, choice=each.decided.outcome)
            for each in self._signed
            if each.decided and not wanted.isdisjoint(map(fold, each.supersedes))
        ]
        for name in () if later else names:
            self._refuse_invalid(name)
            self._refuse_misspelt(name)
        return later

    def _refuse_invalid(self, name: str) -> None:
        for file, text, error in self._invalid:
            if re.search(rf"(?<![\w-]){re.escape(fold(name))}(?![\w-])", text):
                raise SpecError(
                    f"There is no telling whether {name} is superseded, because {shown(file)} names it and "
                    f"is invalid. Correct that spec first.\n{error}"
                )

    def _refuse_misspelt(self, name: str) -> None:
        for spec in self._signed:
            for position, written in enumerate(spec.supersedes):
                if closest(written, [name]) and not self._exists(written):
                    message = f"There is no spec {quoted(written)}. Did you mean {quoted(name)}?"
                    raise spec.error([Problem(("supersedes", position), message)])

    def _exists(self, written: str) -> bool:
        names = [file.stem for file in project_files(self._project)]
        with suppress(UsageError):
            names += map(record_name, record_files(self._project))
        return fold(written.partition("[")[0]) in map(fold, names)


def records_as_they_stand(project: Project) -> ExistingRecords:
    """The project's existing records, each with the signed specs that supersede it."""
    found = read_records(project)
    if not found.records:
        return found
    successors = Successors(project)
    # A successor may name a record by the spec that puts rules on it.
    aliases = {fold(spec.record): [spec.name] for spec in specs_mentioning("record", project) if spec.record}
    for index, record in enumerate(found.records):
        try:
            later = successors.of(record.name, *aliases.get(fold(record.name), ()))
            found.records[index] = replace(record, superseded_by=tuple(each.name for each in later))
        except SpecError as error:
            found.problems.append(str(error))
    return found


def possible_successors(project: Project) -> Iterator[tuple[Path, str]]:
    """The spec files that have the key `supersedes`, or a misspelling of it, each with its folded text."""
    for file in project_files(project):
        with suppress(OSError):
            # Without its zero bytes, UTF-16 is searched too.
            text = fold(read_bytes(file, limits.SPEC_BYTES).replace(b"\0", b"").decode(errors="replace"))
            if any(map(_is_like_supersedes, _WORD.findall(text))):
                yield file, text


@cache
def _is_like_supersedes(key: str) -> bool:
    return closest(key, ["supersedes"]) is not None

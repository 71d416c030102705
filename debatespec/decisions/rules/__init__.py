"""Tests decisions' rules against the project's files, with one walk and one reading for them all."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from debatespec.base.ignore import GitIgnore
from debatespec.base.text import listing, quoted
from debatespec.decisions.rules.globs import Paths
from debatespec.decisions.rules.own_files import OwnFiles
from debatespec.decisions.rules.words import Lines, WordSearch
from debatespec.decisions.standing import ENDED, standing_of
from debatespec.spec.model import Spec
from debatespec.spec.project.locate import real_path
from debatespec.spec.rules import Rule

_MOST_NAMED = 3


class Breach(NamedTuple):
    file: str  # from the project's root
    line: int  # 1 where it is the whole file
    fault: str  # such as "holds `cypress`". It never quotes the file, which may hold a secret


@dataclass(frozen=True)
class RuleCheck:
    breaches: Sequence[Breach] = ()
    has_files: bool = True  # whether its `in` matched any
    warnings: Sequence[str] = ()


def check_rules(specs: Iterable[Spec]) -> dict[Path, list[RuleCheck]]:
    """By spec file, a check for each rule. The rules of a decision that has ended are not tried."""
    checks: dict[Path, list[RuleCheck]] = {}
    by_root: dict[Path, dict[Path, Spec]] = {}
    for spec in (spec for spec in specs if spec.rules):
        checks[spec.path] = [RuleCheck()] * len(spec.rules)
        if standing_of(spec) not in ENDED:
            by_root.setdefault(spec.project.root, {})[spec.path] = spec
    for root, own in by_root.items():
        checks |= _ProjectCheck(root, list(own.values())).checks()
    return checks


def project_paths(root: Path) -> list[str]:
    """The files that git does not ignore, from the project's root."""
    return list(GitIgnore(root).names(root))


class _ProjectCheck:
    def __init__(self, root: Path, specs: Sequence[Spec]) -> None:
        self._root, self._specs = root, specs
        self._paths = Paths(project_paths(root))
        self._own = OwnFiles(specs)
        self._lines: dict[str, dict[str, list[int]]] = {}  # by the text that was sought, then by file
        self._binary: set[str] = set()
        self._outside: set[str] = set()  # links that leave the project
        self._unreadable: dict[str, str] = {}

    def checks(self) -> dict[Path, list[RuleCheck]]:
        rules = [
            (spec, rule, self._paths.in_scope_of(rule, spec)) for spec in self._specs for rule in spec.rules
        ]
        search = WordSearch(text for _, rule, _ in rules for text in (*rule.forbid, *rule.require))
        for path in frozenset().union(*{scope for _, rule, scope in rules if not rule.forbid_files}):
            for text, lines in self._search(path, search).items():
                self._lines.setdefault(text, {})[path] = lines
        checks: dict[Path, list[RuleCheck]] = {}
        for spec, rule, scope in rules:
            checks.setdefault(spec.path, []).append(self._check(spec, rule, scope))
        return checks

    def _search(self, path: str, search: WordSearch) -> Lines:
        file = f"{self._root}/{path}"  # a Path for each of many files would take longer than reading them
        try:
            if os.path.islink(file) and not real_path(Path(file)).is_relative_to(self._root):  # noqa: PTH114
                self._outside.add(path)
                return {}
            found = search.lines_in(file) if os.path.isfile(file) else None  # noqa: PTH113
            published = self._own.published_lines(path) if found else set()
        except OSError as error:
            self._unreadable[path] = str(error.strerror)
            return {}
        if found is None:
            self._binary.add(path)
            return {}
        if not published:
            return found
        return {text: [line for line in lines if line not in published] for text, lines in found.items()}

    def _check(self, spec: Spec, rule: Rule, scope: frozenset[str]) -> RuleCheck:
        if rule.forbid_files:
            return RuleCheck([Breach(path, 1, "is a forbidden file") for path in self._not_ours(scope)])
        # A file that could not be read might hold anything, so it cannot pass.
        breaches = [
            Breach(path, 1, f"cannot be read: {self._unreadable[path]}")
            for path in self._not_ours(scope.intersection(self._unreadable))
        ]
        unread = self._binary | self._outside | set(self._unreadable)
        breaches += [
            *self._forbidden(rule, scope),
            *self._missing(rule, scope - unread if rule.require else ()),
        ]
        has_files = any(path not in unread and path not in self._own for path in scope)
        warnings = []
        if not has_files and not breaches:
            globs = listing(map(quoted, rule.globs(spec.applies_to)), "or")
            warnings.append(f"no text file matches {globs}. Write globs from the project's root.")
        if links := self._not_ours(scope & self._outside):
            named = listing([*links[:_MOST_NAMED], *(["others"] if links[_MOST_NAMED:] else [])])
            warnings.append(f"a link that leaves the project is not read: {named}.")
        return RuleCheck(sorted(breaches), has_files, warnings)

    def _forbidden(self, rule: Rule, scope: frozenset[str]) -> Iterator[Breach]:
        for text in dict.fromkeys(rule.forbid):
            found = self._lines.get(text, {})
            for path in self._not_ours(scope.intersection(found)):
                yield from (Breach(path, line, f"holds {quoted(text)}") for line in found[path])

    def _missing(self, rule: Rule, scope: Iterable[str]) -> Iterator[Breach]:
        for text in dict.fromkeys(rule.require):
            found = self._lines.get(text, {})
            lacking = self._not_ours(path for path in scope if not found.get(path))
            yield from (Breach(path, 1, f"lacks {quoted(text)}") for path in lacking)

    def _not_ours(self, paths: Iterable[str]) -> list[str]:
        return sorted(path for path in paths if path not in self._own)

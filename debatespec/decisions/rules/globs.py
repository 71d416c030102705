"""Gitignore's globs, over a list of paths."""

import re
from collections.abc import Iterable, Sequence

from debatespec.spec.model import Spec
from debatespec.spec.rules import Rule

_NOT_LITERAL = re.compile(r"\\.|\[.*\]|[*?/]")


class Paths:
    """Paths from the project's root, in POSIX form."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths = list(paths)
        self._by_glob: dict[str, frozenset[str]] = {}

    def matching(self, globs: Sequence[str]) -> frozenset[str]:
        """As in .gitignore, a glob that starts with `!` takes back what earlier ones matched."""
        found: frozenset[str] = frozenset()
        for glob in globs:
            matched = self._matching_one(glob.removeprefix("!"))
            if glob.startswith("!"):
                found -= matched
            else:
                found = found | matched if found else matched  # a large set is shared, and not copied
        return found

    def in_scope_of(self, rule: Rule, spec: Spec) -> frozenset[str]:
        within = self.matching(rule.globs(spec.applies_to))
        return within - self.matching(rule.exceptions) if rule.exceptions else within

    def governed_by(self, spec: Spec) -> frozenset[str]:
        """Those under the decision's `applies_to`, or that one of its rules is about."""
        return self.matching(spec.applies_to).union(*(self.in_scope_of(rule, spec) for rule in spec.rules))

    def _matching_one(self, glob: str) -> frozenset[str]:
        from pathspec import GitIgnoreSpec

        if glob not in self._by_glob:
            candidates = self._paths
            # Looking for a glob's plain parts is far quicker than matching it, and leaves few paths to match.
            for literal in sorted(filter(None, _NOT_LITERAL.split(glob)), key=len, reverse=True):
                candidates = [path for path in candidates if literal in path]
            [pattern] = GitIgnoreSpec.from_lines([glob]).patterns
            assert pattern.regex  # the spec's loader refuses a glob that has none
            self._by_glob[glob] = frozenset(filter(pattern.regex.search, candidates))
        return self._by_glob[glob]

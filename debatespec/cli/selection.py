"""Choosing among the collected specs: `-k`, `-m` and `--lf`."""

import contextlib
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from debatespec.base.errors import DebateSpecError, UsageError
from debatespec.base.files import replace_file, work_folder
from debatespec.base.text import fold
from debatespec.runner.report import Report
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec

_TOKEN = re.compile(r"[()]|[^\s()]+")
_LAST_FAILED = "last-failed.json"


def selector(specs: Sequence[Spec], keywords: str, marks: str, last_failed: bool) -> Callable[[Spec], bool]:
    """As in pytest, `--lf` selects everything when none of the specs failed last time."""
    by_keyword, has_tags = _Expression("-k", keywords), tag_filter(marks)
    failed = {root: _read_failed(root) for root in {spec.project.root for spec in specs} if last_failed}
    any_failed = last_failed and any(
        case.name in failed[spec.project.root] for spec in specs for case in cases(spec)
    )

    def select(spec: Spec) -> bool:
        tags = [fold(tag) for tag in spec.tags]
        return (
            by_keyword.holds(lambda word: any(word in name for name in (fold(spec.name), *tags)))
            and has_tags(tags)
            and (not any_failed or spec.name in failed[spec.project.root])
        )

    return select


def tag_filter(marks: str) -> Callable[[Sequence[str]], bool]:
    expression = _Expression("-m", marks)
    return lambda tags: expression.holds({fold(tag) for tag in tags}.__contains__)


def remember_failures(reports: Sequence[Report]) -> None:
    for root in {report.project_root for report in reports}:
        own = [report for report in reports if report.project_root == root]
        before = _read_failed(root)
        after = before - {report.name for report in own} | {report.name for report in own if not report.ok}
        if after != before:
            with contextlib.suppress(OSError, DebateSpecError):  # a read-only checkout can still be run
                replace_file(work_folder(root, "cache") / _LAST_FAILED, json.dumps(sorted(after)).encode())


def _read_failed(root: Path) -> set[str]:
    try:
        return set(json.loads((root / ".debatespec" / "cache" / _LAST_FAILED).read_bytes()))
    except (OSError, ValueError, TypeError):
        return set()


class _Expression:
    """Words joined by `and`, `or`, `not` and brackets. An empty one always holds."""

    def __init__(self, flag: str, text: str) -> None:
        self._flag = flag
        self._text = text
        self._tokens = _TOKEN.findall(fold(text))
        self._left: list[str] = []
        self.holds(lambda _: True)

    def holds(self, is_true: Callable[[str], bool]) -> bool:
        self._left = self._tokens[::-1]
        try:
            value = self._any(is_true) if self._left else True
        except RecursionError:
            raise self._error("fewer brackets") from None
        if self._left:
            raise self._error(f"`and` or `or` before {self._left[-1]!r}")
        return value

    def _any(self, is_true: Callable[[str], bool]) -> bool:
        value = self._all(is_true)
        while self._take("or"):
            value |= self._all(is_true)
        return value

    def _all(self, is_true: Callable[[str], bool]) -> bool:
        value = self._one(is_true)
        while self._take("and"):
            value &= self._one(is_true)
        return value

    def _one(self, is_true: Callable[[str], bool]) -> bool:
        if self._take("not"):
            return not self._one(is_true)
        if self._take("("):
            value = self._any(is_true)
            if not self._take(")"):
                raise self._error("a closing bracket")
            return value
        if not self._left or self._left[-1] in ("and", "or", ")"):
            raise self._error("a name")
        return is_true(self._left.pop())

    def _take(self, token: str) -> bool:
        return self._left[-1:] == [token] and bool(self._left.pop())

    def _error(self, wanted: str) -> UsageError:
        return UsageError(f"{self._flag} {self._text!r} needs {wanted}. Write it like 'cache and not slow'.")

"""What the `debate` fixture hands to a test."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import pytest

from debatespec.account.wording import is_concluded
from debatespec.base.errors import DebateSpecError, UsageError
from debatespec.base.text import clean, fold, quoted
from debatespec.pytest_plugin.catalog import catalog_of
from debatespec.pytest_plugin.debates import debates_of
from debatespec.runner.explain import explain
from debatespec.runner.report import Report
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import suggestion
from debatespec.spec.project.locate import is_yaml


class Lookup:
    def __init__(self, session: pytest.Session) -> None:
        self._session = session
        self._catalog = catalog_of(session.config)

    def __call__(self, reference: str | os.PathLike[str]) -> Report:
        """A failed gate is in the report. No result fails the test, and a skipped spec skips it."""
        __tracebackhide__ = True
        # The fixture lasts for the session, so only the caller tells which project asks.
        caller = Path(sys._getframe(1).f_code.co_filename).absolute().parent
        try:
            spec, name = self._find(os.fspath(reference), [caller, self._session.config.rootpath])
        except DebateSpecError as error:
            raise pytest.fail.Exception(clean(str(error)), pytrace=False) from None
        report = debates_of(self._session).report(spec, name)
        if report.status == "skipped":
            pytest.skip(clean(report.reason or f"{name} says `skip`"))
        if not is_concluded(report) and not (spec.record and report.status != "error"):
            pytest.fail(f"{name}: {explain(report)}", pytrace=False)
        return report.model_copy(deep=True)  # one test must not change what the next one sees

    def _find(self, reference: str, folders: Sequence[Path]) -> tuple[Spec, str]:
        written, bracket, case = reference.rpartition("[") if reference.endswith("]") else (reference, "", "")
        is_path = is_yaml(written)
        spec = self._catalog.spec(self._at(written, folders) if is_path else self._named(written, folders))
        names = {fold(each.name): each.name for each in cases(spec)}
        wanted = f"{spec.name}{bracket}{case}"
        if fold(wanted) not in names:
            fault = "has a matrix, so name one of its cases" if spec.matrix else "has no matrix"
            raise UsageError(f"{spec.name} {fault}: {', '.join(names.values())}.")
        return spec, names[fold(wanted)]

    def _at(self, written: str, folders: Sequence[Path]) -> Path:
        for folder in (folders[0], *(self._catalog.project(each).root for each in folders), Path.cwd()):
            if (folder / written).is_file():
                return folder / written
        raise UsageError(f"{written}: no such file. Give the path from the test's folder or the project's.")

    def _named(self, written: str, folders: Sequence[Path]) -> Path:
        files = {
            name: min(paths) for each in folders[::-1] for name, paths in self._catalog.names(each).items()
        }
        if fold(written) in files:
            return files[fold(written)]
        cure = suggestion(written, [file.stem for file in files.values()]) if files else "Give its path."
        raise UsageError(f"There is no spec {quoted(written)} in the spec paths. {cure}")

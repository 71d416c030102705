"""`pytest specs/`: a test for each gate, and a fixture that gives a Python test a spec's report.

Every pytest run loads this file, so all else is imported only once a spec turns up.
"""

import sys
from collections.abc import Callable, Generator, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from debatespec.pytest_plugin.names import SHARED_FOLDER
from debatespec.pytest_plugin.names import DebateWarning as DebateWarning

if TYPE_CHECKING:
    from debatespec.pytest_plugin.spec_paths import SpecPaths
    from debatespec.runner.report import Report

_SPEC_PATHS = pytest.StashKey["SpecPaths"]()
_FOLDER = pytest.StashKey[str]()


class _PlainImports:
    """pytest would compile all of a plugin's package again for its `assert`s, which takes many seconds."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith("debatespec.") else None


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("debatespec", "debate specs").addoption
    add(
        "--debate-record-mode",
        choices=("none", "once", "new_episodes", "all"),
        type=lambda name: name.lower().replace("-", "_"),
        help="whether models may be called (default: none, which only replays)",
    )
    add("--debate-model", metavar="PROVIDER/ID", help="the model for every seat that names none")
    add("--debate-accept", metavar="REASON", help="keep recordings whose context or background changed")
    add(
        "--debate-redo",
        choices=("summary", "search"),
        help="buy the brief again, or debate on a new search",
    )
    add("--debate-yes", action="store_true", help="agree to the estimated cost of recording")


def pytest_configure(config: pytest.Config) -> None:
    sys.meta_path.insert(0, finder := _PlainImports())
    config.add_cleanup(lambda: sys.meta_path.remove(finder))
    config.addinivalue_line("markers", "debatespec: a gate of a debate spec")
    if config.getoption("debate_model") is not None:
        from debatespec.base.errors import UsageError
        from debatespec.runner.options import default_model

        try:
            default_model(config.getoption("debate_model"), "--debate-model")
        except UsageError as error:
            raise pytest.UsageError(str(error)) from None


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    """xdist calls this for each worker. They share results through a folder that lasts for this run."""
    config: pytest.Config = node.config
    if _FOLDER not in config.stash:
        from tempfile import TemporaryDirectory

        folder = TemporaryDirectory(prefix="debatespec-", ignore_cleanup_errors=True)
        config.add_cleanup(folder.cleanup)
        config.stash[_FOLDER] = folder.name
    node.workerinput[SHARED_FOLDER] = config.stash[_FOLDER]


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml") or not spec_paths_of(parent.config).holds(file_path):
        return None
    from debatespec.pytest_plugin.nodes import SpecFile

    return SpecFile.from_parent(parent, path=file_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if item.get_closest_marker("debatespec") or "debate" in getattr(item, "fixturenames", ()):
        _keep_as_text(report)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    if type(collector).__module__.startswith(__name__):
        _keep_as_text(report)
    return report


def _keep_as_text(report: pytest.TestReport | pytest.CollectReport) -> None:
    """A failure quotes models and files, and a CI runner obeys commands that it finds in its log."""
    from debatespec.base.text import without_ci_commands

    if report.failed and (text := without_ci_commands(report.longreprtext)) != report.longreprtext:
        report.longrepr = text


@pytest.fixture(scope="session")
def debate(request: pytest.FixtureRequest) -> Callable[[str | PathLike[str]], "Report"]:
    """`debate("name")` or `debate("path/to/spec.yaml")` is that spec's Report. Its debate runs once."""
    from debatespec.pytest_plugin.fixture import Lookup

    return Lookup(request.session)


def spec_paths_of(config: pytest.Config) -> "SpecPaths":
    if _SPEC_PATHS not in config.stash:
        from debatespec.pytest_plugin.spec_paths import SpecPaths

        config.stash[_SPEC_PATHS] = SpecPaths(is_invited=config.getoption("debate_record_mode") is not None)
    return config.stash[_SPEC_PATHS]

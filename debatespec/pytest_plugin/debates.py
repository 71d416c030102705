"""Holds each debate once in a pytest run, whichever test or xdist worker asks for it first."""

import hashlib
import pickle
import warnings
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import pytest

from debatespec.api import wait_for
from debatespec.base.errors import DebateSpecError
from debatespec.base.files import replace_file
from debatespec.base.text import clean, dollars, plural, without_ci_commands
from debatespec.decisions.rules import RuleCheck, check_rules
from debatespec.pytest_plugin.names import SHARED_FOLDER, DebateWarning
from debatespec.runner.options import Cures, Options, default_model, record_mode
from debatespec.runner.report import Report, bare_report
from debatespec.runner.rule_gates import with_rules
from debatespec.runner.suite import run_suite
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec

Key = tuple[Path, str]  # a spec's file, and the name of one of its cases

# On each gate's item: the spec, and the name of the case.
CASE = pytest.StashKey[tuple[Spec, str]]()

_CURES = Cures(
    yes="`--debate-yes`",
    consent="Pass `--debate-yes`, or set gates.max_cost in the spec.",
    model_flag="--debate-model",
)


class Debates:
    def __init__(self, session: pytest.Session) -> None:
        config = session.config
        self._session = session
        self._options = Options(
            mode=record_mode(config.getoption("debate_record_mode") or "none"),
            model=default_model(config.getoption("debate_model")),
            accept=config.getoption("debate_accept"),
            redo=config.getoption("debate_redo"),
            cures=_CURES,
            outputs="skip",
            rules=False,
            yes=config.getoption("debate_yes"),
            exit_first=config.getoption("maxfail") == 1
            and config.getoption("debate_record_mode") is not None,
        )
        shared = getattr(config, "workerinput", {}).get(SHARED_FOLDER)
        # A worker on another machine has no such folder.
        self._folder = Path(shared) if shared and Path(shared).is_dir() else None
        self._reports: dict[Key, Report] = {}
        self._announced: dict[Key, Report] = {}  # with their rules' gates
        self._rule_checks: dict[Path, list[RuleCheck]] = {}

    def report(self, spec: Spec, name: str) -> Report:
        key = (spec.path, name)
        if key not in self._reports:
            if not self._options.may_write:
                self._replay(spec, name)
            else:
                self._record(spec, name)
        if key not in self._announced:
            case = next(case for case in cases(spec) if case.name == name)
            self._announced[key] = with_rules(case, self._reports[key], self._checks_of(spec))
            _announce(spec, self._announced[key])
        return self._announced[key]

    def _checks_of(self, spec: Spec) -> list[RuleCheck]:
        """The first spec that has rules has those of all the selected specs tested, in one walk."""
        if spec.rules and not spec.skip and spec.path not in self._rule_checks:
            selected = [item.stash[CASE][0] for item in self._session.items if CASE in item.stash]
            new = [each for each in (spec, *selected) if not each.skip and each.path not in self._rule_checks]
            self._rule_checks |= check_rules(new)
        return self._rule_checks.get(spec.path, [])

    def _replay(self, spec: Spec, name: str) -> None:
        with self._lock(str(spec.path)):
            if not self._is_known((spec.path, name)):
                self._hold([(spec, case.name) for case in cases(spec)])

    def _record(self, spec: Spec, name: str) -> None:
        """The selected specs go together, as under `run`: upstream first, side by side, on one estimate."""
        selected = [item.stash[CASE] for item in self._session.items if CASE in item.stash]
        with self._lock("recording"):
            for wanted in (selected, [(spec, name)]):
                if not self._is_known((spec.path, name)):
                    self._hold(
                        [(each, case) for each, case in wanted if not self._is_known((each.path, case))]
                    )

    def _hold(self, wanted: Sequence[tuple[Spec, str]]) -> None:
        keys = {(spec.path, name) for spec, name in wanted}
        specs = list({spec.path: spec for spec, _ in wanted}.values())
        try:
            reports = wait_for(run_suite(specs, self._options, lambda case: (case.path, case.name) in keys))
        except DebateSpecError as error:
            reports = [
                bare_report(case, "error", error=str(error))
                for spec in specs
                for case in cases(spec)
                if (case.path, case.name) in keys
            ]
        for report in reports:
            key = (report.project_root / report.spec, report.name)
            if not self._is_known(key):
                self._reports[key] = report
                if self._folder:
                    replace_file(self._folder / _file_name(key), pickle.dumps(report))

    def _is_known(self, key: Key) -> bool:
        if key not in self._reports and self._folder and (path := self._folder / _file_name(key)).exists():
            self._reports[key] = pickle.loads(path.read_bytes())  # only this run's workers can write there
        return key in self._reports

    def _lock(self, subject: str) -> AbstractContextManager[object]:
        if self._folder is None:
            return nullcontext()
        from filelock import FileLock

        return FileLock(self._folder / f"{_file_name(subject)}.lock")


_DEBATES = pytest.StashKey[Debates]()


def debates_of(session: pytest.Session) -> Debates:
    if _DEBATES not in session.stash:
        session.stash[_DEBATES] = Debates(session)
    return session.stash[_DEBATES]


def _file_name(subject: object) -> str:
    return hashlib.sha256(ascii(subject).encode()).hexdigest()[:32]


def _announce(spec: Spec, report: Report) -> None:
    texts = [*(notice.text for notice in report.notices), *report.warnings]
    if report.calls.live:
        texts.append(f"Recorded with {plural(report.calls.live, 'call')}, for {dollars(report.spent.usd)}.")
    for text in texts:
        warning = DebateWarning(without_ci_commands(clean(f"{report.name}: {text}")))
        try:
            warnings.warn_explicit(warning, DebateWarning, str(spec.path), 1)
        except DebateWarning:  # `filterwarnings = error` must not give another verdict than `run` does
            with warnings.catch_warnings(action="always", category=DebateWarning):
                warnings.warn_explicit(warning, DebateWarning, str(spec.path), 1)

"""Whether a stored debate is still what its spec gives. Finding out is a replay, which writes nothing."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from debatespec.ask.folder import projects_of
from debatespec.base.errors import DebateSpecError
from debatespec.base.text import fold, listing, sentence
from debatespec.cli.reading import warn
from debatespec.decisions.stored import ASK_MARKER, Stored
from debatespec.result import Notice, Result
from debatespec.result.state import tells_the_same
from debatespec.runner.options import Options
from debatespec.runner.report import Report
from debatespec.runner.suite import run_suite
from debatespec.spec.loader import load_spec
from debatespec.spec.model import Spec
from debatespec.spec.project.root import Project

_Replays = dict[tuple[Path, str], Report]  # by the spec's file and the folded name of its case


@dataclass(frozen=True)
class Freshness:
    # changed: the spec replays, to another result. failing: to one that fails a gate. stale: it does not.
    state: Literal["current", "changed", "failing", "stale", "gone"]
    reason: str = ""  # sentences, unless it is current
    spec: Spec | None = None  # where it loads
    replayed: Report | None = None  # where it replays

    def noted_on(self, result: Result) -> Result:
        """With a notice, which every output shows at its top."""
        notices = [Notice(kind="out_of_date", text=self.reason), *result.notices]
        return result.model_copy(update={"notices": notices}) if self.reason else result


def freshness_of(debates: Sequence[Stored]) -> list[Freshness]:
    """One for each debate. Many are replayed together, so ask once for all of them."""
    specs: dict[Path, Spec] = {}
    faults: dict[Path, str] = {}
    for path, project in {one.spec: one.project for one in debates if one.spec.is_file()}.items():
        try:
            specs[path] = spec_at(path, project)
        except DebateSpecError as error:
            faults[path] = str(error)
    replays = asyncio.run(_replay(specs, faults)) if specs else {}
    return [_judge(one, specs.get(one.spec), replays, faults.get(one.spec)) for one in debates]


def spec_at(path: Path, project: Project) -> Spec:
    """A stored debate's spec. An asked one is loaded in the project that debated it."""
    is_asked = (path.parent / ASK_MARKER).is_file()
    return load_spec(path, projects_of(path, project).debating if is_asked else project)


def checked(debates: Sequence[Stored]) -> list[Stored]:
    """The debates, ready to be shown. One that is out of date says so in a warning, and at its top."""
    pairs = list(zip(debates, freshness_of(debates), strict=True))
    warn(f"{stored.result.name}: {freshness.reason}" for stored, freshness in pairs if freshness.reason)
    # A state.json may be passed around without its spec, and is no less true for that.
    return [
        stored if freshness.state == "gone" else replace(stored, result=freshness.noted_on(stored.result))
        for stored, freshness in pairs
    ]


async def _replay(specs: Mapping[Path, Spec], faults: dict[Path, str]) -> _Replays:
    """One invalid spec stops a whole run, so such a run is halved until that spec is alone."""
    try:
        reports = await run_suite(list(specs.values()), Options(mode="none", outputs="skip", rules=False))
    except DebateSpecError as error:
        if len(specs) == 1:
            faults.update(dict.fromkeys(specs, str(error)))
            return {}
        pairs = list(specs.items())
        return await _replay(dict(pairs[::2]), faults) | await _replay(dict(pairs[1::2]), faults)
    return {(report.project_root / report.spec, fold(report.name)): report for report in reports}


def _judge(stored: Stored, spec: Spec | None, replays: _Replays, fault: str | None) -> Freshness:
    then, now = stored.result, replays.get((spec.path, fold(stored.result.name))) if spec else None
    if not fault and now is None:
        what = f"The case {then.name} of its spec" if spec else "Its spec"
        return Freshness("gone", f"{what}, {then.spec}, no longer exists.", spec)
    if now is None or now.status in ("error", "skipped"):
        if then.status == "error":
            return Freshness("current", spec=spec)
        why = (fault or (now and now.error) or "It is skipped").partition("\n")[0]
        return Freshness("stale", f"This may be out of date: its spec does not replay. {sentence(why)}", spec)
    now = now.model_copy(update={"spec": then.spec})  # an asked spec's is relative to its folder
    if tells_the_same(then, now):
        return Freshness("current", spec=spec, replayed=now)
    cure = f"`debatespec run {then.spec}` brings it up to date."
    if now.status == "failed":
        gates = listing(dict.fromkeys(gate.name for gate in now.failed_gates))
        return Freshness("failing", f"This is out of date: its spec now fails on {gates}. {cure}", spec, now)
    return Freshness("changed", f"This is out of date: its spec now gives another result. {cure}", spec, now)

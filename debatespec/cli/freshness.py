"""A stored debate as today's files give it. Finding out is a replay, which writes nothing."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from debatespec.ask.folder import projects_of
from debatespec.base.errors import DebateSpecError, SealError
from debatespec.base.text import fold, listing, sentence
from debatespec.cli.reading import warn
from debatespec.decisions.related import RelatedSpecs
from debatespec.decisions.standing import as_it_stands, unsigned
from debatespec.decisions.stored import ASK_MARKER, Stored
from debatespec.result import Notice, Result
from debatespec.result.state import tells_the_same
from debatespec.runner.options import Options
from debatespec.runner.report import Report, bare_report
from debatespec.runner.suite import run_suite
from debatespec.spec.loader import load_spec
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.project.root import Project

_Replays = dict[tuple[Path, str], Report]  # by the spec's file and the folded name of its case


@dataclass(frozen=True)
class Freshness:
    # changed: the spec replays, to another result. failing: to one that fails a gate. stale: it does not.
    # unsealed: its sign-off does not cover its recording.
    state: Literal["current", "changed", "failing", "stale", "unsealed", "gone"]
    reason: str = ""  # sentences, unless it is current
    spec: Spec | None = None  # where it loads
    replayed: Report | None = None  # where it replays

    def applied_to(self, stored: Stored) -> Stored:
        """The debate as it stands today. Where only the stored result is known, its top says why."""
        if self.state == "current" or (self.state == "gone" and not self.spec):
            return stored  # a state.json may be passed around without its spec, and is no less true for that
        if self.replayed:
            return replace(stored, result=self.replayed)
        result = unsigned(stored.result) if self.state == "unsealed" else stored.result
        return replace(stored, result=self.noted_on(as_it_stands(result, self.spec) if self.spec else result))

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
    related, found = RelatedSpecs(), []
    for one in debates:
        freshness = _judge(one, specs.get(one.spec), replays, faults.get(one.spec))
        if freshness.spec and not freshness.replayed:
            freshness = replace(freshness, spec=_with_successors(freshness.spec, one.result, related))
        found.append(freshness)
    return found


def debates_of(specs: Iterable[Spec], known: Sequence[Stored]) -> list[Stored]:
    """One for each case. A spec with no outputs gets an empty one, in whose place its replay will stand."""
    by_case = {(one.spec, fold(one.result.name)): one for one in known}
    debates = []
    for case in (case for spec in specs if not spec.record for case in cases(spec)):
        folder, never = case.project.root / "exports" / case.name, datetime.fromtimestamp(0, UTC)
        empty = Stored(bare_report(case, "skipped"), folder, case.project, case.path, "", never, near=True)
        debates.append(by_case.get((case.path, fold(case.name)), empty))
    return debates


def spec_at(path: Path, project: Project) -> Spec:
    """A stored debate's spec. An asked one is loaded in the project that debated it."""
    is_asked = (path.parent / ASK_MARKER).is_file()
    return load_spec(path, projects_of(path, project).debating if is_asked else project)


def checked(debates: Sequence[Stored]) -> list[Stored]:
    """The debates as they stand today, ready to be shown. One that is out of date gets a warning."""
    pairs = list(zip(debates, freshness_of(debates), strict=True))
    refuse_unsealed(pairs)
    warn(f"{stored.result.name}: {freshness.reason}" for stored, freshness in pairs if freshness.reason)
    replays = (freshness.replayed for _, freshness in pairs if freshness.replayed)
    warn(f"{report.name}: {report.drift_warning}" for report in replays if report.drift_warning)
    return [freshness.applied_to(stored) for stored, freshness in pairs]


def refuse_unsealed(pairs: Iterable[tuple[Stored, Freshness]]) -> None:
    if problems := [f"{one.result.name}: {each.reason}" for one, each in pairs if each.state == "unsealed"]:
        raise SealError("\n".join(problems))


def _with_successors(spec: Spec, stored: Result, related: RelatedSpecs) -> Spec:
    """The debate's case of the spec. Where there is no telling what supersedes it, that stays as stored."""
    try:
        spec = related.upstream_first([spec])[-1]
    except DebateSpecError:
        spec = spec.model_copy(update={"successors": {stored.name: stored.superseded_by}})
    return next((case for case in cases(spec) if fold(case.name) == fold(stored.name)), spec)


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
    if now and now.is_unsealed:
        return Freshness("unsealed", now.error or "", spec)
    if now is None or now.status in ("error", "skipped"):
        if then.status == "error":
            return Freshness("current", spec=spec)
        why = (fault or (now and now.error) or "It is skipped").partition("\n")[0]
        return Freshness("stale", f"This may be out of date: its spec does not replay. {sentence(why)}", spec)
    now = now.model_copy(update={"spec": then.spec})  # an asked spec's is relative to its folder
    if tells_the_same(then, now):
        return Freshness("current", spec=spec, replayed=now)
    cure = f"`debatespec run {then.spec}` brings them up to date."
    if now.status == "failed":
        gates = listing(dict.fromkeys(gate.name for gate in now.failed_gates))
        return Freshness(
            "failing", f"Its outputs are out of date: its spec now fails on {gates}. {cure}", spec, now
        )
    return Freshness(
        "changed", f"Its outputs are out of date: its spec now gives another result. {cure}", spec, now
    )

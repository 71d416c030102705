"""One spec's debate: replayed where the cassette answers it, else refused or made ready to record."""

import shlex
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

from debatespec.base.errors import CassetteError, SetupError, StaleError
from debatespec.base.files import shown
from debatespec.base.text import plural
from debatespec.debate.request import Paused
from debatespec.decisions.drift import Drift
from debatespec.recording.replay.search_news import news_of_a_search
from debatespec.recording.store.cassette import cassette_path
from debatespec.recording.store.workspace import Workspace
from debatespec.render.output.left_over import rename_outputs
from debatespec.result import Upstream
from debatespec.runner.assembly import assemble
from debatespec.runner.delivery import check_writable
from debatespec.runner.estimate import Estimate, estimate
from debatespec.runner.options import Options
from debatespec.runner.replay import ReplayAttempt, try_replay
from debatespec.runner.report import Report
from debatespec.spec.model import Spec


@dataclass(frozen=True)
class PendingRecording:
    """A debate that has passed its checks and waits to be recorded."""

    spec: Spec
    attempt: ReplayAttempt
    estimate: Estimate
    files_state: object  # as `files_state` gave it before the attempt


async def prepare(spec: Spec, needs: Sequence[Upstream], options: Options) -> Report | PendingRecording:
    state = files_state(spec) if options.may_write else None
    attempt = await try_replay(spec, needs, options)
    await _refuse_unless_allowed(spec, attempt)
    if attempt.cassette != cassette_path(spec):
        attempt = _renamed(attempt)
    if options.mode == "new_episodes" and attempt.replay_context.kept and attempt.session.plan.is_searched:
        _add_warnings(
            attempt, *news_of_a_search(spec, attempt.replay_context.kept, attempt.session.search_words)
        )
    if report := _replayed(attempt):
        return report
    pending = PendingRecording(spec, attempt, estimate(attempt), state)
    if pending.estimate.problems:
        first = "" if attempt.recording else f"There is no cassette at {shown(cassette_path(spec))} yet. "
        raise SetupError("\n".join([f"{first}Nothing was bought.", *pending.estimate.problems]))
    check_writable(spec, options)
    return pending


def files_state(spec: Spec) -> object:
    """It changes when another process records this spec."""
    paths = [cassette_path(spec), *sorted(Workspace(spec).folder.glob("*"))]
    return [
        (path, stat.st_mtime_ns, stat.st_size) for path in paths if path.exists() and (stat := path.stat())
    ]


def purchase(attempt: ReplayAttempt) -> str:
    """'buy up to 7 turns and keep 3'. It is a bound where the debate may end early."""
    turns = len(attempt.to_buy)
    bound = "up to " if turns > len(attempt.session.misses) else ""
    kept = len(attempt.session.turns)
    return f"buy {bound}{plural(turns, 'turn')}" + (f" and keep {kept}" if kept else "")


def with_cure(report: Report, cure: str) -> Report:
    return report.model_copy(update={"error": f"{report.error}\n{cure}"})


def _add_warnings(attempt: ReplayAttempt, *warnings: str) -> None:
    before = attempt.replay_context
    attempt.session.replay_context = replace(before, warnings=[*warnings, *before.warnings])


def _renamed(attempt: ReplayAttempt) -> ReplayAttempt:
    old, new, may_write = attempt.cassette, cassette_path(attempt.spec), attempt.options.may_write
    if may_write:
        new.parent.mkdir(exist_ok=True)
        old.rename(new)
        if attempt.options.outputs == "write":
            rename_outputs(old.stem, attempt.options.folder_of(attempt.spec), attempt.spec.project)
    news = f"Its cassette {shown(old)} {'was' if may_write else 'should be'} renamed to"
    _add_warnings(attempt, f"{news} {shown(new)}.")
    return replace(attempt, cassette=new if may_write else old)


def _replayed(attempt: ReplayAttempt) -> Report | None:
    """The report, where nothing is to be bought and the cassette needs no saving."""
    debates, session, options = attempt.debates, attempt.session, attempt.options
    if debates is None or session.evidence or _needs_saving(attempt):
        return None
    report = assemble(session, debates, options.cures)
    report = report.model_copy(update={"cassette": attempt.cassette})
    if options.redo and not report.error:
        is_searched = options.redo == "search" and session.plan.is_searched
        nothing = (
            "The search finds nothing new." if is_searched else f"It has no {options.redo} to buy again."
        )
        return report.model_copy(update={"warnings": [*report.warnings, nothing]})
    if report.error and report.missing:
        return with_cure(
            report, "That failure is in the recording. Retry it with `--update`, or lower gates.quorum."
        )
    return report


def _needs_saving(attempt: ReplayAttempt) -> bool:
    """Whether what got the debate through differs from the cassette, and may replace it."""
    halts = [debate.halt for debate in attempt.debates or () if debate.halt]
    turns, recording, kept = attempt.session.turns, attempt.recording, attempt.replay_context.kept
    if not turns or not all(isinstance(halt, Paused) for halt in halts):
        return False
    if recording and kept and kept.accepted != recording.accepted:
        return True
    if attempt.mode == "none":
        return False
    if recording is None or attempt.mode == "all":
        return True
    if attempt.mode == "once" and not recording.paused:
        return False
    if attempt.replay_context.stale_changes and not halts:  # other folders gave the same passages
        return True
    is_same = {turn.slot: turn for turn in turns} == attempt.session.recorded_turns.recorded
    return not is_same and (recording.paused or not halts)


async def _refuse_unless_allowed(spec: Spec, attempt: ReplayAttempt) -> None:
    mode, recording = attempt.mode, attempt.recording
    may_start = recording is None or attempt.is_resuming
    if recording is None and attempt.options.redo:
        raise CassetteError(
            f"There is no cassette at {shown(attempt.cassette)} yet. Record it without `--redo`."
        )
    if attempt.debates is not None:
        return
    if mode in ("new_episodes", "all") or (mode == "once" and may_start) or not (may_start or attempt.causes):
        return
    cassette, command = shown(attempt.cassette), f"debatespec run {shlex.quote(shown(spec.path))}"
    replay_only = "this run only replays (the default under CI and pytest)"
    if recording is None:
        cure = f"Record it with `{command} --update`, and commit the cassette."
        lines = [
            f"There is no cassette at {cassette}, and {replay_only}. {cure}",
            *estimate(attempt).problems,
        ]
        raise CassetteError("\n".join(lines))
    if may_start:
        raise CassetteError(
            f"{cassette} is paused and its next turn is now written, but {replay_only}. "
            f"Go on with `{command} --update`."
        )
    texts = changes.texts if (changes := attempt.replay_context.changes) else ()
    lines = Drift(map(astuple, texts), None).for_terminal()
    stale = "\n  ".join([f"{cassette} is stale: {'; '.join(attempt.causes)}.", *lines])
    if attempt.is_signed:
        raise StaleError(
            f"{stale}\nIt is signed off. Undo the change, or remove `decided` and run with `--update`."
        )
    error = StaleError(f"{stale}\nNo call was made. {await _stale_cures(spec, attempt, command)}")
    error.turned = changes.turned if changes else ()
    raise error


async def _stale_cures(spec: Spec, attempt: ReplayAttempt, command: str) -> str:
    needs, options = attempt.session.plan.needs, attempt.options
    update = await try_replay(spec, needs, replace(options, mode="new_episodes"))
    accepting = (
        f" --accept {shlex.quote(options.accept)}" if options.accept and attempt.replay_context.kept else ""
    )
    cures = f"`{command}{accepting} --update` would {purchase(update)}."
    if attempt.replay_context.can_accept:
        accepted = await try_replay(spec, needs, replace(options, mode="none", accept="a reason", redo=None))
        if accepted.debates:
            keep = f'`{command} --accept "REASON"` keeps the recording'
            has_turned = attempt.replay_context.changes and attempt.replay_context.changes.turned
            reason = (
                "the choice should stand even so" if has_turned else "the change cannot alter the decision"
            )
            cures += f"\nIf {reason}, {keep}."
    return cures

"""One spec's debate: replayed where the cassette answers it, else refused or recorded."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from debatespec import analytics
from debatespec.errors import CassetteError, DebateSpecError, SetupError, StaleError
from debatespec.files import shown
from debatespec.protocols.request import Paused
from debatespec.recording.budget import Budget
from debatespec.recording.cassette import cassette_path, read_evidence, write_cassette
from debatespec.recording.journal import Journal
from debatespec.recording.recorder import Recorder
from debatespec.recording.session import Session
from debatespec.result import Spend, Upstream, total
from debatespec.runner.assembly import assemble, spending
from debatespec.runner.delivery import check_writable
from debatespec.runner.estimate import Estimate, default_models_for, estimate
from debatespec.runner.options import Options, RecordMode
from debatespec.runner.replay import ReplayAttempt, try_replay
from debatespec.runner.report import Report, bare_report
from debatespec.spec.model import Spec
from debatespec.text import plural

if TYPE_CHECKING:
    from debatespec.providers.gateway import Gateway


@dataclass(frozen=True)
class PendingRecording:
    """A debate that has passed its checks and waits to be recorded."""

    attempt: ReplayAttempt
    estimate: Estimate

    @property
    def spec(self) -> Spec:
        return self.attempt.plan.spec


async def prepare(
    spec: Spec, needs: Sequence[Upstream], mode: RecordMode, options: Options
) -> Report | PendingRecording:
    attempt = await try_replay(spec, needs, mode)
    if report := _replayed(attempt):
        return report
    await _refuse_unless_allowed(attempt, options)
    order = PendingRecording(attempt, estimate(attempt, options.model))
    if order.estimate.problems:
        first = "" if attempt.recording else f"There is no cassette at {shown(cassette_path(spec))} yet. "
        raise SetupError("\n".join([f"{first}Nothing was bought.", *order.estimate.problems]))
    check_writable(spec, options)
    return order


async def record(order: PendingRecording, gateway: "Gateway", options: Options) -> Report:
    spec, journal = order.spec, Journal(order.spec)
    async with journal.lock(on_wait=lambda: options.progress.waiting(spec.name)):
        # Another process may have recorded it in the meantime.
        attempt = await try_replay(spec, order.attempt.plan.needs, order.attempt.mode)
        if report := _replayed(attempt):
            return report
        await _refuse_unless_allowed(attempt, options)
        default_models, budget = default_models_for(attempt, options.model), Budget(spec.gates.max_cost)
        recorder = Recorder(attempt.plan, gateway, default_models, budget, journal, options.progress)
        session = Session(attempt.plan, attempt.inputs, attempt.session.recorded_turns, recorder)
        for turn in attempt.session.turns:
            recorder.count_kept(turn)
        try:
            report = await _debate_and_save(attempt, session, recorder, journal)
        except DebateSpecError as error:
            # What was bought is reported, whatever went wrong after it.
            report = bare_report(spec, "error", error=str(error), **spending(session, recorder.bought))
        finally:
            warnings = _log_spending(session, recorder.bought)
    return report.model_copy(
        update={"warnings": [*report.warnings, *warnings], "restarted": attempt.mode == "all"}
    )


async def _debate_and_save(
    attempt: ReplayAttempt, session: Session, recorder: Recorder, journal: Journal
) -> Report:
    path = cassette_path(attempt.plan.spec)
    evidence = read_evidence(path) if session.recorded_turns.recorded else {}
    debates = await session.play()
    assert debates is not None
    turns, halts = session.turns, [debate.halt for debate in debates if debate.halt]
    if all(isinstance(halt, Paused) for halt in halts):
        evidence |= session.evidence
        ids = [turn.slot.attempt_id(number) for turn in turns for number in range(1, len(turn.attempts) + 1)]
        interactions = [interaction for name in ids for interaction in evidence.get(name, [])]
        await write_cassette(path, attempt.recording_of(turns, paused=bool(halts)), interactions)
        journal.discard()
    else:
        journal.allow_retry(turns)
    report = assemble(session, debates, recorder.bought, attempt.warnings)
    if report.error and (finished := sum(1 for turn in turns if turn.best)):
        return _with_cure(
            report, f"Kept: {plural(finished, 'finished turn')}. The same command resumes from there."
        )
    return report


def _replayed(attempt: ReplayAttempt) -> Report | None:
    """The report, where nothing is to be bought and the cassette needs no saving."""
    debates, session = attempt.debates, attempt.session
    if debates is None or session.evidence or _outgrew_cassette(attempt):
        return None
    report = assemble(session, debates, (), attempt.warnings)
    if report.error and report.missing:
        return _with_cure(
            report, "That failure is in the recording. Retry it with `--update`, or lower gates.quorum."
        )
    return report


def _outgrew_cassette(attempt: ReplayAttempt) -> bool:
    """Whether the turns that got it through are not just those of the cassette, and may replace them."""
    halts = [debate.halt for debate in attempt.debates or () if debate.halt]
    turns, recording = attempt.session.turns, attempt.recording
    if attempt.mode == "none" or not turns or not all(isinstance(halt, Paused) for halt in halts):
        return False
    if recording is None or attempt.mode == "all":
        return True
    if attempt.mode == "once" and not recording.paused:
        return False
    is_same = {turn.slot: turn for turn in turns} == attempt.session.recorded_turns.recorded
    return not is_same and (recording.paused or not halts)


async def _refuse_unless_allowed(attempt: ReplayAttempt, options: Options) -> None:
    spec, mode = attempt.plan.spec, attempt.mode
    may_start = attempt.recording is None or attempt.is_resuming
    if mode in ("new_episodes", "all") or (mode == "once" and may_start):
        return
    cassette, command = shown(cassette_path(spec)), f"debatespec run {shlex.quote(shown(spec.path))}"
    replay_only = "this run only replays (the default under CI and pytest)"
    if attempt.recording is None:
        problems = estimate(attempt, options.model).problems
        cure = f"Record it with `{command} --update`, and commit the cassette."
        raise CassetteError(
            "\n".join([f"There is no cassette at {cassette}, and {replay_only}. {cure}", *problems])
        )
    if may_start:
        raise CassetteError(
            f"{cassette} is paused and its next turn is now written, but {replay_only}. "
            f"Go on with `{command} --update`."
        )
    stale = f"{cassette} is stale: {'; '.join(attempt.causes)}."
    if attempt.is_frozen:
        raise StaleError(
            f"{stale}\nIt is signed off. Undo the change, or remove `decided` and run with `--update`."
        )
    update = await try_replay(spec, attempt.plan.needs, "new_episodes")
    raise StaleError(f"{stale}\nNo call was made. `{command} --update` would {purchase(update)}.")


def purchase(attempt: ReplayAttempt) -> str:
    """'buy up to 7 turns and keep 3'. It is a bound where the debate may end early."""
    turns = len(attempt.to_buy)
    bound = "up to " if turns > len(attempt.session.misses) else ""
    kept = len(attempt.session.turns)
    return f"buy {bound}{plural(turns, 'turn')}" + (f" and keep {kept}" if kept else "")


def _with_cure(report: Report, cure: str) -> Report:
    return report.model_copy(update={"error": f"{report.error}\n{cure}"})


def _log_spending(session: Session, bought: Sequence[Spend]) -> list[str]:
    if not bought:
        return []
    spec, spent = session.plan.spec, total(bought)
    rounds = max((turn.round for turn in session.turns), default=0)
    try:
        analytics.log_run(spec.name, spec.topic, rounds, spent.input_tokens + spent.output_tokens, spent.usd)
    except OSError as error:
        return [
            f"The spending was not logged: {error.filename}: {error.strerror}. "
            "Set DEBATESPEC_HOME to a folder that you can write to."
        ]
    return []

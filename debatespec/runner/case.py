"""One spec's debate: replayed where the cassette answers it, else refused or recorded."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from debatespec import analytics
from debatespec.errors import CassetteError, DebateSpecError, SetupError, StaleError
from debatespec.files import shown
from debatespec.protocols.asking import Paused
from debatespec.recording.budget import Budget
from debatespec.recording.buyer import Buyer
from debatespec.recording.cassette import cassette_path, read_evidence, write_cassette
from debatespec.recording.journal import Journal
from debatespec.recording.session import Session
from debatespec.render.exports import preflight
from debatespec.result import Spend, Upstream, total
from debatespec.runner.assembly import assemble, spending
from debatespec.runner.estimate import Estimate, casting_for, estimate
from debatespec.runner.options import Options, RecordMode
from debatespec.runner.rehearsal import Rehearsal, rehearse
from debatespec.runner.report import Report, bare_report
from debatespec.spec.model import Spec
from debatespec.text import plural

if TYPE_CHECKING:
    from debatespec.providers.gateway import Gateway


@dataclass(frozen=True)
class Order:
    """A debate that has passed its checks and waits to be recorded."""

    rehearsal: Rehearsal
    estimate: Estimate

    @property
    def spec(self) -> Spec:
        return self.rehearsal.plan.spec


async def prepare(
    spec: Spec, needs: Sequence[Upstream], mode: RecordMode, options: Options
) -> Report | Order:
    rehearsal = await rehearse(spec, needs, mode)
    if report := _replayed(rehearsal):
        return report
    await _refuse_unless_allowed(rehearsal, options)
    order = Order(rehearsal, estimate(rehearsal, options.model))
    if order.estimate.problems:
        first = "" if rehearsal.recording else f"There is no cassette at {shown(cassette_path(spec))} yet. "
        raise SetupError("\n".join([f"{first}Nothing was bought.", *order.estimate.problems]))
    if options.outputs == "write":
        preflight(spec.exports, spec.project)
    return order


async def record(order: Order, gateway: "Gateway", options: Options) -> Report:
    spec, journal = order.spec, Journal(order.spec)
    async with journal.lock(on_wait=lambda: options.progress.waiting(spec.name)):
        # Another process may have recorded it in the meantime.
        rehearsal = await rehearse(spec, order.rehearsal.plan.needs, order.rehearsal.mode)
        if report := _replayed(rehearsal):
            return report
        await _refuse_unless_allowed(rehearsal, options)
        casting, budget = casting_for(rehearsal, options.model), Budget(spec.gates.max_cost)
        buyer = Buyer(rehearsal.plan, gateway, casting, budget, journal, options.progress)
        session = Session(rehearsal.plan, rehearsal.inputs, rehearsal.session.shelf, buyer)
        for turn in rehearsal.session.turns:
            buyer.count_kept(turn)
        try:
            report = await _debate_and_save(rehearsal, session, buyer, journal)
        except DebateSpecError as error:
            # What was bought is reported, whatever went wrong after it.
            report = bare_report(spec, "error", error=str(error), **spending(session, buyer.bought))
        finally:
            warnings = _log_spending(session, buyer.bought)
    return report.model_copy(
        update={"warnings": [*report.warnings, *warnings], "restarted": rehearsal.mode == "all"}
    )


async def _debate_and_save(rehearsal: Rehearsal, session: Session, buyer: Buyer, journal: Journal) -> Report:
    path = cassette_path(rehearsal.plan.spec)
    evidence = read_evidence(path) if session.shelf.recorded else {}
    debates = await session.play()
    assert debates is not None
    turns, halts = session.turns, [debate.halt for debate in debates if debate.halt]
    if all(isinstance(halt, Paused) for halt in halts):
        evidence |= session.evidence
        ids = [turn.slot.attempt_id(number) for turn in turns for number in range(1, len(turn.attempts) + 1)]
        interactions = [interaction for name in ids for interaction in evidence.get(name, [])]
        await write_cassette(path, rehearsal.recording_of(turns, paused=bool(halts)), interactions)
        journal.discard()
    else:
        journal.allow_retry(turns)
    report = assemble(session, debates, buyer.bought, rehearsal.warnings)
    if report.error and (finished := sum(1 for turn in turns if turn.best)):
        return _with_cure(
            report, f"Kept: {plural(finished, 'finished turn')}. The same command resumes from there."
        )
    return report


def _replayed(rehearsal: Rehearsal) -> Report | None:
    """The report, where nothing is to be bought and the cassette needs no saving."""
    debates, session = rehearsal.debates, rehearsal.session
    if debates is None or session.evidence or _outgrew_cassette(rehearsal):
        return None
    report = assemble(session, debates, (), rehearsal.warnings)
    if report.error and report.missing:
        return _with_cure(
            report, "That failure is in the recording. Retry it with `--update`, or lower gates.quorum."
        )
    return report


def _outgrew_cassette(rehearsal: Rehearsal) -> bool:
    """Whether the turns that got it through are not just those of the cassette, and may replace them."""
    halts = [debate.halt for debate in rehearsal.debates or () if debate.halt]
    turns, recording = rehearsal.session.turns, rehearsal.recording
    if rehearsal.mode == "none" or not turns or not all(isinstance(halt, Paused) for halt in halts):
        return False
    if recording is None or rehearsal.mode == "all":
        return True
    if rehearsal.mode == "once" and not recording.paused:
        return False
    is_same = {turn.slot: turn for turn in turns} == rehearsal.session.shelf.recorded
    return not is_same and (recording.paused or not halts)


async def _refuse_unless_allowed(rehearsal: Rehearsal, options: Options) -> None:
    spec, mode = rehearsal.plan.spec, rehearsal.mode
    may_start = rehearsal.recording is None or rehearsal.is_resuming
    if mode in ("new_episodes", "all") or (mode == "once" and may_start):
        return
    cassette, command = shown(cassette_path(spec)), f"debatespec run {shlex.quote(shown(spec.path))}"
    replay_only = "this run only replays (the default under CI and pytest)"
    if rehearsal.recording is None:
        problems = estimate(rehearsal, options.model).problems
        cure = f"Record it with `{command} --update`, and commit the cassette."
        raise CassetteError(
            "\n".join([f"There is no cassette at {cassette}, and {replay_only}. {cure}", *problems])
        )
    if may_start:
        raise CassetteError(
            f"{cassette} is paused and its next turn is now written, but {replay_only}. "
            f"Go on with `{command} --update`."
        )
    stale = f"{cassette} is stale: {'; '.join(rehearsal.causes)}."
    if rehearsal.is_frozen:
        raise StaleError(
            f"{stale}\nIt is signed off. Undo the change, or remove `decided` and run with `--update`."
        )
    update = await rehearse(spec, rehearsal.plan.needs, "new_episodes")
    raise StaleError(f"{stale}\nNo call was made. `{command} --update` would {purchase(update)}.")


def purchase(rehearsal: Rehearsal) -> str:
    """'buy up to 7 turns and keep 3'. It is a bound where the debate may end early."""
    turns = len(rehearsal.to_buy)
    bound = "up to " if turns > len(rehearsal.session.misses) else ""
    kept = len(rehearsal.session.turns)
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

"""Recording one spec: buying its missing turns, and saving them."""

import asyncio
import contextlib
from dataclasses import dataclass
from typing import TYPE_CHECKING

from debatespec.base.errors import DebateSpecError
from debatespec.base.files import shown
from debatespec.base.text import dollars, plural
from debatespec.debate.request import Paused
from debatespec.decisions.seal import carrying_seal
from debatespec.recording.billing import analytics
from debatespec.recording.billing.budget import SharedCap
from debatespec.recording.billing.ledger import Ledger
from debatespec.recording.billing.meter import Meter
from debatespec.recording.billing.spending import bill_spend
from debatespec.recording.prompts import Prompts
from debatespec.recording.recorder import Recorder
from debatespec.recording.replay.fingerprint import comparable
from debatespec.recording.replay.session import Session
from debatespec.recording.store.cassette import cassette_path, read_evidence
from debatespec.recording.store.evidence import Evidence
from debatespec.recording.store.journal import Journal, JournalEntry, turn_key
from debatespec.recording.store.records import Recording, TurnRecord, digest
from debatespec.recording.store.workspace import Workspace
from debatespec.recording.store.writer import write_cassette
from debatespec.result import total
from debatespec.runner.assembly import assemble, spending
from debatespec.runner.case import PendingRecording, files_state, prepare, with_cure
from debatespec.runner.estimate import default_models_for
from debatespec.runner.report import Report, bare_report
from debatespec.runner.restarts import Restart
from debatespec.spec.plan import Plan

if TYPE_CHECKING:
    from debatespec.providers.gateway import Gateway

_JOURNAL_BYTES_A_TURN = 32_000


@dataclass(frozen=True)
class RunResources:
    """What the recordings of one run have in common."""

    gateway: "Gateway"
    may_send: asyncio.Event  # cleared by Ctrl-C
    restart: Restart


async def record(pending: PendingRecording, resources: RunResources, cap: SharedCap | None) -> Report:
    spec, options = pending.spec, pending.attempt.options
    workspace = Workspace(spec)
    async with workspace.lock(on_wait=lambda: options.progress.waiting(spec.name)):
        if files_state(spec) != pending.files_state:
            again = await prepare(spec, pending.attempt.session.plan.needs, options)
            if isinstance(again, Report):
                return again
            pending = again
        journal = Journal(workspace, pending.attempt.replay_context.digest)
        turns = pending.estimate.turns
        context = sum(len(file.text.encode()) for file in pending.attempt.replay_context.inputs.context)
        with workspace.opened(journal.path.parent, turns and 2 * context + turns * _JOURNAL_BYTES_A_TURN):
            return await _Purchase(pending, workspace, resources, cap).finish()


class _Purchase:
    """One spec's debate with the missing turns bought, under its lock."""

    def __init__(
        self, pending: PendingRecording, workspace: Workspace, resources: RunResources, cap: SharedCap | None
    ) -> None:
        self._attempt = attempt = pending.attempt
        self._workspace = workspace
        self._restart = resources.restart
        replay_context, spec = attempt.replay_context, attempt.spec
        self._warnings = list(pending.estimate.warnings)
        self._journal = journal = Journal(workspace, replay_context.digest)
        self._entries = entries = journal.read()
        self._bought_for = bought_for = _bought_for(replay_context.plan)

        # Not a method: the cycle would keep megabytes of requests in memory after the recording ends.
        def add_to_journal(record: TurnRecord, evidence: Evidence) -> None:
            entries.append(JournalEntry(record, evidence, replay_context.labels, bought_for, attempt.restart))
            journal.add(entries[-1:])

        self._ledger = Ledger(
            workspace, spec.project.settings, replay_context.digest, attempt.restart, replay_context.kept
        )
        self._recorder = Recorder(
            replay_context.plan,
            resources.gateway,
            default_models_for(attempt),
            Prompts(replay_context),
            self._ledger,
            Meter(spec, self._ledger, cap, resources.may_send),
            add_to_journal,
            attempt.options.progress,
        )
        self._session = Session(replay_context, attempt.session.recorded_turns, self._recorder)
        for turn in attempt.session.turns:
            self._ledger.count_kept(turn)

    async def finish(self) -> Report:
        try:
            report = await self._debate_and_save()
        except DebateSpecError as error:
            # What was bought is reported, whatever went wrong after it.
            costs = spending(self._session, self._recorder.bought)
            report = bare_report(self._attempt.spec, "error", error=str(error), **costs)
        warnings = dict.fromkeys([*report.warnings, *self._warnings, *self._recorder.notices])
        return report.model_copy(
            update={"warnings": list(warnings), "restarted": self._attempt.mode == "all"}
        )

    async def _debate_and_save(self) -> Report:
        session, cures = self._session, self._attempt.options.cures
        path = cassette_path(self._attempt.spec)
        evidence = await asyncio.to_thread(read_evidence, path) if session.recorded_turns.recorded else {}
        try:
            debates = await session.play()
        finally:
            session.other_bills = self._ledger.other_bills(session.turns)
            self._log_spending()
        assert debates is not None
        if unknown := [bill.at_most_usd for bill in session.other_bills if not bill.is_settled]:
            self._warnings.append(
                f"{plural(len(unknown), 'request')} ended before the bill came. The total leaves out up to "
                f"{dollars(sum(unknown))} for that, and max_cost counts it."
            )
        halts = [debate.halt for debate in debates if debate.halt]
        if all(isinstance(halt, Paused) for halt in halts):
            recording = session.replay_context.recording_of(
                session.turns, session.other_bills, paused=bool(halts)
            )
            # In a thread, so that other specs' replies are read meanwhile. Ctrl-C waits for it to end.
            saving = asyncio.ensure_future(asyncio.to_thread(self._save, recording, evidence))
            try:
                await asyncio.shield(saving)
            finally:
                await asyncio.wait([saving])
        else:
            self._journal.allow_retry(session.turns)
        report = assemble(session, debates, cures, self._recorder.bought)
        if report.error and (finished := sum(1 for turn in session.turns if turn.best)):
            return with_cure(report, f"Kept: {plural(finished, 'finished turn')}. {cures.resume}".rstrip())
        return report

    def _save(self, recording: Recording, old_evidence: Evidence) -> None:
        attempt, session, turns = self._attempt, self._session, recording.turns
        replaced = self._keep_replaced_turns(old_evidence)
        evidence = old_evidence | session.evidence
        interactions = [
            each for turn in turns for name in turn.attempt_ids for each in evidence.get(name, [])
        ]
        before = attempt.recording.identity() if attempt.recording else None
        with carrying_seal(attempt.spec, before, recording.identity()):
            write_cassette(
                cassette_path(attempt.spec), recording, interactions, self._workspace.beside("draft")
            )
        if attempt.mode == "all":
            self._restart.mark_done(attempt.spec)
        self._ledger.close()
        unused = self._journal.drop_saved(self._entries, turns, self._bought_for)
        if left := len(unused | replaced):
            self._warnings.append(
                f"The new cassette leaves out {plural(left, 'paid turn')}. If you undo the change, "
                f"`--update` takes them from {shown(self._workspace.folder)} at no cost."
            )

    def _keep_replaced_turns(self, evidence: Evidence) -> set[object]:
        """Moves to a journal the turns that leave the cassette, unless a person asked to drop them."""
        recording, replay_context = self._attempt.recording, self._attempt.replay_context
        staying = set(map(turn_key, self._session.turns))
        leaving = [
            turn
            for turn in self._session.recorded_turns.recorded.values()
            if turn.model and turn.best and turn_key(turn) not in staying
        ]
        if recording is None or not leaving:
            return set()
        entries = [
            JournalEntry(turn, {name: evidence.get(name, []) for name in turn.attempt_ids}, recording.labels)
            for turn in leaving
        ]
        replaced = digest(comparable(recording.inputs))
        is_same_journal = replay_context.kept or replaced == replay_context.digest
        if is_same_journal:
            self._entries += entries
        journal = self._journal if is_same_journal else Journal(self._workspace, replaced)
        journal.add(entries)
        return set(map(turn_key, leaving))

    def _log_spending(self) -> None:
        bills, spec = self._ledger.unlogged(), self._attempt.spec
        if not bills:
            return
        spent, rounds = total(map(bill_spend, bills)), max(bill.round for bill in bills)
        rounds = max([rounds, *(turn.round for turn in self._session.turns)])
        tokens, saved = spent.input_tokens + spent.output_tokens, sum(bill.saved_usd for bill in bills)
        priced = sum(bill_spend(bill).usd or 0 for bill in bills)
        try:
            analytics.log_run(spec.name, spec.topic, rounds, tokens, spent.usd, saved, priced)
        except OSError as error:
            self._warnings.append(
                f"The spending was not logged: {error.filename}: {error.strerror}. "
                "Set DEBATESPEC_HOME to a folder that you can write to."
            )
        else:
            self._ledger.mark_logged()


def _bought_for(plan: Plan) -> str:
    """Tells apart two debates on the same inputs, such as one spec's on two git branches."""
    branch = b""
    for folder in (plan.spec.project.root, *plan.spec.project.root.parents):
        with contextlib.suppress(OSError):
            branch = branch or (folder / ".git" / "HEAD").read_bytes()
    seats = {seat.name: [seat.model, seat.declared] for seat in (*plan.seats, *plan.officials.values())}
    return digest([seats, plan.rounds, plan.spec.repeat, branch])

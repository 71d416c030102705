"""A pass through a debate with what is recorded. It calls nothing; if it gets through, it is the replay."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from debatespec.base.errors import CassetteError, SealError
from debatespec.debate import Debate, planned_turns
from debatespec.debate.request import PlannedTurn
from debatespec.decisions.seal import check_seal
from debatespec.decisions.standing import ENDED, is_frozen, standing_of
from debatespec.recording.replay import missing_turns
from debatespec.recording.replay.context import (
    ReplayContext,
    as_recorded_then,
    changes_to,
    for_new_debate,
    for_recording,
)
from debatespec.recording.replay.findings import may_be_numbers, with_findings
from debatespec.recording.replay.recorded_turns import RecordedTurns
from debatespec.recording.replay.session import Session
from debatespec.recording.store.cassette import cassette_path, read_recording
from debatespec.recording.store.journal import Journal, JournalEntry
from debatespec.recording.store.records import Recording, Slot, TurnRecord, digest
from debatespec.recording.store.renames import left_behind
from debatespec.recording.store.workspace import Workspace
from debatespec.result import Decision, Upstream
from debatespec.runner.options import Options, RecordMode
from debatespec.runner.sealing import recorded
from debatespec.spec.model import Spec
from debatespec.spec.workbook_cells import with_workbook_cells


@dataclass(frozen=True)
class ReplayAttempt:
    options: Options
    mode: RecordMode  # the one that applies: a signed spec is only ever replayed
    cassette: Path  # after a rename, the one that the spec left behind
    recording: Recording | None
    session: Session
    debates: list[Debate] | None  # None where turns are missing

    @property
    def replay_context(self) -> ReplayContext:
        return self.session.replay_context

    @property
    def spec(self) -> Spec:
        return self.session.plan.spec

    @property
    def is_signed(self) -> bool:
        return _is_signed(self.spec, self.recording)

    @property
    def restart(self) -> str:
        return _restart(self.spec, self.mode, self.options)

    @property
    def causes(self) -> list[str]:
        """Why the cassette does not answer the spec."""
        misses = [miss for miss in self.session.misses if not _is_redone(miss.wanted, self.options)]
        if not self.recording or not misses or self.mode == "all" or self.is_resuming:
            return []
        return self.replay_context.stale_changes or missing_turns.causes(
            self.session.plan, self.recording, misses
        )

    @property
    def is_resuming(self) -> bool:
        """Whether all that is missing comes after the pause of a paused cassette."""
        if not self.recording or not self.recording.paused:
            return False
        return self._settled >= self.session.recorded_turns.recorded.keys()

    @cached_property
    def to_buy(self) -> list[PlannedTurn]:
        """The most that finishing the debate could buy, re-asks apart."""
        planned, settled = planned_turns(self.session.plan), self._settled
        missed = {miss.wanted.slot for miss in self.session.misses}
        turns = []
        for run in range(1, self.spec.repeat + 1):
            ahead = [slot for slot in missed if slot.run == run or planned[_place(slot, planned)].once]
            start = min((_place(slot, planned) for slot in ahead), default=len(planned))
            turns += [
                turn
                for turn in planned[start:]
                if turn.seat.files is None
                and not (turn.once and run > 1)
                and Slot(run, turn.step, turn.seat.name) not in settled
            ]
        return turns

    @property
    def _settled(self) -> set[Slot]:
        return {turn.slot for turn in self.session.turns} - {miss.wanted.slot for miss in self.session.misses}


async def try_replay(spec: Spec, needs: Sequence[Upstream], options: Options) -> ReplayAttempt:
    cassette, recording = _find_recording(spec, needs, options.mode)
    check_seal(spec, recorded(cassette, recording))
    if not (recording and standing_of(spec) in ENDED):  # the workbook of one that has ended may be long gone
        spec = with_workbook_cells(spec)
    is_signed = _is_signed(spec, recording)
    mode = "none" if is_signed else options.mode
    if recording is None or mode == "all":
        replay_context, turns = for_new_debate(spec, needs, recording), []
    elif options.redo == "search" and recording.inputs.searched:
        if is_signed:
            raise CassetteError(
                "It is signed off, so it is not debated on a new search. Remove `decided` first."
            )
        # The search words are kept, so the seats get the passages that `--update` named.
        replay_context, turns, mode = for_new_debate(spec, needs, recording), recording.turns, "new_episodes"
    else:
        changes = changes_to(spec, needs, recording)
        if may_be_numbers(changes, recording) and (points := await debated_points(spec, recording)):
            changes = with_findings(changes, recording, spec, points)
        replay_context = for_recording(
            spec, needs, recording, changes, is_signed=is_signed, accept=options.accept
        )
        turns = [turn for turn in recording.turns if not _is_redone(turn, options)]
    if is_signed and options.mode == "all":
        refusal = "It is signed off, so it was not recorded again. Remove `decided` to debate it anew."
        replay_context = replace(replay_context, warnings=[refusal, *replay_context.warnings])

    entries: list[JournalEntry] = []
    if options.redo or (mode != "none" and (mode != "once" or recording is None or recording.paused)):
        restart = _restart(spec, mode, options)
        entries = [
            entry
            for entry in Journal(Workspace(spec), replay_context.digest).read()
            if entry.restart == restart or not (mode == "all" or _is_redone(entry.record, options))
        ]
        replay_context, entries = _with_agreed_labels(replay_context, entries)
    session = _session(replay_context, turns, entries, refresh=mode == "new_episodes")
    return ReplayAttempt(options, mode, cassette, recording, session, await session.play())


async def replay_as_recorded(spec: Spec) -> tuple[Session, list[Debate]] | None:
    """The cassette's answer to the question that it was asked, if its seats are still the spec's."""
    recording = read_recording(cassette_path(spec))
    if recording is None or recording.inputs.protocol != spec.protocol:
        return None
    try:
        check_seal(spec, recorded(cassette_path(spec), recording))
    except SealError:
        spec = spec.model_copy(update={"decided": None, "edits": None})  # they are of another recording
    session = _session(as_recorded_then(spec, recording), recording.turns, [], refresh=False)
    debates = await session.play()
    return (session, debates) if debates else None


async def debated_points(spec: Spec, recording: Recording) -> list[Decision]:
    """With their tables and votes as they were. There are none unless the debate replays to its end."""
    if recording.inputs.protocol != spec.protocol:
        return []
    debates = await _session(as_recorded_then(spec, recording), recording.turns, [], refresh=False).play()
    return debates[0].state.decisions() if debates and debates[0].state.votes_are_final else []


def _session(
    replay_context: ReplayContext,
    turns: Sequence[TurnRecord],
    entries: Sequence[JournalEntry],
    *,
    refresh: bool,
) -> Session:
    return Session(
        replay_context,
        RecordedTurns(turns, entries, reask_below=replay_context.plan.reask_below, refresh=refresh),
    )


def _find_recording(spec: Spec, needs: Sequence[Upstream], mode: RecordMode) -> tuple[Path, Recording | None]:
    path = cassette_path(spec)
    try:
        recording = read_recording(path)
    except CassetteError:
        if mode != "all":
            raise
        return path, None
    return (path, recording) if recording else _before_a_rename(spec, needs) or (path, None)


def _before_a_rename(spec: Spec, needs: Sequence[Upstream]) -> tuple[Path, Recording] | None:
    """A signed spec takes even a stale cassette, so that its sign-off never moves to a new debate."""
    fitting = []
    for path, recording in left_behind(spec):
        replay_context = for_recording(
            spec, needs, recording, changes_to(spec, needs, recording), is_signed=False
        )
        if replay_context.kept or replay_context.can_accept or spec.decided:
            fitting.append((len(replay_context.stale_changes), path, recording))
    return min(fitting, key=lambda each: each[0])[1:] if fitting else None


def _with_agreed_labels(
    replay_context: ReplayContext, entries: Sequence[JournalEntry]
) -> tuple[ReplayContext, list[JournalEntry]]:
    """Replies name seats by label, so each seat keeps its own. Turns that used others are left out."""
    labels = dict(replay_context.kept.labels) if replay_context.kept else {}
    agreeing = []
    for entry in reversed(entries):
        merged = {**entry.labels, **labels}
        if entry.labels.items() <= merged.items() and len(set(merged.values())) == len(merged):
            labels = merged
            agreeing.append(entry)
    return (replay_context.with_labels(labels) if agreeing else replay_context), agreeing[::-1]


def _restart(spec: Spec, mode: RecordMode, options: Options) -> str:
    """Names a command that buys recorded turns again, so that only the same command resumes it."""
    if mode == "all":
        return digest(["all", options.model, spec.project.settings.models])
    return digest(["redo", options.redo, spec.decided]) if options.redo else ""


def _is_redone(record: TurnRecord, options: Options) -> bool:
    """Only the first run is reported, so only its summary is bought again, with the checks of that."""
    return record.run == 1 and record.step.partition("-check-")[0] == options.redo == "summary"


def _is_signed(spec: Spec, recording: Recording | None) -> bool:
    return bool(is_frozen(spec) and recording and not recording.paused)


def _place(slot: Slot, planned: Sequence[PlannedTurn]) -> int:
    """A rare turn is not planned, and a panel that ends early embeds after another round than planned."""
    own = [index for index, turn in enumerate(planned) if turn.seat.name == slot.seat]
    last = own[-1] if own else len(planned) - 1
    return next((index for index in own if planned[index].step == slot.step), last)

"""Holds an asked debate, with a stop for consent before its later rounds, and writes its outputs."""

from dataclasses import replace
from pathlib import Path

from debatespec.account import wording
from debatespec.ask import folder
from debatespec.ask.draft import with_rounds
from debatespec.base.errors import UsageError
from debatespec.base.files import replace_file, shown
from debatespec.base.text import dollars
from debatespec.cli import running
from debatespec.cli.output.live import LiveProgress
from debatespec.debate.request import Halt
from debatespec.recording.progress import LiveTurn
from debatespec.runner.delivery import deliver
from debatespec.runner.options import Cures, Options
from debatespec.runner.report import Calls, Report
from debatespec.spec.loader import load_spec
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import Source
from debatespec.spec.project.root import Project

UNASKED_ROUNDS = 3
# The same `ask` would start another folder, so it prints its own command to resume with.
_CURES = Cures(consent="Pass `--yes` to go on.", resume="", after_pause="")


class AskProgress(LiveProgress):
    """Stops the debate before the first round that the user has not agreed to."""

    asks_before: int | None = None
    has_stopped = False
    has_started = False

    def started(self, turn: LiveTurn) -> None:
        if turn.round == self.asks_before:
            self.has_stopped = True
            raise Halt(f"Stopped before round {turn.round}.")
        self.has_started = True
        super().started(turn)


def debate(spec: Path, here: Project, progress: AskProgress, *, yes: bool) -> Report:
    project = folder.projects_of(spec, here).debating
    options = Options(mode="new_episodes", outputs="skip", yes=yes, cures=_CURES)
    progress.asks_before = UNASKED_ROUNDS + 1 if running.has_terminal() and not yes else None
    [first] = running.run_with_progress([_single(spec, project)], options, progress)
    if not progress.has_stopped:
        return first
    # Asked between two runs, because inside the event loop Ctrl-C would not interrupt the question.
    progress.asks_before = None
    if not progress.confirm(_standing(first)):
        replace_file(spec, with_rounds(Source.read(spec).text, UNASKED_ROUNDS).encode("utf-8"))
    [rest] = running.run_with_progress([_single(spec, project)], replace(options, yes=True), progress)
    live = first.calls.live + rest.calls.live
    calls = Calls(live=live, replayed=rest.calls.replayed - first.calls.live)
    return rest.model_copy(update={"calls": calls})


def write_report(report: Report, spec: Path, here: Project) -> Report:
    """The stored result names its spec from the folder, so that the folder can be moved."""
    projects = folder.projects_of(spec, here)
    rendered = load_spec(spec, projects.debating).model_copy(update={"project": projects.rendering})
    report = report.model_copy(update={"spec": spec.name})
    return deliver([(rendered, report)], Options(mode="none", output_dir=spec.parent / "exports"))[0]


def _single(path: Path, project: Project) -> Spec:
    spec = load_spec(path, project)
    if spec.matrix or spec.needs:
        raise UsageError(f"{shown(path)} has grown into a suite. Run it with `debatespec run`.")
    return spec


def _standing(report: Report) -> str:
    votes = "; ".join(wording.count_words(decision.votes) for decision in report.decisions)
    return (
        f"After {UNASKED_ROUNDS} of up to {report.max_rounds} rounds and {dollars(report.cost.total_usd)}, "
        f"the votes are {votes}. Answer no to end with the brief."
    )

"""From finished debates to a Report: who sat, what it cost, and whether the gates hold."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple
from typing import Any

from debatespec.base.files import shown
from debatespec.base.text import dollars, listing, plural
from debatespec.debate import Debate
from debatespec.debate.prose_amounts import doubtful_amounts
from debatespec.debate.request import Halt, Paused
from debatespec.debate.stability import stability
from debatespec.debate.state import DebateState
from debatespec.debate.table_findings import notices_on_signed, reworded_notices, with_table_findings
from debatespec.decisions.drift import Drift
from debatespec.decisions.standing import is_in_force
from debatespec.figures.formulas.break_even import break_evens
from debatespec.providers.catalog import SEARCH_MODEL, family
from debatespec.recording.billing.spending import cost_of_recording
from debatespec.recording.replay.context import ReplayContext
from debatespec.recording.replay.session import Session
from debatespec.recording.store.cassette import cassette_path
from debatespec.recording.store.records import WRITTEN
from debatespec.result import Gate, Notice, Participant, Spend, Status, total
from debatespec.runner.disclosure import with_what_may_be_shown
from debatespec.runner.findings_gate import findings_gate, has_findings_gate
from debatespec.runner.gates import check_gates, quorum_gate
from debatespec.runner.options import Cures
from debatespec.runner.people import declared_fields, with_people
from debatespec.runner.report import Calls, Report, bare_report
from debatespec.runner.searched import with_search
from debatespec.spec.model import Spec
from debatespec.spec.plan import Plan, Seat


def assemble(
    session: Session, debates: Sequence[Debate], cures: Cures, bought: Sequence[Spend] = ()
) -> Report:
    """The first run is the one reported, unless a later one stopped."""
    replay_context, plan, spec, records = (
        session.replay_context,
        session.plan,
        session.plan.spec,
        session.turns,
    )
    stopped = sorted((each for each in debates if each.halt), key=lambda each: isinstance(each.halt, Paused))
    state, halt = (stopped or debates)[0].state, (stopped or debates)[0].halt
    report = bare_report(
        spec,
        "passed",
        style=plan.style,
        moderator_style=spec.moderator.style,
        max_rounds=plan.rounds,
        recorded_at=max((attempt.at for record in records for attempt in record.attempts), default=None),
        adopt_from=spec.consensus.adopt,
        missing=[each.turn.seat for each in state.failures if each.reply.seat in plan.voters],
        notices=[*_missing_seats(debates), *_notices(state), *state.notices],
        decisions=state.decisions(),
        needs=list(plan.needs),
        seats=[_participant(seat, state) for seat in plan.seats],
        officials=[
            _participant(seat, state)
            for seat in plan.officials.values()
            if seat.name in state.models and seat.role != "embeddings"
        ],
        rounds=state.rounds,
        turns=[each.turn for each in state.transcript],
        background=spec.background,
        exports=spec.exports,
        **spending(session, bought),
        **declared_fields(spec),
        accepted_changes=replay_context.kept.accepted.history
        if replay_context.kept and replay_context.kept.accepted
        else [],
        after_pause=cures.after_pause,
        warnings=[*replay_context.warnings, *_thin_turns(plan, state)],
        objections=state.objections,
        research=state.research,
        summary=state.summary,
        amounts=doubtful_amounts(state),
        verdict=state.verdict,
        winner=state.verdict and state.verdict.winner,
        **(vars(state.score) if state.score and state.votes_are_final else {}),
    )
    report = with_table_findings(_on_todays_numbers(report, replay_context))
    report = _with_drift(with_search(report, replay_context.inputs), replay_context)
    report = with_what_may_be_shown(report, replay_context)
    if halt:
        return _halted(report, halt, plan)
    runs = stability([_choices(debate.state) for debate in debates]) if len(debates) > 1 else None
    report = with_people(spec, report.model_copy(update={"stability": runs}))
    report = report.model_copy(update={"notices": [*report.notices, *notices_on_signed(report)]})
    # A review with no findings never asks its defender.
    gates = check_gates(spec.gates, report, sum(voter.name in state.models for voter in plan.voters))
    gates += [findings_gate(report)] if has_findings_gate(spec) else []
    reason = spec.xfail if isinstance(spec.xfail, str) else None
    return report.model_copy(update={"gates": gates, "status": status_of(spec, gates), "reason": reason})


def _on_todays_numbers(report: Report, replay_context: ReplayContext) -> Report:
    """Its tables worked out again where a number has changed, with the places at which they turn."""
    changes = replay_context.changes if replay_context.kept else None
    revision = changes.revision if changes else None
    points, notices = [], list(report.notices)
    for debated in report.decisions:
        point = revision.of(debated) if revision else debated
        points.append(point.model_copy(update={"break_even": break_evens(point)}))
        notices += reworded_notices(point, revision.reworded(debated)) if revision else ()
    turned = list(changes.turned) if changes else []
    return report.model_copy(update={"decisions": points, "notices": notices, "turned": turned})


def spending(session: Session, bought: Sequence[Spend]) -> dict[str, Any]:
    """A Report's fields on cost and calls."""
    return {
        "cost": cost_of_recording(session.turns, session.other_bills, session.plan.spec.project.settings),
        "calls": Calls(live=len(bought), replayed=session.replayed),
        "spent": total(bought),
    }


def status_of(spec: Spec, gates: Sequence[Gate]) -> Status:
    if all(gate.passed for gate in gates):
        return "xpassed" if spec.xfail else "passed"
    return "xfailed" if spec.xfail else "failed"


def _halted(report: Report, halt: Halt, plan: Plan) -> Report:
    if isinstance(halt, Paused):
        return report.model_copy(update={"status": "paused", "pause": halt.pause})
    gates = [quorum_gate(plan.spec.gates, report, len(plan.voters))] if halt.gate == "quorum" else []
    if halt.gate == "max_cost":
        expected = f"at most {dollars(plan.spec.gates.max_cost)}"
        gates = [Gate(name="max_cost", passed=False, expected=expected, actual="not enough to finish")]
    return report.model_copy(update={"status": "error", "error": str(halt), "gates": gates})


def _choices(state: DebateState) -> dict[str, str | None]:
    if verdict := state.verdict:
        return {"winner": None if verdict.winner == "inconclusive" else verdict.winner}
    return {point_id: point.tally().choice for point_id, point in state.points.items()}


def _participant(seat: Seat, state: DebateState) -> Participant:
    declared = WRITTEN if seat.files else seat.model.id if seat.model else "not called"
    model = state.models.get(seat.name, declared)
    return Participant(
        name=seat.name, slug=seat.slug, role=seat.role, model=model, label=seat.label, focus=seat.focus
    )


def _missing_seats(debates: Sequence[Debate]) -> Iterator[Notice]:
    for run, debate in enumerate(debates, start=1):
        for turn in (
            each.turn for each in debate.state.failures if each.reply.seat in debate.state.plan.voters
        ):
            when = f"round {turn.round}" + (f" of run {run}" if len(debates) > 1 else "")
            yield Notice(
                kind="missing", text=f"Missing seat: {turn.seat} ({turn.model}) gave no answer in {when}."
            )


def _notices(state: DebateState) -> Iterator[Notice]:
    plan, models = state.plan, state.models
    debating = [models.get(seat.name, WRITTEN) for seat in plan.seats]
    if len(set(debating)) == 1 and debating[0] != WRITTEN:
        everyone = "Both seats" if len(debating) == 2 else f"All {len(debating)} seats"
        yield Notice(
            kind="one_model",
            text=f"{everyone} share one model, {debating[0]}, so their views are not independent.",
        )
    if (judge := models.get("judge")) and family(judge) in {
        family(each) for each in debating if each != WRITTEN
    }:
        why = "" if plan.officials["judge"].model else " No other maker's model was at hand."
        text = f"The judge, {judge}, is of the same model family as a seat, and may favour it.{why}"
        yield Notice(kind="same_family", text=text)
    for role, whose in (("expert", "the moderator's model"), ("researcher", "a model that can search")):
        if (model := models.get(role)) and not plan.officials[role].model and model != SEARCH_MODEL.id:
            text = f"No Perplexity key was set, so {whose}, {model}, stood in as the {role}."
            yield Notice(kind="stand_in", text=text)


def _with_drift(report: Report, replay_context: ReplayContext) -> Report:
    spec, changes, drift = replay_context.plan.spec, replay_context.changes, replay_context.drift
    if not (drift and changes and is_in_force(spec)):
        return report
    lines = Drift(map(astuple, changes.texts), report)
    news = (
        f"{'; '.join(drift)} since the debate. The recording in {shown(cassette_path(spec))} stands, because "
        'it is signed off. If the decision does too, say so with `--accept "REASON"`.'
    )
    warning = "\n  ".join([news, *lines.for_terminal()])
    return report.model_copy(
        update={
            "drift": drift,
            "drifted_lines": lines.for_outputs(),
            "drift_warning": warning,
            "warnings": [*report.warnings, warning],
        }
    )


def _thin_turns(plan: Plan, state: DebateState) -> Iterator[str]:
    thin = [
        each.turn
        for each in state.transcript
        if each.turn.quality and each.turn.quality.score < plan.reask_below
    ]
    if thin and plan.spec.gates.quality is None:
        which = listing(f"{turn.seat} in round {turn.round}" for turn in thin)
        yield f"{plural(len(thin), 'turn')} scored below {plan.reask_below} for quality: {which}."

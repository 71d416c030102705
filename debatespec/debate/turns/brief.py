"""The moderator's last turn: the brief, for someone who missed the debate. Its step is `summary`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from debatespec.base.errors import DebateSpecError
from debatespec.debate.named_choices import named_choices
from debatespec.debate.point_state import PointState
from debatespec.debate.request import PlannedTurn
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState, answer_of
from debatespec.debate.turns.brief_schema import BriefAnswer, BriefSchema
from debatespec.figures.prose import amounts_in
from debatespec.result import Action, Notice, Ruling, Summary
from debatespec.result.brief import OptionCase, PointBrief, Risk
from debatespec.sources.documents import Document, Sources
from debatespec.spec.plan import Plan

_REPLY_TOKENS = 900


def plan_turns(plan: Plan) -> Iterator[PlannedTurn]:
    reads = len(plan.voters) * min(plan.rounds, 2)
    yield PlannedTurn(
        "brief",
        "summary",
        plan.officials["moderator"],
        template="summary",
        reads=reads,
        reply_tokens=_REPLY_TOKENS,
    )


async def run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    """The moderator explains the count. Nothing that it says can change it."""
    state.votes_are_final = True
    plan, points = state.plan, list(state.points.values())
    style, signed = plan.spec.moderator.style, _signed_choices(state)
    unsettled = [each.point for each in points if each.tally().choice is None and each.ruling is None]
    to_settle = unsettled if style == "authoritative" else []
    schema = BriefSchema(
        [each.point for each in points],
        recommends=style != "transparent",
        weighs_options=plan.rules.has_options,
        to_settle=to_settle,
        written_for=signed,
    )
    latest = state.latest()
    data = {
        "moderator_style": style,
        "weighs_options": plan.rules.has_options,
        "points": [
            {
                **_counted(state, each),
                "to_settle": each.point in to_settle,
                "signed": signed.get(each.point.id),
            }
            for each in points
        ],
        "signed_why": plan.spec.decided.why if plan.spec.decided and signed else "",
        "objections": [each.text for each in state.objections],
        "openings": [
            each.position()
            for each in state.speeches()
            if each.turn.round == 1 and each.reply.seat in plan.voters and each not in latest
        ],
        "positions": [each.position() for each in latest],
    }
    # The signed choice stays out of the inputs, so that signing a spec never makes its cassette stale.
    inputs = {"moderator style": style, "seats": sorted(voter.name for voter in plan.voters)}
    reply = await state.ask(turns[0], schema, data, state.speeches(), inputs=inputs)
    if reply.answer is None:
        state.notices.append(Notice(kind="no_summary", text="The moderator failed, so there is no summary."))
    answer, moderator = answer_of(reply), turns[0].seat.name
    summary = _summary(answer, moderator, state.points)
    state.summary = summary.model_copy(update={"unsourced": _unsourced(answer, state)})
    for point_id, rationale in answer.rationales.items():
        state.points[point_id].rationale = rationale
    for point_id, ruling in answer.rulings.items():
        state.points[point_id].ruling = Ruling(by=moderator, **dict(ruling))


def _signed_choices(state: DebateState) -> dict[str, str]:
    decided, options = (
        state.plan.spec.decided,
        {name: each.point.options for name, each in state.points.items()},
    )
    if decided and (typed := dict.fromkeys(options, decided.instead) if decided.instead else decided.choice):
        with suppress(DebateSpecError):  # the runner reports an unknown point, with its line
            return named_choices(typed, options) if options else {}
    return {}


def _unsourced(answer: BriefAnswer, state: DebateState) -> list[str]:
    """The amounts in a brief that are in neither the sources, the spec nor the table."""
    if not answer.is_brief or state.run > 1:  # only the first run's brief is shown
        return []
    plan = state.plan
    declared = [plan.spec.topic, *(each.choice for each in plan.needs), *answer.written_for.values()]
    declared += [each.text for each in state.objections]
    figures: list[float] = []
    for point in state.points.values():
        options = (option for option in point.point.options if option != point.write_in)
        declared += [point.point.question, *options]
        declared += [f"{row.name} {row.description}" for row in point.table.rows]
        figures += [limit for row in point.table.rows for limit in (row.at_least, row.at_most) if limit]
        figures += [
            cell.value
            for assessment in point.comparison.values()
            for cell in assessment.cells.values()
            if isinstance(cell.value, int | float) and cell.source in ("facts", "sources")
        ]
    sources = Sources([*state.quotable_passages, Document(None, "\n".join(declared))])
    amounts = (each for text in answer.texts() for each in amounts_in(text, sources, known={"": figures}))
    return list(dict.fromkeys(each.text for each in amounts if each.standing == "unsourced"))


def _counted(state: DebateState, point: PointState) -> dict[str, Any]:
    decision, labels = point.decision(final=True), {voter.name: voter.label for voter in state.plan.voters}
    return {
        **point.for_prompt(),
        "voters": len(decision.votes),
        "ballots": [
            {"label": labels[name], **ballot.model_dump(exclude={"quotations"})}
            for name, ballot in decision.ballots.items()
        ],
        "moves": [{**move.model_dump(), "label": labels[move.seat]} for move in decision.moves],
        "ruling": decision.ruling and decision.ruling.model_dump(),
    }


def _summary(answer: BriefAnswer, moderator: str, points: Mapping[str, PointState]) -> Summary:
    briefs = {}
    for point_id, point in points.items():
        backs, cases = answer.backs.get(point_id), answer.options.get(point_id, {})
        chosen = answer.written_for.get(point_id) or point.tally().choice or backs
        brief = PointBrief(
            backs=backs,
            reasons=answer.reasons.get(point_id, []),
            options={
                name: OptionCase(
                    pros=case.pros, cons=case.cons, why_lost="" if name == chosen else case.why_lost
                )
                for name, case in cases.items()
            },
        )
        if brief != PointBrief():
            briefs[point_id] = brief
    return Summary(
        by=moderator,
        text=answer.summary,
        recommendation=answer.recommendation,
        agreements=answer.agreements,
        actions=[Action(**dict(action)) for action in answer.actions],
        situation=answer.situation,
        points=briefs,
        conditions=answer.conditions,
        cost=answer.cost,
        given_up=answer.given_up,
        risks=[Risk(**dict(risk)) for risk in answer.risks],
        open_questions=answer.open_questions,
        reopen_if=answer.reopen_if,
        written_for=answer.written_for,
    )


BRIEF = Stage(plan_turns, run)

"""The moderator's last turn: the brief, for someone who missed the debate. Its step is `summary`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from debatespec.account.analysis import is_cost
from debatespec.base.errors import DebateSpecError
from debatespec.debate.named_choices import named_choices
from debatespec.debate.point_state import PointState
from debatespec.debate.prose_amounts import brief_texts, doubtful_amounts
from debatespec.debate.request import PlannedTurn
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState, answer_of
from debatespec.debate.turns import brief_evidence
from debatespec.debate.turns.brief_schema import BriefAnswer, BriefSchema
from debatespec.result import Action, Notice, Ruling, Summary
from debatespec.result.brief import OptionCase, PointBrief, Risk
from debatespec.sources.quotations import check_quotation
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
    yield from brief_evidence.plan_turns(plan)


async def run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    """The moderator explains the count. Nothing that it says can change it."""
    state.votes_are_final = True
    plan, points = state.plan, list(state.points.values())
    style, signed = plan.spec.moderator.style, _signed_choices(state)
    unsettled = [each.point for each in points if each.tally().choice is None and each.ruling is None]
    to_settle = unsettled if style == "authoritative" else []
    quotes, has_table = bool(plan.context), bool(points) and all(each.table.rows for each in points)
    schema = BriefSchema(
        [each.point for each in points],
        recommends=style != "transparent",
        weighs_options=plan.rules.has_options,
        quotes=quotes,
        has_table=has_table,
        to_settle=to_settle,
        written_for=signed,
    )
    latest = state.latest()
    data = {
        "moderator_style": style,
        "weighs_options": plan.rules.has_options,
        "quotes": quotes,
        "has_table": has_table,
        "has_cost": any(is_cost(row) for each in points for row in each.table.rows),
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
        state.notices.append(Notice(kind="no_summary", text="The moderator failed, so there is no brief."))
    answer, moderator = answer_of(reply), turns[0].seat.name
    state.summary = summary = _summary(answer, moderator, state)
    for point_id, rationale in answer.rationales.items():
        state.points[point_id].rationale = rationale
    for point_id, ruling in answer.rulings.items():
        state.points[point_id].ruling = Ruling(by=moderator, **dict(ruling))
    if answer.is_brief and state.run == 1:  # only the first run's brief is shown
        unsourced = doubtful_amounts(state, brief_texts(state, summary)).unsourced
        evidence = await brief_evidence.evidence_for(state, turns[1:], reply, summary)
        state.summary = summary.model_copy(update={"unsourced": unsourced, "evidence": evidence})


def _signed_choices(state: DebateState) -> dict[str, str]:
    decided, options = (
        state.plan.spec.decided,
        {name: each.point.options for name, each in state.points.items()},
    )
    if decided and (typed := dict.fromkeys(options, decided.instead) if decided.instead else decided.choice):
        with suppress(DebateSpecError):  # the runner reports an unknown point, with its line
            return named_choices(typed, options) if options else {}
    return {}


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


def _summary(answer: BriefAnswer, moderator: str, state: DebateState) -> Summary:
    documents = state.quotable_passages

    def real(quotations: Sequence[str]) -> list[str]:
        return [text for text in quotations if check_quotation(text, documents).verified]

    briefs = {}
    for point_id, point in state.points.items():
        backs, cases = answer.backs.get(point_id), answer.options.get(point_id, {})
        chosen = answer.written_for.get(point_id) or point.tally().choice or backs
        brief = PointBrief(
            backs=backs,
            reasons=answer.reasons.get(point_id, []),
            options={
                # A model may let a quotation speak for itself.
                name: OptionCase(
                    pros=case.pros or real(case.pro_quotations),
                    cons=case.cons or real(case.con_quotations),
                    why_lost="" if name == chosen else case.why_lost,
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
        has_quotations=answer.has_quotations,
    )


BRIEF = Stage(plan_turns, run)

"""After the assessment, the check reads the passage of each mark and figure that would count."""

from collections.abc import Iterator, Sequence

from debatespec.debate.point_state import PointState
from debatespec.debate.request import PlannedTurn, together
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState
from debatespec.debate.turns.assessment import assessors, planned_options
from debatespec.debate.turns.check import KIND, Pair, Verdict, check, check_turn
from debatespec.figures.claims import Claim, checked, claims_to_check
from debatespec.figures.formulas.totals import open_cells
from debatespec.figures.pooling import compare
from debatespec.result import Notice
from debatespec.spec.plan import Plan

_CODE_ALONE = "This recording is from before the check, so code alone judged whether its cells have evidence."


def _turns_on(plan: Plan, point_id: str, options: Sequence[str]) -> dict[tuple[str, str], PlannedTurn]:
    """A call for each cell, by option and row. A model judges one statement far better than many."""
    if not (plan.context and assessors(plan)):
        return {}
    cells = open_cells(plan.spec.table_of(point_id), options)
    return {
        (option, row.name): check_turn(plan, f"check-{point_id}-{number}")
        for number, (row, option) in enumerate(cells, start=1)
        if row.kind != "rating"
    }


def plan_turns(plan: Plan) -> Iterator[PlannedTurn]:
    for point_id, options in planned_options(plan).items():
        yield from _turns_on(plan, point_id, options).values()


async def run(state: DebateState, _: Sequence[PlannedTurn]) -> None:
    """No later turn depends on the checks, so another moderator buys them again and keeps the votes."""
    points, seats = [each for each in state.points.values() if each.table.rows], len(assessors(state.plan))
    if KIND not in state.plan.without_kinds:
        await together(_check_point(state, point, seats) for point in points)
    elif any(claims_to_check(point.table, point.readings, seats) for point in points):
        state.notices.append(Notice(kind="code_alone", text=_CODE_ALONE))


async def _check_point(state: DebateState, point: PointState, seats: int) -> None:
    claims = claims_to_check(point.table, point.readings, seats)

    async def check_cell(cell: tuple[str, str], turn: PlannedTurn) -> dict[Claim, Verdict | None]:
        pairs = {claim: _pair(claim, point) for claim in claims if (claim.option, claim.row) == cell}
        verdicts = await check(state, [turn], list(pairs.values()))
        return {claim: verdicts[pair] for claim, pair in pairs.items()}

    turns = _turns_on(state.plan, point.point.id, point.point.options)
    by_cell = await together(check_cell(cell, turn) for cell, turn in turns.items())
    verdicts = {claim: verdict for each in by_cell for claim, verdict in each.items()}
    point.readings = checked(point.readings, verdicts)
    point.comparison = compare(point.point.options, point.table, point.readings, seats)


def _pair(claim: Claim, point: PointState) -> Pair:
    """Its subject is the source's own words, so that a release may word the rest better."""
    readings = (each for each in point.readings[claim.option, claim.row] if each.claim == claim)
    quoted = ((*each.quotations, *each.aside) for each in readings)
    cited = min([(each[0].file or "", " ".join(one.words for one in each))] for each in quoted)
    return Pair(
        claim.evidence, claim.statement, subject=ascii((claim.option, claim.row, claim.amount, cited))
    )


TABLE_CHECK = Stage(plan_turns, run, later_kinds=[KIND])

"""A proposer and a challenger over three rounds, and then a judge."""

from collections.abc import Iterator, Sequence

from debatespec.debate.request import PlannedTurn
from debatespec.debate.stages import DebateProtocol, Stage
from debatespec.debate.state import DebateState
from debatespec.debate.turns.research import RESEARCH
from debatespec.debate.turns.scorecard import SCORECARDS
from debatespec.debate.turns.speech import speak
from debatespec.spec.plan import Plan

# Each round's title, and its fewest and most words.
_ROUNDS = (("Opening", 200, 400), ("Rebuttal", 200, 400), ("Closing", 150, 300))


def _plan_speeches(plan: Plan) -> Iterator[PlannedTurn]:
    for number, (title, _, _) in enumerate(_ROUNDS, start=1):
        for spoken, seat in enumerate(plan.seats, start=(number - 1) * len(plan.seats)):
            yield PlannedTurn("speech", f"r{number}", seat, number, title, "duel", reads=spoken)


async def _argue(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    for number, (title, fewest, most) in enumerate(_ROUNDS, start=1):
        if state.plan.spec.max_words:
            most = state.plan.spec.max_words
            fewest = min(fewest, most // 2)
        data = {"fewest_words": fewest, "max_words": most, "longest": most}
        with state.round(number, title):
            for turn in turns:
                if turn.round == number and not state.failures:
                    await speak(state, turn, state.speeches(), data=data, inputs={"words": most})
        # Whatever the gate says, nobody wins by default.
        state.check_quorum(number, needed=len(state.plan.seats))


DUEL = DebateProtocol("duel", (RESEARCH, Stage(_plan_speeches, _argue), SCORECARDS))

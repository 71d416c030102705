"""A proposer and a challenger over three rounds, and then a judge."""

from collections.abc import Iterator, Sequence

from debatespec.plan import Plan
from debatespec.protocols.request import PlannedTurn
from debatespec.protocols.stages import DebateProtocol, Stage
from debatespec.protocols.state import DebateState
from debatespec.protocols.turns.research import RESEARCH
from debatespec.protocols.turns.scorecard import SCORECARDS
from debatespec.protocols.turns.speech import speak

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

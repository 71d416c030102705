"""A duel's judge marks both sides, once in each order of presentation, and code adds the marks."""

from collections.abc import Iterator, Sequence
from typing import Literal

from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema
from debatespec.debate.request import PlannedTurn, together
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState, answer_of
from debatespec.result import Notice, Scorecard, Scores, Verdict, Winner
from debatespec.spec.plan import Plan

Side = Literal["proposer", "challenger"]

SIDES: tuple[Side, Side] = ("proposer", "challenger")
_ORDERS = (SIDES, (SIDES[1], SIDES[0]))
_CRITERIA = ("argument", "rebuttal", "persuasiveness")
# Strings, because an enum of strings is the one bound that every provider enforces.
_MARKS = [str(mark) for mark in range(1, 11)]


class Marks(Answer):
    argument: int
    rebuttal: int
    persuasiveness: int

    def added_up(self) -> Scores:
        return Scores(**dict(self), total=self.argument + self.rebuttal + self.persuasiveness)


class ScorecardAnswer(Answer):
    proposer: Marks
    challenger: Marks
    winner: Winner
    reason: str

    def gist(self) -> str:
        return f"proposer {self.proposer.added_up().total}, challenger {self.challenger.added_up().total}"


class ScorecardSchema(AnswerSchema[ScorecardAnswer]):
    name = "scorecard"
    answer_type = ScorecardAnswer

    def __init__(self, order: tuple[Side, Side]) -> None:
        self._order = order
        self._winners: tuple[Winner, ...] = (*order, "draw")

    def schema(self) -> Schema:
        marks = answers.keyed(dict.fromkeys(_CRITERIA, answers.one_of(_MARKS)))
        return answers.keyed(
            {"reason": STRING, **dict.fromkeys(self._order, marks), "winner": answers.one_of(self._winners)}
        )

    def parse(self, fields: Fields) -> ScorecardAnswer:
        return ScorecardAnswer(
            proposer=_marks(fields, "proposer"),
            challenger=_marks(fields, "challenger"),
            winner=answers.pick(fields, "winner", self._winners, "the winner"),
            reason=answers.prose(fields, "reason"),
        )


def _marks(fields: Fields, side: Side) -> Marks:
    given = {name: str(mark).removesuffix(".0") for name, mark in answers.section(fields, side).items()}
    return Marks(
        **{name: int(answers.pick(given, name, _MARKS, f"the {side}'s {name}")) for name in _CRITERIA}
    )


def plan_turns(plan: Plan) -> Iterator[PlannedTurn]:
    judge, speeches = plan.officials["judge"], plan.rounds * len(SIDES)
    for first, _ in _ORDERS:
        yield PlannedTurn("scorecard", f"{first}-first", judge, template="judge", reads=speeches)


async def run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    cards = await together(_judge(state, turn, order) for turn, order in zip(turns, _ORDERS, strict=True))
    state.verdict = _verdict(cards)
    if state.verdict.conflict:
        state.notices.append(Notice(kind="conflict", text=state.verdict.conflict))


async def _judge(state: DebateState, turn: PlannedTurn, order: tuple[Side, Side]) -> Scorecard:
    shown = sorted(state.speeches(), key=lambda speech: speech.reply.seat.role != order[0])
    return _scorecard(order[0], answer_of(await state.ask(turn, ScorecardSchema(order), shown=shown)))


def _scorecard(first: Side, card: ScorecardAnswer) -> Scorecard:
    proposer, challenger = card.proposer.added_up(), card.challenger.added_up()
    lead = proposer.total - challenger.total
    return Scorecard(
        first=first,
        proposer=proposer,
        challenger=challenger,
        named=card.winner,
        by_scores="proposer" if lead > 0 else "challenger" if lead < 0 else "draw",
        reason=card.reason,
    )


def _verdict(cards: list[Scorecard]) -> Verdict:
    conflicts = [
        f"Reading the {card.first} first, the judge ruled for {_named(card.named)} but scored the proposer "
        f"{card.proposer.total} and the challenger {card.challenger.total}."
        for card in cards
        if card.named != card.by_scores
    ]
    if cards[0].by_scores != cards[1].by_scores:
        by_order = (f"{_named(card.by_scores)} when it read the {card.first} first" for card in cards)
        conflicts.append(f"The judge's scores favour {', and '.join(by_order)}.")
    return Verdict(
        winner="inconclusive" if conflicts else cards[0].by_scores,
        proposer_total=sum(card.proposer.total for card in cards),
        challenger_total=sum(card.challenger.total for card in cards),
        scorecards=cards,
        conflict=" ".join(conflicts) or None,
    )


def _named(winner: Winner) -> str:
    return "a draw" if winner == "draw" else f"the {winner}"


SCORECARDS = Stage(plan_turns, run)

"""What each seat said, in brief: its case, its side of a duel, and its answer to an objection."""

import re
from collections.abc import Iterator

from debatespec.account.model import Duel, ObjectionAccount, Perspective, PointAccount, Remark, Side
from debatespec.account.rewording import Rewording
from debatespec.account.wording import distinct, first_sentence, vote_words
from debatespec.base.text import one_line, plural, shorten, without_emphasis
from debatespec.result import Result, Turn

_EXCERPT_WIDTH = 420
_FENCED = re.compile(r"^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)", re.DOTALL | re.MULTILINE)
_NOT_PROSE = re.compile(r"\s*(?:[#|<]|[-=*_]{3}|\*\*[^*]{1,60}\*\*:?\s*$)")
_LINE_MARK = re.compile(r"\s*(?:>|[-*+] |[0-9]+[.)] )*\s*")


def excerpt(markdown: str, width: int = _EXCERPT_WIDTH) -> str:
    """The first whole sentences that fit, as plain text, without headings, tables or code blocks."""
    lines = [
        line for line in _FENCED.sub("", markdown[: 20 * width]).split("\n") if not _NOT_PROSE.match(line)
    ]
    text = one_line(" ".join(_LINE_MARK.sub("", line, count=1) for line in lines))[: 2 * width]
    rest, kept = without_emphasis(text), ""
    while rest and len(kept) + len(following := first_sentence(rest)) <= width:
        kept, rest = f"{kept}{following} ", rest[len(following) :].lstrip()
    return kept.rstrip() or shorten(rest, width)


def _last_speech(result: Result, seat: str) -> str:
    return next((turn.argument for turn in reversed(result.turns) if turn.seat == seat and turn.argument), "")


def duel_of(result: Result, rewording: Rewording) -> Duel:
    verdict = result.verdict
    points = {"proposer": verdict.proposer_total, "challenger": verdict.challenger_total} if verdict else {}
    sides = [
        Side(
            role=seat.role,
            name=rewording.name(seat.name),
            stance="For the claim" if seat.role == "proposer" else "Against the claim",
            best_case=rewording.plain(excerpt(_last_speech(result, seat.name))),
            points=points.get(seat.role),
            won=seat.role == result.winner,
        )
        for seat in result.seats
    ]
    reasons = distinct(card.reason for card in verdict.scorecards) if verdict else []
    return Duel(result.topic, sides, [rewording.prose(reason) for reason in reasons])


def perspectives(result: Result, points: list[PointAccount], rewording: Rewording) -> Iterator[Perspective]:
    for seat in result.seats:
        ballots = [point.ballots[seat.name] for point in result.decisions if seat.name in point.ballots]
        if len(points) == 1 and ballots:
            (ballot,) = ballots
            case = [
                ballot.key_argument,
                ballot.main_risk and f"Main risk: {ballot.main_risk}",
                ballot.would_change_mind and f"Would change its mind: {ballot.would_change_mind}",
            ]
        else:
            case = [ballot.key_argument for ballot in ballots]
        yield Perspective(
            seat=seat.name,
            name=rewording.name(seat.name),
            model=seat.model,
            focus=seat.focus,
            is_missing=seat.name in result.missing,
            vote="; ".join(vote_words(p.votes[seat.name]) for p in result.decisions if seat.name in p.votes),
            case=rewording.each(distinct(case) or [excerpt(_last_speech(result, seat.name))]),
        )


def objections(
    result: Result, points: list[PointAccount], rewording: Rewording
) -> Iterator[ObjectionAccount]:
    for objection in result.objections:
        turns = [turn for turn in result.turns if turn.round == objection.round and not turn.failure]
        answers = [Remark(rewording.name(turn.seat), rewording.plain(_answer(turn))) for turn in turns]
        moves = [move for point in points for move in point.moves if move.round == objection.round]
        effect = f"It moved {plural(len(moves), 'vote') if moves else 'no vote'}."
        yield ObjectionAccount(
            by=objection.by,
            text=one_line(objection.text),
            round=objection.round,
            answers=answers,
            moves=moves,
            effect=effect if answers else "It has not been answered yet.",
        )


def _answer(turn: Turn) -> str:
    return excerpt(turn.argument) or " ".join(distinct(ballot.reason for ballot in turn.ballots))

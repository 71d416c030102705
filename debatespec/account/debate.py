"""Arranges the turns by round and by seat, and the votes by point."""

from collections import Counter
from collections.abc import Iterable

from debatespec.account import charts, wording
from debatespec.account.claims import NO_SUMMARY, claims_in, label_of, part_of_edits
from debatespec.account.debate_model import (
    BallotAccount,
    BriefPart,
    Case,
    Cast,
    Count,
    Debate,
    OptionVotes,
    Person,
    RoundAccount,
    TurnAccount,
    Voter,
    Voting,
)
from debatespec.account.firmness import round_count
from debatespec.account.model import PointAccount
from debatespec.account.wording import capital, percent
from debatespec.base.text import Prose, dollars, fold, plural, without_emphasis
from debatespec.result import (
    NON_CHOICES,
    Ballot,
    Decision,
    Participant,
    Result,
    Round,
    Source,
    Tally,
    Turn,
    Verdict,
)

_VERDICTS = {
    "supports": "its passage supports it",
    "contradicts": "its passage contradicts it",
    "silent": "its passage does not say so",
    "in the table": "the table has its passage",
    "another's": "its passage is about another option",
}


def cast(choice: str | None, options: list[str]) -> Cast:
    tone = f"option-{options.index(choice)}" if choice in options else "muted"
    return Cast(wording.vote_words(choice), tone)


def debate_of(result: Result, points: list[PointAccount]) -> Debate:
    by_id = {decision.id: decision for decision in result.decisions}
    labels = {person.name: person.label for person in (*result.officials, *result.seats)}
    turns = [_turn(turn, labels.get(turn.seat, ""), by_id) for turn in result.turns]
    votings = {
        point.id: _voting(by_id[point.id], point, result, turns) for point in points if point.id in by_id
    }
    seats = [_person(seat, result, turns) for seat in result.seats]
    research = result.research
    is_panel = all(seat.role == "perspective" for seat in result.seats)
    return Debate(
        spec=result.spec,
        protocol=result.protocol,
        protocol_name=wording.PROTOCOL_NAMES.get(result.protocol, capital(result.protocol)),
        style=result.style,
        max_rounds=result.max_rounds,
        date=wording.long_date(result.recorded_at),
        iso_date=(result.recorded_at or "")[:10],
        pause=result.pause,
        context=result.context,
        needs=result.needs,
        research=research.model_copy(update={"text": Prose(research.text)}) if research else None,
        sources=_sources(result),
        seats=seats,
        officials=[_person(official, result, turns) for official in result.officials],
        labels=[seat for seat in seats if seat.label and fold(seat.label) != fold(seat.name)],
        rounds=[_round(round_, turns, by_id) for round_ in _all_rounds(result)],
        turns=turns,
        weak_turns=[turn for turn in turns if turn.quality_badge.tone in ("warn", "bad")],
        unverified=sum(not q.verified for turn in turns for b in turn.ballots for q in b.quotations),
        decisions=[votings[point] for point in by_id],
        findings=[votings[point.id] for point in points if point.finding],
        questions={"winner": "Winner"} | {point.id: point.question for point in result.decisions},
        first_vote_name="Blind first vote" if is_panel else "First vote",
        movement=_movement(result),
        consensus_words=percent(result.consensus),
        verdict=_verdict(result),
        similarity=result.similarity,
        stability=result.stability,
        cases=list(_cases(result)),
        brief=[part for part in _brief(result) if part.text] if result.seats else [],
        gates=result.gates,
        failed_gates=result.failed_gates,
        cost=result.cost,
        cost_words=dollars(result.cost.total_usd),
        charts=charts.overall(result),
    )


def _verdict(result: Result) -> Verdict | None:
    if not (verdict := result.verdict):
        return None
    cards = [card.model_copy(update={"reason": Prose(card.reason)}) for card in verdict.scorecards]
    return verdict.model_copy(update={"scorecards": cards})


def _brief(result: Result) -> Iterable[BriefPart]:
    summary = result.summary or NO_SUMMARY
    verdicts = {each.claim: each.verdict for each in summary.evidence}
    for claim in claims_in(summary):
        if part_of_edits(claim.part) not in summary.edited:
            yield BriefPart(label_of(claim), claim.text, _VERDICTS.get(verdicts.get(claim) or "", ""))
    cases = [case for brief in summary.points.values() for case in brief.options.items()]
    parts = {
        "summary": [("Summary", summary.text)],
        "recommendation": [("Recommendation", summary.recommendation)],
        "options": [(f"Why {wording.named(option)} lost", case.why_lost) for option, case in cases],
        "given_up": [("What is given up", text) for text in summary.given_up],
        "conditions": [("Condition", text) for text in summary.conditions],
        "risks": [("Risk", wording.sentences([risk.text, risk.mitigation])) for risk in summary.risks],
        "open_questions": [("Open question", text) for text in summary.open_questions],
        "reopen_if": [("Reopen it if", text) for text in summary.reopen_if],
        "actions": [("Step", action.text) for action in summary.actions],
        "agreements": [("Common ground", text) for text in summary.agreements],
        "rationale": [("Rationale", point.rationale) for point in result.decisions],
    }
    for part, written in parts.items():
        yield from (BriefPart(*each) for each in written if part not in summary.edited)


def _cases(result: Result) -> Iterable[Case]:
    for case in result.matrix.cases if result.matrix else ():
        badge = wording.outcome_badge(case.outcome)
        yield Case(
            case.name, case.values, case.choices, case.outcome, badge, percent(case.consensus), case.flips
        )


def _movement(result: Result) -> str:
    later = round_count(result) - 1
    if later < 1:
        return "There was one round, so the first vote is the final one." if result.outcome else ""
    usd = result.cost.later_rounds_usd
    parts = [] if usd == 0 else [f"cost {'an unknown amount' if usd is None else dollars(usd)}"]
    if result.decisions:
        moved = sum(len(point.moves) for point in result.decisions)
        parts.append(f"changed {plural(moved, 'vote') if moved else 'no vote'}")
    rounds = "The later round" if later == 1 else f"The {later} later rounds"
    return f"{rounds} {' and '.join(parts)}." if parts else ""


def _ballot(ballot: Ballot, point: Decision | None) -> BallotAccount:
    lines = ("key_argument", "main_risk", "would_change_mind", "reason")
    plain = ballot.model_copy(update={name: without_emphasis(getattr(ballot, name)) for name in lines})
    return BallotAccount(
        **vars(plain),
        question=point.question if point else ballot.point,
        vote=cast(ballot.choice, point.options if point else []),
    )


def _turn(turn: Turn, label: str, points: dict[str, Decision]) -> TurnAccount:
    ballots = [_ballot(ballot, points.get(ballot.point)) for ballot in turn.ballots]
    return TurnAccount(
        **{**vars(turn), "argument": Prose(turn.argument), "ballots": ballots},
        speaker=capital(turn.seat),
        label=label,
        quality_badge=wording.quality_badge(turn.quality),
    )


def _person(person: Participant, result: Result, turns: list[TurnAccount]) -> Person:
    return Person(
        **vars(person),
        speaker=capital(person.name),
        missing=person.name in result.missing,
        turns=[turn for turn in turns if turn.seat == person.name],
    )


def _count(tally: Tally, point: Decision | None, ballots: dict[str, BallotAccount]) -> Count:
    options = point.options if point else [option for option in tally.counts if option not in NON_CHOICES]
    return Count(
        point=tally.point,
        question=point.question if point else tally.point,
        choice=tally.choice,
        badge=wording.agreement_badge(tally),
        chosen=cast(tally.choice, options) if tally.choice else Cast("Undecided", "muted"),
        support_words=wording.support_words(tally),
        count_words=wording.count_words(tally.votes),
        cast={seat: cast(choice, options) for seat, choice in tally.votes.items()},
        ballots=ballots,
    )


def _voting(point: Decision, told: PointAccount, result: Result, turns: list[TurnAccount]) -> Voting:
    tallies = {r.number: tally for r in result.rounds for tally in r.tallies if tally.point == point.id}
    ballots = {seat: _ballot(ballot, point) for seat, ballot in point.ballots.items()}
    standings = _standings(point, tallies.values(), turns)
    voters = [
        Voter(
            seat=vote.seat,
            speaker=capital(vote.seat),
            first=cast(point.first_votes.get(vote.seat), point.options),
            final=cast(point.votes[vote.seat], point.options),
            by_round=[cast(tally.votes.get(vote.seat), point.options) for tally in tallies.values()],
            moved=vote.moved,
            dissents=vote.dissents,
            ballot=ballots.get(vote.seat),
        )
        for vote in told.votes
    ]
    ruling = point.ruling
    return Voting(
        **vars(_count(point, point, ballots)),
        id=point.id,
        number=told.number,
        headline=told.headline,
        options=point.options,
        signed=result.decided.choices.get(point.id) if result.decided else None,
        ruling=ruling.model_copy(update={"reason": Prose(ruling.reason)}) if ruling else None,
        voted_in=list(tallies),
        voters=voters,
        dissenters=[voter for voter in voters if voter.dissents],
        supporters=[voter for voter in voters if voter.ballot and point.votes[voter.seat] == point.choice],
        standings=standings,
        quotations=list(dict.fromkeys(each for ballot in ballots.values() for each in ballot.quotations)),
        chart=charts.votes(standings, list(tallies)),
    )


def _standings(point: Decision, tallies: Iterable[Tally], turns: list[TurnAccount]) -> list[OptionVotes]:
    """Each option, and then other, abstain and no vote where they occur."""
    history = [Counter(tally.votes.values()) for tally in tallies]
    first = Counter(point.first_votes.get(seat) for seat in point.votes)
    final = Counter(point.votes.values())
    occurring = [c for c in (*NON_CHOICES, None) if any(counts[c] for counts in (first, final, *history))]
    ballots = [(turn.seat, ballot) for turn in turns for ballot in turn.ballots if ballot.point == point.id]
    return [
        OptionVotes(
            **vars(cast(choice, point.options)),
            is_option=choice in point.options,
            chosen=choice is not None and choice == point.choice,
            first=first[choice],
            final=final[choice],
            by_round=[counts[choice] for counts in history],
            seats=[seat for seat, vote in point.votes.items() if vote == choice],
            ballots=list({seat: ballot for seat, ballot in ballots if ballot.choice == choice}.values()),
        )
        for choice in (*point.options, *occurring)
    ]


def _all_rounds(result: Result) -> list[Round]:
    """With the round that a pause or an error cut short, which has turns but no tally."""
    rounds = {turn.round: Round(number=turn.round, title=turn.title) for turn in reversed(result.turns)}
    rounds |= {round_.number: round_ for round_ in result.rounds}
    return [rounds[number] for number in sorted(rounds)]


def _round(round_: Round, turns: list[TurnAccount], points: dict[str, Decision]) -> RoundAccount:
    spoken = [turn for turn in turns if turn.round == round_.number]
    tallies = [
        _count(
            tally,
            points.get(tally.point),
            {turn.seat: ballot for turn in spoken for ballot in turn.ballots if ballot.point == tally.point},
        )
        for tally in round_.tallies
    ]
    consensus = round_.consensus
    return RoundAccount(round_.number, round_.title, spoken, tallies, consensus, percent(consensus))


def _sources(result: Result) -> list[Source]:
    """Each address keeps the first title that it was given."""
    groups = [
        *([result.research.sources] if result.research else []),
        *(point.ruling.sources for point in result.decisions if point.ruling),
        *(turn.sources for turn in result.turns),
    ]
    titles: dict[str, str] = {}
    for source in (source for group in groups for source in group):
        titles[source.url] = titles.get(source.url) or source.title
    return [Source(url=url, title=title) for url, title in titles.items()]

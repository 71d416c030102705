"""The untyped variables that projects' templates were written against. None may be removed or change shape.

They are every field of state.json, with the turns arranged by round and by seat, and the account's
words under their first names. A Markdown field is Prose. A badge is {words, tone, meaning}. A vote is
{words, tone}. A tone names a colour.
"""

from collections import Counter
from typing import Any

from debatespec.account import Account, charts, wording
from debatespec.account.firmness import round_count
from debatespec.account.model import Badge, Figure, PointAccount, Statement
from debatespec.account.wording import capital, percent
from debatespec.base.text import Prose, dollars, fold, plural, sentence
from debatespec.result import NON_CHOICES, Decision, Result, Round, Tally, Turn

Facts = dict[str, Any]


def released_variables(result: Result, account: Account) -> Facts:
    data = result.model_dump(exclude={"turns", "decisions", "rounds"})
    points = {decision.id: decision for decision in result.decisions}
    labels = {person.name: person.label for person in (*result.officials, *result.seats)}
    turns: list[Facts] = [_turn(turn, points) | {"label": labels.get(turn.seat, "")} for turn in result.turns]
    told = {point.id: point for point in account.points}
    decisions = [_decision(point, told[point.id], result, turns) for point in result.decisions]
    rounds = [_round(round_, turns, points) for round_ in _all_rounds(result)]
    for person in (*data["seats"], *data["officials"]):
        _describe_person(person, result, turns, decisions)
    _annotate(data)
    is_panel = all(seat.role == "perspective" for seat in result.seats)
    return data | {
        "turns": turns,
        "decisions": decisions,
        "rounds": rounds,
        "findings": [decisions[point.number - 1] for point in account.points if point.finding],
        "finished": account.is_finished,
        "headline": account.headline,
        "band": _plain(account.band),
        "alerts": [_plain(alert) for alert in account.alerts],
        "failed_gates": [gate for gate in data["gates"] if not gate["passed"]],
        "protocol_name": wording.PROTOCOL_NAMES.get(result.protocol, capital(result.protocol)),
        "date": wording.long_date(result.recorded_at),
        "iso_date": (result.recorded_at or "")[:10],
        "consensus_words": percent(result.consensus),
        "cost_words": dollars(result.cost.total_usd),
        "charts": charts.overall(result),
        "first_vote_name": "Blind first vote" if is_panel else "First vote",
        "movement": _movement(result),
        "figures": [
            _plain(one) | ({"label": "Cost"} if one.kind == "bill" else {}) for one in account.figures
        ],
        "firmness": [_plain(statement) for statement in account.firmness],
        "sign_off": _sign_off(result),
        "questions": {"winner": "Winner"} | {point.id: point.question for point in result.decisions},
        "voters": list(dict.fromkeys(seat for point in result.decisions for seat in point.votes)),
        "labels": [
            seat for seat in data["seats"] if seat["label"] and fold(seat["label"]) != fold(seat["name"])
        ],
        "sources": _sources(result),
        "unverified": sum(not q.verified for t in result.turns for b in t.ballots for q in b.quotations),
        "weak_turns": [turn for turn in turns if turn["quality_badge"]["tone"] in ("warn", "bad")],
    }


def vote(choice: str | None, options: list[str]) -> Facts:
    tone = f"option-{options.index(choice)}" if choice in options else "muted"
    return {"words": wording.vote_words(choice), "tone": tone}


def _plain(value: Badge | Figure | Statement) -> Facts:
    return dict(vars(value))


def _movement(result: Result) -> str:
    """What the later rounds changed, and what they cost."""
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


def _annotate(data: Facts) -> None:
    if stability := data["stability"]:
        stability["share_words"] = percent(stability["share"])
    for case in data["matrix"]["cases"] if data["matrix"] else ():
        case.update(
            badge=_plain(wording.outcome_badge(case["outcome"])), consensus_words=percent(case["consensus"])
        )
    data["background"] = Prose(data["background"])
    _prose(data["summary"], "text", "recommendation")
    _prose(data["research"], "text")
    for scorecard in data["verdict"]["scorecards"] if data["verdict"] else ():
        _prose(scorecard, "reason")


def _prose(holder: Facts | None, *keys: str) -> None:
    if holder:
        holder.update({key: Prose(holder[key]) for key in keys})


def _turn(turn: Turn, points: dict[str, Decision]) -> Facts:
    data = turn.model_dump()
    for ballot in data["ballots"]:
        point = points.get(ballot["point"])
        ballot["question"] = point.question if point else ballot["point"]
        ballot["vote"] = vote(ballot["choice"], point.options if point else [])
    return data | {
        "argument": Prose(turn.argument),
        "speaker": capital(turn.seat),
        "quality_badge": _plain(wording.quality_badge(turn.quality)),
    }


def _tally(tally: Tally, options: list[str]) -> Facts:
    return {
        "badge": _plain(wording.agreement_badge(tally)),
        "chosen": vote(tally.choice, options) if tally.choice else {"words": "Undecided", "tone": "muted"},
        "support_words": wording.support_words(tally),
        "count_words": wording.count_words(tally.votes),
    }


def _decision(point: Decision, told: PointAccount, result: Result, turns: list[Facts]) -> Facts:
    data = point.model_dump()
    _prose(data, "rationale")
    _prose(data["ruling"], "reason")
    _prose(data["finding"], "detail")
    if told.finding:
        data["finding"].update(place=told.finding.place, tone=told.finding.tone)
    tallies = [(r.number, t) for r in result.rounds for t in r.tallies if t.point == point.id]
    ballots = [(t["seat"], b) for t in turns for b in t["ballots"] if b["point"] == point.id]
    standings = _standings(point, [tally for _, tally in tallies], ballots)
    signed = result.decided.choices.get(point.id) if result.decided else None
    voters = [
        {
            "seat": each.seat,
            "speaker": capital(each.seat),
            "first": vote(point.first_votes.get(each.seat), point.options),
            "final": vote(point.votes[each.seat], point.options),
            "by_round": [vote(tally.votes.get(each.seat), point.options) for _, tally in tallies],
            "moved": each.moved,
            "dissents": each.dissents,
            "ballot": data["ballots"].get(each.seat),
        }
        for each in told.votes
    ]
    return {
        **data,
        **_tally(point, point.options),
        "number": told.number,
        "headline": told.headline,
        "chart": charts.votes(standings, [number for number, _ in tallies]),
        "quotations": _distinct([q for ballot in data["ballots"].values() for q in ballot["quotations"]]),
        "first_count_words": wording.count_words(point.first_votes),
        "voters": voters,
        "dissenters": [voter for voter in voters if voter["dissents"]],
        "supporters": [v for v in voters if v["ballot"] and point.votes[v["seat"]] == point.choice],
        "standings": standings,
        "voted_in": [number for number, _ in tallies],
        "signed": signed,
        "standing_ballots": _latest_for(signed or point.choice, ballots),
    }


def _distinct(items: list[Facts]) -> list[Facts]:
    return [item for index, item in enumerate(items) if item not in items[:index]]


def _latest_for(choice: str | None, ballots: list[tuple[str, Facts]]) -> list[Facts]:
    """The last ballot that each seat cast for this choice, even if it then moved on."""
    return list({seat: ballot for seat, ballot in ballots if ballot["choice"] == choice}.values())


def _standings(point: Decision, tallies: list[Tally], ballots: list[tuple[str, Facts]]) -> list[Facts]:
    """Each option, then other, abstain and no vote where they occur, with its count in every round."""
    history = [Counter(tally.votes.values()) for tally in tallies]
    first = Counter(point.first_votes.get(seat) for seat in point.votes)
    final = Counter(point.votes.values())
    occurring = [c for c in (*NON_CHOICES, None) if any(counts[c] for counts in (first, final, *history))]
    return [
        {
            **vote(choice, point.options),
            "is_option": choice in point.options,
            "chosen": choice is not None and choice == point.choice,
            "first": first[choice],
            "final": final[choice],
            "by_round": [counts[choice] for counts in history],
            "ballots": _latest_for(choice, ballots),
            "seats": [seat for seat, cast in point.votes.items() if cast == choice],
        }
        for choice in (*point.options, *occurring)
    ]


def _all_rounds(result: Result) -> list[Round]:
    """With the round that a pause or an error cut short, which has turns but no tally."""
    rounds = {turn.round: Round(number=turn.round, title=turn.title) for turn in reversed(result.turns)}
    rounds |= {round_.number: round_ for round_ in result.rounds}
    return [rounds[number] for number in sorted(rounds)]


def _round(round_: Round, turns: list[Facts], points: dict[str, Decision]) -> Facts:
    data = round_.model_dump()
    spoken = [turn for turn in turns if turn["round"] == round_.number]
    for shown, tally in zip(data["tallies"], round_.tallies, strict=True):
        point = points.get(tally.point)
        options = point.options if point else [option for option in tally.counts if option not in NON_CHOICES]
        shown.update(_tally(tally, options), question=point.question if point else tally.point)
        shown["ballots"] = {t["seat"]: b for t in spoken for b in t["ballots"] if b["point"] == tally.point}
        shown["cast"] = {seat: vote(choice, options) for seat, choice in tally.votes.items()}
    return data | {
        "turns": spoken,
        "consensus_words": percent(round_.consensus),
    }


def _describe_person(person: Facts, result: Result, turns: list[Facts], decisions: list[Facts]) -> None:
    name = person["name"]
    person["speaker"] = capital(name)
    person["scores"] = [
        turn["quality"]["score"] for turn in turns if turn["seat"] == name and turn["quality"]
    ]
    person["missing"] = name in result.missing
    person["turns"] = [turn for turn in turns if turn["seat"] == name]
    person["last_turn"] = next((turn for turn in reversed(person["turns"]) if not turn["failure"]), None)
    person["positions"] = [
        {**voter, "question": point["question"], "number": point["number"]}
        for point in decisions
        for voter in point["voters"]
        if voter["seat"] == name
    ]


def _sign_off(result: Result) -> str:
    if not (signed := result.decided):
        return ""
    when = f" on {wording.long_date(signed.date)}" if signed.date else ""
    why = f" {sentence(signed.why)}" if signed.why else ""
    return f"Signed off by {signed.by}{when}: {sentence('; '.join(signed.choices.values()))}{why}"


def _sources(result: Result) -> list[Facts]:
    """Every cited address once, with the first title that it was given."""
    groups = [
        *([result.research.sources] if result.research else []),
        *(point.ruling.sources for point in result.decisions if point.ruling),
        *(turn.sources for turn in result.turns),
    ]
    titles: dict[str, str] = {}
    for source in (source for group in groups for source in group):
        titles[source.url] = titles.get(source.url) or source.title
    return [{"url": url, "title": title} for url, title in titles.items()]

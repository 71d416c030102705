"""What a reader in a hurry needs after the finding: a few figures, and how firm the result is."""

from collections.abc import Iterator

from debatespec.account.wording import Alert, Tone, count_words, is_finished, percent
from debatespec.result import Result
from debatespec.text import dollars, listing, plural


def figures(result: Result) -> list[dict[str, str]]:
    shown = {}
    if result.verdict:
        shown["Proposer"] = f"{result.verdict.proposer_total} of 60"
        shown["Challenger"] = f"{result.verdict.challenger_total} of 60"
    elif result.consensus is not None:
        shown["Consensus"] = percent(result.consensus)
    if not result.verdict:
        # A review's moderator votes too, though it has no seat.
        voters = {seat.name for seat in result.seats}.union(
            result.missing, *(point.votes for point in result.decisions)
        )
        shown["Seats answering"] = f"{len(voters.difference(result.missing))} of {len(voters)}"
    shown["Rounds"] = str(_round_count(result))
    if result.decisions:
        shown["Votes changed"] = str(sum(len(point.moves) for point in result.decisions))
    shown["Cost"] = dollars(result.cost.total_usd)
    return [{"label": label, "value": value} for label, value in shown.items()]


def movement(result: Result) -> str:
    """What the later rounds changed, and what they cost."""
    later = _round_count(result) - 1
    if later < 1:
        return "There was one round, so the first vote is the final one." if is_finished(result) else ""
    usd = result.cost.later_rounds_usd
    facts = [] if usd == 0 else [f"cost {'an unknown amount' if usd is None else dollars(usd)}"]
    if result.decisions:
        moved = sum(len(point.moves) for point in result.decisions)
        facts.append(f"changed {plural(moved, 'vote') if moved else 'no vote'}")
    rounds = "The later round" if later == 1 else f"The {later} later rounds"
    return f"{rounds} {' and '.join(facts)}." if facts else ""


def firmness(result: Result) -> list[Alert]:
    return [{"label": label, "text": text, "tone": tone} for label, text, tone in _firmness(result) if text]


def _firmness(result: Result) -> Iterator[tuple[str, str, Tone]]:
    if result.decisions and is_finished(result):
        yield "Dissent", *_dissent(result)
    yield "Later rounds", movement(result), "primary"
    if stability := result.stability:
        text = f"{percent(stability.share)} of {plural(stability.runs, 'independent run')} chose the same."
        yield "Stability", text, "primary" if stability.share == 1 else "warn"
    yield "Evidence", *_evidence(result)
    yield "Quality", *_quality(result)


def _dissent(result: Result) -> tuple[str, Tone]:
    disputed = [point for point in result.decisions if point.dissent]
    if not disputed:
        return "No final vote goes against the result.", "primary"
    seats = list(dict.fromkeys(seat for point in disputed for seat in point.dissent))
    who = listing(seats) if len(seats) <= 4 else plural(len(seats), "seat")
    if len(result.decisions) == 1:
        point = disputed[0]
        against = count_words({seat: point.votes.get(seat) for seat in point.dissent})
        return f"From {who}: {against}." if point.choice else f"The vote is split: {against}.", "warn"
    noun = "finding" if result.protocol == "review" else "point"
    return f"On {len(disputed)} of {plural(len(result.decisions), noun)}, from {who}.", "warn"


def _evidence(result: Result) -> tuple[str, Tone]:
    checked = [q.verified for turn in result.turns for ballot in turn.ballots for q in ballot.quotations]
    checked += [point.finding.verified for point in result.decisions if point.finding]
    if not checked:
        return "No ballot quoted the context." if result.context and result.decisions else "", "primary"
    if all(checked):
        every = "The one quotation was" if len(checked) == 1 else f"All {len(checked)} quotations were"
        return f"{every} found in the context.", "primary"
    count = f"{checked.count(False)} of {plural(len(checked), 'quotation')}"
    return f"{count} could not be found in the context. Each is marked unverified.", "bad"


def _quality(result: Result) -> tuple[str, Tone]:
    scores = [turn.quality.score for turn in result.turns if turn.quality]
    low, flagged = sum(score < 50 for score in scores), sum(50 <= score < 75 for score in scores)
    if not low and not flagged:
        return "Every turn scored 75 or more out of 100." if scores else "", "primary"
    kinds = ((flagged, "flagged (50 to 74 points)"), (low, "low (under 50 points)"))
    parts = [f"{count} {'is' if count == 1 else 'are'} {words}" for count, words in kinds if count]
    return f"Of {plural(len(scores), 'turn')}, {listing(parts)}.", "bad" if low else "warn"


def _round_count(result: Result) -> int:
    return len({turn.round for turn in result.turns} | {round_.number for round_ in result.rounds})

"""The sentences that the first release's code put into its Markdown, faults included. Never reword one."""

from collections.abc import Iterator
from typing import Any

from debatespec.base.text import dollars, listing, one_line, plural, sentence
from debatespec.result import SEVERITIES, Decision, Result

_OUTCOMES = {
    "adopted": ("Adopted", "Agreement is strong enough to act on."),
    "needs_review": ("Needs review", "There is a majority, but a person must look before acting."),
    "contested": ("Contested", "The seats did not reach agreement."),
}
_OTHER_BANDS = {
    "proposer": ("Proposer wins", "The judge found so in both orders of presentation."),
    "challenger": ("Challenger wins", "The judge found so in both orders of presentation."),
    "draw": ("Draw", "The judge found neither side stronger."),
    "inconclusive": ("Inconclusive", "The judging was not consistent, so no winner is declared."),
    "paused": ("Paused", "The debate is waiting for a written turn."),
}
_STOPPED = ("Stopped", "The debate did not finish, so it has no outcome.")

Variables = dict[str, Any]


def restore_sentences(variables: Variables, result: Result) -> None:
    """Puts them in place of today's, in a template's variables."""
    variables["finished"] = finished = bool(result.outcome or result.winner)
    for round_ in variables["rounds"]:
        for tally in round_["tallies"]:
            _restore_tally(tally)
    for shown, point in zip(variables["decisions"], result.decisions, strict=True):
        _restore_tally(shown)
        shown["headline"] = _point_headline(point, shown["support_words"]) if finished else "No decision yet"
        shown["dissenters"] = [voter for voter in shown["voters"] if voter["seat"] in point.dissent]
    variables["band"]["words"], variables["band"]["meaning"] = _band(result)
    variables["headline"] = _headline(result, variables)
    variables["figures"] = [{"label": label, "value": value} for label, value in _figures(result, variables)]
    for name, lines in (("alerts", _alerts(result)), ("firmness", _firmness(result, variables))):
        variables[name] = [{"label": label, "text": text, "tone": "warn"} for label, text in lines if text]


def _restore_tally(tally: Variables) -> None:
    tally["badge"] = tally["badge"] | {"words": tally["agreement"].capitalize()}
    tally["count_words"] = _count_words(list(tally["votes"].values()))


def _count_words(votes: list[str | None]) -> str:
    verbs = {None: "with no vote", "abstain": "abstaining", "upheld": "to uphold", "dismissed": "to dismiss"}
    ranked = sorted(dict.fromkeys(votes), key=lambda vote: (vote is None, -votes.count(vote)))
    return ", ".join(f"{votes.count(vote)} {verbs.get(vote, f'for {vote}')}" for vote in ranked)


def _be(count: int) -> str:
    return "is" if count == 1 else "are"


def _noun(result: Result) -> str:
    return "finding" if any(point.finding for point in result.decisions) else "point"


def _band(result: Result) -> tuple[str, str]:
    if result.winner or not result.outcome:
        return _OTHER_BANDS.get(result.winner or result.status, _STOPPED)
    words, meaning = _OUTCOMES[result.outcome]
    split = sum(point.choice is None for point in result.decisions)
    if result.decided:
        meaning = "This band is the debate's own. The sign-off is the choice that stands."
    elif result.similarity and result.outcome != result.similarity.votes_outcome:
        meaning = "The votes alone would rank higher, but the final positions are worded too differently."
    elif split and len(result.decisions) > 1:
        have = "has" if split == 1 else "have"
        meaning = f"{plural(split, _noun(result))} {have} no majority, so a person must decide."
    elif result.outcome == "adopted" and all(point.finding for point in result.decisions):
        meaning = "This band measures agreement about the findings. It is not an approval of the work."
    elif result.outcome == "adopted" and result.failed_gates:
        meaning = "The seats agree, but the debate did not pass its gates."
    return words, meaning


def _point_headline(point: Decision, support: str) -> str:
    if point.choice is None:
        return "The vote on this finding is split" if point.finding else "No option has a majority"
    how = "unanimously" if point.agreement == "unanimous" else f"with {support}"
    if point.finding:
        return f"{point.choice.capitalize()} {how}"
    choice = one_line(point.choice)
    return f"“{choice}” is chosen {how}" if choice.count(" ") > 1 else f"{choice} is chosen {how}"


def _headline(result: Result, variables: Variables) -> str:
    points, counted = result.decisions, result.counted_choices
    if not variables["finished"]:
        return f"No decision: the debate {'is paused' if result.status == 'paused' else 'did not finish'}"
    if result.decided and result.choices != counted:
        signed = listing(c for point, c in result.decided.choices.items() if c != counted.get(point))
        return f"{result.decided.by} decided on {signed}, which the debate did not choose"
    if verdict := result.verdict:
        low, high = sorted((verdict.proposer_total, verdict.challenger_total))
        return {
            "proposer": f"The claim stands: the proposer wins, {high} points to {low}",
            "challenger": f"The claim falls: the challenger wins, {high} points to {low}",
            "draw": f"The duel is a draw, {high} points to {low}",
        }.get(result.winner or "", "No winner: the judging is inconclusive")
    if all(point.finding for point in points):
        return _review_headline(points)
    if len(points) == 1:
        if points[0].choice and result.similarity and result.outcome == "contested":
            return f"The votes favour {one_line(points[0].choice)}, but the final positions differ"
        return str(variables["decisions"][0]["headline"])
    total, decided = len(points), sum(point.choice is not None for point in points)
    unanimous = sum(point.agreement == "unanimous" for point in points)
    if not decided:
        return "No point has a majority"
    count = f"All {total} points are" if decided == total else f"{decided} of {total} points {_be(decided)}"
    if unanimous == total:
        return f"{count} decided unanimously"
    return f"{count} decided, {f'{unanimous} unanimously' if unanimous else 'by majority'}"


def _review_headline(points: list[Decision]) -> str:
    if not points:
        return "The review raised no findings"
    if len(points) == 1 and (finding := points[0].finding):
        return f"The one finding, of {finding.severity} severity, is {points[0].choice or 'undecided'}"
    upheld = [point.finding.severity for point in points if point.finding and point.choice == "upheld"]
    split = sum(point.choice is None for point in points)
    rest = f"; {split} {_be(split)} undecided" if split else ""
    if not upheld:
        return f"No finding is upheld, of {len(points)} raised{rest}"
    worst = f"{'the worst ' if len(upheld) > 1 else ''}of {max(upheld, key=SEVERITIES.index)} severity"
    return f"{len(upheld)} of {plural(len(points), 'finding')} {_be(len(upheld))} upheld, {worst}{rest}"


def _alerts(result: Result) -> Iterator[tuple[str, str]]:
    yield "Stopped", sentence(result.error or "")
    if pause := result.pause:
        yield "Paused", f"Round {pause.round} is waiting for {pause.seat}. Write {pause.file} and run again."
    for gate in result.failed_gates:
        yield "Failed gate", sentence(f"{gate.name}: expected {gate.expected}, got {gate.actual}")
    yield "Expected to fail", sentence(result.reason or "")
    for notice in result.notices:
        yield "Missing seat" if notice.kind == "missing" else "Notice", sentence(notice.text)


def _figures(result: Result, variables: Variables) -> Iterator[tuple[str, str]]:
    if result.verdict:
        yield "Proposer", f"{result.verdict.proposer_total} of 60"
        yield "Challenger", f"{result.verdict.challenger_total} of 60"
    else:
        if result.consensus is not None:
            yield "Consensus", variables["consensus_words"]
        voters = {seat.name for seat in result.seats}.union(result.missing, variables["voters"])
        yield "Seats answering", f"{len(voters.difference(result.missing))} of {len(voters)}"
    yield "Rounds", str(len(variables["rounds"]))
    if result.decisions:
        yield "Votes changed", str(sum(len(point.moves) for point in result.decisions))
    yield "Cost", dollars(result.cost.total_usd)


def _firmness(result: Result, variables: Variables) -> Iterator[tuple[str, str]]:
    if result.decisions and variables["finished"]:
        yield "Dissent", _dissent(result)
    yield "Later rounds", variables["movement"]
    if result.stability:
        runs = plural(result.stability.runs, "independent run")
        yield "Stability", f"{result.stability.share:.0%} of {runs} chose the same."
    yield "Evidence", _evidence(result)
    yield "Quality", _quality(result)


def _dissent(result: Result) -> str:
    disputed = [point for point in result.decisions if point.dissent]
    if not disputed:
        return "No final vote goes against the result."
    seats = list(dict.fromkeys(seat for point in disputed for seat in point.dissent))
    who = listing(seats) if len(seats) <= 4 else plural(len(seats), "seat")
    if len(result.decisions) > 1:
        return f"On {len(disputed)} of {plural(len(result.decisions), _noun(result))}, from {who}."
    against = _count_words([disputed[0].votes[seat] for seat in seats])
    return f"From {who}: {against}." if disputed[0].choice else f"The vote is split: {against}."


def _evidence(result: Result) -> str:
    found = [q.verified for turn in result.turns for ballot in turn.ballots for q in ballot.quotations]
    found += [point.finding.verified for point in result.decisions if point.finding]
    if not found:
        return "No ballot quoted the context." if result.context and result.decisions else ""
    if all(found):
        every = "The one quotation was" if len(found) == 1 else f"All {len(found)} quotations were"
        return f"{every} found in the context."
    count = f"{found.count(False)} of {plural(len(found), 'quotation')}"
    return f"{count} could not be found in the context. Each is marked unverified."


def _quality(result: Result) -> str:
    scores = [turn.quality.score for turn in result.turns if turn.quality]
    low, flagged = sum(score < 50 for score in scores), sum(50 <= score < 75 for score in scores)
    kinds = ((flagged, "flagged (50 to 74 points)"), (low, "low (under 50 points)"))
    if parts := [f"{count} {_be(count)} {words}" for count, words in kinds if count]:
        return f"Of {plural(len(scores), 'turn')}, {listing(parts)}."
    return "Every turn scored 75 or more out of 100." if scores else ""

"""How firm the result is, and the debate's key figures."""

from collections.abc import Iterator

from debatespec.account.model import Figure, ObjectionAccount, PointAccount, Statement, Subject
from debatespec.account.wording import (
    QUALITY_FLAGGED,
    QUALITY_PASSES,
    be,
    count_words,
    distinct,
    is_finished,
    named,
    percent,
    score_badge,
    support_words,
    title_from,
)
from debatespec.base.text import dollars, listing, plural, sentence, shorten
from debatespec.result import Result

_MOST_NAMED = 3
_OBJECTION_WIDTH = 160


def figures(result: Result) -> Iterator[Figure]:
    if not result.seats:
        return
    if verdict := result.verdict:
        yield Figure("proposer", "Proposer", f"{verdict.proposer_total} of 60")
        yield Figure("challenger", "Challenger", f"{verdict.challenger_total} of 60")
    else:
        if result.consensus is not None:
            yield Figure("consensus", consensus_label(result), percent(result.consensus))
        yield Figure("seats", "Seats answering", _seats_answering(result))
    yield Figure("rounds", "Rounds", str(round_count(result)))
    if result.decisions:
        yield Figure("moves", "Votes changed", str(sum(len(point.moves) for point in result.decisions)))
    yield Figure("bill", "Models' bill", dollars(result.cost.total_usd))


def _seats_answering(result: Result) -> str:
    if is_finished(result) and not result.turns:
        return "1 of 1"  # a review with no findings asks only its attacker
    # A review's moderator votes too, though it has no seat.
    voters = {seat.name for seat in result.seats}.union(result.missing, *(p.votes for p in result.decisions))
    answering = {turn.seat for turn in result.turns if not turn.failure}.difference(result.missing)
    return f"{len(voters & answering)} of {len(voters)}"


def consensus_label(result: Result) -> str:
    """The score is the similarity of the final positions where the spec measures it so."""
    similarity = result.similarity
    is_similarity = similarity and percent(similarity.score) == percent(result.consensus)
    return "Similarity" if is_similarity else "Consensus"


def round_count(result: Result) -> int:
    return len({turn.round for turn in result.turns} | {round_.number for round_ in result.rounds})


def firmness(
    result: Result,
    subject: Subject,
    points: list[PointAccount],
    objections: list[ObjectionAccount],
    accepted_changes: list[str],
) -> Iterator[Statement]:
    if is_finished(result) and any(point.votes for point in points):
        yield _dissent(subject, points)
        yield _moves(result, points)
    for point in points:
        yield from point.totals.turning if point.totals else ()
        for limit in point.limits:
            label = f"{limit.label} ({point.choice})" if len(points) > 1 else limit.label
            yield Statement(limit.kind, label, limit.text, limit.tone)
    for objection in objections:
        text = (
            f"From {objection.by}: {sentence(shorten(objection.text, _OBJECTION_WIDTH))} {objection.effect}"
        )
        yield Statement("objection", "Objection", text, "warn" if objection.moves else "primary")
    yield from (Statement("accepted_change", "Accepted change", text, "primary") for text in accepted_changes)
    yield from _splits(points)
    yield from _flips(result)
    yield from _stability(result)
    yield from _evidence(result)
    yield from _quality(result)


def firmness_title(result: Result, subject: Subject, points: list[PointAccount]) -> str:
    if not is_finished(result) or not result.seats:
        return ""
    if subject == "claim":
        is_steady = result.winner != "inconclusive"
        return (
            f"The verdict {'holds in both orders' if is_steady else 'changes with the order'} of presentation"
        )
    decisions = result.decisions
    if len(decisions) != 1:
        agreed = sum(decision.agreement == "unanimous" for decision in decisions)
        noun = plural(len(decisions), "finding" if subject == "findings" else "point")
        return f"The vote was unanimous on {agreed} of {noun}" if decisions else ""
    (decision,), (point,) = decisions, points
    if decision.choice is None:
        return title_from(f"Nothing is settled: {count_words(decision.votes)}", "No option has a majority")
    if point.finding:
        return f"The finding was {decision.choice} by {support_words(decision)}"
    if decision.agreement == "unanimous" and not point.is_overruled:
        moved = len({move.seat for move in decision.moves})
        when = f"after {plural(moved, 'seat')} moved" if moved else "from the start"
        if result.similarity and result.outcome != result.similarity.votes_outcome:
            return "The votes agree, but the final positions are worded too differently"
        return f"The vote was unanimous {when}"
    rest = ", and people chose otherwise" if point.is_overruled else ""
    if point.dissent and not rest:
        dissent = "dissents" if len(point.dissent) == 1 else "dissent"
        rest = f", and {plural(len(point.dissent), 'seat')} still {dissent}"
    support = f"had {support_words(decision)}{rest}"
    return title_from(f"{named(decision.choice)} {support}", f"The panel's choice {support}")


def _dissent(subject: Subject, points: list[PointAccount]) -> Statement:
    disputed = [point for point in points if point.dissent]
    if not disputed:
        return Statement("dissent", "Dissent", "No final vote goes against the result.", "primary")
    names = distinct(vote.name for point in disputed for vote in point.dissent)
    who = listing(names) if len(names) <= _MOST_NAMED else plural(len(names), "seat")
    if len(points) > 1:
        noun = plural(len(points), "finding" if subject == "findings" else "point")
        text = f"On {len(disputed)} of {noun}, from {who}."
    elif disputed[0].choice:
        text = sentence(f"From {who}: {listing(distinct(named(vote.final) for vote in disputed[0].dissent))}")
    else:
        text = f"The vote is split. {disputed[0].vote}"
    return Statement("dissent", "Dissent", text, "warn")


def _moves(result: Result, points: list[PointAccount]) -> Statement:
    moved = sum(len(point.moves) for point in points)
    if round_count(result) < 2:
        text = "There was one round, so the first vote is the final one."
    elif moved and len(points) == 1:
        first = count_words(result.decisions[0].first_votes)
        text = f"The first vote was {first}. Then {plural(moved, 'vote')} changed."
    else:
        text = f"{plural(moved, 'vote') if moved else 'No vote'} changed after the first round."
    return Statement("moves", "Later rounds", text, "primary")


def _splits(points: list[PointAccount]) -> Iterator[Statement]:
    """Where the seats read a requirement differently, one more seat could have turned it."""
    for table in (point.table for point in points if point.table):
        splits = [
            f"{cell.split} read {named(option.name)} as “{cell.text.lower()}” on “{row.name.rstrip('.')}”"
            for row in table.rows
            if row.kind == "requirement"
            for option, cell in zip(table.options, row.cells, strict=True)
            if cell.split
        ]
        if splits:
            more = f" They split on {plural(len(splits) - 1, 'more cell')}." if splits[1:] else ""
            yield Statement("split", "A split reading", f"Only {splits[0]}.{more}", "warn")


def _flips(result: Result) -> Iterator[Statement]:
    cases = [case for case in result.matrix.cases if case.choices] if result.matrix else []
    own = next((case.choices for case in cases if case.name == result.name), result.counted_choices)
    flips = [
        f"with {', '.join(f'{key} {value}' for key, value in case.values.items())}, the result is "
        + listing(
            named(choice or "undecided") for point, choice in case.choices.items() if choice != own.get(point)
        )
        for case in cases
        if case.choices != own
    ]
    if flips:
        more = (
            f"; and it differs in {plural(len(flips) - _MOST_NAMED, 'more case')}"
            if flips[_MOST_NAMED:]
            else ""
        )
        yield Statement(
            "flip", "What flips it", sentence(f"W{'; '.join(flips[:_MOST_NAMED])[1:]}{more}"), "warn"
        )
    elif len(cases) > 1:
        yield Statement(
            "flip", "What flips it", f"It is the same in all {len(cases)} cases tried.", "primary"
        )


def _stability(result: Result) -> Iterator[Statement]:
    if not (stability := result.stability):
        return
    text = f"{percent(stability.share)} of {plural(stability.runs, 'independent run')} made this choice."
    counted = result.counted_choices
    others = [
        f"{plural(runs, 'run')} {'was' if runs == 1 else 'were'} undecided"
        if choice == "undecided"
        else f"{plural(runs, 'run')} chose {named(choice)}"
        for point, wins in stability.wins.items()
        for choice, runs in wins.items()
        if runs and choice != (counted.get(point) or "undecided")
    ]
    text += f" {listing(others)}." if 0 < len(others) <= _MOST_NAMED else ""
    yield Statement("stability", "Stability", text, "primary" if stability.share == 1 else "warn")


def _evidence(result: Result) -> Iterator[Statement]:
    checked = [q.verified for turn in result.turns for ballot in turn.ballots for q in ballot.quotations]
    checked += [point.finding.verified for point in result.decisions if point.finding]
    if not all(checked):
        count = f"{checked.count(False)} of {len(checked)} quotations" if checked[1:] else "the one quotation"
        text = f"In the seats' own turns, {count} could not be found in the context."
        yield Statement("evidence", "Evidence", text, "bad")
    elif checked:
        every = "the one quotation was" if len(checked) == 1 else f"all {len(checked)} quotations were"
        text = f"In the seats' own turns, {every} found in the context."
        yield Statement("evidence", "Evidence", text, "primary")
    elif result.context and result.decisions and result.turns:
        yield Statement("evidence", "Evidence", "No seat quoted the context in its ballot.", "primary")


def _quality(result: Result) -> Iterator[Statement]:
    """Only thin turns bear on the decision."""
    tones = [score_badge(turn.quality.score).tone for turn in result.turns if turn.quality]
    bands = (
        (tones.count("warn"), f"flagged ({QUALITY_FLAGGED} to {QUALITY_PASSES - 1} points)"),
        (tones.count("bad"), f"low (under {QUALITY_FLAGGED} points)"),
    )
    if parts := [f"{count} {be(count)} {words}" for count, words in bands if count]:
        text = f"Of {plural(len(tones), 'turn')}, {listing(parts)}."
        yield Statement("quality", "Quality", text, "bad" if "bad" in tones else "warn")

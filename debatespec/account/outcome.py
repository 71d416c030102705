"""The result in few words: its headline, and its one line."""

from debatespec.account.model import PointAccount, Subject
from debatespec.account.points import standing_verb
from debatespec.account.wording import (
    CLAIM_WORDS,
    be,
    count_words,
    is_finished,
    is_only_short_of_votes,
    is_short_of_votes,
    percent,
    title_from,
    winner_words,
)
from debatespec.base.text import one_line, plural, shorten
from debatespec.result import SEVERITIES, Decision, Result

_CHOICE_WIDTH = 40


def headline(result: Result, subject: Subject, points: list[PointAccount]) -> str:
    if not is_finished(result):
        return f"No decision: the debate {'is paused' if result.status == 'paused' else 'did not finish'}"
    verb = standing_verb(result, is_signed=result.decided is not None)
    if subject == "claim":
        signed = result.decided and result.decided.choices.get("winner")
        return f"{verb}: {CLAIM_WORDS.get(signed, signed)}" if signed else _duel_headline(result)
    if subject == "findings":
        return _review_headline(points)
    if len(points) == 1:
        return points[0].headline
    chosen = [one_line(point.choice) for point in points if point.choice]
    if verb == "Rejected":
        return title_from(f"Rejected: {'; '.join(chosen)}" if chosen else "", "Rejected: the whole proposal")
    if not chosen:
        return "No recommendation: no point has a majority"
    if (left := len(points) - len(chosen)) > 0:
        needs = "needs" if left == 1 else "need"
        return f"{len(chosen)} of {len(points)} points have an answer, and {left} {needs} a person"
    if result.decided and not all(point.is_signed for point in points):
        return (
            f"{sum(p.is_signed for p in points)} of {len(points)} points are signed, and the rest recommended"
        )
    return title_from(f"{verb}: {'; '.join(chosen)}", f"{verb}: an answer to each of {len(points)} points")


def _duel_headline(result: Result) -> str:
    totals = (result.verdict.proposer_total, result.verdict.challenger_total) if result.verdict else ()
    score = ", {} points to {}".format(*sorted(totals, reverse=True)) if totals else ""
    if result.winner in ("proposer", "challenger"):
        return f"{CLAIM_WORDS[result.winner]}: the {result.winner} wins{score}"
    return (
        f"The duel is a draw{score}" if result.winner == "draw" else "No winner: the judging is inconclusive"
    )


def _review_headline(points: list[PointAccount]) -> str:
    if not points:
        return "The review raised no findings"
    upheld = [point.finding.severity for point in points if point.finding and point.choice == "upheld"]
    undecided = sum(point.choice is None for point in points)
    rest = f"; {undecided} {be(undecided)} undecided" if undecided else ""
    if len(points) == 1 and (finding := points[0].finding):
        return f"The one finding, of {finding.severity} severity, is {points[0].choice or 'undecided'}"
    if not upheld:
        return f"No finding is upheld, of {len(points)} raised{rest}"
    worst = next(severity for severity in reversed(SEVERITIES) if severity in upheld)
    count = f"{len(upheld)} of {plural(len(points), 'finding')} {be(len(upheld))} upheld"
    return f"{count}, {'the worst ' if len(upheld) > 1 else ''}of {worst} severity{rest}"


def choice_words(result: Result, subject: Subject, points: list[PointAccount]) -> str:
    """What stands, in a few words."""
    if not is_finished(result):
        return ""
    if subject == "claim":
        return winner_words(result.choices["winner"] or "inconclusive")
    choices = [point.choice for point in points]
    if subject == "findings":
        return f"{choices.count('upheld')} of {plural(len(choices), 'finding')} upheld"
    if len(choices) != 1:
        return f"{sum(map(bool, choices))} of {len(choices)} decided"
    if choices[0] is None:
        return "too few to decide" if is_short_of_votes(result.decisions[0]) else "split"
    return shorten(choices[0], _CHOICE_WIDTH)


def _measure(result: Result) -> str:
    """A score of 100% beside any outcome but adopted would read as a contradiction, so the cause is given."""
    if result.similarity and result.outcome != result.similarity.votes_outcome:
        return "for the wording of the positions"
    if result.outcome != "adopted" and (result.consensus or 0) >= result.adopt_from:
        is_split = any(decision.choice is None for decision in result.decisions)
        return "for a split point" if is_split else "for what the table shows"
    return f"at {percent(result.consensus or 0)}"


def line(result: Result, subject: Subject) -> str:
    """What people decided, if they have, and the count."""
    if result.status == "skipped":
        return result.reason or ""
    if result.pause:
        return f"waiting for {result.pause.file}"
    parts = []
    if verdict := result.verdict:
        scores = f"proposer {verdict.proposer_total}, challenger {verdict.challenger_total}"
        parts = [winner_words(verdict.winner), scores]
    elif result.outcome:
        if subject == "findings":
            upheld = sum(decision.choice == "upheld" for decision in result.decisions)
            parts = [f"{upheld} of {plural(len(result.decisions), 'finding')} upheld"]
        else:
            parts = ["; ".join(map(_tally_words, result.decisions))]
        if not result.decided and not is_only_short_of_votes(result):
            parts.append(f"{result.outcome.replace('_', ' ')} {_measure(result)}")
    standing = result.standing
    since = [standing] if standing in ("drifted", "superseded", "deprecated") else []
    if not result.decided:
        return ", ".join([*parts, *since])
    verb = "rejected" if standing == "rejected" else "signed off as"
    signed = f"{verb} {'; '.join(dict.fromkeys(result.decided.choices.values()))}".rstrip()
    return ", ".join([signed, *since]) + (f" (the debate: {', '.join(parts)})" if parts else "")


def _tally_words(point: Decision) -> str:
    if point.choice:
        return f"{shorten(point.choice, _CHOICE_WIDTH)} {point.counts[point.choice]}/{len(point.votes)}"
    return f"{count_words(point.votes)}, too few to decide" if is_short_of_votes(point) else "split"

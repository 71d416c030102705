"""The result in few words: its headline, its one line, and the panel's own band."""

from debatespec.account.model import Badge, PointAccount, Subject
from debatespec.account.points import standing_verb
from debatespec.account.wording import (
    CLAIM_WORDS,
    be,
    capital,
    count_words,
    is_finished,
    is_short_of_votes,
    outcome_badge,
    percent,
    standing_of,
    title_from,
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
        return _winner_words(result.choices["winner"] or "inconclusive")
    choices = [point.choice for point in points]
    if subject == "findings":
        return f"{choices.count('upheld')} of {plural(len(choices), 'finding')} upheld"
    if len(choices) != 1:
        return f"{sum(map(bool, choices))} of {len(choices)} decided"
    if choices[0] is None:
        return "too few to decide" if is_short_of_votes(result.decisions[0]) else "split"
    return shorten(choices[0], _CHOICE_WIDTH)


def _winner_words(winner: str) -> str:
    return f"{winner} wins" if winner in ("proposer", "challenger") else winner


def line(result: Result, subject: Subject) -> str:
    """What people decided, if they have, and the count."""
    if result.status == "skipped":
        return result.reason or ""
    if result.pause:
        return f"waiting for {result.pause.file}"
    parts = []
    if verdict := result.verdict:
        scores = f"proposer {verdict.proposer_total}, challenger {verdict.challenger_total}"
        parts = [_winner_words(verdict.winner), scores]
    elif result.outcome:
        if subject == "findings":
            upheld = sum(decision.choice == "upheld" for decision in result.decisions)
            parts = [f"{upheld} of {plural(len(result.decisions), 'finding')} upheld"]
        else:
            parts = ["; ".join(map(_tally_words, result.decisions))]
        if not result.decided and not _is_only_short_of_votes(result):
            parts.append(f"{result.outcome.replace('_', ' ')} at {percent(result.consensus or 0)}")
    standing = standing_of(result)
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


def _is_only_short_of_votes(result: Result) -> bool:
    undecided = [point for point in result.decisions if point.choice is None]
    return result.outcome == "contested" and bool(undecided) and all(map(is_short_of_votes, undecided))


def band(result: Result, subject: Subject) -> Badge:
    """The outcome band, or what stands in its place for a duel or an unfinished debate."""
    if result.winner in ("proposer", "challenger"):
        meaning = "The judge found so in both orders of presentation."
        return Badge(capital(_winner_words(result.winner)), "good", meaning)
    if result.winner == "draw":
        return Badge("Draw", "warn", "The judge found neither side stronger.")
    if result.winner:
        return Badge("Inconclusive", "bad", "The judging was not consistent, so no winner is declared.")
    if _is_only_short_of_votes(result):
        return Badge(
            "Too few votes", "bad", "Those who voted agree, but too many seats are missing to decide."
        )
    if result.outcome:
        usual = outcome_badge(result.outcome)
        # Green would read as approval of work that has a flaw.
        is_flawed = usual.tone == "good" and any(d.finding and d.choice == "upheld" for d in result.decisions)
        return Badge(
            usual.words, "warn" if is_flawed else usual.tone, _meaning(result, subject) or usual.meaning
        )
    if result.status == "paused":
        return Badge("Paused", "warn", "The debate is waiting for a written turn.")
    if result.status == "skipped":
        return Badge("Skipped", "muted", "The debate was not run.")
    if is_finished(result):
        return Badge("Not debated", "muted", "People decided this without a debate.")
    return Badge("Stopped", "bad", "The debate did not finish, so it has no outcome.")


def _meaning(result: Result, subject: Subject) -> str:
    """For the cases in which the band's usual meaning would mislead."""
    split = sum(decision.choice is None for decision in result.decisions)
    chosen = [
        point.comparison[point.choice] for point in result.decisions if point.choice in point.comparison
    ]
    if result.decided:
        return "This band is the debate's own. The sign-off is the choice that stands."
    if result.similarity and result.outcome != result.similarity.votes_outcome:
        return "The votes alone would rank higher, but the final positions are worded too differently."
    if split and len(result.decisions) > 1:
        undecided = plural(split, "finding" if subject == "findings" else "point")
        return f"{undecided} {'has' if split == 1 else 'have'} no majority, so a person must decide."
    if any(option.ruled_out_by or option.unconfirmed for option in chosen):
        return "The choice is not shown to meet every requirement, so a person must look before acting."
    if result.outcome == "adopted" and subject == "findings":
        return "This band measures agreement about the findings. It is not an approval of the work."
    if result.outcome == "adopted" and result.failed_gates:
        return "The seats agree, but the debate did not pass its gates."
    return ""

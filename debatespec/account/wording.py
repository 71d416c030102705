"""The sentences that every output shares, so that the deck, the report and the viewer never disagree."""

from typing import Literal, TypedDict

from debatespec.result import NON_CHOICES, SEVERITIES, Decision, Quality, Result, Tally
from debatespec.text import listing, one_line, plural, sentence

Tone = Literal["good", "warn", "bad", "muted", "primary"]

NO_VOTE = "No vote"
PROTOCOL_NAMES = {
    "panel": "Panel debate",
    "negotiation": "Negotiation",
    "duel": "Duel",
    "review": "Adversarial review",
}
SEVERITY_TONES = {"low": "muted", "medium": "warn", "high": "bad", "critical": "bad"}

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


class Badge(TypedDict):
    words: str
    tone: Tone
    meaning: str


class Alert(TypedDict):
    label: str
    text: str
    tone: Tone


def badge(words: str, tone: Tone, meaning: str = "") -> Badge:
    return {"words": words, "tone": tone, "meaning": meaning}


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.0%}"


def long_date(timestamp: str | None) -> str:
    """2026-12-25T09:30:00Z as 25 December 2026, whatever the locale."""
    try:
        year, month, day = map(int, (timestamp or "")[:10].split("-"))
        return f"{day} {_MONTHS[month - 1]} {year}"
    except (ValueError, IndexError):
        return timestamp or ""


def capital(text: str) -> str:
    """A name at the start of a line. One with capitals of its own, such as iOS, stays as it is."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def is_finished(result: Result) -> bool:
    return result.outcome is not None or result.winner is not None


def is_concluded(result: Result) -> bool:
    """Finished, and with nothing that went wrong after the count, so that others may build on it."""
    return result.status not in ("error", "paused", "skipped") and is_finished(result)


def outcome_badge(outcome: str | None) -> Badge:
    return {
        "adopted": badge("Adopted", "good", "Agreement is strong enough to act on."),
        "needs_review": badge(
            "Needs review", "warn", "There is a majority, but a person must look before acting."
        ),
        "contested": badge("Contested", "bad", "The seats did not reach agreement."),
    }.get(outcome or "", badge("No result", "muted"))


def band(result: Result) -> Badge:
    """The outcome band, or what stands in its place for a duel or an unfinished debate."""
    if result.winner in ("proposer", "challenger"):
        return badge(
            f"{capital(result.winner)} wins", "good", "The judge found so in both orders of presentation."
        )
    if result.winner == "draw":
        return badge("Draw", "warn", "The judge found neither side stronger.")
    if result.winner:
        return badge("Inconclusive", "bad", "The judging was not consistent, so no winner is declared.")
    if result.outcome:
        return _qualified(outcome_badge(result.outcome), result)
    if result.status == "paused":
        return badge("Paused", "warn", "The debate is waiting for a written turn.")
    if result.status == "skipped":
        return badge("Skipped", "muted", "The debate was not run.")
    return badge("Stopped", "bad", "The debate did not finish, so it has no outcome.")


def _qualified(outcome: Badge, result: Result) -> Badge:
    """The usual meaning would mislead in these cases."""
    split = sum(decision.choice is None for decision in result.decisions)
    if result.decided:
        meaning = "This band is the debate's own. The sign-off is the choice that stands."
    elif result.similarity and result.outcome != result.similarity.votes_outcome:
        meaning = "The votes alone would rank higher, but the final positions are worded too differently."
    elif split and len(result.decisions) > 1:
        noun = "finding" if result.protocol == "review" else "point"
        meaning = (
            f"{plural(split, noun)} {'has' if split == 1 else 'have'} no majority, so a person must decide."
        )
    elif result.outcome == "adopted" and result.protocol == "review":
        meaning = "This band measures agreement about the findings. It is not an approval of the work."
    elif result.outcome == "adopted" and result.failed_gates:
        meaning = "The seats agree, but the debate did not pass its gates."
    else:
        return outcome
    # Green would read as approval.
    faulted = result.outcome == "adopted" and any(
        d.finding and d.choice == "upheld" for d in result.decisions
    )
    return badge(outcome["words"], "warn" if faulted else outcome["tone"], meaning)


def agreement_badge(tally: Tally) -> Badge:
    tones: dict[str, Tone] = {"unanimous": "good", "majority": "warn", "split": "bad"}
    return badge(capital(tally.agreement), tones[tally.agreement])


def quality_badge(quality: Quality | None) -> Badge:
    """Passes from 75, flagged from 50, and low below that."""
    if quality is None:
        return badge("Not scored", "muted")
    parts = {
        "length": quality.length,
        "sources": quality.sources,
        "a concrete example": quality.example,
        "engagement": quality.engagement,
    }
    lacking = listing(name for name, met in parts.items() if met is False)
    meaning = f"Falls short on {lacking}." if lacking else ""
    if quality.score >= 75:
        return badge("Passes", "good", meaning)
    return badge("Flagged", "warn", meaning) if quality.score >= 50 else badge("Low", "bad", meaning)


def vote_words(choice: str | None) -> str:
    if choice is None:
        return NO_VOTE
    return capital(choice) if choice in (*NON_CHOICES, "upheld", "dismissed") else choice


def support_words(tally: Tally) -> str:
    """'2 of 3 votes', for the leading option."""
    lead = max((count for option, count in tally.counts.items() if option not in NON_CHOICES), default=0)
    return f"{lead} of {plural(len(tally.votes), 'vote')}"


def count_words(votes: dict[str, str | None]) -> str:
    """'2 for Redis, 1 for Memcached, 1 with no vote'."""
    cast = list(votes.values())
    ranked = sorted(dict.fromkeys(cast), key=lambda choice: (choice is None, -cast.count(choice)))
    words = {None: "with no vote", "abstain": "abstaining", "upheld": "to uphold", "dismissed": "to dismiss"}
    return ", ".join(f"{cast.count(choice)} {words.get(choice) or f'for {choice}'}" for choice in ranked)


def point_headline(decision: Decision) -> str:
    """The finding on one point, by its tally alone."""
    if decision.choice is None:
        return "No option has a majority" if decision.finding is None else "The vote on this finding is split"
    support = "unanimously" if decision.agreement == "unanimous" else f"with {support_words(decision)}"
    if decision.finding:
        return f"{capital(decision.choice)} {support}"
    choice = one_line(decision.choice)
    # An option can be a phrase, such as Read the database, which needs setting off from the verb.
    return f"“{choice}” is chosen {support}" if choice.count(" ") > 1 else f"{choice} is chosen {support}"


def headline(result: Result) -> str:
    """The finding in one line."""
    if not is_finished(result):
        return f"No decision: the debate {'is paused' if result.status == 'paused' else 'did not finish'}"
    if result.decided and result.choices != result.counted_choices:
        signed = listing(
            c for id_, c in result.decided.choices.items() if c != result.counted_choices.get(id_)
        )
        return f"{result.decided.by} decided on {signed}, which the debate did not choose"
    if result.winner:
        return _duel_headline(result)
    if result.protocol == "review":
        return _review_headline(result.decisions)
    if len(result.decisions) == 1:
        (point,) = result.decisions
        if point.choice and result.similarity and result.outcome == "contested":
            return f"The votes favour {one_line(point.choice)}, but the final positions differ"
        return point_headline(point)
    total = len(result.decisions)
    decided = sum(decision.choice is not None for decision in result.decisions)
    unanimous = sum(decision.agreement == "unanimous" for decision in result.decisions)
    if not decided:
        return "No point has a majority"
    count = f"All {total} points are" if decided == total else f"{decided} of {total} points {_be(decided)}"
    if unanimous == total:
        return f"{count} decided unanimously"
    return f"{count} decided, {f'{unanimous} unanimously' if unanimous else 'by majority'}"


def alerts(result: Result) -> list[Alert]:
    """What every output shows at its top: a stop or a pause, failed gates, and all notices."""
    found: list[Alert] = []
    if result.error:
        found.append({"label": "Stopped", "text": sentence(result.error), "tone": "bad"})
    if pause := result.pause:
        text = f"Round {pause.round} is waiting for {pause.seat}. Write {pause.file} and run again."
        found.append({"label": "Paused", "text": text, "tone": "warn"})
    for gate in result.failed_gates:
        text = sentence(f"{gate.name}: expected {gate.expected}, got {gate.actual}")
        found.append({"label": "Failed gate", "text": text, "tone": "bad"})
    if result.reason:
        label = "Skipped" if result.status == "skipped" else "Expected to fail"
        found.append({"label": label, "text": sentence(result.reason), "tone": "warn"})
    if result.missing and not any(notice.kind == "missing" for notice in result.notices):
        found.append(
            {"label": "Missing seat", "text": f"No answer from {listing(result.missing)}.", "tone": "bad"}
        )
    for notice in result.notices:
        missing = notice.kind == "missing"
        label = "Missing seat" if missing else "Notice"
        found.append({"label": label, "text": sentence(notice.text), "tone": "bad" if missing else "warn"})
    return found


def _be(count: int) -> str:
    return "is" if count == 1 else "are"


def _duel_headline(result: Result) -> str:
    totals = (result.verdict.proposer_total, result.verdict.challenger_total) if result.verdict else ()
    score = ", {} points to {}".format(*sorted(totals, reverse=True)) if totals else ""
    if result.winner == "proposer":
        return f"The claim stands: the proposer wins{score}"
    if result.winner == "challenger":
        return f"The claim falls: the challenger wins{score}"
    return (
        f"The duel is a draw{score}" if result.winner == "draw" else "No winner: the judging is inconclusive"
    )


def _review_headline(decisions: list[Decision]) -> str:
    if not decisions:
        return "The review raised no findings"
    upheld = [d.finding.severity for d in decisions if d.finding and d.choice == "upheld"]
    split = sum(decision.choice is None for decision in decisions)
    rest = f"; {split} {_be(split)} undecided" if split else ""
    if len(decisions) == 1 and (finding := decisions[0].finding):
        return f"The one finding, of {finding.severity} severity, is {decisions[0].choice or 'undecided'}"
    if not upheld:
        return f"No finding is upheld, of {len(decisions)} raised{rest}"
    worst = max(upheld, key=SEVERITIES.index)
    count = f"{len(upheld)} of {plural(len(decisions), 'finding')} {_be(len(upheld))} upheld"
    return f"{count}, {'the worst ' if len(upheld) > 1 else ''}of {worst} severity{rest}"

"""The words for votes, dates, amounts and bands, and the questions that outputs ask of a result."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from debatespec.account.model import Badge, Subject, Tone
from debatespec.base.text import listing, one_line, plural, sentence
from debatespec.result import NON_CHOICES, Quality, Result, SignOff, Tally

NO_VOTE = "No vote"
PROTOCOL_NAMES = {
    "panel": "Panel debate",
    "negotiation": "Negotiation",
    "duel": "Duel",
    "review": "Adversarial review",
    "none": "Decided without a debate",
}
SEVERITY_TONES: dict[str, Tone] = {"low": "muted", "medium": "warn", "high": "bad", "critical": "bad"}
CLAIM_WORDS = {"proposer": "The claim stands", "challenger": "The claim falls", "draw": "A draw"}
QUALITY_PASSES = 75
QUALITY_FLAGGED = 50
QUALITY_BANDS = (
    f"A turn passes from {QUALITY_PASSES}, is flagged from {QUALITY_FLAGGED} to {QUALITY_PASSES - 1}, "
    "and is low below that."
)
TITLE_WIDTH = 90

_MOST_NAMED = 3
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_COMMON_WORD = re.compile(
    "a|all|an|any|as|at|both|by|each|every|few|for|if|in|it|its|many|more|most|no|nobody|none|not|nothing|"
    "on|one|only|our|some|that|the|their|there|these|they|this|those|three|two|we|when|with|without"
)
# It opens with the marks, so that the search skips quickly over words.
_SENTENCE_END = re.compile(r"[.!?。！？](?:(?<=[。！？])|(?<!\be\.g.)(?<!\bi\.e.)(?<!\bvs.)(?= [^a-z]))")


def is_finished(result: Result) -> bool:
    """The debate ran to its end, or people decided without one."""
    return bool(result.outcome or result.winner or (result.decided and not result.seats))


def is_concluded(result: Result) -> bool:
    """Finished, and with nothing that went wrong after the count, so that others may build on it."""
    return result.status not in ("error", "paused", "skipped") and is_finished(result)


def subject_of(result: Result) -> Subject:
    """By the seats' roles, because a debate that stopped early has no verdict or findings yet."""
    roles = {seat.role for seat in result.seats}
    return "claim" if "challenger" in roles else "findings" if "attacker" in roles else "options"


def is_short_of_votes(tally: Tally) -> bool:
    """Those who voted agree, but too many are missing for a majority."""
    cast = set(tally.votes.values())
    return tally.choice is None and None in cast and len(cast) <= 2 and cast.isdisjoint(NON_CHOICES)


def is_only_short_of_votes(result: Result) -> bool:
    undecided = [decision for decision in result.decisions if decision.choice is None]
    return result.outcome == "contested" and bool(undecided) and all(map(is_short_of_votes, undecided))


def has_ended(result: Result) -> bool:
    """It was once in force, so its advice is history."""
    return result.standing in ("superseded", "deprecated")


def winner_words(winner: str) -> str:
    return f"{winner} wins" if winner in ("proposer", "challenger") else winner


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.0%}"


def long_date(timestamp: str | None) -> str:
    """2026-12-25T09:30:00Z as 25 December 2026, whatever the locale."""
    try:
        year, month, day = map(int, (timestamp or "")[:10].split("-"))
        return f"{day} {_MONTHS[month - 1]} {year}"
    except (ValueError, IndexError):
        return timestamp or ""


def signed_on(signed: SignOff) -> str:
    """As 2026-12-25, or nothing where the date as typed is not one clear day."""
    return signed.iso_date or (signed.date if re.fullmatch(r"\d{4}-\d\d-\d\d", signed.date) else "")


def capital(text: str) -> str:
    """A name at the start of a line. One with capitals of its own, such as iOS, stays as it is."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def be(count: int) -> str:
    return "is" if count == 1 else "are"


def named(option: str) -> str:
    """An option inside a sentence. A phrase, such as Read the database, is set off from the verb."""
    name = one_line(option)
    return f"“{name.rstrip('.')}”" if name.count(" ") > 1 else name


def some_named(options: Sequence[str], noun: str = "option") -> str:
    """A few options by name, and more by their number."""
    if len(options) <= _MOST_NAMED:
        return listing(map(named, options))
    return plural(len(options), noun) if noun else str(len(options))


def place_words(file: str | None, line: int | None, place: str | None = None) -> str:
    """notes.md:4, or report.pdf, page 3."""
    if not file:
        return ""
    return f"{file}, {place}" if place else f"{file}:{line}" if line else file


def sentences(texts: Iterable[str]) -> str:
    return " ".join(sentence(text) for text in texts if text)


def clause(text: str, usage: str = "") -> str:
    """A sentence that is to follow "because". Its capital stays unless the word is known to be no name.

    `usage` is text on the same subject, which shows how a word is written inside a sentence.
    """
    word = re.split(r"\W", text, maxsplit=1)[0]
    lower = word.lower()
    is_common = _COMMON_WORD.fullmatch(lower) or (
        f" {lower} " in usage and not re.search(rf"\w {word}\b", usage)
    )
    return lower + text[len(word) :] if word == word.capitalize() and is_common else text


def first_sentence(text: str) -> str:
    line = one_line(text)
    end = _SENTENCE_END.search(line)
    return line[: end.end()] if end else line


def split_sentences(text: str) -> list[str]:
    """Each is a part of the text as it stands, and none runs over a line's end."""
    found = []
    for line in text.split("\n"):
        ends = [end.end() for end in _SENTENCE_END.finditer(line)]
        found += [line[start:end].strip() for start, end in pairwise([0, *ends, len(line)])]
    return [each for each in found if any(map(str.isalpha, each)) or len(each) > 3]


def title_from(*candidates: str) -> str:
    """The first that fits a title. The last is taken whatever its length."""
    fitting = (each for each in candidates if each and len(each) <= TITLE_WIDTH)
    return next(fitting, candidates[-1]).removesuffix(".")


def distinct(texts: Iterable[str]) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text]


def outcome_badge(outcome: str | None) -> Badge:
    if outcome == "adopted":
        return Badge("Adopted", "good", "The seats agree on the choice.")
    if outcome == "needs_review":
        return Badge("Needs review", "warn", "There is a majority, but a person must look before acting.")
    if outcome == "contested":
        return Badge("Contested", "bad", "The seats did not reach agreement.")
    return Badge("No result", "muted")


def agreement_badge(tally: Tally) -> Badge:
    if is_short_of_votes(tally):
        return Badge("Too few votes", "bad")
    tones: dict[str, Tone] = {"unanimous": "good", "majority": "warn", "split": "bad"}
    return Badge(capital(tally.agreement), tones[tally.agreement])


def quality_badge(quality: Quality | None) -> Badge:
    if quality is None:
        return Badge("Not scored", "muted")
    parts = {
        "length": quality.length,
        "sources": quality.sources,
        "a concrete example": quality.example,
        "engagement": quality.engagement,
    }
    lacking = listing(name for name, met in parts.items() if met is False)
    return score_badge(quality.score, f"Falls short on {lacking}." if lacking else "")


def score_badge(score: float, meaning: str = "") -> Badge:
    if score >= QUALITY_PASSES:
        return Badge("Passes", "good", meaning)
    return Badge("Flagged", "warn", meaning) if score >= QUALITY_FLAGGED else Badge("Low", "bad", meaning)


def vote_words(choice: str | None) -> str:
    if choice is None:
        return NO_VOTE
    return capital(choice) if choice in (*NON_CHOICES, "upheld", "dismissed") else choice


def support_words(tally: Tally) -> str:
    """'2 of 3 votes', for the leading option."""
    lead = max((count for option, count in tally.counts.items() if option not in NON_CHOICES), default=0)
    return f"{lead} of {plural(len(tally.votes), 'vote')}"


def ranked_votes(votes: dict[str, str | None]) -> list[tuple[str | None, int]]:
    """Each choice with its count, the commonest first and missing votes last."""
    cast = list(votes.values())
    counts = [(choice, cast.count(choice)) for choice in dict.fromkeys(cast)]
    return sorted(counts, key=lambda pair: (pair[0] is None, -pair[1]))


def count_words(votes: dict[str, str | None]) -> str:
    """'2 for Redis, 1 for Memcached, 1 missing'."""
    words = {None: "missing", "abstain": "abstaining", "upheld": "to uphold", "dismissed": "to dismiss"}
    return ", ".join(
        f"{count} {words.get(choice) or f'for {choice}'}" for choice, count in ranked_votes(votes)
    )

"""The summary, the recommendation, the cost and what is given up, as code writes them."""

from collections.abc import Mapping

from debatespec.account.analysis import Analysis
from debatespec.account.model import Advice
from debatespec.account.rewording import as_markdown
from debatespec.account.values import Sentence, joined
from debatespec.account.wording import capital, clause, is_short_of_votes, named, ranked_votes, some_named
from debatespec.base.text import Prose, listing, one_line, plural, sentence
from debatespec.result import Decision, Result

Choices = Mapping[str, str | None]

_MOST = 3


def worked_out(result: Result, choices: Choices, *, is_asked: bool) -> Advice:
    """`is_asked` is false where the choice no longer waits for approval."""
    points = [(point, Analysis(point), choices.get(point.id)) for point in result.decisions]
    assessed = [(analysis, choice) for _, analysis, choice in points if choice and analysis.has(choice)]
    is_one = len(points) == 1
    if is_one:
        point, analysis, choice = points[0]
        summary = analysis.summary(choice) if point.criteria else ""
        recommendation = _on_one(point, choice, is_asked=is_asked, is_contested=result.outcome == "contested")
    else:
        summary = ""
        recommendation = _on_several([choice for _, _, choice in points], is_asked=is_asked)
    is_silent = is_asked and result.moderator_style == "transparent"
    return Advice(
        summary=Prose(as_markdown(summary or _settled(result, choices))),
        recommendation=Prose("" if is_silent else as_markdown(recommendation)),
        cost=joined(analysis.cost(choice, "" if is_one else choice) for analysis, choice in assessed),
        given_up=[
            text if is_one else _with_subject(text, choice)
            for analysis, choice in assessed
            for text in analysis.given_up(choice)
        ][:_MOST],
    )


def _with_subject(text: Sentence, choice: str) -> Sentence:
    return text.reworded(f"{capital(named(choice))}: {clause(text)}")


def _on_one(point: Decision, choice: str | None, *, is_asked: bool, is_contested: bool) -> str:
    if choice is None:
        return _on_a_split(point) if is_asked else ""
    description = one_line(point.descriptions.get(choice, ""))
    what = f"{named(choice)}: {clause(description)}" if description else named(choice)
    found = point.comparison.get(choice)
    if not is_asked:
        return sentence(f"Go ahead with {what}")
    if found and found.ruled_out_by:
        return f"Do not approve {named(choice)} as it stands: it fails a requirement."
    if found and found.unconfirmed:
        return f"Approve {named(choice)} only once it is confirmed to meet every requirement."
    if found and found.beaten_by:
        return f"Before you approve {named(choice)}, look at {some_named(found.beaten_by, 'other')}."
    if is_contested:
        return f"Read the seats' final positions before you approve {named(choice)}."
    return sentence(f"Approve {what}")


def _on_a_split(point: Decision) -> str:
    if is_short_of_votes(point):
        return "Run the debate again with every seat, or decide without it."
    backed = [vote for vote, _ in ranked_votes(point.votes) if vote and vote in point.options]
    if 1 < len(backed) <= _MOST:
        return f"Choose between {listing(map(named, backed))}: the vote did not settle it."
    return "A person must choose: the vote did not settle it."


def _on_several(choices: list[str | None], *, is_asked: bool) -> str:
    chosen = [named(choice) for choice in choices if choice]
    if not chosen:
        return "A person must answer each question: the votes settled none." if is_asked else ""
    what = listing(chosen) if len(chosen) <= _MOST else f"the {len(chosen)} answers"
    rest = f", and settle {plural(left, 'open question')}" if (left := len(choices) - len(chosen)) else ""
    return sentence(f"{'Approve' if is_asked else 'Go ahead with'} {what}{rest}")


def _settled(result: Result, choices: Choices) -> str:
    """For a decision that has no one table to sum up."""
    if len(result.decisions) != 1:
        answered = sum(bool(choices.get(point.id)) for point in result.decisions)
        have = "has" if answered == 1 else "have"
        return f"Of {plural(len(result.decisions), 'question')}, {answered or 'none'} {have} an answer."
    (point,) = result.decisions
    choice = choices.get(point.id)
    if not (others := [option for option in point.options if option != choice]):
        return ""
    if choice is None:
        return f"The panel weighed {some_named(others)}, and none won a majority."
    return capital(f"{named(choice)} was preferred to {some_named(others, 'other')}.")

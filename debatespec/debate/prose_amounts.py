"""Tests every amount in the prose that an output shows outside the transcript."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from debatespec.account.claims import claims_in
from debatespec.account.voices import excerpt
from debatespec.account.wording import distinct, split_sentences
from debatespec.debate.state import DebateState
from debatespec.figures.numbers import WORDS
from debatespec.figures.prose import amounts_in
from debatespec.result import Summary
from debatespec.result.brief import DoubtfulAmounts
from debatespec.sources.documents import Document, Sources
from debatespec.sources.whose import named_in

_DIGIT = re.compile(r"\d")
_NUMBER_WORDS = {*WORDS, "hundred", "thousand", "half", "dozen"} - {"zero"}
_NUMBER_ENDINGS = ("teen", "ty", "illion")


class Text(NamedTuple):
    words: str
    about: str = ""  # the option of a sentence that names none


def doubtful_amounts(state: DebateState, texts: Iterable[Text] | None = None) -> DoubtfulAmounts:
    """By default, of all that the moderator and the seats wrote."""
    if texts is None:
        texts = [*(brief_texts(state, state.summary) if state.summary else ()), *_seats_texts(state)]
    numbered = [text for text in dict.fromkeys(texts) if _has_number(text.words)]
    if not numbered:
        return DoubtfulAmounts()
    sources, known = Sources([*state.quotable_passages, _declared(state)], options_of(state)), _known(state)
    read = state.amounts_read.setdefault(repr((known, sources.documents[-1].text)), {})
    unsourced, misattributed = [], []
    for words, about in numbered:
        for sentence in split_sentences(words):
            if (sentence, about) not in read and _has_number(sentence):
                read[sentence, about] = amounts_in(sentence, sources, about=about, known=known)
            amounts = read.get((sentence, about), [])
            unsourced += [amount.text for amount in amounts if amount.standing == "unsourced"]
            misattributed += [sentence for amount in amounts if amount.standing == "misattributed"]
            # The next sentence goes on about the option that this one names.
            if named := named_in(sentence, sources.options):
                about = next(iter(named)) if len(named) == 1 else ""
    return DoubtfulAmounts(unsourced=distinct(unsourced), misattributed=distinct(misattributed))


def _has_number(text: str) -> bool:
    """Most sentences have none, and reading one closely takes far longer than this."""
    return bool(_DIGIT.search(text)) or any(
        word in _NUMBER_WORDS or word.endswith(_NUMBER_ENDINGS) for word in re.findall(r"\w+", text.lower())
    )


def options_of(state: DebateState) -> list[str]:
    points = state.points.values() if state.plan.rules.has_options else ()
    return distinct(option for point in points for option in point.point.options)


def briefed_choices(state: DebateState, summary: Summary) -> dict[str, str]:
    """By point, the option that the brief was written for, or nothing."""
    backs = {point: brief.backs for point, brief in summary.points.items()}
    return {
        name: summary.written_for.get(name) or backs.get(name) or point.tally().choice or ""
        for name, point in state.points.items()
        if state.plan.rules.has_options
    }


def brief_texts(state: DebateState, summary: Summary) -> Iterator[Text]:
    choices = briefed_choices(state, summary)
    choice = "".join(choices.values()) if len(choices) == 1 else ""
    yield Text(summary.situation)
    on_the_choice = [summary.text, summary.recommendation, summary.cost, *summary.conditions]
    on_the_choice += [risk.text for risk in summary.risks]
    yield from (Text(words, choice) for words in on_the_choice)
    # These often speak of a threshold or of another option, and so give the choice no amount.
    others = [*summary.given_up, *summary.agreements, *summary.open_questions, *summary.reopen_if]
    others += [*(risk.mitigation for risk in summary.risks), *(action.text for action in summary.actions)]
    yield from map(Text, others)
    for claim in claims_in(summary):
        if claim.point:
            yield Text(claim.text, claim.option or choices.get(claim.point, ""))
    for brief in summary.points.values():
        yield from (Text(case.why_lost, option) for option, case in brief.options.items())
    for name, point in state.points.items():
        yield Text(point.rationale, choices.get(name, ""))
        if point.ruling and point.ruling.by == summary.by:
            yield Text(point.ruling.reason)


def _seats_texts(state: DebateState) -> Iterator[Text]:
    options, answering = options_of(state), {objection.round for objection in state.objections}
    for turn in (each.turn for each in state.speeches()):
        if turn.round in answering or not turn.ballots:
            yield Text(excerpt(turn.argument))
        for ballot in turn.ballots:
            about = ballot.choice if ballot.choice in options else ""
            yield from (Text(ballot.key_argument, about), Text(ballot.main_risk, about))
            yield from map(Text, (ballot.reason, ballot.would_change_mind, ballot.proposal))
    for point in state.points.values():
        yield Text(point.ruling.reason if point.ruling else "")
        for option, assessment in point.comparison.items():
            yield from (
                Text(cell.finding, option) for cell in assessment.cells.values() if not cell.quotation
            )


def _declared(state: DebateState) -> Document:
    """What people wrote outside the context."""
    plan, signed = state.plan, state.summary.written_for if state.summary else {}
    lines = [plan.spec.topic, *(each.choice for each in plan.needs), *signed.values()]
    lines += [objection.text for objection in state.objections]
    for point in state.points.values():
        lines += [point.point.question, *(each for each in point.point.options if each != point.write_in)]
        lines += [f"{row.name} {row.description}" for row in point.table.rows]
    return Document(None, "\n\n".join(lines))


def _known(state: DebateState) -> dict[str, list[float]]:
    """The table's figures by option, and its limits and inputs under no name."""
    known: dict[str, list[float]] = {"": []}
    for point in state.points.values():
        known[""] += [limit for row in point.table.rows for limit in (row.at_least, row.at_most) if limit]
        known[""] += [each.value for each in point.table.inputs if each.value is not None]
        for option, assessment in point.comparison.items():
            values = (cell.value for cell in assessment.cells.values() if cell.is_checked)
            known.setdefault(option, []).extend(value for value in values if isinstance(value, float))
    return known

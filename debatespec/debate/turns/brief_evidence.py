"""Finds the passage behind each statement of the brief, and puts the two to the check."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from debatespec.account.claims import claims_in, restates_a_row
from debatespec.base.words import count_words, stems
from debatespec.debate.prose_amounts import briefed_choices, options_of
from debatespec.debate.request import PlannedTurn, Reply
from debatespec.debate.state import DebateState, answer_of
from debatespec.debate.turns.brief_schema import BriefAnswer
from debatespec.debate.turns.check import Pair, check, check_turn
from debatespec.figures.claims import evidence_of
from debatespec.figures.prose import amounts_in
from debatespec.result import Decision, Quotation, Summary
from debatespec.result.brief import Claim, Evidence
from debatespec.sources.documents import Document, Sources
from debatespec.sources.quotations import Found, find
from debatespec.sources.sentences import NEGATION, sentences
from debatespec.sources.whose import is_anothers, whose
from debatespec.spec.plan import Plan

STEP = "summary-check"
# A weak model judges one pair far better than many, so the pairs are dealt among this many calls.
_CALLS = 8
_LONGEST_SHOWN = 30  # words
_ENOUGH = 0.5  # of a statement's words must be in the passage, wherever the statement itself is shown
_PRONOUN = re.compile(r"(?:It|Its|They|Their|This|That)\b")


def plan_turns(plan: Plan) -> Iterator[PlannedTurn]:
    for number in range(1, _CALLS + 1) if plan.context else ():
        yield check_turn(plan, f"{STEP}-{number}", kind="brief-check")


async def evidence_for(
    state: DebateState, turns: Sequence[PlannedTurn], reply: Reply[BriefAnswer], summary: Summary
) -> list[Evidence]:
    answer = answer_of(reply)
    if not (turns and answer.has_quotations):
        return []
    sources = Sources(_todays_documents(state), options_of(state))
    choices, points = briefed_choices(state, summary), state.decisions()
    placed: list[tuple[Evidence, Pair | None]] = []
    for claim in claims_in(summary):
        choice = choices.get(claim.point) or ("".join(choices.values()) if len(choices) == 1 else "")
        option = claim.option or (choice if claim.part != "situation" else "")
        if found := _passage(claim, answer, summary, sources, option):
            placed.append(_placed(claim, found, sources, option, points, answer.quotations_for(claim)))
    verdicts = await check(state, turns, [pair for _, pair in placed if pair], after=[reply])
    return [each.model_copy(update={"verdict": verdicts[pair]}) if pair else each for each, pair in placed]


def _todays_documents(state: DebateState) -> list[Document]:
    """Words that an accepted change took out of a file are no longer its words."""
    accepted = {file: text for file, text in state.plan.accepted_texts if file}
    return [
        Document(each.file, accepted[each.file], each.option) if each.file in accepted else each
        for each in state.quotable_passages
    ]


def _is_in_the_table(quotation: Quotation, points: Sequence[Decision]) -> bool:
    """A seat may quote a whole paragraph for a cell, and its other sentences are still worth showing."""
    return any(
        cell.quotation.words == quotation.words
        or (quotation.words in cited.words and restates_a_row(quotation.words, point))
        for point in points
        for assessment in point.comparison.values()
        for cell in assessment.cells.values()
        if cell.quotation and not cell.why
        for cited in (cell.quotation, *cell.more_quotations)
        if cited.file == quotation.file
    )


def _passage(
    claim: Claim, answer: BriefAnswer, summary: Summary, sources: Sources, option: str
) -> Found | None:
    """Small models lose the order of two lists, so a statement takes the quotation that is most like it."""
    quotations = answer.quotations_for(claim)
    siblings = [each for each in claims_in(summary) if _list_of(each) == _list_of(claim)]
    place = siblings.index(claim)
    in_order = [*quotations[place : place + 1], *quotations]
    candidates = [
        part for text in in_order if (found := find(text, sources, option)) for part in _spans(found)
    ]
    if not any(_share(claim.text, each.words) for each in candidates):
        # The statement may be a quotation itself.
        candidates += _spans(found) if (found := find(claim.text, sources, option)) else []
    return max(candidates, key=lambda each: _fit(claim.text, each), default=None)


def _list_of(claim: Claim) -> tuple[str, str, str]:
    return claim.part, claim.point, claim.option


def _spans(found: Found) -> list[Found]:
    """Each sentence that a quotation touches, and then all of them together."""
    single = [
        replace(part, start=max(start, part.start), end=min(end, part.end))
        for part in found.parts
        if not part.passage.separator
        for start, end in sentences(part.passage)
        if start < part.end and end > part.start
    ]
    return [*single, *found.parts]


def _fit(statement: str, found: Found) -> float:
    """One sentence is preferred unless it lacks much of the statement, since it can be shown as it is."""
    return _share(statement, found.words) + (0.3 if _is_quotable(found) else 0)


def _share(statement: str, words: str) -> float:
    own = stems(statement)
    return len(own & stems(words)) / len(own) if own else 0


def _is_quotable(found: Found) -> bool:
    passage = found.passage
    touched = sum(start < found.end and end > found.start for start, end in sentences(passage))
    is_sentence = passage.kind not in ("code", "heading") and not passage.separator and touched == 1
    return is_sentence and count_words(found.words) <= _LONGEST_SHOWN


def _placed(
    claim: Claim,
    found: Found,
    sources: Sources,
    option: str,
    points: Sequence[Decision],
    quoted: Sequence[str],
) -> tuple[Evidence, Pair | None]:
    """With the pair that the check is to judge, unless code has settled it."""
    about = whose(found.passage, sources.options, found.start, found.end)
    quotation = found.quotation()
    evidence = Evidence(
        claim=claim,
        quotation=quotation,
        about=[each for each in sources.options if each in about],
        # "It" must have a name to stand under.
        is_quotable=_is_quotable(found) and bool(about or not _PRONOUN.match(found.words)),
    )
    # A reason for the choice may be a fact about a rival. A pro, a con or a cost may not.
    is_own = option and claim.part != "reason"
    if is_own and is_anothers(found.passage, sources.options, option, found.start, found.end):
        return evidence.model_copy(update={"verdict": "another's"}), None
    is_description = found.passage.option and not found.passage.file
    if is_description or _is_in_the_table(quotation, points):
        return evidence.model_copy(update={"verdict": "in the table"}), None
    if evidence.is_quotable and found.exact and about and claim.text in quoted:
        # It is the source's own sentence, so there is no statement to check.
        return evidence.model_copy(update={"verdict": "supports"}), None
    if not evidence.is_quotable and not _keeps_to(claim.text, found, option):
        return evidence.model_copy(update={"verdict": "silent"}), None
    is_unnamed = claim.option and claim.option.lower() not in claim.text.lower()
    statement = f"{claim.option}: {claim.text}" if is_unnamed else claim.text
    return evidence, Pair(evidence_of(found), statement, ascii((statement, found.passage.file, found.words)))


def _keeps_to(statement: str, found: Found, option: str) -> bool:
    """A weak model's check is no proof, so a statement that will be shown must stay close to its passage."""
    passage = evidence_of(found)
    is_near = _share(statement, f"{option} {passage}") >= _ENOUGH
    amounts = amounts_in(statement, Sources([Document(None, passage)]))
    is_as_negative = bool(NEGATION.search(statement)) == bool(NEGATION.search(found.words))
    return is_near and is_as_negative and all(amount.standing == "sourced" for amount in amounts)

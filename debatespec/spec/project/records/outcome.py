"""What a record says was decided. Where that is in doubt, the answer is nothing."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from debatespec.base.text import fold, one_line
from debatespec.spec.project.records.markup import Block, Section

# The likeliest first. "Decision drivers" and "Decision makers" are none of them.
_HEADINGS = [
    re.compile(r"decision outcomes?"),
    re.compile(r"((the|our|final) )?decisions?( made| taken| summary| statement| (and|&) \w+| ?[(/].*)?"),
    re.compile(r"(chosen|selected) (option|solution|approach)|outcome|resolution|\w+ (and|&) decision"),
]
_ASIDE = re.compile(
    r"consequence|\bpros\b|\bcons\b|alternative|option|reject|confirmation|validation|rationale|risk|context"
    r"|background|future|not |non-|out of scope"
)
_CHOSEN = re.compile(r"chosen (?:option|solution|alternative)s?(?: is|:| -)\s*(.+)", re.IGNORECASE)
_LABELLED = re.compile(r"decision: (.+)", re.IGNORECASE)
_BECAUSE = r"[,.]?\s+because\b:?\s*(.*)"
_CLOSING_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}
_DECIDES = re.compile(
    r"\b(we|the team)(['’]ll| will| shall| are going to| are using)\b"
    r"|\b(we|the team)( have| has|['’]ve)? (decided?|chosen?|choose|agreed?|(select|adopt|opt)(ed)?|use)\b"
    r"|\b(was|is|been) (decided|chosen|agreed|selected)\b"
    r"|^(use|adopt|keep|move|migrate|replace|switch|do not|don't) ",
    re.IGNORECASE,
)
_POINTS_ELSEWHERE = re.compile(r"\b(following|as follows|below|diagram|figure|picture|these)\b", re.I)
_NO_DECISION = re.compile(
    r"(tbd|tba|todo|n/a|none|pending|undecided|to be (decided|determined)|no decision|see|note)\b"
    r"|(currently|today|there (is|are|were)|the change that we)\b"
    r"|we (have )?(considered|looked|discussed|evaluated|compared|need)\b"
    r"|(overview|summary|introduction)\W*$|[\[{<].*[\]}>]\W*$|.*\?$|\W*$",
    re.IGNORECASE,
)
_MOST_REASONS = 3
_SHORT_ANSWER_WORDS = 8


def outcome_in(sections: Sequence[Section]) -> tuple[str, list[str]]:
    """The outcome, and its reasons where the record gives them in MADR's form."""
    own, below = _decision_blocks(sections)
    for blocks in (own, *below):
        for index in range(len(blocks)):
            if chosen := _chosen(blocks[index:]):
                return chosen
    if not own and not below:
        lines = (line for block in sections[0].blocks for line in block.text.split("\n"))
        labelled = [each[1] for each in map(_LABELLED.fullmatch, lines) if each]
        labelled += [each[1] for each in (_LABELLED.fullmatch(one.title) for one in sections) if each]
        return next((text for text in labelled if not _NO_DECISION.match(text)), ""), []
    first = next(_statements(own), "")
    is_answer = bool(first) and not _NO_DECISION.match(first)
    is_list = next((block.kind for block in own if block.text), "") == "item"
    if is_answer and (is_list or _DECIDES.search(first) or len(first.split()) <= _SHORT_ANSWER_WORDS):
        return first, []
    later = (text for blocks in (own, *below) for text in _statements(blocks))
    deciding = (text for text in later if _DECIDES.search(text) and not _NO_DECISION.match(text))
    # A full first paragraph is the decision even with none of the usual verbs, and what follows is detail.
    return (first if is_answer else next(deciding, "")), []


def _decision_blocks(sections: Sequence[Section]) -> tuple[list[Block], list[list[Block]]]:
    """Those right under the heading, and those of each of its parts that may hold the decision."""
    for heading in _HEADINGS:
        for index, section in enumerate(sections):
            if heading.fullmatch(section.name):
                parts = takewhile(lambda part: part.level > section.level, sections[index + 1 :])  # noqa: B023
                kept = (
                    part for part in parts if _HEADINGS[2].match(part.name) or not _ASIDE.search(part.name)
                )
                return section.blocks, [part.blocks for part in kept]
    return [], []


def _chosen(blocks: Sequence[Block]) -> tuple[str, list[str]] | None:
    first = one_line(blocks[0].text)
    if first.endswith(":") and "because" not in fold(first):
        first = next(_statements(blocks), "")
    if not (chosen := _CHOSEN.fullmatch(first)):
        return None
    option, reason = _option_and_reason(chosen[1])
    if re.fullmatch(r"[\[{<].*[\]}>]", option):  # a template's placeholder
        return "", []
    rest = [one_line(block.text) for block in blocks[1 : 1 + _MOST_REASONS] if block.text]
    return option, [reason] if reason else rest


def _option_and_reason(text: str) -> tuple[str, str]:
    """An option's name may hold "because", so its quotes are looked for first."""
    opens, closes = text[0], _CLOSING_QUOTES.get(text[0])
    found = re.fullmatch(rf".(.+?){closes}(?:{_BECAUSE}|[,.;:]?|[,.;:]\s.*)", text, re.I) if closes else None
    if not found or re.search(rf"{closes}(,| and| or| with) {opens}", text[: found.end(1) + 4]):
        found = re.fullmatch(rf"(.+?)(?:{_BECAUSE}|\.?)", text, re.IGNORECASE)
    assert found
    return found[1], found[2] or ""


def _statements(blocks: Sequence[Block]) -> Iterator[str]:
    """Each paragraph and each list. A lead-in is joined to what it leads to, or else left out."""
    index = 0
    while index < len(blocks):
        block, text = blocks[index], one_line(blocks[index].text)
        start = index + (block.kind != "item")
        items = [one_line(each.text) for each in takewhile(lambda each: each.kind == "item", blocks[start:])]
        listed = "; ".join(item.rstrip(".;,") for item in items).replace(":; ", ": ")
        following = blocks[start] if blocks[start:] else Block("other", "")
        last_sentence = re.split(r"(?<=[.!?]) ", text)[-1]
        leads_in = text.endswith(":") or bool(_POINTS_ELSEWHERE.search(last_sentence))
        index = start
        if block.kind == "item":
            index += len(items)
            yield listed
        elif block.kind != "paragraph":
            continue
        elif not leads_in:
            yield text
        elif items:
            index += len(items)
            yield f"{text.rstrip('.:')}: {listed}"
        elif text.endswith(":") and following.kind == "paragraph" and not following.text.endswith(":"):
            index += 1
            yield f"{text} {one_line(following.text)}"
        elif text != last_sentence:
            yield text.removesuffix(last_sentence).rstrip()
        elif _DECIDES.search(text) and not re.search(r"following|as follows|these|:$", text):
            yield text

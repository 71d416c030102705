"""Which of the model's proposals stand: those that have a source, and that leave the spec valid."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from debatespec.base.text import fold, shorten
from debatespec.draft.proposal import Proposal, Proposed
from debatespec.sources.documents import Sources
from debatespec.sources.quotations import Found, find

Keys = dict[str, Any]

_WIDEST_QUOTATION = 90
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_OPERATOR = re.compile(r"[-+*/^(]")
_NOT_FOUND = "The model's quotation for this is not in the sources."


@dataclass
class Item:
    """An entry under one key of the spec."""

    key: str
    value: Any  # for an input, a map of one name
    source: str = ""
    doubt: str = ""  # why it is only a comment


def vetted(proposal: Proposal, sources: Sources, fault_of: Callable[[Keys], str | None]) -> list[Item]:
    """`fault_of` gives the first reason why a spec with these keys would not load."""
    items = [
        *(_option(each, sources) for each in proposal.options),
        *(
            _sourced("requirements", each.name, find(each.quotation, sources))
            for each in proposal.requirements
        ),
        *(_input(each, sources) for each in proposal.inputs),
        *(_criterion(each, sources) for each in proposal.criteria),
    ]
    items = list({_identity(item): item for item in reversed(items)}.values())[::-1]
    options = {fold(item.value) for item in items if item.key == "options"}
    for item in items:
        if item.key == "requirements" and fold(item.value) in options:
            item.doubt = "It only repeats an option."
    kept: list[Item] = []
    for group in _groups([item for item in items if not item.doubt]):
        if fault := fault_of(keys_of([*kept, *group])):
            for item in group:
                item.doubt = fault
        else:
            kept += group
    return items


def _identity(item: Item) -> tuple[str, str]:
    """An input is known by its name alone, since a map holds each name once."""
    return item.key, fold(str(list(item.value) if item.key == "inputs" else item.value))


def keys_of(items: Sequence[Item]) -> Keys:
    keys: Keys = {}
    for item in items:
        if item.key == "inputs":
            keys.setdefault(item.key, {}).update(item.value)
        else:
            keys.setdefault(item.key, []).append(item.value)
    return keys


def _groups(items: Sequence[Item]) -> Iterator[list[Item]]:
    """Some items are valid only together: the first two options, and formulas with their inputs."""
    options = [item for item in items if item.key == "options"]
    worked_out = [
        item for item in items if item.key == "inputs" or (item.key == "criteria" and "formula" in item.value)
    ]
    yield options[:2]
    yield from ([item] for item in items if item not in options[:2] and item not in worked_out)
    yield worked_out


def _sourced(key: str, value: Any, found: Found | None) -> Item:
    if found is None:
        return Item(key, value, doubt=_NOT_FOUND)
    cited = found.quotation()
    place = f"{cited.file}, {cited.place}" if cited.place else f"{cited.file}:{cited.line}"
    words = f'"{shorten(cited.words, _WIDEST_QUOTATION)}"'
    return Item(key, value, f"{place}: {words}" if cited.file else "From the question.")


def _option(proposed: Proposed, sources: Sources) -> Item:
    """A name that the sources have is evidence enough, however badly it was quoted."""
    found = find(proposed.quotation, sources)
    if found is None or fold(proposed.name) not in fold(found.words):
        named = find(proposed.name, sources)
        found = named if named and named.exact else found
    return _sourced("options", proposed.name, found)


def _input(proposed: Proposed, sources: Sources) -> Item:
    keys = {key: text for key in ("value", "unit") if (text := getattr(proposed, key))}
    name = re.sub(r"\W+", "_", proposed.name.lower()).strip("_")
    found = find(proposed.quotation, sources)
    item = _sourced("inputs", {name: keys}, found)
    if found and proposed.value and not _has_number(found, proposed.value):
        item.doubt = f"Its passage does not have {proposed.value}."
    return item


def _criterion(proposed: Proposed, sources: Sources) -> Item:
    """A limit rules options out, so one that its passage lacks is left for the person to confirm."""
    found = find(proposed.quotation, sources)
    keys = {"name": proposed.name}
    if proposed.unit:
        keys |= {"unit": proposed.unit, "better": proposed.better.lower() or "lower"}
        # Small models fill the field with a few words, which would cost the criterion its place.
        keys |= {"formula": proposed.formula} if _OPERATOR.search(proposed.formula) else {}
    limit = {"at_least" if keys.get("better") == "higher" else "at_most": proposed.limit}
    has_limit = bool(proposed.unit and _NUMBER.search(proposed.limit))
    if has_limit and found and _has_number(found, proposed.limit):
        return _sourced("criteria", keys | limit, found)
    item = _sourced("criteria", keys, found)
    if has_limit and found:
        item.source += f" The model's limit, {proposed.limit}, is not in that passage."
    return item


def _has_number(found: Found, text: str) -> bool:
    def numbers(words: str) -> set[str]:
        return {number.replace(",", "") for number in _NUMBER.findall(words)}

    return bool(numbers(text)) and numbers(text) <= numbers(found.words)

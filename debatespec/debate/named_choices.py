"""Choices as a person typed them, matched to a debate's points and options."""

from collections.abc import Mapping, Sequence

from debatespec.base.errors import DebateSpecError
from debatespec.base.text import listing
from debatespec.debate.answers import match
from debatespec.result import Result
from debatespec.spec.model import MAIN


def options_by_point(result: Result) -> dict[str, list[str]]:
    if result.winner:
        return {"winner": ["proposer", "challenger", "draw"]}
    return {decision.id: decision.options for decision in result.decisions} or {MAIN: []}


def named_choices(typed: str | Mapping[str, str], options: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """By point id. A choice that is no option stays as typed."""
    if isinstance(typed, str):
        fitting = [point for point, choices in options.items() if len(options) == 1 or match(typed, choices)]
        typed = {fitting[0] if len(fitting) == 1 else "": typed}
    choices = {}
    for written, choice in typed.items():
        point = match(written, list(options))
        if point is None:
            raise DebateSpecError(
                f"This debate's points are {listing(options)}. "
                f"Give the choice by point, as `{{{next(iter(options))}: ...}}`."
            )
        choices[point] = match(choice, options[point]) or choice
    return choices

"""The `objections` key: what people have said against a debate's result."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from pydantic import Field

from debatespec.base.text import fold, one_line
from debatespec.spec.parsing.keys import Keys
from debatespec.spec.parsing.source import Problem
from debatespec.spec.parsing.values import Line, Text

_MOST_OBJECTIONS = 20


class ObjectionKeys(Keys):
    """A person's objection."""

    cures: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("from", "who", "name", "author"), "Did you mean `by`?"),
        **dict.fromkeys(("objection", "why", "reason", "comment"), "Did you mean `text`?"),
        **dict.fromkeys(("vote", "choice"), "An objector has no vote. To overrule the seats, use `decided`."),
    }

    by: Line = Field(description="Who objects.")
    text: Text = Field(description="The objection.")

    @property
    def wording(self) -> str:
        """What identifies it in a recording. Seats are not told who objects, so `by` is free to change."""
        return one_line(self.text)


def objection_problems(objections: Sequence[ObjectionKeys]) -> Iterator[Problem]:
    if len(objections) > _MOST_OBJECTIONS:
        message = f"There are {len(objections)} objections, and the limit is {_MOST_OBJECTIONS}. Merge some."
        yield Problem(("objections",), message, at_key=True)
    first: dict[str, int] = {}
    for index, objection in enumerate(objections):
        if first.setdefault(fold(objection.text), index) != index:
            message = "This objection is given twice. Keep one, and name both people in its `by`."
            yield Problem(("objections", index, "text"), message)

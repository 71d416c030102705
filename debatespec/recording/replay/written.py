"""A person's turn, read from the file that the spec names."""

import posixpath
from dataclasses import dataclass
from typing import Any

from debatespec.debate.request import Halt, Paused, TurnRequest
from debatespec.result import Pause
from debatespec.spec.context.files import read_turn
from debatespec.spec.plan import Plan, path_in_project


@dataclass(frozen=True)
class WrittenTurn:
    file: str  # relative to the project
    text: str


def written_turn(plan: Plan, request: TurnRequest[Any], *, was_recorded: bool) -> WrittenTurn | None:
    """None for a model's seat. Raises Paused where the person has yet to write."""
    files, number = request.seat.files, request.round
    if files is None:
        return None
    is_listed = number <= len(files)
    name = files[number - 1] if is_listed else posixpath.join(posixpath.dirname(files[-1]), f"r{number}.md")
    file = posixpath.normpath(posixpath.join(posixpath.dirname(path_in_project(plan.spec)), name))
    text = read_turn(plan.spec, name) if is_listed else None
    if text:
        return WrittenTurn(file, text)
    if was_recorded:
        raise Halt(
            f"{file} is {'missing or empty' if is_listed else 'not under `turns`'}, but round {number} was "
            "recorded with it. Put it back, or start again with `--record-mode all`."
        )
    task = f"Write round {number} ({request.data['title'].lower()}) for {request.seat.title} in {file}"
    lines = (
        f"{task}, in up to {request.data['max_words']} words.",
        "" if is_listed else f"Add {name} to that seat's `turns`.",
        request.answer_schema.how_to_write(),
    )
    instructions = "\n".join(filter(None, lines))
    raise Paused(Pause(seat=request.seat.name, round=number, file=file, instructions=instructions))

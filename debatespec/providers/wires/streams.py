"""Reads a streamed reply: server-sent events, or a JSON object on each line."""

import re
from collections.abc import Callable
from typing import Any

from debatespec.providers.wires.common import Json

DONE = Json("[DONE]")
_LINE_END = re.compile(r"\r\n|\r|\n")  # not str.splitlines, which also parts at characters that JSON may hold


def events_in(text: str) -> list[Json]:
    events: list[Json] = []
    data: list[str] = []
    for line in [*_LINE_END.split(text), ""]:
        if line.startswith("data:"):
            data.append(line[5:].strip())
        elif line.startswith("{"):
            events.append(Json.parse(line))
        elif not line and data:
            # An event's data may span lines, and some servers leave out the empty line between events.
            joined = Json.parse("\n".join(data))
            events += (
                [joined] if joined else [DONE if each == DONE.value else Json.parse(each) for each in data]
            )
            data = []
    return [event for event in events if event.fields or event == DONE]


def assembled(events: list[Json], assemble: Callable[[list[Json]], tuple[Any, bool]]) -> tuple[Json, bool]:
    """The reply as it would have come unstreamed, and whether it is whole."""
    body, is_whole = assemble(events)
    for event in events:
        if error := event["error"].value or (event["type"].text == "error" and event.value):
            return Json({**body, "error": error}), True
    return Json(body), is_whole

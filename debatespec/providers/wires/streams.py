"""Reads a streamed reply: server-sent events, or a JSON object on each line."""

from collections.abc import Callable
from typing import Any

import httpx
from httpx_sse import EventSource

from debatespec.providers.wires.common import Json

DONE = Json("[DONE]")


def events_in(text: str) -> list[Json]:
    # Gateways mislabel streams, and some leave out the empty line that ends the last event.
    stream = httpx.Response(200, headers={"content-type": "text/event-stream"}, text=f"{text}\n\n")
    events: list[Json] = []
    for event in EventSource(stream).iter_sse():
        # An event's data may span lines, but some servers leave out the empty line between events.
        whole, lines = Json.parse(event.data), map(str.strip, event.data.split("\n"))
        events += [whole] if whole else [DONE if line == DONE.value else Json.parse(line) for line in lines]
    # Ollama sends a bare object on each line, and others may end a stream with a bare error.
    events += [Json.parse(line) for line in text.split("\n") if line.startswith("{")]
    return [event for event in events if event.fields or event == DONE]


def assembled(events: list[Json], assemble: Callable[[list[Json]], tuple[Any, bool]]) -> tuple[Json, bool]:
    """The reply as it would have come unstreamed, and whether it is whole."""
    body, is_whole = assemble(events)
    for event in events:
        if error := event["error"].value or (event["type"].text == "error" and event.value):
            return Json({**body, "error": error}), True
    return Json(body), is_whole

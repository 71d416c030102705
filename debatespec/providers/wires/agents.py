"""The agent CLIs' arguments and output. A reader gives None when the output holds no result."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from debatespec.providers.outcomes import Completion, Usage
from debatespec.providers.wires import anthropic
from debatespec.providers.wires.common import Json

SCHEMA_FILE = "schema.json"


@dataclass(frozen=True)
class Agent:
    arguments: tuple[str, ...]
    read: Callable[[list[Json]], Completion | None]
    schema_arguments: Callable[[str], list[str]] | None = None  # without them, the schema goes in the prompt
    last_arguments: tuple[str, ...] = ()


def objects_in(output: str) -> Iterator[Json]:
    """The JSON objects that start a line. Banners and progress lines are passed over."""
    decoder, done = json.JSONDecoder(), 0
    for opening in re.finditer(r'^(?:\{|\[\s*\{)(?=\s*")', output, re.MULTILINE):
        if opening.start() < done:
            continue
        try:
            value, done = decoder.raw_decode(output, opening.start())
        except json.JSONDecodeError as error:
            done = error.pos
        except (ValueError, RecursionError):
            return
        else:
            yield from Json(value if isinstance(value, list) else [value])


def _read_claude(objects: list[Json]) -> Completion | None:
    result = next((each for each in reversed(objects) if each["type"].text == "result"), None)
    if result is None:
        return None
    usage, text = anthropic.read_usage(result["usage"]), result["result"].text
    if result["is_error"] or result["subtype"].text not in ("", "success"):
        return Completion("error", usage=usage, problem=text or result["subtype"].text)
    if structured := result["structured_output"]:
        text = json.dumps(structured.value, ensure_ascii=False)
    return Completion("stop", text, usage=usage)


def _read_codex(objects: list[Json]) -> Completion | None:
    # An `error` event may only announce a reconnection, so the last of these decides.
    ends = [each for each in objects if each["type"].text in ("turn.completed", "turn.failed", "error")]
    if not ends:
        return None
    end = ends[-1]
    if end["type"].text != "turn.completed":
        return Completion("error", problem=end["error"]["message"].text or end["message"].text)
    items = [each["item"] for each in objects if each["type"].text == "item.completed"]
    messages = [item["text"].text for item in items if item["type"].text == "agent_message"]
    counts = (end["usage"][name].count for name in ("input_tokens", "output_tokens", "cached_input_tokens"))
    return Completion("stop", messages[-1] if messages else "", usage=Usage(*counts))


def _read_gemini(objects: list[Json]) -> Completion | None:
    result = next((each for each in reversed(objects) if each["response"] or each["error"]), None)
    if result is None:
        return None
    models = result["stats"]["models"]
    tokens = [models[name]["tokens"] for name in models.value] if isinstance(models.value, dict) else []
    prompt, answer, thoughts, cached = (
        sum(each[name].count for each in tokens) for name in ("prompt", "candidates", "thoughts", "cached")
    )
    usage = Usage(prompt, answer + thoughts, cached, reasoning_tokens=thoughts)
    if error := result["error"]:
        return Completion("error", usage=usage, problem=error["message"].text or error.text)
    return Completion("stop", result["response"].text, usage=usage)


BY_NAME = {
    "claude": Agent(
        ("-p", "--output-format", "json", "--tools", "", "--strict-mcp-config", "--no-session-persistence"),
        _read_claude,
        lambda schema: ["--json-schema", schema],
    ),
    "codex": Agent(
        ("exec", "--json", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only"),
        _read_codex,
        lambda schema: ["--output-schema", f"../{SCHEMA_FILE}"],
        ("-",),
    ),
    "gemini": Agent(
        ("--output-format", "json", "-p", "Reply to the message above. Use no tools."), _read_gemini
    ),
}

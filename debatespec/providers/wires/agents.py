"""The agent CLIs' arguments and output. A reader gives None when the output holds no result."""

import json
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from debatespec.providers.outcomes import Completion, Usage, combined
from debatespec.providers.prices import listed_cost
from debatespec.providers.wires import anthropic
from debatespec.providers.wires.common import Json

SCHEMA_FILE = "schema.json"


@dataclass(frozen=True)
class Agent:
    arguments: tuple[str, ...]
    read: Callable[[list[Json]], Completion | None]
    schema_arguments: Callable[[str], list[str]] | None = None  # without them, the schema goes in the prompt
    last_arguments: tuple[str, ...] = ()
    variables: dict[str, str | None] = field(default_factory=dict)  # None takes one out of its environment
    escape: Callable[[str], str] = str
    own_instructions: Callable[[], list[Path]] = list  # the user's files that no flag keeps from it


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
    cost = result["total_cost_usd"].amount
    if result["is_error"] or result["subtype"].text not in ("", "success"):
        return Completion("error", usage=usage, reported_cost=cost, problem=text or result["subtype"].text)
    if structured := result["structured_output"]:
        text = json.dumps(structured.value, ensure_ascii=False)
    return Completion("stop", text, usage=usage, reported_cost=cost)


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
    parts = []
    for name in (models := result["stats"]["models"]).fields:
        prompt, answer, thoughts, cached = (
            models[name]["tokens"][kind].count for kind in ("prompt", "candidates", "thoughts", "cached")
        )
        usage = Usage(prompt, answer + thoughts, cached, reasoning_tokens=thoughts)
        parts.append(Completion("stop", usage=usage, reported_cost=listed_cost("google", name, usage)))
    # The model sees the prompt's escapes and copies them, with the backslash doubled where it writes JSON.
    text = re.sub(r"\\{1,2}@", "@", result["response"].text)
    whole = combined([*parts, Completion("stop", text)])
    if any(part.reported_cost is None for part in parts):
        whole = replace(whole, reported_cost=None)
    if error := result["error"]:
        return replace(whole, finish="error", text="", problem=error["message"].text or error.text)
    return whole


def _codex_instructions() -> list[Path]:
    home = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")
    return [home / "AGENTS.override.md", home / "AGENTS.md"]


def _gemini_instructions() -> list[Path]:
    return [Path(os.environ.get("GEMINI_CLI_HOME") or Path.home()) / ".gemini" / "GEMINI.md"]


BY_NAME = {
    "claude": Agent(
        (
            *(
                "-p",
                "--output-format",
                "json",
                "--tools",
                "",
                "--strict-mcp-config",
                "--no-session-persistence",
            ),
            "--safe-mode",  # or the user's own CLAUDE.md and hooks would colour its vote
        ),
        _read_claude,
        lambda schema: ["--json-schema", schema],
        variables={"CLAUDECODE": None},  # with it, Claude Code takes itself to be nested and will not start
    ),
    "codex": Agent(
        (
            *("exec", "--json", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only"),
            "--ignore-user-config",  # which holds the user's MCP servers and instructions, but not the login
        ),
        _read_codex,
        lambda schema: ["--output-schema", f"../{SCHEMA_FILE}"],
        ("-",),
        own_instructions=_codex_instructions,
    ),
    "gemini": Agent(
        (
            *("--extensions", "none", "--allowed-mcp-server-names", "none"),
            *("--output-format", "json", "-p", "Reply to the message above. Use no tools."),
        ),
        _read_gemini,
        variables={"GEMINI_CLI_TRUST_WORKSPACE": "true"},  # its folder is ours, and empty
        escape=lambda prompt: prompt.replace("@", "\\@"),  # it reads `@name` as a file to include
        own_instructions=_gemini_instructions,
    ),
}

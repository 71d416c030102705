"""A model and its options, as a spec or the settings name it."""

import re
from collections.abc import Collection
from typing import Annotated, Literal, get_args

from pydantic import Field

from debatespec.base.text import fold, quoted
from debatespec.spec.parsing.keys import Keys
from debatespec.spec.parsing.source import suggestion
from debatespec.spec.parsing.values import Reads, number, read_filled, whole

# Each has a row in providers/makers.py.
Wire = Literal["anthropic", "openai", "gemini", "perplexity", "openrouter", "ollama", "compatible"]
Command = Literal["claude", "codex", "gemini"]
BUILT_IN_PROVIDERS: tuple[str, ...] = get_args(Wire)
COMMANDS: tuple[str, ...] = get_args(Command)
PROVIDER_NAME = "[A-Za-z][A-Za-z0-9_-]{0,63}"

# No part can be `..`, start a query or a fragment in a URL, or look like a command's flag.
_PART = "[@~]?[A-Za-z0-9][A-Za-z0-9._:@+-]{0,199}"
_ID = f"{PROVIDER_NAME}(/{_PART}){{1,8}}"
EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
_MAKERS = {
    "claude": "anthropic",
    "gpt": "openai",
    "gemini": "gemini",
    "google": "gemini",
    "sonar": "perplexity",
}


def _read_id(value: object) -> str:
    text = read_filled(value)
    provider, slash, name = text.partition("/")
    provider = provider.lower()
    if provider == "local" and not slash:
        return provider
    if not slash:
        maker = _MAKERS.get(provider.partition("-")[0]) if "-" in provider else None
        example = f"{maker}/{text}" if maker else "ollama/smollm2:1.7b"
        raise ValueError(f"{quoted(text)} names no provider. Write provider/id, as in {quoted(example)}.")
    if not re.fullmatch(_ID, text) or ".." in text:
        cure = "Write provider/id with letters, digits and `. _ - : @ + /`. A URL belongs in the settings."
        raise ValueError(f"{quoted(text)} is not a model's id. {cure}")
    if provider == "cli":
        command, slash, model = name.partition("/")
        if command.lower() not in COMMANDS:
            known = [f"cli/{each}" for each in COMMANDS]
            raise ValueError(f"{quoted(text)} is not a command seat. {suggestion(f'cli/{command}', known)}")
        name = f"{command.lower()}{slash}{model}"
    return f"{provider}/{name}"


def _read_effort(value: object) -> str:
    if (effort := fold(read_filled(value))) not in EFFORTS:
        raise ValueError(f"{quoted(effort)} is not known. {suggestion(effort, EFFORTS)}")
    return effort


class ModelRef(Keys):
    """A model: provider/id, or a map with its options."""

    short_form = "id"
    cures = dict.fromkeys(
        ("url", "base_url", "api_key", "key", "key_env", "command"),
        "A model cannot carry a URL, a key or a command. Name a provider in the settings.",
    ) | dict.fromkeys(("model", "name", "provider"), "Write `id: provider/id`.")

    id: Annotated[str, Reads(_read_id, {"type": "string", "pattern": f"^(local|{_ID})$"})] = Field(
        description="provider/id, or `local` for the local embedding model."
    )
    temperature: Annotated[float, number(0, 2)] | None = Field(
        default=None, description="Sampling temperature."
    )
    max_tokens: Annotated[int, whole(1, 10_000_000)] | None = Field(
        default=None, description="The cap on a reply's tokens, reasoning included."
    )
    effort: Annotated[str, Reads(_read_effort, {"type": "string", "examples": list(EFFORTS)})] | None = Field(
        default=None, description="Reasoning effort, where the model has it."
    )
    seed: Annotated[int, whole(0, 2**53)] | None = Field(
        default=None, description="Offset for each `repeat` run."
    )

    @property
    def provider(self) -> str:
        return self.id.partition("/")[0]

    @property
    def name(self) -> str:
        """The id as the provider knows it."""
        return self.id.partition("/")[2]


def provider_problem(model: ModelRef, named: Collection[str], *, embeds: bool = False) -> str | None:
    """Why a model cannot be used, given the providers that the settings name."""
    if model.provider == "local":
        if embeds and not model.name:
            return None
        return "`local` alone names the local embedding model. To debate locally, write `ollama/<model>`."
    if embeds and model.provider in ("cli", "anthropic"):
        return f"{quoted(model.id)} gives no embeddings. Use `local`, or an OpenAI, Gemini or Ollama model."
    known = list(dict.fromkeys([*BUILT_IN_PROVIDERS, "cli", *named]))
    if model.provider in known:
        return None
    cure = suggestion(_MAKERS.get(model.provider, model.provider), known)
    return f"Unknown provider {quoted(model.provider)}. {cure} The settings can name others."

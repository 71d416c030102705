"""What is known about each maker: its variables, its address and its models' names."""

import re
from dataclasses import dataclass

from debatespec.providers.tries import SearchLimit
from debatespec.spec.project.settings import Wire


@dataclass(frozen=True)
class Maker:
    title: str
    base_url: str
    url_variable: str
    key_variables: tuple[str, ...]  # the first that is set wins
    hosted: bool = True  # needs a key, has large windows and can search the web
    embeds: bool = True
    concurrency: int = 64
    timeout: float = 600
    search: SearchLimit = SearchLimit(5, 90_000, 6)  # noqa: RUF009

    @property
    def usual_key_variable(self) -> str:
        return "GEMINI_API_KEY" if "GEMINI_API_KEY" in self.key_variables else self.key_variables[0]


MAKERS: dict[Wire, Maker] = {
    "anthropic": Maker(
        "Anthropic",
        "https://api.anthropic.com",
        "ANTHROPIC_BASE_URL",
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        embeds=False,
    ),
    "openai": Maker("OpenAI", "https://api.openai.com/v1", "OPENAI_BASE_URL", ("OPENAI_API_KEY",)),
    "gemini": Maker(
        "Google",
        "https://generativelanguage.googleapis.com",
        "GOOGLE_GEMINI_BASE_URL",
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
    ),
    "perplexity": Maker(
        "Perplexity",
        "https://api.perplexity.ai",
        "PERPLEXITY_BASE_URL",
        ("PERPLEXITY_API_KEY",),
        embeds=False,
        timeout=900,
    ),
    "openrouter": Maker(
        "OpenRouter", "https://openrouter.ai/api/v1", "OPENROUTER_BASE_URL", ("OPENROUTER_API_KEY",)
    ),
    # Ollama answers one request at a time unless told otherwise, so a deadline covers the others' turns too.
    "ollama": Maker(
        "Ollama",
        "http://127.0.0.1:11434",
        "OLLAMA_HOST",
        ("OLLAMA_API_KEY",),
        hosted=False,
        concurrency=4,
        timeout=3600,
    ),
    "compatible": Maker(
        "the Chat Completions server",
        "",
        "DEBATESPEC_COMPATIBLE_BASE_URL",
        ("DEBATESPEC_COMPATIBLE_API_KEY",),
        hosted=False,
        timeout=1800,
    ),
}

AGENTS = {"claude": "Anthropic", "codex": "OpenAI", "gemini": "Google"}

_MODEL_NAMES = {
    "anthropic": r"claude",
    "openai": r"gpt|chatgpt|codex|o\d",
    "google": r"gemini|gemma|codegemma",
    "perplexity": r"sonar",
    "meta": r"llama|codellama|meta-llama",
    "mistral": r"mistral|mixtral|ministral|magistral|codestral|devstral",
    "qwen": r"qwen|qwq",
    "deepseek": r"deepseek",
    "microsoft": r"phi[-\d]",
    "xai": r"grok",
}
_ORGANISATIONS = {"gemini": "google", "meta-llama": "meta", "mistralai": "mistral", "x-ai": "xai"}


def family(model_id: str) -> str:
    """The model's maker, whoever serves it. An unknown one is named by the model's name less its version."""
    provider, *path = model_id.lower().split("/")
    if not path:
        return provider
    if provider == "cli":
        return AGENTS.get(path[0], path[0]).lower()
    for maker, names in _MODEL_NAMES.items():
        if re.match(names, path[-1]):
            return maker
    if len(path) > 1:
        return _ORGANISATIONS.get(path[-2], path[-2])
    if provider in ("anthropic", "openai", "gemini", "perplexity"):
        return _ORGANISATIONS.get(provider, provider)
    return re.split(r"[-_.:\d]", path[0])[0] or path[0]


def perplexity_id(name: str) -> str:
    """Perplexity's API spells its own models with its name in front, as it does other makers'."""
    return name if "/" in name else f"perplexity/{name}"

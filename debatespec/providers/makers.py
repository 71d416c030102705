"""The one table of built-in providers, and the names of the makers' models."""

import re
from dataclasses import dataclass

from debatespec.providers.calls import SearchLimit
from debatespec.spec.model_ref import EFFORTS, Wire


@dataclass(frozen=True)
class Maker:
    title: str
    module: str  # of its format, in `wires/`
    base_url: str
    url_variable: str
    key_variables: tuple[str, ...]  # the first that is set wins
    key_header: str = "authorization"
    header_variables: tuple[tuple[str, str], ...] = ()  # a header, and the variable that holds its value
    headers_variable: str = ""  # holds a `Name: value` on each line
    hosted: bool = True  # needs a key, and has large windows
    priced_as: str = ""  # its id in genai-prices
    default_model: str = ""  # for seats that name none, when its key is set
    default_embeddings: str = ""
    embedding_bytes: int = 250  # the longest text that surely fits its embedding models; 0 if it has none
    search: SearchLimit | None = None
    ignores: tuple[str, ...] = ()  # model options that its API lacks
    efforts: tuple[str, ...] = EFFORTS
    concurrency: int = 64
    timeout: float = 600
    if_unreachable: str = "Check the network"


MAKERS: dict[Wire, Maker] = {
    "anthropic": Maker(
        "Anthropic",
        "anthropic",
        "https://api.anthropic.com",
        "ANTHROPIC_BASE_URL",
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        headers_variable="ANTHROPIC_CUSTOM_HEADERS",
        priced_as="anthropic",
        default_model="claude-sonnet-5-5",
        embedding_bytes=0,
        # Each pass reads the results so far: 15,000 tokens a search, read three, two and one times.
        search=SearchLimit(searches=3, result_tokens=90_000, passes=4),
        ignores=("temperature", "seed"),
        efforts=("low", "medium", "high", "xhigh", "max"),
    ),
    "openai": Maker(
        "OpenAI",
        "openai",
        "https://api.openai.com/v1",
        "OPENAI_BASE_URL",
        ("OPENAI_API_KEY",),
        header_variables=(("openai-organization", "OPENAI_ORG_ID"), ("openai-project", "OPENAI_PROJECT_ID")),
        priced_as="openai",
        default_model="gpt-6.2-sol",
        default_embeddings="text-embedding-3-small",
        embedding_bytes=8000,
        search=SearchLimit(searches=5, result_tokens=50_000),
        ignores=("seed",),
    ),
    "gemini": Maker(
        "Google",
        "gemini",
        "https://generativelanguage.googleapis.com",
        "GOOGLE_GEMINI_BASE_URL",
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        key_header="x-goog-api-key",
        priced_as="google",
        default_model="gemini-3.8-flash",
        default_embeddings="gemini-embedding-001",
        embedding_bytes=2000,
        search=SearchLimit(searches=10),  # an allowance: its API takes no limit, and bills no results
        efforts=("minimal", "low", "medium", "high", "xhigh"),
    ),
    "perplexity": Maker(
        "Perplexity",
        "perplexity",
        "https://api.perplexity.ai",
        "PERPLEXITY_BASE_URL",
        ("PERPLEXITY_API_KEY",),
        priced_as="perplexity",
        embedding_bytes=0,
        search=SearchLimit(searches=3, result_tokens=30_000),
        ignores=("seed",),
        efforts=("none", "minimal", "low", "medium", "high", "xhigh"),
        timeout=900,
    ),
    "openrouter": Maker(
        "OpenRouter",
        "openrouter",
        "https://openrouter.ai/api/v1",
        "OPENROUTER_BASE_URL",
        ("OPENROUTER_API_KEY",),
        priced_as="openrouter",
        search=SearchLimit(searches=3, result_tokens=90_000, passes=4),
    ),
    # Ollama answers one request at a time unless told otherwise, so a deadline covers the others' turns too.
    "ollama": Maker(
        "Ollama",
        "ollama",
        "http://127.0.0.1:11434",
        "OLLAMA_HOST",
        ("OLLAMA_API_KEY",),
        hosted=False,
        concurrency=4,
        timeout=3600,
        if_unreachable="Start Ollama with `ollama serve`",
    ),
    "compatible": Maker(
        "the Chat Completions server",
        "chat",
        "",
        "DEBATESPEC_COMPATIBLE_BASE_URL",
        ("DEBATESPEC_COMPATIBLE_API_KEY",),
        hosted=False,
        timeout=1800,
    ),
}


@dataclass(frozen=True)
class AgentMaker:
    """Whose a command seat's program is, and which keys would have it bill by the token."""

    wire: Wire
    key_variable: str = ""  # the only one that it reads; without it, it reads all of its maker's
    uses_key: bool = False  # unless the settings say otherwise

    @property
    def maker(self) -> Maker:
        return MAKERS[self.wire]

    @property
    def key_variables(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.key_variable, *self.maker.key_variables)))


AGENTS = {
    "claude": AgentMaker("anthropic"),
    "codex": AgentMaker("openai", "CODEX_API_KEY"),
    # Personal accounts can no longer sign in to it, so most people have only a key.
    "gemini": AgentMaker("gemini", "GEMINI_API_KEY", uses_key=True),
}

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
        return AGENTS[path[0]].maker.title.lower() if path[0] in AGENTS else path[0]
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

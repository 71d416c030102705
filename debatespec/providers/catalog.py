"""Which providers exist, where they listen and whether they are ready. Nothing here opens a connection."""

import importlib.util
import os
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from debatespec.errors import SetupError
from debatespec.providers.makers import AGENTS, MAKERS, family
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import ProviderSettings, Settings, Wire
from debatespec.text import listing

__all__ = [
    "SEARCH_MODEL",
    "Provider",
    "can_search",
    "check",
    "default_embeddings",
    "default_max_tokens",
    "default_models",
    "family",
    "is_ready",
    "known_keys",
    "option_notices",
    "program_of",
    "recipient",
    "resolve",
    "wire_of",
]

SEARCH_MODEL = ModelRef(id="perplexity/sonar")
HOSTED_MAX_TOKENS = 16_000
SELF_HOSTED_MAX_TOKENS = 4_000
RETRIES = 3
_EMBEDDING_LIBRARIES = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")


@dataclass(frozen=True)
class Provider:
    name: str
    wire: Wire
    base_url: str = field(repr=False)  # may hold a password
    key: str = field(repr=False)
    key_variable: str  # where the key came from, or where it belongs
    url_origin: str  # the variable or setting that changes the base URL
    concurrency: int
    timeout: float
    retries: int
    context_window: int | None
    api_version: str  # Gemini's
    account_headers: dict[str, str]  # OpenAI's organisation and project

    @property
    def address(self) -> str:
        return _address(self.base_url)


def wire_of(provider: str, settings: Settings) -> Wire | None:
    if (own := settings.providers.get(provider)) and own.wire:
        return own.wire
    return next((wire for wire in MAKERS if wire == provider), None)


def resolve(name: str, settings: Settings) -> Provider:
    """An HTTP provider that is fit to call. The environment beats the settings, which beat the defaults."""
    wire = wire_of(name, settings)
    if wire is None:
        names = listing(dict.fromkeys([*MAKERS, *settings.providers, "cli"]), "or")
        raise SetupError(
            f"There is no provider named {name!r}. Use {names}, "
            f"or give providers.{name} a `wire` and a `base_url` in the settings."
        )
    own, maker = settings.providers.get(name, ProviderSettings()), MAKERS[wire]
    base_url, url_origin = _base_url(name, wire, own)
    _check_url(name, base_url, url_origin)
    key, key_variable = _key(name, wire, own)
    return Provider(
        name=name,
        wire=wire,
        base_url=base_url,
        key=key,
        key_variable=key_variable,
        url_origin=url_origin,
        concurrency=max(own.concurrency or maker.concurrency, 1),
        timeout=own.timeout or maker.timeout,
        retries=RETRIES if own.retries is None else max(own.retries, 0),
        context_window=own.context_window,
        api_version=_variable("GOOGLE_GENAI_API_VERSION") or "v1beta",
        account_headers=_openai_account() if wire == "openai" and not _stands_alone(name, wire, own) else {},
    )


def check(model: ModelRef, settings: Settings, *, embedding: bool = False) -> None:
    """Raises SetupError, with the cure, unless the model can be called."""
    if model.provider == "local":
        if not embedding:
            raise SetupError("`local` only makes embeddings. For a local chat model, use ollama/NAME.")
        if not _has_local_embeddings():
            raise SetupError(
                "`local` embeddings need the embeddings extra: pip install 'debatespec[embeddings]'"
            )
        return
    wire = wire_of(model.provider, settings)
    if embedding and (model.provider == "cli" or (wire and not MAKERS[wire].embeds)):
        raise SetupError(
            f"{model.id} makes no embeddings. Use `local`, or an embedding model of "
            "openai, gemini, openrouter, ollama or compatible."
        )
    if model.provider == "cli":
        program_of(model, settings)
        return
    resolve(model.provider, settings)
    if not model.name:
        raise SetupError(f"{model.id!r} names no model. Write it as {model.provider}/MODEL.")


def program_of(model: ModelRef, settings: Settings) -> str:
    """The absolute path of a command seat's program. Only the settings can enable one."""
    agent = model.name.partition("/")[0]
    if agent not in AGENTS:
        raise SetupError(f"{model.id} is no command seat. Use {listing([f'cli/{a}' for a in AGENTS], 'or')}.")
    if agent not in settings.commands:
        raise SetupError(
            f"cli/{agent} runs a program, so the settings must enable it. Add the line [commands.{agent}] "
            f"to debatespec.toml, or [tool.debatespec.commands.{agent}] to pyproject.toml."
        )
    program = settings.commands[agent].program or agent
    found = shutil.which(os.path.expanduser(program))  # noqa: PTH111 (Path would drop a leading "./")
    if found is None:
        raise SetupError(
            f"cli/{agent} needs the program {program!r}, which is not installed or not on PATH. "
            f"Install it, or set commands.{agent}.program in the settings."
        )
    return os.path.abspath(found)  # noqa: PTH100 (a shim must keep its own name, so links stay)


def is_ready(provider: str, settings: Settings) -> bool:
    """Whether the provider has what it needs. No server is asked."""
    if provider == "local":
        return _has_local_embeddings()
    names = settings.commands if provider == "cli" else ["any"]
    return any(_passes(ModelRef(id=f"{provider}/{name}"), settings) for name in names)


def default_models(settings: Settings) -> list[ModelRef]:
    return _ready(("anthropic/claude-sonnet-5-5", "openai/gpt-6.2-sol", "gemini/gemini-3.8-flash"), settings)


def default_embeddings(settings: Settings) -> ModelRef:
    ready = _ready(("local", "openai/text-embedding-3-small", "gemini/gemini-embedding-001"), settings)
    return ready[0] if ready else ModelRef(id="local")


def can_search(model: ModelRef, settings: Settings) -> bool:
    wire = wire_of(model.provider, settings)
    return wire is not None and MAKERS[wire].hosted


def recipient(model: ModelRef, settings: Settings) -> str:
    """Who receives a request's text. It needs no key."""
    if model.provider == "local":
        return "this machine"
    if model.provider == "cli":
        agent = model.name.partition("/")[0]
        return f"{AGENTS[agent]}, through the {agent} command" if agent in AGENTS else model.id
    wire = wire_of(model.provider, settings)
    if wire is None:
        return model.provider
    maker = MAKERS[wire]
    url, _ = _base_url(model.provider, wire, settings.providers.get(model.provider, ProviderSettings()))
    if maker.hosted and url == maker.base_url:
        return maker.title
    title = maker.title if model.provider == wire else model.provider
    return f"{title} at {address}" if (address := _address(url)) else title


def default_max_tokens(model: ModelRef, settings: Settings) -> int:
    wire = wire_of(model.provider, settings)
    cap = SELF_HOSTED_MAX_TOKENS if wire and not MAKERS[wire].hosted else HOSTED_MAX_TOKENS
    window = settings.providers.get(model.provider, ProviderSettings()).context_window
    return min(HOSTED_MAX_TOKENS, max(window // 4, 1)) if window else cap


def option_notices(model: ModelRef, settings: Settings) -> list[str]:
    """What to know, before buying, about a model's declared options."""
    wire = wire_of(model.provider, settings)
    if wire and MAKERS[wire].hosted and (model.max_tokens or HOSTED_MAX_TOKENS) < 2000:
        return [f"{model.id} has a max_tokens of {model.max_tokens:,}, and thinking counts towards it."]
    return []


def known_keys(settings: Settings) -> list[str]:
    """Every provider's key in the environment: a context file or an agent's reply may hold any of them."""
    variables = [variable for maker in MAKERS.values() for variable in maker.key_variables]
    variables += [own.key_env for own in settings.providers.values() if own.key_env]
    return [key for variable in variables if (key := _variable(variable))]


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _openai_account() -> dict[str, str]:
    variables = {"openai-organization": "OPENAI_ORG_ID", "openai-project": "OPENAI_PROJECT_ID"}
    return {header: value for header, variable in variables.items() if (value := _variable(variable))}


def _ready(ids: Iterable[str], settings: Settings) -> list[ModelRef]:
    models = [ModelRef(id=model_id) for model_id in ids]
    return [model for model in models if is_ready(model.provider, settings)]


def _passes(model: ModelRef, settings: Settings) -> bool:
    try:
        check(model, settings)
    except SetupError:
        return False
    return True


def _has_local_embeddings() -> bool:
    return all(importlib.util.find_spec(name) for name in _EMBEDDING_LIBRARIES)


def _stands_alone(name: str, wire: Wire, own: ProviderSettings) -> bool:
    """A named provider with its own server takes nothing from the maker's variables, least of all the key."""
    return name != wire and bool(own.base_url)


def _base_url(name: str, wire: Wire, own: ProviderSettings) -> tuple[str, str]:
    maker = MAKERS[wire]
    url, origin = _variable(maker.url_variable), maker.url_variable
    if own.base_url and (not url or _stands_alone(name, wire, own)):
        url, origin = own.base_url.strip(), f"providers.{name}.base_url"
    url = url or maker.base_url
    return (_ollama_url(url) if wire == "ollama" else url).rstrip("/"), origin


def _ollama_url(host: str) -> str:
    """Reads OLLAMA_HOST as Ollama does: `host`, `:port`, `0.0.0.0`, `::1`, `https://host/path` and so on."""
    scheme, _, rest = host.strip("\"' ").rpartition("://")
    authority, slash, path = rest.partition("/")
    login, at, address = authority.rpartition("@")
    if address.count(":") > 1 and not address.startswith("["):
        address = f"[{address}]"
    name, port = re.sub(r":[^:\]]*$", "", address), address.rpartition("]")[2].partition(":")[2]
    # These mean "listen everywhere" to the server, and cannot be dialled on every system.
    name = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "[::]": "[::1]"}.get(name, name)
    port = port or ("" if scheme else "11434")
    url = f"{scheme or 'http'}://{login}{at}{name}{':' if port else ''}{port}{slash}{path}"
    return url.rstrip("/").removesuffix("/v1")


def _address(url: str) -> str:
    try:
        return urlsplit(url).netloc.rpartition("@")[2]
    except ValueError:
        return ""


def _check_url(name: str, url: str, origin: str) -> None:
    if not url:
        raise SetupError(
            f"The provider {name} has no base URL. Set {origin}, or providers.{name}.base_url in the "
            "settings, to an address such as http://127.0.0.1:8080/v1."
        )
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        usable = False
    if not usable or " " in url or not url.isprintable():
        raise SetupError(
            f"{origin} is not a usable URL. Write it as http://HOST:PORT/PATH or https://HOST/PATH."
        )


def _key(name: str, wire: Wire, own: ProviderSettings) -> tuple[str, str]:
    if not own.key_env and _stands_alone(name, wire, own):
        return "", f"the variable that providers.{name}.key_env names"
    maker = MAKERS[wire]
    variables = (own.key_env,) if own.key_env else maker.key_variables
    variable = next(filter(_variable, variables), own.key_env or maker.usual_key_variable)
    key = _variable(variable)
    if not key and (own.key_env or maker.hosted):
        raise SetupError(f"The provider {name} needs a key. Set {variable} in the environment.")
    if not re.fullmatch(r"[ -~]*", key):
        raise SetupError(
            f"{variable} holds a line break or a character outside ASCII, which cannot go in an HTTP header. "
            "Copy the key again."
        )
    return key, variable

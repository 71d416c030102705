"""Which models can be called, and what to know before calling them. Nothing here opens a connection."""

import importlib.util
import os
import shutil
from collections.abc import Iterable

from debatespec.base.errors import SetupError
from debatespec.base.text import listing
from debatespec.providers.endpoints import address_of, base_url_of, maker_of, resolve, variable, wire_of
from debatespec.providers.makers import AGENTS, MAKERS, family
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import ProviderSettings, Settings

__all__ = [
    "SEARCH_MODEL",
    "can_search",
    "check",
    "default_embeddings",
    "default_max_tokens",
    "default_models",
    "family",
    "is_given_a_key",
    "is_hosted",
    "is_on_subscription",
    "is_ready",
    "key_variables",
    "known_keys",
    "option_notices",
    "program_of",
    "recipient",
    "runs_in_ollamas_cloud",
    "wire_of",
]

SEARCH_MODEL = ModelRef(id="perplexity/sonar")
HOSTED_MAX_TOKENS = 16_000
SELF_HOSTED_MAX_TOKENS = 4_000
_ROOM_TO_THINK = 2_000
_CAP_BY_EFFORT = {"high": 2, "xhigh": 4, "max": 4}
_OPTIONS = ("temperature", "max_tokens", "effort", "seed")
_EMBEDDING_LIBRARIES = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")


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
    maker = maker_of(model.provider, settings)
    if embedding and (model.provider == "cli" or (maker and not maker.embedding_bytes)):
        others = listing([name for name, each in MAKERS.items() if each.embedding_bytes], "or")
        raise SetupError(f"{model.id} makes no embeddings. Use `local`, or an embedding model of {others}.")
    if model.provider == "cli":
        program_of(model, settings)
        return
    maker = resolve(model.provider, settings).maker
    if not model.name:
        raise SetupError(f"{model.id!r} names no model. Write it as {model.provider}/MODEL.")
    if model.effort and model.effort not in maker.efforts:
        raise SetupError(
            f"{model.id} has `effort: {model.effort}`, which {maker.title} does not take. "
            f"Use {listing(maker.efforts, 'or')}."
        )


def option_notices(model: ModelRef, settings: Settings) -> list[str]:
    """What to know, before buying, about a model's declared options."""
    maker = maker_of(model.provider, settings)
    lacking = _OPTIONS if model.provider == "cli" else maker.ignores if maker else ()
    notices = []
    if dropped := [f"`{option}`" for option in lacking if getattr(model, option) is not None]:
        notices.append(f"{model.id} takes no {listing(dropped, 'or')}, so it is asked without.")
    if maker and maker.hosted and model.max_tokens and model.max_tokens < _ROOM_TO_THINK:
        notices.append(
            f"{model.id} has `max_tokens: {model.max_tokens}`. Thinking counts towards that, so a reply may "
            "be cut off and still billed. Remove it, and limit the length with `max_words`."
        )
    return notices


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
    ids = (f"{name}/{maker.default_model}" for name, maker in MAKERS.items() if maker.default_model)
    return _ready(ids, settings)


def default_embeddings(settings: Settings) -> ModelRef:
    ids = (f"{name}/{each.default_embeddings}" for name, each in MAKERS.items() if each.default_embeddings)
    return next(iter(_ready(["local", *ids], settings)), ModelRef(id="local"))


def can_search(model: ModelRef, settings: Settings, *, is_named: bool) -> bool:
    """Google's terms restrict keeping its search's results, so Gemini searches only where a spec names it."""
    maker = maker_of(model.provider, settings)
    return bool(maker and maker.search) and (is_named or wire_of(model.provider, settings) != "gemini")


def is_hosted(model: ModelRef, settings: Settings) -> bool:
    maker = maker_of(model.provider, settings)
    return bool(maker and maker.hosted)


def recipient(model: ModelRef, settings: Settings) -> str:
    """Who receives a request's text. It needs no key."""
    if model.provider == "local":
        return "this machine"
    if model.provider == "cli":
        agent = model.name.partition("/")[0]
        return f"{AGENTS[agent].maker.title}, through the {agent} command" if agent in AGENTS else model.id
    wire = wire_of(model.provider, settings)
    if wire is None:
        return model.provider
    maker = MAKERS[wire]
    url, _ = base_url_of(model.provider, wire, _own(model.provider, settings))
    if maker.hosted and url == maker.base_url:
        return maker.title
    title = maker.title if model.provider == wire else model.provider
    server = f"{title} at {address}" if (address := address_of(url)) else title
    return f"Ollama's cloud, through {server}" if runs_in_ollamas_cloud(model.id, settings) else server


def runs_in_ollamas_cloud(model_id: str, settings: Settings) -> bool:
    provider, _, name = model_id.partition("/")
    if wire_of(provider, settings) != "ollama":
        return False
    url, _ = base_url_of(provider, "ollama", _own(provider, settings))
    return name.lower().endswith(("-cloud", ":cloud")) or address_of(url) == "ollama.com"


def is_given_a_key(agent: str, settings: Settings) -> bool:
    own = settings.commands.get(agent)
    if own is None:
        return False
    uses_key = (AGENTS[agent].uses_key and not own.subscription) if own.use_key is None else own.use_key
    return uses_key and any(map(variable, AGENTS[agent].key_variables))


def is_on_subscription(agent: str, settings: Settings) -> bool:
    """Only the settings can tell: an agent that is given no key may have one stored, and bill that."""
    own = settings.commands.get(agent)
    return bool(own and own.subscription) and not is_given_a_key(agent, settings)


def default_max_tokens(model: ModelRef, settings: Settings) -> int:
    maker = maker_of(model.provider, settings)
    for_effort = _CAP_BY_EFFORT.get(model.effort or "", 1)
    if window := _own(model.provider, settings).context_window:
        return min(HOSTED_MAX_TOKENS * for_effort, max(window // 4, 1))
    return (SELF_HOSTED_MAX_TOKENS if maker and not maker.hosted else HOSTED_MAX_TOKENS) * for_effort


def key_variables(settings: Settings) -> list[str]:
    built_in = [name for maker in MAKERS.values() for name in maker.key_variables]
    built_in += [agent.key_variable for agent in AGENTS.values() if agent.key_variable]
    return [*built_in, *(own.key_env for own in settings.providers.values() if own.key_env)]


def known_keys(settings: Settings) -> list[str]:
    """Every provider's key in the environment: a context file or an agent's reply may hold any of them."""
    return list(filter(None, map(variable, key_variables(settings))))


def _own(provider: str, settings: Settings) -> ProviderSettings:
    return settings.providers.get(provider) or ProviderSettings()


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

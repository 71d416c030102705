import subprocess
import sys

import pytest

from debatespec.base.errors import SetupError
from debatespec.providers import catalog, endpoints
from debatespec.providers.outcomes import Usage
from debatespec.providers.prices import cost_of, price_of
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":8080", "http://127.0.0.1:8080"),
        (' "box" ', "http://box:11434"),
        ("box:1/v1/", "http://box:1"),
        ("::1", "http://[::1]:11434"),
        ("[::]:9", "http://[::1]:9"),
        ("https://box/models", "https://box/models"),
    ],
)
def test_every_form_of_ollama_host(host, url, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert endpoints.resolve("ollama", Settings()).base_url == url


def test_the_environment_beats_settings_but_gives_no_key_to_a_named_server(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", " key\n")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://env.test/v1")
    own = {"base_url": "http://own.test/v1"}
    settings = Settings(providers={"openai": own, "lab": {**own, "wire": "openai"}})
    built_in, named = endpoints.resolve("openai", settings), endpoints.resolve("lab", settings)
    assert (built_in.base_url, built_in.key) == ("http://env.test/v1", "key")
    assert (named.base_url, named.key) == ("http://own.test/v1", "")
    assert catalog.recipient(ModelRef(id="lab/m"), settings) == "lab at own.test"
    assert catalog.recipient(ModelRef(id="anthropic/m"), settings) == "Anthropic"
    assert catalog.recipient(ModelRef(id="ollama/m"), settings) == "Ollama at 127.0.0.1:11434"


@pytest.mark.parametrize(
    ("model", "embedding", "env", "cure"),
    [
        ("gemini/m", False, {}, "GEMINI_API_KEY"),
        ("compatible/m", False, {}, "DEBATESPEC_COMPATIBLE_BASE_URL"),
        ("ollama/m", False, {"OLLAMA_HOST": "box:port"}, "OLLAMA_HOST is not"),
        ("openai/m", False, {"OPENAI_API_KEY": "sk-é"}, "OPENAI_API_KEY holds"),
        ("cli/claude", False, {}, "commands.claude"),
        ("anthropic/m", True, {}, "no embeddings"),
        ("nobody/m", False, {}, "no provider named"),
    ],
)
def test_check_names_the_cure(model, embedding, env, cure, monkeypatch):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=cure):
        catalog.check(ModelRef(id=model), Settings(), embedding=embedding)


def test_defaults_are_the_priced_models_that_have_a_key(monkeypatch):
    assert catalog.default_models(Settings()) == []
    for name in ("GOOGLE_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, "key")
    models = catalog.default_models(Settings())
    assert [model.provider for model in models] == ["anthropic", "openai", "gemini"]
    assert all(price_of(model.id, Settings()).output > 0 for model in [*models, catalog.SEARCH_MODEL])
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert catalog.default_embeddings(Settings()).provider == "openai"


@pytest.mark.parametrize(
    ("maker", "ids"),
    [
        ("anthropic", "anthropic/new openrouter/anthropic/new cli/claude perplexity/anthropic/claude-x"),
        ("openai", "openai/o3 cli/codex ollama/gpt-oss:20b"),
        ("google", "gemini/gemini-4-neon cli/gemini ollama/gemma3:4b"),
        ("smollm", "ollama/smollm2:135m ollama/smollm2:1.7b"),
    ],
)
def test_family_sees_through_the_server(maker, ids):
    assert set(map(catalog.family, ids.split())) == {maker}


def test_costs_in_order_of_trust():
    usage, plain = Usage(1_000_000, 1_000_000, cached_tokens=500_000), Settings()
    own = Settings(prices={"ollama/m": {"input": 2, "output": 3, "cached_input": 1}})
    assert cost_of("ollama/m", usage, own, reported=9) == 4.5
    assert cost_of("openrouter/a/b", usage, plain, reported=9) == 9
    assert cost_of("ollama/m", usage, plain) == 0
    assert cost_of("compatible/m", usage, plain) is cost_of("openai/unheard-of", usage, plain) is None
    assert cost_of("compatible/m", Usage(), plain) == 0
    short, long = (price_of("openai/gpt-6.2-sol", plain, tokens) for tokens in (0, 1_000_000))
    assert long.input > short.input
    assert cost_of("openai/gpt-6.2-sol", usage, plain) == pytest.approx(
        (long.input + long.cached_input) / 2 + long.output
    )
    assert cost_of("perplexity/sonar", Usage(searches=2), plain) > 0


def test_what_a_replay_uses_imports_nothing_heavy():
    script = """
import sys
from debatespec.providers import catalog, gateway, prices
from debatespec.runner import suite
gateway.Gateway(), prices.price_of("compatible/m", catalog.Settings())
catalog.default_embeddings(catalog.Settings())
print({"httpx", "vcr", "genai_prices", "onnxruntime"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").strip() == "set()"

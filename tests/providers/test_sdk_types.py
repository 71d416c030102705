"""Our requests against the makers' own SDK types, which are test dependencies only."""

import importlib
import itertools
import json
import types
import typing
from collections.abc import Iterable, Mapping

import pytest
import typing_extensions

from debatespec.debate.turns.speech import SpeechSchema
from debatespec.providers.endpoints import resolve
from debatespec.providers.outcomes import ModelRequest
from debatespec.providers.wires import format_of
from debatespec.providers.wires.common import Shape
from debatespec.spec.model import Point
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings

SCHEMA = SpeechSchema([Point(id="main", question="Which?", options=["A", "B"])]).schema()
PAUSED = [{"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"query": "q"}}]


def sdk(module, name):
    pytest.importorskip(module.partition(".")[0], reason="needs the test extra")
    return getattr(importlib.import_module(module), name)


def fits(value, kind):
    """Stricter than the SDKs, whose TypedDicts check nothing at run time: no unknown key passes."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (typing.Annotated, typing.Required, typing.NotRequired):
        return fits(value, arguments[0])
    if origin in (typing.Union, types.UnionType):
        return any(fits(value, each) for each in arguments)
    if origin is typing.Literal:
        return any(value == each and type(value) is type(each) for each in arguments)
    if typing_extensions.is_typeddict(kind):
        hints = typing.get_type_hints(kind, include_extras=True)
        required = {name for name, hint in hints.items() if typing.get_origin(hint) is typing.Required}
        return (
            isinstance(value, dict)
            and required <= set(value) <= set(hints)
            and all(fits(each, hints[name]) for name, each in value.items())
        )
    if kind in (object, typing.Any):
        return True
    if origin and issubclass(origin, Mapping):
        return isinstance(value, dict)
    if origin and (issubclass(origin, Iterable) or origin.__name__ == "SequenceNotStr"):
        return isinstance(value, list) and all(fits(each, arguments[0]) for each in value)
    return isinstance(kind, type) and (type(value) is kind or (kind is float and type(value) is int))


def bodies(model, efforts=None, earlier=()):
    """Every kind of request that we send to a model, with a real ballot's schema."""
    provider = resolve(model.partition("/")[0], Settings())
    build = format_of(provider.maker).build
    for effort, schema, search, long in itertools.product(
        (None, *(efforts or provider.maker.efforts)), (SCHEMA, None), (True, False), (True, False)
    ):
        options = ModelRef(id=model, temperature=0.3, seed=7, effort=effort)
        request = ModelRequest(
            options, "Shared.", "Prompt.", 500, schema, search=search, wants_json=not schema
        )
        changes = frozenset(["newer_cap_name"] if long else [])
        yield build(request, provider, Shape(long, long, changes, earlier * search, 8192)).body


@pytest.fixture(autouse=True)
def keys(server):
    pass


@pytest.mark.parametrize(
    ("model", "module", "name"),
    [
        ("anthropic/claude-sonnet-5-5", "anthropic.types.message_create_params", "MessageCreateParams"),
        ("openai/gpt-6.2-sol", "openai.types.responses.response_create_params", "ResponseCreateParams"),
        ("compatible/m", "openai.types.chat.completion_create_params", "CompletionCreateParams"),
    ],
)
def test_every_body_fits_the_makers_type(model, module, name):
    kind = sdk(module, name)
    for body in bodies(model, earlier=(PAUSED,)):
        assert fits(body, kind), json.dumps(body, indent=1)
    assert not fits({**body, "unheard_of": 1}, kind) and not fits({**body, "stream": "yes"}, kind)


@pytest.mark.parametrize(
    ("model", "module", "name"),
    [
        ("perplexity/sonar", "perplexity.generated.api", "ResponsesRequestInput"),
        ("openrouter/openai/gpt-6.2-sol", "openrouter.components.chatrequest", "ChatRequest"),
        ("openrouter/anthropic/claude-x", "openrouter.components.chatrequest", "ChatRequest"),
    ],
)
def test_every_body_fits_the_makers_model(model, module, name):
    kind = sdk(module, name)
    for body in bodies(model):
        assert kind.model_validate(body, extra="forbid").model_dump(by_alias=True, exclude_unset=True) == body
    with pytest.raises(ValueError, match="unheard_of"):
        kind.model_validate({**body, "unheard_of": 1}, extra="forbid")


def test_geminis_bodies_fit_its_types():
    config_type, content_type = (
        sdk("google.genai.types", name) for name in ("GenerateContentConfig", "Content")
    )
    levels = {level.value for level in sdk("google.genai.types", "ThinkingLevel")}
    for body in bodies("gemini/gemini-3.8-flash", earlier=("dG9rZW4=",)):
        # The SDK's one config object holds what the wire has at its top and under `generationConfig`.
        [content], config = body.pop("contents"), body.pop("generationConfig") | body
        assert content_type.model_validate(content).parts[0].text == "Prompt."
        assert config_type.model_validate(config).max_output_tokens == 500
        assert config.get("thinkingConfig", {}).get("thinkingLevel", "LOW") in levels
    with pytest.raises(ValueError, match="unheardOf"):
        config_type.model_validate({"unheardOf": 1})


def test_ollamas_bodies_fit_its_types():
    request_type, options_type = sdk("ollama._types", "ChatRequest"), sdk("ollama._types", "Options")
    for body in bodies("ollama/m"):
        # The server has these two, and its Python client does not yet.
        assert set(body) - set(request_type.model_fields) == {"truncate", "shift"}
        assert set(body["options"]) <= set(options_type.model_fields)
        assert request_type.model_validate(body).format == body.get("format")

"""Perplexity's Agent API. It looks like OpenAI's Responses, and rejects any field that it does not know."""

from debatespec.providers.endpoints import Provider
from debatespec.providers.makers import perplexity_id
from debatespec.providers.outcomes import Completion, ModelRequest, Usage
from debatespec.providers.wires import openai
from debatespec.providers.wires.common import (
    Json,
    Outgoing,
    Shape,
    WireFormat,
    declared,
    named_schema,
)


def build(request: ModelRequest, provider: Provider, shape: Shape) -> Outgoing:
    model = request.model
    body = declared(
        model=perplexity_id(model.name),
        instructions=request.shared or None,
        input=request.prompt,
        max_output_tokens=request.max_tokens,
        store=False,
        stream=shape.streams,
        temperature=model.temperature,
        # Its top-level `effort` is something else: a bundle of model, tools and prompt.
        reasoning={"effort": model.effort} if model.effort else None,
    )
    if request.schema:
        body["response_format"] = {"type": "json_schema", "json_schema": named_schema(request)}
    if request.search and (limit := provider.maker.search):
        body |= {
            "tools": [{"type": "web_search", "max_tokens": limit.result_tokens // limit.searches}],
            "tool_choice": {"type": "web_search"},
            "max_steps": limit.searches,
        }
    return Outgoing("/v1/responses", body, streams=shape.streams)


def read(body: Json) -> Completion:
    counts, searches = body["usage"], body["output"].of_type("search_results")
    usage = Usage(
        input_tokens=counts["input_tokens"].count,
        output_tokens=counts["output_tokens"].count,
        cached_tokens=counts["input_tokens_details"]["cache_read_input_tokens"].count,
        cache_write_tokens=counts["input_tokens_details"]["cache_creation_input_tokens"].count,
        searches=len(searches),
    )
    pages = [page for search in searches for page in search["results"]]
    return openai.read_output(body, usage, pages, counts["cost"]["total_cost"].amount)


FORMAT = WireFormat(build, read, openai.assemble)

"""Perplexity's Agent API. It looks like OpenAI's Responses, and rejects any field that it does not know."""

from debatespec.providers.catalog import Provider
from debatespec.providers.makers import perplexity_id
from debatespec.providers.outcomes import Request, Usage
from debatespec.providers.wires.common import Json, Outgoing, Reading, bearer, declared, named_schema
from debatespec.providers.wires.openai import read_output


def build(request: Request, provider: Provider) -> Outgoing:
    body = declared(
        model=perplexity_id(request.model.name),
        instructions=request.shared or None,
        input=request.prompt,
        max_output_tokens=request.max_tokens,
        temperature=request.model.temperature,
        effort=request.model.effort,
    )
    if request.schema:
        body["response_format"] = {"type": "json_schema", "json_schema": named_schema(request)}
    if request.search:
        body |= {"tools": [{"type": "web_search"}], "tool_choice": {"type": "web_search"}}
    return Outgoing("/v1/responses", bearer(provider), body)


def read(body: Json) -> Reading:
    counts, searches = body["usage"], body["output"].of_type("search_results")
    usage = Usage(
        input_tokens=counts["input_tokens"].count,
        output_tokens=counts["output_tokens"].count,
        cached_tokens=counts["input_tokens_details"]["cache_read_input_tokens"].count,
        cache_write_tokens=counts["input_tokens_details"]["cache_creation_input_tokens"].count,
        searches=len(searches),
    )
    pages = [page for search in searches for page in search["results"]]
    return read_output(body, usage, pages, counts["cost"]["total_cost"].amount)

"""Chat Completions, as OpenRouter, Ollama, llama.cpp, vLLM and Perplexity's old Sonar API speak it."""

import re

from debatespec.providers.catalog import Provider
from debatespec.providers.outcomes import Finish, Request, Usage
from debatespec.providers.wires.common import (
    Json,
    Outgoing,
    Reading,
    bearer,
    declared,
    finished,
    named_schema,
    not_a_reply,
    sources_of,
)

_FINISHES: dict[str, Finish] = {
    "": "stop",  # some servers give no reason for a whole reply
    "stop": "stop",
    "eos": "stop",
    "eos_token": "stop",
    "end_turn": "stop",
    "stop_sequence": "stop",
    "length": "truncated",
    "max_tokens": "truncated",
    "model_length": "truncated",
    "content_filter": "refusal",
}
_OPENING_THOUGHT = re.compile(r"\s*<(think|thinking)>.*?(?:</\1>\s*|\Z)", re.DOTALL)
# Some chat templates open the tag themselves, so that only its end is in the reply.
_END_OF_THOUGHT = re.compile(r"^</think>$\s*", re.MULTILINE)


def build(request: Request, provider: Provider) -> Outgoing:
    model = request.model
    system = [{"role": "system", "content": request.shared}] if request.shared else []
    body = declared(
        model=model.name,
        messages=[*system, {"role": "user", "content": request.prompt}],
        max_tokens=request.max_tokens,
        temperature=model.temperature,
        seed=model.seed,
    )
    if request.schema:
        body["response_format"] = {
            "type": "json_schema",
            "json_schema": {**named_schema(request), "strict": True},
        }
    if provider.wire == "openrouter":
        body |= declared(
            reasoning={"effort": model.effort} if model.effort else None,
            plugins=[{"id": "web"}] if request.search else None,
        )
    else:
        body |= declared(reasoning_effort=model.effort)
    return Outgoing(path("/chat/completions", provider), bearer(provider), body)


def path(endpoint: str, provider: Provider) -> str:
    return f"/v1{endpoint}" if provider.wire == "ollama" else endpoint


def read(body: Json) -> Reading:
    choice, counts = body["choices"].first, body["usage"]
    message, reason = choice["message"], choice["finish_reason"].text
    usage = Usage(
        input_tokens=counts["prompt_tokens"].count,
        output_tokens=counts["completion_tokens"].count,
        cached_tokens=counts["prompt_tokens_details"]["cached_tokens"].count,
        cache_write_tokens=counts["prompt_tokens_details"]["cache_write_tokens"].count,
        reasoning_tokens=counts["completion_tokens_details"]["reasoning_tokens"].count,
    )
    cost = (counts["cost"]["total_cost"] if isinstance(counts["cost"].value, dict) else counts["cost"]).amount
    content = message["content"]
    if refusal := message["refusal"].text:
        return finished("refusal", refusal, "", usage, cost=cost)
    finish = _FINISHES.get(reason.lower(), "error")
    if finish == "stop" and not (isinstance(content.value, str | list) or (reason and message)):
        return not_a_reply(usage)
    text = content.text or "".join(part["text"].text for part in content.of_type("text"))
    notes = [note["url_citation"] for note in message["annotations"]]
    sources = sources_of([*body["citations"], *body["search_results"], *notes])
    return finished(finish, reason, _without_thoughts(text), usage, sources, cost)


def _without_thoughts(text: str) -> str:
    """Only thoughts that open the reply go: an argument may well mention the tag."""
    if thought := _OPENING_THOUGHT.match(text):
        return text[thought.end() :]
    end = _END_OF_THOUGHT.search(text)
    return text[end.end() :] if end and "<think>" not in text[: end.start()] else text

"""What goes to a provider and what comes back, in no provider's terms."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any, Literal

from debatespec.result import Source
from debatespec.spec.model_ref import ModelRef

Finish = Literal["stop", "truncated", "refusal", "blocked", "error"]


@dataclass(frozen=True)
class ModelRequest:
    model: ModelRef
    shared: str  # the system prompt: the same for every seat of a debate, so that prompt caches hold it
    prompt: str  # the one user message
    max_tokens: int
    schema: dict[str, Any] | None = None
    schema_name: str = "turn"
    search: bool = False
    may_recur: bool = False  # a later request will probably have the same model, shared prompt and schema
    wants_json: bool = False  # its schema has moved into the prompt

    @property
    def input_text(self) -> str:
        return f"{self.shared}{self.prompt}{json.dumps(self.schema) if self.schema else ''}"


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0  # cached tokens included
    output_tokens: int = 0  # reasoning included
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0
    searches: int = 0


@dataclass(frozen=True)
class Exchange:
    """An HTTP exchange fit for a cassette: headers allow-listed, bodies decoded, no key anywhere."""

    method: str
    uri: str
    request_headers: dict[str, str]
    request_body: str
    status: int
    reason: str
    response_headers: dict[str, str]
    response_body: str


@dataclass(frozen=True)
class Completion:
    """What came of one call, or of all the calls that a reply took."""

    finish: Finish
    text: str = ""
    vectors: tuple[tuple[float, ...], ...] = ()  # of an embedding request: one unit vector a text
    usage: Usage = Usage()
    sources: tuple[Source, ...] = ()
    reported_cost: float | None = None  # dollars, where the provider says
    problem: str = ""  # unless it is "stop": the status and the provider's own message
    advice: str = ""  # what to do about the problem
    exchanges: tuple[Exchange, ...] = ()  # the billed ones and the last one; no retried failure
    seconds: float = 0.0
    notices: tuple[str, ...] = ()  # how the request was changed to suit the server

    # The rest tells the gateway whether to call again, and how.
    status: int = 200
    max_retries: int = 0  # for this kind of failure
    retry_after: float | None = None  # the seconds to wait first
    is_wait_stated: bool = False  # the provider named that wait
    is_rate_limited: bool = False
    is_bill_unknown: bool = False  # the request was sent, and no whole reply came
    is_too_long: bool = False  # the prompt does not fit the model's window
    objection: str = ""  # the server's words, where another form of request might meet them
    only_reasoned: bool = False  # the reply ended well, with thoughts and no answer
    continuation: Any = None  # what to send back for the rest of the reply
    asks_again: bool = False  # the request is to be sent again at once, in another form


def combined(parts: Sequence[Completion]) -> Completion:
    """The last part's outcome, with the bill and the evidence of all."""
    if len(parts) == 1:
        return parts[0]
    costs = [part.reported_cost for part in parts if part.reported_cost is not None]
    return replace(
        parts[-1],
        usage=Usage(*map(sum, zip(*(astuple(part.usage) for part in parts), strict=True))),
        reported_cost=sum(costs) if costs else None,
        exchanges=tuple(exchange for part in parts for exchange in part.exchanges),
    )

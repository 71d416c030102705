"""What the wire formats share."""

import json
import re
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion, Finish, ModelRequest, Usage
from debatespec.result import Source

FEW_RETRIES = 3  # for a failure that may be billed, or is unlikely to pass
GATEWAY_TIMEOUTS = (504, 524)  # the model may have gone on, and been billed
_LARGEST_NUMBER = 1e15

# The other forms in which a request can be sent, for a server that objects to the usual one.
RequestChange = Literal[
    "no_temperature",
    "no_seed",
    "no_effort",
    "newer_cap_name",
    "no_cache_fields",
    "schema_in_prompt",
    "no_json_mode",
    "stream",
    "no_stream",
]


@dataclass(slots=True)
class Json:
    """A JSON value that nobody vouches for. What is absent, or of another type, reads as empty."""

    value: object = None

    @classmethod
    def parse(cls, text: str) -> "Json":
        try:
            return cls(json.loads(text))
        except (ValueError, RecursionError):
            return cls()

    def __getitem__(self, key: str) -> "Json":
        return Json(self.value.get(key) if isinstance(self.value, dict) else None)

    def __iter__(self) -> Iterator["Json"]:
        return map(Json, self.value if isinstance(self.value, list) else ())

    def __bool__(self) -> bool:
        return bool(self.value)

    def of_type(self, name: str) -> list["Json"]:
        return [item for item in self if item["type"].text == name]

    @property
    def fields(self) -> dict[str, Any]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def first(self) -> "Json":
        return next(iter(self), Json())

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def amount(self) -> float | None:
        """A number that could be a count or a price."""
        if isinstance(self.value, bool) or not isinstance(self.value, int | float):
            return None
        return float(self.value) if 0 <= self.value < _LARGEST_NUMBER else None

    @property
    def count(self) -> int:
        return int(self.amount or 0)


@dataclass(frozen=True)
class Shape:
    """How one call is to be sent."""

    streams: bool = False
    marks_cache: bool = False
    changes: frozenset[RequestChange] = frozenset()
    earlier: tuple[Any, ...] = ()  # the `continuation` of each leg of the reply so far
    window: int | None = None  # in tokens


@dataclass(frozen=True)
class Outgoing:
    path: str  # follows the base URL
    body: dict[str, Any]
    headers: dict[str, str] = field(default_factory=dict)  # they are recorded, so never a key
    streams: bool = False
    alternatives: tuple[RequestChange, ...] = ()  # this format's own changes that would alter it


@dataclass(frozen=True)
class WindowSizes:
    """In tokens; 0 where the server does not say."""

    loaded: int
    largest: int


LookUp = Callable[[str, dict[str, str] | None], Awaitable[Json]]  # a path, and a body to post


@dataclass(frozen=True)
class WireFormat:
    build: Callable[[ModelRequest, Provider, Shape], Outgoing]
    read: Callable[[Json], Completion]
    # A stream's events as the body that `read` takes, and whether the last event came.
    assemble: Callable[[list[Json]], tuple[Any, bool]] = lambda events: (events[-1].fields, False)
    embed: Callable[[str, Sequence[str], Provider], Outgoing] | None = None
    cache_seconds: Callable[[str], float] = lambda model: 0  # how long a model keeps a marked prompt
    first_output: bytes = b'"delta"'  # once a stream holds this, the prompt has been read and cached
    takes_bounds: bool = False  # `minItems`, `maxItems` and `maxLength`
    # Only a format in which a request sets the model's window has this.
    window_sizes: Callable[[str, LookUp], Awaitable[WindowSizes]] | None = None


def declared(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def billed_output(prompt: int, output: int, reasoning: int, total: int) -> int:
    """Most servers count reasoning inside the output, and some beside it."""
    beside = output + reasoning if reasoning > output else output
    return max(beside, total - prompt if prompt else 0)


def named_schema(request: ModelRequest) -> dict[str, Any]:
    return {
        "name": re.sub(r"[^\w-]", "_", request.schema_name, flags=re.ASCII)[:64],
        "schema": request.schema,
    }


def sources_of(items: Iterable[Json], url_key: str = "url") -> tuple[Source, ...]:
    """Web pages only, each once, in the order given: replies cite them by number."""
    titles: dict[str, str] = {}
    for item in items:
        url = item.text or item[url_key].text
        if url.lower().startswith(("http://", "https://")):
            titles[url] = titles.get(url) or item["title"].text
    return tuple(Source(url=url, title=title) for url, title in titles.items())


def finished(
    finish: Finish,
    reason: str,
    text: str,
    usage: Usage,
    sources: tuple[Source, ...] = (),
    cost: float | None = None,
) -> Completion:
    """`reason` is the provider's own word for why the reply ended."""
    what = {
        "truncated": "the reply was cut off",
        "refusal": "the model refused",
        "blocked": "the provider blocked the request",
        "error": "the reply did not finish",
    }.get(finish)
    problem = f"{what} ({reason or 'no reason given'})" if what else ""
    max_retries = 1 if finish == "error" else 0  # such a reply is billed, so it is not asked for often
    return Completion(
        finish,
        text,
        usage=usage,
        sources=sources,
        reported_cost=cost,
        problem=problem,
        max_retries=max_retries,
    )


def failed(
    problem: str, advice: str = "", *, max_retries: int = 0, is_bill_unknown: bool = False
) -> Completion:
    return Completion(
        "error", problem=problem, advice=advice, max_retries=max_retries, is_bill_unknown=is_bill_unknown
    )


def not_a_reply(usage: Usage) -> Completion:
    max_retries = FEW_RETRIES if usage == Usage() else 0
    return Completion(
        "error", usage=usage, problem="the server's answer holds no reply", max_retries=max_retries
    )

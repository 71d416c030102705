"""What the wire formats share."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from debatespec.providers.catalog import Provider
from debatespec.providers.outcomes import Completion, Finish, Request, Usage
from debatespec.result import Source

_LARGEST_NUMBER = 1e15


@dataclass(frozen=True)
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
class Outgoing:
    path: str  # follows the base URL
    headers: dict[str, str]
    body: dict[str, Any]


@dataclass(frozen=True)
class Reading:
    """One reply's outcome, and what may be done next."""

    completion: Completion
    retry: bool = False
    wait: float | None = None  # seconds, where the provider says
    continuation: str = ""  # the token with which to ask for the rest of the reply


def declared(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def bearer(provider: Provider) -> dict[str, str]:
    return {"authorization": f"Bearer {provider.key}"} if provider.key else {}


def named_schema(request: Request) -> dict[str, Any]:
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
) -> Reading:
    """`reason` is the provider's own word for why the reply ended."""
    what = {
        "truncated": "the reply was cut off",
        "refusal": "the model refused",
        "blocked": "the provider blocked the request",
        "error": "the reply did not finish",
    }.get(finish)
    problem = f"{what} ({reason or 'no reason given'})" if what else ""
    return Reading(
        Completion(finish, text, usage=usage, sources=sources, reported_cost=cost, problem=problem)
    )


def failed(problem: str, advice: str = "", *, retry: bool = False) -> Reading:
    return Reading(Completion("error", problem=problem, advice=advice), retry=retry)


def not_a_reply(usage: Usage) -> Reading:
    problem = "the server's answer holds no reply"
    return Reading(Completion("error", usage=usage, problem=problem), retry=usage == Usage())

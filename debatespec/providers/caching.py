"""Decides which requests write a provider's prompt cache, and holds the others until they can read it.

A write costs a quarter more than plain input and a read a twentieth of it. An entry can be read only once the
reply of the request that wrote it has begun, so seats that start together would each pay for a write.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from debatespec.providers.outcomes import ModelRequest

SHORTEST_PREFIX = 8_000  # bytes; below this, a cent or two is not worth a wait
_GATHER_SECONDS = 0.02  # for the rest of a round's seats to arrive


@dataclass
class _Prefix:
    lifetime: float
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: set[object] = field(default_factory=set)  # the requests that are yet to be sent
    readable_until: float = 0.0


@dataclass
class CacheUse:
    """How one call uses the cache."""

    marks: bool = False
    is_awaited: bool = False  # others wait for its reply to begin, so it should stream
    _prefix: _Prefix | None = None
    _is_writing: bool = False

    def reply_began(self, sent_at: float) -> None:
        if self._prefix and self.marks:
            self._prefix.readable_until = max(self._prefix.readable_until, sent_at + self._prefix.lifetime)
        self.let_others_go()

    def let_others_go(self) -> None:
        if self._prefix and self._is_writing:
            self._is_writing = False
            self._prefix.writing.release()


class CacheUser:
    """One request's place among those that share its prefix."""

    def __init__(self, prefix: _Prefix | None, may_recur: bool) -> None:
        self._prefix = prefix
        self._may_recur = may_recur

    @asynccontextmanager
    async def one_call(self) -> AsyncIterator[CacheUse]:
        if (prefix := self._prefix) is None:
            yield CacheUse()
            return
        now = asyncio.get_running_loop().time
        if now() >= prefix.readable_until:
            await asyncio.sleep(_GATHER_SECONDS)
        await prefix.writing.acquire()
        prefix.waiting.discard(self)
        is_readable = now() < prefix.readable_until
        is_awaited = not is_readable and bool(prefix.waiting)
        use = CacheUse(is_readable or is_awaited or self._may_recur, is_awaited, prefix, True)
        if not is_awaited:
            use.let_others_go()
        try:
            yield use
        finally:
            prefix.waiting.add(self)  # in case it is tried again
            use.let_others_go()


class PromptCache:
    """What this run knows of one provider's cache."""

    def __init__(self) -> None:
        self._prefixes: dict[tuple[object, ...], _Prefix] = {}

    @contextmanager
    def user(self, request: ModelRequest, lifetime: float) -> Iterator[CacheUser]:
        """`lifetime` is the seconds for which the model keeps an entry, and 0 if it keeps none."""
        if not lifetime or len(request.shared[:SHORTEST_PREFIX].encode()) < SHORTEST_PREFIX:
            yield CacheUser(None, False)
            return
        model = request.model
        key = (model.name, model.effort, request.search, hash(request.shared), json.dumps(request.schema))
        prefix = self._prefixes.setdefault(key, _Prefix(lifetime))
        prefix.waiting.add(user := CacheUser(prefix, request.may_recur))
        try:
            yield user
        finally:
            prefix.waiting.discard(user)

"""The one way to a model. Trouble with a provider comes back as a Completion, never as an exception."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

from debatespec.errors import SetupError
from debatespec.providers import catalog
from debatespec.providers.outcomes import Completion, Request
from debatespec.providers.scrub import Scrubber
from debatespec.providers.tries import NO_HOOKS, Hooks, Try
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings

# A replay makes a Gateway and never uses it, so whatever is slow to import waits for the first call.
if TYPE_CHECKING:
    from debatespec.providers.caller import Caller
    from debatespec.providers.transport import Transport

_COMMAND_CONCURRENCY = 4


class Gateway:
    def __init__(self) -> None:
        self._http: Transport | None = None
        self._slots: dict[tuple[str, str, int], asyncio.Semaphore] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        if self._http:
            http, self._http = self._http, None
            await http.aclose()

    async def complete(self, request: Request, settings: Settings, hooks: Hooks = NO_HOOKS) -> Completion:
        started = time.monotonic()
        try:
            catalog.check(request.model, settings)
        except SetupError as error:
            return _not_set_up(request.model, error)
        if catalog.wire_of(request.model.provider, settings) != "ollama":
            request = replace(request, schema=_unbounded(request.schema))
        if request.model.provider == "cli":
            return _finished(await self._run_command(request, settings, hooks), started)
        from debatespec.providers.generation import generate

        caller = self._caller(request.model, settings)
        return _finished(caller.scrubber.completion(await generate(request, caller, hooks)), started)

    async def embed(
        self, model: ModelRef, texts: Sequence[str], settings: Settings, hooks: Hooks = NO_HOOKS
    ) -> Completion:
        from debatespec.providers import embeddings

        started = time.monotonic()
        try:
            catalog.check(model, settings, embedding=True)
        except SetupError as error:
            return _not_set_up(model, error)
        if not texts:
            return Completion("stop")
        if model.provider == "local":
            async with self._slot("local", "", 1):
                return _finished(await asyncio.to_thread(embeddings.locally, texts), started)
        caller = self._caller(model, settings)
        return _finished(
            caller.scrubber.completion(await embeddings.remotely(model, texts, caller, hooks)), started
        )

    async def _run_command(self, request: Request, settings: Settings, hooks: Hooks) -> Completion:
        from debatespec.providers import commands

        agent = request.model.name.partition("/")[0]
        slot = self._slot("cli", agent, settings.commands[agent].concurrency or _COMMAND_CONCURRENCY)
        async with slot, hooks.around_try(one := Try(request.input_text, request.max_tokens)):
            one.outcome = completion = await commands.run(request, settings)
        return Scrubber(catalog.known_keys(settings)).completion(completion)

    def _caller(self, model: ModelRef, settings: Settings) -> "Caller":
        from debatespec.providers.caller import Caller
        from debatespec.providers.transport import Transport

        provider = catalog.resolve(model.provider, settings)
        self._http = self._http or Transport()
        slots = self._slot(provider.name, provider.base_url, provider.concurrency)
        return Caller(provider, self._http, slots, catalog.known_keys(settings))

    def _slot(self, name: str, place: str, limit: int) -> asyncio.Semaphore:
        return self._slots.setdefault((name, place, limit), asyncio.Semaphore(max(limit, 1)))


def _not_set_up(model: ModelRef, error: SetupError) -> Completion:
    return Completion("error", problem=f"{model.id} is not set up", advice=str(error))


def _finished(completion: Completion, started: float) -> Completion:
    return replace(completion, seconds=time.monotonic() - started)


def _unbounded(schema: Any) -> Any:
    """Ollama enforces a list's length. Anthropic refuses the keyword, and the others may."""
    if not isinstance(schema, dict):
        return schema
    is_list = schema.get("type") == "array"
    return {key: _unbounded(value) for key, value in schema.items() if not (is_list and key == "maxItems")}

"""The one way to a model. Trouble with a provider comes back as a Completion, never as an exception."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from debatespec.base.errors import SetupError
from debatespec.providers import catalog
from debatespec.providers.adapting import with_schema_in_prompt
from debatespec.providers.calls import NO_HOOKS, Call, Hooks
from debatespec.providers.endpoints import maker_of, resolve
from debatespec.providers.outcomes import Completion, ModelRequest
from debatespec.providers.scrub import Scrubber, without_surrogates
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings

# A replay makes a Gateway and never uses it, so whatever is slow to import waits for the first call.
if TYPE_CHECKING:
    from debatespec.providers.caller import Caller
    from debatespec.providers.context_window import Window
    from debatespec.providers.transport import Transport

_COMMAND_CONCURRENCY = 4


@dataclass(frozen=True)
class _Route:
    """How a model is reached under one project's settings."""

    settings: Settings  # held, so that its id in a key stays its own
    caller: "Caller"
    window: "Window"


class Gateway:
    def __init__(self) -> None:
        self._http: Transport | None = None
        self._slots: dict[tuple[str, str, int], asyncio.Semaphore] = {}
        self._callers: list[Caller] = []
        self._windows: dict[tuple[Caller, str], Window] = {}
        self._routes: dict[tuple[int, str, str | None, bool], _Route] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        if self._http:
            await self._http.aclose()

    async def complete(
        self, request: ModelRequest, settings: Settings, hooks: Hooks = NO_HOOKS
    ) -> Completion:
        started, model = time.monotonic(), request.model
        request = replace(
            request, shared=without_surrogates(request.shared), prompt=without_surrogates(request.prompt)
        )
        try:
            if model.provider == "cli":
                catalog.check(model, settings)
                return _timed(await self._run_command(request, settings, hooks), started)
            route = self._route(model, settings, embedding=False)
        except SetupError as error:
            return _not_set_up(model, error)
        from debatespec.providers.generation import generate

        if not route.caller.format.takes_bounds:
            request = replace(request, schema=_unbounded(request.schema))
        if catalog.runs_in_ollamas_cloud(model.id, settings):  # which enforces no schema
            request = with_schema_in_prompt(request)
        completion = await generate(request, route.caller, route.window, hooks)
        return _timed(route.caller.scrubber.completion(completion), started)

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
        if maker_of(model.provider, settings) is None:
            async with self._slot("local", "", 1):
                return _timed(await asyncio.to_thread(embeddings.locally, texts), started)
        caller = self._route(model, settings, embedding=True).caller
        completion = await embeddings.remotely(model, texts, caller, hooks)
        return _timed(caller.scrubber.completion(completion), started)

    async def _run_command(self, request: ModelRequest, settings: Settings, hooks: Hooks) -> Completion:
        from debatespec.providers import commands

        agent = request.model.name.partition("/")[0]
        request = replace(request, schema=_unbounded(request.schema))
        slot = self._slot("cli", agent, settings.commands[agent].concurrency or _COMMAND_CONCURRENCY)
        call = Call(request.model.name, request.input_text, request.max_tokens)
        async with slot, hooks.around_call(call):
            completion = await commands.run(request, settings)
            call.outcome = None if completion.is_bill_unknown else completion
        return Scrubber(catalog.known_keys(settings)).completion(completion)

    def _route(self, model: ModelRef, settings: Settings, *, embedding: bool) -> _Route:
        """Raises SetupError unless the model can be called."""
        key = (id(settings), model.id, model.effort, embedding)
        if key not in self._routes:
            catalog.check(model, settings, embedding=embedding)
            from debatespec.providers.context_window import Window

            caller = self._caller(model, settings)
            window = self._windows.setdefault((caller, model.name), Window(model.name, caller))
            self._routes[key] = _Route(settings, caller, window)
        return self._routes[key]

    def _caller(self, model: ModelRef, settings: Settings) -> "Caller":
        """Projects that set a provider up alike share what is learned of it."""
        from debatespec.providers.caller import Caller
        from debatespec.providers.transport import Transport

        provider, keys = resolve(model.provider, settings), catalog.known_keys(settings)
        caller = next((each for each in self._callers if each.provider == provider), None)
        if caller is None:
            self._http = self._http or Transport()
            slots = self._slot(provider.name, provider.base_url, provider.concurrency)
            self._callers.append(caller := Caller(provider, self._http, slots))
        caller.scrubber.add(*keys)
        return caller

    def _slot(self, name: str, place: str, limit: int) -> asyncio.Semaphore:
        return self._slots.setdefault((name, place, limit), asyncio.Semaphore(limit))


def _not_set_up(model: ModelRef, error: SetupError) -> Completion:
    return Completion("error", problem=f"{model.id} is not set up", advice=str(error))


def _timed(completion: Completion, started: float) -> Completion:
    return replace(completion, seconds=time.monotonic() - started)


def _unbounded(schema: Any) -> Any:
    """Ollama enforces a bound on a list or a string. Anthropic refuses the keywords, and others may."""
    if not isinstance(schema, dict):
        return schema
    bounds = {"array": ("minItems", "maxItems"), "string": ("maxLength",)}.get(str(schema.get("type")), ())
    return {key: _unbounded(value) for key, value in schema.items() if key not in bounds}

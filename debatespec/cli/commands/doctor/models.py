"""One tiny call to each configured model, with the schema and the reader of a real turn."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from debatespec.base.errors import DebateSpecError, SetupError
from debatespec.base.text import dollars, listing, sentence
from debatespec.cli.commands.doctor.diagnosis import Diagnosis
from debatespec.cli.commands.init import is_example
from debatespec.debate.answers import Unreadable
from debatespec.debate.turns.speech import SpeechSchema
from debatespec.providers import catalog
from debatespec.providers.gateway import Gateway
from debatespec.providers.outcomes import Completion, ModelRequest, Usage
from debatespec.providers.prices import cost_of, price_of
from debatespec.recording.billing import analytics
from debatespec.result import Price
from debatespec.spec.collect import collect
from debatespec.spec.matrix import cases
from debatespec.spec.model import Point, Spec
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.plan import make_plan
from debatespec.spec.project.root import Project
from debatespec.spec.project.settings import ProviderSettings, Settings
from debatespec.spec.protocol_rules import PROTOCOL_RULES

NONE_CONFIGURED = Diagnosis(
    "Models",
    "fails",
    "None is named in the settings or a spec of yours, and no key is set. Replay needs none. To record, "
    "set ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY, or check a model with --model ollama/NAME.",
)
_SCHEMA = SpeechSchema([Point(id="main", question="Which is larger?", options=["Two", "Three"])])
_SHARED = "This is a check of the connection. Answer in JSON, with a few words in each field."
_PROMPT = "Cast one ballot on the point `main`. Which is larger, Two or Three?"
_PROMPT_TOKENS = 1500  # at most, with the schema and what a maker adds for it
_MOST_TOKENS = 3000  # room for a model that thinks first


@dataclass(frozen=True)
class Probe:
    model: ModelRef
    settings: Settings
    embeds: bool = False

    @property
    def name(self) -> str:
        return self.model.id + (f" (effort {self.model.effort})" if self.model.effort else "")

    @cached_property
    def set_up_problem(self) -> str:
        try:
            catalog.check(self.model, self.settings, embedding=self.embeds)
        except SetupError as error:
            return str(error)
        return ""

    @property
    def may_cost(self) -> bool:
        """A command seat has no price, but uses up a subscription."""
        return self.model.provider == "cli" or price_of(self.model.id, self.settings) != Price(
            input=0, output=0
        )

    @property
    def max_tokens(self) -> int:
        return min(
            self.model.max_tokens or catalog.default_max_tokens(self.model, self.settings), _MOST_TOKENS
        )

    @property
    def cost(self) -> str:
        usd = cost_of(
            self.model.id, Usage(_PROMPT_TOKENS, 0 if self.embeds else self.max_tokens), self.settings
        )
        if usd is None:
            return "Its price is unknown."
        return f"It costs up to {dollars(usd)}." if usd else "It counts against your subscription."

    async def call(self, gateway: Gateway) -> Completion:
        # Someone is waiting for an answer, so a failure is reported rather than sat out.
        own = self.settings.providers.get(self.model.provider) or ProviderSettings()
        providers = {**self.settings.providers, self.model.provider: own.model_copy(update={"retries": 0})}
        settings = self.settings.model_copy(update={"providers": providers})
        if self.embeds:
            return await gateway.embed(self.model, [_PROMPT], settings)
        request = ModelRequest(self.model, _SHARED, _PROMPT, self.max_tokens, _SCHEMA.schema(), _SCHEMA.name)
        return await gateway.complete(request, settings)

    def diagnosis(self, reply: Completion, usd: float | None) -> Diagnosis:
        if reply.finish == "truncated" and self.max_tokens == _MOST_TOKENS:
            detail = f"It answers, but did not finish within this check's {_MOST_TOKENS:,} tokens."
            return Diagnosis(self.name, "warning", f"{detail} A debate gives it more.")
        if reply.finish != "stop":
            return Diagnosis(self.name, "fails", f"{sentence(reply.problem)} {reply.advice}")
        if not self.embeds:
            try:
                _SCHEMA.read(reply.text)
            except Unreadable as error:
                cure = "Use a larger model, or a server that enforces a JSON schema."
                return Diagnosis(
                    self.name, "fails", f"It answers, but its ballot is unreadable: {error}. {cure}"
                )
        notices = [*catalog.option_notices(self.model, self.settings), *reply.notices]
        if price_of(self.model.id, self.settings) is None:
            notices.append(f'For max_cost to work, give [prices."{self.model.id}"] in the settings.')
        what, recipient = (
            "A vector" if self.embeds else "A ballot",
            catalog.recipient(self.model, self.settings),
        )
        detail = (
            f"{what} came from {recipient} in {reply.seconds:.1f} s{f', for {dollars(usd)}' if usd else ''}."
        )
        return Diagnosis(self.name, "warning" if notices else "works", "\n".join([detail, *notices]))


def configured(project: Project, paths: Sequence[Path]) -> tuple[list[Probe], list[Diagnosis]]:
    """The models that the settings and the specs name or that have a key, and any fault of the specs."""
    settings = project.settings
    named = [*(settings.models or catalog.default_models(settings))]
    named += [ModelRef(id=f"cli/{name}") for name in settings.commands]
    probes = [Probe(model, settings) for model in named]
    if (bigquery := settings.publish.bigquery) and bigquery.embeddings:
        probes.append(Probe(bigquery.embeddings, settings, embeds=True))
    faults = []
    try:
        specs = [spec for spec in collect(paths, Path.cwd()) if paths or not is_example(spec.path)]
        probes += [probe for spec in specs for probe in _probes_of(spec)]
    except DebateSpecError as error:
        faults.append(Diagnosis("Specs", "fails", str(error)))
    # A spec's own options come last, and so stand for the model.
    return list({(probe.name, probe.embeds): probe for probe in probes}.values()), faults


def _probes_of(spec: Spec) -> Iterator[Probe]:
    for case in () if spec.skip else cases(spec):
        plan = make_plan(case, PROTOCOL_RULES[case.protocol], ())
        for seat in (*plan.seats, *plan.officials.values()):
            if seat.model:
                yield Probe(seat.model, spec.project.settings, embeds=seat.role == "embeddings")


def what_it_costs(probes: Sequence[Probe]) -> str:
    lines = [f"  {probe.name}: {probe.cost}" for probe in probes]
    return "\n".join([*lines, f"This makes one small call to {listing([probe.name for probe in probes])}."])


async def call_all(probes: Sequence[Probe], show: Callable[[Diagnosis], object]) -> list[Diagnosis]:
    async def call(probe: Probe) -> Diagnosis:
        reply = await probe.call(gateway)
        usage = reply.usage
        usd = cost_of(probe.model.id, usage, probe.settings, reply.reported_cost)
        if usd != 0:
            with contextlib.suppress(OSError):  # the check matters more than the log of its cost
                analytics.log_run("doctor", probe.model.id, 0, usage.input_tokens + usage.output_tokens, usd)
        show(diagnosis := probe.diagnosis(reply, usd))
        return diagnosis

    async with Gateway() as gateway:
        return await asyncio.gather(*map(call, probes))

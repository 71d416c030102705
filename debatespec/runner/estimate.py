"""What finishing a debate will take, worked out before anything is paid for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from debatespec.base.errors import SetupError
from debatespec.base.text import dollars, listing
from debatespec.debate.request import PlannedTurn
from debatespec.providers import catalog
from debatespec.providers.prices import price_of, search_fee
from debatespec.recording.default_models import DefaultModels
from debatespec.runner.replay import ReplayAttempt
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.plan import Plan

_TOKENS_PER_WORD = 1.4
_INSTRUCTION_TOKENS = 450
_BALLOT_TOKENS = 150
_USUAL_POINTS = 3  # where a model is to find them


@dataclass(frozen=True)
class _Assumptions:
    characters_per_token: float
    reasoning_tokens: int
    searches: int
    tokens_a_search: int


_LOW = _Assumptions(characters_per_token=4, reasoning_tokens=500, searches=1, tokens_a_search=2000)
_HIGH = _Assumptions(characters_per_token=2.5, reasoning_tokens=4000, searches=5, tokens_a_search=10_000)


@dataclass(frozen=True)
class Estimate:
    turns: int
    usd: float  # of the turns whose price is known, with plain prose and little reasoning
    high_usd: float  # with dense text and long reasoning
    unpriced: list[str]
    models: dict[str, ModelRef]  # by seat
    recipients: list[str]
    problems: list[str]  # what must be set up first
    warnings: list[str]  # what to know before buying


def price_range(low: float, high: float) -> str:
    return f"about {dollars(low)}" + (f" to {dollars(high)}" if dollars(high) != dollars(low) else "")


def default_models_for(attempt: ReplayAttempt) -> DefaultModels:
    """Recording afresh deals the models afresh, if there are any to deal."""
    deals_afresh = attempt.mode == "all" and catalog.default_models(attempt.spec.project.settings)
    recorded = attempt.recording.turns if attempt.recording and not deals_afresh else []
    options, session = attempt.options, attempt.session
    return DefaultModels(session.plan, options.model, session.turns, recorded, options.cures.model_flag)


def estimate(attempt: ReplayAttempt) -> Estimate:
    plan, turns = attempt.session.plan, attempt.to_buy
    settings, default_models = plan.spec.project.settings, default_models_for(attempt)
    models: dict[str, ModelRef] = {}
    lacking: dict[str, list[str]] = {}
    for seat in {turn.seat.name: turn.seat for turn in turns}.values():
        try:
            models[seat.name] = default_models.model_for(seat)
            catalog.check(models[seat.name], settings, embedding=seat.role == "embeddings")
        except SetupError as error:
            is_default_researcher = seat.role == "researcher" and not seat.model and seat.name in models
            cure = " Or name a model that can search, as `research: MODEL`." if is_default_researcher else ""
            lacking.setdefault(f"{error}{cure}", []).extend([seat.name] if seat.name in models else [])

    priced = [(turn, models[turn.seat.name]) for turn in turns if turn.seat.name in models]
    return Estimate(
        turns=len(turns),
        usd=sum(_usd(plan, turn, model, _LOW) for turn, model in priced),
        high_usd=sum(_usd(plan, turn, model, _HIGH) for turn, model in priced),
        unpriced=list({model.id: None for model in models.values() if price_of(model.id, settings) is None}),
        models=models,
        recipients=list(dict.fromkeys(catalog.recipient(model, settings) for model in models.values())),
        problems=[
            f"{error} (For: {', '.join(seats)}.)" if seats else error for error, seats in lacking.items()
        ],
        warnings=list(dict.fromkeys(_warnings(attempt, models))),
    )


def _warnings(attempt: ReplayAttempt, models: Mapping[str, ModelRef]) -> Iterator[str]:
    plan, flag, settings = attempt.session.plan, attempt.options.model, attempt.spec.project.settings
    searching = {turn.seat.name for turn in attempt.to_buy if turn.search and turn.seat.model}
    for name, model in models.items():
        yield from catalog.option_notices(model, settings)
        if name in searching and catalog.wire_of(model.provider, settings) == "gemini":
            yield (
                f"{model.id} takes no limit on its searches, so their fees can pass max_cost. "
                f"Give the {name} another maker's model for a firm cap."
            )
    undeclared = [seat.name for seat in plan.seats if seat.model is None and seat.name in models]
    if flag and (bound := [name for name in undeclared if models[name].id != flag.id]):
        kept = listing({models[name].id: None for name in bound})
        yield (
            f"{listing(bound)} will go on with {kept}, which gave the turns that are kept. "
            f"To use {flag.id} for every turn, add `--record-mode all`."
        )


def _usd(plan: Plan, turn: PlannedTurn, model: ModelRef, assumed: _Assumptions) -> float:
    spec, settings = plan.spec, plan.spec.project.settings
    price = price_of(model.id, settings)
    if price is None:
        return 0.0
    points = (len(spec.points) or _USUAL_POINTS) if plan.rules.has_votes else 0
    speech = plan.max_words * _TOKENS_PER_WORD + points * _BALLOT_TOKENS
    if turn.seat.role == "embeddings":
        return turn.reads * speech * price.input / 1e6
    can_search = catalog.can_search(model, settings, is_named=turn.seat.model is not None)
    searches = assumed.searches if turn.search and can_search else 0
    material = len(spec.topic) + len(spec.background) + sum(len(item.text) for item in plan.context)
    material += sum(len(table.model_dump_json(exclude_defaults=True)) for table in spec.tables.values())
    if turn.material_characters is not None:
        material = turn.material_characters
    prompt = material / assumed.characters_per_token + _INSTRUCTION_TOKENS + turn.reads * speech
    prompt += searches * assumed.tokens_a_search
    reply = min(
        (turn.reply_tokens or speech) + assumed.reasoning_tokens,
        model.max_tokens or catalog.default_max_tokens(model, settings),
    )
    fees = searches and searches * search_fee(model.id, settings)
    return (prompt * price.input + reply * price.output) / 1e6 + fees

"""What a model costs. An unknown price is None, never zero."""

import re
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from debatespec.providers.catalog import is_on_subscription, runs_in_ollamas_cloud
from debatespec.providers.endpoints import maker_of, wire_of
from debatespec.providers.makers import AGENTS, MAKERS, perplexity_id
from debatespec.providers.outcomes import Usage
from debatespec.result import Price
from debatespec.spec.project.settings import Settings

if TYPE_CHECKING:
    from genai_prices.types import ModelPrice, TieredPrices

_MILLION = 1_000_000
_DEAREST_SEARCH = 0.014
_CACHE_WRITE = 1.25  # times the price of input, at every maker that charges for one
# Newer than genai-prices 0.4, and sold at the price of the model before. A listed price comes first.
_PRICED_AS = {r"claude-sonnet-5[-.]6": "claude-sonnet-5-5", r"claude-opus-5[-.]6": "claude-opus-5-5"}


def price_of(model_id: str, settings: Settings, input_tokens: int = 0) -> Price | None:
    """The rates for a prompt of this size: some models charge more for long ones."""
    if model_id in settings.prices:
        return settings.prices[model_id]
    if _is_free(model_id, settings):
        return Price(input=0, output=0)
    listed = _listed_rates(*_listing(model_id, settings), date.today())
    if listed is None:
        return None
    fresh, cached, output = (
        _rate(getattr(listed, name, None), input_tokens)
        for name in ("input_mtok", "cache_read_mtok", "output_mtok")
    )
    return Price(input=fresh or 0, output=output or 0, cached_input=cached)


def cost_of(model_id: str, usage: Usage, settings: Settings, reported: float | None = None) -> float | None:
    """Dollars for one request."""
    if price := settings.prices.get(model_id):
        cached = min(usage.cached_tokens, usage.input_tokens) if price.cached_input is not None else 0
        fresh = usage.input_tokens - cached + usage.cache_write_tokens * (_CACHE_WRITE - 1)
        dollars = fresh * price.input + cached * (price.cached_input or 0)
        fees = usage.searches and usage.searches * search_fee(model_id, settings)
        return (dollars + usage.output_tokens * price.output) / _MILLION + fees
    if _is_free(model_id, settings):
        return 0.0
    if reported is not None:
        return reported
    if not (usage.input_tokens or usage.output_tokens or usage.searches):
        return 0.0
    return listed_cost(*_listing(model_id, settings), usage)


def saved_by_caching(model_id: str, usage: Usage, settings: Settings) -> float | None:
    """Dollars less than the same tokens cost with no cache. A write alone makes it negative."""
    if not (usage.cached_tokens or usage.cache_write_tokens):
        return 0.0
    paid = cost_of(model_id, usage, settings)
    listed = cost_of(model_id, replace(usage, cached_tokens=0, cache_write_tokens=0), settings)
    return None if paid is None or listed is None else listed - paid


def search_fee(model_id: str, settings: Settings) -> float:
    """Dollars for one web search. For an unlisted model it is its maker's usual fee, or else the dearest."""
    listed_as, name = _listing(model_id, settings)
    maker = maker_of(model_id.partition("/")[0], settings)
    fees = (
        listed_cost(listed_as, each, Usage(searches=1))
        for each in (name, maker and maker.default_model)
        if each
    )
    return next(filter(None, fees), _DEAREST_SEARCH)


def listed_cost(maker: str, model: str, usage: Usage) -> float | None:
    """By the price list alone, in which `maker` is an id."""
    return _listed_cost(maker, model, usage, date.today())


def _is_free(model_id: str, settings: Settings) -> bool:
    provider, _, name = model_id.partition("/")
    if provider == "cli":
        return is_on_subscription(name.partition("/")[0], settings)
    if wire_of(provider, settings) == "ollama":
        return not runs_in_ollamas_cloud(model_id, settings)
    return provider in ("local", "written")


def _listing(model_id: str, settings: Settings) -> tuple[str, str]:
    """The maker and the model, as genai-prices names them."""
    provider, _, name = model_id.partition("/")
    maker = maker_of(provider, settings)
    if provider == "cli":
        agent, _, name = name.partition("/")
        maker = AGENTS[agent].maker if name else None
    listed_as = maker.priced_as if maker else ""
    return listed_as, perplexity_id(name) if listed_as == "perplexity" else name.removeprefix("models/")


@cache
def _listed_rates(maker: str, model: str, day: date) -> "ModelPrice | None":
    """Looked up once a day, since a listed price can have an end date."""
    if not maker:
        return None
    import genai_prices

    try:
        return genai_prices.calc_price(
            genai_prices.Usage(input_tokens=1), model, provider_id=maker
        ).model_price
    except (LookupError, ValueError):
        pass
    # OpenRouter and Perplexity sell other makers' models at those makers' prices.
    organisation, _, name = model.partition("/")
    if name and any(organisation == each.priced_as for each in MAKERS.values()):
        return _listed_rates(organisation, name, day)
    older = next((older for newer, older in _PRICED_AS.items() if re.match(newer, model)), None)
    return _listed_rates(maker, older, day) if older else None


@lru_cache(maxsize=256)  # each bill is asked for several times over
def _listed_cost(maker: str, model: str, usage: Usage, day: date) -> float | None:
    if (rates := _listed_rates(maker, model, day)) is None:
        return None
    import genai_prices

    cached = min(usage.cached_tokens, usage.input_tokens)
    counts = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cache_read_tokens=cached,
        cache_write_tokens=min(usage.cache_write_tokens, usage.input_tokens - cached),
        web_searches=usage.searches,
    )
    try:
        return float(rates.calc_price(counts)["total_price"])
    except (LookupError, ValueError):
        return None


def _rate(listed: "Decimal | float | TieredPrices | None", input_tokens: int) -> float | None:
    if listed is None:
        return None
    if isinstance(listed, Decimal | int | float):
        return float(listed)
    reached = [tier for tier in listed.tiers if input_tokens > tier.start]
    return float(max(reached, key=lambda tier: tier.start).price if reached else listed.base)

"""What a model costs. An unknown price is None, never zero."""

from dataclasses import replace
from datetime import date
from functools import cache
from typing import TYPE_CHECKING

from debatespec.providers.catalog import wire_of
from debatespec.providers.makers import perplexity_id
from debatespec.providers.outcomes import Usage
from debatespec.result import Price
from debatespec.spec.project.settings import Settings

if TYPE_CHECKING:
    from genai_prices.types import PriceCalculation

_MILLION = 1_000_000
_DEAREST_SEARCH = 0.014
_LISTED_AS = {
    "anthropic": "anthropic",
    "openai": "openai",
    "gemini": "google",
    "perplexity": "perplexity",
    "openrouter": "openrouter",
}


def price_of(model_id: str, settings: Settings, input_tokens: int = 0) -> Price | None:
    """The rates for a prompt of this size: some models charge more for long ones."""
    if model_id in settings.prices:
        return settings.prices[model_id]
    if _is_free(model_id, settings):
        return Price(input=0, output=0)
    listed = _listed_rates(_listing(model_id, settings), date.today())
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
        dollars = (usage.input_tokens - cached) * price.input + cached * (price.cached_input or 0)
        return (dollars + usage.output_tokens * price.output) / _MILLION
    if _is_free(model_id, settings):
        return 0.0
    if reported is not None:
        return reported
    if not (usage.input_tokens or usage.output_tokens or usage.searches):
        return 0.0
    listed = _calculate(_listing(model_id, settings), usage)
    return float(listed.total_price) if listed else None


def saved_by_caching(model_id: str, usage: Usage, settings: Settings) -> float | None:
    """Dollars less than the same tokens cost with no cache. A write alone makes it negative."""
    if not (usage.cached_tokens or usage.cache_write_tokens):
        return 0.0
    paid = cost_of(model_id, usage, settings)
    listed = cost_of(model_id, replace(usage, cached_tokens=0, cache_write_tokens=0), settings)
    return None if paid is None or listed is None else listed - paid


def search_fee(model_id: str, settings: Settings) -> float:
    """Dollars for one web search, with the dearest maker's fee standing in for an unknown one."""
    return cost_of(model_id, Usage(searches=1), settings) or _DEAREST_SEARCH


def _is_free(model_id: str, settings: Settings) -> bool:
    provider = model_id.partition("/")[0]
    return provider in ("local", "cli", "written") or wire_of(provider, settings) == "ollama"


def _listing(model_id: str, settings: Settings) -> tuple[str | None, str]:
    """The maker and the model, as genai-prices names them."""
    provider, _, name = model_id.partition("/")
    maker = _LISTED_AS.get(wire_of(provider, settings) or "")
    return maker, perplexity_id(name) if maker == "perplexity" else name.removeprefix("models/")


@cache
def _listed_rates(listing: tuple[str | None, str], _day: date) -> object:
    """Looked up once a day, since a listed price can have an end date."""
    listed = _calculate(listing, Usage(input_tokens=1))
    return listed and listed.model_price


def _calculate(listing: tuple[str | None, str], usage: Usage) -> "PriceCalculation | None":
    maker, name = listing
    if maker is None:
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
        return genai_prices.calc_price(counts, name, provider_id=maker)
    except (LookupError, ValueError):
        return None


def _rate(listed: object, input_tokens: int) -> float | None:
    from decimal import Decimal

    from genai_prices.types import TieredPrices

    if isinstance(listed, TieredPrices):
        reached = [tier for tier in listed.tiers if input_tokens > tier.start]
        return float(max(reached, key=lambda tier: tier.start).price if reached else listed.base)
    return float(listed) if isinstance(listed, Decimal | int | float) else None

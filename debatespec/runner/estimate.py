"""What finishing a debate will take, worked out before anything is paid for."""

from dataclasses import dataclass

from debatespec.errors import SetupError
from debatespec.plan import Plan
from debatespec.protocols.request import PlannedTurn
from debatespec.providers import catalog
from debatespec.providers.prices import price_of
from debatespec.recording.default_models import DefaultModels
from debatespec.runner.replay import ReplayAttempt
from debatespec.spec.model_ref import ModelRef

_CHARACTERS_PER_TOKEN = 4
_TOKENS_PER_WORD = 1.4
_INSTRUCTION_TOKENS = 450
_BALLOT_TOKENS = 150
_REASONING_TOKENS = 500
_USUAL_POINTS = 3  # where a model is to find them


@dataclass(frozen=True)
class Estimate:
    turns: int
    usd: float  # of the turns whose price is known
    unpriced: list[str]
    models: dict[str, ModelRef]  # by seat
    recipients: list[str]
    problems: list[str]  # what must be set up first


def default_models_for(attempt: ReplayAttempt, flag: ModelRef | None) -> DefaultModels:
    """Recording afresh deals the models afresh, if there are any to deal."""
    deals_afresh = attempt.mode == "all" and catalog.default_models(attempt.plan.spec.project.settings)
    recorded = attempt.recording.turns if attempt.recording and not deals_afresh else []
    return DefaultModels(attempt.plan, flag, attempt.session.turns, recorded)


def estimate(attempt: ReplayAttempt, flag: ModelRef | None) -> Estimate:
    plan, stages = attempt.plan, attempt.to_buy
    settings, default_models = plan.spec.project.settings, default_models_for(attempt, flag)
    models: dict[str, ModelRef] = {}
    lacking: dict[str, list[str]] = {}
    for seat in {stage.seat.name: stage.seat for stage in stages}.values():
        try:
            models[seat.name] = default_models.model_for(seat)
            catalog.check(models[seat.name], settings, embedding=seat.role == "embeddings")
        except SetupError as error:
            lacking.setdefault(str(error), []).extend([seat.name] if seat.name in models else [])

    prices = {model.id: price_of(model.id, settings) for model in models.values()}
    usd = 0.0
    for stage in stages:
        if (model := models.get(stage.seat.name)) and (price := prices[model.id]):
            prompt, reply = _tokens(plan, stage)
            usd += (prompt * price.input + min(reply, model.max_tokens or reply) * price.output) / 1e6
    return Estimate(
        turns=len(stages),
        usd=usd,
        unpriced=[model_id for model_id, price in prices.items() if price is None],
        models=models,
        recipients=list(dict.fromkeys(catalog.recipient(model, settings) for model in models.values())),
        problems=[
            f"{error} (For: {', '.join(seats)}.)" if seats else error for error, seats in lacking.items()
        ],
    )


def _tokens(plan: Plan, stage: PlannedTurn) -> tuple[float, float]:
    spec = plan.spec
    points = (len(spec.points) or _USUAL_POINTS) if plan.rules.has_votes else 0
    speech = plan.max_words * _TOKENS_PER_WORD + points * _BALLOT_TOKENS
    if stage.seat.role == "embeddings":
        return stage.reads * speech, 0
    material = len(spec.topic) + len(spec.background) + sum(len(item.text) for item in plan.context)
    return (
        material / _CHARACTERS_PER_TOKEN + _INSTRUCTION_TOKENS + stage.reads * speech,
        (stage.reply_tokens or speech) + _REASONING_TOKENS,
    )

"""Who sits in an asked debate, and which advisor answers for each seat."""

from collections.abc import Sequence
from typing import Any

from debatespec.base.errors import UsageError
from debatespec.base.text import fold, plural, quoted
from debatespec.spec.model_ref import COMMANDS
from debatespec.spec.parsing.source import suggestion
from debatespec.spec.project.personas import FALLBACK_PRESET, MOST_SEATS, Personas
from debatespec.spec.project.root import parse_model
from debatespec.spec.project.settings import Settings
from debatespec.spec.protocol_rules import Rules


def advisor_models(advisors: Sequence[str], settings: Settings) -> list[str]:
    written = (f"cli/{each}" if fold(each) in COMMANDS else each for each in advisors)
    return [parse_model(each, settings, "--advisors").id for each in written]


def named_seats(perspectives: Sequence[str], personas: Personas) -> list[str]:
    """One word is a preset."""
    if len(perspectives) > 1:
        return list(perspectives)
    if fold(preset := perspectives[0]) not in personas.presets:
        raise UsageError(
            f"--perspectives: there is no preset {quoted(preset)}. {suggestion(preset, personas.presets)} "
            "Or name two or more seats, with commas between."
        )
    return [persona.name for persona in personas.preset(preset)]


def detected_seats(topic: str, advisors: int, personas: Personas) -> list[str]:
    """The topic's preset, and more personas where there are more advisors than it has seats."""
    detected = personas.detect(topic)
    presets = (detected, FALLBACK_PRESET, *personas.presets)
    names = dict.fromkeys(persona.name for preset in presets for persona in personas.preset(preset))
    return list(names)[: min(max(advisors, len(personas.preset(detected))), MOST_SEATS)]


def deal(keys: dict[str, Any], models: Sequence[str], rules: Rules) -> None:
    """Advisors take the seats in turn. Where a protocol has two seats, a third judges or moderates."""
    seats = [seat for seat in keys["perspectives"] if not seat.get("turns")]
    spare = models[len(seats) :]
    if len(spare) > bool(rules.roles):
        raise UsageError(
            f"--advisors names {plural(len(models), 'advisor')} for {plural(len(seats), 'seat')}. Name fewer"
            + ("." if rules.roles else ", or more seats with --perspectives.")
        )
    for index, seat in enumerate(seats):
        seat["model"] = models[index % len(models)]
    if spare and rules.has_judge:
        keys["judge"] = spare[0]
    elif spare:
        keys["moderator"]["model"] = spare[0]

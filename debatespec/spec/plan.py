"""From a Spec to a Plan: seats, rounds and context resolved."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from debatespec.base.errors import UsageError
from debatespec.base.text import slug
from debatespec.result import Upstream
from debatespec.spec.context.files import ContextItem
from debatespec.spec.model import Perspective, Spec, Style
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.personas import load_personas
from debatespec.spec.protocol_rules import PROTOCOL_RULES, Rules

DEFAULT_MAX_WORDS = 300
DEFAULT_REASK_BELOW = 50
OFFICIALS = ("moderator", "judge", "expert", "researcher", "embeddings")


@dataclass(frozen=True)
class Seat:
    """Anyone who takes a turn: a debater, or one of the OFFICIALS."""

    name: str
    role: str
    slug: str
    label: str
    model: ModelRef | None = None  # as the spec declares it; None leaves it to a default
    focus: str = ""
    brief: str = ""
    files: tuple[str, ...] | None = None  # a written seat's turns
    # What the user wrote about this seat, less its model. Built-in briefs stay out, so they can improve.
    declared: Mapping[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        """How a message names it."""
        return f"the {self.name}" if self.name == self.role else f"seat '{self.name}'"


@dataclass(frozen=True)
class Plan:
    spec: Spec  # with the protocol's default gates filled in
    style: Style
    rounds: int
    max_words: int
    preset: str | None
    seats: tuple[Seat, ...]
    officials: Mapping[str, Seat]
    voters: tuple[Seat, ...]
    context: tuple[ContextItem, ...]
    needs: tuple[Upstream, ...]
    reask_below: int
    is_searched: bool = False  # its folders passed the budget, and `context` has the passages found
    without_kinds: frozenset[str] = frozenset()  # the kinds of turn that its recording was made before
    answered_objections: tuple[tuple[str, ...], ...] = ()  # the wordings that each recorded round answered
    # Text that `--accept` let in after the debate, with its file, which only turns bought since have read.
    accepted_texts: tuple[tuple[str | None, str], ...] = ()

    @property
    def rules(self) -> Rules:
        return PROTOCOL_RULES[self.spec.protocol]

    @property
    def quorum(self) -> int:
        return self.spec.gates.quorum or len(self.voters)


def path_in_project(spec: Spec) -> str:
    return spec.path.relative_to(spec.project.root).as_posix()


def with_default_gates(spec: Spec, rules: Rules) -> Spec:
    defaults = {**rules.gates, **({"requirements": True} if spec.has_requirements else {})}
    unset = {name: value for name, value in defaults.items() if getattr(spec.gates, name) is None}
    return spec.model_copy(update={"gates": spec.gates.model_copy(update=unset)}) if unset else spec


def make_plan(
    spec: Spec,
    rules: Rules,
    context: Sequence[ContextItem],
    needs: Sequence[Upstream] = (),
    recorded_preset: str | None = None,
    recorded_labels: Mapping[str, str] | None = None,
) -> Plan:
    """A recording's preset and labels are kept, so that better detection never stales it."""
    style = spec.style or rules.style
    preset, seats = _seat_debaters(spec, rules, recorded_preset, recorded_labels or {})
    officials = _seat_officials(spec)
    return Plan(
        spec=with_default_gates(spec, rules),
        style=style,
        rounds=spec.rounds or rules.rounds[style],
        max_words=spec.max_words or DEFAULT_MAX_WORDS,
        preset=preset,
        seats=seats,
        officials=officials,
        voters=(*seats, officials["moderator"]) if rules.moderator_votes else seats,
        context=tuple(context),
        needs=tuple(needs),
        reask_below=_reask_below(spec),
    )


def number_from_environment(variable: str, default: float, most: float) -> float:
    text = os.environ.get(variable, "").strip()
    try:
        number = float(text.removeprefix("$")) if text else default
    except ValueError:
        number = -1
    if not 0 <= number <= most:
        raise UsageError(f"{variable} is {text!r}. Set it to a number from 0 to {most:,g}, or unset it.")
    return number


def _reask_below(spec: Spec) -> int:
    if spec.gates.quality is not None:
        return spec.gates.quality
    return round(number_from_environment("DEBATE_QUALITY_THRESHOLD", DEFAULT_REASK_BELOW, 100))


def _seat_debaters(
    spec: Spec, rules: Rules, recorded_preset: str | None, recorded_labels: Mapping[str, str]
) -> tuple[str | None, tuple[Seat, ...]]:
    personas = load_personas(spec.project)
    preset = None
    if isinstance(spec.perspectives, list):
        perspectives = spec.perspectives
    elif rules.roles and not spec.perspectives:
        perspectives = [Perspective(name=role) for role in rules.roles]
    else:
        preset = spec.perspectives or recorded_preset or personas.detect(spec.topic)
        members = personas.preset(preset)[: len(rules.roles) or None]
        perspectives = [Perspective(name=member.name) for member in members]

    labels = {each.name: recorded_labels[each.name] for each in perspectives if each.name in recorded_labels}
    spare_labels = (f"Seat {letter}" for letter in ascii_uppercase if f"Seat {letter}" not in labels.values())
    slugs = {*OFFICIALS, "comparison"}  # each round has a comparison file beside the seats' files
    seats = []
    for index, perspective in enumerate(perspectives):
        role = rules.roles[index] if rules.roles else "perspective"
        persona = personas.persona(perspective.name)
        declared = {
            "role": role,
            "focus": perspective.focus,
            "persona": persona.brief if persona and persona.custom else None,
        }
        label = role.capitalize() if rules.labels_by_role else labels.get(perspective.name)
        seats.append(
            Seat(
                name=perspective.name,
                role=role,
                slug=_unique(slug(perspective.name, "seat"), slugs),
                label=label or next(spare_labels),
                model=None if perspective.turns else perspective.model or spec.model,
                focus=perspective.focus or (persona.focus if persona else ""),
                brief=" ".join(filter(None, (persona.brief if persona else None, perspective.focus))),
                files=tuple(perspective.turns) if perspective.turns else None,
                declared={key: value for key, value in declared.items() if value},
            )
        )
    return preset, tuple(seats)


def _seat_officials(spec: Spec) -> dict[str, Seat]:
    models = {
        "moderator": spec.moderator.model or spec.model,
        "judge": spec.judge or spec.model,
        "expert": spec.expert.model,
        "researcher": spec.research if isinstance(spec.research, ModelRef) else None,
        "embeddings": spec.consensus.embeddings,
    }
    return {
        name: Seat(name=name, role=name, slug=name, label=name.capitalize(), model=models[name])
        for name in OFFICIALS
    }


def _unique(wanted: str, taken: set[str]) -> str:
    name, number = wanted, 1
    while name in taken:
        number += 1
        name = f"{wanted}-{number}"
    taken.add(name)
    return name

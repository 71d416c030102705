"""A person's wording in place of the brief's. Only the Summary changes, so no vote, cell or dissent can."""

from collections.abc import Mapping
from typing import Any

import yaml

from debatespec.account.shown_brief import shown_brief
from debatespec.base.errors import DebateSpecError
from debatespec.base.text import fold, listing, quoted
from debatespec.debate.answers import match
from debatespec.debate.named_choices import named_choices, options_by_point
from debatespec.result import Result
from debatespec.result.brief import Action, OptionCase, PointBrief, Risk, Summary
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import suggestion
from debatespec.spec.people import UNDECIDED, EditedAction, Edits

_NO_BRIEF = Summary(by="", text="")
_TEXTS = ("situation", "recommendation", "cost")
_LISTS = ("conditions", "given_up", "open_questions", "reopen_if")


def edited_summary(spec: Spec, result: Result) -> Summary | None:
    if spec.edits is None or not spec.edits.parts:
        return result.summary
    edits, summary = spec.edits, result.summary or _NO_BRIEF
    _check_choice(spec, edits, result)
    changes: dict[str, Any] = {part: getattr(edits, part) for part in (*_TEXTS, *_LISTS)}
    changes |= {
        "text": edits.summary,
        "risks": None if edits.risks is None else [Risk(**dict(risk)) for risk in edits.risks],
        "actions": None if edits.actions is None else _actions(edits.actions),
        "points": _points(spec, edits, summary, result),
        "edited": edits.parts,
    }
    return summary.model_copy(update={key: value for key, value in changes.items() if value is not None})


def edits_block(result: Result) -> str:
    """The brief as the outputs show it, as an `edits` block to paste into the spec."""
    summary, choices = shown_brief(result) or _NO_BRIEF, _standing_choices(result)
    briefs = {point: summary.points.get(point, PointBrief()) for point in choices}

    def by_point(values: Mapping[str, Any]) -> Any:
        return values if len(values) > 1 else next(iter(values.values()))

    options = {
        point: {name: case.model_dump(exclude_defaults=True) for name, case in brief.options.items()}
        for point, brief in briefs.items()
    }
    parts = {
        "for": by_point(choices),
        "summary": summary.text,
        **{part: getattr(summary, part) for part in _TEXTS},
        "reasons": by_point({point: brief.reasons for point, brief in briefs.items()}),
        "options": by_point(options),
        "risks": [risk.model_dump(exclude_defaults=True) for risk in summary.risks],
        "actions": [each.model_dump(exclude={"id"}, exclude_defaults=True) for each in summary.actions],
        **{part: getattr(summary, part) for part in _LISTS},
    }
    notes = [
        "Keep `for`, and only the parts that you change: each is replaced whole, and marked as edited.",
        "An action may have an `owner` and a `due` date.",
    ]
    if result.choices != result.counted_choices and result.seats and not summary.written_for:
        notes.append("This wording is for the panel's choice. `run --redo summary` writes it for yours.")
    block = yaml.safe_dump({"edits": parts}, sort_keys=False, allow_unicode=True, width=100)
    return "".join(f"# {note}\n" for note in notes) + block


def _standing_choices(result: Result) -> dict[str, str]:
    return {point: result.choices.get(point) or UNDECIDED for point in options_by_point(result)}


def _check_choice(spec: Spec, edits: Edits, result: Result) -> None:
    """Wording that outlives its choice would put a person's reasons under another option."""
    standing = _standing_choices(result)
    if not edits.written_for:  # only a decision without a debate may leave it out
        return
    try:
        named = named_choices(edits.written_for, options_by_point(result))
    except DebateSpecError:
        named = {}
    is_one_for_all = isinstance(edits.written_for, str) and {fold(edits.written_for)} == {
        fold(choice) for choice in standing.values()
    }
    if is_one_for_all or {point: fold(each) for point, each in named.items()} == {
        point: fold(each) for point, each in standing.items()
    }:
        return
    whose = "signed choice" if result.decided and result.decided.choices else "panel's choice"
    raise DebateSpecError(
        f"{spec.place('edits', 'for')}: The edits are for {_worded(edits.written_for)}, but the {whose} is "
        f"{_worded(standing)}. Remove `edits`, or reword them and write `for: {_worded(standing)}`."
    )


def _worded(choices: str | Mapping[str, str]) -> str:
    if isinstance(choices, str) or len(choices) == 1:
        return choices if isinstance(choices, str) else "".join(choices.values())
    return "{" + ", ".join(f"{point}: {choice}" for point, choice in choices.items()) + "}"


def _actions(edited: list[EditedAction]) -> list[Action]:
    return [
        Action(**{**dict(each), "depends_on": [name.upper() for name in each.depends_on]}, id=f"A{number}")
        for number, each in enumerate(edited, start=1)
    ]


def _points(spec: Spec, edits: Edits, summary: Summary, result: Result) -> dict[str, PointBrief]:
    changes: dict[str, dict[str, Any]] = {point: {} for point in options_by_point(result)}
    if edits.recommendation is not None:
        for point in changes:
            changes[point]["backs"] = result.choices.get(point)
    if edits.reasons is not None:
        reasons = _by_point(spec, "reasons", edits.reasons, isinstance(edits.reasons, dict), result)
        for point in changes:
            changes[point]["reasons"] = reasons.get(point, [])
    if edits.options is not None:
        is_by_point = any(isinstance(each, dict) for each in edits.options.values())
        options = _by_point(spec, "options", edits.options, is_by_point, result)
        for point, known in options_by_point(result).items():
            changes[point]["options"] = {
                _known(spec, "options", name, known or [name], "option"): OptionCase(**dict(case))
                for name, case in options.get(point, {}).items()
            }
    edited = {
        point: summary.points.get(point, PointBrief()).model_copy(update=update)
        for point, update in changes.items()
        if update
    }
    return summary.points | edited


def _by_point(spec: Spec, part: str, given: Any, is_by_point: bool, result: Result) -> dict[str, Any]:
    points = list(options_by_point(result))
    if is_by_point:
        return {_known(spec, part, name, points, "point"): each for name, each in given.items()}
    if given and len(points) > 1:
        raise DebateSpecError(
            f"{spec.place('edits', part)}: This debate's points are {listing(points)}. "
            f"Give the {part} by point, as `{part}: {{{points[0]}: ...}}`."
        )
    return {points[0]: given}


def _known(spec: Spec, part: str, name: str, known: list[str], noun: str) -> str:
    if found := match(name, known):
        return found
    raise DebateSpecError(
        f"{spec.place('edits', part, name)}: Unknown {noun} {quoted(name)}. {suggestion(name, known)}"
    )

"""The objections that a recording answers, set beside those that the spec now has."""

from collections.abc import Iterator

from debatespec.base.errors import DebateSpecError
from debatespec.base.text import shorten
from debatespec.debate.turns.objection import ANSWERED
from debatespec.recording.store.records import Recording
from debatespec.spec.model import Spec
from debatespec.spec.objections import ObjectionKeys


def answered_by_round(recording: Recording) -> tuple[tuple[str, ...], ...]:
    answers = (turn.own_inputs[ANSWERED] for turn in recording.turns if ANSWERED in turn.own_inputs)
    return tuple(dict.fromkeys(map(tuple, answers)))


def _answered(recording: Recording) -> list[str]:
    return [text for texts in answered_by_round(recording) for text in texts]


def as_recorded(spec: Spec, recording: Recording) -> list[ObjectionKeys]:
    """A cassette does not keep who objected, so only the spec can say."""
    names = {each.wording: each.by for each in spec.objections}
    return [
        ObjectionKeys.model_construct(by=names.get(text, "Someone"), text=text)
        for text in _answered(recording)
    ]


def withdrawn(spec: Spec, recording: Recording) -> Iterator[str]:
    standing = {each.wording for each in spec.objections}
    for text in _answered(recording):
        if text not in standing:
            yield f'the objection "{shorten(text, 60)}" was reworded or removed'


def refuse_new_on_signed(spec: Spec, recording: Recording) -> None:
    answered = _answered(recording)
    for index, objection in enumerate(spec.objections):
        if objection.wording not in answered:
            raise DebateSpecError(
                f"{spec.place('objections', index)}: The objection by {objection.by} is new, and the "
                "decision is signed. Remove `decided`, run with `--update` for the seats to answer, and sign "
                "again. Or remove the objection."
            )

"""The inputs of a turn, and nothing else.

Rounds, gates, exports, other seats, built-in prompts, wire formats, addresses, keys, default models and the
clock stay out. That is what lets a spec grow, and the product improve, with no turn bought again.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from debatespec.debate.request import TurnRequest
from debatespec.recording.store.records import Inputs, RecordedPoint, digest
from debatespec.result import Upstream
from debatespec.result.people import RelatedDecision
from debatespec.sources.excerpts import meaning_of
from debatespec.spec.model import Spec
from debatespec.spec.plan import DEFAULT_MAX_WORDS
from debatespec.spec.protocol_rules import PROTOCOL_RULES


def inputs_of(
    spec: Spec,
    needs: Sequence[Upstream],
    prompts: Mapping[str, str],
    recorded_predecessors: Sequence[RelatedDecision] | None = None,
) -> Inputs:
    """What a spec asks, without its context."""
    return Inputs(
        topic=spec.topic,
        protocol=spec.protocol,
        style=spec.style or PROTOCOL_RULES[spec.protocol].style,
        max_words=spec.max_words or DEFAULT_MAX_WORDS,
        points=[RecordedPoint(**dict(point)) for point in spec.points],
        tables=spec.tables,
        background=spec.background,
        context_budget=spec.context_budget,
        needs=list(needs),
        supersedes=predecessors_of(spec, recorded_predecessors),
        prompts=dict(prompts),
    )


def predecessors_of(spec: Spec, recorded: Sequence[RelatedDecision] | None) -> list[RelatedDecision]:
    """A recording keeps a superseded decision as it stood then. One with no result now has only its name."""
    if recorded is None:
        return spec.predecessors
    known = {each.name: each for each in (*spec.predecessors, *recorded)}
    return [known.get(name) or RelatedDecision(name=name) for name in spec.supersedes]


def comparable(inputs: Inputs) -> dict[str, Any]:
    """The inputs less what does not count: a file's bytes, the files' order, trailing white space.

    Every cassette holds a digest of this, so a new key may appear only where a spec uses it.
    """
    whole = [file for file in inputs.context if not file.passages]
    earlier = sorted([each.title, each.choice, each.reasons] for each in inputs.supersedes)
    tables = {point: table.model_dump(exclude_defaults=True) for point, table in inputs.tables.items()}
    owners = {file.path: list(file.options) for file in whole if file.options}
    return {
        "topic": inputs.topic.strip(),
        "protocol": inputs.protocol,
        "style": inputs.style,
        "max_words": inputs.max_words,
        "points": [[point.id, point.question, point.options] for point in inputs.points],
        "background": _trimmed(inputs.background).lstrip(),
        "context": {file.path: _trimmed(file.text) for file in whole},
        "needs": sorted([upstream.question, upstream.choice] for upstream in inputs.needs),
        "prompts": inputs.prompts,
        **({"tables": tables} if tables else {}),
        **({"supersedes": earlier} if earlier else {}),
        **({"owners": owners} if owners else {}),
        **({"searched": True} if inputs.searched else {}),
    }


def passages_read(inputs: Inputs) -> dict[str, Any]:
    """What a search found. The search turn comes before it, so it is no part of `comparable`."""
    return {
        file.path: [list(file.options), sorted(map(meaning_of, file.passages))]
        for file in inputs.context
        if file.passages
    }


def own_inputs(request: TurnRequest[Any], written: str | None) -> dict[str, Any]:
    return {
        **request.seat.declared,
        **request.fingerprint_inputs,
        **({"text": digest(_trimmed(written).lstrip())} if written else {}),
    }


def fingerprint(shared_digest: str, request: TurnRequest[Any], own: Mapping[str, Any]) -> str:
    """The model is left out, so that a seat that names none keeps whichever one answered for it."""
    seen = sorted([reply.step, reply.seat.name, reply.digest] for reply in request.depends_on)
    return digest([shared_digest, request.step, request.seat.name, own, seen])


def _trimmed(text: str) -> str:
    """Editors and commit hooks strip the ends of lines unasked."""
    return "\n".join(line.rstrip() for line in text.rstrip().split("\n"))

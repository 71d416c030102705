"""The inputs of a turn, and nothing else.

Rounds, gates, exports, other seats, built-in prompts, wire formats, addresses, keys, default models and the
clock stay out. That is what lets a spec grow, and the product improve, with no turn bought again.
"""

from collections.abc import Mapping
from typing import Any

from debatespec.debate.request import TurnRequest
from debatespec.recording.store.records import Inputs, RecordedFile, RecordedPoint, digest
from debatespec.spec.plan import Plan


def inputs_of(plan: Plan, prompts: Mapping[str, str]) -> Inputs:
    spec = plan.spec
    return Inputs(
        topic=spec.topic,
        protocol=spec.protocol,
        style=plan.style,
        max_words=plan.max_words,
        points=[RecordedPoint(**dict(point)) for point in spec.points],
        tables=spec.tables,
        background=spec.background,
        context=[RecordedFile(**vars(item)) for item in plan.context],
        needs=list(plan.needs),
        supersedes=spec.predecessors,
        prompts=dict(prompts),
    )


def comparable(inputs: Inputs) -> dict[str, Any]:
    """The inputs less what does not count: a file's bytes, the files' order, trailing white space.

    Every cassette holds a digest of this, so a new key may appear only where a spec uses it.
    """
    earlier = sorted([each.title, each.choice, each.reasons] for each in inputs.supersedes)
    tables = {point: table.model_dump(exclude_defaults=True) for point, table in inputs.tables.items()}
    owners = {file.path: list(file.options) for file in inputs.context if file.options}
    return {
        "topic": inputs.topic.strip(),
        "protocol": inputs.protocol,
        "style": inputs.style,
        "max_words": inputs.max_words,
        "points": [[point.id, point.question, point.options] for point in inputs.points],
        "background": _trimmed(inputs.background).lstrip(),
        "context": {file.path: _trimmed(file.text) for file in inputs.context},
        "needs": sorted([upstream.question, upstream.choice] for upstream in inputs.needs),
        "prompts": inputs.prompts,
        **({"tables": tables} if tables else {}),
        **({"supersedes": earlier} if earlier else {}),
        **({"owners": owners} if owners else {}),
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

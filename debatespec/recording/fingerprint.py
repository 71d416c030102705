"""The inputs of a turn, and nothing else.

Rounds, gates, exports, other seats, built-in prompts, wire formats, addresses, keys, default models and the
clock stay out. That is what lets a spec grow, and the product improve, with no turn bought again.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from debatespec.errors import SpecError
from debatespec.files import BUILT_IN_TEMPLATES, is_inside, shown
from debatespec.plan import Plan
from debatespec.protocols.request import TurnRequest
from debatespec.recording.records import Inputs, RecordedFile, RecordedPoint, digest
from debatespec.spec.parsing.decoding import decode


def inputs_of(plan: Plan, prompts: Mapping[str, str]) -> Inputs:
    spec = plan.spec
    return Inputs(
        topic=spec.topic,
        protocol=spec.protocol,
        style=plan.style,
        max_words=plan.max_words,
        points=[RecordedPoint(**dict(point)) for point in spec.points],
        background=spec.background,
        context=[RecordedFile(path=item.path, sha256=item.sha256, text=item.text) for item in plan.context],
        needs=list(plan.needs),
        prompts=dict(prompts),
    )


def comparable(inputs: Inputs) -> dict[str, Any]:
    """The inputs less what does not count: a document's bytes, the files' order, trailing white space."""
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
    }


def own_inputs(question: TurnRequest[Any], written: str | None) -> dict[str, Any]:
    return {
        **question.seat.declared,
        **question.about,
        **({"text": digest(_trimmed(written).lstrip())} if written else {}),
    }


def fingerprint(shared_digest: str, question: TurnRequest[Any], own: Mapping[str, Any]) -> str:
    """The model is compared apart from this, because a default one is the recording's to decide."""
    seen = sorted([reply.step, reply.seat.name, reply.digest] for reply in question.shown)
    return digest([shared_digest, question.step, question.seat.name, own, seen])


def project_prompts(root: Path, recorded_copies: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Digests of the project's prompts: those that it changed, and those that it only copied.

    A copy is no override, even after an upgrade has reworded the built-in prompt that it was copied from.
    """
    folder, built_in = root / "templates" / "prompts", BUILT_IN_TEMPLATES / "prompts"
    overrides: dict[str, str] = {}
    copies: dict[str, str] = {}
    if folder == built_in or not folder.is_dir():
        return overrides, copies
    for path in sorted(folder.rglob("*.j2")):
        if not is_inside(path, root):
            raise SpecError(f"{shown(path)} links to a file outside the project. Copy the file in instead.")
        name, own = path.relative_to(folder).as_posix(), _prompt_digest(path)
        original = _prompt_digest(built_in / name) if (built_in / name).is_file() else None
        (copies if own in (original, recorded_copies.get(name)) else overrides)[name] = own
    return overrides, copies


def _prompt_digest(path: Path) -> str:
    return digest(decode(path.read_bytes()).replace("\r\n", "\n").rstrip())


def _trimmed(text: str) -> str:
    """Editors and commit hooks strip the ends of lines unasked."""
    return "\n".join(line.rstrip() for line in text.rstrip().split("\n"))

"""The words of a request. They are made only when a turn is bought."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from debatespec.errors import SpecError
from debatespec.files import BUILT_IN_TEMPLATES, is_inside, shown
from debatespec.protocols.request import TurnRequest
from debatespec.recording.compat import RELEASED_PROMPTS
from debatespec.recording.records import Purpose, TurnRecord, digest
from debatespec.sandbox import render_template
from debatespec.spec.parsing.decoding import decode

ELABORATION_WORDS = 800
UNREADABLE = "The reply could not be read: "


def shared_prompt(question: TurnRequest[Any], root: Path) -> str:
    return render_template("prompts/shared.j2", question.shared, root).strip()


def own_prompt(question: TurnRequest[Any], record: TurnRecord, purpose: Purpose, root: Path) -> str:
    parts = [render_template(f"prompts/{question.template}.j2", question.data, root)]
    if purpose == "repair":
        problem = record.attempts[-1].problem.removeprefix(UNREADABLE).removesuffix(".")
        data = {"problem": problem, "wants_json": question.form.schema() is not None}
        parts.append(render_template("prompts/repair.j2", data, root))
    if purpose == "elaborate" and (best := record.best) and best.answer and best.quality:
        thin = {
            "argument": best.answer["argument"],
            "quality": best.quality.model_dump(),
            "longest": question.data.get("longest", ELABORATION_WORDS),
        }
        parts.append(render_template("prompts/elaborate.j2", thin, root))
    return "\n\n".join(part.strip() for part in parts)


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
        is_copy = own in (original, recorded_copies.get(name), RELEASED_PROMPTS.get(name))
        (copies if is_copy else overrides)[name] = own
    return overrides, copies


def _prompt_digest(path: Path) -> str:
    return digest(decode(path.read_bytes()).replace("\r\n", "\n").rstrip())

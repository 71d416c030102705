"""The words of a request. They are made only when a turn is bought."""

from pathlib import Path
from typing import Any

from debatespec.protocols.request import TurnRequest
from debatespec.recording.records import Purpose, TurnRecord
from debatespec.sandbox import render_template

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

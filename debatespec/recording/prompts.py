"""The words of a request. They are made only when a turn is bought."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from debatespec.base.decoding import decode
from debatespec.base.errors import SpecError
from debatespec.base.files import BUILT_IN_TEMPLATES, is_inside, shown
from debatespec.base.sandbox import render_template
from debatespec.base.secrets import masked
from debatespec.debate.request import TurnRequest
from debatespec.recording.store.compat import RELEASED_PROMPTS
from debatespec.recording.store.evidence import common_part
from debatespec.recording.store.records import Inputs, Purpose, TurnRecord, digest
from debatespec.spec.project.root import Project

ELABORATION_WORDS = 800
UNREADABLE = "The reply could not be read: "


@dataclass(frozen=True)
class SharedPrompt:
    text: str
    size: int  # in bytes
    common_part: str  # see evidence.py


class Prompts:
    def __init__(
        self, project: Project, copies: Mapping[str, str], accepted: Inputs | None, private: Collection[str]
    ) -> None:
        """Built-in prompts stand in for the project's `copies`. Turns read the `accepted` text, if any.

        An older cassette may hold files that are `private`. No new turn is sent those.
        """
        self._private = private
        self._project = project
        self._ignored = frozenset(f"prompts/{name}" for name in copies)
        self._accepted: dict[str, Any] = {}
        if accepted:
            context = [file.model_dump(include={"path", "text", "options"}) for file in accepted.context]
            self._accepted = {"background": accepted.background, "context": context}
        self._last_shared: dict[str, tuple[dict[str, Any], SharedPrompt]] = {}  # by template

    def shared(self, request: TurnRequest[Any]) -> SharedPrompt:
        """It can be megabytes, so it is made again only when its data changes."""
        name, data = request.shared_template, self._shared_data(request)
        if name not in self._last_shared or self._last_shared[name][0] != data:
            text = self._render(name, data)
            self._last_shared[name] = data, SharedPrompt(text, len(text.encode()), common_part(text))
        return self._last_shared[name][1]

    def own(self, request: TurnRequest[Any], record: TurnRecord, purpose: Purpose) -> str:
        more = (
            request.data_from_files(self._shared_data(request)["context"]) if request.data_from_files else {}
        )
        parts = [self._render(request.template, {**request.data, **more})]
        if purpose == "repair":
            problem = record.attempts[-1].problem.removeprefix(UNREADABLE).removesuffix(".")
            data = {"problem": problem, "wants_json": request.answer_schema.schema() is not None}
            parts.append(self._render("repair", data))
        if purpose == "elaborate" and (best := record.best) and best.answer and best.quality:
            thin = {
                "argument": best.answer["argument"],
                "quality": best.quality.model_dump(),
                "longest": request.data.get("longest", ELABORATION_WORDS),
            }
            parts.append(self._render("elaborate", thin))
        return "\n\n".join(parts)

    def _shared_data(self, request: TurnRequest[Any]) -> dict[str, Any]:
        data = {key: self._accepted.get(key, value) for key, value in request.shared.items()}
        if self._private and "context" in data:
            data["context"] = [file for file in data["context"] if file["path"] not in self._private]
        if request.option:
            files = data["context"]
            shared = [file for file in files if not file["options"]]
            data["context"] = [*shared, *(file for file in files if request.option in file["options"])]
        return data

    def _render(self, name: str, data: Mapping[str, Any]) -> str:
        """A spec's own text, or an older cassette's, may hold a secret that no reader has masked."""
        text = render_template(f"prompts/{name}.j2", data, self._project.root, self._ignored)
        return masked(text.strip(), self._project.keys)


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

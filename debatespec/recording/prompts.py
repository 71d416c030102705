"""The words of a request. They are made only when a turn is bought."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from debatespec.base.sandbox import render_template
from debatespec.base.secrets import masked
from debatespec.debate.request import TurnRequest
from debatespec.recording.replay.context import ReplayContext
from debatespec.recording.store.evidence import common_part
from debatespec.recording.store.records import Purpose, TurnRecord
from debatespec.sources.withdrawn import without_withdrawn

T = TypeVar("T")
ELABORATION_WORDS = 800
UNREADABLE = "The reply could not be read: "


@dataclass(frozen=True)
class SharedPrompt:
    text: str
    size: int  # in bytes
    common_part: str  # see evidence.py


class Prompts:
    def __init__(self, context: ReplayContext) -> None:
        """Built-in prompts stand in for the project's copies. Turns read the accepted text, if there is any.

        An older cassette may hold files that are private today. No new turn is sent those.
        """
        self._private = context.private_files
        self._withdrawn = context.withdrawn()
        self._project = context.plan.spec.project
        self._ignored = frozenset(f"prompts/{name}" for name in context.copied_prompts)
        self._accepted: dict[str, Any] = {}
        if accepted := context.accepted_inputs:
            files = [file.model_dump(include={"path", "text", "options"}) for file in accepted.context]
            self._accepted = {"background": accepted.background, "context": files}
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
        parts = [self._render(request.template, {**self.sendable(request.data, request), **more})]
        if purpose == "repair":
            problem = record.attempts[-1].problem.removeprefix(UNREADABLE).removesuffix(".")
            data = {"problem": problem, "wants_json": request.answer_schema.schema() is not None}
            parts.append(self._render("repair", data))
        if purpose == "elaborate" and (best := record.best) and best.answer and best.quality:
            thin = {
                "argument": self.sendable(best.answer["argument"], request),
                "quality": best.quality.model_dump(),
                "longest": request.data.get("longest", ELABORATION_WORDS),
            }
            parts.append(self._render("elaborate", thin))
        return "\n\n".join(parts)

    def sendable(self, data: T, request: TurnRequest[Any]) -> T:
        """What came from earlier turns may repeat text that the context no longer has."""
        return without_withdrawn(data, self._withdrawn, request.names()) if self._withdrawn else data

    def _shared_data(self, request: TurnRequest[Any]) -> dict[str, Any]:
        data = {key: self._accepted.get(key, value) for key, value in request.shared.items()}
        if data.get("research"):
            data["research"] = self.sendable(data["research"], request)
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

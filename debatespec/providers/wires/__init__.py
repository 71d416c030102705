"""A file for each wire format: build a request, read a reply. Nothing here does I/O."""

from typing import Protocol

from debatespec.providers.catalog import Provider
from debatespec.providers.outcomes import Request
from debatespec.providers.wires import anthropic, chat, gemini, openai, perplexity
from debatespec.providers.wires.common import Json, Outgoing, Reading
from debatespec.spec.project.settings import Wire


class Format(Protocol):
    def build(self, request: Request, provider: Provider) -> Outgoing: ...

    def read(self, body: Json) -> Reading: ...


FORMATS: dict[Wire, Format] = {
    "anthropic": anthropic,
    "openai": openai,
    "gemini": gemini,
    "perplexity": perplexity,
    "openrouter": chat,
    "ollama": chat,
    "compatible": chat,
}

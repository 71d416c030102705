"""The layouts of a reference deck that an export asks for by name."""

from debatespec.result.base import Value


class LayoutNames(Value):
    cover: str | None = None
    content: str | None = None

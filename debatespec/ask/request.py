"""What the user asked for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Request:
    """The flags that shape the spec, as typed. None and empty mean not given."""

    question: str
    options: tuple[str, ...] = ()
    requirements: tuple[str, ...] = ()
    criteria: tuple[str, ...] = ()
    context: tuple[str, ...] = ()
    protocol: str | None = None
    style: str | None = None
    rounds: str | None = None
    max_words: str | None = None
    perspectives: tuple[str, ...] = ()
    advisors: tuple[str, ...] = ()
    model: str | None = None
    moderator_style: str | None = None
    expert: bool = False
    exports: tuple[str, ...] = ()

"""How a context's folders were searched."""

from debatespec.result.base import Value


class Searched(Value):
    entries: list[str]  # the folders and globs, each after its option's name where it is an option's own
    files: int  # that were searched
    passages: int

"""What a person should know about the reading of a context."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from debatespec.base.text import listing, quoted
from debatespec.sources.items import ContextItem
from debatespec.sources.readers.blocks import UnreadableError
from debatespec.spec.context.passing_over import OUTPUT, SECRETS
from debatespec.spec.context.recorded import Misreading
from debatespec.spec.context.source_file import MaskingNotice

_NAMES_SHOWN = 8
_RECORD_AGAIN = "The recording stands. To debate again on today's reading, run with `--record-mode all`."
_HOLDS_UNSEEN_TEXT = (
    "The cassette holds text that is no longer read, such as hidden text or speaker notes, "
    "until the debate is recorded again."
)


class Remarks:
    def __init__(self, passed_over: Mapping[str, str], let_in: Mapping[str, str]) -> None:
        self.passed_over = dict(passed_over)
        self._let_in = let_in
        self.unreadable: dict[str, UnreadableError] = {}
        self.doubts: list[str] = []
        self.misread: dict[Misreading, list[str]] = defaultdict(list)

    def not_read(self) -> dict[str, str]:
        """The reason for each file or folder that was passed over, or could not be read."""
        return self.passed_over | dict.fromkeys(self.unreadable, "unreadable")

    def omissions(self) -> Iterator[str]:
        yield from self._left_out()
        yield from (doubt for doubt in self.doubts if isinstance(doubt, MaskingNotice))

    def _left_out(self) -> Iterator[str]:
        by_fault = defaultdict(list)
        for name, error in self.unreadable.items():
            by_fault[error.fault].append(name)
        yield from (f"Skipped {names_of(names)}: {_each(names)} {fault}" for fault, names in by_fault.items())
        if secret := [name for name, reason in self.passed_over.items() if reason == SECRETS]:
            yield f"Passed over {names_of(secret)}: {_each(secret)} is {SECRETS}."

    def warnings(self, items: Sequence[ContextItem]) -> Iterator[str]:
        if empty := [item.path for item in items if not item.text.strip()]:
            yield f"No text in {names_of(empty)}: {_each(empty)} is empty. Fill it, or leave it out."
        yield from self._left_out()
        yield from self.doubts
        for kind, names in self.misread.items():
            held = f" {_HOLDS_UNSEEN_TEXT}" if kind is Misreading.UNSEEN_TEXT else ""
            yield f"An earlier version misread {names_of(names)} for the seats.{held} {_RECORD_AGAIN}"
        if outputs := [name for name, reason in self._let_in.items() if reason == OUTPUT]:
            read = names_of(outputs)
            yield f"The seats read {read}, but globs now leave out specs' outputs. {_RECORD_AGAIN}"


def names_of(names: Sequence[str]) -> str:
    more = [f"{len(names) - _NAMES_SHOWN:,} more"] if len(names) > _NAMES_SHOWN else []
    return listing([*map(quoted, names[:_NAMES_SHOWN]), *more])


def _each(names: Sequence[str]) -> str:
    return "each" if len(names) > 1 else "it"

"""Which files a spec's context names, before any is read."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from debatespec.base.errors import SpecError
from debatespec.base.secrets import is_secrets_file
from debatespec.base.text import quoted
from debatespec.sources.items import FOLDER_RULE, Context
from debatespec.spec.context.entry import ContextEntry
from debatespec.spec.context.matching import Matcher
from debatespec.spec.context.outputs import is_own_output
from debatespec.spec.context.passing_over import HIDDEN, SECRETS, is_under
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import KeyPath, Problem
from debatespec.spec.paths import located, refusal, relative
from debatespec.spec.project.locate import WILDCARD, real_path


@dataclass(slots=True)
class ListedFile:
    name: str
    path: Path
    entry: ContextEntry
    keys: KeyPath  # where the entry stands in the spec
    is_named: bool = False  # outright, and not by a folder or glob
    owners: set[str] = field(default_factory=set)  # the options whose own it is


class Listing:
    """The files in the spec's order, each once. Of searched folders, only those that a recording read."""

    def __init__(self, spec: Spec, recorded: Context | None) -> None:
        self._spec, self._recorded = spec, recorded
        self._earlier = (
            {item.path for item in recorded.items}
            if recorded and recorded.folder_rule < FOLDER_RULE
            else set()
        )
        self.matcher = Matcher(spec, self._earlier)
        self.files: dict[str, ListedFile] = {}
        self.folders: list[str] = []  # as `Searched.entries` has them
        self.problems: list[Problem] = []
        for keys, written, option in spec.context_paths():
            entry = spec.context_entries.get(written) or ContextEntry.model_construct(path=written)
            try:
                for name, path, is_named in self._files_of(written, option):
                    file = self.files.setdefault(name, ListedFile(name, path, entry, keys))
                    if is_named and not file.is_named:
                        file.is_named, file.entry, file.keys = True, entry, keys
                    file.owners.update(filter(None, [option]))
            except SpecError as error:
                self.problems.append(Problem(keys, str(error)))

    def _files_of(self, written: str, option: str | None) -> Iterator[tuple[str, Path, bool]]:
        spec = self._spec
        if message := refusal(spec, written):
            raise SpecError(message)
        path = located(spec, written)
        if path.exists() and not path.is_dir():
            yield self._checked_name(written, path), path, True
            return
        self.folders.append(f"{option}: {relative(spec, path)}" if option else relative(spec, path))
        if self._recorded and self._recorded.searched and (path.is_dir() or WILDCARD.search(written)):
            files = self._read_before(written)
        elif not (files := self.matcher.files(written)):
            raise SpecError(self._nothing_matches(written))
        for name, each in files.items():
            if each.is_symlink() and (message := refusal(spec, f"./{name}")):
                raise SpecError(message)
            yield name, each, False

    def _checked_name(self, written: str, path: Path) -> str:
        name = relative(self._spec, path)
        if is_own_output(self._spec, path):
            raise SpecError(f"{quoted(written)} is this spec's own output. Remove it from the context.")
        if name in self._earlier and is_secrets_file(name):
            self.matcher.let_in[name] = SECRETS
        else:
            refuse_secrets_file(name, path)
        return name

    def _read_before(self, written: str) -> dict[str, Path]:
        """No folder is walked, so a replay's time does not grow with the files that were not read."""
        assert self._recorded
        spec, rules = self._spec, self.matcher.rules
        names = (item.path for item in self._recorded.items if item.passages)
        kept = (name for name in names if is_under(spec, written, name) and not rules.is_excluded(name))
        return {name: located(spec, name) for name in kept if not refusal(spec, f"./{name}")}

    def _nothing_matches(self, written: str) -> str:
        passed_over = self.matcher.passed_over.items()
        for name, reason in passed_over:
            if reason != HIDDEN and is_under(self._spec, written, name.rstrip("/")):
                cure = "" if reason == SECRETS else " To read such a file, name it outright."
                return f"{quoted(written)} matches no file that is read: {quoted(name)} is {reason}.{cure}"
        return f"{quoted(written)} matches no file. Paths are relative to the spec."


def refuse_secrets_file(name: str, path: Path) -> None:
    if is_secrets_file(name) or is_secrets_file(real_path(path).as_posix()):
        raise SpecError(
            f"{quoted(name)} looks like it holds secrets, which would reach the models and the cassette. "
            "Leave it out, or give it another name if it holds none."
        )

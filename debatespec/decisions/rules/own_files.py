"""The decisions' own files, which no rule matches: they have to name what was not chosen."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from debatespec.base.decoding import decode
from debatespec.base.errors import UsageError
from debatespec.decisions.stored import ASK_MARKER
from debatespec.result.state import STATE_FILE
from debatespec.spec.collect import project_files
from debatespec.spec.context.outputs import is_output
from debatespec.spec.model import Spec
from debatespec.spec.project.locate import expand_paths, is_yaml
from debatespec.spec.project.records import record_files

# What a team keeps beside its specs for the seats to read. Code in a spec folder is still matched.
_DOCUMENTS = {".md", ".markdown", ".txt", ".rst", ".adoc", ".csv", ".tsv", ".html", ".htm", ".eml", ".rtf"}
_DOCUMENTS |= {".pdf", ".docx", ".pptx", ".xlsx"}
_VIEWER_MARKER = ".debatespec-viewer"
_PUBLISHED = re.compile(r"<!-- debatespec:begin (\S+) -->.*?<!-- debatespec:end \1 ", re.DOTALL)
# A portfolio's index and a JUnit report go wherever a flag puts them.
_WHOLLY_OURS = re.compile(r'^\[//\]: # \(Written by debatespec|^ *<testsuite name="debatespec"', re.MULTILINE)
_MAY_BE_MARKED = re.compile(r"\.(mdc?|xml|cursorrules)$", re.IGNORECASE)
_LARGEST_MARKED = 50_000_000


class OwnFiles:
    """Asking is slow beside the search, so ask only about a path that would otherwise count."""

    def __init__(self, specs: Sequence[Spec]) -> None:
        self._spec, project = specs[0], specs[0].project
        self._root = project.root
        self._files = {*(spec.path for spec in specs), *project_files(project)}
        self._spec_folders = {file.parent for file in self._files}
        self._spec_paths = set(expand_paths(self._root, project.settings.specs)) - {self._root}
        with suppress(UsageError):  # `list` names a missing folder of records
            self._files.update(record_files(project))
        self._known: dict[str, bool] = {}
        self._output_folders: dict[Path, bool] = {}

    def __contains__(self, path: str) -> bool:
        if path not in self._known:
            self._known[path] = self._is_own(path)
        return self._known[path]

    def published_lines(self, path: str) -> set[int]:
        """The lines that debatespec wrote in a file that may otherwise be a person's, such as AGENTS.md."""
        if not _MAY_BE_MARKED.search(path) or (file := self._root / path).stat().st_size > _LARGEST_MARKED:
            return set()
        if b"debatespec" not in (data := file.read_bytes()).replace(b"\0", b""):
            return set()
        text = decode(data)
        spans = (
            [(0, len(text))] if _WHOLLY_OURS.search(text) else [m.span() for m in _PUBLISHED.finditer(text)]
        )
        return {
            line
            for start, end in spans
            for line in range(text.count("\n", 0, start) + 1, text.count("\n", 0, end) + 2)
        }

    def _is_own(self, path: str) -> bool:
        file = self._root / path
        folders = file.parents[: path.count("/")]
        if file in self._files or PurePosixPath(path).with_suffix("").as_posix() == "exports/portfolio":
            return True
        if file.parent.name == "cassettes" and file.parents[1] in self._spec_folders:
            return True
        is_document = file.suffix.lower() in _DOCUMENTS or is_yaml(file.name)
        if is_document and not self._spec_paths.isdisjoint(folders):
            return True
        return any(map(self._is_output_folder, folders)) or is_output(self._spec, file)

    def _is_output_folder(self, folder: Path) -> bool:
        """As `run -o`, `view -o` and `ask` make them."""
        if folder not in self._output_folders:
            markers = [(STATE_FILE, "synthesis.md"), (ASK_MARKER,), (_VIEWER_MARKER,)]
            self._output_folders[folder] = any(
                all((folder / name).is_file() for name in names) for names in markers
            )
        return self._output_folders[folder]

"""Remembers which debates a replay found current, so that they are not replayed until a file changes."""

import contextlib
import functools
import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from debatespec.base.errors import DebateSpecError
from debatespec.base.files import BUILT_IN_TEMPLATES, replace_file, work_folder
from debatespec.base.home import is_ci
from debatespec.cli.freshness import Freshness, freshness_of, spec_at
from debatespec.decisions.seal import seal_path
from debatespec.decisions.stored import Stored
from debatespec.decisions.successors import possible_successors
from debatespec.recording.store.cassette import cassette_path
from debatespec.result import Result
from debatespec.runner.searched import was_searched
from debatespec.spec.context.listing import Listing
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.paths import located
from debatespec.spec.project.root import Project

_FILE = "digests.txt"


def remembered_freshness(debates: Sequence[Stored], project: Project) -> list[Freshness]:
    """As `freshness_of`, but one that is known to be current has neither its spec nor its replay."""
    inputs, known = _ReplayInputs(), set()
    with contextlib.suppress(OSError, ValueError):
        known = set((project.root / ".debatespec" / "current" / _FILE).read_text("ascii").split())
    digests = {one.folder: inputs.digest(one) for one in debates}
    unknown = [one for one in debates if digests[one.folder] not in known]
    replayed = dict(zip((one.folder for one in unknown), freshness_of(unknown), strict=True))
    found = [replayed.get(one.folder, Freshness("current")) for one in debates]
    current = {
        digests[one.folder] for one, each in zip(debates, found, strict=True) if each.state == "current"
    }
    if (kept := current - {""}) != known:
        # Without the file they are merely replayed again, so a read-only project is no error.
        with contextlib.suppress(OSError, DebateSpecError):
            replace_file(work_folder(project.root, "current") / _FILE, "\n".join(sorted(kept)).encode())
    return found


class _ReplayInputs:
    def __init__(self) -> None:
        self._by_project: dict[Path, str] = {}

    def digest(self, stored: Stored) -> str:
        """Of its state and all that its replay reads. Empty where that is not known."""
        try:
            spec = spec_at(stored.spec, stored.project)
            if spec.needs or spec.supersedes:  # these read other specs, and all that those read
                return ""
            parts = [
                self._shared(spec.project),
                _stamps(_files_of(spec, stored.result)),
                stored.result.model_dump_json(),
            ]
        except (DebateSpecError, OSError):
            return ""
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()

    def _shared(self, project: Project) -> str:
        if project.root not in self._by_project:
            files = [*(project.root / "templates").rglob("*.*"), *_program_files()]
            files += [file for file, _ in possible_successors(project)]
            text = repr((project.settings, is_ci())) + _stamps(sorted(files))
            self._by_project[project.root] = hashlib.sha256(text.encode(errors="replace")).hexdigest()
        return self._by_project[project.root]


def _files_of(spec: Spec, result: Result) -> Iterator[Path]:
    yield spec.path
    if spec.protocol != "none":
        yield from map(cassette_path, cases(spec))
        yield from (path for path in map(seal_path, cases(spec)) if path.exists())
    yield from (located(spec, turn) for seat in spec.listed_seats for turn in seat.turns or ())
    yield from (located(spec, cell.file) for case in cases(spec) for _, cell in case.workbook_cells())
    if was_searched(result):  # a replay opens no other file of those folders
        yield from (located(spec, file.path) for file in result.context)
    else:
        yield from (file.path for file in Listing(spec, None).files.values())


@functools.cache
def _program_files() -> list[Path]:
    return [*Path(__file__).parents[1].rglob("*.py"), *BUILT_IN_TEMPLATES.rglob("*.*")]


def _stamps(paths: Iterable[Path]) -> str:
    """Raises OSError for a file that is missing."""
    return repr(
        [(str(path), (stat := path.stat()).st_size, stat.st_mtime_ns, stat.st_ctime_ns) for path in paths]
    )

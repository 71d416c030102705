"""Which specs an unfinished `--record-mode all` has already recorded, so that it resumes with the rest."""

import contextlib
from collections.abc import Sequence

from debatespec.base.files import replace_file
from debatespec.recording.store.records import digest
from debatespec.recording.store.workspace import Workspace
from debatespec.runner.options import Options
from debatespec.spec.model import Spec

_SUFFIX = "restarted"


class Restart:
    def __init__(self, chosen: Sequence[Spec], options: Options) -> None:
        self._chosen = chosen if options.mode == "all" else ()
        cases = sorted([spec.path, spec.name, str(spec.project.settings.models)] for spec in self._chosen)
        self._command = digest([cases, options.model]).encode("ascii")

    def mark_done(self, spec: Spec) -> None:
        replace_file(Workspace(spec).beside(_SUFFIX), self._command)

    def is_done(self, spec: Spec) -> bool:
        with contextlib.suppress(OSError):
            return bool(self._chosen) and Workspace(spec).beside(_SUFFIX).read_bytes() == self._command
        return False

    def finish(self) -> None:
        for spec in self._chosen:
            if self.is_done(spec):
                Workspace(spec).beside(_SUFFIX).unlink()

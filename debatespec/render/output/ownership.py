"""We overwrite only what we wrote and nobody has changed.

That guards every ADR and any file at an export's `path`. The rest of a debate's folder is ours.
"""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from debatespec.base.errors import DebateSpecError, RenderError
from debatespec.base.files import shown
from debatespec.render.output.exports import export_path, render_export
from debatespec.render.output.manifest import MANIFEST_FILE, Manifest, entry_name, file_digest, read_file
from debatespec.render.output.render_cache import RenderCache
from debatespec.result import Export, Result
from debatespec.result.export_formats import FORMATS
from debatespec.result.state import STATE_FILE, read_state
from debatespec.spec.project.root import Project


def is_guarded(export: Export) -> bool:
    return bool(export.path) or FORMATS[export.format].is_edited_in_place


@dataclass(frozen=True)
class EarlierOutputs:
    """What is known of a debate's files from before this run. Ask before its folder is written again."""

    name: str
    project: Project
    folder: Path
    result: Result | None = None  # that is about to be written, where the debate is over

    @cached_property
    def manifest(self) -> Manifest | None:
        return Manifest.read(self.folder)

    @cached_property
    def stored(self) -> Result | None:
        try:
            return read_state(self.folder / STATE_FILE)
        except DebateSpecError:
            return None

    def path_of(self, export: Export) -> Path:
        return export_path(self.name, self.project, self.folder, export)

    def refuse_overwriting(self, exports: Iterable[Export]) -> None:
        for export in filter(is_guarded, exports):
            self.refuse_overwriting_at(self.path_of(export), export)

    def refuse_overwriting_at(self, path: Path, export: Export) -> None:
        if path.is_file() and not path.is_symlink() and not self.is_ours(path, export):
            raise RenderError(
                f"{shown(path)} was written or changed by someone else, so it is not overwritten. "
                f"To keep it, give the {export.format} export another `path`, or put the wording "
                "under `edits`. To overwrite it, use `--force`."
            )

    def is_ours(self, path: Path, export: Export) -> bool:
        """Whether the file is as we wrote it. The dearer proofs come last."""
        data = read_file(path)
        return data is not None and (
            self._is_listed(path, data, [self.manifest])
            or RenderCache(self.project).has_written(path)
            or (self._is_shared(path) and self._is_listed(path, data, self._other_manifests()))
            or self._is_rendering(data, export)
        )

    def _is_shared(self, path: Path) -> bool:
        return path.is_relative_to(self.project.root) and not path.is_relative_to(self.folder)

    def _is_listed(self, path: Path, data: bytes, manifests: Iterable[Manifest | None]) -> bool:
        if not self._is_shared(path) and not path.is_relative_to(self.folder):
            return False
        name, digest = entry_name(path, self.folder, self.project), file_digest(data)
        return any(manifest and manifest.files.get(name) == digest for manifest in manifests)

    def _other_manifests(self) -> Iterable[Manifest | None]:
        """The spec may have been renamed, or be run with another `--out-dir`."""
        for parent in {self.folder.parent, self.project.root / "exports"}:
            yield from (Manifest.read(path.parent) for path in parent.glob(f"*/{MANIFEST_FILE}"))

    def _is_rendering(self, data: bytes, export: Export) -> bool:
        """Whether rendering makes this very file, so that nothing in it can be a person's."""
        # The export's template may have changed along with the result.
        earlier = self.stored.exports if self.stored else []
        same_file = [one for one in earlier if (one.format, one.path) == (export.format, export.path)]
        as_stored = next(iter(same_file), export)
        with contextlib.suppress(DebateSpecError):
            for result, version in ((self.stored, as_stored), (self.result, export)):
                if result and file_digest(render_export(result, self.project, version).data) == file_digest(
                    data
                ):
                    return True
            if self.stored and FORMATS[export.format].template:
                from debatespec.render.first_release import is_its_export

                return is_its_export(data, self.stored, self.project, as_stored)
        return False

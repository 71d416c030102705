"""Which YAML files are specs. In a project that has none, nothing heavy is imported to find that out."""

from pathlib import Path

from debatespec.base.errors import SpecError
from debatespec.spec.project.locate import DEFAULT_SPEC_PATH, locate, real_path, spec_paths

_SIGNATURE = b"# Recorded by debatespec"


class SpecPaths:
    def __init__(self, *, is_invited: bool) -> None:
        """`is_invited`: the user passed a record mode, so `specs/` is ours even with no settings."""
        self._is_invited = is_invited
        self._starts: dict[Path, list[Path]] = {}
        self._recorded: dict[Path, bool] = {}
        self._files: dict[Path, frozenset[Path]] = {}

    def holds(self, file: Path) -> bool:
        file = real_path(file.parent) / file.name
        starts = self._starts_for(file.parent)
        return any(file.is_relative_to(start) and file in self._files_under(start) for start in starts)

    def _starts_for(self, folder: Path) -> list[Path]:
        if folder not in self._starts:
            try:
                starts = spec_paths(folder) or self._unconfigured(folder)
            except SpecError:  # broken settings must fail the specs, not hide them
                starts = [each for each in (folder, *folder.parents) if each.name == DEFAULT_SPEC_PATH][:1]
                starts = starts or ([folder] if self._has_cassettes(folder, "cassettes/*.yaml") else [])
            self._starts[folder] = [real_path(start) if start.is_dir() else start for start in starts]
        return self._starts[folder]

    def _unconfigured(self, folder: Path) -> list[Path]:
        """With no settings, `specs/` may be anyone's. One cassette of ours in it says whose."""
        root, settings, _ = locate(folder)
        start = root / DEFAULT_SPEC_PATH
        if settings or not folder.is_relative_to(real_path(start)):
            return []
        return [start] if self._is_invited or self._has_cassettes(start, "**/cassettes/*.yaml") else []

    def _has_cassettes(self, folder: Path, pattern: str) -> bool:
        if folder not in self._recorded:
            self._recorded[folder] = any(map(_is_our_cassette, folder.glob(pattern)))
        return self._recorded[folder]

    def _files_under(self, start: Path) -> frozenset[Path]:
        if start not in self._files:
            from debatespec.spec.collect import spec_files

            self._files[start] = frozenset(spec_files(start))
        return self._files[start]


def _is_our_cassette(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return _SIGNATURE in file.read(128).replace(b"\0", b"")  # in UTF-16 too
    except OSError:
        return False

"""Finding the cassette of a spec whose file was renamed or moved."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from debatespec.base.errors import CassetteError
from debatespec.base.files import is_inside
from debatespec.recording.store.cassette import read_recording
from debatespec.recording.store.records import Recording
from debatespec.spec.model import Spec
from debatespec.spec.paths import nearby_folders
from debatespec.spec.project.locate import is_yaml


def left_behind(spec: Spec) -> Iterator[tuple[Path, Recording]]:
    """Cassettes on this spec's topic that no spec has the name of, in its folder, above it or beside it."""
    case = spec.name.removeprefix(spec.path.stem)
    for folder in nearby_folders(spec):
        paths = sorted((folder / "cassettes").glob("*.yaml"))
        stems = {path.stem for path in folder.iterdir() if is_yaml(path.name)} if paths else set()
        for path in paths:
            stem = path.stem.removesuffix(case)
            is_this_case = path.stem.endswith(case) if case else not stem.endswith("]")
            if is_this_case and stem not in stems and is_inside(path, spec.project.root):
                with contextlib.suppress(CassetteError):
                    recording = read_recording(path)
                    if recording and recording.inputs.topic.strip() == spec.topic.strip():
                        yield path, recording

"""`run --check`: how the text outputs on disk differ from what a run would write, and why."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from debatespec.base.errors import DebateSpecError
from debatespec.base.files import shown
from debatespec.render.output.exports import wanted_exports
from debatespec.render.output.left_over import left_over_exports, left_over_texts
from debatespec.render.output.manifest import (
    Manifest,
    entry_name,
    file_digest,
    holds_text,
    read_file,
    sources_digest,
)
from debatespec.render.output.ownership import EarlierOutputs
from debatespec.render.output.texts import text_export, text_outputs
from debatespec.result import Result
from debatespec.result.export_formats import FORMATS
from debatespec.result.state import STATE_FILE, tells_the_same
from debatespec.spec.project.root import Project

# In quality-scores.json, the product's own sentences.
_WORDED_KEYS = {"finding", "band", "notices"}
_IN_FORCE = ("accepted", "drifted")


@dataclass(frozen=True)
class Differences:
    names: list[str]  # of files that are missing, left over or different, from the folder or the project
    is_from_upgrade: bool  # the spec, the decision and the files are as they were: only debatespec is not
    warnings: list[str]


def check_outputs(result: Result, project: Project, folder: Path) -> Differences:
    earlier = EarlierOutputs(result.name, project, folder, result)
    warnings = []
    if (stored := earlier.stored) and stored.drift != result.drift and result.standing in _IN_FORCE:
        # Drift fails the gate `current` and nothing else, so the files are compared as of their writing.
        standing = "drifted" if stored.drift else "accepted"
        result = result.model_copy(update={"drift": stored.drift, "standing": standing})
        warnings.append(
            f"The outputs in {shown(folder)} were written before the latest change to this signed "
            "decision's facts. Bring them up to date with `debatespec run`, and commit them."
        )
    texts = text_outputs(result, project)
    expected = {folder / name: text for name, text in texts.items()}
    for export in wanted_exports(result):
        if FORMATS[export.format].template:
            expected[earlier.path_of(export)] = text_export(result, project, export)
    paths = [path for path, text in expected.items() if not holds_text(path, text)]
    paths += left_over_texts(folder, texts)
    left_over = left_over_exports(result, texts, earlier)
    return Differences(
        [entry_name(path, folder, project).removeprefix("/") for path in paths],
        bool(paths) and _is_from_upgrade(result, earlier, paths, expected),
        [*warnings, *(export.warning() for export in left_over if not export.is_current)],
    )


def _is_from_upgrade(
    result: Result, earlier: EarlierOutputs, differing: Sequence[Path], expected: Mapping[Path, str]
) -> bool:
    if not earlier.stored or not tells_the_same(earlier.stored, result):
        return False
    if earlier.manifest:
        return _is_as_listed(earlier.manifest, result, earlier, differing)
    try:
        return _is_as_first_released(earlier.stored, result, earlier, expected)
    except (DebateSpecError, ValueError, KeyError, TypeError):  # a template that it could not have rendered
        return False


def _is_as_listed(manifest: Manifest, result: Result, earlier: EarlierOutputs, paths: Sequence[Path]) -> bool:
    """A file that is neither listed nor there is one that the upgrade adds."""
    on_disk = {entry_name(path, earlier.folder, earlier.project): read_file(path) for path in paths}
    return manifest.sources == sources_digest(result.spec, earlier.project) and all(
        manifest.files.get(name) == (None if data is None else file_digest(data))
        for name, data in on_disk.items()
    )


def _is_as_first_released(
    stored: Result, result: Result, earlier: EarlierOutputs, expected: Mapping[Path, str]
) -> bool:
    from debatespec.render.first_release import are_its_texts, is_its_export

    project, folder = earlier.project, earlier.folder
    exports = {earlier.path_of(one): one for one in wanted_exports(stored) if FORMATS[one.format].template}
    names = {path.relative_to(folder).as_posix() for path in expected if path not in exports} - {STATE_FILE}
    texts = [*(folder / name for name in names), *left_over_texts(folder, names)]
    on_disk = {path: read_file(path) or b"" for path in (*texts, *exports)}
    return (
        _thresholds(stored) == _thresholds(result)
        and are_its_texts([on_disk[p] for p in texts if p.suffix == ".md" and on_disk[p]], stored, project)
        and all(is_its_export(on_disk[path], stored, project, export) for path, export in exports.items())
        and all(_figures(on_disk[p]) == _figures(expected[p]) for p in texts if p.suffix == ".json")
    )


def _thresholds(result: Result) -> list[str]:
    """Less the quorum of a review with no findings, which the first release miscounted."""
    return [gate.expected for gate in result.gates if result.turns or gate.name != "quorum"]


def _figures(text: str | bytes) -> dict[str, Any]:
    return {key: value for key, value in dict(json.loads(text)).items() if key not in _WORDED_KEYS}

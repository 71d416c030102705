"""Writes a debate's folder and its exports. Importing this imports no format's library."""

import contextlib
import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from debatespec.base.errors import DebateSpecError, RenderError
from debatespec.base.files import is_inside, replace_file, shown
from debatespec.render.output.exports import ExportTask, Rendered, export_path, wanted_exports
from debatespec.render.output.left_over import left_over_exports, left_over_texts
from debatespec.render.output.manifest import (
    MANIFEST_FILE,
    Manifest,
    entry_name,
    file_digest,
    holds_text,
    read_file,
    sources_digest,
)
from debatespec.render.output.ownership import EarlierOutputs, is_guarded
from debatespec.render.output.pool import TEXTS_BATCH, TEXTS_EFFORT, render_all, share_out
from debatespec.render.output.render_cache import RenderCache, RenderInputs
from debatespec.render.output.texts import SYNTHESIS, text_export, text_outputs
from debatespec.result import Export, Result
from debatespec.result.export_formats import FORMATS
from debatespec.result.state import STATE_FILE, dump_state
from debatespec.spec.project.root import Project

_Debate = tuple[Result, Project, Path]


@dataclass
class Written:
    paths: list[Path] = field(default_factory=list)  # synthesis.md, then each export
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    digests: dict[Path, str] = field(default_factory=dict)  # of the files that the manifest lists
    state: str | None = None  # None where nothing could be written
    sources: str = ""  # as in the manifest


@dataclass
class _Pending:
    task: ExportTask
    path: Path
    inputs: RenderInputs
    cache: RenderCache
    written: Written


def write_outputs(debates: Sequence[_Debate], *, force: bool = False) -> list[Written]:
    """Writes each result into its folder. What fails is reported in its `errors`, and the rest goes on.

    A debate that would overwrite a person's file is not written at all, unless `force` is set.
    """
    folders = _write_folders(debates, force)
    started = [(*debate, written) for debate, written in zip(debates, folders, strict=True) if written.state]
    caches: dict[Path, RenderCache] = {}
    pending: list[_Pending] = []
    for result, project, folder, written in started:
        cache = caches.setdefault(project.root, RenderCache(project))
        for export in wanted_exports(result):
            with _reporting(written, folder, export):
                pending += _start_export(ExportTask(result, project, export), folder, cache, written)
    _render_exports(pending)
    for _, project, folder, written in started:
        with _reporting(written, folder):
            files = {entry_name(path, folder, project): digest for path, digest in written.digests.items()}
            sources = "" if written.errors else written.sources
            _write_text(folder / MANIFEST_FILE, Manifest(sources, files).text())
    return folders


def _write_folders(debates: Sequence[_Debate], force: bool) -> list[Written]:
    batches = [debates[start : start + TEXTS_BATCH] for start in range(0, len(debates), TEXTS_BATCH)]
    done: dict[int, list[Written]] = {}
    write = functools.partial(_write_batch, force=force)
    share_out(write, batches, [TEXTS_EFFORT * len(batch) for batch in batches], done.__setitem__, write)
    return [written for index in sorted(done) for written in done[index]]


def _write_batch(batch: Sequence[_Debate], force: bool) -> list[Written]:
    return [_write_folder(*debate, force) for debate in batch]


def _write_folder(result: Result, project: Project, folder: Path, force: bool) -> Written:
    written, earlier = Written(), EarlierOutputs(result.name, project, folder, result)
    with _reporting(written, folder):
        _check_links(folder, project)
        for export in filter(is_guarded, wanted_exports(result)):
            _claim(export, earlier, force, written)
        try:
            texts = text_outputs(result, project)
            _clear_left_overs(result, texts, earlier, written)
        except DebateSpecError as error:
            # All else can be made from the state, so it is written even when a template fails.
            written.errors.append(str(error))
            texts = {STATE_FILE: dump_state(result)}
        for name, text in texts.items():
            _write_text(folder / name, text)
            written.digests[folder / name] = file_digest(text.encode())
        if SYNTHESIS in texts:
            written.paths.append(folder / SYNTHESIS)
        written.state = texts[STATE_FILE]
        written.sources = sources_digest(result.spec, project)
    return written


def _check_links(folder: Path, project: Project) -> None:
    """A pull request can bring symbolic links. A folder that the user names outside the project is theirs."""
    bound = (
        project.root if folder.absolute().is_relative_to(project.root) and ".." not in folder.parts else None
    )
    if not is_inside(folder, bound or folder.parent) or not is_inside(folder / "rounds", folder):
        raise RenderError(f"{shown(folder)} leads elsewhere through a symbolic link. Remove the link.")


def _claim(export: Export, earlier: EarlierOutputs, force: bool, written: Written) -> None:
    """A file of ours stays in the manifest, in case its export then fails."""
    path = earlier.path_of(export)
    if earlier.is_ours(path, export):
        written.digests[path] = file_digest(path.read_bytes())
    elif not force:
        earlier.refuse_overwriting_at(path, export)


def _clear_left_overs(
    result: Result, texts: dict[str, str], earlier: EarlierOutputs, written: Written
) -> None:
    for path in left_over_texts(earlier.folder, texts):
        path.unlink()
    for export in left_over_exports(result, texts, earlier):
        if export.is_removable:
            export.path.unlink()
            written.warnings.append(f"Removed {shown(export.path)}: it was out of date, and is not exported.")
            continue
        if not export.is_current:
            written.warnings.append(export.warning())
        if export.is_ours and (export.path.suffix == ".md" or not export.is_in_folder):
            written.digests[export.path] = file_digest(export.path.read_bytes())


def _start_export(task: ExportTask, folder: Path, cache: RenderCache, written: Written) -> list[_Pending]:
    """Does it now if that is quick, and otherwise returns it."""
    result, project, export = task
    path = export_path(result.name, project, folder, export)
    if path in written.paths:
        raise RenderError(f"Two exports would be written to {shown(path)}. Give one of them its own `path`.")
    pending = []
    if FORMATS[export.format].template:
        text = text_export(*task)
        if not holds_text(path, text):
            replace_file(path, text.encode())
            cache.remember(path, RenderInputs(), text.encode(), [])
        written.digests[path] = file_digest(text.encode())
    else:
        inputs = cache.inputs(written.state or "", export)
        warnings = cache.recall(path, inputs)
        written.warnings += _about(path, warnings or [])
        if warnings is None:
            pending.append(_Pending(task, path, inputs, cache, written))
    written.paths.append(path)
    return pending


def _render_exports(pending: Sequence[_Pending]) -> None:
    outcomes: dict[int, Written] = {}

    def deliver(index: int, rendered: Rendered | str) -> None:
        outcomes[index] = _finish_export(pending[index], rendered)

    render_all([one.task for one in pending], deliver)
    # In the spec's order, whichever was rendered first.
    for index, one in enumerate(pending):
        one.written.warnings += outcomes[index].warnings
        one.written.errors += outcomes[index].errors
        one.written.digests |= outcomes[index].digests
        if outcomes[index].errors:
            one.written.paths.remove(one.path)
            if one.path.is_file():
                one.written.warnings.append(f"{shown(one.path)} is from an earlier run, and out of date.")


def _finish_export(pending: _Pending, rendered: Rendered | str) -> Written:
    written, path = Written(), pending.path
    with _reporting(written, path, pending.task.export):
        if isinstance(rendered, str):
            raise RenderError(rendered)
        if read_file(path) != rendered.data:
            replace_file(path, rendered.data)
        pending.cache.remember(path, pending.inputs, rendered.data, rendered.warnings)
        written.warnings += _about(path, rendered.warnings)
        # The others are not checked in, and a PDF's bytes depend on the machine's fonts.
        if is_guarded(pending.task.export):
            written.digests[path] = file_digest(rendered.data)
    return written


@contextlib.contextmanager
def _reporting(written: Written, path: Path, export: Export | None = None) -> Iterator[None]:
    subject = f"The {export.format.upper()} was not written. " if export else ""
    try:
        yield
    except DebateSpecError as error:
        written.errors.append(f"{subject}{error}")
    except OSError as error:
        place = shown(Path(error.filename2 or path))
        written.errors.append(f"{subject}Cannot write {place}: {error.strerror}.")


def _about(path: Path, warnings: list[str]) -> list[str]:
    return [f"{path.name}: {warning}" for warning in warnings]


def _write_text(path: Path, text: str) -> None:
    if not holds_text(path, text):
        replace_file(path, text.encode())

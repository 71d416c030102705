"""Writes a debate's folder and its exports. Importing this imports no format's library."""

import contextlib
import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from debatespec.base.errors import DebateSpecError, RenderError
from debatespec.base.files import is_inside, replace_file, shown
from debatespec.render.output.exports import ExportTask, Rendered, export_path, render_export, wanted_exports
from debatespec.render.output.left_over import left_over_exports, left_over_texts
from debatespec.render.output.pool import TEXTS_BATCH, TEXTS_EFFORT, render_all, share_out
from debatespec.render.output.record import (
    MANIFEST_FILE,
    Manifest,
    Record,
    file_digest,
    holds,
    is_guarded,
    read_file,
    set_aside,
)
from debatespec.render.output.render_cache import RenderCache, RenderInputs, sources_digest, state_digest
from debatespec.render.output.texts import SYNTHESIS, text_export, text_outputs
from debatespec.result import Export, Result
from debatespec.result.export_formats import FORMATS
from debatespec.result.state import STATE_FILE, dump_state
from debatespec.spec.project.root import Project

_Debate = tuple[Result, Project, Path]
_CONFLICT = re.compile(rb"(?m)^<{7} ")


@dataclass
class Written:
    paths: list[Path] = field(default_factory=list)  # synthesis.md, then each export
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    digests: dict[str, str] = field(default_factory=dict)  # as in the manifest
    state: str = ""  # the digest of state.json; empty where nothing could be written
    sources: str = ""  # as in the manifest


@dataclass
class _Pending:
    task: ExportTask
    path: Path
    inputs: RenderInputs
    cache: RenderCache
    record: Record
    written: Written


def write_outputs(debates: Sequence[_Debate], *, force: bool = False) -> list[Written]:
    """Writes each result into its folder. What fails is reported in its `errors`, and the rest goes on.

    A debate that would overwrite a person's ADR, or their file at a `path`, is not written at all unless
    `force` is set. Their other files are set aside.
    """
    folders = _write_folders(debates, force)
    started = [(*debate, written) for debate, written in zip(debates, folders, strict=True) if written.state]
    caches: dict[Path, RenderCache] = {}
    pending: list[_Pending] = []
    for result, project, folder, written in started:
        cache = caches.setdefault(project.root, RenderCache(project))
        record = Record(project.root, folder)
        for export in wanted_exports(result):
            with _reporting(written, folder, export):
                pending += _start_export(ExportTask(result, project, export), record, cache, written)
    _render_exports(pending)
    for *_, folder, written in started:
        with _reporting(written, folder):
            _write_manifest(folder, written)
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
    written, record = Written(), Record(project.root, folder)
    with _reporting(written, folder):
        _check_links(folder, project)
        for export in filter(is_guarded, wanted_exports(result)):
            _claim(ExportTask(result, project, export), record, force, written)
        try:
            texts = text_outputs(result, project)
            _clear_left_overs(result, project, texts, record, written)
        except DebateSpecError as error:
            # All else can be made from the state, so it is written even when a template fails.
            written.errors.append(str(error))
            written.digests |= record.manifest.files if record.manifest else {}
            texts = {STATE_FILE: dump_state(result)}
        for name, text in texts.items():
            if not holds(folder / name, data := text.encode()):
                _keep_if_edited(folder / name, record, written)
                replace_file(folder / name, data)
            written.digests[name] = file_digest(data)
        if SYNTHESIS in texts:
            written.paths.append(folder / SYNTHESIS)
        written.state = state_digest(texts[STATE_FILE])
        written.sources = sources_digest(result.spec, project)
        # The run may be interrupted while it renders documents, and these files must still be known as ours.
        _write_manifest(folder, written)
    return written


def _write_manifest(folder: Path, written: Written) -> None:
    data = Manifest("" if written.errors else written.sources, written.digests).text().encode()
    if not holds(folder / MANIFEST_FILE, data):
        replace_file(folder / MANIFEST_FILE, data)


def _keep_if_edited(path: Path, record: Record, written: Written) -> None:
    """A merge damages the manifest and changes files that nobody has edited. Git has both sides of those."""
    may_be_edited = path.suffix == ".md" and (path.name == SYNTHESIS or record.manifest is not None)
    if may_be_edited and record.is_someone_elses(path) and not _CONFLICT.search(read_file(path) or b""):
        written.warnings.append(set_aside(path))


def _check_links(folder: Path, project: Project) -> None:
    """A pull request can bring symbolic links. A folder that the user names outside the project is theirs."""
    bound = (
        project.root if folder.absolute().is_relative_to(project.root) and ".." not in folder.parts else None
    )
    if not is_inside(folder, bound or folder.parent) or not is_inside(folder / "rounds", folder):
        raise RenderError(f"{shown(folder)} leads elsewhere through a symbolic link. Remove the link.")


def _claim(task: ExportTask, record: Record, force: bool, written: Written) -> None:
    """A file of ours stays in the manifest, in case its export then fails."""
    path = export_path(task.result.name, task.project, record.folder, task.export)
    if record.is_ours(path):
        written.digests[record.name_of(path)] = file_digest(path.read_bytes())
    elif not force and path.exists() and not _is_up_to_date(path, task):
        record.refuse_overwriting(path, task.export)


def _is_up_to_date(path: Path, task: ExportTask) -> bool:
    """A team may check in an ADR and not its manifest. A file that would not change needs no permission."""
    try:
        return holds(path, render_export(*task).data)
    except DebateSpecError:
        return False


def _clear_left_overs(
    result: Result, project: Project, texts: dict[str, str], record: Record, written: Written
) -> None:
    for path in left_over_texts(record.folder, texts):
        _keep_if_edited(path, record, written)
        path.unlink(missing_ok=True)
    for export in left_over_exports(result, project, texts, record):
        if export.is_removable:
            export.path.unlink()
            written.warnings.append(f"Removed {shown(export.path)}: it was out of date, and is not exported.")
            continue
        if not export.is_current:
            written.warnings.append(export.warning())
        if export.is_ours and (export.path.suffix == ".md" or not export.is_in_folder):
            written.digests[record.name_of(export.path)] = file_digest(export.path.read_bytes())


def _start_export(task: ExportTask, record: Record, cache: RenderCache, written: Written) -> list[_Pending]:
    """Does it now if that is quick, and otherwise returns it."""
    result, project, export = task
    path = export_path(result.name, project, record.folder, export)
    if path in written.paths:
        raise RenderError(f"Two exports would be written to {shown(path)}. Give one of them its own `path`.")
    pending = []
    if FORMATS[export.format].template:
        if not holds(path, data := text_export(*task).encode()):
            replace_file(path, data)
            cache.remember(path, RenderInputs(), data, [])
        written.digests[record.name_of(path)] = file_digest(data)
    else:
        inputs = cache.inputs(written.state, export)
        warnings = cache.recall(path, inputs)
        written.warnings += _about(path, warnings or [])
        if warnings is None and not _is_current_but_edited(path, export, inputs, record):
            pending.append(_Pending(task, path, inputs, cache, record, written))
    written.paths.append(path)
    return pending


def _is_current_but_edited(path: Path, export: Export, inputs: RenderInputs, record: Record) -> bool:
    """A person's polished deck stays where it is, until there is something new to render."""
    note = record.note_on(path)
    is_current = note is not None and note.inputs == inputs.everything
    return is_current and not is_guarded(export) and record.is_edited(path)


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
        if not is_guarded(pending.task.export):
            written.warnings += pending.record.replace(path, rendered.data)
        elif not holds(path, rendered.data):
            replace_file(path, rendered.data)
        pending.cache.remember(path, pending.inputs, rendered.data, rendered.warnings)
        written.warnings += _about(path, rendered.warnings)
        # The others are not checked in, and a PDF's bytes depend on the machine's fonts.
        if is_guarded(pending.task.export):
            written.digests[pending.record.name_of(path)] = file_digest(rendered.data)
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

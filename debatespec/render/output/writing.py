"""Writes a debate's folder and its exports. Importing this imports no format's library."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from debatespec.errors import DebateSpecError, RenderError
from debatespec.files import is_inside, replace_file, shown
from debatespec.render.output.exports import Rendered, export_path
from debatespec.render.output.pool import TEXTS_EFFORT, Order, render_all, share_out
from debatespec.render.output.render_cache import RenderCache
from debatespec.render.output.texts import HISTORY, SYNTHESIS, text_export, text_outputs
from debatespec.result import Export, Result
from debatespec.result.export_formats import FORMATS
from debatespec.spec.project.root import Project
from debatespec.state import STATE_FILE, dump_state

_ROUND_FILE = re.compile(r"r[0-9]{3}_.*\.md")
_BATCH = 6  # handing a worker one debate takes about as long as writing it


@dataclass
class Written:
    paths: list[Path] = field(default_factory=list)  # synthesis.md, then each export
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


_Debate = tuple[Result, Project, Path]
_Folder = tuple[Written, str | None]  # with the state, unless the folder cannot be written to


@dataclass
class _Pending:
    order: Order
    path: Path
    inputs: str
    stamps: RenderCache
    written: Written


def write_outputs(results: Sequence[_Debate], *, with_exports: bool = True) -> list[Written]:
    """Writes each result into its folder. What fails is reported in its `errors`, and the rest goes on."""
    folders = _write_folders(results)
    stamps: dict[Path, RenderCache] = {}
    pending: list[_Pending] = []
    for (result, project, folder), (written, state) in zip(results, folders, strict=True):
        if state is None or not with_exports:
            continue
        own_stamps = stamps.setdefault(project.root, RenderCache(project))
        for export in _wanted_exports(result):
            with _reporting(written, folder, export):
                pending += _start_export((result, project, export), folder, state, own_stamps, written)
    deliveries: dict[int, Written] = {}

    def deliver(index: int, rendered: Rendered | str) -> None:
        deliveries[index] = _finish_export(pending[index], rendered)

    render_all([one.order for one in pending], deliver)
    # In the spec's order, whichever was rendered first.
    for index, one in enumerate(pending):
        one.written.warnings += deliveries[index].warnings
        one.written.errors += deliveries[index].errors
        if deliveries[index].errors:
            one.written.paths.remove(one.path)
    return [written for written, _ in folders]


def differing_outputs(result: Result, project: Project, folder: Path) -> list[str]:
    """The text files that are missing, left over or different, named from the folder or the project."""
    texts = text_outputs(result, project)
    expected = {folder / name: text for name, text in texts.items()}
    for export in _wanted_exports(result):
        if FORMATS[export.format].template:
            expected[export_path(result.name, project, folder, export)] = text_export(result, project, export)
    paths = [path for path, text in expected.items() if not _holds(path, text)] + _left_over(folder, texts)
    return [
        path.relative_to(folder if path.is_relative_to(folder) else project.root).as_posix() for path in paths
    ]


def _wanted_exports(result: Result) -> list[Export]:
    if result.status in ("paused", "error", "skipped"):
        return []
    return [export for export in dict.fromkeys(result.exports) if export.format != "md" or export.path]


def _check_folder(folder: Path, project: Project) -> None:
    """A pull request can bring symbolic links. A folder that the user names outside the project is theirs."""
    bound = (
        project.root if folder.absolute().is_relative_to(project.root) and ".." not in folder.parts else None
    )
    if not is_inside(folder, bound or folder.parent) or not is_inside(folder / "rounds", folder):
        raise RenderError(f"{shown(folder)} leads elsewhere through a symbolic link. Remove the link.")


def _write_folders(debates: Sequence[_Debate]) -> list[_Folder]:
    batches = [debates[start : start + _BATCH] for start in range(0, len(debates), _BATCH)]
    done: dict[int, list[_Folder]] = {}
    efforts = [TEXTS_EFFORT * len(batch) for batch in batches]
    share_out(_write_batch, batches, efforts, done.__setitem__, if_lost=_write_batch)
    return [folder for index in sorted(done) for folder in done[index]]


def _write_batch(debates: Sequence[_Debate]) -> list[_Folder]:
    return [_write_folder(*debate) for debate in debates]


def _write_folder(result: Result, project: Project, folder: Path) -> _Folder:
    written, state = Written(), None
    with _reporting(written, folder):
        _check_folder(folder, project)
        state = _write_texts(result, project, folder, written)
    return written, state


def _write_texts(result: Result, project: Project, folder: Path, written: Written) -> str:
    """Returns the state, which is written even when a template fails, since all else can be made from it."""
    try:
        texts = text_outputs(result, project)
    except DebateSpecError as error:
        written.errors.append(str(error))
        texts = {STATE_FILE: dump_state(result)}
    else:
        for path in _left_over(folder, texts):
            path.unlink()
    for name, text in texts.items():
        _write_text(folder / name, text)
    if SYNTHESIS in texts:
        written.paths.append(folder / SYNTHESIS)
    return texts[STATE_FILE]


def _start_export(
    order: Order, folder: Path, state: str, stamps: RenderCache, written: Written
) -> list[_Pending]:
    """Does it now if that is quick, and otherwise returns it."""
    result, project, export = order
    path = export_path(result.name, project, folder, export)
    if path in written.paths:
        raise RenderError(f"Two exports would be written to {shown(path)}. Give one of them its own `path`.")
    pending = []
    if FORMATS[export.format].template:
        _write_text(path, text_export(*order))
    else:
        inputs = stamps.inputs(state, export)
        warnings = stamps.recall(path, inputs)
        written.warnings += _about(path, warnings or [])
        if warnings is None:
            pending.append(_Pending(order, path, inputs, stamps, written))
    written.paths.append(path)
    return pending


def _finish_export(pending: _Pending, rendered: Rendered | str) -> Written:
    written = Written()
    with _reporting(written, pending.path, pending.order[2]):
        if isinstance(rendered, str):
            raise RenderError(rendered)
        if _read(pending.path) != rendered.data:
            replace_file(pending.path, rendered.data)
        pending.stamps.remember(pending.path, pending.inputs, rendered.data, rendered.warnings)
        written.warnings += _about(pending.path, rendered.warnings)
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


def _left_over(folder: Path, texts: dict[str, str]) -> list[Path]:
    found = [f"rounds/{path.name}" for path in folder.glob("rounds/*") if _ROUND_FILE.fullmatch(path.name)]
    return [
        folder / name for name in (*sorted(found), HISTORY) if name not in texts and (folder / name).is_file()
    ]


def _write_text(path: Path, text: str) -> None:
    if not _holds(path, text):
        replace_file(path, text.encode())


def _holds(path: Path, text: str) -> bool:
    """A checkout with CRLF line ends holds the same text."""
    data = _read(path)
    return data is not None and data.replace(b"\r\n", b"\n") == text.encode()


def _read(path: Path) -> bytes | None:
    """A symbolic link counts as no file, and so is replaced rather than followed."""
    try:
        return None if path.is_symlink() else path.read_bytes()
    except OSError:
        return None

"""`debatespec init`. It only ever adds: no file of the user's is replaced."""

import argparse
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

import debatespec
from debatespec.base.errors import ExitCode, SetupError, UsageError
from debatespec.base.files import replace_file, shown
from debatespec.base.text import clean
from debatespec.cli.workflows import SOURCE_FORM, checked_source, installed_source, starter, workflows
from debatespec.result.export_formats import FORMATS
from debatespec.spec.collect import spec_files
from debatespec.spec.project.locate import DEFAULT_SPEC_PATH, locate, real_path, spec_paths

_PACKAGE = Path(debatespec.__file__).resolve().parent
# A wheel holds the example inside the package; in a checkout it is one of the project's own specs.
EXAMPLE = _PACKAGE / "example" if (_PACKAGE / "example").is_dir() else _PACKAGE.parent / "specs"
# The spec comes last, so that an interrupted `init` can be run again.
EXAMPLE_FILES = ("context/jobs.md", "cassettes/job-queue.yaml", "job-queue.yaml")

_SECOND_CHOICE = "decisions"  # where specs/ holds another tool's files
_IGNORED = tuple(f"/exports/*/*{row.suffix}" for row in FORMATS.values() if row.writer)
_IGNORED_WHY = "# debatespec renders these again on demand. Its text outputs are checked in."
_TOPIC = re.compile(rb"""(^|[{,]\s*|\xef\xbb\xbf|\xff\xfe|\xfe\xff)["']?topic["']?\s*:""", re.I | re.M)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "folder",
        nargs="?",
        metavar="DIR",
        help="the project's folder (default: this project, or this folder)",
    )
    add("--github", action="store_true", help="add a workflow that replays on pull requests, with no secrets")
    add("--live", action="store_true", help="also add one that records on this repository's pull requests")
    add("--source", metavar="URL", help="where the workflows install debatespec from (implies --github)")
    add("--skill", action="store_true", help="add a /debate command for coding agents")


def execute(args: argparse.Namespace) -> int:
    root = _root(args.folder)
    source = installed_source() if args.source is None else checked_source(args.source)
    args.github = args.github or args.live or args.source is not None
    extras = workflows(root, source, live=args.live) if args.github else {}
    if args.skill:
        extras[root / ".claude" / "skills" / "debate" / "SKILL.md"] = starter("skill.md")
    root.mkdir(parents=True, exist_ok=True)
    for step in (_settings(root), _ignore_exports(root), _example(root)):
        for line in step:
            print(clean(line))
    for path, text in extras.items():
        print(clean(_add(path, text.encode())))
    print(clean("\n".join(["", *_advice(args, root, source)])))
    return ExitCode.OK


def is_example(spec_path: Path) -> bool:
    """Whether it is the spec that `init` wrote, unchanged. That one only replays, so it needs no model."""
    original = EXAMPLE / EXAMPLE_FILES[-1]
    return original.is_file() and _holds(spec_path, original.read_bytes())


def _root(written: str | None) -> Path:
    if written is None:
        root, settings, _ = locate(Path.cwd())
        return root if settings else real_path(Path.cwd())
    root = real_path(Path(written))
    if os.path.lexists(root) and not root.is_dir():
        raise UsageError(f"{written} is a file. Name a folder.")
    return root


def _settings(root: Path) -> Iterator[str]:
    found, settings, _ = locate(root)
    if settings and found == root:
        yield _line("kept", settings.path)
        return
    is_taken = (root / DEFAULT_SPEC_PATH).is_file() or not all(
        map(_is_spec, spec_files(root / DEFAULT_SPEC_PATH))
    )
    text = starter("settings.toml").replace("%SPECS%", _SECOND_CHOICE if is_taken else DEFAULT_SPEC_PATH)
    yield _add(root / "debatespec.toml", text.encode())
    if is_taken:
        yield f"         {DEFAULT_SPEC_PATH}/ holds other files, so decisions go in {_SECOND_CHOICE}/."


def _is_spec(file: Path) -> bool:
    return bool(_TOPIC.search(file.read_bytes().replace(b"\0", b"")))


def _ignore_exports(root: Path) -> Iterator[str]:
    path = root / ".gitignore"
    if path.is_symlink():
        yield _line("kept", path, f"it is a link, which git does not read; ignore {' '.join(_IGNORED)}")
        return
    held = path.read_bytes() if path.exists() else b""
    if b"\0" in held:
        yield _line("kept", path, f"it is UTF-16, which git does not read; ignore {' '.join(_IGNORED)}")
        return
    lines = {line.strip().lstrip("!/") for line in held.decode("utf-8-sig", "replace").splitlines()}
    lacking = [pattern for pattern in _IGNORED if pattern.lstrip("/") not in lines]
    if not lacking:
        yield _line("kept", path)
        return
    gap = [] if not held else [""] if held.endswith(b"\n") else ["", ""]
    added = [*gap, *([] if _IGNORED_WHY in lines else [_IGNORED_WHY]), *lacking, ""]
    with path.open("ab") as file:
        file.write(("\r\n" if b"\r\n" in held else "\n").join(added).encode())
    yield _line("added to" if held else "created", path)


def _example(root: Path) -> Iterator[str]:
    """Only for a project with no specs, and only whole: with another context file its cassette is stale."""
    starts = spec_paths(root)
    if not starts or any(spec_files(start) for start in starts):
        return
    folder = starts[0].parent if starts[0].name in ("*", "*.yaml") else starts[0]
    if re.search(r"[*?\[]|\.ya?ml$", os.path.relpath(folder, root)) or not folder.is_relative_to(root):
        yield "The example was left out, since the settings' first spec path is not a folder of the project."
        return
    try:
        files = {folder / name: (EXAMPLE / name).read_bytes() for name in EXAMPLE_FILES}
    except FileNotFoundError as error:
        raise SetupError(f"This copy of debatespec lacks {error.filename}. Install it again.") from None
    if theirs := [path for path, data in files.items() if os.path.lexists(path) and not _holds(path, data)]:
        yield _line("kept", theirs[0], "the example was left out, since it has a file of this name")
        return
    for path, data in files.items():
        yield _add(path, data)


def _add(path: Path, data: bytes) -> str:
    if os.path.lexists(path):
        return _line("kept", path, "" if _holds(path, data) else "yours differs; delete it for a new one")
    replace_file(path, data)
    return _line("created", path)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == data.replace(b"\r\n", b"\n")


def _advice(args: argparse.Namespace, root: Path, source: str | None) -> Iterator[str]:
    if args.github:
        if source:
            yield f"A new workflow installs {source}.\nIf GitHub cannot reach that, delete it and run:"
        else:
            yield "debatespec is not on PyPI, so the workflow fails until it has a source. Delete it, and:"
        yield f"  debatespec init {'--live ' if args.live else ''}--source {SOURCE_FORM}"
    if args.live:
        yield "To record, add your providers' keys as repository secrets, and give every spec a `max_cost`."
    move = "" if real_path(Path.cwd()).is_relative_to(root) else f"cd {shlex.quote(shown(root))} && "
    if any(spec_files(start) for start in spec_paths(root)):
        yield f"Next: {move}debatespec run"
    else:
        yield f"Next: write a spec that starts with `topic: Your question`, then {move}debatespec run"
    yield 'To have a model draft a spec from your own files: debatespec draft "Your question" -c PATH'


def _line(verb: str, path: Path, remark: str = "") -> str:
    return f"{verb:8} {shown(path)}" + (f" ({remark})" if remark else "")

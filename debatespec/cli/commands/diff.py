"""`debatespec diff`."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from debatespec.base.errors import DebateSpecError, ExitCode, UsageError
from debatespec.base.secrets import masked
from debatespec.decisions.in_force import decisions_in_force, governing
from debatespec.decisions.rules.own_files import OwnFiles
from debatespec.diff.compare import Change, compare_all
from debatespec.diff.markdown import Touched, to_markdown
from debatespec.diff.mentions import with_mentions
from debatespec.diff.revision import Revision, changed_paths, find_revision
from debatespec.diff.sides import side_at, side_now
from debatespec.spec.project.locate import is_yaml, real_path
from debatespec.spec.project.root import Project, find_project


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("revision", nargs="?", metavar="REV", help="what to compare the working tree with (default: HEAD)")
    add("paths", nargs="*", metavar="PATH", help="spec files or folders (default: the settings' spec paths)")


def execute(args: argparse.Namespace) -> int:
    revision, paths = _revision_and_paths(args.revision, args.paths)
    changes: list[Change] = []
    touched: list[Touched] = []
    for project, own in _by_project(paths):
        found = compare_all(side_at(revision, project.root, own), side_now(project, own))
        if own and not found:
            raise UsageError(
                f"There is no spec at {', '.join(own)}, now or at {revision.name}. Check the path."
            )
        changed = changed_paths(revision, project.root)
        changes += [with_mentions(change, changed) for change in found]
        touched += _touched(
            project, changed, {change.name.partition("[")[0] for change in found} if own else None
        )
    if not sys.stdout.isatty() and hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # GitHub reads UTF-8
    sys.stdout.write(masked(to_markdown(changes, revision, touched)))
    return ExitCode.OK


def _touched(project: Project, changed: Sequence[str], names: set[str] | None) -> list[Touched]:
    """The decisions in force that govern a changed file. With `names`, only those specs'."""
    try:
        decisions = decisions_in_force(project)
    except DebateSpecError:  # the invalid spec has a section of its own
        return []
    scoped = [
        each
        for each in decisions
        if each.spec
        and (each.spec.applies_to or each.spec.rules)
        and (names is None or each.spec.name in names)
    ]
    if not scoped:
        return []
    own = OwnFiles([each.spec for each in scoped if each.spec])
    return list(governing(scoped, (path for path in changed if path not in own)))


def _revision_and_paths(first: str | None, paths: list[str]) -> tuple[Revision, list[str]]:
    """As in git, the revision may be left out before a path."""
    try:
        return find_revision("HEAD" if first is None else first, Path.cwd()), paths
    except UsageError:
        if not first or not (os.path.lexists(first) or is_yaml(first)):
            raise
        return find_revision("HEAD", Path.cwd()), [first, *paths]


def _by_project(paths: Sequence[str]) -> list[tuple[Project, list[str]]]:
    """Each project with its paths, relative to it. No paths stand for its spec paths."""
    if not paths:
        return [(find_project(Path.cwd()), [])]
    groups: dict[Path, tuple[Project, list[str]]] = {}
    for written in paths:
        path = Path(written).absolute()
        path = real_path(path) if os.path.isdir(path) else real_path(path.parent) / path.name  # noqa: PTH112
        project = find_project(next(each for each in (path, *path.parents) if os.path.isdir(each)))  # noqa: PTH112
        groups.setdefault(project.root, (project, []))[1].append(path.relative_to(project.root).as_posix())
    return [(project, [] if "." in own else own) for project, own in groups.values()]

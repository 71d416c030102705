"""Which file a template's name means: the project's own, or a built-in one."""

import functools
import os
from pathlib import Path

from debatespec.base.errors import RenderError
from debatespec.base.files import BUILT_IN_TEMPLATES, is_inside
from debatespec.base.text import clean

TEMPLATE_SUFFIXES = (".j2", ".jinja", ".jinja2", ".md", ".css")
BUILT_IN = "built-in/"  # before a name, reaches the template that a project's own replaces


def own_template(name: str, project_root: Path, *, entry: bool = True) -> Path | None:
    """The project's file of this name in its `templates/`. An export can also name one by its path."""
    relative = name.replace("\\", "/")
    places = [] if name.startswith(BUILT_IN) else _override_folders(project_root)
    if entry and name not in built_in_names():
        places = [*places, str(project_root)]
    for place in places:
        if not os.path.isfile(f"{place}/{relative}"):  # noqa: PTH113 (asked for every include; Path is slow)
            continue
        path = Path(f"{place}/{relative}")
        if not is_inside(path, project_root):
            raise RenderError(f"Template {name} is outside the project. Copy it into templates/.")
        # A template can print another, so it must not reach .env or .git/config.
        if path.resolve().suffix.lower() not in TEMPLATE_SUFFIXES:
            raise RenderError(f"{name} is not a template. Give the file a name that ends in .j2.")
        return path
    return None


def read_own(path: Path, shown: str) -> str:
    from debatespec.base.decoding import decode

    try:
        return clean(decode(path.read_bytes()))
    except OSError as error:
        raise RenderError(f"Cannot read {shown}: {error.strerror}.") from None


@functools.cache
def built_in_names() -> frozenset[str]:
    paths = (path for path in BUILT_IN_TEMPLATES.rglob("*") if path.suffix)
    return frozenset(path.relative_to(BUILT_IN_TEMPLATES).as_posix() for path in paths)


def built_in_source(name: str) -> tuple[str, str, None] | None:
    name = name.removeprefix(BUILT_IN)
    if name not in built_in_names():
        return None
    return (BUILT_IN_TEMPLATES / name).read_text(encoding="utf-8"), BUILT_IN + name, None


@functools.lru_cache(maxsize=64)
def _override_folders(project_root: Path) -> list[str]:
    folder = project_root / "templates"
    return [] if folder == BUILT_IN_TEMPLATES else [str(folder)]

"""Runs a template, and starts it again under the guard once it reaches a project's own."""

import contextlib
import functools
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

import jinja2
from jinja2.runtime import LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment

from debatespec.base.errors import DebateSpecError, RenderError
from debatespec.base.sandbox.faults import place_of, reason
from debatespec.base.sandbox.fence import fence
from debatespec.base.sandbox.guard import is_guarded, limited, under_guard
from debatespec.base.sandbox.lookup import built_in_source, own_template, read_own
from debatespec.base.text import dollars, listing, plural, shorten

T = TypeVar("T")

_LOOP_FIELDS = ("first", "last", "index", "index0")
_project_root: ContextVar[Path] = ContextVar("project_root")
_ignored: ContextVar[frozenset[str]] = ContextVar("ignored", default=frozenset())


class _NeedsGuard(BaseException):
    """Rendering reached a project's own template."""


class Sandbox(ImmutableSandboxedEnvironment):
    """`dialect` keeps apart the compiled code of environments with different options."""

    def __init__(self, dialect: str, **options: Any) -> None:
        super().__init__(
            loader=jinja2.FunctionLoader(built_in_source),
            bytecode_cache=_bytecode_cache(dialect),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            **options,
        )
        self.filters.update(dollars=dollars, fence=fence, listing=listing, plural=plural, shorten=shorten)
        # The same input must give the same text.
        del self.filters["random"], self.globals["lipsum"]

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        # Jinja's checks take longer than the rest of a template, and these two kinds of name are only data.
        is_field = attribute in getattr(type(obj), "__dataclass_fields__", ()) and attribute[0] != "_"
        if is_field or (type(obj) is LoopContext and attribute in _LOOP_FIELDS):
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Of a pydantic model, a template may read only the fields."""
        fields = getattr(type(obj), "__pydantic_fields__", None)
        return super().is_safe_attribute(obj, attr, value) if fields is None else attr in fields

    def get_template(self, name: Any, parent: str | None = None, globals: Any = None) -> jinja2.Template:
        root = _project_root.get()
        own = own_template(name, root, entry=parent is None) if isinstance(name, str) else None
        if own is None or name in _ignored.get():
            return super().get_template(name, parent, globals)
        if not is_guarded():
            raise _NeedsGuard
        shown = own.relative_to(root).as_posix()
        code = _compiled(self, read_own(own, shown), name, shown)
        return self.template_class.from_code(self, code, self.make_globals(globals))

    def select_template(self, names: Any, parent: str | None = None, globals: Any = None) -> jinja2.Template:
        for name in names:
            with contextlib.suppress(jinja2.TemplateNotFound):
                return self.get_template(name, parent, globals)
        raise jinja2.TemplatesNotFound(names)


def render_template(
    name: str, data: Mapping[str, Any], project_root: Path, ignored: frozenset[str] = frozenset()
) -> str:
    """A plain-text template: the project's own, unless it has none or it is `ignored`; else the built-in."""
    return run_template(functools.partial(_render_text, ignored), name, data, project_root)


def run_template(
    render: Callable[[str, Mapping[str, Any]], T], name: str, data: Mapping[str, Any], project_root: Path
) -> T:
    """`render(name, data)`, a module-level function that uses a Sandbox, under the guard if it needs it."""
    try:
        return _run(render, name, data, project_root)
    except _NeedsGuard:
        return under_guard(
            f"Template {name}", functools.partial(_run, render, name, dict(data), project_root)
        )


@functools.cache
def text_sandbox() -> Sandbox:
    return Sandbox("text")


def _render_text(ignored: frozenset[str], name: str, data: Mapping[str, Any]) -> str:
    token = _ignored.set(ignored)
    try:
        return limited(text_sandbox().get_template(name).render(data))
    finally:
        _ignored.reset(token)


def _run(render: Callable[[str, Mapping[str, Any]], T], name: str, data: Mapping[str, Any], root: Path) -> T:
    token = _project_root.set(root)
    try:
        return render(name, data)
    except DebateSpecError:
        raise
    except Exception as error:
        raise RenderError(f"{place_of(error, name)}: {reason(error)}.") from None
    finally:
        _project_root.reset(token)


@functools.lru_cache(maxsize=200)
def _compiled(sandbox: Sandbox, source: str, name: str, shown: str) -> Any:
    return sandbox.compile(source, name, shown)


class _BytecodeCache(jinja2.FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with contextlib.suppress(OSError):
            super().dump_bytecode(bucket)


def _bytecode_cache(dialect: str) -> jinja2.BytecodeCache | None:
    """In Jinja's own temporary folder, which only this user can write: never in a project."""
    try:
        stamp = Path(__file__).stat().st_mtime_ns
        return _BytecodeCache(pattern=f"debatespec-{jinja2.__version__}-{stamp}-{dialect}-%s.cache")
    except (OSError, RuntimeError):
        return None

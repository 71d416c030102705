"""Jinja on plain data. Built-in templates run here; a user's run in a process with time and memory limits."""

import atexit
import contextlib
import functools
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NoReturn, TypeVar, cast

import jinja2
from jinja2 import nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from debatespec.errors import DebateSpecError, RenderError
from debatespec.files import BUILT_IN_TEMPLATES, is_inside
from debatespec.text import clean, dollars, listing, one_line, plural, shorten
from debatespec.workers import Worker, WorkerLost

T = TypeVar("T")

CPU_SECONDS = 3
MEMORY_BYTES = 1 << 30
OUTPUT_CHARACTERS = 20_000_000
TEMPLATE_SUFFIXES = (".j2", ".jinja", ".jinja2", ".md", ".css")
BUILT_IN = "built-in/"  # before a name, reaches the template that a project's own replaces

_TOO_SLOW = f"it ran for over {CPU_SECONDS} seconds. Look for a loop that is too long"
_TOO_LARGE = "it built a value that is too large"

_project_root: ContextVar[Path] = ContextVar("project_root")
_guarded: ContextVar[bool] = ContextVar("guarded", default=False)
_guard = Worker()
atexit.register(_guard.close)


class _NeedsGuard(BaseException):
    """Rendering reached a project's own template."""


class Sandbox(ImmutableSandboxedEnvironment):
    """`dialect` keeps apart the compiled code of environments with different options."""

    def __init__(self, dialect: str, **options: Any) -> None:
        super().__init__(
            loader=jinja2.FunctionLoader(_source),
            bytecode_cache=_bytecode_cache(dialect),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            **options,
        )
        self.filters.update(dollars=dollars, listing=listing, plural=plural, shorten=shorten)
        # The same input must give the same text.
        del self.filters["random"], self.globals["lipsum"]

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def get_template(self, name: Any, parent: str | None = None, globals: Any = None) -> jinja2.Template:
        root = _project_root.get()
        own = own_template(name, root, entry=parent is None) if isinstance(name, str) else None
        if own is None:
            return super().get_template(name, parent, globals)
        if not _guarded.get():
            raise _NeedsGuard
        shown = own.relative_to(root).as_posix()
        code = _compiled(self, _read(own, shown), name, shown)
        return self.template_class.from_code(self, code, self.make_globals(globals))

    def select_template(self, names: Any, parent: str | None = None, globals: Any = None) -> jinja2.Template:
        for name in names:
            with contextlib.suppress(jinja2.TemplateNotFound):
                return self.get_template(name, parent, globals)
        raise jinja2.TemplatesNotFound(names)


def render_template(name: str, data: Mapping[str, Any], project_root: Path) -> str:
    """A plain-text template, from the project's `templates/` or else the built-in ones."""
    return run_template(_render_text, name, data, project_root)


def run_template(
    render: Callable[[str, Mapping[str, Any]], T], name: str, data: Mapping[str, Any], project_root: Path
) -> T:
    """`render(name, data)`, a module-level function that uses a Sandbox, under the guard if it needs it."""
    try:
        return _run(render, name, data, project_root)
    except _NeedsGuard:
        return _under_guard(
            f"Template {name}", functools.partial(_run, render, name, dict(data), project_root)
        )


def evaluate(expression: str, data: Mapping[str, Any]) -> Any:
    """The value of one Jinja expression."""
    if _is_cheap(expression):
        return _evaluate(expression, data)
    return _under_guard(
        f"Cannot evaluate `{shorten(expression, 200)}`", functools.partial(_evaluate, expression, dict(data))
    )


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


@functools.lru_cache(maxsize=64)
def _override_folders(project_root: Path) -> list[str]:
    folder = project_root / "templates"
    return [] if folder == BUILT_IN_TEMPLATES else [str(folder)]


@functools.cache
def built_in_names() -> frozenset[str]:
    paths = (path for path in BUILT_IN_TEMPLATES.rglob("*") if path.suffix)
    return frozenset(path.relative_to(BUILT_IN_TEMPLATES).as_posix() for path in paths)


def is_guarded() -> bool:
    """Whether a user's template takes part in what is being rendered."""
    return _guarded.get()


def check_size(characters: int) -> None:
    """Refuses what a user's template wrote if it is beyond all reason."""
    if characters > OUTPUT_CHARACTERS and _guarded.get():
        raise MemoryError


def limited(text: str) -> str:
    check_size(len(text))
    return text


@functools.cache
def _text_sandbox() -> Sandbox:
    return Sandbox("text")


def _render_text(name: str, data: Mapping[str, Any]) -> str:
    return limited(_text_sandbox().get_template(name).render(data))


def _run(render: Callable[[str, Mapping[str, Any]], T], name: str, data: Mapping[str, Any], root: Path) -> T:
    token = _project_root.set(root)
    try:
        return render(name, data)
    except DebateSpecError:
        raise
    except Exception as error:
        raise RenderError(f"{_place(error, name)}: {_reason(error)}.") from None
    finally:
        _project_root.reset(token)


def _evaluate(expression: str, data: Mapping[str, Any]) -> Any:
    try:
        value = _text_sandbox().compile_expression(expression, undefined_to_none=False)(data)
        if isinstance(value, Iterator):
            value = list(value)
        limited(repr(_plain(value)))
    except Exception as error:
        raise RenderError(f"Cannot evaluate `{shorten(expression, 200)}`: {_reason(error)}.") from None
    return _plain(value)


def _plain(value: Any) -> Any:
    """Views and ranges as lists. An undefined name inside a list raises here."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if callable(value) and not isinstance(value, jinja2.Undefined):
        raise TypeError("its value is a function. Call it, with ()")
    items = [_plain(item) for item in value]
    return tuple(items) if isinstance(value, tuple) else items


_CHEAP_NODES = (
    *(nodes.Output, nodes.Name, nodes.Const, nodes.List, nodes.Tuple, nodes.Dict, nodes.Pair, nodes.Keyword),
    *(nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Compare, nodes.Operand, nodes.CondExpr),
    *(nodes.And, nodes.Or, nodes.Not, nodes.Neg, nodes.Add, nodes.Sub, nodes.Div),
)
_CHEAP_FILTERS = {"abs", "count", "default", "first", "last", "length", "list", "lower", "max", "min", "sum"}


def _is_cheap(expression: str) -> bool:
    """Whether it only looks up and compares, so that it cannot cost much more than its data."""

    def cheap(node: nodes.Node) -> bool:
        if isinstance(node, nodes.Call):
            return isinstance(node.node, nodes.Getattr) and node.node.attr in ("keys", "values", "items")
        if isinstance(node, nodes.Filter):
            by_attribute = node.name == "map" and not node.args and not node.dyn_args
            return by_attribute or node.name in _CHEAP_FILTERS
        return isinstance(node, _CHEAP_NODES)

    if len(expression) > 500:
        return False
    try:
        return all(map(cheap, _text_sandbox().parse("{{ " + expression + " }}").find_all(nodes.Node)))
    except (jinja2.TemplateSyntaxError, RecursionError):
        return False


def _under_guard(subject: str, function: Callable[[], T]) -> T:
    try:
        return cast(T, _guard.call(_with_limits, function, timeout=20 * CPU_SECONDS))
    except WorkerLost:
        raise RenderError(f"{subject}: it was stopped for taking too much time or memory.") from None


def _with_limits(function: Callable[[], T]) -> T:
    _guarded.set(True)
    if sys.platform == "win32":
        return function()
    import resource

    def stop(*_: object) -> NoReturn:
        raise TimeoutError

    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGPROF, stop)
    # It repeats, because Jinja swallows errors while it folds constants.
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS, 0.25)
    try:
        return function()
    except TimeoutError:
        raise WorkerLost from None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _source(name: str) -> tuple[str, str, None] | None:
    name = name.removeprefix(BUILT_IN)
    if name not in built_in_names():
        return None
    return (BUILT_IN_TEMPLATES / name).read_text(encoding="utf-8"), BUILT_IN + name, None


def _read(path: Path, shown: str) -> str:
    from debatespec.spec.decoding import decode

    try:
        return clean(decode(path.read_bytes()))
    except OSError as error:
        raise RenderError(f"Cannot read {shown}: {error.strerror}.") from None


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


def _place(error: Exception, name: str) -> str:
    if isinstance(error, jinja2.TemplateSyntaxError):
        return f"{error.filename or name}:{error.lineno}"
    frames = traceback.walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in frames if _is_template(frame.f_globals)]
    return "{}:{}".format(*places[-1]) if places else f"Template {name}"


def _is_template(frame_globals: Mapping[str, Any]) -> bool:
    return "__jinja_exception__" in frame_globals


def _reason(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return _TOO_SLOW
    if isinstance(error, MemoryError | OverflowError):
        return _TOO_LARGE
    if isinstance(error, RecursionError):
        return "it nests too deeply, or includes or calls itself without end"
    if isinstance(error, jinja2.TemplateNotFound):
        return (
            f"there is no template named {error.name}, in the project's templates/ or among the built-in ones"
        )
    message = error.message if isinstance(error, jinja2.TemplateError) else str(error)
    return shorten(one_line(message or type(error).__name__), 400).rstrip(".")

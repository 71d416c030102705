"""Runs a document template. What it inserts is held apart in slots, so no parser ever sees it as markup."""

import functools
import json
import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, is_dataclass
from pathlib import Path
from typing import Any

from jinja2 import pass_context, pass_eval_context
from markupsafe import Markup

from debatespec.account.wording import capital, clause, percent, place_words, sentences
from debatespec.base.sandbox import Sandbox, check_size, is_guarded, limited, run_template
from debatespec.base.text import Prose as Prose
from debatespec.base.text import clean, one_line, sentence
from debatespec.render.document.links import safe_url
from debatespec.render.document.tree import Span, plain_text

# Unicode keeps these two for a program's internal use.
SLOT = re.compile("\ufdd0([0-9]+)\ufdd1")
# Words that mean nothing to Markdown wherever they stand, and so need no slot.
_HARMLESS = re.compile(r"[A-Za-z][A-Za-z0-9 ,.'%$/?·-]{0,500}(?<=[A-Za-z0-9.?])")


class Isolated(Prose):
    """Markdown that a template has already made safe."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Verbatim:
    text: str
    language: str


@dataclass(frozen=True, slots=True)
class DirectiveCall:
    """A directive whose body is still Markdown with slots."""

    name: str
    arguments: dict[str, Any]
    body: str


Insertion = Span | Prose | Verbatim | DirectiveCall


@dataclass(frozen=True)
class TemplateOutput:
    markdown: str
    slots: list[Insertion]
    built_in: bool  # no template of the project's had a part in it


_slots: ContextVar[list[Insertion]] = ContextVar("slots")


def draft(name: str, data: Mapping[str, Any], project_root: Path) -> TemplateOutput:
    return run_template(_draft, name, data, project_root)


def check_template(name: str, project_root: Path) -> None:
    """Raises RenderError unless the template exists and compiles."""
    run_template(_compile, name, {}, project_root)


def _draft(name: str, data: Mapping[str, Any]) -> TemplateOutput:
    slots: list[Insertion] = []
    token = _slots.set(slots)
    try:
        markdown = limited(_sandbox().get_template(name).render(data))
    finally:
        _slots.reset(token)
    if is_guarded():
        # A slot is a few characters here, and its whole text once it is filled.
        check_size(len(markdown) + sum(len(str(slot)) for slot in slots))
    return TemplateOutput(markdown, slots, built_in=not is_guarded())


def _compile(name: str, _data: Mapping[str, Any]) -> None:
    _sandbox().get_template(name)


def _hold(slot: Insertion) -> Markup:
    slots = _slots.get()
    slots.append(slot)
    return Markup(f"\ufdd0{len(slots) - 1}\ufdd1")


def _words(value: object) -> str:
    """One line, with the spaces at its ends kept so that `{{ ", " }}` works."""
    text = "" if value is None else limited(str(value))
    return text if text.isprintable() else one_line(text)


@functools.lru_cache(maxsize=4096)
def _harmless(text: str) -> Markup | None:
    return Markup(text) if _HARMLESS.fullmatch(text) else None


@pass_eval_context  # keeps Jinja from calling it on constants while compiling
def _finalize(_context: object, value: object) -> object:
    if type(value) is str and (markup := _harmless(value)):
        return markup
    if isinstance(value, Markup) or type(value) is int:
        return value
    if isinstance(value, Prose):
        return _hold(value)
    text = _words(value)
    return _hold(Span(text)) if text else ""


def _directive(name: str, /, caller: Callable[[], str] | None = None, **arguments: Any) -> Markup:
    if any(type(value) is not str for value in arguments.values()):
        arguments = json.loads(limited(json.dumps(arguments, default=_as_json)))
    return _hold(DirectiveCall(str(name), _cleaned(arguments), str(caller()) if caller else ""))


def _as_json(value: Any) -> object:
    return vars(value) if is_dataclass(value) else list(value)


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return {clean(key): _cleaned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return clean(value) if isinstance(value, str) else value


def _link(label: object, address: object) -> Markup:
    url, text, typed = safe_url(str(address)), _words(label), _words(address)
    return _hold(Span(text or typed, url=url) if url else Span(f"{text} ({typed})" if text else typed))


def _code_block(value: object, language: str = "") -> Markup:
    return _hold(Verbatim(clean(limited(str(value))), _words(language)))


def _at_run_time(filter_: Callable[..., object]) -> Callable[..., object]:
    """Jinja would otherwise apply it to a constant while compiling, and keep that one slot's number."""
    return pass_context(lambda _context, *arguments, **options: filter_(*arguments, **options))


def _plain(value: object) -> str:
    from debatespec.render.document.parser import parse_prose

    return plain_text(parse_prose(str(value)))


@functools.cache
def _sandbox() -> Sandbox:
    # With autoescape, what a macro returns is Markup, which tells it from data.
    dialect = f"markdown-{Path(__file__).stat().st_mtime_ns}"
    sandbox = Sandbox(dialect, autoescape=True, finalize=_finalize, keep_trailing_newline=True)
    sandbox.globals["directive"] = _directive
    sandbox.filters.update(
        prose=_at_run_time(lambda value: Prose(limited(str(value)))),
        plain=_plain,
        capital=capital,
        sentence=sentence,
        sentences=sentences,
        clause=clause,
        place=place_words,
        percent=percent,
        thousands=lambda number: f"{number:,}",
        link=_at_run_time(_link),
        tone=_at_run_time(lambda value, name: _hold(Span(_words(value), tone=str(name)))),
        code=_at_run_time(lambda value: _hold(Span(_words(value), code=True))),
        code_block=_at_run_time(_code_block),
    )
    return sandbox

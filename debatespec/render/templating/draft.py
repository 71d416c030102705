"""Runs a document template. What it inserts is held apart in slots, so no parser ever sees it as markup."""

import functools
import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, is_dataclass
from pathlib import Path
from typing import Any, cast

from jinja2 import pass_context, pass_eval_context
from markupsafe import Markup

from debatespec.account.values import Citation, Sentence
from debatespec.account.wording import capital, clause, percent, place_words, sentences
from debatespec.base.sandbox import Sandbox, check_size, is_guarded, limited, run_template
from debatespec.base.text import Prose as Prose
from debatespec.base.text import clean, one_line, sentence
from debatespec.render.document.links import safe_url
from debatespec.render.document.tree import Span, plain_text
from debatespec.render.templating.source_marks import Marks, SourceList
from debatespec.result import Value

# Unicode keeps these two for a program's internal use.
SLOT_START = "\ufdd0"
SLOT = re.compile(f"{SLOT_START}([0-9]+)\ufdd1")
# Words that mean nothing to Markdown wherever they stand, and so need no slot.
_HARMLESS = re.compile(r"[A-Za-z][A-Za-z0-9 ,.'%$/?·-]{0,500}(?<=[A-Za-z0-9.?])")
_MOST_RUN_ON = 4  # sources in one paragraph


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


Insertion = Span | Prose | Verbatim | DirectiveCall | Marks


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
        if any(isinstance(slot, Marks) for slot in slots):
            markdown = _with_sources(markdown, slots, is_deck=data.get("format") == "pptx")
    finally:
        _slots.reset(token)
    if is_guarded():
        # A slot is a few characters here, and its whole text once it is filled.
        check_size(len(markdown) + sum(len(str(slot)) for slot in slots))
    return TemplateOutput(markdown, slots, built_in=not is_guarded())


def _with_sources(markdown: str, slots: list[Insertion], *, is_deck: bool) -> str:
    """Numbers each mark, and lists its source at the next `sources` directive, or else at the end.

    A slide lists its own marks at its foot.
    """
    sources, written = SourceList(), list(slots)

    def listed() -> DirectiveCall:
        lines = [_hold(Span(_words(line))) for line in sources.lines()]
        separator = " · " if len(lines) <= _MOST_RUN_ON else "\n\n"
        return DirectiveCall("note", {}, f"**Sources:** {separator.join(lines)}")

    def visit(text: str) -> None:
        for number in (int(each) for each in SLOT.findall(text) if len(each) < 10):
            slot = written[number] if number < len(written) else None
            if isinstance(slot, Marks):
                slots[number] = sources.mark(slot)
            elif isinstance(slot, DirectiveCall) and slot.name == "sources" and sources.has_unlisted:
                slots[number] = listed()
            elif isinstance(slot, DirectiveCall):
                visit(slot.body)

    visit(markdown)
    return f"{markdown}\n\n{_hold(listed())}" if sources.has_unlisted and not is_deck else markdown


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
    if isinstance(value, Sentence) and value.citations:
        return _hold(Span(text)) + _marks(value.citations, text)
    return _hold(Span(text)) if text else ""


def _marks(citations: Iterable[Citation], sentence: str = "") -> Markup:
    cited = tuple(each for each in citations if isinstance(each, Citation))
    return _hold(Marks(cited, sentence)) if cited else Markup()


def _keeping_sources(reword: Callable[..., str]) -> Callable[..., str]:
    def filter_(text: str, *arguments: str) -> str:
        reworded = reword(text, *arguments)
        return text.reworded(reworded) if isinstance(text, Sentence) else reworded

    return filter_


def _sentences(texts: Iterable[str]) -> str:
    """Each keeps its own mark."""
    given = [text for text in texts if text]
    if not any(isinstance(text, Sentence) and text.citations for text in given):
        return sentences(given)
    return Markup(" ").join(cast(str, _finalize(None, _keeping_sources(sentence)(text))) for text in given)


def _directive(name: str, /, caller: Callable[[], str] | None = None, **arguments: Any) -> Markup:
    if any(type(value) is not str for value in arguments.values()):
        arguments = json.loads(limited(json.dumps(arguments, default=_as_json)))
    return _hold(DirectiveCall(str(name), _cleaned(arguments), str(caller()) if caller else ""))


def _as_json(value: Any) -> object:
    return vars(value) if is_dataclass(value) or isinstance(value, Value) else list(value)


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
        capital=_keeping_sources(capital),
        sentence=_keeping_sources(sentence),
        sentences=_sentences,
        clause=_keeping_sources(clause),
        marks=_at_run_time(_marks),
        place=place_words,
        percent=percent,
        thousands=lambda number: f"{number:,}",
        link=_at_run_time(_link),
        tone=_at_run_time(lambda value, name: _hold(Span(_words(value), tone=str(name)))),
        code=_at_run_time(lambda value: _hold(Span(_words(value), code=True))),
        code_block=_at_run_time(_code_block),
    )
    return sandbox

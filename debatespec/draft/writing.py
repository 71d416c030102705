"""The drafted spec as YAML. A model's words are only ever a value or a one-line comment in it."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from debatespec.base.text import clean, one_line
from debatespec.draft.vetting import Item, Keys

_WIDTH = 100
# For a key under which nothing stands: what it is for, and an entry to fill in.
_PLACEHOLDERS = {
    "options": ("Name 2 to 12 options. Without them, the moderator finds them.", "- First option"),
    "requirements": ("What must hold, each as a sentence.", "- Customer data stays in the EU."),
    "inputs": ("Named numbers for a criterion's `formula`.", "users: {value: 250, range: [150, 600]}"),
    "criteria": ("What to compare, most important first.", "- {name: Cost, unit: $ a year, better: lower}"),
}


def spec_text(question: Keys, items: Sequence[Item], last: Keys, notes: Sequence[str]) -> str:
    """The question's keys come first, then the items under their keys, and then the `last` keys."""
    lines = [line for note in notes for line in _comment(note)]
    lines += _plain(question)
    for key in _PLACEHOLDERS:
        lines += ["", *_section(key, [item for item in items if item.key == key])]
    return "\n".join([*lines, "", *_plain(last), ""])


def _plain(keys: Keys) -> list[str]:
    return [f"{key}: {_flow(value)}" for key, value in keys.items()]


def _section(key: str, items: Sequence[Item]) -> Iterator[str]:
    purpose, example = _PLACEHOLDERS[key]
    if not items:
        yield from (*_comment(purpose), f"# {key}:", f"#   {example}")
        return
    yield f"# {key}:" if all(item.doubt for item in items) else f"{key}:"
    for item in items:
        yield from _comment(" ".join(filter(None, (item.source, item.doubt))), "  ")
        yield f"  {'# ' if item.doubt else ''}{_entry(item)}"


def _entry(item: Item) -> str:
    if item.key == "inputs":
        return _flow(item.value)[1:-1]
    is_rating = item.key == "criteria" and len(item.value) == 1
    return f"- {_flow(item.value['name'] if is_rating else item.value)}"


def _flow(value: Any) -> str:
    """On one line, and quoted wherever YAML needs it."""
    text = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**9)
    return str(text).strip()[1:-1]


def _comment(text: str, indent: str = "") -> list[str]:
    start = f"{indent}# "
    words = one_line(clean(text))
    return textwrap.wrap(words, _WIDTH, initial_indent=start, subsequent_indent=start, break_on_hyphens=False)

"""The CSS that applies to each element, on a wide screen, as far as it bears on what can be read."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from debatespec.sources.readers import paint
from debatespec.sources.readers.paint import Paint

Style = dict[str, str]
_Declaration = tuple[str, str, bool]  # its property, its value, and whether it is important

_SCREEN_PIXELS = 1280
_PIXELS = {
    "": 1,
    "px": 1,
    "pt": 4 / 3,
    "em": 16,
    "rem": 16,
    "in": 96,
    "cm": 38,
    "mm": 3.8,
    "vw": 12.8,
    "vh": 8,
}
_LENGTH = re.compile(r"(-?\d*\.?\d+)([a-z%]*)")
_WIDTH = re.compile(r"\((?:(min|max)-(?:device-)?width:|width([<>])=?)([^)]+)\)")
_PROPERTIES = re.compile(
    r"display|(content-)?visibility|opacity|color|background(-color|-image|-clip)?|font(-size|-family)?|position"
    r"|(margin-)?(left|top)|right|(max-)?(width|height)|overflow(-[xy])?|clip(-path)?|transform|content|mso-hide"
    r"|text-(indent|shadow|stroke|decoration(-line)?|fill-color)|animation(-name)?|transition|list-style(-type)?"
    r"|padding(-top|-bottom)?"
)
_SAME_AS = {
    "text-decoration-line": "text-decoration",
    "list-style": "list-style-type",
    "animation-name": "animation",
}


class Cascade:
    def __init__(self, sheets: Iterable[str]) -> None:
        self._matcher = cssselect2.Matcher()
        for sheet in sheets:
            self._add(tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True), "")

    @property
    def has_rules(self) -> bool:
        return bool(self._matcher.order)

    def _add(self, nodes: list[Any], selector: str) -> None:
        if selector and (declarations := list(_declarations(nodes))):
            try:
                for each in cssselect2.compile_selector_list(selector):
                    self._matcher.add_selector(each, declarations)
            except cssselect2.SelectorError:
                pass  # a browser also passes over a rule that it does not understand
        for node in nodes:
            if node.type not in ("qualified-rule", "at-rule") or not node.content:
                continue
            prelude, inner = tinycss2.serialize(node.prelude).strip(), selector
            if node.type == "qualified-rule":
                nested = prelude if "&" in prelude else f"& {prelude}"
                inner = nested.replace("&", f":is({selector})") if selector else prelude
            elif not _applies(node.lower_at_keyword, prelude):
                continue
            self._add(tinycss2.parse_blocks_contents(node.content), inner)

    def styles(self, wrapper: Any, inline: str) -> dict[str | None, Style]:
        """The element's own style under None, and those of `before` and `after`."""
        matches = self._matcher.match(wrapper) if wrapper else []
        found = [(pseudo, each) for _, _, pseudo, declarations in matches for each in declarations]
        found += [(None, each) for each in _inline(inline)] if inline else []
        styles: dict[str | None, Style] = {None: {}}
        for pseudo, (name, value, _) in sorted(found, key=lambda each: each[1][2]):
            styles.setdefault(pseudo, {})[name] = value
        return styles


def _applies(keyword: str, condition: str) -> bool:
    if keyword == "media":
        return is_for_screen(condition)
    return keyword == "layer" or (keyword == "supports" and not condition.startswith("not"))


def is_for_screen(media: str) -> bool:
    def holds(term: str) -> bool:
        if found := _WIDTH.fullmatch(term := term.replace(" ", "")):
            width = pixels(found[3]) or 0
            return (
                width <= _SCREEN_PIXELS if found[1] == "min" or found[2] == ">" else width >= _SCREEN_PIXELS
            )
        return term in ("", "all", "screen", "onlyscreen", "(prefers-color-scheme:light)")

    queries = (each.strip() for each in media.lower().split(","))
    return any(
        all(map(holds, re.split(r"\band\b", each.removeprefix("not ")))) != each.startswith("not ")
        for each in queries
    )


@lru_cache(maxsize=1024)
def _inline(text: str) -> tuple[_Declaration, ...]:
    return tuple(_declarations(tinycss2.parse_blocks_contents(text)))


def _declarations(nodes: list[Any]) -> Iterator[_Declaration]:
    for node in nodes:
        if node.type != "declaration" or not _PROPERTIES.fullmatch(
            name := node.lower_name.removeprefix("-webkit-")
        ):
            continue
        tokens = [each for each in node.value if each.type not in ("whitespace", "comment")]
        value = " ".join(each.serialize() for each in tokens).lower()
        if name == "content":
            value = "".join(each.value for each in tokens if each.type == "string")
        elif name == "font":
            name, value = (
                "font-size",
                next((each for each in value.split() if each == "0" or _is_size(each)), "1em"),
            )
        elif name == "background":
            yield (
                "background-image",
                value if "url(" in value or "gradient(" in value else "none",
                node.important,
            )
            colours = [each.serialize() for each in tokens if each.type == "function" or parse_color(each)]
            name, value = "background-color", colours[-1] if colours else "transparent"
        yield _SAME_AS.get(name, name), value, node.important


def _is_size(word: str) -> bool:
    return bool((found := _LENGTH.fullmatch(word)) and found[2])


def pixels(length: str | None) -> float | None:
    """None where it depends on the layout."""
    if not length or not (found := _LENGTH.fullmatch(length)):
        return None
    return float(found[1]) * _PIXELS[found[2]] if found[2] in _PIXELS else None if float(found[1]) else 0


@lru_cache(maxsize=1024)
def colour(value: str) -> Paint:
    parsed = parse_color(value)
    if parsed is None or isinstance(parsed, str) or parsed.space not in ("srgb", "hsl", "hwb"):
        return None
    if parsed.alpha < 1:
        return None if parsed.alpha else paint.CLEAR
    return tuple(round(255 * (each or 0)) for each in parsed.to("srgb").coordinates)

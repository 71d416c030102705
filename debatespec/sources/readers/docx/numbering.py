"""The numbers that Word gives to clauses, headings and lists. The file holds only the rules for them."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from debatespec.sources.readers import markdown, symbols
from debatespec.sources.readers.office import first, is_on, setting

_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "decimalZero": "01"}


class Numbering:
    def __init__(self, root: Element) -> None:
        self._lists = {each.get("numId"): each for each in root.findall("num")}
        definitions = root.findall("abstractNum")
        of_styles = {setting(each, "styleLink"): each for each in definitions}
        self._definitions = {
            each.get("abstractNumId"): of_styles.get(setting(each, "numStyleLink") or "-", each)
            for each in definitions
        }
        # Lists that share a definition count on from each other, unless one overrides its start.
        self._counts: dict[Element | None, dict[int, int]] = defaultdict(dict)
        self._started: set[tuple[str, int]] = set()

    def level_of_style(self, list_id: str, style_id: str) -> int:
        return next(
            (level for level in range(9) if setting(self._level(list_id, level), "pStyle") == style_id), 0
        )

    def next_label(self, list_id: str, level: int) -> str | None:
        """Such as `7.2`; empty for an ordinary bullet, and None where the paragraph shows neither."""
        rule, counts = self._level(list_id, level), self._counts[self._definition(list_id)]
        override = self._override(list_id, level)
        if (list_id, level) not in self._started and (start := setting(override, "startOverride")):
            counts[level] = int(start)
        else:
            counts[level] = counts[level] + 1 if level in counts else self._start(list_id, level)
        self._started.add((list_id, level))
        for deeper in [each for each in counts if each > level]:
            if level < int(setting(self._level(list_id, deeper), "lvlRestart") or deeper):
                del counts[deeper]

        pattern = setting(rule, "lvlText")[:100]
        if not len(rule) or setting(rule, "numFmt") == "bullet":
            font = rule.find("rPr/rFonts")
            sign = symbols.in_font(pattern, None if font is None else font.get("ascii"))
            return sign if sign in symbols.MARKS else ""

        def number(found: re.Match[str]) -> str:
            shown = int(found[1]) - 1
            count = counts.setdefault(shown, self._start(list_id, shown))
            style = setting(self._level(list_id, shown), ".//numFmt")
            is_legal = is_on(setting(rule, "isLgl", "1")) and style != "decimalZero"
            return (
                ""
                if style == "none"
                else markdown.numeral(count, "1" if is_legal else _STYLES.get(style, "1"))
            )

        is_hidden = is_on(setting(rule, "rPr/vanish", "1"))
        return None if is_hidden else re.sub("%([1-9])", number, pattern).strip() or None

    def _definition(self, list_id: str) -> Element | None:
        return self._definitions.get(setting(self._lists.get(list_id), "abstractNumId"))

    def _override(self, list_id: str, level: int) -> Element | None:
        return first([self._lists.get(list_id)], f"lvlOverride[@ilvl='{level}']")

    def _level(self, list_id: str, level: int) -> Element:
        found = first([self._override(list_id, level), self._definition(list_id)], f"lvl[@ilvl='{level}']")
        return Element("lvl") if found is None else found

    def _start(self, list_id: str, level: int) -> int:
        overridden = setting(self._override(list_id, level), "startOverride")
        return int(overridden or setting(self._level(list_id, level), "start") or 0)

"""How a run of a Word document looks, by its own settings, its styles and what it stands on."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from debatespec.sources.readers import paint
from debatespec.sources.readers.office import first, is_on, setting
from debatespec.sources.readers.paint import Paint

Settings = dict[str, Element]

# Where both a paragraph's style and a character style switch one of these on, they cancel out.
_TOGGLES = ("vanish", "strike")
_HIGHLIGHTS = {
    **{"black": "000000", "white": "FFFFFF", "red": "FF0000", "green": "00FF00", "blue": "0000FF"},
    **{
        "yellow": "FFFF00",
        "cyan": "00FFFF",
        "magenta": "FF00FF",
        "lightGray": "C0C0C0",
        "darkGray": "808080",
    },
}
_EFFECTS = ("outline", "shadow", "emboss", "imprint", "textFill", "glow")
_LOGO_HEIGHT = 1_800_000  # 5 cm


class Look(NamedTuple):
    is_hidden: bool  # it takes up no room
    is_unseen: bool
    is_struck: bool
    is_raised: bool
    font: str | None
    ground: Paint


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in root.findall("style")}
        self._defaults = _settings(root.findall("docDefaults/rPrDefault"))
        usual = (
            key
            for key, each in self._styles.items()
            if is_on(each.get("default")) and each.get("type") == "paragraph"
        )
        self._usual = next(usual, "")
        self._inherited: dict[tuple[str, str], Settings] = {}

    def lineage(self, style_id: str) -> list[Element]:
        """A style and those that it is based on, nearest first."""
        styles: list[Element] = []
        while style_id in self._styles and len(styles) < 10:
            styles.append(self._styles[style_id])
            style_id = setting(styles[-1], "basedOn")
        return styles

    def of_paragraph(self, paragraph: Element) -> str:
        return setting(paragraph, "pPr/pStyle") or self._usual

    def look(self, run: Element, paragraph_style: str, ground: Paint) -> Look:
        own = _settings([run])
        key = paragraph_style, own["rStyle"].get("val", "") if "rStyle" in own else ""
        if key not in self._inherited:
            self._inherited[key] = self._inherit(*key)
        settings = self._inherited[key] | own
        values = {tag: each.get("val", "1") for tag, each in settings.items()}
        ground = shaded(settings.get("shd"), ground)
        ink = paint.from_hex(values.get("color"))
        # Automatic text turns white on dark shading, but stays black under a highlighter.
        if values.get("highlight", "none") != "none":
            ground, ink = paint.from_hex(_HIGHLIGHTS.get(values["highlight"])), ink or paint.BLACK
        size = values.get("sz", "")
        is_tiny = size.isdecimal() and 0 < int(size) <= 2 * paint.LARGEST_UNSEEN_POINTS
        blends_in = paint.is_unseen(ink, ground) and not any(is_on(values.get(each)) for each in _EFFECTS)
        return Look(
            is_hidden=is_on(values.get("vanish")),
            is_unseen=is_tiny or blends_in,
            is_struck=is_on(values.get("strike")) or is_on(values.get("dstrike")),
            is_raised=values.get("vertAlign") == "superscript",
            font=settings["rFonts"].get("ascii") if "rFonts" in settings else None,
            ground=ground,
        )

    def _inherit(self, *style_ids: str) -> Settings:
        outer, inner = (_settings(self.lineage(each)) for each in style_ids)
        settings = self._defaults | outer | inner
        for tag in _TOGGLES:
            if tag in outer and tag in inner:
                is_set = is_on(outer[tag].get("val", "1")) != is_on(inner[tag].get("val", "1"))
                settings[tag] = Element(tag, val=str(int(is_set)))
        return settings

    def ground_of_paragraph(self, paragraph: Element, ground: Paint) -> Paint:
        return shaded(first([paragraph, *self.lineage(self.of_paragraph(paragraph))], "pPr/shd"), ground)

    def ground_of_table(self, table: Element, ground: Paint) -> Paint:
        """A table's style shades some rows and not others."""
        is_styled = first(self.lineage(setting(table, "tblPr/tblStyle")), ".//shd") is not None
        return None if is_styled else shaded(table.find("tblPr/shd"), ground)


def _settings(owners: list[Element]) -> Settings:
    return {each.tag: each for owner in reversed(owners) for look in owner.findall("rPr") for each in look}


def shaded(shading: Element | None, ground: Paint) -> Paint:
    if shading is None or (pattern := shading.get("val", "clear")) == "nil":
        return ground
    if pattern == "solid":
        return paint.from_hex(shading.get("color")) or paint.BLACK
    if pattern != "clear" or (shading.get("themeFill") and not paint.from_hex(shading.get("fill"))):
        return None
    return paint.from_hex(shading.get("fill")) or ground


def has_backdrop(elements: Iterable[Element], *, logos_count: bool = True) -> bool:
    """Whether a picture or a shape lies behind the text, so that white text may show."""
    for each in (inner for element in elements for inner in element.iter()):
        if each.tag == "anchor" and is_on(each.get("behindDoc")):
            extent = each.find("extent")
            if logos_count or extent is None or int(extent.get("cy", 0)) > _LOGO_HEIGHT:
                return True
        elif logos_count and re.search(r"z-index:\s*-", each.get("style", "")):
            return True
    return False

"""The document's styles. A reference keeps those that it defines, and gains the rest."""

from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn

from debatespec.render.formats.theme import Theme, readable, tint
from debatespec.render.formats.word.markup import border, colour, element, shading, size, value

CALLOUT_TONES = ("good", "warn", "bad", "muted", "accent")

_BOLD = element("b") + element("bCs")
_KEEP = element("keepNext")

# A style's name, then its type, the name of its parent, and its properties.
Definitions = dict[str, tuple[str, str | None, str]]


def install_styles(root: Any, theme: Theme, text_width: int) -> dict[str, str]:
    """Returns each style's id by its name. The ids in a reference follow its author's language."""
    definitions = _definitions(theme, text_width)
    kinds = {name.lower(): kind for name, (kind, _, _) in definitions.items()}
    for style in root.iterchildren(qn("w:style")):
        if kinds.get(_name(style)) not in (None, style.get(qn("w:type"), "paragraph")):
            style.name_val += (
                " (reference)"  # such as a character style named Code, which no paragraph can use
            )
    present = {_name(style): style.get(qn("w:styleId")) for style in root.iterchildren(qn("w:style"))}
    ids = {}
    for name in definitions:
        fresh = name.title().replace(" ", "").replace("Toc", "TOC")
        ids[name] = present.get(name.lower()) or fresh + "1" * (fresh in present.values())
    for name, (kind, parent, properties) in definitions.items():
        if name.lower() not in present:
            head = (
                value("name", name) + (value("basedOn", ids[parent]) if parent else "") + element("qFormat")
            )
            default = {"default": 1} if name in ("Normal", "Normal Table") else {}
            root.extend(
                fragment(element("style", head + properties, type=kind, styleId=ids[name], **default))
            )
    return ids


def reset_styles(root: Any, theme: Theme, language: str) -> None:
    """Empties python-docx's own styles, whose look is Word 2007's."""
    for child in list(root):
        if child.tag != qn("w:latentStyles"):
            root.remove(child)
    east_asian = {"ko": "ko-KR", "ja": "ja-JP"}.get(language, "zh-CN")
    text = (
        _fonts(theme.font) + colour(theme.ink) + size(10) + element("lang", val="en-GB", eastAsia=east_asian)
    )
    root.insert(0, fragment(element("docDefaults", element("rPrDefault", element("rPr", text))))[0])


def fragment(xml: str) -> list[Any]:
    return list(parse_xml(f"<w:body {nsdecls('w', 'r')}>{xml}</w:body>"))


def _name(style: Any) -> str:
    name = style.find(qn("w:name"))
    return "" if name is None else str(name.get(qn("w:val"))).lower()


def _fonts(name: str) -> str:
    return element("rFonts", ascii=name, hAnsi=name, cs=name)


def _spacing(before: float, after: float, line: float = 0) -> str:
    height = {"line": round(line * 240), "lineRule": "auto"} if line else {}
    return element("spacing", before=round(before * 20), after=round(after * 20), **height)


def _style(layout: str, text: str = "", parent: str | None = "Normal") -> tuple[str, str | None, str]:
    return "paragraph", parent, element("pPr", layout) + element("rPr", text)


def _boxed(fill: str, edge: str, points: float) -> str:
    """Borders in the fill's colour are Word's only padding."""
    sides = border("top", fill, 0.5, 5) + border("left", edge, points, 8) + border("bottom", fill, 0.5, 5)
    return element("pBdr", sides + border("right", fill, 0.5, 6)) + shading(fill)


def _definitions(theme: Theme, text_width: int) -> Definitions:
    primary, muted = colour(readable(theme.primary)), colour(theme.muted)
    inset = element("ind", left=220, right=130)
    right_tab = element("tabs", element("tab", val="right", pos=text_width))
    underline = element("pBdr", border("bottom", theme.rule, 0.75, 4))
    capitals = _BOLD + element("caps")
    styles: Definitions = {
        "Normal": _style(element("widowControl") + _spacing(0, 6, 1.15), parent=None),
        "Title": _style(_KEEP + _spacing(2, 4, 1), _BOLD + primary + size(20)),
        "Subtitle": _style(element("pBdr", border("bottom", theme.accent, 2.25, 7)) + _spacing(0, 14), muted),
        "Kicker": _style(
            _KEEP + _spacing(0, 4), capitals + colour(theme.tone("accent")) + value("spacing", 20) + size(8.5)
        ),
        "Lead": _style(_KEEP, primary + size(11.5)),
        "Note": _style("", muted + size(8.5)),
        "Label": _style(_KEEP, parent="Note"),
        "caption": _style(_KEEP + _spacing(6, 4), _BOLD + primary + size(9)),
        "Quote": _style(element("pBdr", border("left", theme.rule, 1.5, 8)) + inset, muted),
        "Code": _style(
            _boxed(theme.wash, theme.wash, 0.5) + _spacing(6, 10, 1) + inset,
            _fonts(theme.mono_font) + size(8.5),
        ),
        "List Bullet": _style(_spacing(0, 3)),
        "List Number": _style(_spacing(0, 3)),
        "List Continue": _style(_spacing(0, 3)),
        "Ballot": _style(_KEEP + _spacing(8, 2), size(9)),
        "Ballot Detail": _style(_spacing(0, 2), size(9), "List Bullet"),
        "Memo": _style(_spacing(0, 4, 1), size(9.5)),
        "Memo Bullet": _style(_spacing(0, 2, 1), size(9.5), "List Bullet"),
        "Memo Term": _style(_spacing(3, 0, 1) + element("ind", left=2100, hanging=2100), parent="Memo"),
        "Rule": _style(underline + _spacing(0, 8, 0.5)),
        "Table Text": _style(_spacing(0, 0, 1), size(9)),
        "Table Heading": _style(_KEEP, _BOLD + primary, "Table Text"),
        "Figure": _style(_KEEP + _spacing(6, 0, 1), _BOLD + primary + size(17)),
        "Gap": _style(element("spacing", before=0, after=0, line=160, lineRule="exact"), size(4)),
        "TOC Heading": _style(_spacing(18, 4), muted, "Kicker"),
        "toc 1": _style(right_tab + _spacing(0, 4, 1), colour(theme.tone("accent")) + size(9.5)),
        "header": _style(right_tab + _spacing(0, 12), muted + size(8)),
        "footer": _style(right_tab + _spacing(0, 0), muted + size(8)),
        "Hyperlink": ("character", None, element("rPr", colour(theme.tone("accent")) + value("u", "single"))),
        "Inline Code": ("character", None, element("rPr", _fonts(theme.mono_font))),
        "Normal Table": ("table", None, element("tblPr", _cell_margins(0, 108))),
        "Report Layout": ("table", "Normal Table", element("tblPr", _cell_margins(25, 0))),
        "Report Table": ("table", "Normal Table", _table_look(theme, _cell_margins(70, 100))),
        "Memo Table": ("table", "Normal Table", _table_look(theme, _cell_margins(30, 55))),
    }
    for level, (points, before) in enumerate(((12.5, 12), (11, 13), (10, 10), (10, 8), (10, 8), (10, 8)), 1):
        layout = (
            _KEEP
            + element("keepLines")
            + underline * (level == 1)
            + _spacing(before, 5 if level == 1 else 4, 1)
        )
        ink = primary if level < 3 else colour(theme.ink) if level == 3 else muted
        styles[f"heading {level}"] = _style(
            layout + value("outlineLvl", level - 1), _BOLD + ink + size(points)
        )
    for tone in CALLOUT_TONES:
        box = _boxed(tint(theme.tone(tone), 0.07), theme.tone(tone), 3)
        styles[f"Callout {tone.title()}"] = _style(box + _spacing(0, 4) + inset)
    return styles


def _cell_margins(vertical: int, horizontal: int) -> str:
    sides = {"top": vertical, "left": horizontal, "bottom": vertical, "right": horizontal}
    return element("tblCellMar", "".join(element(side, w=width, type="dxa") for side, width in sides.items()))


def _table_look(theme: Theme, margins: str) -> str:
    lines = element("tblBorders", border("bottom", theme.rule, 0.5) + border("insideH", theme.rule, 0.5))
    header = element("tcBorders", border("bottom", theme.primary, 1.25)) + shading(theme.wash)
    first_row = element("tblStylePr", element("tcPr", header), type="firstRow")
    return element("tblPr", lines + margins) + first_row

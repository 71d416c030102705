"""The colours and the text of Office's shapes, as slides and sheets hold them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from debatespec.sources.readers import markdown, paint, symbols
from debatespec.sources.readers.formulas import formula
from debatespec.sources.readers.office import first, is_on, outermost
from debatespec.sources.readers.paint import Paint

POINT = 12_700  # in the unit of a shape's size
RIGHT_ANGLE = 5_400_000
_THINNEST_BAR = 8 * POINT  # a thinner one is a rule
_FILLS = ("noFill", "solidFill", "gradFill", "blipFill", "pattFill", "grpFill")
_USUAL_NAMES = {"bg1": "lt1", "tx1": "dk1", "bg2": "lt2", "tx2": "dk2"}
_NUMBER_STYLES = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_NUMBER_FORMS = {"ParenBoth": "({})", "ParenR": "{})", "Plain": "{}"}


class Palette:
    def __init__(self, theme: Element | None, names: Mapping[str, str] = _USUAL_NAMES) -> None:
        self.names = names
        self.scheme: dict[str, Paint] = {}
        if theme is not None:
            self.scheme = {each.tag: self.colour(each) for each in theme.iterfind("*/clrScheme/*")}

    def colour(self, holder: Element) -> Paint:
        if not len(holder):
            return None
        name = holder[0].get("lastClr") or holder[0].get("val", "")
        if holder[0].tag == "schemeClr":
            colour = self.scheme.get(self.names.get(name, name))
        else:
            colour = {"black": paint.BLACK, "white": paint.WHITE}.get(name) or paint.from_hex(name)
        changes = {each.tag: _share(each.get("val", "0")) for each in holder[0]}
        if (alpha := changes.pop("alpha", 1)) < 1:
            return None if alpha else paint.CLEAR
        colour = paint.lightened(colour, changes.pop("lumMod", 1), changes.pop("lumOff", 0))
        return None if changes else colour

    def fill(self, properties: Sequence[Element], default: Paint) -> Paint:
        """The fill of the first of them that has one."""
        found = next((each for owner in properties for each in owner if each.tag in _FILLS), None)
        if found is None:
            return default
        return (
            self.colour(found) if found.tag == "solidFill" else paint.CLEAR if found.tag == "noFill" else None
        )

    def fill_of_shape(self, lineage: Sequence[Element]) -> Paint:
        style = first(lineage, "style/fillRef")
        default = paint.CLEAR if style is None or style.get("idx") == "0" else self.colour(style)
        return self.fill([each for shape in lineage for each in shape.findall("spPr")], default)


def _share(written: str) -> float:
    return float(written[:-1]) / 100 if written.endswith("%") else float(written) / 100_000


def is_hidden(shape: Element) -> bool:
    properties = shape.find("*/cNvPr")
    return properties is not None and is_on(properties.get("hidden"))


def is_upright_rectangle(shape: Element) -> bool:
    outline, frame = shape.find("spPr/prstGeom"), shape.find("spPr/xfrm")
    is_upright = frame is None or int(frame.get("rot", 0)) % (2 * RIGHT_ANGLE) == 0
    return is_upright and outline is not None and outline.get("prst") in ("rect", "roundRect")


def is_bar(shape: Element, fill: Paint, height: float) -> bool:
    """Whether it is what people draw to black text out."""
    has_words = any((each.text or "").strip() for each in shape.iter("t"))
    return paint.is_black(fill) and height >= _THINNEST_BAR and not has_words


class _Paragraph(NamedTuple):
    level: int
    label: str  # its number, or a bullet that is a tick or a box
    text: str


class ShapeText:
    """The text of a shape or of a table's cell. It inherits `styles`, the nearest first."""

    def __init__(
        self, shape: Element, palette: Palette, ground: Paint, styles: Sequence[Element] = ()
    ) -> None:
        self._palette, self._ground = palette, ground
        self._own_styles, self._styles = shape.findall("txBody/lstStyle"), styles
        self._font = shape.find("style/fontRef[schemeClr]")
        self.hides_text = False
        self._paragraphs = list(self._read(shape))

    @property
    def plain(self) -> str:
        return "\n".join(f"{each.label} {each.text}".strip() for each in self._paragraphs)

    @property
    def with_levels(self) -> str:
        if not any(each.level for each in self._paragraphs):
            return self.plain
        return "\n".join(
            markdown.list_marker(each.level, each.label) + each.text for each in self._paragraphs
        )

    def _read(self, shape: Element) -> Iterator[_Paragraph]:
        counts: dict[int, tuple[dict[str, str], int]] = {}  # by level, how its list is numbered and how far
        for paragraph in shape.iterfind("txBody/p"):
            properties = paragraph.findall("pPr")
            level = min(int(properties[0].get("lvl", 0)), 8) if properties else 0
            own, inherited = (
                [each for style in styles for each in style.findall(f"lvl{level + 1}pPr")]
                for styles in (self._own_styles, self._styles)
            )
            if not (text := markdown.marked(self._runs(paragraph, own, inherited))).strip():
                continue
            lineage = [*properties, *own, *inherited]
            bullet = next(
                (
                    each
                    for owner in lineage
                    for each in owner
                    if each.tag in ("buNone", "buChar", "buAutoNum")
                ),
                Element("buNone"),
            )
            kind, count = counts.get(level, ({}, 0))
            counts = {each: counts[each] for each in counts if each < level}
            if bullet.tag == "buAutoNum":
                count = count + 1 if kind == bullet.attrib else int(bullet.get("startAt", 1))
                counts[level] = bullet.attrib, count
                yield _Paragraph(level, _number(count, bullet.get("type", "")), text)
            else:
                sign = symbols.in_font(bullet.get("char", ""), _typeface(lineage, "buFont"))
                yield _Paragraph(level, sign if sign in symbols.MARKS else "", text)

    def _runs(
        self, paragraph: Element, own: list[Element], inherited: list[Element]
    ) -> Iterator[markdown.Run]:
        near, far = ([look for each in part for look in each.findall("defRPr")] for part in (own, inherited))
        ink = self._palette.fill(far, None) if self._font is None else self._palette.colour(self._font)
        for piece in outermost(paragraph, "r", "fld", "br", "oMath"):
            if piece.tag in ("br", "oMath"):
                yield markdown.Run("\n" if piece.tag == "br" else formula(piece))
                continue
            looks, text = [*piece.findall("rPr"), *near], piece.findtext("t", "")
            look = {key: value for each in reversed(looks + far) for key, value in each.items()}
            ground, colour = self._ground, self._palette.fill(looks, ink)
            if (highlight := first(looks, "highlight")) is not None:
                ground, colour = self._palette.colour(highlight), paint.BLACK if colour is None else colour
            stands_out = any(
                first(looks, each) is not None for each in ("hlinkClick", "ln/solidFill", "effectLst/*")
            )
            is_tiny = int(look.get("sz", 1800)) <= 100 * paint.LARGEST_UNSEEN_POINTS
            if is_tiny or (paint.is_unseen(colour, ground) and not stands_out):
                self.hides_text |= bool(text.strip())
                yield markdown.Run(paint.in_place_of(text, ground))
                continue
            is_symbol = any("\uf000" <= each <= "\uf0ff" for each in text)
            if is_symbol and (font := _typeface(looks, "sym")):
                text = "".join(symbols.in_font(each, font) if each >= "\uf000" else each for each in text)
            text = symbols.in_font(text, _typeface(looks, "latin"))
            is_raised = _share(look.get("baseline", "0")) > 0
            yield markdown.Run(text, look.get("strike", "noStrike") != "noStrike", is_raised)


def _typeface(owners: Sequence[Element], tag: str) -> str | None:
    return None if (font := first(owners, tag)) is None else font.get("typeface")


def _number(count: int, kind: str) -> str:
    form = next((form for ending, form in _NUMBER_FORMS.items() if kind.endswith(ending)), "{}.")
    return form.format(markdown.numeral(count, _NUMBER_STYLES.get(kind[:7], "1")))

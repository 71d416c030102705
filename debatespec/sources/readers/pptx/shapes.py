"""Which shapes a slide shows, where each stands, and on what."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from debatespec.sources.readers import paint
from debatespec.sources.readers.drawing import RIGHT_ANGLE, Palette, is_bar, is_hidden
from debatespec.sources.readers.office import Package, first, is_on, outermost
from debatespec.sources.readers.paint import Paint

MOST_COMPARED = 300  # shapes of a slide, since each is compared with every other
_MASTER_KINDS = {"ctrTitle": "title", "subTitle": "body", "obj": "body", "": "body"}
_MASTER_STYLES = {"title": "txStyles/titleStyle", "body": "txStyles/bodyStyle"}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def area(self) -> float:
        return max(self.right - self.left, 0) * max(self.bottom - self.top, 0)

    def shared(self, other: "Box") -> float:
        corners = map(max, self[:2], other[:2]), map(min, self[2:], other[2:])
        return Box(*corners[0], *corners[1]).area

    def meets(self, other: "Box") -> bool:
        is_across = self.left < other.right and other.left <= self.right
        return is_across and self.top < other.bottom and other.top <= self.bottom

    def holds(self, other: "Box") -> bool:
        """All but the margins that text leaves in its frame."""
        return self.shared(other) > 0.95 * other.area


@dataclass
class Shape:
    element: Element
    links: dict[str, str]
    box: Box | None  # None where it is not known
    fill: Paint
    fills_its_box: bool
    styles: list[Element]  # what its text inherits
    is_from_template: bool
    ground: Paint = None

    @property
    def kind(self) -> str:
        return _placeholder(self.element).get("type", "")

    @property
    def has_words(self) -> bool:
        return self.element.tag == "graphicFrame" or any(
            "".join(each.itertext()).strip() for each in self.element
        )


Placing = Callable[[Box], Box | None]


class Deck:
    def __init__(self, package: Package, presentation: Element) -> None:
        self.package = package
        self.template = cache(package.xml)  # slides share their layouts, masters and themes
        self.template_links = cache(package.links)
        self.default_style = presentation.findall("defaultTextStyle")
        size = presentation.find("sldSz")
        self.page = None if size is None else Box(0, 0, int(size.attrib["cx"]), int(size.attrib["cy"]))


class Slide:
    def __init__(self, deck: Deck, root: Element, links: dict[str, str]) -> None:
        self._deck = deck
        self._layers = [(root, links)]  # then its layout and its master
        for kind in ("slideLayout", "slideMaster"):
            if part := self._layers[-1][1].get(kind):
                self._layers.append((deck.template(part), deck.template_links(part)))
        self._roots = [each for each, _ in self._layers]
        theme = self._layers[-1][1].get("theme")
        names = first(self._roots, "clrMapOvr/overrideClrMapping")
        names = first(self._roots, "clrMap") if names is None else names
        self.palette = Palette(deck.template(theme) if theme else None, {} if names is None else names.attrib)
        self._animated = {each.get("spid") for each in root.iterfind("timing//spTgt")}
        self.hides_shapes = False

    def shapes(self) -> Iterator[Shape]:
        """Those with words that the show displays, from the back to the front."""
        drawn: list[Shape] = []
        for depth, (root, links) in enumerate(self._layers):
            drawn[:0] = self._flattened(root.findall("cSld/spTree")[0], lambda box: box, links, depth > 0)
            if not is_on(root.get("showMasterSp", "1")):
                break
        is_compared = len(drawn) <= MOST_COMPARED
        for index, shape in enumerate(drawn):
            if not shape.has_words:
                continue
            if self._is_out_of_sight(shape, drawn[index + 1 :] if is_compared else []):
                self.hides_shapes |= not shape.is_from_template
                continue
            shape.ground = self._ground(shape, drawn[:index]) if is_compared else shape.fill or None
            yield shape

    def _flattened(
        self, group: Element, place: Placing, links: dict[str, str], is_template: bool
    ) -> Iterator[Shape]:
        for element in outermost(group, "sp", "pic", "graphicFrame", "grpSp"):
            if is_hidden(element):
                self.hides_shapes |= not is_template
            elif element.tag == "grpSp":
                yield from self._flattened(element, _within(element, place), links, is_template)
            elif not (is_template and element.find("*/nvPr/ph") is not None):  # that only prompts the author
                yield self._shape(element, place, links, is_template)

    def _shape(self, element: Element, place: Placing, links: dict[str, str], is_template: bool) -> Shape:
        lineage, styles = self._inheritance(element)
        frame = element.find("xfrm") if element.tag == "graphicFrame" else first(lineage, "spPr/xfrm")
        box = _box(frame, "off", "ext")
        outline = first(lineage, "spPr/prstGeom")
        is_rectangle = first(lineage, "spPr/custGeom") is None and (
            outline is None or outline.get("prst") in ("rect", "roundRect")
        )
        is_upright = frame is not None and int(frame.get("rot", 0)) % RIGHT_ANGLE == 0
        fill = self.palette.fill_of_shape(lineage) if element.tag == "sp" else None
        if is_on(element.get("useBgFill")):
            fill = self._background()
        return Shape(
            element, links, box and place(box), fill, is_rectangle and is_upright, styles, is_template
        )

    def _inheritance(self, element: Element) -> tuple[list[Element], list[Element]]:
        """A shape with the placeholders that it follows, and the styles of its text."""
        if element.find("*/nvPr/ph") is None:
            return [element], self._deck.default_style
        lineage = [element]
        for root in self._roots[1:]:
            is_master, wanted = root.tag == "sldMaster", lineage[-1]
            for each in root.iterfind("cSld/spTree/sp"):
                if each.find("*/nvPr/ph") is not None and _key(each, is_master) == _key(wanted, is_master):
                    lineage.append(each)
                    break
        styles = [style for each in lineage[1:] for style in each.findall("txBody/lstStyle")]
        of_master = _MASTER_STYLES.get(_key(lineage[-1], True), "txStyles/otherStyle")
        return lineage, [*styles, *self._roots[-1].findall(of_master)]

    def _background(self) -> Paint:
        if (background := first(self._roots, "cSld/bg/*")) is None:
            return paint.WHITE
        if background.tag == "bgRef":  # the theme's later backgrounds may be pictures
            return self.palette.colour(background) if background.get("idx") == "1001" else None
        return self.palette.fill([background], None) or None

    def _ground(self, shape: Shape, beneath: list[Shape]) -> Paint:
        if shape.fill != paint.CLEAR:
            return shape.fill
        for other in reversed(beneath):
            if other.fill == paint.CLEAR:
                continue
            if not shape.box or not other.box:
                return None
            if other.box.meets(shape.box):
                return other.fill if other.fills_its_box and other.box.holds(shape.box) else None
        return self._background()

    def _is_out_of_sight(self, shape: Shape, above: list[Shape]) -> bool:
        if not shape.box or self._moves(shape):
            return False
        if self._deck.page and not self._deck.page.meets(shape.box):
            return True
        return any(self._covers(each, shape.box) and not self._moves(each) for each in above)

    def _moves(self, shape: Shape) -> bool:
        """An animated shape may come onto the slide, or uncover another. A group's members move with it."""
        properties = shape.element.find("*/cNvPr")
        is_grouped = bool(self._animated) and shape.element in self._roots[0].iterfind("cSld/spTree/grpSp//*")
        return is_grouped or (properties is not None and properties.get("id") in self._animated)

    def _covers(self, cover: Shape, box: Box) -> bool:
        if not cover.box or not cover.fills_its_box or not cover.box.meets(box):
            return False
        if cover.box.holds(box):
            return bool(cover.fill) or self._is_opaque_picture(cover)
        # The file does not say which words are under a black bar, so none of them can be trusted to show.
        height = cover.box.bottom - cover.box.top
        is_blacking = height <= cover.box.right - cover.box.left and is_bar(cover.element, cover.fill, height)
        return is_blacking and 2 * cover.box.shared(box) > cover.box.area

    def _is_opaque_picture(self, shape: Shape) -> bool:
        picture = shape.element.find("blipFill/blip")
        if picture is None or any(each.tag != "extLst" for each in picture):
            return False
        return self._deck.package.is_opaque_picture(shape.links.get(picture.get("r:embed", ""), ""))


def _placeholder(element: Element) -> dict[str, str]:
    found = element.find("*/nvPr/ph")
    return {} if found is None else found.attrib


def _key(element: Element, in_master: bool) -> str:
    """A layout's placeholder is found by its index, and a master's by its kind."""
    kind = _placeholder(element).get("type", "")
    return _MASTER_KINDS.get(kind, kind) if in_master else _placeholder(element).get("idx", "0")


def _box(frame: Element | None, corner: str, size: str) -> Box | None:
    if frame is None or (start := frame.find(corner)) is None or (extent := frame.find(size)) is None:
        return None
    x, y = (float(start.get(each, 0)) for each in ("x", "y"))
    width, height = (float(extent.get(each, 0)) for each in ("cx", "cy"))
    if round(int(frame.get("rot", 0)) / RIGHT_ANGLE) % 2:
        x, y, width, height = x + (width - height) / 2, y + (height - width) / 2, height, width
    return Box(x, y, x + width, y + height)


def _within(group: Element, place: Placing) -> Placing:
    """A group has coordinates of its own."""
    frame = group.find("grpSpPr/xfrm")
    outer, inner = _box(frame, "off", "ext"), _box(frame, "chOff", "chExt")
    if frame is None or not outer or not inner or not inner.area:
        return place
    if any(is_on(frame.get(each)) for each in ("rot", "flipH", "flipV")):
        return lambda _: None
    scales = [(outer[axis + 2] - outer[axis]) / (inner[axis + 2] - inner[axis]) for axis in (0, 1)]
    return lambda box: place(
        Box(*(outer[side % 2] + (box[side] - inner[side % 2]) * scales[side % 2] for side in range(4)))
    )

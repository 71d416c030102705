"""A small picture of what a layout puts behind its text: its background, bands, logos and fixed words."""

import io
import math
from collections.abc import Callable
from typing import Any

from lxml import etree
from PIL import Image, ImageChops, ImageDraw, ImageOps

from debatespec.render.formats.deck.colours import Scheme, fraction, read_colour, read_opacity
from debatespec.render.formats.deck.geometry import EMU_PER_POINT, Box
from debatespec.render.formats.deck.placeholders import FILLS, SlideLayout, first, search
from debatespec.render.formats.theme import WHITE

POINTS_PER_PIXEL = 2
_LOGO_SHARE = 0.1  # of the slide. A larger picture or text box is a backdrop, which text may stand on
_OUTLINES: dict[str, list[tuple[float, float]]] = {
    "rtTriangle": [(0, 0), (1, 1), (0, 1)],
    "triangle": [(0.5, 0), (1, 1), (0, 1)],
}
_GRADIENT_STEPS = 16
Size = tuple[int, int]
Placing = Callable[[Box], Box]  # from a shape's own coordinates to points on the slide
Pictures = dict[bytes, Image.Image | None]  # decoded, or None where Pillow cannot


class LayoutPainting:
    def __init__(self, layout: SlideLayout, slide: Box, pictures: Pictures) -> None:
        self._layout, self._slide, self._pictures = layout, slide, pictures
        self.image = Image.new("RGB", _pixels(slide), WHITE)
        self.marks = Image.new("L", self.image.size)  # logos, rules and words, which no text may cross
        self.is_complete = True  # false where a backdrop is in a format that could not be drawn
        self._background()
        unit = EMU_PER_POINT * layout.scale
        for shape, part in layout.decorations:
            self._shape(shape, part, lambda box: Box(*(value / unit for value in box)))
        for place in layout.of_kind("title", "ctrTitle", "subTitle", "ftr", "sldNum"):
            if layer := self._fill(place.fill, layout.source.part, _pixels(place.box), layout.scheme):
                self._paste(layer, place.box)

    def _background(self) -> None:
        background, part = self._layout.background
        scheme, fill = self._layout.scheme, None
        if background is None:
            self.image.paste(scheme["bg1"], (0, 0, *self.image.size))
        elif (reference := first([background], "p:bgRef")) is not None:
            fill, scheme = self._theme_fill(reference)
            part = self._layout.theme_part
        else:
            fill = first([background], f"p:bgPr/{FILLS}")
        if layer := self._fill(fill, part, self.image.size, scheme):
            self._paste(layer, self._slide)

    def _theme_fill(self, reference: Any) -> tuple[Any, Scheme]:
        """A style's reference numbers one of the theme's fills, and gives it a colour."""
        index, scheme = int(reference.get("idx")), self._layout.scheme
        styles = "bgFillStyleLst" if index > 1000 else "fillStyleLst"
        own = {"phClr": read_colour(reference[0], scheme)} if len(reference) else {}
        return first([self._layout.theme], f".//a:{styles}/*[{index % 1000}]"), {**scheme, **own}

    def _shape(self, shape: Any, part: Any, placed: Placing) -> None:
        transform = first([shape], "*/a:xfrm[a:off and a:ext] | p:xfrm")
        if transform is None or first([shape], "*/p:cNvPr/@hidden") in ("1", "true"):
            return
        box, kind = placed(_box(transform, "off", "ext")), etree.QName(shape).localname
        if kind == "grpSp":
            for child in search("p:sp | p:pic | p:cxnSp | p:grpSp")(shape):
                self._shape(child, part, _within(_box(transform, "chOff", "chExt"), box))
            return
        is_small = box.area < self._slide.area * _LOGO_SHARE
        is_backdrop = box.width > self._slide.width / 2 and kind == "pic"
        has_words = first([shape], ".//a:t[normalize-space()]") is not None
        if is_small and not is_backdrop and (kind != "sp" or has_words or min(box.width, box.height) < 3):
            corners = [value / POINTS_PER_PIXEL for value in (box.x, box.y, box.right, box.bottom)]
            ImageDraw.Draw(self.marks).rectangle(corners, 255)
            return
        fill, scheme = first([shape], f"p:blipFill | p:spPr/{FILLS}"), self._layout.scheme
        if fill is None and (reference := first([shape], "p:style/a:fillRef")) is not None:
            (fill, scheme), part = self._theme_fill(reference), self._layout.theme_part
        if kind != "cxnSp" and (layer := self._fill(fill, part, _pixels(box), scheme)):
            layer.putalpha(ImageChops.multiply(layer.getchannel("A"), _outline(shape, layer.size)))
            for side, flip in (("flipH", ImageOps.mirror), ("flipV", ImageOps.flip)):
                layer = flip(layer) if transform.get(side) in ("1", "true") else layer
            self._paste(layer.rotate(-int(transform.get("rot", 0)) / 60_000, expand=True), box)

    def _paste(self, layer: Image.Image, box: Box) -> None:
        """On the box's centre, which a turned shape keeps."""
        x, y = ((start + length / 2) / POINTS_PER_PIXEL for start, length in (box[::2], box[1::2]))
        self.image.paste(layer, (round(x - layer.width / 2), round(y - layer.height / 2)), layer)

    def _fill(self, fill: Any, part: Any, size: Size, scheme: Scheme) -> Image.Image | None:
        match "" if fill is None else etree.QName(fill).localname:
            case "solidFill" | "pattFill" if (
                colour := first([fill], "self::a:solidFill/* | a:bgClr/*")
            ) is not None:
                return Image.new("RGBA", size, _rgba(colour, scheme))
            case "gradFill" if search("a:gsLst/a:gs")(fill):
                return _gradient(fill, scheme).resize(size, Image.Resampling.BILINEAR)
            case "blipFill":
                return self._picture(fill, part, size, scheme)
        return None

    def _picture(self, fill: Any, part: Any, size: Size, scheme: Scheme) -> Image.Image | None:
        key = first([fill], "a:blip/@r:embed")
        data = part.related_part(key).blob if key in part.rels else b""
        if data not in self._pictures:
            self._pictures[data] = _decoded(data, self.image.size)
        if (picture := self._pictures[data]) is None:
            self.is_complete = False
            return None
        left, top, right, bottom = (fraction(first([fill], f"a:srcRect/@{side}")) for side in "ltrb")
        width, height = picture.size
        shown = (left * width, top * height, (1 - right) * width, (1 - bottom) * height)
        layer = picture.transform(size, Image.Transform.EXTENT, shown, Image.Resampling.BILINEAR)
        opacity = fraction(first([fill], "a:blip/a:alphaModFix/@amt") or "100%")
        alpha = layer.getchannel("A").point(lambda value: round(value * opacity))
        if len(tones := search("a:blip/a:duotone/*")(fill)) == 2:
            layer = ImageOps.colorize(
                layer.convert("L"), read_colour(tones[0], scheme), read_colour(tones[1], scheme)
            )
        layer.putalpha(alpha)
        return layer


def _pixels(box: Box) -> Size:
    """Bounded, as a shape may reach far beyond its slide."""
    width, height = (min(max(round(length / POINTS_PER_PIXEL), 1), 2000) for length in box[2:])
    return width, height


def _box(transform: Any, corner: str, extent: str) -> Box:
    paths = (f"a:{corner}/@x", f"a:{corner}/@y", f"a:{extent}/@cx", f"a:{extent}/@cy")
    return Box(*(int(first([transform], path) or 0) for path in paths))


def _within(own: Box, on_slide: Box) -> Placing:
    """A group has coordinates of its own."""
    across, down = on_slide.width / (own.width or 1), on_slide.height / (own.height or 1)
    return lambda box: Box(
        on_slide.x + (box.x - own.x) * across,
        on_slide.y + (box.y - own.y) * down,
        box.width * across,
        box.height * down,
    )


def _outline(shape: Any, size: Size) -> Image.Image:
    """A curve is taken for the lines through its points, and an uncommon preset for its box."""
    mask = Image.new("L", size)
    preset = first([shape], "p:spPr/a:prstGeom/@prst")
    polygons: list[list[tuple[float, float]]] = [_OUTLINES[preset]] if preset in _OUTLINES else []
    for path in search("p:spPr/a:custGeom/a:pathLst/a:path[@w > 0 and @h > 0]")(shape):
        points = search(".//a:pt[@x = number(@x) and @y = number(@y)]")(path)
        polygons.append(
            [(int(p.get("x")) / int(path.get("w")), int(p.get("y")) / int(path.get("h"))) for p in points]
        )
    if preset == "ellipse":
        ImageDraw.Draw(mask).ellipse((0, 0, *size), 255)
    elif not polygons:
        mask.paste(255, (0, 0, *size))
    for polygon in (one for one in polygons if len(one) > 2):
        ImageDraw.Draw(mask).polygon([(x * size[0], y * size[1]) for x, y in polygon], 255)
    return mask


def _rgba(colour: Any, scheme: Scheme) -> tuple[int, ...]:
    return (*bytes.fromhex(read_colour(colour, scheme)[1:]), round(255 * read_opacity(colour)))


def _gradient(fill: Any, scheme: Scheme) -> Image.Image:
    stops = sorted((fraction(one.get("pos")), _rgba(one[0], scheme)) for one in search("a:gsLst/a:gs")(fill))
    angle = math.radians(int(first([fill], "a:lin/@ang") or 0) / 60_000)
    across, down = math.cos(angle), math.sin(angle)
    focus = [fraction(first([fill], f"a:path/a:fillToRect/@{side}")) for side in "lt"]
    is_radial = first([fill], "a:path") is not None

    def colour_at(x: float, y: float) -> list[int]:
        if is_radial:
            at = math.dist((x, y), focus) / math.hypot(*(max(one, 1 - one) for one in focus))
        else:
            at = 0.5 + ((x - 0.5) * across + (y - 0.5) * down) / (abs(across) + abs(down))
        start, before = next((stop for stop in reversed(stops) if stop[0] <= at), stops[0])
        end, after = next((stop for stop in stops if stop[0] > at), stops[-1])
        share = (at - start) / (end - start) if end > start else 0
        return [round(a + (b - a) * share) for a, b in zip(before, after, strict=True)]

    steps = [step / (_GRADIENT_STEPS - 1) for step in range(_GRADIENT_STEPS)]
    values = bytes(value for y in steps for x in steps for value in colour_at(x, y))
    return Image.frombytes("RGBA", (_GRADIENT_STEPS, _GRADIENT_STEPS), values)


def _decoded(data: bytes, size: Size) -> Image.Image | None:
    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "BMP", "TIFF"]) as picture:
            picture.thumbnail(size)
            return picture.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None

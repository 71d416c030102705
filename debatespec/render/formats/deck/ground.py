"""Where on a layout text can be read, and what colour the ground is there."""

import math
from typing import NamedTuple

from PIL import Image, ImageChops

from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.painting import POINTS_PER_PIXEL, LayoutPainting
from debatespec.render.formats.theme import from_linear, to_linear

_LINEAR = [round(255 * to_linear(value / 255)) for value in range(256)]
_MIDDLE = 45  # of 255 in luminance: white text has 4.5:1 on what is darker, and black on what is lighter
_EDGE = 36  # of 255 between neighbours: lettering and logos have more, a gradient or a watermark less
_CLEARANCE = 8  # points between text and what it keeps clear of


class ClearArea(NamedTuple):
    box: Box
    ground: str  # its colour that is hardest to read on


class Ground:
    def __init__(self, painting: LayoutPainting) -> None:
        self.image, self.is_complete = painting.image, painting.is_complete
        self._luminance = self.image.point(_LINEAR * 3).convert("L", (0.2126, 0.7152, 0.0722, 0))
        grey, self._marks = self.image.convert("L"), painting.marks
        for shift in ((1, 0), (0, 1)):
            edges = ImageChops.difference(grey, ImageChops.offset(grey, *shift))
            self._marks = ImageChops.lighter(self._marks, edges.point(lambda step: 255 * (step > _EDGE)))

    def clear_area(self, box: Box) -> ClearArea | None:
        """The largest part of the box that is all light or all dark, and has no logo, rule or edge in it."""
        left, top = (max(math.ceil(value / POINTS_PER_PIXEL), 0) + 1 for value in (box.x, box.y))
        right = min(int(box.right / POINTS_PER_PIXEL), self.image.width) - 1
        bottom = min(int(box.bottom / POINTS_PER_PIXEL), self.image.height) - 1
        if left >= right or top >= bottom:
            return None
        crop = (left, top, right, bottom)
        luminance, marks = self._luminance.crop(crop), self._marks.crop(crop)
        light = luminance.point(lambda value: 255 * (value > _MIDDLE))
        found = max(
            (_largest_gap(ImageChops.lighter(marks, other)) for other in (light, ImageChops.invert(light))),
            key=lambda gap: gap.area,
        )
        if not found.area:
            return None
        x0, y0, x1, y1 = map(int, (found.x, found.y, found.right, found.bottom))
        x = (left + x0) * POINTS_PER_PIXEL + _CLEARANCE if x0 else box.x
        y = (top + y0) * POINTS_PER_PIXEL + _CLEARANCE / 2 if y0 else box.y
        end = (left + x1) * POINTS_PER_PIXEL - _CLEARANCE if x1 < marks.width else box.right
        foot = (top + y1) * POINTS_PER_PIXEL - _CLEARANCE / 2 if y1 < marks.height else box.bottom
        clear = box if found.area == marks.width * marks.height else Box(x, y, end - x, foot - y)
        return ClearArea(clear, self._hardest_colour((left + x0, top + y0, left + x1, top + y1)))

    def _hardest_colour(self, crop: tuple[int, int, int, int]) -> str:
        if only := self.image.crop(crop).getcolors(1):
            return "#" + bytes(only[0][1]).hex().upper()  # type: ignore[arg-type]
        present = [value for value, count in enumerate(self._luminance.crop(crop).histogram()) if count]
        hardest = present[0] if present[0] > _MIDDLE else present[-1]
        return "#" + f"{round(255 * from_linear(hardest / 255)):02X}" * 3


def _largest_gap(mask: Image.Image) -> Box:
    """The largest rectangle of pixels that are all 0."""
    if not mask.getbbox():
        return Box(0, 0, *mask.size)
    data, width = mask.tobytes(), mask.width
    best, heights = Box(0, 0, 0, 0), [0] * width
    for y in range(mask.height if 0 in data else 0):
        row = data[y * width : (y + 1) * width]
        heights = [0 if blocked else height + 1 for height, blocked in zip(heights, row, strict=True)]
        if row == data[(y + 1) * width : (y + 2) * width]:
            continue  # every gap that ends here goes on
        rising: list[tuple[int, int]] = []
        for x, height in enumerate([*heights, 0]):
            start = x
            while rising and rising[-1][1] >= height:
                start, tall = rising.pop()
                if (x - start) * tall > best.area:
                    best = Box(start, y + 1 - tall, x - start, tall)
            rising.append((start, height))
    return best

"""Rectangles on a slide, in the points of a slide that is 7.5 inches high. Other sizes are scaled."""

from typing import NamedTuple

EMU_PER_POINT = 12_700


def emu(points: float) -> int:
    return round(points * EMU_PER_POINT)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def area(self) -> float:
        return self.width * self.height

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def below(self, y: float) -> "Box":
        """The part of this box from `y` down."""
        return self._replace(y=y, height=self.bottom - y) if y > self.y else self

    def down_to(self, bottom: float) -> "Box":
        return self._replace(height=bottom - self.y)

    def xfrm(self, tag: str = "a:xfrm") -> str:
        return (
            f'<{tag}><a:off x="{emu(self.x)}" y="{emu(self.y)}"/>'
            f'<a:ext cx="{emu(self.width)}" cy="{emu(self.height)}"/></{tag}>'
        )

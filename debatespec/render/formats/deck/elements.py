"""What a slide is made of: elements that know their height, split where a slide ends, and draw themselves."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.shapes import ShapeWriter

GUTTER = 28
_GAP = 16
Split = tuple["SlideElement | None", "SlideElement | None"]


class SlideElement(ABC):
    @abstractmethod
    def height(self, width: float) -> float: ...

    @abstractmethod
    def draw(self, shapes: ShapeWriter, box: Box) -> None: ...

    def split(self, width: float, room: float, must: bool) -> Split:
        """What fits in `room` and what is left, where the whole does not. With `must` something is taken."""
        return (self, None) if must else (None, self)

    def take(self, width: float, room: float, must: bool) -> Split:
        return (self, None) if self.height(width) <= room else self.split(width, room, must)

    def stretch(self, width: float) -> float:
        """How much taller it may be drawn, to fill a slide."""
        return 0

    @property
    def fills_column(self) -> bool:
        """Whether, at the foot of a column, it reaches down to the foot of the next."""
        return False

    def least_width(self) -> float:
        """Below this width it reads badly."""
        return 0

    def without_heading(self) -> Split:
        """Itself less a heading at its end, which belongs with what follows, and that heading."""
        return self, None


def _gap(above: SlideElement) -> float:
    return _GAP if above.without_heading()[1] is None else 6


@dataclass
class Stack(SlideElement):
    """Elements one under the other."""

    elements: Sequence[SlideElement]
    is_column: bool = False

    def height(self, width: float) -> float:
        return sum(element.height(width) for element in self.elements) + sum(map(_gap, self.elements[:-1]))

    def stretch(self, width: float) -> float:
        return sum(element.stretch(width) for element in self.elements)

    def least_width(self) -> float:
        return max((element.least_width() for element in self.elements), default=0)

    def split(self, width: float, room: float, must: bool) -> Split:
        taken: list[SlideElement] = []
        for index, element in enumerate(self.elements):
            only_headings = all(one.without_heading()[0] is None for one in taken)
            head, tail = element.take(width, room, must and only_headings and (not taken or room > 60))
            if head and not tail:
                taken.append(head)
                room -= head.height(width) + _gap(head)
                continue
            left = [one for one in (tail, *self.elements[index + 1 :]) if one]
            if head:
                taken.append(head)
            elif taken and not (must and only_headings):
                body, heading = taken.pop().without_heading()
                taken += [body] if body else []
                left[:0] = [heading] if heading else []
            return Stack(taken) if taken else None, Stack(left)
        return Stack(taken), None

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        # Spare room goes between elements. In a column it goes only over headings, so that rows stay level.
        airy = [
            index
            for index, (above, below) in enumerate(pairwise(self.elements))
            if _gap(above) == _GAP and (not self.is_column or below.without_heading()[0] is None)
        ]
        spare = max(0, box.height - self.height(box.width))
        air = min(spare / 2 / len(airy), _GAP * 0.75) if airy else 0
        wanted = self.stretch(box.width)
        granted = min(1, (spare - air * len(airy)) / wanted) if wanted else 0
        y = box.y
        for index, element in enumerate(self.elements):
            height = element.height(box.width) + granted * element.stretch(box.width)
            if self.is_column and element is self.elements[-1] and element.fills_column:
                height = box.bottom - y
            element.draw(shapes, Box(box.x, y, box.width, height))
            y += height + _gap(element) + air * (index in airy)


@dataclass
class SideBySide(SlideElement):
    """Elements side by side. Each continues in its own column, unless they are to stay `together`."""

    elements: Sequence[SlideElement]
    weights: Sequence[float]
    gutter: float = GUTTER
    together: bool = False

    def _placed(self, width: float) -> list[tuple[SlideElement, float]]:
        unit = (width - self.gutter * (len(self.weights) - 1)) / sum(self.weights)
        return [
            (element, unit * weight) for element, weight in zip(self.elements, self.weights, strict=False)
        ]

    def height(self, width: float) -> float:
        return max(element.height(own) for element, own in self._placed(width))

    def stretch(self, width: float) -> float:
        tallest = max(element.height(own) + element.stretch(own) for element, own in self._placed(width))
        return tallest - self.height(width)

    def split(self, width: float, room: float, must: bool) -> Split:
        if self.together and not must:
            return None, self
        parts = [element.take(own, room, must) for element, own in self._placed(width)]
        if not all(head for head, _ in parts):
            return None, self
        head = replace(self, elements=[head for head, _ in parts if head])
        left = [(tail, weight) for (_, tail), weight in zip(parts, self.weights, strict=False) if tail]
        if not left:
            return head, None
        return head, replace(
            self, elements=[tail for tail, _ in left], weights=[weight for _, weight in left]
        )

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        x = box.x
        for element, own in self._placed(box.width):
            element.draw(shapes, Box(x, box.y, own, box.height))
            x += own + self.gutter


@dataclass
class TwoColumnText(SlideElement):
    """Prose that runs down one column and on into a second, so that its lines stay short enough to read."""

    content: SlideElement
    _balanced: dict[float, SlideElement] = field(default_factory=dict, init=False)

    def _fill(self, width: float, room: float, must: bool) -> Split:
        own = (width - GUTTER) / 2
        first, left = self.content.take(own, room, must)
        if not first:
            return None, self
        second, left = left.take(own, room, must) if left else (None, None)
        return SideBySide([first, second] if second else [first], (1, 1)), TwoColumnText(
            left
        ) if left else None

    def _whole(self, width: float) -> SlideElement:
        if width not in self._balanced:
            own = (width - GUTTER) / 2
            room, whole = self.content.height(own) / 2, self.content
            while room > 40 and self.content.least_width() <= own:
                head, tail = self._fill(width, room, False)
                if head and not tail:
                    whole = head
                    break
                room *= 1.03
            self._balanced[width] = whole
        return self._balanced[width]

    def height(self, width: float) -> float:
        return self._whole(width).height(width)

    def split(self, width: float, room: float, must: bool) -> Split:
        if self._whole(width) is self.content:
            return self.content.split(width, room, must)
        return self._fill(width, room, must) if must or room > 70 else (None, self)

    def without_heading(self) -> Split:
        return self.content.without_heading() if self.content.without_heading()[1] else (self, None)

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        self._whole(box.width).draw(shapes, box)

"""Elements that hold words: running text, a subheading, and a shaded box around other elements."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from debatespec.render.formats.deck.elements import SlideElement, Split
from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.shapes import ARROW, ShapeWriter


@dataclass
class Text(SlideElement):
    paragraphs: Sequence[SlideParagraph]

    def height(self, width: float) -> float:
        return sum(p.height(width) for p in self.paragraphs) + sum(
            p.space_before for p in self.paragraphs[1:]
        )

    def split(self, width: float, room: float, must: bool) -> Split:
        head, tail = self.cut(width, room, must)
        return Text(head) if head else None, Text(tail) if tail else None

    def cut(self, width: float, room: float, must: bool) -> tuple[list[SlideParagraph], list[SlideParagraph]]:
        """Never one line of a paragraph alone, nor a heading last, unless nothing else would fit."""
        for index, paragraph in enumerate(self.paragraphs):
            room -= paragraph.space_before if index else 0
            if paragraph.height(width) <= room:
                room -= paragraph.height(width)
                continue
            head, tail = list(self.paragraphs[:index]), list(self.paragraphs[index:])
            count, fitting = len(paragraph.lines(width)), int(room // paragraph.line_height)
            if (line := min(fitting, count - 2)) >= 2:
                first, tail[0] = paragraph.cut(width, line)
                return [*head, first], tail
            while head and head[-1].is_heading and not (must and len(head) == 1):
                tail.insert(0, head.pop())
            if must and not head:
                head, tail = [paragraph], tail[1:]
                if count > 1:
                    head[0], rest = paragraph.cut(width, max(fitting, 1))
                    tail.insert(0, rest)
            return head, tail
        return list(self.paragraphs), []

    def without_heading(self) -> Split:
        kept = len(self.paragraphs)
        while kept and self.paragraphs[kept - 1].is_heading:
            kept -= 1
        body, heading = self.paragraphs[:kept], self.paragraphs[kept:]
        return Text(body) if body else None, Text(heading) if heading else None

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        shapes.bodies.append(shapes.text("Text", box, self.paragraphs))


class Footnote(Text):
    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        shapes.text("Footnote", box, self.paragraphs, anchor="b")


@dataclass
class Subheading(SlideElement):
    """A template's heading within a slide, over a hairline."""

    paragraph: SlideParagraph

    def height(self, width: float) -> float:
        return self.paragraph.height(width) + 7

    def without_heading(self) -> Split:
        return None, self

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        shapes.text("Heading", box._replace(height=box.height - 7), [self.paragraph], anchor="b")
        shapes.line(Box(box.x, box.bottom - 3, box.width, 0), shapes.palette.rule)


@dataclass
class Arrow(SlideElement):
    """A heading that points to the next column, for stages in order."""

    paragraph: SlideParagraph
    tone: str

    def height(self, width: float) -> float:
        return self.paragraph.height(width - 50) + 14

    def without_heading(self) -> Split:
        return None, self

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        shapes.text(
            "Arrow", box, [self.paragraph], shapes.palette.text_fill(self.tone), (14, 0), "ctr", ARROW
        )


@dataclass
class ShadedBox(SlideElement):
    """A shaded ground. A card has a line of its tone on top, a callout at its side; the others are solid."""

    content: SlideElement
    style: Literal["card", "callout", "badge", "statement", "code"]
    tone: str = "muted"
    growth: float = 0

    @property
    def padding(self) -> tuple[float, float]:
        return {"code": (10, 7), "statement": (22, 20)}.get(self.style, (14, 11))

    def height(self, width: float) -> float:
        return self.content.height(width - 2 * self.padding[0]) + 2 * self.padding[1]

    def stretch(self, width: float) -> float:
        return self.growth

    @property
    def fills_column(self) -> bool:
        return self.style != "code"

    def least_width(self) -> float:
        if self.style == "code" and isinstance(self.content, Text):
            return max(paragraph.widths()[1] for paragraph in self.content.paragraphs) + 2 * self.padding[0]
        return self.content.least_width()

    def split(self, width: float, room: float, must: bool) -> Split:
        if not must and (room < 80 or self.height(width) < 130):
            return None, self
        head, tail = self.content.split(width - 2 * self.padding[0], room - 2 * self.padding[1], must)
        return head and replace(self, content=head), tail and replace(self, content=tail)

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        palette, name = shapes.palette, self.style.capitalize()
        fill = palette.tint(self.tone, 7) if self.style == "callout" else palette.tint("primary", 5)
        if self.style in ("badge", "statement"):
            fill = palette.text_fill(self.tone)
        if isinstance(self.content, Text):
            shapes.text(
                name,
                box,
                self.content.paragraphs,
                fill,
                self.padding,
                "ctr" if self.style == "badge" else "t",
            )
        else:
            shapes.rectangle(name, box, fill)
            self.content.draw(shapes, box.inset(*self.padding))
        if self.style == "card" and self.tone != "muted":
            shapes.rectangle("Edge", box._replace(height=3), palette.solid(self.tone))
        elif self.style == "callout":
            shapes.rectangle("Edge", box._replace(width=3), palette.solid(self.tone))

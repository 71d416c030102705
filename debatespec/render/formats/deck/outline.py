"""The document tree as a cover and a list of sections, each of which starts a slide."""

from dataclasses import dataclass, field
from typing import TypeGuard

from debatespec.base.text import one_line
from debatespec.render.document.tree import Block, Blocks, Directive, Heading, span_text, walk


@dataclass
class SlideSection:
    title: str
    part: str = ""  # the `#` heading that it is under
    blocks: list[Block] = field(default_factory=list)

    def directives(self, name: str) -> list[Directive]:
        return [block for block in walk(self.blocks) if is_directive(block, name)]

    @property
    def notes(self) -> list[Block]:
        return [block for directive in self.directives("notes") for block in directive.children]


def is_directive(block: Block, name: str) -> TypeGuard[Directive]:
    return isinstance(block, Directive) and block.name == name


def outline(blocks: Blocks, topic: str) -> tuple[SlideSection, list[SlideSection]]:
    """The first `#` is the cover. A later one names a part, and `##` starts a slide."""
    sections = [SlideSection(one_line(topic))]
    headings = [block for block in blocks if isinstance(block, Heading) and not block.in_prose]
    cover = headings.pop(0) if headings and headings[0].level == 1 and blocks[0] is headings[0] else None
    slide_level = max(2, min((heading.level for heading in headings), default=2))
    part = ""
    for block in blocks:
        if isinstance(block, Heading) and not block.in_prose and block.level <= slide_level:
            title = one_line(span_text(block.spans)) or sections[-1].title
            if block is cover:
                sections[0].title = title
                continue
            part = title if block.level == 1 else part
            sections.append(SlideSection(title, "" if block.level == 1 else part))
        else:
            sections[-1].blocks.append(block)
    return sections[0], sections[1:]

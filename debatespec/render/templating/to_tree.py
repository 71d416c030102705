"""A template and its variables to a document tree.

A template writes Markdown. In it:

    {{ value }}                      text, on one line, whatever characters it holds
    {{ turn.argument }}              Prose, parsed on its own; `| prose` marks a string, `| plain` flattens
    {{ text | tone("bad") }}         coloured text; also `| code`, `| link(url)`, `| code_block(language)`
    {{ directive("chart", key=1) }}  a Directive
    {% call directive("callout") %}  a Directive with children, up to {% endcall %}
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from debatespec.render.document.parser import parse_markdown, parse_prose
from debatespec.render.document.tree import (
    Block,
    Blocks,
    Code,
    Directive,
    Heading,
    Inlines,
    ListBlock,
    Paragraph,
    Quote,
    Span,
    Table,
    joined,
    lines_of,
    span_text,
)
from debatespec.render.templating.draft import (
    SLOT,
    DirectiveCall,
    Insertion,
    Isolated,
    Prose,
    TemplateOutput,
    Verbatim,
    draft,
)
from debatespec.spec.project.root import Project


def render_tree(name: str, variables: Mapping[str, Any], project: Project) -> Blocks:
    return fill(draft(name, {**variables, "brand": project.settings.brand.name or ""}, project.root))


def fill(written: TemplateOutput, under: int = 0) -> Blocks:
    return _Filler(written.slots, under).blocks(parse_markdown(written.markdown))


class _Filler:
    def __init__(self, slots: list[Insertion], level: int) -> None:
        self.slots = {str(number): slot for number, slot in enumerate(slots)}
        self.level = level  # of the template's last heading

    def blocks(self, blocks: Blocks) -> Blocks:
        return tuple(filled for block in blocks for filled in self.block(block))

    def block(self, block: Block) -> Iterator[Block]:
        match block:
            case Paragraph():
                yield from self.paragraph(block.spans)
            case Heading():
                self.level = block.level
                yield Heading(block.level, self.inlines(block.spans))
            case Code():
                yield Code(self.verbatim(block.text), self.verbatim(block.language))
            case Quote():
                yield Quote(self.blocks(block.children))
            case ListBlock():
                yield ListBlock(tuple(map(self.blocks, block.items)), block.start)
            case Table():
                header, *rows = (tuple(map(self.inlines, row)) for row in (block.header, *block.rows))
                yield Table(header, tuple(rows), block.aligns)
            case _:
                yield block

    def paragraph(self, spans: Inlines) -> Iterator[Block]:
        """Prose runs on from the words before it. Its other blocks split the paragraph."""
        run: list[Span] = []
        after_blocks = False
        for piece in self.pieces(spans):
            if isinstance(piece, Span):
                run.append(piece)
                after_blocks = after_blocks and not piece.text.strip()
                continue
            if after_blocks:
                yield from _paragraph(run)
                run = []
            for index, block in enumerate(piece):
                if index or not isinstance(block, Paragraph):
                    yield from _paragraph(run)
                    run = []
                if isinstance(block, Paragraph):
                    run += block.spans
                else:
                    yield block
            after_blocks = True
        yield from _paragraph(run)

    def inlines(self, spans: Inlines) -> Inlines:
        parts = ((p,) if isinstance(p, Span) else joined(lines_of(p), "\n") for p in self.pieces(spans))
        return tuple(span for part in parts for span in part)

    def pieces(self, spans: Inlines) -> Iterator[Span | Blocks]:
        for span in spans:
            for odd, part in enumerate(SLOT.split(span.text)):
                slot = self.slots.get(part) if odd % 2 else Span(part)
                if isinstance(slot, Span) and slot.text:
                    code, url = span.code or slot.code, slot.url or span.url
                    yield replace(
                        span, text=slot.text, code=code, url=url, tone=slot.tone, sources=slot.sources
                    )
                elif isinstance(slot, Isolated):
                    yield parse_markdown(slot, self.level)
                elif isinstance(slot, Prose):
                    yield parse_prose(slot, self.level)
                elif isinstance(slot, Verbatim):
                    yield (Code(slot.text.removesuffix("\n"), slot.language),)
                elif isinstance(slot, DirectiveCall):
                    yield (Directive(slot.name, slot.arguments, self.blocks(parse_markdown(slot.body))),)

    def verbatim(self, text: str) -> str:
        return span_text(self.inlines((Span(text),)))


def _paragraph(run: list[Span]) -> Iterator[Paragraph]:
    shown = [index for index, span in enumerate(run) if span.text.strip()]
    if shown:
        yield Paragraph(tuple(run[shown[0] : shown[-1] + 1]))

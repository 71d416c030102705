"""Speaker notes."""

from collections.abc import Iterable, Iterator
from typing import Any

from debatespec.render.document.tree import Block, Directive, Heading, ListBlock, Quote, lines_of, span_text


def write_notes(slide: Any, blocks: Iterable[Block]) -> None:
    lines = list(_lines(blocks))
    # A reference's notes master may have no place for text.
    if not lines or (frame := slide.notes_slide.notes_text_frame) is None:
        return
    for index, (line, is_heading) in enumerate(lines):
        paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
        paragraph.text = line
        for run in paragraph.runs if is_heading else ():
            run.font.bold = True


def _lines(blocks: Iterable[Block]) -> Iterator[tuple[str, bool]]:
    for block in blocks:
        if isinstance(block, ListBlock):
            for number, item in enumerate(block.items, block.start or 0):
                marker = "• " if block.start is None else f"{number}. "
                for index, (line, is_heading) in enumerate(_lines(item)):
                    yield ("    " if index else marker) + line, is_heading
        elif isinstance(block, Quote | Directive):
            yield from _lines(block.children)
        else:
            for spans in lines_of([block]):
                addresses = dict.fromkeys(span.url for span in spans if span.url and span.url != span.text)
                yield span_text(spans) + "".join(f" <{url}>" for url in addresses), isinstance(block, Heading)

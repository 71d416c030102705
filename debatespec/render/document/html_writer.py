"""The document tree as safe HTML: no script, no image, and no address but a link's."""

import re
from collections.abc import Iterable
from html import escape

from debatespec.render.document.direction import is_right_to_left
from debatespec.render.document.tree import (
    Align,
    Block,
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
    plain_text,
    span_text,
)


def class_name(name: object) -> str:
    return re.sub(r"[^a-z0-9-]", "", str(name).lower())


def direction(text: str) -> str:
    return ' dir="rtl"' if is_right_to_left(text) else ""


def inline_html(spans: Inlines) -> str:
    return "".join(map(_span, spans))


class HtmlWriter:
    """A tone is the class `tone-NAME`, and a directive a `div` of its name's class."""

    def blocks(self, blocks: Iterable[Block]) -> str:
        return "".join(self.block(block) + "\n" for block in blocks)

    def block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return _element("p", block.spans)
            case Heading():
                return self.heading(block)
            case Code():
                return f"<pre><code>{escape(block.text)}</code></pre>"
            case Quote():
                return (
                    f"<blockquote{direction(plain_text([block]))}>{self.blocks(block.children)}</blockquote>"
                )
            case ListBlock():
                tag, start = ("ul", "") if block.start is None else ("ol", f' start="{block.start}"')
                items = "".join(f"<li>{self.blocks(item)}</li>" for item in block.items)
                return f"<{tag}{start}{direction(plain_text([block]))}>{items}</{tag}>"
            case Table():
                return self.table(block)
            case Directive():
                return self.directive(block)
            case _:
                return "<hr>"

    def heading(self, heading: Heading) -> str:
        return _element(f"h{heading.level}", heading.spans, ' class="in-prose"' if heading.in_prose else "")

    def table(self, table: Table, columns: str = "", attributes: str = "") -> str:
        def cell(tag: str, spans: Inlines, align: Align) -> str:
            classes = " ".join(self.cell_classes(spans, align))
            return _element(tag, spans, f' class="{classes}"' if classes else "")

        def row(tag: str, cells: tuple[Inlines, ...]) -> str:
            return f"<tr>{''.join(cell(tag, *pair) for pair in zip(cells, table.aligns, strict=True))}</tr>\n"

        attributes += direction(span_text(joined(table.header, " ")))
        head, body = row("th", table.header), "".join(row("td", cells) for cells in table.rows)
        return f"<table{attributes}>{columns}<thead>{head}</thead><tbody>{body}</tbody></table>"

    def cell_classes(self, spans: Inlines, align: Align) -> list[str]:
        return [] if align == "left" else [align]

    def directive(self, directive: Directive) -> str:
        tone = f" edge-{class_name(directive.arguments['tone'])}" if "tone" in directive.arguments else ""
        return f'<div class="{class_name(directive.name)}{tone}">{self.blocks(directive.children)}</div>'


def _element(tag: str, spans: Inlines, attributes: str = "") -> str:
    return f"<{tag}{attributes}{direction(span_text(spans))}>{inline_html(spans)}</{tag}>"


def _span(span: Span) -> str:
    html = escape(span.text).replace("\n", "<br>")
    styles = {
        "code": span.code,
        "del": span.strike,
        "em": span.italic,
        "strong": span.bold,
        "sup": span.sources,
    }
    for tag, used in styles.items():
        if used:
            html = f"<{tag}>{html}</{tag}>"
    if span.tone:
        html = f'<span class="tone tone-{class_name(span.tone)}">{html}</span>'
    return f'<a href="{escape(span.url)}" rel="noopener noreferrer">{html}</a>' if span.url else html

"""A web page's words, lists and tables, as a browser on a desk shows them, less its menus."""

import re
from collections.abc import Iterator, Sequence

from lxml import etree

from debatespec.base import limits
from debatespec.sources.readers import markdown
from debatespec.sources.readers.blocks import too_large
from debatespec.sources.readers.html.shown import DEEPEST, Element, keep_what_is_shown, too_deep

_HEADINGS = {f"h{level}": "#" * level for level in range(1, 7)}
_BLOCKS = {
    *_HEADINGS,
    *("html", "body", "main", "article", "section", "aside", "header", "footer", "div", "p", "blockquote"),
    *(
        "dl",
        "dt",
        "dd",
        "figure",
        "figcaption",
        "details",
        "summary",
        "address",
        "form",
        "fieldset",
        "legend",
    ),
    *("hr", "center", "caption", "tr", "td", "th", "li", "menu", "option"),
}
_SPACE = re.compile(r"\s+")
_INVISIBLE = str.maketrans("", "", "\u00ad\u200b\u2060\ufeff")
# Stand-ins for white space that must outlast the tidying of a page's own.
_PARAGRAPH, _INDENT = "\x1e", "\x1f"


def blocks(source: str, style_sheets: Sequence[str] = ()) -> Iterator[str]:
    """`style_sheets` are those that the page links to, where they were saved with it."""
    if source.count("<") > 2 * limits.DOCUMENT_ELEMENTS:
        raise too_large(f"{limits.DOCUMENT_ELEMENTS:,} elements")
    # Browsers show what follows these closing tags, and lxml would drop it.
    source = re.sub(r"</(body|html)\s*>", "", source, flags=re.IGNORECASE)
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(source.encode(errors="replace"), parser)
    if any("depth" in error.message for error in parser.error_log):
        raise too_deep()
    if root is None:
        return
    title = " ".join((root.findtext("head/title") or "").split())
    page = _Page()
    keep_what_is_shown(root, style_sheets)
    etree.strip_tags(root, "font", "b", "i", "u")  # old pages leave them open, which nests without end
    text = page.tidy(page.text(_main_part(root), 0))
    if text and title and title not in text and not text.startswith("# "):
        yield f"# {title}"
    yield markdown.one_bar(text.replace(_INDENT, " "))


def _main_part(root: Element) -> Element:
    """The part that a page marks as its content, where that holds most of its words."""
    marked = root.xpath("//main | //*[@role='main']")
    return marked[0] if marked and 2 * _length(marked[0]) > _length(root) else root


def _length(element: Element) -> int:
    return sum(len(text.strip()) for text in element.itertext())


class _Page:
    def __init__(self) -> None:
        self.cells = 0

    def tidy(self, text: str) -> str:
        paragraphs = (
            "\n".join(kept for line in each.split("\n") if (kept := re.sub(" +", " ", line).strip(" ")))
            for each in text.split(_PARAGRAPH)
        )
        return "\n\n".join(filter(None, paragraphs))

    def inside(self, element: Element, depth: int) -> str:
        parts = [_words(element.text)]
        for child in element:
            text = self.text(child, depth + 1)
            if text[:1].isdigit() and parts[-1] == "" and len(parts) > 1 and child.get("class"):
                text = (
                    f" {text}" if parts[-2][-1:].isdigit() else text
                )  # a style sheet sets such figures apart
            parts += [text, _words(child.tail)]
        return "".join(parts)

    def text(self, element: Element, depth: int) -> str:
        if depth > DEEPEST:
            raise too_deep()
        tag = element.tag
        if tag == "br":
            return "\n"
        if tag == "img":
            return f" [picture: {label}] " if (label := _words(element.get("alt")).strip()) else ""
        if tag == "input":
            return _field(element)
        if tag == "select":
            chosen = element.xpath(".//option[@selected]") or element.xpath(".//option")[:1]
            return "".join(f" [{self.inside(each, depth).strip()}] " for each in chosen)
        if tag == "math" and element.get("alttext"):
            return f" {_words(element.get('alttext'))} "
        if tag == "pre":
            for line_break in element.iter("br"):
                line_break.text = "\n"
            lines = "".join(element.itertext()).strip("\n").replace(" ", _INDENT)
            return _block(f"```\n{lines}\n```")
        if tag in ("ul", "ol"):
            return _block(self.items(element, depth))
        if tag == "table":
            return self.table(element, depth)
        text = self.inside(element, depth)
        if tag in ("del", "s", "strike") or element.get("data-struck"):
            text = _PARAGRAPH.join(map(markdown.struck, text.split(_PARAGRAPH)))
        if tag == "sup":
            return markdown.raised(text)
        if tag in _HEADINGS and text.strip():
            return _block(f"{_HEADINGS[tag]} {' '.join(text.split())}")
        return _block(text) if tag in _BLOCKS else text

    def items(self, element: Element, depth: int) -> str:
        lines = [_words(element.text)]
        step = 1 if element.get("reversed") is None else -1
        number = _whole(element, "start", 1 if step > 0 else len(element.findall("li")), 10**9)
        for child in element:
            text = (
                self.tidy(self.text(child, depth + 1)).replace("\n\n", "\n").replace("\n", f"\n{_INDENT * 2}")
            )
            if child.tag == "li":
                number = _whole(child, "value", number, 10**9)
                style = child.get("type") or element.get("type", "1")
                marker = (
                    f"{markdown.numeral(number, style if len(style) == 1 else '1')}."
                    if element.tag == "ol"
                    else "-"
                )
                lines += [f"{marker} {text}"] if text else []
                number += step
            elif text:
                lines.append(_INDENT * 2 + text)
            lines.append(_words(child.tail))
        return "\n".join(lines)

    def table(self, element: Element, depth: int) -> str:
        rows = element.xpath("./tr | ./*[not(self::table or self::tfoot)]/tr") + element.xpath("./tfoot/tr")
        cells = [list(row.iterchildren("td", "th")) for row in rows]
        nests = element.find(".//table") is not None and not element.xpath("./tr/th | ./*/tr/th")
        if nests or element.get("role") == "presentation" or max(map(len, cells), default=0) < 2:
            return _block(self.inside(element, depth))  # it only lays the page out
        grid: list[dict[int, str]] = [{} for _ in rows]
        for top, row in enumerate(cells):
            left = 0
            for cell in row:
                while left in grid[top]:
                    left += 1
                text = " ".join(self.text(cell, depth + 1).split())
                across = _whole(cell, "colspan", 1, markdown.MOST_COLUMNS) or 1
                covered = grid[top : top + (_whole(cell, "rowspan", 1, len(rows)) or len(rows))]
                self.count(across * len(covered))
                repeated = markdown.spanned(text) if len(row) > 1 else ""
                for values in covered:
                    values.update(dict.fromkeys(range(left, left + across), repeated))
                grid[top][left] = text
                cell.clear(keep_tail=True)
        self.count(sum(max(values, default=0) + 1 - len(values) for values in grid))
        lines = ([values.get(column, "") for column in range(max(values, default=-1) + 1)] for values in grid)
        outside_cells = self.inside(element, depth)  # its caption, and what browsers move above it
        return _block(outside_cells) + _block(markdown.table(lines).replace(" ", _INDENT))

    def count(self, cells: int) -> None:
        self.cells += cells
        if self.cells > limits.DOCUMENT_ELEMENTS:
            raise too_large(f"{limits.DOCUMENT_ELEMENTS:,} elements")


def _block(text: str) -> str:
    return f"{_PARAGRAPH}{text}{_PARAGRAPH}"


def _words(text: str | None) -> str:
    return _SPACE.sub(" ", text).translate(_INVISIBLE) if text else ""


def _whole(element: Element, name: str, default: int, most: int) -> int:
    written = element.get(name, "").strip()[:12]
    return min(int(written), most) if written.isdecimal() else default


def _field(element: Element) -> str:
    kind, value = element.get("type", "text").lower(), _words(element.get("value")).strip()
    if kind in ("checkbox", "radio"):
        return f" {markdown.box(element.get('checked') is not None)} "
    return f" [{value}] " if value and kind not in ("hidden", "password", "submit", "button") else ""

"""A Word document, with tracked changes accepted."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from debatespec.spec.context.readers.parts import MOST_COLUMNS, Package, markdown_table, outermost

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTES = {"footnoteReference": "", "endnoteReference": "e"}
_FIGURES = ("txbxContent", "chart", "relIds")


def blocks(data: bytes) -> Iterator[str]:
    package = Package(data)
    main = package.links("")["officeDocument"]
    document = _Document(package, package.links(main))
    (body,) = package.xml(main).findall("body")
    yield from document.blocks(body)
    for kind, prefix in (("footnotes", ""), ("endnotes", "e")):
        for note in package.xml(document.links[kind]) if kind in document.links else ():
            if text := " ".join(document.blocks(note, in_cell=True)).strip():
                yield f"[^{prefix}{note.get('id')}]: {text}"


class _Document:
    def __init__(self, package: Package, links: dict[str, str]) -> None:
        self.package = package
        self.links = links
        styles = package.xml(links["styles"]).findall("style") if "styles" in links else []
        # A style's id is in the author's language; its name is always English.
        self.styles = {style.get("styleId", ""): _setting(style, "name").lower() for style in styles}

    def blocks(self, container: Element, *, in_cell: bool = False) -> Iterator[str]:
        for block in outermost(container, "p", "tbl"):
            if block.tag == "tbl":
                rows = self.rows(block)
                # Markdown has no table within a table.
                yield f"({'; '.join(map(', '.join, rows))})" if in_cell else markdown_table(rows)
                continue
            if text := self.text(block).strip():
                yield text if in_cell else self.marker(block) + text
            for figure in outermost(block, *_FIGURES):
                if figure.tag == "txbxContent":
                    yield from self.blocks(figure, in_cell=in_cell)
                else:
                    yield self.package.figure(figure, self.links)

    def rows(self, table: Element) -> list[list[str]]:
        rows = []
        for row in outermost(table, "tr"):
            if row.find("trPr/del") is not None:
                continue
            cells = [""] * _count(row, "trPr/gridBefore")
            for cell in outermost(row, "tc"):
                cells.append(" ".join(self.blocks(cell, in_cell=True)))
                cells += [""] * (_count(cell, "tcPr/gridSpan") - 1)
            rows.append(cells)
        return rows

    def text(self, element: Element) -> str:
        pieces = []
        for piece in outermost(element, "t", "hyperlink", *_CHARACTERS, *_NOTES, *_FIGURES):
            if piece.tag == "t":
                pieces.append(piece.text or "")
            elif piece.tag == "hyperlink":
                label, url = self.text(piece), self.links.get(piece.get("r:id", ""), "")
                pieces.append(f"[{label}]({url[:500]})" if url and label not in ("", url) else label)
            elif piece.tag in _NOTES:
                pieces.append(f"[^{_NOTES[piece.tag]}{piece.get('id')}]")
            else:
                pieces.append(_CHARACTERS.get(piece.tag, ""))
        return "".join(pieces)

    def marker(self, paragraph: Element) -> str:
        style = self.styles.get(_setting(paragraph, "pPr/pStyle"), "")
        if heading := re.fullmatch("heading ([1-6])|title", style):
            return "#" * int(heading[1] or 1) + " "
        is_numbered = _setting(paragraph, "pPr/numPr/numId") not in ("", "0")
        if is_numbered or style.startswith(("list bullet", "list number")):
            return "  " * _count(paragraph, "pPr/numPr/ilvl") + "- "
        return ""


def _setting(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get("val", "")


def _count(element: Element, path: str) -> int:
    return min(int(_setting(element, path) or 0), MOST_COLUMNS)

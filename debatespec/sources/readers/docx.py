"""A Word document, with tracked changes accepted, hidden text left out, and struck text marked."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from debatespec.sources.readers import markdown
from debatespec.sources.readers.formulas import formula
from debatespec.sources.readers.office import Package, is_on, outermost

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
        self.styles = {style.get("styleId", ""): style for style in styles}

    def blocks(self, container: Element, *, in_cell: bool = False) -> Iterator[str]:
        for block in outermost(container, "p", "tbl"):
            if block.tag == "tbl":
                rows = self.rows(block)
                # Markdown has no table within a table.
                yield f"({'; '.join(map(', '.join, rows))})" if in_cell else markdown.table(rows)
                continue
            if text := markdown.marked(self.runs(block, block)).strip():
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

    def runs(self, element: Element, paragraph: Element) -> Iterator[markdown.Run]:
        for each in outermost(element, "r", "hyperlink", "oMath"):
            if each.tag == "oMath":
                yield markdown.Run(formula(each))
            elif each.tag == "hyperlink":
                label, url = (
                    markdown.marked(self.runs(each, paragraph)),
                    self.links.get(each.get("r:id", ""), ""),
                )
                yield markdown.Run(f"[{label}]({url[:500]})" if url and label not in ("", url) else label)
            else:
                yield from self.run(each, paragraph)

    def run(self, run: Element, paragraph: Element) -> Iterator[markdown.Run]:
        styles = [
            *self.lineage(_setting(run, "rPr/rStyle")),
            *self.lineage(_setting(paragraph, "pPr/pStyle")),
        ]
        look = {
            each.tag: each.get("val", "1")
            for owner in [run, *styles][::-1]
            for each in owner.findall("rPr/*")
        }
        is_struck = is_on(look.get("strike")) or is_on(look.get("dstrike"))
        for piece in (
            () if is_on(look.get("vanish")) else outermost(run, "t", *_CHARACTERS, *_NOTES, *_FIGURES)
        ):
            if piece.tag in _NOTES:
                yield markdown.Run(f"[^{_NOTES[piece.tag]}{piece.get('id')}]")
            else:
                text = _CHARACTERS.get(piece.tag, "") if piece.tag != "t" else piece.text or ""
                yield markdown.Run(text, is_struck, look.get("vertAlign") == "superscript")

    def lineage(self, style_id: str) -> list[Element]:
        """A style and those that it is based on, nearest first."""
        styles: list[Element] = []
        while style_id in self.styles and len(styles) < 10:
            styles.append(self.styles[style_id])
            style_id = _setting(styles[-1], "basedOn")
        return styles

    def marker(self, paragraph: Element) -> str:
        styles = self.lineage(_setting(paragraph, "pPr/pStyle"))
        # A style's id is in the author's language; its name is always English.
        name = _setting(styles[0], "name").lower() if styles else ""
        if heading := re.fullmatch("heading ([1-6])|title", name):
            return "#" * int(heading[1] or 1) + " "
        numbered = next(
            (each for each in (paragraph, *styles) if each.find("pPr/numPr") is not None), paragraph
        )
        listed = re.fullmatch(r"list (?:bullet|number)(?: (\d))?", name)
        if listed or _setting(numbered, "pPr/numPr/numId") not in ("", "0"):
            level = _count(numbered, "pPr/numPr/ilvl") or (int(listed[1] or 1) - 1 if listed else 0)
            return "  " * level + "- "
        return ""


def _setting(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get("val", "")


def _count(element: Element, path: str) -> int:
    return min(int(_setting(element, path) or 0), markdown.MOST_COLUMNS)

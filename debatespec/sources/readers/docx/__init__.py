"""A Word document, with tracked changes accepted, hidden text left out, and struck text marked."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from debatespec.sources.readers import charts, markdown, paint, symbols
from debatespec.sources.readers.blocks import Block, Doubt, hides
from debatespec.sources.readers.docx.bars import under_bars
from debatespec.sources.readers.docx.numbering import Numbering
from debatespec.sources.readers.docx.styles import Look, Styles, has_backdrop, shaded
from debatespec.sources.readers.drawing import Palette
from debatespec.sources.readers.formulas import formula
from debatespec.sources.readers.office import Package, first, is_on, outermost, setting
from debatespec.sources.readers.paint import Paint

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTES = {"footnoteReference": "", "endnoteReference": "e"}
_PIECES = ("t", "sym", "fldChar", "drawing", "pict", "object", "ruby", *_CHARACTERS, *_NOTES)
_PAGE_FIELD = re.compile(r"\s*(NUM|SECTION)?PAGES?\b")
_AROUND_PAGE_NUMBERS = re.compile(r"(\W|page|of)*", re.IGNORECASE)
_EMBEDDED = "has an embedded file, which is not read. If it matters, save it apart and name it too."

_ROW_HEIGHT = 228_600  # a quarter of an inch


def blocks(data: bytes) -> Iterator[Block]:
    package = Package(data)
    main = package.links("")["officeDocument"]
    root = package.xml(main)
    (body,) = root.findall("body")
    document = _Document(package, package.links(main))
    margins = document.margins(body)
    document.black_out([body, *margins.values()])
    is_white = all(
        each.get("color", "").upper() == "FFFFFF" and not len(each) for each in root.findall("background")
    )
    page = paint.WHITE if is_white and not has_backdrop(margins.values(), logos_count=False) else None
    # They come first, so that they stand under no heading of the body.
    yield from dict.fromkeys(document.margin(part, each) for part, each in margins.items())
    for stretch in _between_page_breaks(body):
        yield from document.blocks(stretch, None if has_backdrop([stretch]) else page)
    yield from document.notes(page)
    yield from hides(["some text"] if document.hides_text else [])
    if body.find(".//altChunk") is not None:
        yield Doubt(_EMBEDDED)


def _between_page_breaks(body: Element) -> Iterator[Element]:
    stretch = Element("body")
    for block in body:
        stretch.append(block)
        if any(each.get("type") == "page" for each in block.iter("br")):
            yield stretch
            stretch = Element("body")
            if has_backdrop([block]):  # it may lie on either side of the break
                stretch.append(Element("anchor", behindDoc="1"))
    yield stretch


def _drop_page_numbers(margin: Element) -> None:
    is_number = False
    for each in list(margin.iter()):
        if _PAGE_FIELD.match(each.get("instr", "")):
            each.clear()
        elif each.tag == "instrText" or each.get("fldCharType") == "end":
            is_number = each.tag == "instrText" and (is_number or bool(_PAGE_FIELD.match(each.text or "")))
        elif is_number and each.tag == "t":
            each.text = ""


class _Document:
    def __init__(self, package: Package, links: dict[str, str]) -> None:
        self.package = package
        self.links = self.main_links = links  # those of the part that is being read
        self.styles = Styles(self._part("styles"))
        self.numbering = Numbering(self._part("numbering"))
        self.cited: set[str] = set()  # the notes whose marks are shown
        self.fields: list[bool] = []  # for each open field, whether its code has ended and its result begun
        self.hides_text = False
        self._blacked_out: set[Element] = set()  # paragraphs

    def _part(self, kind: str) -> Element:
        return self.package.xml(self.main_links[kind]) if kind in self.main_links else Element(kind)

    def black_out(self, parts: Iterable[Element]) -> None:
        palette = Palette(self._part("theme"))
        self._blacked_out = {each for part in parts for each in under_bars(part, palette)}

    def margins(self, body: Element) -> dict[str, Element]:
        """The headers and footers that some page shows. Word keeps those that were switched off."""
        has_even = is_on(setting(self._part("settings"), "evenAndOddHeaders", "1"))
        parts = []
        for section in body.iter("sectPr"):
            shown = {"default": True, "even": has_even, "first": is_on(setting(section, "titlePg", "1"))}
            references = (each for each in section if each.tag in ("headerReference", "footerReference"))
            parts += [
                self.links[each.attrib["r:id"]] for each in references if shown.get(each.get("type", ""))
            ]
        return {part: self.package.xml(part) for part in dict.fromkeys(parts)}

    def margin(self, part: str, root: Element) -> str:
        self.links, self.fields = self.package.links(part), []
        _drop_page_numbers(root)
        text = " ".join(self.blocks(root, None if has_backdrop([root]) else paint.WHITE, in_cell=True))
        text = " ".join(
            [*text.split(), *(each.get("string", "") for each in root.iter("textpath"))]
        )  # a watermark
        self.links, self.fields = self.main_links, []
        return (
            ""
            if _AROUND_PAGE_NUMBERS.fullmatch(text)
            else f"{'Header' if root.tag == 'hdr' else 'Footer'}: {text}"
        )

    def notes(self, page: Paint) -> Iterator[str]:
        for kind, prefix in (("footnotes", ""), ("endnotes", "e")):
            self.links = self.package.links(self.main_links[kind]) if kind in self.main_links else {}
            for note in self._part(kind):
                mark, self.fields = f"[^{prefix}{note.get('id')}]", []
                if mark in self.cited and (text := " ".join(self.blocks(note, page, in_cell=True)).strip()):
                    yield f"{mark}: {text}"

    def blocks(self, container: Element, ground: Paint, *, in_cell: bool = False) -> Iterator[str]:
        for block in outermost(container, "p", "tbl"):
            if block.tag == "tbl":
                rows = markdown.merged(self.rows(block, self.styles.ground_of_table(block, ground)))
                # Markdown has no table within a table.
                yield f"({'; '.join(map(', '.join, rows))})" if in_cell else markdown.table(rows)
            else:
                yield from self.paragraph(block, self.styles.ground_of_paragraph(block, ground), in_cell)

    def rows(self, table: Element, ground: Paint) -> Iterator[list[markdown.Cell]]:
        for number, row in enumerate(outermost(table, "tr")):
            if row.find("trPr/del") is not None:
                continue
            cells = [markdown.Cell()] * _count(row, "trPr/gridBefore")
            for cell in outermost(row, "tc"):
                span = _count(cell, "tcPr/gridSpan") or 1
                if number and setting(cell, "tcPr/vMerge", "continue") == "continue":
                    cells += [markdown.Cell(joins="above")] * span
                elif setting(cell, "tcPr/hMerge", "continue") == "continue":
                    cells += [markdown.Cell(joins="left")] * span
                else:
                    shading = shaded(cell.find("tcPr/shd"), shaded(row.find("tblPrEx/shd"), ground))
                    texts = (
                        self.blocks(cell, shading, in_cell=True) if cell.find("tcPr/cellDel") is None else ()
                    )
                    cells += [markdown.Cell(" ".join(texts)), *[markdown.Cell(joins="left")] * (span - 1)]
            yield cells

    def paragraph(self, paragraph: Element, ground: Paint, in_cell: bool) -> Iterator[str]:
        style, drawings = self.styles.of_paragraph(paragraph), list[Element]()
        cited = set(self.cited) if paragraph in self._blacked_out else None
        text = markdown.marked(self.runs(paragraph, style, ground, drawings)).strip()
        if text and cited is not None:
            text, self.cited, self.hides_text = paint.BLACKED_OUT, cited, True
        properties = paragraph.find("pPr")
        is_gone = properties is not None and (
            properties.find("rPr/del") is not None
            or properties.find("rPr/moveFrom") is not None
            or self.styles.look(properties, style, ground).is_hidden
        )
        if text or not is_gone:  # a paragraph that is deleted or hidden takes no number
            marker, label = self.marker(paragraph, style)
            if in_cell and (text or label):
                yield f"{label} {text}".strip()
            elif text:
                yield marker + text
        for drawing in sorted(drawings, key=_position):
            yield from self.drawing(drawing, None, in_cell)

    def drawing(self, element: Element, ground: Paint, in_cell: bool) -> Iterator[str]:
        """The text boxes and charts in it."""
        properties = (each for each in element if each.tag in ("docPr", "cNvPr"))
        if any(is_on(each.get("hidden")) for each in properties) or "visibility:hidden" in element.get(
            "style", ""
        ):
            self.hides_text |= element.find(".//t") is not None
        elif element.tag == "txbxContent":
            outer, self.fields = self.fields, []
            yield from self.blocks(element, ground, in_cell=in_cell)
            self.fields = outer
        elif element.tag in charts.FIGURES:
            yield charts.figure(self.package, element, self.links)
        else:
            if (shape := element.find("spPr")) is not None:
                ground = Palette(None).fill([shape], None) or None
            for child in element[:1] if element.tag == "AlternateContent" else element:
                yield from self.drawing(child, ground, in_cell)

    def runs(
        self, element: Element, style: str, ground: Paint, drawings: list[Element]
    ) -> Iterator[markdown.Run]:
        for each in outermost(element, "r", "hyperlink", "oMath"):
            if each.tag == "oMath":
                looks = [self.styles.look(run, style, ground) for run in each.iter("r")]
                if not all(look.is_hidden or look.is_unseen for look in looks):
                    yield markdown.Run(formula(each))
            elif each.tag == "hyperlink":
                label = markdown.marked(self.runs(each, style, ground, drawings))
                url = self.links.get(each.get("r:id", ""), "")
                is_link = url and label.strip() not in ("", url) and paint.BLACKED_OUT not in label
                yield markdown.Run(f"[{label}]({url[:500]})" if is_link else label)
            else:
                yield from self.run(each, self.styles.look(each, style, ground), drawings)

    def run(self, run: Element, look: Look, drawings: list[Element]) -> Iterator[markdown.Run]:
        for piece in outermost(run, *_PIECES):
            is_code = not all(self.fields)
            text = self.field(piece) if piece.tag == "fldChar" else _text(piece, look.font)
            if is_code:
                continue
            if look.is_hidden:
                self.hides_text |= bool(text.strip())
            elif piece.tag in ("drawing", "pict", "object"):
                drawings.append(piece)
            elif look.is_unseen:
                self.hides_text |= bool(text.strip())
                yield markdown.Run(paint.in_place_of(text, look.ground))
            elif piece.tag in _NOTES:
                self.cited.add(text)
                yield markdown.Run(text)
            else:
                yield markdown.Run(text, look.is_struck, look.is_raised)

    def field(self, mark: Element) -> str:
        """Follows a field's start, middle and end. A form's box or list shows a value that no text holds."""
        kind = mark.get("fldCharType")
        if kind == "begin":
            self.fields.append(False)
        elif self.fields:
            self.fields[-1:] = [True] if kind == "separate" else []
        if (box := mark.find("ffData/checkBox")) is not None:
            return markdown.box(is_on(setting(box, "checked", "1") or setting(box, "default", "1")))
        if (choices := mark.find("ffData/ddList")) is not None:
            chosen = int(setting(choices, "result") or setting(choices, "default") or 0)
            return "".join(
                f"[{each.get('val')}]" for each in choices.findall("listEntry")[chosen : chosen + 1]
            )
        return ""

    def marker(self, paragraph: Element, style: str) -> tuple[str, str]:
        """What leads the paragraph in Markdown, and its number alone."""
        styles = self.styles.lineage(style)
        # A style's id is in the author's language; its name is always English.
        name = setting(styles[0], "name").lower() if styles else ""
        listed = re.fullmatch(r"list (?:bullet|number)(?: (\d))?", name)
        level, label = 0, "" if listed else None
        owner = next(
            (each for each in (paragraph, *styles) if each.find("pPr/numPr/numId") is not None), None
        )
        if owner is not None and (list_id := setting(owner, "pPr/numPr/numId")) != "0":
            given = first([paragraph, *styles] if owner is not paragraph else [paragraph], "pPr/numPr/ilvl")
            if given is None:
                level = self.numbering.level_of_style(list_id, style or "-")
            else:
                level = min(max(int(given.get("val", 0)), 0), 8)
            label = self.numbering.next_label(list_id, level)
        if heading := re.fullmatch("heading ([1-6])|title", name):
            return f"{'#' * int(heading[1] or 1)} {label or ''}".strip() + " ", label or ""
        if label is None:
            return "", ""
        return markdown.list_marker(level or (int(listed[1] or 1) - 1 if listed else 0), label), label


def _text(piece: Element, font: str | None) -> str:
    if piece.tag == "t":
        return symbols.in_font(piece.text or "", font)
    if piece.tag == "sym":
        return symbols.in_font(chr(int(piece.get("char", "20"), 16) & 0xFFFF), piece.get("font"))
    if piece.tag == "ruby":  # a word, with its pronunciation above it
        base, above = (_joined(piece.iterfind(f"{part}//t")) for part in ("rubyBase", "rt"))
        return f"{base}({above})"
    if piece.tag in _NOTES:
        return f"[^{_NOTES[piece.tag]}{piece.get('id')}]"
    return _CHARACTERS.get(piece.tag, "")


def _joined(texts: Iterable[Element]) -> str:
    return "".join(each.text or "" for each in texts)


def _count(element: Element, path: str) -> int:
    return min(int(setting(element, path) or 0), markdown.MOST_COLUMNS)


def _position(drawing: Element) -> tuple[int, int]:
    """Its row and then its left edge, since the file has a paragraph's boxes in the order of their making."""
    top, left = (drawing.findtext(f".//position{axis}/posOffset", "").strip() for axis in "VH")
    if not (top.lstrip("-").isdecimal() and left.lstrip("-").isdecimal()):
        return 0, 0
    return round(int(top) / _ROW_HEIGHT), int(left)

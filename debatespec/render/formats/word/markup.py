"""WordprocessingML as strings. For a transcript's thousands of runs, one parse is quicker than the API."""

from html import escape


def element(name: str, children: str = "", /, **attributes: object) -> str:
    pairs = "".join(f' w:{key}="{escape(str(value))}"' for key, value in attributes.items())
    return f"<w:{name}{pairs}>{children}</w:{name}>"


NO_INDENT = element("ind", left=0, leftChars=0, right=0, rightChars=0, firstLine=0, firstLineChars=0)


def value(name: str, setting: object) -> str:
    return element(name, val=setting)


def colour(rgb: str) -> str:
    return value("color", rgb[1:])


def shading(rgb: str) -> str:
    return element("shd", val="clear", color="auto", fill=rgb[1:])


def border(side: str, rgb: str, points: float, space: int = 0) -> str:
    return element(side, val="single", sz=round(points * 8), space=space, color=rgb[1:])


def size(points: float) -> str:
    return value("sz", round(points * 2)) + value("szCs", round(points * 2))


def run(text: str, properties: str = "") -> str:
    opening = '<w:t xml:space="preserve">'
    body = escape(text, quote=False)
    body = body.replace("\n", f"</w:t><w:br/>{opening}").replace("\t", f"</w:t><w:tab/>{opening}")
    return element("r", f"{element('rPr', properties) if properties else ''}{opening}{body}</w:t>")


def paragraph(style: str, runs: str = "", properties: str = "") -> str:
    return element("p", element("pPr", value("pStyle", style) + properties) + runs)


def field_start(instruction: str) -> str:
    code = f'<w:instrText xml:space="preserve"> {instruction} </w:instrText>'
    return _mark("begin") + element("r", code) + _mark("separate")


def field_end() -> str:
    return _mark("end")


def field(instruction: str, shown: str) -> str:
    return field_start(instruction) + run(shown) + field_end()


def cell(width: int, content: str, properties: str = "") -> str:
    return element("tc", element("tcPr", element("tcW", w=width, type="dxa") + properties) + content)


def table(
    style: str, widths: list[int], rows: str, *, indent: int = 0, rtl: bool = False, title: str = ""
) -> str:
    properties = (
        value("tblStyle", style)
        + (element("bidiVisual") if rtl else "")
        + element("tblW", w=sum(widths), type="dxa")
        + element("tblInd", w=indent, type="dxa")
        + element("tblLayout", type="fixed")
        + element("tblLook", val="0620", firstRow=1, noHBand=1, noVBand=1)
        + (value("tblCaption", title) if title else "")
    )
    grid = "".join(element("gridCol", w=width) for width in widths)
    return element("tbl", element("tblPr", properties) + element("tblGrid", grid) + rows)


def _mark(kind: str) -> str:
    return element("r", element("fldChar", fldCharType=kind))

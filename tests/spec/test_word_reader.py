"""Word documents and their like in RTF, all synthetic."""

import pytest

from tests.support.documents import reading_of
from tests.support.hiding import field, paragraph, run, word


def read(body, **parts):
    return reading_of("docx", word(body, **parts)).text.strip()


def read_rtf(body):
    fonts = r"{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset2{\*\panose 05}Wingdings;}{\f2\fcharset204 Arial;}}"
    colours = r"{\colortbl;\red0\green0\blue0;\red255\green255\blue255;\red0\green0\blue128;}"
    return reading_of("rtf", rf"{{\rtf1\deff0{fonts}{colours}{body}}}".encode()).text.strip()


def symbol(font, code):
    return f'<r><sym font="{font}" char="{code}"/></r>'


def box(settings):
    return field("<r><instrText>FORMCHECKBOX</instrText></r>", data=f"<checkBox>{settings}</checkBox>")


@pytest.mark.parametrize(
    ("yes", "no", "expected"),
    [
        (symbol("Wingdings", "F0FE"), symbol("Wingdings", "F0A8"), "☑ Yes ☐ No"),
        (symbol("Wingdings", "006F"), symbol("Wingdings", "00FD"), "☐ Yes ☒ No"),
        (symbol("Wingdings 2", "F052"), symbol("Wingdings 2", "F0A3"), "☑ Yes ☐ No"),
        (symbol("Unknown", "F001"), symbol("Unknown", "F002"), "\uf001 Yes \uf002 No"),
        (run("ü", '<rFonts ascii="Wingdings"/>'), run("ü"), "✓ Yes ü No"),
        (box("<checked/>"), box('<default val="0"/>'), "[x] Yes [ ] No"),
        (box('<default val="1"/><checked val="0"/>'), box('<default val="1"/>'), "[ ] Yes [x] No"),
        (f"<sdt><sdtContent>{run('☒')}</sdtContent></sdt>", run("☐"), "☒ Yes ☐ No"),
    ],
    ids=range(8),
)
def test_ticked_and_unticked_differ(yes, no, expected):
    assert read(f"<p>{yes}{run(' Yes ')}{no}{run(' No')}</p>") == expected


def test_a_chosen_entry_a_sign_and_the_result_of_a_field():
    choices = '<ddList><result val="1"/><listEntry val="US"/><listEntry val="EU"/></ddList>'
    nested = field(field("", run("inner")), run(" 40 ms"))
    assert read(f"<p>{field('', data=choices)}{symbol('Symbol', 'F0A3')}{nested}</p>") == "[EU]≤ 40 ms"


def test_ticks_in_rtf():
    def form(code, data):
        return rf"{{\field{{\*\fldinst{{ {code} }}{{\*\formfield{{{data}}}}}}}{{\fldrslt}}}}"

    answers = [
        form("FORMCHECKBOX", r"\fftype1\ffres25\ffdefres1"),
        form("FORMCHECKBOX", r"\fftype1\ffres0\ffdefres1"),
        form("FORMDROPDOWN", r"\fftype2\ffres1{\*\ffl US}{\*\ffl EU}"),
        r'{\field{\*\fldinst SYMBOL 254 \\f "Wingdings"}{\fldrslt\f1}}',
        r"{\f1\'a8} {\f1\u-3844\'3f} {\f2\'c4\'e0}",
    ]
    assert read_rtf(" ".join(answers)) == "[x] [ ] [EU] ☑ ☐ ✓ Да"


def level(number, style, text, more="", start=1):
    rule = f'<start val="{start}"/><numFmt val="{style}"/><lvlText val="{text}"/>{more}'
    return f'<lvl ilvl="{number}">{rule}</lvl>'


def item(text, depth, list_id=1, mark=""):
    return paragraph(text, settings=f'<numPr><ilvl val="{depth}"/><numId val="{list_id}"/></numPr>{mark}')


CLAUSES = "".join(
    [
        '<abstractNum abstractNumId="0">',
        level(0, "decimal", "%1.", start=7),
        level(1, "decimal", "%1.%2", '<pStyle val="Clause"/>'),
        level(2, "lowerLetter", "(%3)"),
        '</abstractNum><abstractNum abstractNumId="1">',
        level(0, "upperRoman", "Article %1", start=4),
        level(1, "decimalZero", "%1.%2", '<isLgl/><lvlRestart val="0"/>'),
        level(2, "bullet", "\uf0fb", '<rPr><rFonts ascii="Wingdings"/></rPr>'),
        level(3, "bullet", "o"),
        '</abstractNum><num numId="1"><abstractNumId val="0"/></num>',
        '<num numId="2"><abstractNumId val="0"/></num><num numId="4"><abstractNumId val="1"/></num>',
        '<num numId="3"><abstractNumId val="0"/>',
        '<lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num>',
    ]
)
STYLES = (
    '<style styleId="Clause"><pPr><numPr><numId val="1"/></numPr></pPr></style>'
    '<style styleId="H"><name val="heading 1"/><pPr><numPr><numId val="1"/></numPr></pPr></style>'
)


def test_clauses_have_the_numbers_that_word_gives_them():
    body = [
        paragraph("Payment", settings='<pStyle val="H"/>'),
        item("Fees", 1),
        item("", 1, mark="<rPr><del/></rPr>"),
        paragraph("Late fees", settings='<pStyle val="Clause"/>'),
        item("Interest", 2),
        f"<tbl><tr><tc>{item('', 2)}</tc><tc>{paragraph('Costs')}</tc></tr></tbl>",
        item("Term", 0, list_id=2),
        item("Notice", 1),
        item("Annex", 0, list_id=3),
        item("Prices", 0, list_id=3),
        paragraph("Plain", settings='<pStyle val="Clause"/><numPr><numId val="0"/></numPr>'),
    ]
    assert read("".join(body), numbering=CLAUSES, styles=STYLES).split("\n\n") == [
        *(
            "# 7. Payment",
            "  7.1 Fees",
            "  7.2 Late fees",
            "    (a) Interest",
            "| (b) | Costs |\n| --- | --- |",
        ),
        *("8. Term", "  8.1 Notice", "1. Annex", "2. Prices", "Plain"),
    ]


def test_other_styles_of_numbering():
    body = "".join(item("x", depth, 4) for depth in (0, 1, 0, 1, 2, 3))
    lines = [line.strip() for line in read(body, numbering=CLAUSES).split("\n\n")]
    assert lines == ["Article IV x", "4.01 x", "Article V x", "5.02 x", "- ✗ x", "- x"]
    assert read_rtf(r"{\listtext 7.2\tab}Fees\par{\pntext (a)\tab}Interest") == "7.2\tFees\n(a)\tInterest"


def test_a_merged_label_is_repeated_and_a_merged_figure_is_not():
    def cell(text, settings=""):
        return f"<tc><tcPr>{settings}</tcPr>{paragraph(text)}</tc>"

    starts, goes_on = '<vMerge val="restart"/>', "<vMerge/>"
    rows = [
        cell("Plan") + cell("Price", '<gridSpan val="2"/>'),
        cell("Basic", starts) + cell("10", starts) + cell("1"),
        cell("", goes_on) + cell("", goes_on) + cell("2"),
    ]
    table = "| Plan | Price | Price |\n| --- | --- | --- |\n| Basic | 10 | 1 |\n| Basic |  | 2 |"
    assert read(f"<tbl><tr>{'</tr><tr>'.join(rows)}</tr></tbl>") == table
    rtf_rows = (
        r"\trowd\cellx100\cellx300\intbl Plan\cell Price\cell\row"
        r"\trowd\clvmgf\cellx100\clvmgf\cellx200\cellx300\intbl Basic\cell 10\cell 1\cell\row"
        r"\intbl\cell\cell 2\cell\trowd\clvmrg\cellx100\clvmrg\cellx200\cellx300\row"
    )
    assert read_rtf(rtf_rows) == table


WHITE = '<color val="FFFFFF"/>'
NAVY = '<shd val="clear" fill="000080"/>'
BEHIND = '<p><r><drawing><anchor behindDoc="1"><extent cy="9000000"/></anchor></drawing></r></p>'


@pytest.mark.parametrize(
    "body",
    [
        paragraph("Shown", WHITE + NAVY),
        paragraph("Shown", WHITE, NAVY),
        paragraph("Shown", WHITE + '<highlight val="black"/>'),
        paragraph("Shown", "", '<shd val="clear" fill="000000"/>'),
        paragraph("Shown", '<color val="F2F2F2"/>'),
        paragraph("Shown", "<webHidden/>"),
        paragraph("Shown", '<vanish val="0"/>', '<pStyle val="Draft"/>'),
        paragraph("Shown", '<rStyle val="Draft"/>', '<pStyle val="Draft"/>'),
        f"<tbl><tr><tc><tcPr>{NAVY}</tcPr>{paragraph('Shown', WHITE)}</tc></tr></tbl>",
        f'<tbl><tblPr><tblStyle val="Banded"/></tblPr><tr><tc>{paragraph("Shown", WHITE)}</tc></tr></tbl>',
        f"<p><r><pict><txbxContent>{paragraph('Shown', WHITE)}</txbxContent></pict></r></p>",
        BEHIND + paragraph("Shown", WHITE) + f'<p><r><br type="page"/></r></p>{paragraph("Gone", WHITE)}',
    ],
    ids=range(12),
)
def test_what_is_shown_is_kept(body):
    styles = (
        '<style styleId="Draft"><rPr><vanish/></rPr></style>'
        f'<style styleId="Banded"><tblStylePr><tcPr>{NAVY}</tcPr></tblStylePr></style>'
    )
    assert read(body, styles=styles).strip("|- \n") == "Shown"


@pytest.mark.parametrize(
    "body",
    [
        r"{\cf2\chcbpat3 Shown}",
        r"\cbpat3\cf2 Shown\par",
        r"\cbpat1 Shown\par",
        r"\v Gone\plain Shown",
        r"{\revised Shown}",
        r"{\pict\bin3 }{x}Shown",
        r"\intbl\cf2 Shown\cell\trowd\clcbpat3\cellx9\row",
    ],
)
def test_what_rtf_shows_is_kept(body):
    assert read_rtf(body).strip("|- \n") == "Shown"


def test_margins_come_first_and_notes_last():
    number = field("<r><instrText> PAGE </instrText></r>", run("3"))
    body = (
        f'<p>{run("Costs 40")}<r><footnoteReference id="2"/></r></p>'
        '<sectPr><headerReference type="default" r:id="header"/>'
        '<footerReference type="default" r:id="footer"/></sectPr>'
    )
    parts = {
        "header": f"<p>{run('Prices exclude tax ')}{number}</p>",
        "footer": f"<p>{run('Page ')}{number}</p>",
        "footnotes": f'<footnote id="2">{paragraph("A month")}</footnote>',
    }
    assert read(body, **parts) == "Header: Prices exclude tax\n\nCosts 40[^2]\n\n[^2]: A month"
    rtf = (
        r"Costs 40{\super 1}{\footnote A month}{\header Prices exclude tax}{\shp{\*\shpinst{\shptxt Draft}}}"
    )
    assert read_rtf(rtf) == "Header: Prices exclude tax\n\nCosts 40^1\n\nFootnote: A month\n\nText box: Draft"


def test_a_paragraphs_boxes_are_read_as_they_stand():
    def box(text, left, top):
        place = "".join(
            f"<position{axis}><posOffset>{inches * 914_400}</posOffset></position{axis}>"
            for axis, inches in (("H", left), ("V", top))
        )
        return (
            f"<r><drawing><anchor>{place}<txbxContent>{paragraph(text)}</txbxContent></anchor></drawing></r>"
        )

    boxes = box("$40", 3, 2), box("Alder", 0, 1), box("Birch", 0, 2), box("$90", 3, 1)
    assert reading_of(".docx", word(f"<p>{''.join(boxes)}</p>")).text.split() == [
        "Alder",
        "$90",
        "Birch",
        "$40",
    ]

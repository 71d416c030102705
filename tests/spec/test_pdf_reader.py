"""Every PDF here is synthetic. WeasyPrint lays some out, and the others place each word by hand."""

import random
from io import BytesIO

import pypdf
import pytest
from PIL import Image
from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

from tests.support.documents import drawings_pdf, pdf, reading_of, text_at

SENTENCE = "the queue holds each job until a worker takes it and the order is kept for every customer "
FONTS = FontConfiguration()  # finding the system's fonts is a third of printing a page
PROSE = (SENTENCE * 12).split()


def read(data):
    return reading_of("pdf", data)


def printed(body, style=""):
    page = HTML(string=f"<style>body {{font: 10pt sans-serif}} {style}</style>{body}")
    return read(page.write_pdf(font_config=FONTS)).text


def rows_of(text):
    lines = (line[2:-2].split(" | ") for line in text.splitlines() if line.startswith("| "))
    return [cells for cells in lines if set(cells) != {"---"}]


def html_table(rows):
    return f"<table>{''.join('<tr>' + ''.join(f'<td>{cell}' for cell in row) for row in rows)}</table>"


RULED = "table {border-collapse: collapse} td {border: 1px solid; padding: 2px}"
LINED = "table {border-collapse: collapse} td {border-bottom: 1px solid; padding: 2px 12px}"
BARE = "td {padding: 4px 12px}"


@pytest.mark.parametrize("columns", [2, 3])
@pytest.mark.parametrize("align", ["left", "justify"])
def test_columns_are_read_one_after_the_other(columns, align):
    words = [f"{word}{number}" if number % 9 == 0 else word for number, word in enumerate(PROSE)]
    body = f"<h1>A title that runs across all of the columns</h1><div>{' '.join(words)}</div>"
    text = printed(body, f"div {{columns: {columns}; text-align: {align}}}")
    assert text.split()[-len(words) :] == words


def test_columns_that_the_file_holds_line_by_line():
    sides = [
        [f"and line {row} of the {side} column runs on" for row in range(8)] for side in ("left", "right")
    ]
    page = "".join(
        text_at(50 + 260 * side, 700 - 12 * row, sides[side][row]) for row in range(8) for side in (0, 1)
    )
    assert [line for line in read(pdf([page])).text.splitlines()[2:] if line] == sides[0] + sides[1]


def test_two_lists_side_by_side():
    items = [f"• {side} {number}" for side in ("Pro", "Con") for number in range(3)]
    page = "".join(text_at(50 + 260 * (n // 3), 700 - 12 * (n % 3), item) for n, item in enumerate(items))
    assert [line for line in read(pdf([page])).text.splitlines()[2:] if line] == items


def test_a_table_that_the_file_holds_column_by_column():
    rows = [
        ["Item", "Cost"],
        *([f"Support and licences for year number {n}", f"{n},200"] for n in range(1, 6)),
    ]
    page = "".join(
        text_at(50 + 300 * side, 700 - 14 * n, row[side]) for side in (0, 1) for n, row in enumerate(rows)
    )
    assert rows_of(read(pdf([page])).text) == rows


@pytest.mark.parametrize("style", [RULED, LINED, BARE], ids=["ruled", "lined", "bare"])
@pytest.mark.parametrize("align", ["top", "middle"])
def test_cells_that_wrap_and_cells_that_are_empty(style, align):
    rows = [
        ["Option", "Notes", "Setup", "Monthly"],
        [
            "Postgres queue",
            "A jobs table in the database that we already run and back up each night",
            "",
            "40",
        ],
        ["Celery", "Needs a broker", "1,200", "90"],
        ["Amazon SQS", "Managed by the vendor, with a delay of up to fifteen minutes", "300", ""],
        ["Cron", "None", "0", "0"],
    ]
    body = f"<p>Before</p>{html_table(rows)}<p>{SENTENCE.capitalize()}</p>"
    assert rows_of(printed(body, f"{style} td {{vertical-align: {align}; max-width: 150px}}")) == rows


@pytest.mark.parametrize("style", [RULED, LINED], ids=["ruled", "lined"])
def test_two_columns_of_prose_in_a_table_are_read_across(style):
    rows = [[" ".join(PROSE[n : n + 22]), " ".join(PROSE[n + 5 : n + 29])] for n in range(4)]
    assert rows_of(printed(html_table(rows), f"{style} td {{width: 50%; vertical-align: top}}")) == rows


def test_figures_stay_in_their_cells_in_random_tables():
    pick, tables, body = random.Random(7), [], ""

    def figure():
        return f"{pick.randint(0, 10 ** pick.randint(1, 6)):,}" if pick.random() > 0.15 else ""

    for _ in range(12):
        width = pick.randint(2, 7)
        rows = [["Name", *(f"Q{n}" for n in range(width))]]
        rows += [
            [f"Row {n}", *(figure() for _ in range(width - 1)), str(n)] for n in range(pick.randint(2, 9))
        ]
        tables += rows
        look = f"{pick.choice(['ruled', 'bare'])} {pick.choice(['left', 'right'])}"
        body += f"<section class='{look}'>{html_table(rows)}</section>"
    style = """section {break-after: page} table {border-collapse: collapse}
        .ruled td {border: 1px solid; padding: 1px} .bare td {padding: 1px 8px}
        .right tr + tr td + td {text-align: right}"""
    assert rows_of(printed(body, style)) == tables


def test_raised_marks_lists_and_broken_words():
    body = "<p>Costs 4,200<sup>1</sup> a m<sup>2</sup>.<ul><li>First<li>Second</ul><p>A data-<br>base"
    assert " ".join(printed(body).split()[3:]) == "Costs 4,200^1 a m^2. • First • Second A database"


def test_a_page_turned_on_its_side():
    rows = [["Plan", "Price"], ["Basic", "10"], ["Team", "25"]]
    cells = "".join(
        text_at(50 + 90 * x, -50 - 14 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)
    )
    assert rows_of(read(pdf([f"0 1 -1 0 0 0 cm {cells}"], page_keys="/Rotate 90")).text) == rows


def test_the_values_of_a_form():
    body = (
        "<p>Budget <input name=budget value='4,200'></p><p><input type=checkbox name=a checked> Approved</p>"
    )
    text = read(HTML(string=body).write_pdf(pdf_forms=True)).text
    assert text.split()[3:] == ["Budget", "[budget:", "4,200]", "[x]", "Approved"]


def test_a_file_that_is_only_protected_from_copying():
    writer, file = pypdf.PdfWriter(clone_from=BytesIO(pdf([text_at(50, 700, "Open to all")]))), BytesIO()
    writer.encrypt(
        "", "owner", permissions_flag=pypdf.constants.UserAccessPermissions.PRINT, algorithm="RC4-128"
    )
    writer.write(file)
    assert read(file.getvalue()).text == "## Page 1\n\nOpen to all\n"


def test_a_scanned_page_among_others_is_named():
    scan, file = BytesIO(), BytesIO()
    Image.new("L", (60, 80), "white").save(scan, "PDF")
    writer = pypdf.PdfWriter(clone_from=BytesIO(pdf([text_at(50, 700, "Typed"), ""])))
    writer.append(scan)
    writer.write(file)
    assert read(file.getvalue()).doubts == (
        "has a picture and next to no text on page 3. If that is a scan, run OCR on it.",
    )


def test_doubtful_readings_are_named():
    picture = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q 3 Tr "
    recognised = picture + "".join(
        text_at(50, 700 - 12 * n, "Words that OCR found in the scan") for n in range(5)
    )
    garbled = text_at(50, 700, r"\001\002\003\004\005\006\007\020\021")
    loose = "".join(text_at(50 + 60 * n, 700, 100 + n) for n in range(5))
    doubts = read(pdf([recognised, garbled, loose])).doubts
    assert [doubt.partition(" page ")[2][0] for doubt in doubts] == ["1", "2", "3"]
    assert all(word in doubt for word, doubt in zip(["OCR", "letters", "figures"], doubts, strict=True))


def test_the_text_beside_a_large_drawing_is_read():
    assert read(drawings_pdf(25_000, 1)).text == "## Page 1\n\nFloor plan\n"


def placed(rows, lefts, top=700):
    return "".join(
        text_at(left, top - 18 * number, cell)
        for number, row in enumerate(rows)
        for left, cell in zip(lefts, row, strict=True)
        if cell
    )


ESTIMATE = [
    ["Task", "Hours", "Cost"],
    ["Design", "10", "900"],
    ["Licence", "", "450"],
    ["Build", "40", "3,600"],
]


@pytest.mark.parametrize(
    "rules", [(), (40, 400), (40, 190, 400), (40, 290, 400), (40, 190, 290, 400)], ids=str
)
def test_a_row_with_only_a_cost_however_few_lines_are_ruled(rules):
    lines = "".join(f"{x} 715 m {x} 640 l S " for x in rules) + "40 695 m 400 695 l S "
    assert rows_of(read(pdf([lines + placed(ESTIMATE, (50, 200, 300))])).text) == ESTIMATE


def test_figures_that_are_nearer_to_the_next_heading_than_to_their_own():
    page = placed(ESTIMATE[:1], (50, 200, 300)) + placed(ESTIMATE[1:], (50, 275, 375), 682)
    assert rows_of(read(pdf([page])).text) == ESTIMATE


@pytest.mark.parametrize(
    "page",
    [
        placed(ESTIMATE[:1], (50, 200, 300)) + placed([["Design", "900"], ["Build", "450"]], (50, 260), 682),
        placed(ESTIMATE, (50, 200, 240)) + placed([["Total", "4,950,000"]], (50, 210), 628),
    ],
    ids=["between two headings", "under two headings"],
)
def test_a_layout_in_doubt_gives_lines_and_no_columns(page):
    text, (doubt,), _ = read(pdf([page]))
    assert not rows_of(text)
    assert all(word in text for word in ("Hours", "Design", "900", "450"))
    assert "fit no table" in doubt


PRICES = [
    ["Plan", "Setup", "Monthly"],
    ["Basic", "$0", "$12"],
    ["Team", "$90", "$25"],
    ["Firm", "$400", "$70"],
]


@pytest.mark.parametrize("step", [18, 13, 31])
@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize(
    "marks", [("150", "100", "50", "0"), ("Jan", "Feb", "Mar", "Apr")], ids=["values", "months"]
)
def test_a_chart_beside_a_table_adds_nothing_to_its_rows(step, side, marks):
    axis, table = (40, 300) if side == "left" else (350, 50)
    top = 682 if marks[0].isdigit() else 688
    chart = f"{axis + 22} {top - 3 * step} m {axis + 200} {top - 3 * step} l S " + "".join(
        text_at(axis + 15 - 4.5 * len(mark), top - step * n, mark, 8) for n, mark in enumerate(marks)
    )
    chart += text_at(axis + 60, 664, "95", 8) + text_at(axis + 120, 677, "120", 8)
    text = read(pdf([placed(PRICES, (table, table + 80, table + 160)) + chart])).text
    assert rows_of(text) == PRICES
    assert all(each in text for each in (*marks, "95", "120"))


def test_a_column_that_falls_evenly_is_no_axis():
    rows = [["Plan", "Discount"], ["Firm", "20%"], ["Team", "10%"], ["Basic", "0%"]]
    assert rows_of(read(pdf([placed(rows, (50, 200))])).text) == rows


def test_only_the_words_under_a_bar_are_blacked_out():
    page = text_at(50, 700, "Alder costs $4,200 a month") + "102 697 32 12 re f"
    assert read(pdf([page])).text == "## Page 1\n\nAlder costs [blacked out] a month\n"


def test_a_price_that_is_typed_over_another():
    page = text_at(50, 700, "$900") + "1 g 45 697 40 12 re f 0 g " + text_at(50, 700, "$100")
    assert read(pdf([page])).text == "## Page 1\n\n$100\n"
    page = "1 g " + text_at(50, 700, "$100") + "0 g " + text_at(50.3, 700.3, "$100")
    assert read(pdf([page])).text == "## Page 1\n\n$100\n"


SHOWN = text_at(50, 700, "Costs = : 1.5_a 'so'")
PICTURE = "q 300 0 0 40 40 690 cm BI /W 1 /H 1 /BPC 8 /CS /G ID A EI Q "


@pytest.mark.parametrize(
    "page",
    [
        f"40 690 300 40 re f 1 g {SHOWN}",
        f"{PICTURE} 1 g {SHOWN}",
        f"0.9 g {SHOWN}",
        f"1 0 0 rg 40 690 300 40 re f 0 0.5 0 rg {SHOWN}",
        f"{SHOWN} /Glass gs 1 1 0 rg 40 690 300 40 re f",
        f"1 g 1 Tr {SHOWN}",
        f"q 7 Tr {SHOWN} 40 690 300 40 re f Q",
        f"0.4 0 0 0.4 0 0 cm 0.8 g {SHOWN}",
    ],
    ids=[
        "on black",
        "on a picture",
        "pale",
        "red and green",
        "highlighted",
        "outlined",
        "as a clip",
        "small",
    ],
)
def test_what_is_shown_is_kept(page):
    data = pdf([page], resource_keys="/ExtGState << /Glass << /ca 0.4 >> >>")
    assert read(data) == ("## Page 1\n\nCosts = : 1.5_a 'so'\n", (), None)


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_what_is_hidden_on_a_page_that_is_turned_and_cropped(rotation):
    page = "/X Do " + text_at(50, 20, "Cropped")
    form = "40 690 300 40 re f " + text_at(250, 700, "Black") + f"1 g {SHOWN}"
    text = read(pdf([page], forms=[form], page_keys=f"/Rotate {rotation} /CropBox [30 100 500 780]")).text
    assert text == "## Page 1\n\nCosts = : 1.5_a 'so' | [blacked out]\n"


@pytest.mark.parametrize("order", ["{scan} 3 Tr {words}", "{words} {scan}"], ids=["over", "beneath"])
def test_a_scan_keeps_its_words_but_not_those_that_were_blacked_out(order):
    from pypdfium2 import PdfDocument

    lines = [f"Line {n} of the scanned letter" for n in range(8)]
    words = "".join(text_at(50, 700 - 24 * n, line, 16) for n, line in enumerate([*lines, "Salary"]))
    paper = PdfDocument(pdf([words + "45 500 200 24 re f"]))[0].render().to_pil().convert("L")
    scan = f"q 600 0 0 800 0 0 cm BI /W 600 /H 800 /BPC 8 /CS /G /F /AHx ID {paper.tobytes().hex()}> EI Q"
    text = read(pdf([order.format(scan=scan, words=words)])).text
    assert [line for line in text.splitlines()[1:] if line] == [*lines, "[blacked out]"]


def test_struck_text_ticks_and_the_label_of_a_choice():
    assert printed("<p>Was <s>$40 a seat</s>, now <u>$30</u>").endswith("Was ~~$40 a seat~~, now $30\n")
    page = (
        text_at(50, 700, "Old") + r"BT /W 10 Tf 50 600 Td (\376) Tj /F 10 Tf ( Yes ) Tj /W 10 Tf (\250) Tj ET"
    )
    choices = "/V (2) /Opt [[(1) (US)] [(2) (EU)]]"
    widget = f"/Subtype /Widget /T (Region) /FT /Ch /Ff 131072 {choices} /Rect [50 500 150 520]"
    secret = "/Subtype /Widget /T (Pin) /FT /Tx /Ff 8192 /V (1234) /Rect [50 400 150 420]"
    data = pdf(
        [page],
        page_keys=f"/Annots [<< /Subtype /StrikeOut /Rect [49 698 68 708] >> << {widget} >> << {secret} >>]",
        catalog_keys="/AcroForm << /Fields [] >>",
    )
    assert read(data).text.split()[3:] == ["~~Old~~", "☑", "Yes", "☐", "[Region:", "EU]"]


def test_the_boxes_of_a_form_that_was_printed():
    def question(y, name, marks):
        boxes = "".join(f"{x} {y - 1} 9 9 re S " for x in (100, 140))
        return text_at(50, y, f"{name}?") + boxes + marks + text_at(112, y, "Yes") + text_at(152, y, "No")

    cross, tick = "100 699 m 109 708 l S 109 699 m 100 708 l S ", "141 653 m 144 650 l 150 660 l S "
    text = read(
        pdf([question(700, "SSO", cross) + question(650, "EU", tick), question(700, "Blank", "")])
    ).text
    assert " ".join(text.replace("|", "").replace("---", "").split()) == (
        "## Page 1 SSO? [x] Yes [ ] No EU? [ ] Yes [x] No ## Page 2 Blank? Yes No"
    )


def test_a_figure_that_is_cut_short_shows_it():
    assert read(pdf(["0 0 66.5 800 re W n " + text_at(50, 700, "120000")])).text == "## Page 1\n\n120…\n"


def test_a_chart_of_bars_whose_title_is_level_with_the_headings():
    bars = [("Q3", 679, 520, "170"), ("Q2", 661, 430, "95"), ("Q1", 643, 470, "120")]
    chart = "".join(text_at(320, y, name) + text_at(x, y, value) for name, y, x, value in bars)
    page = chart + text_at(400, 702, "Spend", 12) + placed(PRICES, (50, 130, 210))
    assert rows_of(read(pdf([page])).text) == PRICES

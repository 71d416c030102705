"""Every workbook here is synthetic."""

import random
import zipfile
from datetime import datetime, time, timedelta
from io import BytesIO

import openpyxl
import pytest

from debatespec.sources.places import place_of, without_addresses
from debatespec.sources.readers.number_formats import shown, written
from tests.support.documents import reading_of, workbook

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
MARCH = datetime(2026, 3, 4, 15, 30)


def read(data):
    return reading_of("xlsx", data)


@pytest.mark.parametrize(
    ("value", "code", "expected"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1200, "General", "1200"),
        (-1200.5, "General_)", "-1200.5"),
        (123456789012, "@", "123456789012"),
        (0.125, "0%", "13%"),
        (0.07, "0.0%", "7.0%"),
        (2.675, "0.00", "2.68"),
        (-0.001, "0.00", "0.00"),
        (0.5, "#.00", "0.50"),
        (1234.5, ACCOUNTING, "$1,234.50"),
        (-1234.5, ACCOUNTING, "$(1,234.50)"),
        (0, ACCOUNTING, "$-"),
        (-5, "$#,##0", "-$5"),
        (-5, "0;[Red]0", "-5"),
        (-5, "0;[Red]\\-0", "-5"),
        (5, ";;;", ""),
        (-5, '""', ""),
        ("Draft", ";;;", ""),
        (True, ";;;", ""),
        ("Draft", "0;;", "Draft"),
        ("Draft", '0;0;0;"n/a"', "n/a"),
        ("12", '@" seats"', "12 seats"),
        (1, '"Yes";;"No"', "Yes"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (1234.5, "#,##0.00 USD", "1,234.50 USD"),
        (1_250_000, '0.0,,"M"', "1.3M"),
        (1_250_000, '#,##0,"k"', "1,250k"),
        (12_500, '[>=1000000]0.0,,"M";[>=1000]0.0,"k";0', "12.5k"),
        (-12, '[>=1000]0.0,"k";0', "-12"),
        (42, "00000", "00042"),
        (5551234, "000-0000", "555-1234"),
        (12345, "0.00E+00", "1.23E+04"),
        (1.75, "# ?/?", "1 3/4"),
        (1.5, "# ?/4", "1 2/4"),
        (0.3, "# ?/10", "3/10"),
        (12, '0 "jobs; a second"', "12 jobs; a second"),
        (True, "General", "TRUE"),
        (MARCH, "mm-dd-yy", "2026-03-04"),
        (MARCH, "dd/mm/yyyy hh:mm", "2026-03-04 15:30"),
        (MARCH, "mmm\\-yy", "Mar-2026"),
        (MARCH, "[$-409]mmmm d, yyyy;@", "March 4, 2026"),
        (time(9, 5), "h:mm AM/PM", "09:05"),
        (timedelta(hours=36, minutes=30), "[h]:mm", "36:30"),
    ],
)
def test_a_value_as_its_format_shows_it(value, code, expected):
    assert shown(value, code) == expected


@pytest.mark.parametrize(
    ("value", "code", "expected"),
    [
        (0.9986, "0.0%", "99.9% (exactly 99.86%)"),
        (1200.49, "$#,##0", "$1,200 (exactly $1,200.49)"),
        (-1234.504, ACCOUNTING, "$(1,234.50) (exactly $(1,234.504))"),
        (1_250_000, '0.0,,"M"', "1.3M (exactly 1.25M)"),
        (-0.001, "0.00", "0.00 (exactly -0.001)"),
        (2 / 3, "0.0", "0.7 (exactly 0.6666666667)"),
        (12345, "0.00E+00", "1.23E+04 (exactly 12345)"),
        (0.33, "# ?/?", "1/3 (exactly 0.33)"),
        (12300, "0.00E+00", "1.23E+04"),
        (1.75, "# ?/?", "1 3/4"),
        (0.07, "0.0%", "7.0%"),
        (0.1 + 0.2, "0.00", "0.30"),
        (100.1 - 100, "0.0", "0.1"),
        (0.1 + 0.2 - 0.3, "0.00", "0.00"),
        (1_234_567_890_123, "#,##0", "1,234,567,890,123"),
        (5551234, "000-0000", "555-1234"),
        (5.5, ";;;", ""),
    ],
)
def test_a_rounded_value_is_followed_by_the_stored_one(value, code, expected):
    assert written(value, code) == expected


def test_no_format_makes_a_value_unreadable():
    pick = random.Random(3)
    pieces = [*'0#?.,%;/ -("\\_*@[]', "E+", "[>1]", "[>1.2.]", "[Red]", "General", "mm", "d", "yy", "h", "4"]
    for _ in range(3_000):
        code = "".join(pick.choices(pieces, k=pick.randint(0, 8)))
        assert isinstance(written(pick.choice([0, -1.5, 1e300, 1e-300, 1234, MARCH]), code), str), code


def costs(book, sheet):
    sheet.merge_range("B2:D2", "Running costs")
    sheet.write_row("B4", ["Option", "Monthly", "Share"])
    sheet.merge_range("B5:B6", "Celery | Redis")
    sheet.write("C5", 1200, book.add_format({"num_format": "$#,##0"}))
    sheet.write_formula("D5", "=C5/4800", book.add_format({"num_format": "0%"}), 0.25)
    sheet.write("C6", 90, book.add_format({"font_strikeout": True}))


def test_cells_keep_their_addresses():
    text = read(workbook(costs)).text
    assert text == (
        "## Sheet: Costs\n\n| Row | B | C | D |\n| --- | --- | --- | --- |\n| 2 | Running costs |  |  |\n"
        "| 4 | Option | Monthly | Share |\n| 5 | Celery \\| Redis | $1,200 | 25% |\n"
        "| 6 | Celery \\| Redis | ~~90~~ |  |\n"
    )
    assert [place_of("a.xlsx", text, 7, quoted) for quoted in ("1,200", "25%", "$1,200 | 25%")] == [
        "Costs!C5",
        "Costs!D5",
        "Costs, row 5",
    ]
    assert "6" not in without_addresses("a.xlsx", text)


def test_what_is_hidden_is_left_out_and_named():
    def fill(book, sheet):
        for row in range(3):
            sheet.write_row(row, 0, [f"a{row}", f"b{row}"])
        sheet.set_row(1, None, None, {"hidden": True})
        sheet.set_column("B:B", None, None, {"hidden": True})
        book.add_worksheet("Salaries").hide()
        book.get_worksheet_by_name("Salaries").write("A1", 99)

    text, (doubt,), _ = read(workbook(fill))
    assert text.endswith("| Row | A |\n| --- | --- |\n| 1 | a0 |\n| 3 | a2 |\n")
    assert doubt.startswith("hides 1 row of `Costs`, 1 column of `Costs` and 1 sheet.")


def test_formulas_that_were_never_calculated():
    book, file = openpyxl.Workbook(), BytesIO()
    book.active.append([2, 3, "=A1*B1"])
    book.save(file)
    text, (doubt,), _ = read(file.getvalue())
    assert "| 1 | 2 | 3 | =A1*B1 |" in text
    assert "no result for 1 formula, such as Sheet!C1" in doubt

    text, (doubt,), _ = read(workbook(lambda _, sheet: sheet.write_row("A1", [2, "=A1*2", "=A1*3"])))
    assert "| 1 | 2 | 0 (=A1*2) | 0 (=A1*3) |" in text
    assert "no result for 2 formulas" in doubt


def edited(data, part, old, new):
    file = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as before, zipfile.ZipFile(file, "w") as after:
        assert old in before.read(part).decode()
        for name in before.namelist():
            text = before.read(name).decode()
            after.writestr(name, text.replace(old, new, 1) if name == part else text)
    return file.getvalue()


def test_text_boxes_are_read_unless_they_are_hidden():
    def fill(_, sheet):
        sheet.insert_textbox("B20", "Prices rise in May")
        sheet.insert_textbox("B9", "Hidden")
        sheet.insert_textbox("B2", "Before tax", {"font": {"color": "white"}, "fill": {"color": "navy"}})

    data = edited(workbook(fill), "xl/drawings/drawing1.xml", 'name="TextBox 2"', 'name="a" hidden="1"')
    text, (doubt,), _ = read(data)
    assert text == "## Sheet: Costs\n\nText box: Before tax\n\nText box: Prices rise in May\n"
    assert doubt.startswith("hides text in a box of `Costs`.")


def test_ticks_and_parts_of_a_cell():
    def fill(book, sheet):
        sheet.write_row("A1", ["ü", "û"], book.add_format({"font_name": "Wingdings"}))
        sheet.write_rich_string("C1", book.add_format({"font_strikeout": True}), "$40", " $30")
        sheet.write_rich_string("D1", "4,200", book.add_format({"font_script": 1}), "1")
        sheet.write_comment("A1", "A comment gives the sheet a part for controls")

    controls = "".join(
        f'<v:shape><v:textbox><div>{label}<br></div></v:textbox><x:ClientData ObjectType="Checkbox">'
        f"<x:Anchor>{column}, 2, 0, 18, {column}, 60, 2, 1</x:Anchor>{state}</x:ClientData></v:shape>"
        for column, label, state in ((0, "Yes", "<x:Checked>1</x:Checked>"), (1, "No", ""))
    )
    text = read(edited(workbook(fill), "xl/drawings/vmlDrawing1.vml", "</xml>", f"{controls}</xml>")).text
    assert text.endswith("| 1 | ✓ | ✗ | ~~$40~~ $30 | 4,200^1 |\n| 2 | [x] Yes | [ ] No |  |  |\n")


def test_what_is_shown_is_kept():
    def fill(book, sheet):
        white = {"font_color": "white"}
        sheet.write("A1", "on a fill", book.add_format({**white, "bg_color": "navy"}))
        sheet.write("A2", "on a pattern", book.add_format({**white, "pattern": 3}))
        sheet.write("A3", -5, book.add_format({**white, "num_format": "0;[Red]-0"}))
        sheet.write("A4", "by a rule", book.add_format(white))
        sheet.conditional_format("A4", {"type": "no_blanks", "format": book.add_format({"bg_color": "navy"})})
        sheet.add_table(
            "A5:A6", {"columns": [{"header": "in a table", "header_format": book.add_format(white)}]}
        )
        sheet.merge_range("A7:A8", "merged from a hidden row")
        sheet.set_row(6, None, None, {"hidden": True})

    text, doubts, _ = read(workbook(fill))
    shown = [
        "1 | on a fill",
        "2 | on a pattern",
        "3 | -5",
        "4 | by a rule",
        "5 | in a table",
        "8 | merged from a hidden row",
    ]
    assert (text.splitlines()[4:], doubts) == ([f"| {each} |" for each in shown], ())

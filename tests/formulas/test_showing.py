"""What the outputs say of a total: its working, where it turns, and the chart."""

import io
import random
import zipfile

import docx
import openpyxl
import pytest
from pptx import Presentation
from pptx.enum.chart import XL_CHART_TYPE

from debatespec.account.working import alerts_on, totals_of
from debatespec.render.formats.line_chart import svg_of
from debatespec.render.formats.theme import Theme
from debatespec.result.formulas import Input
from tests.support.formulas import decision_of, random_formula, table_of
from tests.support.price_lists import SPEC, WITH_FACTS, script_seats, write_prices

GROWTH = Input(name="growth", value=0.1, is_percentage=True)


def totals(formulas, inputs=None, **row):
    choice = next(iter(formulas))
    return totals_of(
        decision_of(table_of(formulas, inputs or {"users": 250}, **row), formulas, choice), choice
    )


@pytest.mark.parametrize(
    ("formula", "keys", "opening"),
    [
        ("9 * users", {}, "A is cheaper up to 333 users. Beyond that, B is. It is worked out for 250 users."),
        ("if(users >= 300, 9000, 1)", {}, "A is cheaper below 300 users."),
        ("ceil(users / 100) * 750", {}, "A is no dearer than B up to 400 users."),
        ("(users - 250)^2 * 30", {}, "A is cheaper between 240 and 260 users."),
        ("if(users <= 100, 9000, 10 * users)", {}, "A is cheaper above 100 and up to 300 users."),
        (
            "if(users > 500, 1, 10 * users)",
            {},
            "A is cheaper up to 300 users. Beyond that, B is, until the result",
        ),
        ("5 * users", {"at_most": 2000}, "A stays within the limit on total up to 400 users."),
        ("users * 16", {"better": "higher", "unit": "points"}, "A leads on total down to 188 users."),
        (
            "2000 * (1 + growth)^3",
            {"inputs": {"growth": GROWTH}},
            "A is cheaper while growth is at most 14.4%.",
        ),
        ("users / 100", {}, "Nothing turns between 0 and 25,000 users."),
    ],
)
def test_the_sentence_holds_for_every_value_that_it_names(formula, keys, opening):
    assert totals({"A": formula, "B": "3000"}, **keys).turning[0].text.startswith(opening)


def test_a_turn_is_said_at_the_top_only_inside_the_range():
    def alerts(ends):
        users = Input(name="users", value=250, range=ends)
        return [each.kind for each in alerts_on(totals({"A": "10 * users", "B": "3000"}, {"users": users}))]

    assert (alerts((150, 301)), alerts((150, 300)), alerts(None)) == (["turns_in_range"], [], [])


def test_any_totals_can_be_worded_and_drawn_inside_their_axes():
    pick, charts = random.Random(4), 0
    for _ in range(40):
        formulas = {option: random_formula(pick, ["users", "rate"]).text for option in "ABC"}
        inputs = {"users": pick.choice([0, 3, 250, -7]), "rate": pick.choice([0.001, 19.99, 1e9])}
        if chart := totals(formulas, inputs, at_most=pick.choice([None, 30])).chart:
            charts += "<polyline" in svg_of(chart, Theme())
            for axis, values in zip(
                (chart.x, chart.y), zip(*chart.lines[0].points, strict=True), strict=True
            ):
                slack = (axis.ticks[-1] - axis.ticks[0]) / 1e6
                assert axis.ticks[0] - slack <= min(values) <= max(values) <= axis.ticks[-1] + slack
    assert charts > 15


def test_every_output_has_the_working_and_the_chart(team):
    write_prices(team)
    script_seats(team)
    team.spec(base=SPEC, context=["prices.md"], exports=["pptx", "docx", "html", "adr"])
    team.run()
    folder, working = team.root / "exports/cache", "$9,000 + 36 × 250 × $25"
    for name in ("synthesis.md", "cache.adr.md", "cache.html"):
        text = (folder / name).read_text(encoding="utf-8").replace("\\", "")
        assert working in text and "prices.md:3" in text and "while the price for" in text, name
    assert '<svg class="lines" role="img"' in (folder / "cache.html").read_text(encoding="utf-8")

    memo = docx.Document(folder / "cache.docx")
    assert len(memo.inline_shapes) == 1 and working in memo.element.xml
    assert "Kestrel is cheaper" in memo.inline_shapes[0]._inline.docPr.get("descr")

    shapes = [shape for slide in Presentation(folder / "cache.pptx").slides for shape in slide.shapes]
    charts = [shape.chart for shape in shapes if getattr(shape, "has_chart", False)]
    (chart,) = (each for each in charts if each.chart_type == XL_CHART_TYPE.XY_SCATTER_LINES_NO_MARKERS)
    series = {each.name: list(each.values) for each in chart.plots[0].series}
    assert set(series["Kestrel"]) == {180_000} and min(series["Osprey"]) < 180_000 < max(series["Osprey"])
    assert any(working in shape._element.xml for shape in shapes)


def test_an_options_name_stays_text_in_the_charts(team):
    nasty = '=1+1 <script>&"'
    options = [WITH_FACTS["options"][0], WITH_FACTS["options"][1] | {"name": nasty}]
    team.spec(base=WITH_FACTS, options=options, exports=["pptx", "html"])
    team.run()
    assert "<script>" not in team.read("exports/cache/cache.html")
    with zipfile.ZipFile(team.root / "exports/cache/cache.pptx") as deck:
        books = [
            openpyxl.load_workbook(io.BytesIO(deck.read(name)))
            for name in deck.namelist()
            if name.endswith(".xlsx")
        ]
    cells = [cell for book in books for row in book.active.iter_rows() for cell in row]
    assert nasty in [cell.value for cell in cells] and not any(cell.data_type == "f" for cell in cells)


def test_a_follow_up_inherits_the_inputs_and_the_formulas(team):
    options = [
        WITH_FACTS["options"][0],
        {"name": "Osprey", "facts": {"price": {"formula": "growth * 100"}, "setup": 0}},
    ]
    team.spec(base=WITH_FACTS, options=options, inputs=WITH_FACTS["inputs"] | {"growth": "12.5%"})
    before = team.run()["decisions"][0]
    ran = team.cli("ask", "We have moved offices.", "--from", "cache", "--yes", "--json")
    (after,) = next(iter(ran.entries.values()))["decisions"]
    assert (after["inputs"], after["break_even"]) == (before["inputs"], before["break_even"])

"""The xlsx export, read back, and worked out again by LibreOffice."""

import io
import random
import shutil
import subprocess

import openpyxl
import pytest

from debatespec.render.output.exports import render_export
from debatespec.result import Export, Result
from debatespec.result.comparison import Criterion, DeclaredTable
from debatespec.result.formulas import Input
from debatespec.spec.project.root import Project
from debatespec.spec.project.settings import Settings
from tests.support.formulas import decision_of, random_formula, total_row
from tests.support.price_lists import SPEC, TOTAL, script_seats, write_prices

OPTIONS = "ABCDEF"


def exported(point, folder):
    result = Result(name="desk", spec="desk.yaml", status="passed", topic="=1+1", decisions=[point])
    return render_export(result, Project(folder, Settings()), Export(format="xlsx")).data


def rows_of(data, *, values):
    sheet = openpyxl.load_workbook(io.BytesIO(data), data_only=values).active
    return {row[0]: row[1:] for row in sheet.iter_rows(values_only=True) if row[0]}


def test_totals_are_live_formulas_with_their_values_and_each_figure_has_its_source(team):
    write_prices(team)
    script_seats(team)
    team.spec(base=SPEC, context=["prices.md"], exports=["xlsx"])
    team.run()
    data = (team.root / "exports/cache/cache.xlsx").read_bytes()
    values, formulas = rows_of(data, values=True), rows_of(data, values=False)
    assert (values["users"][1], values[TOTAL][1::2], values[f"Lowest {TOTAL}"][1]) == (
        250,
        (180_000, 234_000),
        "best",
    )
    assert formulas[TOTAL][1].startswith("=$C$") and "+36*" in formulas[TOTAL][3]
    assert values["price"][3:] == (25, "prices.md:3: “Osprey costs $25 per user per month.”")
    assert team.cli("export", "cache", "-f", "xlsx", "-o", "again.xlsx").code == 0
    assert (team.root / "again.xlsx").read_bytes() == data

    team.spec(exports=["xlsx"])
    ran = team.cli("run")
    assert (ran.code, team.asks) == (4, []) and "Give the spec `criteria`" in ran.err


def test_text_stays_text(tmp_path):
    texts = [
        '=HYPERLINK("http://example.com")',
        "+1+1",
        "@SUM(A1)",
        "{=1}",
        "<r><t>x</r>",
        "http://example.com",
    ]
    table = DeclaredTable(
        rows=[total_row(text, unit=f'"{text}', formula="1") for text in texts],
        inputs=[Input(name="users", value=1, unit=texts[0])],
    )
    sheet = openpyxl.load_workbook(io.BytesIO(exported(decision_of(table, texts), tmp_path))).active
    cells = [cell for row in sheet.iter_rows() for cell in row if isinstance(cell.value, str)]
    assert {*texts, "=1+1"} <= {cell.value.strip() for cell in cells if cell.data_type == "s"}
    assert not any(cell.hyperlink or (cell.data_type == "f" and "example" in cell.value) for cell in cells)


def random_table(seed, users):
    """Option F's price is unknown, and so is whatever needs it."""
    pick = random.Random(seed)
    rows = [
        total_row(f"Row {n}", formula=random_formula(pick, ["users", "rate", "price"]).text) for n in range(8)
    ]
    rows[0] = rows[0].model_copy(update={"at_most": 40.5})
    return DeclaredTable(
        rows=[Criterion(name="It is safe.", kind="requirement"), *rows],
        inputs=[Input(name="users", value=users), Input(name="rate", value=0.07), Input(name="price")],
        facts={"A": {"price": 19.99}, "B": {"price": -4}, "C": {"price": 0, "It is safe.": "fails"}},
        formulas={option: {"price": random_formula(pick, ["users", "rate"], 2).text} for option in "DE"},
    )


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_agrees_on_random_formulas_and_again_after_an_input_is_changed(tmp_path):
    expected = {}
    for seed in range(6):
        data = exported(decision_of(random_table(seed, 250), OPTIONS), tmp_path)
        for users in (250, 37):
            # Saved by openpyxl, a workbook holds no values, so every one that comes back is LibreOffice's.
            book = openpyxl.load_workbook(io.BytesIO(data))
            next(row for row in book.active.iter_rows() if row[0].value == "users")[2].value = users
            book.save(tmp_path / f"{seed}-{users}.xlsx")
            ours = exported(decision_of(random_table(seed, users), OPTIONS), tmp_path)
            expected[f"{seed}-{users}.xlsx"] = rows_of(ours, values=True)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "calc", *expected]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=300)

    numbers = 0
    for name, rows in expected.items():
        theirs = rows_of((tmp_path / "calc" / name).read_bytes(), values=True)
        for label in (label for label in rows if label.startswith(("Row", "price", "Still", "Lowest"))):
            for ours, other in zip(rows[label][1::2], theirs[label][1::2], strict=True):
                numbers += not isinstance(ours, str)
                assert other == (ours if isinstance(ours, str) else pytest.approx(ours, rel=1e-9)), (
                    name,
                    label,
                )
    assert numbers > 400

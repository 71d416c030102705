"""A help desk bought from a price list, which is fictional and model-written, in three formats."""

import io

import openpyxl

from tests.support.debaters import assessment
from tests.support.team import SEATS, when

TOTAL = "Total over 3 years"
PRICES = {"Kestrel": (20, 0), "Osprey": (25, 9000)}  # a user a month, and the set-up
SPEC = {
    "topic": "Which help desk should we buy?",
    "inputs": {
        "users": {"value": 250, "range": [150, 600]},
        "price": {"unit": "$ per user per month"},
        "setup": {"unit": "$"},
    },
    "options": ["Kestrel", "Osprey"],
    "criteria": [{"name": TOTAL, "unit": "$", "better": "lower", "formula": "setup + 36 * users * price"}],
    "perspectives": SEATS,
    "model": "ollama/synthetic",
    "rounds": 1,
    "gates": {"quality": 0},
}
# The same with no file to read: Kestrel is cheaper up to 300 users.
WITH_FACTS = SPEC | {
    "options": [
        {"name": "Kestrel", "facts": {"price": 20, "setup": 0}},
        {"name": "Osprey", "facts": {"price": 12, "setup": 86400}},
    ]
}
_HEADINGS = ["Product", "Price ($ per user per month)", "Set-up ($)"]


def workbook(sheets, formats=None):
    """`sheets` have their rows by name, and `formats` a number format by cell, as in Plan!B2."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for place, code in (formats or {}).items():
        name, cell = place.split("!")
        book[name][cell].number_format = code
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def _sentences(option, price, setup):
    return f"{option} costs ${price} per user per month.", f"{option} has a set-up fee of ${setup:,}."


def write_prices(team, suffix="md", **changed):
    prices = PRICES | changed
    rows = [_HEADINGS, *([option, *figures] for option, figures in prices.items())]
    data = {
        "md": lambda: "\n\n".join(
            " ".join(_sentences(name, *each)) for name, each in prices.items()
        ).encode(),
        "csv": lambda: "\n".join(",".join(map(str, row)) for row in rows).encode(),
        "xlsx": lambda: workbook({"Prices": rows}, {"Prices!B2": '"$"#,##0', "Prices!B3": '"$"#,##0'}),
    }[suffix]()
    file = team.root / "specs" / f"prices.{suffix}"
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(data)
    return file


def script_seats(team, suffix="md", choice="Kestrel", others=None, special=None):
    """The seats read `PRICES` rightly. `others` has more cells, by option and row."""

    def cell(option, row):
        if row not in ("price", "setup"):
            return (others or {}).get((option, row), "unknown")
        price, setup = PRICES[option]
        quotation = _sentences(option, price, setup)[row == "setup"]
        row_words = {
            "md": quotation,
            "csv": f"{option},{price},{setup}",
            "xlsx": f"{option} | ${price} | {setup}",
        }
        return f"${price if row == 'price' else setup}", row_words[suffix]

    assessed = when(lambda ask: assessment(ask, cell), kind="assessment")
    team.script(dict.fromkeys(SEATS, choice), lambda ask: assessed(ask) or (special and special(ask)))


def totals(entry, row=TOTAL):
    return {
        option: each["cells"][row]["value"] for option, each in entry["decisions"][0]["comparison"].items()
    }

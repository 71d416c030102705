"""A figure is read with all that qualifies it, or nothing is concluded. The sources are model-written."""

import pytest

from debatespec.figures.cells import reading_of
from debatespec.figures.facts import read_amount
from debatespec.result.comparison import Criterion
from debatespec.sources.documents import Document, Sources
from tests.figures.cases import cell_of, concluded

YEAR, MONTH = "$ a year", "$ a month"


def read(text, given, unit, quotation=None, **keys):
    """The seat quotes the last line, unless it is told otherwise."""
    quoted = text.split("\n")[-1] if quotation is None else quotation
    return cell_of(given, quoted, text=text, unit=unit, **keys)


@pytest.mark.parametrize(
    ("text", "given", "unit", "right"),
    [
        ("Alder's monthly fee is $900.", "900", YEAR, 10_800),
        ("Alder's monthly fee is $900.", "900 $ a year", YEAR, 10_800),
        ("Each month, Alder charges $900.", "900", YEAR, 10_800),
        ("Alder costs $900, paid monthly.", "900", YEAR, 10_800),
        ("Alder costs $900 (per month).", "900", YEAR, 10_800),
        ("All prices are per month.\n\n## Alder\n\nIt costs $900.", "900", YEAR, 10_800),
        ("Alder costs $2,000 a quarter.", "2000", YEAR, 8000),
        ("Alder costs $2,000 a fortnight.", "2000", YEAR, 52_000),
        ("Alder costs $2,000 every two weeks.", "2000", YEAR, 52_000),
        ("Alder costs $2,400 p.a. and has no setup.", "2400", MONTH, 200),
        ("Alder costs $36,000 over three years.", "36000", YEAR, 12_000),
        ("Alder costs $5MM a year.", "5", YEAR, 5_000_000),
        ("Alder costs $5mn a year.", "5", YEAR, 5_000_000),
        ("Alder costs 5 mln USD a year.", "5", YEAR, 5_000_000),
        ("Alder costs $1.2bn a year.", "1.2", YEAR, 1_200_000_000),
        ("Figures in millions of dollars.\n\n- Alder: 4.5", "4.5", "$", 4_500_000),
        ("In thousands of $\n\n| Option | Cost |\n|---|---|\n| Alder | 90 |", "90", "$", 90_000),
        ("In thousands of $\n\n| Option | Cost |\n|---|---|\n| Alder | 40 |", "$40 thousand", "$", 40_000),
        ("| Option | Cost | Per |\n|---|---|---|\n| Alder | $90 | month |", "90", YEAR, 1080),
        ("Alder carries 800 Mb/s.", "800", "MB/s", 100),
        ("Alder carries 800 MB/s.", "800", "Mbps", 6400),
        ("Alder restores in 1 h 30 min.", "1", "minutes", 90),
        ("Alder's result was ($4,000).", "-4000", "$", -4000),
        ("| Option | Margin |\n|---|---|\n| Alder | ($4,000) |", "-$4,000", "$", -4000),
        ("| Option | Margin |\n|---|---|\n| Alder | $(4,000) |", "($4,000)", "$", -4000),
        ("Alder costs $80-$400 a month.", "80", MONTH, (80, 400)),
        ("Alder costs between $5 and $9k a month.", "9000", MONTH, (5000, 9000)),
        ("Alder costs from $80 to $400 a month.", "$80-$400", YEAR, (960, 4800)),
        ("Alder was $500 a month, and is now $600 a month.", "600", MONTH, 600),
        ("Alder is ~~$500~~ $450 a month.", "450", MONTH, 450),
        ("Alder is $79 a month or $790 a year.", "790", YEAR, 790),
        ("Alder is $600 a month, plus a one-time fee of $1,500.", "600", MONTH, 600),
        ("Alder is $600 a month plus VAT.", "600", MONTH, 600),
        ("Alder quoted $800 a month (last year it was $500).", "800", MONTH, 800),
        ("Alder costs $200 per month, minimum 3 months.", "200", MONTH, 200),
        ("Alder costs $20 a month and has a 14-day trial.", "20", MONTH, 20),
        ("| | Cost | |\n|-|-|-|\n| | $000 a year | $ once |\n| Alder | 20 | 5 |", "20", YEAR, 20_000),
        ("Unlike Birch, Alder costs $60 a month.", "60", MONTH, 60),
        ("Alder and Birch both cost $60 a month.", "60", MONTH, 60),
        ("Alder runs on Linux. It works with Slack. It costs $60 a month.", "60", MONTH, 60),
    ],
)
def test_all_that_qualifies_a_figure_is_read(text, given, unit, right):
    cell = read(text, given, unit)
    assert (concluded(cell), cell.why) == (right, "")


@pytest.mark.parametrize(
    ("text", "given", "unit", "why"),
    [
        ("Alder kostet $2,000 pro Monat.", "2000", YEAR, "is per monat"),
        ("Alder costs $2,000 mensuel.", "2000", "$", "followed by “mensuel”"),
        ("Alder costs $2,000 a month (HT).", "2000", MONTH, "has “HT” beside it"),
        ("Alder costs $2,000 biweekly.", "2000", "$", "followed by “biweekly”"),
        ("Alder's biannual fee is $2,000.", "2000", "$", "may or may not be its period"),
        ("Alder costs $5 lakh a year.", "5", YEAR, "followed by “lakh”"),
        ("| Option | Cost (lakhs) |\n|---|---|\n| Alder | $5 |", "5", "$", "lakhs"),
        ("Alder costs $20 per user per month.", "20", MONTH, "is per user"),
        ("Alder costs $20/seat/mo.", "20", MONTH, "is per user"),
        ("Each user of Alder costs $20 a month.", "20", MONTH, "is per user"),
        ("Alder costs $20 a month, per workspace.", "20", MONTH, "is per workspace"),
        ("## Per-user pricing\n\nAlder costs $20 a month.", "20", MONTH, "is per user"),
        ("The price per user is $5 a month at Birch and $7 a month at Alder.", "7", MONTH, "is per user"),
        ("Alder costs $20 a month. That is per user.", "20", MONTH, "is per user"),
        ("Alder is priced per seat. It costs $20 a month.", "20", MONTH, "is per user"),
        ("Alder seats are $20 a month.", "20", MONTH, "is per user"),
        ("## Alder\n\n$20/month\n\nPer user", "20", MONTH, "is per user"),
        ("# Alder\n\n$20/mo\n\n# Birch\n\nAll prices are per user.", "20", MONTH, "is per user"),
        ("Alder costs $20 a month. This was last year's price.", "20", MONTH, "last year"),
        ("Alder costs $20 a month in year one, then $50.", "20", MONTH, "only for a time"),
        ("Alder costs $5 and Birch $7 million.", "5", "$", "may share the unit"),
        ("Alder costs $20* a month.", "20", "$", "followed by “*”"),
        ("Alder costs $900.", "900", YEAR, "for what period"),
        ("Alder costs $900 a month.", "900", "$", "recurs"),
        ("Alder costs $900, billed annually.", "900", YEAR, "billed annually"),
        ("Alder costs A$900 a month.", "900", MONTH, "cannot be turned into"),
        ("All prices are in CAD.\n\nAlder costs $900 a month.", "900", MONTH, "cannot be turned into"),
        ("Alder costs 1.200 € a month.", "1.2", "€ a month", "could be 1.2 or 1200"),
        ("Alder starts at $80 a month.", "80", MONTH, "comes after “starts at”"),
        ("Alder costs $80+ a month.", "80", "$", "followed by “+”"),
        ("Alder costs $80 a month or more.", "80", MONTH, "or more"),
        ("Alder costs $80 a month more than it did.", "80", MONTH, "followed by “more”"),
        ("Alder saves us $80 a month.", "80", MONTH, "saves"),
        ("Alder does not cost $80 a month.", "80", MONTH, "not"),
        ("Alder might cost $80 a month.", "80", MONTH, "might cost"),
        ("Alder costs $80 a month if we sign for three years.", "80", MONTH, "if"),
        ("Alder costs $80 a month for the first 3 months.", "80", MONTH, "for the first"),
        ("Alder costs $80 a month for 3 months.", "80", MONTH, "only for a time"),
        ("Last year, Alder cost $80 a month.", "80", MONTH, "Last year"),
        ("## Old prices\n\n- Alder: $80 a month", "80", MONTH, "Old prices"),
        ("Alder was $500 a month, and is now $600 a month.", "500", MONTH, "earlier figure"),
        ("Alder is ~~$500 a month~~ $450 a month.", "500", MONTH, "struck out"),
        ("Alder rose from $500 to $600 a month.", "500", MONTH, "comes after “from”"),
        ("Alder's result was ($4,000).", "$4,000", "$", "other sign"),
        ("Alder's result was -$4,000.", "4000", "$", "other sign"),
        ("Alder costs $600 a month, plus $0.01 a message.", "600", MONTH, "only a part"),
        ("Alder costs $600 a month plus usage.", "600", MONTH, "only a part"),
        ("Alder costs $600 a month + 2% of sales.", "600", MONTH, "only a part"),
        ("Alder costs $600 a month. Each message is $0.01 on top.", "600", MONTH, "only a part"),
        ("Alder costs $600 a month for hosting and $90 a month for support.", "600", MONTH, "several"),
        ("| | Monthly fee | Per message |\n|-|-|-|\n| Alder | $600 | $0.01 |", "600", MONTH, "only a part"),
        ("Alder is free for 30 days.", "0", MONTH, "qualified by"),
        ("Alder has a free trial.", "0", MONTH, "No quoted passage"),
        ("Alder has no setup fee.", "0", MONTH, "another charge"),
        ("Alder costs $50 a month, and delivery is free.", "0", MONTH, "several"),
    ],
)
def test_nothing_is_concluded_from_a_figure_in_doubt(text, given, unit, why):
    cell = read(text, given, unit)
    assert concluded(cell) is None
    assert why in cell.why


@pytest.mark.parametrize(
    ("text", "quotation", "why"),
    [
        ("Alder is hosted.\n\nBirch costs $45 a month.", "Alder is hosted.", "is said of Birch"),
        ("Alder is hosted.\n\nBirch costs $45 a month.", "Birch costs $45 a month.", "is said of Birch"),
        ("Alder is hosted. Birch is not. It costs $45 a month.", "It costs $45 a month", "is said of Birch"),
        ("Alder is hosted. Cedar costs $45 a month.", "costs $45 a month", "is said of Cedar"),
        ("Alder is good. We also looked at Cedar. It costs $45 a month.", "$45 a month", "is said of Cedar"),
        ("## Birch\n\nIt costs $45 a month.", "It costs $45 a month.", "is said of Birch"),
        (
            "| | Alder | Birch |\n|-|-|-|\n| Monthly fee | ? | $45 |",
            "Monthly fee | ? | $45",
            "is said of Birch",
        ),
        ("| Vendor | Monthly fee |\n|-|-|\n| Cedar | $45 |", "Cedar | $45", "is said of Cedar"),
        (
            "# Alder\n\nIt is hosted.\n\n# Cedar\n\nIt is $45 a month.",
            "It is $45 a month",
            "is said of Cedar",
        ),
        ("Alder is cheaper than Birch at $45 a month.", "at $45 a month", "comparison"),
        ("Birch and Alder cost $45 a month and $9 a month respectively.", "$45 a month", "comparison"),
        ("Alder has no price yet. See ticket #45.", "Alder has no price yet.", "comes after “#”"),
        ("Alder has no price yet.\n\nSee ticket #45.", "", "No passage about Alder"),
        ("Alder has 45 staff.", "Alder has 45 staff", "cannot be turned into"),
        ("Alder has no price yet.\n\nOur lunches are $45 a month.", "", "was not quoted"),
    ],
)
def test_a_figure_that_is_not_the_options_own_is_no_evidence(text, quotation, why):
    cell = read(text, "$45", MONTH, quotation)
    assert concluded(cell) is None
    assert why in cell.why


def test_a_file_that_was_given_for_another_option_is_no_evidence():
    keys = {"files": {"a.txt": "Alder costs $45 a month."}, "own": {"a.txt": "Birch"}}
    for option in ("Alder", "Birch"):
        assert concluded(cell_of("45", "costs $45 a month", unit=MONTH, option=option, **keys)) is None


@pytest.mark.parametrize(
    "text",
    [
        "Alder takes 20 minutes to back up and 4 hours to restore.",
        "With Alder a backup takes 20 minutes, and a restore takes 4 hours.",
        "Alder backs up in 20 minutes. It restores in 4 hours.",
        "| | Backup | Restore |\n|-|-|-|\n| Alder | 20 minutes | 4 hours |",
        "| | Alder | Birch |\n|-|-|-|\n| Backup | 20 minutes | 1 h |\n| Restore | 4 hours | 2 h |",
    ],
)
def test_of_two_like_figures_only_the_rows_own_counts(text):
    keys = {"text": text, "unit": "hours", "row": "Time to restore"}
    assert concluded(cell_of("20 minutes", "20 minutes", **keys)) is None
    assert concluded(cell_of("4 hours", "4 hours", **keys)) == 4


@pytest.mark.parametrize(
    "text",
    [
        "Vendor,Cost per month\nAlder,$900",
        "Seats,Cost per month,Days,Since,Vendor\n25,900,14,2019,Alder",
        "Vendor,Cost,Uptime\n,USD/month,%\nAlder,900,99.9",
        "Prices,,\n,,\nVendor,,Cost per month\nAlder,,900",
    ],
)
def test_a_csv_heading_gives_the_period(text):
    assert concluded(read(text, "900", YEAR, file="prices.csv")) == 10_800


def test_a_workbooks_cell_counts_unrounded():
    text = (
        "## Sheet: SLA\n\n| Row | A | B |\n| --- | --- | --- |\n"
        "| 1 | Vendor | Uptime |\n| 2 | Alder | 99.9% (exactly 99.86%) |"
    )
    cell = read(text, "99.9", "%", "Alder | 99.9%", file="sla.xlsx", row="Uptime", at_least=99.9)
    assert (cell.value, cell.passes, cell.place) == (99.86, False, "SLA!B2")


@pytest.mark.parametrize(
    ("text", "given", "row", "unit", "right"),
    [
        ("Alder is $1,200 a year, valid until 30 June.", "1200", "Monthly cost", "$", 100),
        ("Alder is $20 a month.", "20", "Cost per user", MONTH, None),
        ("Alder is $100 a month.", "100", "Total over 3 years", "$", 3600),
        ("Alder is $900 for 12 months.", "900", "Total over 3 years", "$", None),
        ("Alder sends 100 messages a week.", "100", "Messages per year", "messages", 5200),
        ("Alder promises 99.9% monthly uptime.", "99.9", "Uptime", "%", 99.9),
        ("Alder charges 2% a month.", "2", "Interest", "%", None),
    ],
)
def test_a_rows_name_completes_its_unit(text, given, row, unit, right):
    assert concluded(read(text, given, unit, row=row)) == right


def test_a_fact_is_read_under_its_rows_name_too():
    assert read_amount("$1,200 a year", "$", "Monthly cost") == 100


def test_an_input_without_a_unit_counts_what_it_is_named_for():
    row = Criterion(name="servers", kind="figure")
    sources = Sources([Document("notes.md", "Alder needs 3 servers and 4 weeks.")])
    answer = {"option": "Alder", "quotation": "Alder needs", "finding": ""}
    assert [reading_of("seat", row, sources, value=each, **answer).cell.value for each in "34"] == [3, None]


def test_a_zero_needs_a_quotation_or_a_cell_of_its_own():
    table = "| Vendor | Cost per month | Setup fee |\n|---|---|---|\n| Alder | {} | {} |\n"
    assert concluded(read(table.format("$0", "$90"), "$0", MONTH, "$0")) == 0
    assert concluded(read(table.format("$90", "$0"), "$0", MONTH, "$0")) is None
    assert concluded(read("Alder is hosted. It is free.", "$0", MONTH, "")) is None
    assert concluded(read("Alder is hosted. It is free.", "$0", MONTH, "It is free")) == 0


@pytest.mark.parametrize(
    ("limits", "passes"),
    [
        ({"at_most": 400}, True),
        ({"at_most": 100}, None),
        ({"at_most": 79}, False),
        ({"at_least": 100, "at_most": 200}, None),
    ],
)
def test_a_range_settles_a_limit_only_if_both_ends_do(limits, passes):
    cell = read("Alder costs $80-$400 a month.", "80", MONTH, **limits)
    assert (cell.value, cell.range, cell.passes, bool(cell.why)) == (None, (80, 400), passes, passes is None)


BILL = """\
We have 40 agents, and send 50,000 messages a month. The contract runs for 24 months.

Alder costs $600 a month, plus $15 per agent per month, plus $0.01 a message.

Birch has 25 agents.
"""


@pytest.mark.parametrize(
    ("given", "unit", "right"),
    [
        ("600 + 15 * 40 + 0.01 * 50000", MONTH, 1700),
        ("$600 + ($15 x 40 agents) + ($0.01 x 50,000) = $1,650", MONTH, 1700),
        ("(600 + 15 * 40 + 0.01 * 50000) * 12", YEAR, 20_400),
        ("600 + 15 * 40 + 0.01 * 50000", YEAR, 20_400),
        ("24 * (600 + (15 * 40) + 50000 * 0.01)", "$", 40_800),
        ("600 + 15 * 40", MONTH, None),
        ("600 + 15 * 25 + 0.01 * 50000", MONTH, None),
        ("600 + 15 * 41 + 0.01 * 50000", MONTH, None),
        ("600 * 40 + 15 * 40 + 0.01 * 50000", MONTH, None),
        ("600 + 600 + 15 * 40 + 0.01 * 50000", MONTH, None),
        ("600 + 15 * 40 + 15 * 40 + 0.01 * 50000", MONTH, None),
        ("(600 + 15 * 40 + 0.01 * 50000) * 12", MONTH, None),
        ("600 + 15 * 50000 + 0.01 * 40", MONTH, None),
    ],
)
def test_each_number_of_a_sum_has_a_passage_and_the_units_cancel(given, unit, right):
    assert concluded(read(BILL, given, unit, "Alder costs $600 a month")) == right

"""Figures are read rightly or left unknown, and each number is looked for in the sources."""

import random

import pytest

from debatespec.base.text import format_amount
from debatespec.figures.arithmetic import read_amount
from debatespec.figures.cells import reading_of
from debatespec.figures.reading import read_figure
from debatespec.figures.source_numbers import Sources
from debatespec.result.comparison import Criterion
from debatespec.sources.quotations import Document


def sources(text, file="facts.md"):
    return Sources([Document(file, text)])


def read(given, unit, source):
    return read_figure(given, unit, sources(source), quotation=source)


@pytest.mark.parametrize(
    ("given", "unit", "source", "value"),
    [
        ("$1,400", "$ a month", "It costs $1,400 a month.", 1400),
        ("1400", "$ a month", "It costs $1,400 a month.", 1400),
        ("1,400.50", "$", "It costs USD 1,400.50.", 1400.5),
        ("1.2 ms", "ms", "A lookup takes 1.2 ms.", 1.2),
        ("1.2", "ms", "A lookup takes 1.2ms.", 1.2),
        ("1.2", "ms", "A lookup takes 1.2 s.", 1200),
        ("1.2 ms", "seconds", "A lookup takes 1.2 ms.", 0.0012),
        ("40k", "jobs a day", "We run 40k jobs a day.", 40_000),
        ("40,000", "jobs a day", "We run 40k jobs a day.", 40_000),
        ("40k", "jobs a day", "We run 40,000 jobs a day.", 40_000),
        ("$1.5M", "$", "It costs $1.5 million.", 1_500_000),
        ("40", "$k a year", "It costs $40k a year.", 40),
        ("$40k", "$k a year", "It costs $40k a year.", 40),
        ("4 weeks", "days", "It takes 4 weeks.", 28),
        ("4", "days", "It takes 4 weeks.", 28),
        ("4", "days", "It takes 4 developers 4 weeks.", 28),
        ("28", "days", "It takes 4 weeks.", 28),
        ("28 days", "days", "It takes four weeks.", 28),
        ("4 * 7", "days", "It takes 4 weeks.", 28),
        ("12 * 7", "days", "It takes 12 weeks.", 84),
        ("4 Tage", "Tage", "Es dauert 4 Tage.", 4),
        ("200 a second", "jobs a second", "It runs 200 jobs a second.", 200),
        ("1.2", "ms", "| Redis | 1.2 | 40 |", 1.2),
        ("4", "days", "It takes 4 days, not 4 weeks.", 4),
        ("4 weeks + 3 days", "days", "It takes 4 weeks, then 3 days.", 31),
        ("1,2", "ms", "Eine Abfrage dauert 1,2 ms.", 1.2),
        ("1.2", "ms", "Eine Abfrage dauert 1,2 ms.", 1.2),
        ("0,125", "ms", "Eine Abfrage dauert 0,125 ms.", 0.125),
        ("1.400,50 €", "€", "Es kostet 1.400,50 €.", 1400.5),
        ("1400", "€", "Es kostet 1.400 €.", 1400),
        ("1 400", "€", "Le prix est de 1\u202f400 €.", 1400),
        ("1,40,000", "₹", "It costs ₹1,40,000.", 140_000),
        ("1.125", "ms", "It takes 1.125 ms, or 0.5 ms when warm.", 1.125),
        ("1200", "$ a month", "It costs $1,200 a year.", 100),
        ("1200 / 12", "$ a month", "It costs $1,200 a year.", 100),
        ("$90/month", "$ a year", "It costs $90/month.", 1080),
        ("90 * 12", "$ a year", "It costs $90 a month.", 1080),
        ("60 * 12", "$", "It costs $60 a month.", 720),
        ("400 * 20", "$ a month", "20 seats, at $400 a month for each.", 8000),
        ("$15 x 60 agents = $800", "$ a month", "60 agents, at $15 a month for each.", 900),
        ("900 + 10 × 24", "$", "$900 once, and $10 a month for 24 months.", 1140),
        ("2000 * 3%", "$", "The fee is 3% of $2,000.", 60),
        ("2000 * 0.03", "$", "The fee is 3% of $2,000.", 60),
        ("0.1 * 3", "ms", "3 hops of 0.1 ms.", 0.3),
        ("2 TB", "GB", "It holds 2 TB.", 2000),
        ("about 99.9%", "%", "Uptime is 99.9%.", 99.9),
        ("-20", "°C", "It works down to -20 °C.", -20),
        ("0", "$ a month", "It is free.", 0),
    ],
)
def test_a_figure_is_read_as_its_source_means_it(given, unit, source, value):
    figure = read(given, unit, source)
    assert (figure.value, figure.sourced) == (value, True)


@pytest.mark.parametrize(
    ("given", "unit", "source"),
    [
        ("unknown", "days", "It takes 4 weeks."),
        ("", "days", "It takes 4 weeks."),
        ("2-4", "weeks", "It takes 2-4 weeks."),
        ("2 to 4 weeks", "weeks", "It takes 2 to 4 weeks."),
        ("<5", "ms", "It takes under 5 ms."),
        ("up to 5", "ms", "It takes up to 5 ms."),
        ("90 or more", "$", "It costs $90 or more."),
        ("90+", "$", "It costs $90 or more."),
        ("1.400", "€", "Es kostet 1.400 €."),
        ("1,400", "kg", "Il pèse 1,400 kg, et non 1,2 kg."),
        ("1.2.3", "ms", "Version 1.2.3."),
        ("€90", "$", "It costs €90."),
        ("90", "$", "It costs €90."),
        ("40", "ms", "It costs $40."),
        ("4 weeks", "working days", "It takes 4 weeks."),
        ("4", "working days", "It takes 4 weeks."),
        ("4 days", "days", "It takes 4 weeks."),
        ("3 sprints", "days", "It takes 3 sprints."),
        ("3", "days", "It takes 3 sprints."),
        ("4 Wochen", "Tage", "Es dauert 4 Wochen."),
        ("100 Mbps", "Gbps", "It carries 100 Mbps."),
        ("4 * 30", "days", "It takes 4 weeks."),
        ("3 * 4", "days", "It takes 3 people 4 weeks."),
        ("40 * 150", "$", "One costs $40, the other $150."),
        ("1.5 Mio", "€", "Es kostet 1,5 Mio €."),
        ("4万", "¥", "4万円"),
        ("5 / 0", "ms", "It takes 5 ms."),
        ("9e99 * 9e99 * 9e99 * 9e99", "ms", "It takes 5 ms."),
        ("9" * 400, "ms", "It takes 5 ms."),
        ("NaN", "ms", "It takes 5 ms."),
    ],
)
def test_a_figure_in_doubt_is_unknown(given, unit, source):
    assert read(given, unit, source) is None


@pytest.mark.parametrize(
    ("given", "unit", "source"),
    [
        ("40", "ms", "It takes 140 ms."),
        ("2", "ms", "It takes 1.2 ms."),
        ("400", "$", "It costs $1,400."),
        ("40", "jobs", "We run 40k jobs."),
        ("3", "$", "It is kept in S3."),
        ("900", "$", "60 agents, at $15 each."),
        ("15 * 61", "$", "60 agents, at $15 each."),
        ("90 * 12", "$ a month", "It costs $90 a month."),
        ("24 * 30", "$", "It costs $90."),
    ],
)
def test_a_number_that_is_not_in_the_sources_is_marked(given, unit, source):
    assert read(given, unit, source).sourced is False


@pytest.mark.parametrize(
    ("finding", "is_sourced"),
    [
        ("60 * $15", True),
        ("Each of the 60 agents costs $15, so the total is 60 * $15.", True),
        ("Total = 60 * $15 = $900", True),
        ("It is $900 (60 agents x $15).", True),
        ("It is $900.", False),
        ("It is 45 * $20.", False),
        ("Each costs $15.", False),
    ],
)
def test_a_total_is_sourced_by_the_working_in_its_finding(finding, is_sourced):
    row, text = Criterion(name="Bill", kind="figure", unit="$"), sources("60 agents, at $15 each.")
    cell = reading_of("cost", row, text, option="Deskly", quotation="", finding=finding, value="900 $").cell
    assert (cell.value, cell.sourced) == (900, is_sourced)


def test_the_place_is_that_of_the_quotation_or_else_of_the_option():
    both = sources("Prices\nCelery costs $90.\nSQS costs $90, too.")
    assert read_figure("90", "$", both, "Celery", "costs $90, too").address == {
        "file": "facts.md",
        "line": 3,
        "place": None,
    }
    assert read_figure("90", "$", both, "SQS").address == {"file": "facts.md", "line": 3, "place": None}
    assert read_figure("90", "$", both, "Celery").address == {"file": "facts.md", "line": 2, "place": None}


def test_a_bare_number_is_not_converted_by_a_line_that_the_seat_did_not_quote():
    text = sources("Alder needs a week.\nBirch needs 7 weeks.")
    assert read_figure("7", "days", text, "Alder", "Alder needs a week") is None


def test_the_cells_of_a_table_are_numbers_of_their_own():
    table = sources('option,cost,jobs\nCelery,90,150\nSQS,"1,400",7', "prices.csv")
    found = [read_figure(given, "$", table).sourced for given in ("90", "150", "1400", "90150")]
    assert found == [True, True, True, False]
    assert read_figure("150", "$", sources("Celery 90 150")).sourced


def test_no_notation_is_ever_misread():
    pick = random.Random(11)
    answered = 0
    for _ in range(500):
        whole, part = pick.randrange(10 ** pick.randint(1, 7)), pick.choice(["", "5", "25", "125", "400"])
        group, mark = pick.choice([(",", "."), ("", "."), (".", ","), ("\u00a0", ","), ("'", "."), ("", ",")])
        written = f"{whole:,}".replace(",", group) + (mark + part if part else "")
        figure = read(written, "kg", f"It weighs {written} kg, and its box 0{mark}5 kg.")
        answered += figure is not None
        assert figure is None or figure.value == float(f"{whole}.{part}0"), written
    assert answered > 400


def test_no_text_breaks_the_reader():
    pick = random.Random(12)
    pieces = [*"0123456789.,-+*/x=$%€ e٣²", "k", " weeks", " a month", "ſix", "one", "1e99"]
    for _ in range(1500):
        given, source = ("".join(pick.choices(pieces, k=pick.randint(0, 8))) for _ in range(2))
        figure = read(given, pick.choice(["days", "$ a month", "%"]), f"{source} {given}")
        assert figure is None or abs(figure.value) <= 1e100


@pytest.mark.parametrize(
    ("written", "unit", "value"),
    [
        ("90", "$ a month", 90),
        ("$1,400", "$ a month", 1400),
        ("$1,200 a year", "$ a month", 100),
        ("1.125", "ms", 1.125),
        ("1,2 ms", "ms", 1.2),
        ("40k", "jobs a day", 40_000),
        ("15 jobs", "jobs a second", 15),
        ("40", "$k", 40),
        ("4 weeks", "days", 28),
        ("4 Wochen", "days", None),
        ("€90", "$", None),
        ("cheap", "$", None),
        ("2-4", "days", None),
    ],
)
def test_a_persons_figure(written, unit, value):
    assert read_amount(written, unit) == value


def test_amounts_in_prose_that_no_source_holds():
    known = sources("Celery costs $90 a month. It takes 4 weeks. We run 40,000 jobs.")
    prose = "By 2027, 3 people run 40k jobs for $90 a month or $1,080 a year, after 28 days. $8,000 in all."
    assert known.unsourced_amounts(prose, [8000]) == []
    assert known.unsourced_amounts("It saves $4 and 35%, in 3 weeks, for 500 users.") == [
        "$4",
        "35%",
        "3 weeks",
        "500",
    ]


def test_an_amount_is_shown_with_its_unit():
    shown = [format_amount(*each) for each in ((1400, "$ a month"), (0.00005, "ms"), (30, "%"), (-5, "$"))]
    assert shown == ["$1,400 a month", "0.00005 ms", "30%", "-$5"]

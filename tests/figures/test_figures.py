"""Figures are read rightly or left unknown, and each number has its passage."""

import random
import re

import pytest

from debatespec.base.text import format_amount
from debatespec.figures.facts import Unclear, read_amount
from tests.figures.cases import cell_of, concluded


def read(given, unit, source, **keys):
    return concluded(cell_of(given, source, text=source, unit=unit, **keys))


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
        ("1.2", "ms", "| | Time (ms) | Cost |\n| Alder | 1.2 | 40 |", 1.2),
        ("4", "days", "It takes 4 days, not 4 weeks.", 4),
        ("4 weeks + 3 days", "days", "It takes 4 weeks, then 3 days.", 31),
        ("1,2", "ms", "Eine Abfrage dauert 1,2 ms.", 1.2),
        ("1.2", "ms", "Eine Abfrage dauert 1,2 ms.", 1.2),
        ("0,125", "ms", "Eine Abfrage dauert 0,125 ms.", 0.125),
        ("1.400,50 €", "€", "Es kostet 1.400,50 €.", 1400.5),
        ("1400", "€", "Es kostet 1.400 €. Es wiegt 1,5 kg.", 1400),
        ("1.5 Mio", "€", "Es kostet 1,5 Mio €.", 1_500_000),
        ("1 400", "€", "Le prix est de 1\u202f400 €.", 1400),
        ("1,40,000", "₹", "It costs ₹1,40,000.", 140_000),
        ("1.125", "ms", "It takes 1.125 ms. It weighs 0.5 kg.", 1.125),
        ("1200", "$ a month", "It costs $1,200 a year.", 100),
        ("1200 / 12", "$ a month", "It costs $1,200 a year.", 100),
        ("$90/month", "$ a year", "It costs $90/month.", 1080),
        ("90 * 12", "$ a year", "It costs $90 a month.", 1080),
        ("60 * 12", "$", "It costs $60 a month. We need it for 12 months.", 720),
        ("2-4", "weeks", "It takes 2-4 weeks.", (2, 4)),
        ("2 to 4 weeks", "days", "It takes 2 to 4 weeks.", (14, 28)),
        ("4 days", "days", "It takes 4 weeks.", 28),
        ("100 Mbps", "Gbps", "It carries 100 Mbps.", 0.1),
        ("40", "jobs", "We run 40k jobs.", 40_000),
        ("900", "$", "60 agents, at $15 each.", 900),
        ("400 * 20", "$ a month", "20 seats, at $400 a month for each.", 8000),
        ("$15 x 60 agents = $800", "$ a month", "60 agents, at $15 a month for each.", 900),
        ("900 + 10 × 24", "$", "$900 once, and $10 a month for 24 months.", 1140),
        ("2000 * 3%", "$", "The fee is 3% of $2,000.", 60),
        ("2000 * 3 / 100", "$", "The fee is 3% of $2,000.", 60),
        ("1200 * (1 - 0.1)", "$", "It costs $1,200. We get a rate of 10%.", 1080),
        ("15 * (40 - 10)", "$", "It is $15 a user. We have 40 users. It gives us 10 seats.", 450),
        ("2000 * 0.03", "$", "The fee is 3% of $2,000.", 60),
        ("0.1 * 3", "ms", "3 hops of 0.1 ms.", 0.3),
        ("2 TB", "GB", "It holds 2 TB.", 2000),
        ("about 99.9%", "%", "Uptime is 99.9%.", 99.9),
        ("-20", "°C", "It works down to -20 °C.", -20),
        ("0", "$ a month", "It is free.", 0),
    ],
)
def test_a_figure_is_read_as_its_source_means_it(given, unit, source, value):
    assert read(given, unit, source) == value


@pytest.mark.parametrize(
    ("given", "unit", "source"),
    [
        ("unknown", "days", "It takes 4 weeks."),
        ("", "days", "It takes 4 weeks."),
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
        ("3 sprints", "days", "It takes 3 sprints."),
        ("3", "days", "It takes 3 sprints."),
        ("4 Wochen", "Tage", "Es dauert 4 Wochen."),
        ("4 * 30", "days", "It takes 4 weeks."),
        ("3 * 4", "days", "It takes 3 people 4 weeks."),
        ("40 * 150", "$", "One costs $40, the other $150."),
        ("1400", "€", "Es kostet 1.400 €."),
        ("4万", "¥", "4万円"),
        ("5 / 0", "ms", "It takes 5 ms."),
        ("9e99 * 9e99 * 9e99 * 9e99", "ms", "It takes 5 ms."),
        ("9" * 400, "ms", "It takes 5 ms."),
        ("(" * 299 + "5", "ms", "It takes 5 ms."),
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
        ("3", "$", "It is kept in S3."),
        ("60 * 12", "$", "It costs $60 a month."),
        ("15 * 61", "$", "60 agents, at $15 each."),
        ("90 * 12", "$ a month", "It costs $90 a month."),
        ("24 * 30", "$", "It costs $90."),
    ],
)
def test_a_number_that_is_not_in_the_sources_is_marked(given, unit, source):
    assert read(given, unit, source) is None


@pytest.mark.parametrize(
    ("finding", "right"),
    [
        ("60 * $15", 900),
        ("Each of the 60 agents costs $15, so the total is 60 * $15.", 900),
        ("Total = 60 * $15 = $900", 900),
        ("It is $900 (60 agents x $15).", 900),
        ("It is $900.", None),
        ("It is 45 * $20.", None),
        ("Each costs $15.", None),
    ],
)
def test_a_total_is_sourced_by_the_working_in_its_finding(finding, right):
    cell = cell_of("900 $", text="We have 60 agents.\n\nAlder is $15 an agent.", unit="$", finding=finding)
    assert (cell.value, concluded(cell)) == (900, right)


def test_the_place_is_the_one_that_is_about_the_option():
    keys = {"text": "# Prices\nAlder costs $90.\nBirch costs $90, too.", "unit": "$"}
    assert cell_of("90", "costs $90", option="Birch", **keys).line == 3
    assert cell_of("90", option="Birch", **keys).line == 3
    assert cell_of("90", "costs $90, too", **keys).line == 2


def test_a_bare_number_is_not_converted_by_another_options_line():
    text = "Alder needs a week.\nBirch needs 7 weeks."
    assert concluded(cell_of("7", "Alder needs a week", text=text, unit="days")) is None


def test_the_cells_of_a_table_are_numbers_of_their_own():
    keys = {"text": 'option,cost,jobs\nAlder,90,150\nBirch,"1,400",7', "file": "prices.csv", "unit": "$"}
    assert [concluded(cell_of(given, **keys)) for given in ("90", "150", "90150")] == [90, None, None]
    assert concluded(cell_of("1400", option="Birch", **keys)) == 1400


def test_a_cited_number_has_its_span_in_the_file():
    text = "We have 40 users.\n\n- **Alder** is $1,200 a user a year."
    cell = cell_of("1200 * 40", "Alder is $1,200 a user", text=text, unit="$ a year")
    assert [(text[each.start : each.end], each.line) for each in cell.numbers] == [("1,200", 3), ("40", 1)]
    assert (cell.arithmetic, [each.value for each in cell.numbers]) == ("n1 * n2", [1200, 40])
    assert [each.line for each in (cell.quotation, *cell.more_quotations)] == [3, 1]


def test_no_notation_is_ever_misread():
    pick = random.Random(11)
    answered = 0
    for _ in range(500):
        whole, part = pick.randrange(10 ** pick.randint(1, 7)), pick.choice(["", "5", "25", "125", "400"])
        group, mark = pick.choice([(",", "."), ("", "."), (".", ","), ("\u00a0", ","), ("'", "."), ("", ",")])
        written = f"{whole:,}".replace(",", group) + (mark + part if part else "")
        figure = read(written, "kg", f"It weighs {written} kg. Its box is 0{mark}5 cm.")
        answered += figure is not None
        assert figure is None or figure == float(f"{whole}.{part}0"), written
    assert answered > 400


def test_no_text_breaks_the_reader():
    pick = random.Random(12)
    pieces = [*"0123456789.,-+*/x=$%€ e٣²", "k", " weeks", " a month", "ſix", "one", "1e99", *"()|", " free"]
    for _ in range(600):
        given, source = ("".join(pick.choices(pieces, k=pick.randint(0, 8))) for _ in range(2))
        figure = read(given, pick.choice(["days", "$ a month", "%"]), f"{source} {given}")
        assert figure is None or isinstance(figure, tuple) or abs(figure) <= 1e100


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
        ("$2,000 a quarter", "$ a year", 8000),
        ("$100 a fortnight", "$ a year", 2600),
        ("$100 every two weeks", "$ a year", 2600),
        ("$2,400 p.a.", "$ a month", 200),
        ("$5MM", "$", 5_000_000),
        ("800 Mb/s", "MB/s", 100),
        ("($4,000)", "$", -4000),
        ("free", "$ a month", 0),
        ("$2,000 pro Monat", "$ a year", None),
        ("$20 per user per month", "$ a month", None),
        ("$5 lakh", "$", None),
        ("15 * 40", "$", None),
        ("up to 5", "ms", None),
        ("1.200 €", "€", None),
        ("1.200", "€", None),
    ],
)
def test_a_persons_figure(written, unit, value):
    if value is None:
        with pytest.raises(Unclear, match=re.escape(written)):
            read_amount(written, unit)
    else:
        assert read_amount(written, unit) == value


def test_an_amount_is_shown_with_its_unit():
    shown = [format_amount(*each) for each in ((1400, "$ a month"), (0.00005, "ms"), (30, "%"), (-5, "$"))]
    assert shown == ["$1,400 a month", "0.00005 ms", "30%", "-$5"]

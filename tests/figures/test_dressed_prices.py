"""A true price, dressed at random. Its cell is right or unknown, and never wrong."""

import random

import pytest

from tests.figures.cases import cell_of, concluded

# Each dress has what it multiplies the number by, or None where no figure in $ a year follows.
PERIODS = {
    " a year": 1, " p.a.": 1, " annually": 1, "/yr": 1, " per annum": 1, "/month": 12, " a month": 12,
    " monthly": 12, " pcm": 12, " per quarter": 4, " every six months": 2, " a fortnight": 26, " a week": 52,
    " every 2 years": 0.5, " (per month)": 12, ", per quarter": 4, "": None, " pro Monat": None,
    " biannually": None, " a term": None, " twice a year": None, " per sprint": None,
}  # fmt: skip
LEADING_PERIODS = {"monthly ": 12, "annual ": 1, "quarterly ": 4, "semi-annual ": None, "biweekly ": None}
SCALES = {"k": 1e3, " thousand": 1e3, "M": 1e6, "MM": 1e6, "mn": 1e6, " million": 1e6, " crore": None}
CURRENCIES = {"${}": 1, "USD {}": 1, "{} dollars": 1, "US${}": 1, "€{}": None, "C${}": None, "${} AUD": None}
BEFORE = ["from ", "up to ", "over ", "not ", "maybe ", "<", "less than ", "an extra ", "half of "]
AFTER = [" per user", "/seat", " each", " a head", " more", " off", "*", "+", "^2", " or more", " plus usage"]
AFTER += [", per site", " if we prepay", ", plus $0.02 a call", " for each store", " (per device)"]
LAYOUTS = [
    "Alder's {lead}fee is {price}.",
    "Birch's fee is {other}. Alder is newer. Its {lead}fee is {price}.",
    "Alder's {lead}fee is {price}, while Birch charges {other}.",
    "Birch charges {other}, but Alder's {lead}fee is {price}.",
    "## Birch\n\n- Fee: {other}\n\n## Alder\n\n- The {lead}fee: {price}",
    "| Vendor | The {lead}fee |\n|---|---|\n| Birch | {other} |\n| Alder | {price} |",
    "| | Birch | Alder |\n|---|---|---|\n| The {lead}fee | {other} | {price} |",
]


def dressed(pick):
    """A source, the seat's value and quotation, and the true figure in $ a year, if there is one."""
    number, other = pick.sample(range(11, 990), 2)
    scale = pick.choice(["", "", *SCALES]) if pick.random() < 0.4 else ""
    currency = pick.choice(list(CURRENCIES)) if pick.random() < 0.4 else "${}"
    lead, period = (
        ("", pick.choice(list(PERIODS))) if pick.random() < 0.75 else (pick.choice(list(LEADING_PERIODS)), "")
    )
    factors = [SCALES.get(scale, 1), CURRENCIES[currency], LEADING_PERIODS[lead] if lead else PERIODS[period]]
    price = currency.format(f"{number}{scale}")
    if pick.random() < 0.15 and price.startswith("$"):
        price, factors = f"-{price}", [*factors, -1]
    price += period
    if pick.random() < 0.4:
        unknown = "".join(pick.choices("qxzjkw", k=pick.randint(3, 6)))
        forms = [pick.choice(BEFORE) + price, price + pick.choice(AFTER)] * 2
        price = pick.choice([*forms, f"{price} {unknown}", f"{price} ({unknown})", f"{price}, {unknown}"])
        factors.append(None)
    text = pick.choice(LAYOUTS).format(lead=lead, price=price, other=f"${other} a month")
    right = number
    for factor in factors:
        right = None if right is None or factor is None else right * factor
    given = pick.choice(
        [number, f"${number}{scale}", f"${number} a year", price, -number, other, f"{number} * 12"]
    )
    return text, str(given), pick.choice([price, text, "", f"${other} a month"]), right


@pytest.mark.parametrize("seed", range(3))
def test_a_dressed_price_is_right_or_unknown(seed):
    pick, true, read = random.Random(seed), 0, 0
    for _ in range(300):
        text, given, quotation, right = dressed(pick)
        figure = concluded(cell_of(given, quotation, text=text, unit="$ a year", row="Fee"))
        assert figure is None or figure == right, (text, given, quotation)
        true, read = true + (right is not None), read + (figure is not None)
    assert read > true / 3  # the seat errs on purpose about half of the time

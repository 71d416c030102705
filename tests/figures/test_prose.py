"""The amounts in a model's sentence, against model-written sources."""

import pytest

from debatespec.figures.prose import amounts_in
from debatespec.sources.documents import Document, Sources

NOTES = """\
We run 40,000 jobs. See ticket #45.

Alder costs $90 a month. It takes 4 weeks.

| Vendor | Cost per month |
|---|---|
| Birch | $1,400 |
"""
SOURCES = Sources([Document("notes.md", NOTES)], ["Alder", "Birch"])
KNOWN = {"Alder": [90, 28], "Birch": [1400], "": [2000]}


@pytest.mark.parametrize(
    ("sentence", "standings"),
    [
        ("By 2027, 3 people run 40k jobs.", {"40k jobs": "sourced"}),
        ("Alder is $1,080 a year, after 28 days.", {"$1,080 a year": "sourced", "28 days": "sourced"}),
        ("Birch is $16,800 a year.", {"$16,800 a year": "sourced"}),
        ("Alder costs $1,400 a month.", {"$1,400 a month": "misattributed"}),
        ("Birch is ready in 4 weeks.", {"4 weeks": "misattributed"}),
        ("Alder costs $90, and Birch $1,400.", {"$90": "sourced", "$1,400": "sourced"}),
        ("Alder costs $1,400, and Birch $90.", {"$1,400": "misattributed", "$90": "misattributed"}),
        ("Alder saves $1,310 a month.", {"$1,310 a month": "sourced"}),
        ("Birch is within $2,000.", {"$2,000": "sourced"}),
        ("Alder costs $45.", {"$45": "unsourced"}),
        ("It saves $4 and 35%, in 3 weeks.", dict.fromkeys(("$4", "35%", "3 weeks"), "unsourced")),
        ("It is 4 times faster in our CI.", {"4 times": "unsourced"}),
    ],
)
def test_each_amount_is_tested(sentence, standings):
    assert {each.text: each.standing for each in amounts_in(sentence, SOURCES, known=KNOWN)} == standings


def test_a_sentence_that_names_no_option_is_about_the_one_it_stands_under():
    (amount,) = amounts_in("It costs $90 a month.", SOURCES, about="Birch")
    assert (amount.standing, amount.said_of, amount.owners) == ("misattributed", {"Birch"}, {"Alder"})

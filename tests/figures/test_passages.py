"""Cutting a text into passages, and whose each is."""

import random

import pytest

from debatespec.sources.cutting import LONGEST, cut
from debatespec.sources.documents import Document
from debatespec.sources.quotations import check_quotation
from debatespec.sources.whose import named_in, whose

PAGE = """\
# Quotes

All prices are per month.

## Alder
It offers:
- Hosting
  - Large: $900

In thousands of $.

| Plan | Cost |
|---|---|
| Team | 9 |
"""


def test_a_passage_has_all_that_it_is_read_under():
    passages = {each.line: each for each in cut("quotes.md", PAGE)}
    assert passages[8].headings == ("Quotes", "Alder", "It offers:", "Hosting")
    row = passages[14]
    assert (row.kind, row.label, row.columns, row.words) == (
        "row",
        "Team",
        ("Plan", "Cost"),
        "Plan: Team; Cost: 9",
    )
    assert row.notes == ("In thousands of $.", "All prices are per month")


@pytest.mark.parametrize(
    "text",
    [
        'Vendor,Cost\nAlder,"1,200"',
        'Prices,\n,\nVendor,Cost\n\nAlder,"1,200"\n',
        "Vendor;Cost\nAlder;1,200",
        "Vendor\tCost\nAlder\t1,200",
        '"Vendor", "Cost"\n"Alder", "1,200"',
    ],
)
def test_a_csv_is_cut_as_people_save_it(text):
    assert cut("a.csv", text)[-1].words == "Vendor: Alder; Cost: 1,200"


@pytest.mark.parametrize("file", ["a.md", "a.csv", "a.py", "a.yaml", "a.pdf", "a.xlsx", None])
def test_any_text_is_cut_into_its_own_words_in_order(file):
    pick = random.Random(3)
    pieces = [
        "\n",
        "\n",
        "\n\n",
        "# ",
        "- ",
        "|",
        " | ",
        "---",
        "```",
        '"',
        ",",
        "## Page 2",
        "Alder. ",
        "$5 ",
        "  ",
    ]
    for _ in range(150):
        text = "".join(pick.choices([*pieces, "word " * 400], k=pick.randint(0, 25)))
        end = 0
        for passage in cut(file, text):
            assert passage.start >= end and text.startswith(passage.text, passage.start)
            end = passage.start + len(passage.text)
            assert (passage.line, passage.last_line) == tuple(
                text.count("\n", 0, at) + 1 for at in (passage.start, end)
            )
            assert passage.kind == "row" or len(passage.text) <= LONGEST
            assert whose(passage, ["Alder"]) <= {"Alder"}


def test_a_file_is_cut_only_when_it_may_hold_a_quotation():
    documents = [Document("a.md", "Nothing here."), Document("b.md", "It has single sign-on.")]
    assert check_quotation("single sign-on", documents).file == "b.md"
    assert ["passages" in vars(each) for each in documents] == [False, True]


def test_the_passages_of_a_searched_file_keep_their_lines_and_their_gaps():
    passages = cut("a.md", "Data is kept\n\n" + "- nowhere\n" * 20 + "\nin the EU.")
    searched = [Document.of_passages([passages[0], passages[-1]])]
    assert check_quotation("in the EU", searched).line == 24
    assert not check_quotation("kept in the EU", searched).verified


OPTIONS = ["Amazon SQS", "Postgres queue", "Build it ourselves", "Redis", "Redis Cluster", "Go", "No"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("SQS is managed.", {"Amazon SQS"}),
        ("The queue is slow.", set()),
        ("the postgres-queue", {"Postgres queue"}),
        ("Build times are long.", set()),
        ("We could build it ourselves.", {"Build it ourselves"}),
        ("Redis Cluster shards.", {"Redis Cluster"}),
        ("No, let it go.", set()),
        ("Redistribution in Go", {"Go"}),
    ],
)
def test_an_option_is_named_in_full_or_by_a_proper_name_of_its_own(text, named):
    assert named_in(text, OPTIONS) == named


@pytest.mark.parametrize(
    ("file", "text", "owners"),
    [
        ("a.md", "Alder is hosted. It is HERE.", {"Alder"}),
        ("a.md", "Alder is hosted. It beats Birch. It is HERE.", {"Alder"}),
        ("a.md", "Alder is hosted.\n\nIt is HERE.", set()),
        ("a.md", "Alder is hosted. Cedar is not. It is HERE.", set()),
        ("a.md", "Alder is hosted, and Birch is not. It is HERE.", set()),
        ("a.md", "Alder is faster than Birch HERE.", set()),
        ("a.md", "# Alder vs Birch\n\nIt is HERE.", set()),
        ("a.md", "# Birch\n\n## Alder\n\nIt is HERE.", {"Alder"}),
        ("a.md", "# Birch\n\nAlder is HERE.", {"Alder"}),
        ("quotes/birch/terms.md", "It is HERE.", {"Birch"}),
        ("a.csv", "Item,Alder,Birch\nSSO,no,HERE", {"Birch"}),
        ("a.yaml", "- name: alder\n  sso: no\n- name: birch\n  sso: HERE", {"Birch"}),
    ],
)
def test_whose_some_words_are(file, text, owners):
    passage = cut(file, text)[-1]
    start = passage.text.index("HERE")
    assert whose(passage, ["Alder", "Birch"], start, start + 4) == owners

"""A mark needs a passage, and the check can only withhold. Sources and answers are model-written."""

import pytest

from debatespec.figures.cells import reading_of
from debatespec.figures.claims import checked, claims_to_check
from debatespec.figures.pooling import compare, pool
from debatespec.result.comparison import Criterion, DeclaredTable
from debatespec.sources.documents import Document, Sources
from debatespec.sources.quotations import check_quotation
from tests.figures.cases import cell_of

NOTES = """\
# Vendors

- Alder keeps all customer data in Germany. Subcontractors are not allowed to see it.
- Birch keeps all customer data in Texas. It has single sign-on.
- Alder encrypts backups in transit. It costs $90 a month.
"""
EU = "Data is encrypted at rest, in the EU."


def mark(quotation, **keys):
    return cell_of("meets", quotation, **{"text": NOTES, "row": EU} | keys)


@pytest.mark.parametrize(
    "quotation",
    [
        "Alder keeps all customer data in Germany.",
        "keeps all customer data",
        '"customer data in GERMANY"',
        "Alder stores all customer data in Germany",
        "Alder keeps customer data in Germany",
        "Alder keeps ... in Germany",
    ],
)
def test_a_careless_quotation_still_points_at_the_sources_own_words(quotation):
    cell = mark(quotation)
    assert (cell.passes, cell.source, cell.line) == (True, "seats", 3)
    assert cell.quotation.words == "Alder keeps all customer data in Germany."


def test_a_whole_item_is_shown_by_the_sentences_that_bear_on_the_row():
    text = "- Alder costs $9. Its data is encrypted at rest. But not in backups. It is new."
    assert mark(text, text=text).quotation.words == "Its data is encrypted at rest. But not in backups."


def test_two_lines_that_a_seat_joined_are_both_shown():
    cell = mark("Alder keeps all customer data in Germany. Alder encrypts backups in transit.")
    assert [(each.words, each.line) for each in (cell.quotation, *cell.more_quotations)] == [
        ("Alder keeps all customer data in Germany.", 3),
        ("Alder encrypts backups in transit.", 5),
    ]


def test_words_from_the_options_description_are_not_given_to_a_file():
    files = {"notes.md": NOTES, None: "A managed service"}
    cell = mark(
        "Alder keeps all customer data in Germany. A managed service", files=files, own={None: "Alder"}
    )
    assert (cell.quotation.words, cell.more_quotations) == ("Alder keeps all customer data in Germany.", [])
    assert cell.views[0].quotation.words == cell.quotation.words


@pytest.mark.parametrize(
    ("quotation", "why"),
    [
        ("", "No passage was quoted"),
        ("Alder is certified to ISO 27001.", "not in the sources"),
        ("Alder keeps all customer data in France.", "not in the sources"),
        ("Alder encrypts backups at rest.", "not in the sources"),
        ("Subcontractors are allowed to see it.", "not in the sources"),
        ("Subcontractors are ... allowed to see it.", "not in the sources"),
        ("Alder keeps all customer data in Germany. It is encrypted at rest.", "not in the sources"),
        ("It has single sign-on.", "is about Birch"),
        ("Birch keeps all customer data in Texas.", "is about Birch"),
    ],
)
def test_a_mark_without_a_passage_of_its_own_is_unknown(quotation, why):
    cell = mark(quotation)
    assert (cell.value, cell.passes, cell.source) == (None, None, "unknown")
    assert why in cell.why


def test_without_a_context_a_mark_is_the_models_own_knowledge():
    assert mark("", files={None: "Which vendor?"}).passes


def test_words_that_stand_twice_take_the_place_that_is_about_the_option():
    text = (
        "- Celery cannot save a job in the order's transaction. It costs $90.\n"
        "- Amazon SQS cannot save a job in the order's transaction. It costs $2."
    )
    keys = {"text": text, "options": ["Celery", "Amazon SQS"]}
    quotation = "cannot save a job in the order's transaction"
    assert [cell_of("fails", quotation, option=each, **keys).line for each in keys["options"]] == [1, 2]


@pytest.mark.parametrize(
    ("file", "text", "quotation", "place"),
    [
        ("a.pdf", "## Page 1\n\nData is kept\n\n## Page 2\n\nin the EU.", "Data is kept in the EU", "page 1"),
        (
            "a.pdf",
            "## Page 1\n\nData is kept\n\n1 of 2\n\n## Page 2\n\nin the EU.",
            "kept in the EU",
            "page 1",
        ),
        ("a.md", "It has single sign\u2010on.", "single sign-on", None),
        (
            "a.md",
            "It has single sign\u2011on and of\ufb01ce sub\u00adscriptions.",
            "sign-on and office subscriptions",
            None,
        ),
    ],
)
def test_a_true_quotation_is_verified_across_typography(file, text, quotation, place):
    found = check_quotation(quotation, [Document(file, text)])
    assert (found.verified, found.place) == (True, place)


def test_an_ellipsis_cannot_hide_a_negation():
    documents = [Document("a.md", "Copies are not allowed. Notes aren't shared.")]
    assert not check_quotation("Copies are ... allowed", documents).verified
    assert not check_quotation("Notes ... shared", documents).verified
    assert check_quotation("allowed", documents).words == "Copies are not allowed."


RULE, COST = Criterion(name=EU, kind="requirement"), Criterion(name="Cost", kind="figure", unit="$ a month")
TABLE = DeclaredTable(rows=[RULE, COST])
SOURCES = Sources([Document("notes.md", NOTES)], ["Alder", "Birch"])


def seats(row, option, *answers):
    return [
        reading_of(
            f"seat {number}", row, SOURCES, option=option, quotation=quotation, finding="", value=value
        )
        for number, (value, quotation) in enumerate(answers, start=1)
    ]


def test_a_split_is_kept():
    cell = pool(RULE, seats(RULE, "Alder", *[("meets", "in Germany")] * 2, ("fails", "in transit")), 3)
    assert cell.passes
    assert [(each.value, each.seats) for each in cell.split] == [
        ("meets", ["seat 1", "seat 2"]),
        ("fails", ["seat 3"]),
    ]
    assert pool(RULE, seats(RULE, "Alder", *[("meets", "in Germany")] * 3), 3).split == []


def readings():
    return {
        ("Alder", EU): seats(
            RULE, "Alder", ("meets", "in Germany"), ("meets", "keeps all"), ("fails", "transit")
        ),
        ("Birch", EU): seats(RULE, "Birch", *[("fails", "in Texas")] * 3),
        ("Alder", "Cost"): seats(COST, "Alder", *[("90", "It costs $90")] * 3),
        ("Birch", "Cost"): seats(COST, "Birch", *[("90", "It costs $90")] * 3),
    }


def test_only_what_would_count_is_checked_and_each_pair_once():
    claims = claims_to_check(TABLE, readings(), 3)
    assert [(each.option, each.row) for each in claims] == [("Alder", EU), ("Birch", EU), ("Alder", "Cost")]
    assert "Vendors" in claims[2].evidence and "Alder encrypts backups" in claims[2].evidence
    assert "Birch" not in claims[0].evidence


@pytest.mark.parametrize(
    ("verdict", "values"),
    [
        ("supports", ["meets", None, 90]),
        ("contradicts", [None, "fails", None]),
        ("silent", [None, None, None]),
        (None, [None, None, None]),
    ],
)
def test_a_verdict_can_only_withhold(verdict, values):
    claims = claims_to_check(TABLE, readings(), 3)
    table = compare(["Alder", "Birch"], TABLE, checked(readings(), dict.fromkeys(claims, verdict)), 3)
    cells = [table[each.option].cells[each.row] for each in claims]
    assert [cell.value for cell in cells] == values
    assert all("check" in cell.why and cell.quotation.words for cell in cells if cell.value is None)

"""The passage behind a citation, with the quoted words marked."""

import pytest

from debatespec.account.values import Citation
from debatespec.render.viewer.evidence import Evidence
from debatespec.result import ContextFile

NOTES = """# Vendors

## Alder

- It is hosted. It costs **$30** a month,
  billed yearly. It is not certified.
- Support answers within a day.
- Yes.

In thousands of $

| Vendor | Setup |
|---|---|
| Alder | 4 |
| Birch | 9 |
"""


def passages(words, line, file="notes.md", text=NOTES):
    return Evidence([ContextFile(path="notes.md", text=text)]).passages(Citation(words, "", file, line))


def shown(passage):
    return "".join(f"[{each.text}]" if each.is_quoted else each.text for each in passage.pieces)


def test_the_quoted_sentence_is_marked_in_its_passage_under_its_headings():
    [passage] = passages("It costs $30 a month, billed yearly.", 5)
    assert (
        shown(passage) == "It is hosted. [It costs **$30** a month,\n  billed yearly.] It is not certified."
    )
    assert passage.above[:2] == ["Vendors", "Alder"]


def test_a_quotation_runs_on_into_the_next_passage_and_no_further():
    first, second = passages("It is not certified. Support answers within a day. Yes, really.", 6)
    assert shown(first).endswith("yearly. [It is not certified.]")
    assert shown(second) == "[Support answers within a day.]"


def test_a_row_has_its_columns_and_its_note():
    [row] = passages("Vendor: Alder; Setup: 4", 14)
    assert [(each.column, each.text) for each in row.pieces] == [("Vendor", "Alder"), ("Setup", "4")]
    assert row.above[-1] == "In thousands of $"


@pytest.mark.parametrize(("file", "line"), [(None, None), ("gone.md", 5), ("notes.md", 7), ("notes.md", 99)])
def test_words_that_are_not_at_their_place_stand_alone(file, line):
    assert list(map(shown, passages("It is free.", line, file))) == ["[It is free.]"]


def test_a_passage_of_a_searched_file_is_found_by_its_words():
    text = "# Alder\n\n[line 40] It is slow.\n\n[line 212] It is hosted. It is free.\n"
    evidence = Evidence([ContextFile(path="notes.md", text=text, is_excerpt=True)])
    [passage] = evidence.passages(Citation("It is free.", "", "notes.md", 212))
    assert (shown(passage), passage.above) == ("It is hosted. [It is free.]", ["Alder"])


def test_a_long_paragraph_is_cut_around_the_quoted_words():
    [passage] = passages("It is free.", 1, text="So it goes. " * 500 + "It is free. " + "So it went. " * 500)
    assert "[It is free.]" in shown(passage) and len(shown(passage)) < 700

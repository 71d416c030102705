from hypothesis import given
from hypothesis import strategies as st

from debatespec.decisions.drift import changed_lines, patch
from debatespec.diff.votes import MovedVote, moved_votes
from debatespec.result import Ballot, Decision, Result


def excerpt(before, after):
    return patch(changed_lines(before, after))


def debate(*points):
    """SYNTHETIC. Each point is (id, question, options, votes)."""
    decisions = [
        Decision(
            **dict.fromkeys(("id", "point"), id_),
            question=question,
            options=options.split(),
            votes=votes,
            first_votes=votes,
            ballots={
                seat: Ballot(point=id_, choice=vote, key_argument="Why.")
                for seat, vote in votes.items()
                if vote
            },
            counts={},
            choice=None,
            agreement="split",
            share=0,
        )
        for id_, question, options, votes in points
    ]
    return Result(name="x", spec="x.yaml", status="passed", topic="X", decisions=decisions)


def test_moved_votes_skip_new_seats_and_changes_of_letter_case():
    before = debate(("main", "Which?", "A B", {"one": "A", "two": "A", "three": "A"}))
    after = debate(("main", "And now?", "a B C", {"One": "B", "two": "a", "three": None, "new": "B"}))
    assert moved_votes(before, after) == [
        MovedVote("main", "And now?", "One", "A", "B", "Why."),
        MovedVote("main", "And now?", "three", "A", None, ""),
    ]


def test_extracted_points_are_matched_by_question_not_by_number():
    before = debate(("p1", "Store?", "A B", {"one": "A"}), ("p2", "When?", "C D", {"one": "C"}))
    after = debate(("p1", "When?", "C D", {"one": "D"}), ("p2", "Who?", "E F", {"one": "E"}))
    assert moved_votes(before, after) == [MovedVote("p1", "When?", "one", "C", "D", "Why.")]


def test_an_excerpt_finds_the_change_in_a_long_line_of_a_long_file():
    text = "same\n" * 100_000 + "word " * 500 + "costs {} now " + "word " * 500 + "\nend"
    removed, added = excerpt(text.format(310), text.format(9100))
    assert "costs 310 now" in removed and "costs 9100 now" in added and len(added) < 170


def test_a_rewritten_file_shows_both_sides_and_counts_the_rest():
    lines = excerpt(*("\n".join(f"{word} {number}" for number in range(20)) for word in ("old", "new")))
    assert [line[0] for line in lines] == [*"-+-+-+-+-+-+…"] and lines[-1] == "… and 28 more lines"


@given(*[st.lists(st.sampled_from(["a", "b", "--", "@@ x", "+"]), max_size=30)] * 2)
def test_an_excerpt_is_short_and_empty_only_for_equal_texts(old, new):
    lines = excerpt("\n".join(old), "\n".join(new))
    assert len(lines) <= 13 and bool(lines) == (old != new)

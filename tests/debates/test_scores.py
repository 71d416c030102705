import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.base.words import count_words
from debatespec.debate.quality import grade
from debatespec.debate.similarity import shared_terms, similarity
from debatespec.sources.documents import Document
from debatespec.sources.quotations import check_quotation

LONG = "word " * 50
OTHERS = {"Seat B": "The invalidation bus takes three weeks to build."}


def graded(argument, others=None, sourced=False):
    return grade(argument, reasons="", sourced=sourced, others=others or {}, topic="Which cache?")


@pytest.mark.parametrize(
    ("argument", "score"),
    [
        ("Short.", 0),
        ("word " * 49, 0),
        (LONG, 33),
        ("word " * 1000, 33),
        ("word " * 1001, 0),
        (LONG + "It costs $310.", 67),
        (LONG + "Call `get()`.", 67),
        (LONG + "\n1. First\n2) Second, as in round 1 [3]", 33),
        (LONG + "https://example.org/2026/report", 67),
        (LONG + "40% says https://example.org/report", 100),
        ("我们应该使用缓存" * 13, 33),
        ("캐시를 사용해야 합니다 " * 17, 33),
        ("ฉันคิดว่าเราควรใช้แคช" * 12, 33),
    ],
)
def test_a_blind_turn_is_scored_on_three_parts(argument, score):
    assert (graded(argument).score, graded(argument).engagement) == (score, None)


@pytest.mark.parametrize(
    ("argument", "engages"),
    [
        ("Seat B overstates the invalidation work.", True),
        ('Someone said "takes three weeks", which is wrong.', True),
        ("> the invalidation bus takes\n\nIt does not.", True),
        ("I agree with Seat B about the cache.", False),
        ("The seat belt needs no invalidation.", False),
    ],
)
def test_engagement_takes_up_another_seats_point(argument, engages):
    quality = graded(argument, OTHERS, sourced=True)
    assert (quality.engagement, quality.score) == (engages, 50 if engages else 25)


def test_markup_is_not_counted_as_words():
    assert count_words("# One | two --- 三四五六") == 4


FILE = [Document("f.md", "# Facts\n\nIt’s **140 ms** at\n  the 99th percentile.\nWe pay $310.\n140 ms again")]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("it's 140 ms at the 99th percentile", 3),
        ('"We pay $310."', 5),
        ("It's 140 ms … We pay", 3),
        ("We pay ... It's 140 ms", None),
        ("40 ms", None),
        ("We pay $31", None),
        ("", None),
        ("...", None),
        ("at", None),
    ],
)
def test_quotations(text, line):
    found = check_quotation(text, FILE)
    assert (found.verified, found.line) == (line is not None, line)


@pytest.mark.parametrize("text", ["5% of orders", "costs $40", "000 a year"])
def test_part_of_a_figure_is_no_quotation(text):
    assert not check_quotation(
        text, [Document("f", "0.5% of orders fail, which costs $40,000 a year.")]
    ).verified


def test_a_repeated_quotation_is_placed_nearest_to_the_claimed_line():
    assert check_quotation("140 ms", FILE, near_line=9).line == 6


@given(st.lists(st.text("abcé日본", min_size=3), min_size=1, max_size=20), st.data())
def test_any_run_of_whole_words_is_found(words, data):
    start = data.draw(st.integers(0, len(words) - 1))
    assert check_quotation(" ".join(words[start : start + 4]), [Document("f", "\n".join(words))]).verified


def test_similarity_follows_its_formula():
    assert shared_terms("We use os.path and Redis.", "They do not use REDIS") == 2 / 3
    assert similarity(["use redis", "use memcached"], [[3, 0], [3, 4]]) == (0.4933, 0.6, 0.3333)

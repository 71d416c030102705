from hypothesis import given
from hypothesis import strategies as st

from debatespec.debate.stability import stability
from debatespec.debate.tally import consensus, is_settled, outcome_by_votes, tally, votes_needed

OPTIONS = ["A", "B", "C"]
CAST = st.lists(st.sampled_from([*OPTIONS, "other", "abstain", None]), min_size=2, max_size=12)


def count(*cast):
    return tally("main", OPTIONS, {f"seat {number}": vote for number, vote in enumerate(cast)})


@given(CAST)
def test_a_choice_has_more_than_half_of_all_seats(cast):
    result = count(*cast)
    winners = [option for option in OPTIONS if cast.count(option) * 2 > len(cast)]
    assert [result.choice] == (winners or [None])
    assert (result.agreement == "unanimous") == any(cast == [option] * len(cast) for option in OPTIONS)
    assert (result.agreement == "split") == (not winners)
    assert sum(result.counts.values()) == len(cast) - cast.count(None)


@given(CAST, st.data())
def test_losing_a_seat_never_raises_the_consensus(cast, data):
    lost = data.draw(st.integers(0, len(cast) - 1))
    fewer = count(*(None if number == lost else vote for number, vote in enumerate(cast)))
    assert consensus([fewer]) <= consensus([count(*cast)])
    assert fewer.agreement != "unanimous"


@given(CAST, st.randoms(use_true_random=False))
def test_the_order_of_seats_does_not_matter(cast, random):
    shuffled = random.sample(cast, len(cast))
    assert count(*shuffled).model_dump(exclude={"votes"}) == count(*cast).model_dump(exclude={"votes"})


def test_other_and_abstain_never_lead():
    result = count("other", "other", "A")
    assert (result.choice, result.share) == (None, 0.33)
    assert not is_settled(count("abstain", "abstain"))
    assert is_settled(count("A", "A", None))


def test_the_bands():
    six_of_seven, five_of_six = count(*"AAAAAAB"), count(*"AAAAAB")
    assert (consensus([six_of_seven]), outcome_by_votes([six_of_seven], 0.85)) == (0.86, "adopted")
    assert (consensus([five_of_six]), outcome_by_votes([five_of_six], 0.85)) == (0.83, "needs_review")
    one_split = [count(*"AAAA")] * 4 + [count(*"AABB")]
    assert (consensus(one_split), outcome_by_votes(one_split, 0.85)) == (0.9, "contested")
    assert consensus([count(*"AAAAABBB")]) == 0.63


def test_votes_needed():
    assert [votes_needed(score, 3) for score in (0.5, 0.67, 0.75, 1)] == [2, 2, 3, 3]


def test_runs_that_choose_nothing_are_not_stable():
    measured = stability([{"main": None}, {"main": None}, {"main": "A"}])
    assert (measured.share, measured.wins) == (0, {"main": {"undecided": 2, "A": 1}})

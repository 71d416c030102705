"""The sentences that code writes from a table, and the one verdict. The tables are synthetic."""

import random
import re

import pytest

from debatespec import result as r
from debatespec.account import account_of
from debatespec.base.text import rounded
from debatespec.figures.pooling import conclude, passes
from debatespec.result.comparison import Cell, Criterion, Share
from tests.support import results, stories
from tests.support.rendering import export, project_at
from tests.support.results import Point, changed

COST = Criterion(name="Running cost", kind="figure", unit="$ a month", better="lower")
SPEED = Criterion(name="Throughput", kind="figure", unit="jobs a second", better="higher")
BUILD = Criterion(name="Time to build", kind="figure", unit="days", better="lower")
EASE = Criterion(name="Ease of use", kind="rating")
IN_EU = Criterion(name="Data stays in the EU.", kind="requirement")


def cell(row, value):
    if isinstance(value, Cell) or value is None:
        return value or Cell(value=None, source="unknown")
    value = value if isinstance(value, str) else float(value)
    source = "seats" if row.kind == "rating" else "facts"
    return Cell(value=value, source=source, passes=passes(row, value))


def decided(rows, votes="000", **options):
    point = Point("main", "Which?", tuple(options), (votes,))
    cells = {
        name: {row.name: cell(row, value) for row, value in zip(rows, values, strict=True)}
        for name, values in options.items()
    }
    result = results.panel(points=[point], rationale="", summary=None, gates=[])
    return stories.with_point(changed(result, context=[]), criteria=rows, comparison=conclude(rows, cells))


def told(*given, **options):
    account = account_of(decided(*given, **options))
    return account, account.points[0], {each.name: each.why_lost for each in account.points[0].others}


def test_two_options_give_the_deciding_row_first_with_its_difference():
    account, point, lost = told([COST, BUILD, SPEED], Alder=(220, 4, 50), Birch=(910, 5, 80))
    assert point.reasons == [
        "Its running cost is lower by $690 a month than for Birch ($910).",
        "Its time to build is 4 days, 1 day less than for Birch (5).",
    ]
    assert lost == {"Birch": "Its running cost is $910 a month, $690 more than for Alder ($220)."}
    assert account.advice.cost == "Its running cost is $220 a month."
    assert account.advice.given_up == ["Its throughput is 50 jobs a second, 30 less than for Birch (80)."]
    assert account.advice.summary.endswith(
        "Alder leads on running cost and time to build, but trails on throughput."
    )
    assert account.ask == "Approve Alder."


def test_a_breach_gives_the_figure_and_the_limit():
    _, point, lost = told([changed(COST, at_most=50)], Alder=(30,), Birch=(90,))
    assert point.reasons[0] == "It is the only option that meets the limit on running cost."
    assert lost == {"Birch": "Its running cost is $90 a month, above the limit of $50."}


def test_twelve_options_are_counted_and_not_recited():
    options = {
        f"Vendor{letter}": ("meets" if n < 7 else "fails", 100 + 10 * n)
        for n, letter in enumerate("abcdefghijkl")
    }
    account, point, _ = told([IN_EU, COST], **options)
    assert point.reasons == [
        "It has the lowest running cost, lower by $10 a month than for Vendorb ($110), the next best.",
        "It meets every requirement, as do 6 others.",
    ]
    assert account.advice.summary.startswith(
        "Of 12 options, only 7 meet every requirement. The other 5 are ruled out."
    )


def test_a_tie_is_no_lead_and_no_reason_to_lose():
    _, point, lost = told([COST], Alder=(20,), Birch=(20,), Cedar=(35,))
    assert point.reasons == ["Its running cost is $20 a month, level with Birch, and ahead of the rest."]
    assert lost["Birch"] == "The table does not put Alder ahead of it, but it had none of the 3 final votes."


def test_ratings_alone_are_given_as_the_seats_opinion():
    account, point, lost = told([EASE], Alder=("strong",), Birch=("weak",))
    assert point.reasons == ["The AI seats rate it above Birch on ease of use."]
    assert lost == {"Birch": "The AI seats rate it below Alder on ease of use: weak against strong."}
    assert account.band.meaning == "The seats agree, but this is their opinion alone."


def test_an_unknown_figure_is_never_beaten():
    account, point, lost = told([COST], Alder=(20,), Birch=(None,), Cedar=(35,))
    assert point.reasons == ["Its running cost is lower by $15 a month than for Cedar ($35)."]
    assert "cost" not in lost["Birch"]
    assert [alert.kind for alert in account.alerts] == ["not_compared"]
    assert told([COST], Alder=(None,), Birch=(5,))[0].advice.cost == "Its running cost is not known."


def test_options_that_are_unconfirmed_alike_did_not_lose_by_it():
    account, _, lost = told([IN_EU, COST], Alder=(None, 20), Birch=(None, 30))
    assert lost == {"Birch": "Its running cost is $30 a month, $10 more than for Alder ($20)."}
    assert account.ask == "Approve Alder only once it is confirmed to meet every requirement."


def test_a_beaten_choice_is_given_no_reason_from_the_table_and_the_top_says_by_how_much(tmp_path):
    account, point, lost = told([COST], Alder=(910,), Birch=(220,))
    assert [reason.kind for reason in point.reasons] == ["attributed"] * 3
    assert lost == {"Birch": "The table favours it over Alder, but it had none of the 3 final votes."}
    assert account.ask == "Before you approve Alder, look at Birch."
    assert "Strong" not in account.band.meaning
    memo = export(decided([COST], Alder=(910,), Birch=(220,)), project_at(tmp_path), "md").data.decode()
    trails = "Alder trails Birch by $690 a month on the first criterion, running cost: $910 against $220."
    assert trails in memo.partition("\n## ")[0]


def test_people_who_overrule_the_panel_get_the_tables_case_for_their_choice():
    result = decided([COST, SPEED], Alder=(20, 50), Birch=(30, 80))
    account = account_of(changed(result, decided=stories.sign_off("Birch", "We expect growth.")))
    assert [(each, each.kind) for each in account.points[0].reasons] == [
        ("We expect growth.", "person"),
        ("Its throughput is 80 jobs a second, 30 more than for Alder (50).", "worked_out"),
    ]
    assert (account.ask, account.not_taken.recommendation) == ("Go ahead with Birch.", "Approve Alder.")


def test_a_split_asks_a_person_to_choose():
    account, _, _ = told([COST], "012", Alder=(20,), Birch=(30,), Cedar=(40,))
    assert account.ask == "Choose between Alder, Birch and Cedar: the vote did not settle it."


@pytest.mark.parametrize(
    ("value", "apart_from", "shown"),
    [
        (40 / 60, [], 0.67),
        (40 / 60, [0.67], 0.667),
        (99.86, [99.9], 99.86),
        (1 / 300, [], 0.00333),
        (1e4 / 3, [], 3333.33),
    ],
)
def test_a_converted_figure_is_rounded_but_never_onto_a_limit(value, apart_from, shown):
    assert rounded(value, apart_from) == shown


def test_a_cell_shows_its_passage_its_split_and_why_it_does_not_count(tmp_path):
    words = "Alder keeps all data in Frankfurt."
    quotation = r.Quotation(text="Frankfurt", words=words, verified=True, file="quotes.md", line=3)
    split = [Share(value="meets", seats=["a", "b"]), Share(value="fails", seats=["c"])]
    meets = Cell(value="meets", source="seats", passes=True, quotation=quotation, split=split)
    doubted = Cell(value=None, source="unknown", why="Its passage is about Alder.")
    result = changed(decided([IN_EU], Alder=(meets,), Birch=(doubted,)), context=[results.CONTEXT])
    for format in ("md", "adr"):
        text = export(result, project_at(tmp_path), format).data.decode()
        phrases = ("Meets [1] (2 of 3 seats)", f"[1] quotes.md:3: “{words}”", "Unconfirmed", doubted.why)
        assert [phrase for phrase in phrases if phrase not in text] == []
    assert account_of(result).band.meaning.endswith("they split on whether the choice meets a requirement.")


def test_the_verdict_is_strong_only_when_it_is_earned():
    result = decided([COST], Alder=(20,), Birch=(30,))
    assert account_of(result).band.meaning.startswith("Strong enough to act on")
    ballots = {seat: changed(each, confidence="low") for seat, each in result.decisions[0].ballots.items()}
    unsure = account_of(stories.with_point(result, ballots=ballots))
    assert (unsure.band.meaning, unsure.band.tone) == (
        "The seats agree, but mostly with low confidence.",
        "warn",
    )


def test_a_reviews_count_says_when_the_moderators_vote_decided():
    votes = [point.vote for point in account_of(results.review()).points]
    assert votes[:2] == [
        "The 2 AI seats and the AI moderator all voted to uphold it.",
        "The 2 AI seats did not agree, so the vote of the AI moderator decided it: "
        "2 to uphold, 1 to dismiss.",
    ]


def test_a_unanimous_vote_that_is_contested_says_why_wherever_it_says_so():
    similarity = changed(results.negotiation().similarity, votes_outcome="adopted")
    result = changed(
        decided([EASE], Alder=("strong",), Birch=("weak",)), outcome="contested", similarity=similarity
    )
    account = account_of(result)
    assert account.line == "Alder 3/3, contested for the wording of the positions"
    assert "like wording" in account.band_note
    assert "unanimous" not in account.titles.firmness


def test_a_decision_that_is_no_longer_in_force_tells_nobody_what_to_do():
    account = account_of(stories.superseded())
    advice = account.advice
    assert (advice.recommendation, advice.steps, advice.conditions, account.band.tone) == (
        "",
        [],
        [],
        "muted",
    )


@pytest.mark.parametrize("seed", range(40))
def test_every_comparison_of_figures_is_true_of_the_table(seed):
    pick, rows = random.Random(seed), [IN_EU, COST, SPEED]
    table = {
        name: (pick.choice(["meets", "meets", "fails", None]), *pick.choices([10, 20, 20, 35, 70, None], k=2))
        for name in ["Alder", "Birch", "Cedar", "Elm", "Fir"][: pick.randint(2, 5)]
    }
    account, point, _ = told(rows, **table)
    said = [("Alder", text) for text in (*point.reasons, *account.advice.given_up)]
    said += [(each.name, text) for each in point.options for text in (*each.pros, *each.cons, each.why_lost)]
    for name, text in said:
        column = 1 if "running cost" in text else 2
        own, all_figures = table[name][column], [cells[column] for cells in table.values()]
        if found := re.search(
            r"(?:lower by \$(\d+) a month|\$?(\d+) (less|more)) than for (\w+) \(\$?(\d+)\)", text
        ):
            gap = int(found[1] or found[2]) * (1 if found[3] == "more" else -1)
            assert own - gap == table[found[4]][column] == int(found[5]), text
        if extreme := re.search(r"the (low|high)est", text):
            assert all_figures.count(own) == 1, text
            assert own == (min if extreme[1] == "low" else max)(all_figures), text
        if "only option that meets" in text:
            assert [each for each, cells in table.items() if cells[0] != "fails"] == [name], text

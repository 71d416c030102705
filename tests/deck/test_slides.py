"""What the built-in deck says."""

import functools
import re

import pytest

from debatespec import result as r
from debatespec.account import account_of
from tests.support import decks, results, stories
from tests.support.decks import (
    body_text,
    charts,
    in_part,
    main_slides,
    notes,
    part_of,
    slides_of,
    tables,
    text_on,
)

EVERY = {**results.CASES, **stories.STORIES, "long_winded": decks.long_winded}
PARTS = {
    **dict.fromkeys(
        ("cover", "summary", "votes", "points", "negotiation", "movement", "perspectives"), "job_queue"
    ),
    **dict.fromkeys(("dissent", "actions", "basis", "appendix"), "job_queue"),
    **{"findings": "review", "scorecard": "duel", "rounds": "duel"},
}


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    """The slides of a story, rendered once."""
    root = tmp_path_factory.mktemp("deck")
    return functools.cache(lambda name: slides_of(EVERY[name](), root))


def test_one_point_follows_the_outline(deck):
    slides = deck("job_queue")
    assert list(dict.fromkeys(map(part_of, slides[1:]))) == [
        *("Recommendation", "Situation", "Options compared", "Why not the others", "Risks", "Next steps"),
        *("How firm it is", "Appendix"),
    ]
    cover = text_on(slides[:1])
    assert all(words in cover for words in (stories.TOPIC, "Recommended: Postgres queue", "AI models"))


@pytest.mark.parametrize("name", ["job_queue", "long_winded", "signed", "overruled", "ruled_out", "split"])
def test_five_options_by_six_criteria_take_at_most_nine_slides(name, deck):
    slides = main_slides(deck(name))
    assert len(slides) <= 9
    assert not any("(continued)" in slide.shapes.title.text for slide in slides)


@pytest.mark.parametrize("name", ["job_queue", "long_winded"])
def test_the_main_slides_hold_the_whole_brief(name, deck):
    account, slides = account_of(EVERY[name]()), deck(name)
    advice, [point] = account.advice, account.points
    expected = {
        "Recommendation": [
            advice.recommendation,
            advice.cost,
            *advice.conditions,
            *point.reasons,
            point.objection.text,
            point.vote,
        ],
        "Situation": [*account.situation.facts, *point.must_hold, *point.matters, *account.situation.read],
        "Why not the others": [
            text for one in point.others for text in (one.pros[0], one.cons[0], one.why_lost)
        ],
        "Risks": [advice.given_up[0], *account.open_questions, *(one.mitigation for one in advice.risks)],
        "Next steps": [step.text for step in advice.steps],
        "How firm it is": [point.dissent[0].argument, point.limits[0].text, *advice.reopen_if],
    }
    for part, texts in expected.items():
        shown = text_on(in_part(slides, part))
        assert [text for text in texts if text not in shown] == [], part
    assert account.moderator_view in text_on(slides)


@pytest.mark.parametrize("name", EVERY)
def test_the_tool_stays_in_the_appendix_and_every_alert_leads(name, deck):
    result = EVERY[name]()
    shown, alerts = text_on(main_slides(deck(name))), account_of(result).alerts
    for alert in alerts:
        assert alert.text in body_text(deck(name)[1])
        shown = shown.replace(f"{alert.label}. {alert.text}", "")
    assert re.findall(r"Seat [A-L]\b|\btokens?\b|\bgates?\b|max_severity|min_consensus", shown) == []


@pytest.mark.parametrize("name", EVERY)
def test_dissent_is_on_the_main_slides(name, deck):
    shown = text_on(main_slides(deck(name))).lower()
    account = account_of(EVERY[name]())
    for point in account.points if account.is_finished else ():
        assert [vote.name for vote in point.dissent if vote.name.lower() not in shown] == []


@pytest.mark.parametrize("name", EVERY)
def test_no_slide_is_nearly_empty(name, deck):
    for slide in deck(name)[1:]:
        content = [one for one in slide.shapes if not one.name.startswith(("Foot", "Slide Number"))]
        assert max(one.top + one.height for one in content) / 12_700 > 540 * 0.42, slide.shapes.title.text


@pytest.mark.parametrize("case", ["five_points", "duel", "review", "negotiation", "paused"])
def test_every_turn_is_in_the_notes(case, tmp_path):
    result = results.CASES[case]()
    turns = [results.changed(t, argument=f"{t.argument}\n\nturn{n}end") for n, t in enumerate(result.turns)]
    spoken = "".join(map(notes, slides_of(results.changed(result, turns=turns), tmp_path)))
    assert [n for n, turn in enumerate(turns) if not turn.failure and f"turn{n}end" not in spoken] == []


@pytest.mark.parametrize("name", ["job_queue", "duel"])
def test_an_export_may_leave_the_turns_out(name, deck, tmp_path):
    last = EVERY[name]().turns[-1]
    heading = f"round {last.round}: {last.title}"
    assert heading in "".join(map(notes, deck(name)))
    assert heading not in "".join(map(notes, slides_of(EVERY[name](), tmp_path, transcript=False)))


def test_the_comparison_is_one_shaded_table(deck):
    slide = in_part(deck("job_queue"), "Options compared")[0]
    [(header, requirement, capacity, *others)] = tables(slide)
    assert header[1] == "Postgres queue\nRecommended"
    assert header[3] == "Celery\nRuled out"
    assert (requirement[3], capacity[1], len(others)) == ("Fails", "200[1]", 5)
    fills = [slide.element.xpath(f".//a:tr[2]/a:tc[{n}]/a:tcPr/a:solidFill/*/@val") for n in (2, 4)]
    assert fills == [["1B7449"], ["B3261E"]]
    assert "Given by the team" in body_text(slide)


def test_figures_are_native_charts_with_their_limits(deck):
    capacity, cost = charts(in_part(deck("job_queue"), "Options compared")[1])
    bars, limit = capacity.plots
    assert dict(zip(bars.categories, bars.series[0].values, strict=True))["Keep cron"] == 4
    assert set(limit.series[0].values) == {15}
    assert len(cost.plots) == 1


def test_charts_move_to_the_appendix_when_the_main_slides_are_full(tmp_path):
    slides = slides_of(results.changed(stories.signed(), summary=decks.long_winded().summary), tmp_path)
    assert len(main_slides(slides)) == 9
    assert [len(charts(one)) for one in in_part(slides, "Options compared")] == [0]
    assert sum(len(charts(one)) for one in in_part(slides, "Appendix")) == 2


def test_twelve_options_by_sixteen_rows_take_two_slides_and_lose_no_cell(deck):
    table = account_of(stories.widest()).points[0].table
    found = [one for slide in in_part(deck("widest"), "Options compared") for one in tables(slide)]
    assert [len(one) for one in found] == [13, 13]
    cells = {
        (row[0], name.split("\n")[0]): text
        for head, *rows in found
        for row in rows
        for name, text in zip(head, row, strict=True)
    }
    assert (len(table.options), len(table.rows)) == (12, 16)
    for row in table.rows:
        assert [cells[option.name, row.name] for option in table.options] == [
            c.text + c.mark for c in row.cells
        ]


def test_several_points_have_an_overview_and_a_short_run_each(deck):
    slides = deck("several_points")
    assert [row[1] for row in tables(slides[1])[0][1:]] == [
        "Postgres queue",
        "Back off for a day",
        "Undecided",
    ]
    assert all(1 <= len(in_part(slides, f"Question {n} of 3")) <= 3 for n in (1, 2, 3))


def test_people_who_overrule_get_the_headline_and_the_panel_is_the_plan_not_taken(deck):
    slides = deck("overruled")
    assert slides[1].shapes.title.text == "Decided: Amazon SQS"
    [plan] = in_part(slides, "The plan not taken")
    others = text_on(slide for slide in main_slides(slides) if slide is not plan)
    for text in ("Approve Postgres queue", stories.BRIEF.actions[0].text):
        assert text in body_text(plan)
        assert text not in others


def test_a_signed_decision_shows_who_signed_what_they_edited_and_who_objected(deck):
    shown = text_on(main_slides(deck("signed")))
    for words in (
        *("Decided by Billing team and Platform team", "Edited by a person", "1 February 2027"),
        *("Can Celery really lose a job?", "Run billing jobs from cron", "30 June 2027", "Fixed a typo"),
    ):
        assert words in shown


def test_advice_for_another_option_is_labelled_wherever_it_shows(deck):
    assert "moderator’s other choice" in text_on(in_part(deck("ruled_out"), "Recommendation"))
    for part in ("Risks", "Next steps"):
        assert "Written for Postgres queue" in text_on(in_part(deck("ruled_out"), part))
    assert "approving" not in text_on(deck("ruled_out"))


def test_a_decision_without_a_debate_has_no_vote_and_no_appendix(deck):
    slides = deck("undebated")
    assert main_slides(slides) == slides
    assert "No AI debated it" in body_text(slides[0])
    assert "vote" not in text_on(slides).lower()


def test_a_recording_with_no_brief_has_no_empty_heading(tmp_path):
    shown = text_on(slides_of(results.panel(summary=None, rationale=""), tmp_path))
    assert "Recommended: Redis" in shown
    absent = ("What it costs", "Conditions", "sums up", "Mitigation", "What we give up", "approving")
    assert [words for words in absent if words in shown] == []


@pytest.mark.parametrize("name", ["paused", "stopped"])
def test_an_unfinished_debate_claims_no_decision(name, deck):
    assert not any(words in text_on(deck(name)) for words in ("Recommended", "approving", "Final vote"))


def test_a_duel_leads_with_the_claim_and_each_sides_best_case(deck):
    duel, slides = account_of(results.duel()).duel, deck("duel")
    assert all(
        text in body_text(slides[1]) for text in (duel.claim, *(side.best_case for side in duel.sides))
    )
    [scorecard] = in_part(slides, "How firm it is")
    assert [table[-1][1:] for table in tables(scorecard)] == [["25", "20"], ["23", "21"]]


def test_a_review_leads_with_its_findings_by_name_place_and_fix(deck):
    slides = deck("review")
    worst = ["A miss returns nothing", "Critical", "src/prices.py:5", "Upheld"]
    assert tables(slides[1])[0][1] == [*worst, "Return the loaded price after storing it."]
    assert "Unverified" not in text_on(in_part(slides, "Finding 1 of 3"))
    assert "Unverified" in text_on(in_part(slides, "Finding 3 of 3"))


def test_a_negotiation_shows_its_course_similarity_and_ruling(deck):
    slides = deck("negotiation")
    assert all(words in text_on(slides) for words in ("3. Compromise", "0.58"))
    assert account_of(results.negotiation()).points[0].ruling in body_text(slides[1])
    links = {link.target_ref for slide in slides for link in slide.part.rels.values() if link.is_external}
    assert links == {source.url for source in results.SOURCES}


def test_a_suite_shows_what_flips_the_decision_and_what_it_rests_on(deck):
    shown = text_on(main_slides(deck("suite")))
    assert all(words in shown for words in ("With traffic 1x", "80% of 5 independent runs", "PostgreSQL"))
    assert results.SOURCES[0].title in text_on(deck("suite"))


@pytest.mark.parametrize(("seats", "options"), [(2, 2), (4, 7), (12, 7)])
def test_long_turns_and_many_seats_keep_within_nine_main_slides_and_16_in_all(seats, options, tmp_path):
    slides = slides_of(decks.wordy(seats, options), tmp_path)
    assert len(main_slides(slides)) <= 9
    assert len(slides) <= 16


@pytest.mark.parametrize("protocol", ["panel", "negotiation", "duel", "review"])
def test_a_debate_that_stopped_before_its_first_turn_still_says_why(protocol, tmp_path):
    result = r.Result(name="x", spec="x.yaml", status="error", error="No key.", topic="X?", protocol=protocol)
    assert "No key." in body_text(slides_of(result, tmp_path)[1])


def test_a_review_with_no_findings(tmp_path):
    clean = results.changed(results.review(), decisions=[], rounds=[], gates=[])
    assert "no findings" in slides_of(clean, tmp_path)[1].shapes.title.text


@pytest.mark.parametrize("story", ["job_queue", "review", "duel"])
def test_a_projects_versions_of_the_parts_appear(story, tmp_path):
    (folder := tmp_path / "templates" / "deck").mkdir(parents=True)
    own = [part for part, shown_in in PARTS.items() if shown_in == story]
    for part in own:
        added = f'\n\n{{% include "built-in/deck/{part}.md.j2" %}}\n\n## Our {part}\n\nAsk the board.\n'
        (folder / f"{part}.md.j2").write_text(added, encoding="utf-8")
    titles = [slide.shapes.title.text for slide in slides_of(EVERY[story](), tmp_path)]
    assert [part for part in own if f"Our {part}" not in titles] == []

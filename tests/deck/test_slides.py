"""What the built-in deck says."""

import pytest

from debatespec import result as r
from tests.support import decks, results
from tests.support.decks import body_text, notes, slides_of, tables


def said(slides):
    return "\n".join(f"{slide.shapes.title.text}\n{body_text(slide)}" for slide in slides)


def part_of(slide):
    return next((shape.text for shape in slide.placeholders if shape.name.startswith("Section")), "")


def in_part(slides, part):
    return [slide for slide in slides if part_of(slide) == part]


def test_a_panel_runs_from_the_finding_to_the_appendix(tmp_path):
    slides = slides_of(results.one_point(), tmp_path)
    assert list(dict.fromkeys(map(part_of, slides[1:]))) == [
        *("Executive summary", "Vote matrix", "Options and rationale", "How the votes moved"),
        *("Perspectives", "Agreement, dissent and risks", "Actions", "Appendix"),
    ]
    assert slides[0].shapes.title.text == results.CACHE_TOPIC
    assert slides[1].shapes.title.text == "Redis is chosen unanimously"
    assert "Adopted" in body_text(slides[1])
    assert ["P1", "A3", "Roll out to 5% of reads, then widen.", "A1, A2"] in tables(
        in_part(slides, "Actions")[0]
    )[0]


def test_the_second_slide_has_every_notice_and_failed_gate(tmp_path):
    result = results.five_points()
    notices = [*result.notices, r.Notice(kind="one_model", text="All seats use one model.")]
    top = body_text(slides_of(results.changed(result, notices=notices), tmp_path)[1])
    for words in ("Contested", "at least 85%", "Ruling: Managed service", *(n.text for n in notices)):
        assert words in top


def test_the_first_vote_stands_beside_the_final_with_the_reason_and_the_cost(tmp_path):
    result = results.one_point()
    [slide] = in_part(slides_of(result, tmp_path), "How the votes moved")
    header, _, mover, _ = tables(slide)[0]
    assert header[1:3] == ["Blind first vote", "Final vote"]
    assert mover[:3] == ["Developer experience", "In-process cache", "→ Redis"]
    assert result.decisions[0].moves[0].reason in mover[3]
    assert f"${result.cost.later_rounds_usd:.4f}" in slide.shapes.title.text
    [plot] = next(shape.chart for shape in slide.shapes if getattr(shape, "has_chart", False)).plots
    assert {one.name: one.values for one in plot.series} == {"Redis": (2, 3), "In-process cache": (1, None)}


@pytest.mark.parametrize("case", results.CASES)
def test_dissenters_and_labels_are_on_slides_and_every_argument_is_in_the_notes(case, tmp_path):
    result = results.CASES[case]()
    turns = [results.changed(t, argument=f"{t.argument}\n\nturn{n}end") for n, t in enumerate(result.turns)]
    slides = slides_of(results.changed(result, turns=turns), tmp_path)
    shown, spoken = said(slides).replace("\xa0", " "), "".join(map(notes, slides))
    assert [n for n, turn in enumerate(turns) if not turn.failure and f"turn{n}end" not in spoken] == []
    assert all(seat.label in shown for seat in result.seats)
    dissent = said(in_part(slides, "Agreement, dissent and risks")).lower()
    assert all(seat in dissent for point in result.decisions for seat in point.dissent)


def test_no_summary_is_claimed_where_there_is_none(tmp_path):
    shown = said(slides_of(results.panel(summary=None, rationale=""), tmp_path))
    assert "Redis is chosen unanimously" in shown
    assert not any(words in shown for words in ("recommendation", "sums up", "debate found", "Priority"))


@pytest.mark.parametrize("case", ["paused", "stopped"])
def test_an_unfinished_debate_claims_no_decision(case, tmp_path):
    shown = said(slides_of(results.CASES[case](), tmp_path))
    assert "No decision" in shown
    assert not any(words in shown for words in ("is chosen", "wins over", "Final vote"))


def test_a_duel_shows_both_scorecards_and_their_conflict(tmp_path):
    duel = results.duel()
    verdict = results.changed(duel.verdict, winner="inconclusive", conflict="The two orders disagree.")
    slides = slides_of(results.changed(duel, winner="inconclusive", verdict=verdict), tmp_path)
    [scorecard] = in_part(slides, "Scorecard")
    assert [table[-1][1:] for table in tables(scorecard)] == [["25", "20"], ["23", "21"]]
    assert verdict.conflict in body_text(scorecard)
    assert verdict.conflict in body_text(slides[1])
    assert len(in_part(slides, "Round 2 of 3")) == 2


def test_a_review_shows_each_finding_and_marks_the_unverified(tmp_path):
    slides = slides_of(results.review(), tmp_path)
    worst, invented = said(in_part(slides, "Finding F1")), said(in_part(slides, "Finding F3"))
    assert all(words in worst for words in ("Upheld", "Critical", "src/prices.py:5", "cache.set(sku"))
    assert "Unverified" not in worst
    assert all(words in invented for words in ("Dismissed", "Unverified"))


def test_a_negotiation_shows_its_course_similarity_and_ruling(tmp_path):
    slides = slides_of(results.negotiation(), tmp_path)
    shown = said(slides)
    for words in ("3. Compromise", "0.58", "The expert ruled for Push events", "The tally is unchanged"):
        assert words in shown
    links = {link.target_ref for slide in slides for link in slide.part.rels.values() if link.is_external}
    assert links == {source.url for source in results.SOURCES}


def test_a_suite_shows_what_the_decision_rests_on(tmp_path):
    shown = said(slides_of(results.suite(), tmp_path))
    for words in (
        *("flips at traffic 10x", "80% of 5 independent runs", "PostgreSQL", results.SOURCES[0].title),
        "Platform team signed off In-process cache, which the seats did not choose",
    ):
        assert words in shown


@pytest.mark.parametrize(("seats", "options"), [(2, 2), (3, 3), (4, 7), (6, 7), (12, 7)])
def test_one_point_takes_at_most_16_slides(seats, options, tmp_path):
    result = decks.wordy(seats, options)
    assert len(result.turns[0].argument.split()) >= 300
    assert len(slides_of(result, tmp_path)) <= 16


@pytest.mark.parametrize("protocol", ["panel", "duel"])
def test_arguments_move_to_the_notes_to_keep_within_16_slides(protocol, tmp_path):
    result = decks.wordy(4) if protocol == "panel" else results.duel()
    argument = "\n".join(f"- {decks.words(4, n)} item{n}" for n in range(60))
    turns = [results.changed(turn, argument=f"{argument} turn{n}end") for n, turn in enumerate(result.turns)]
    slides = slides_of(results.changed(result, turns=turns), tmp_path)
    assert len(slides) <= 16
    assert all(f"turn{n}end" in "".join(map(notes, slides)) for n in range(len(turns)))


@pytest.mark.parametrize("case", [*results.CASES, "terse"])
def test_no_slide_is_nearly_empty(case, tmp_path):
    result = results.panel(argument="Redis is fast.") if case == "terse" else results.CASES[case]()
    deck = decks.opened(decks.render(result, tmp_path).data)
    for slide in list(deck.slides)[1:]:
        content = [shape for shape in slide.shapes if not shape.name.startswith(("Footer", "Slide Number"))]
        lowest = max(shape.top + shape.height for shape in content)
        assert lowest > deck.slide_height * 0.42, slide.shapes.title.text


@pytest.mark.parametrize("protocol", ["panel", "negotiation", "duel", "review"])
def test_a_debate_that_stopped_before_its_first_turn_still_says_why(protocol, tmp_path):
    result = r.Result(name="x", spec="x.yaml", status="error", error="No key.", topic="X?", protocol=protocol)
    assert "No key." in body_text(slides_of(result, tmp_path)[1])


def test_a_review_with_no_findings_and_a_point_with_no_votes(tmp_path):
    clean = results.changed(results.review(), decisions=[], rounds=[], gates=[])
    assert slides_of(clean, tmp_path)[1].shapes.title.text == "The review raised no findings"
    point = results.Point("main", results.CACHE_TOPIC, results.CACHE.options, ("---",))
    silent = results.panel(points=[point], status="error", **results.UNFINISHED)
    assert body_text(slides_of(silent, tmp_path)[1]).count("Missing seat") == 3

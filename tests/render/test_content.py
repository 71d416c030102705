"""What every report must say, whatever its format."""

import json
import re

import pytest

from debatespec import result as r
from debatespec.account import account_of
from debatespec.render.output.texts import text_outputs
from tests.support import results
from tests.support.rendering import export, project_at, text_of
from tests.support.results import CASES, changed

FORMATS = ("md", "adr", "html", "docx")


@pytest.fixture
def project(tmp_path):
    return project_at(tmp_path)


def report(result, project, format="md"):
    return text_of(export(result, project, format).data, format)


@pytest.mark.parametrize("case", CASES)
def test_every_markdown_file_opens_with_the_finding_and_the_warnings(project, case):
    result = changed(CASES[case](), notices=[r.Notice(kind="one_model", text="All seats share one model.")])
    for name, text in text_outputs(result, project).items():
        if name.endswith(".md"):
            top = text.partition("\n## ")[0]
            assert account_of(result).headline in top, name
            assert account_of(result).standing_badge.words in top, name
            assert (
                not account_of(result).is_finished or result.decided or account_of(result).band.meaning in top
            )
            assert "All seats share one model." in top, name
            assert all(gate.actual in top for gate in result.failed_gates), name
            assert "\ufdd0" not in text


@pytest.mark.parametrize("format", [*FORMATS, "pdf"])
def test_a_failed_gate_and_a_missing_seat_come_first(project, format):
    result = results.five_points()
    top = report(changed(result, turns=[], rounds=[]), project, format)[:1200]
    assert "contested" in top.lower()
    assert "4 of 5 points have an answer, and 1 needs a person" in top
    assert "consensus: expected at least 85%, got 76%" in top
    assert "security gave no answer in round 3" in top


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("case", "phrases"),
    [
        ("one_point", ["Recommended: Redis", "All 3 AI seats voted for Redis.", "Then 1 vote changed."]),
        ("one_point", ["The AI seat for scalability showed that my first choice breaks"]),
        (
            "five_points",
            [
                "The AI moderator ruled for",
                "2 voted for Managed service, 2 for Platform team and 1 is missing",
            ],
        ),
        ("duel", ["the proposer wins, 48 points to 41", "The challenger never answered that point."]),
        (
            "review",
            ["2 of 3 findings are upheld", "unverified", "src/prices.py:5", "not an approval|Adopted."],
        ),
        (
            "negotiation",
            ["The AI expert ruled for", "Read latency in one availability zone", "vote is split"],
        ),
        ("suite", ["Decided by Platform team", "2 voted for Redis", "PostgreSQL", "80% of 5", "Dissent"]),
    ],
)
def test_each_protocol_reports_its_own(project, format, case, phrases):
    text = report(CASES[case](), project, format)
    assert [phrase for phrase in phrases if not any(form in text for form in phrase.split("|"))] == []


@pytest.mark.parametrize("format", [each for each in FORMATS if each != "adr"])
def test_a_thin_turn_is_flagged_after_the_memo(project, format):
    memo, _, rest = report(results.one_point(), project, format).rpartition("Quality of each turn")
    assert "Recommended: Redis" in memo and re.search(r"\b67\W*flagged", rest)


def test_findings_are_listed_worst_first(project):
    result = results.review()
    text = report(changed(result, decisions=result.decisions[::-1]), project)
    assert text.index("Critical: A miss") < text.index("Medium: A price") < text.index("Low: The connection")


def test_labels_that_are_only_the_names_need_no_key(project):
    result = results.review()
    seats = [changed(seat, label=seat.name.title()) for seat in result.seats]
    text = report(changed(result, seats=seats, decisions=result.decisions[:1]), project)
    assert "neutral names" not in text
    assert "The one finding, of critical severity, is upheld" in text


def test_a_suite_shows_its_flip_and_a_negotiation_its_similarity(project):
    assert (
        "| **Redis** | Needs review | 67% | **Flips** |"
        in text_outputs(results.suite(), project)["synthesis.md"]
    )
    assert "0.58: 0.6 × a cosine of 0.76, plus 0.4 × 0.31" in report(results.negotiation(), project)


def test_an_inconclusive_duel_shows_the_conflict_and_no_winner(project):
    result = results.duel()
    verdict = changed(result.verdict, winner="inconclusive", conflict="the two orders disagree")
    text = report(changed(result, winner="inconclusive", verdict=verdict), project)
    assert "The two orders disagree." in text[:600]
    assert " wins" not in text


def test_no_summary_is_claimed_where_there_is_none(project):
    files = text_outputs(changed(results.one_point(), summary=None), project)
    assert not any(
        word in text for text in files.values() for word in ("Summary", "Recommendation", "Written by")
    )


@pytest.mark.parametrize(
    ("case", "said"), [("paused", "Write specs/turns/r2.md"), ("stopped", "Only 2 of 3")]
)
def test_an_unfinished_debate_claims_no_decision(project, case, said):
    synthesis = text_outputs(CASES[case](), project)["synthesis.md"]
    assert said in synthesis.partition("\n## ")[0]
    assert "Recommended" not in synthesis


def test_a_debate_that_stopped_before_any_turn_renders(project):
    result = r.Result(name="x", spec="x.yaml", status="error", error="No key", topic="Which?")
    assert "**Stopped:** No key." in text_outputs(result, project)["transcript.md"]


def test_unverified_quotations_and_weak_turns_are_marked(project):
    result = results.one_point()
    first, second, third, *later = result.turns
    invented = changed(first.ballots[0], quotations=[r.Quotation(text="Made up.", verified=False)])
    scored = [
        changed(t, quality=changed(t.quality, score=s)) for t, s in ((first, 49), (second, 50), (third, 75))
    ]
    files = text_outputs(
        changed(result, turns=[changed(scored[0], ballots=[invented]), *scored[1:], *later]), project
    )
    assert "“Made up.” **Unverified:**" in files["transcript.md"]
    assert all(part in files["synthesis.md"] for part in ("49 low", "50 flagged", "1 of 4 quotations"))
    ratings = [turn["rating"] for turn in json.loads(files["quality-scores.json"])["turns"]]
    assert ratings[:3] == ["low", "flagged", "passes"]


def test_a_duel_writes_its_history(project):
    result = results.duel()
    history = json.loads(text_outputs(result, project)["history.json"])
    assert list(history) == ["r1", "r2", "r3"]
    assert history["r3"] == {"proposer": result.turns[4].argument, "challenger": result.turns[5].argument}


def test_a_seat_named_comparison_keeps_its_own_file(project):
    files = text_outputs(results.panel(seats=("comparison", "b", "c")), project)
    assert files["rounds/r001_comparison.md"].startswith("# Round 1 compared")
    assert files["rounds/r001_comparison-seat.md"].startswith("# Round 1: Comparison")

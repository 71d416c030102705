"""The memo that opens every report, and the decision records."""

import re

import pytest
import yaml

from debatespec.base.sandbox import built_in_names
from debatespec.render.output.texts import text_outputs
from tests.support import results, stories
from tests.support.rendering import GITHUB, Page, export, project_at, read_docx, read_pdf, text_of
from tests.support.results import CASES
from tests.support.stories import BRIEF, STORIES

EVERY = {**CASES, **STORIES}
STORY = [
    *("Recommended: Postgres queue", "AI models", "Approve Postgres queue", stories.REASONS[0]),
    *("Its running cost is $40 a month", *BRIEF.conditions, "Cron lost 31 invoice jobs", "Ruled out"),
    *("$25 more than for Postgres queue", "It fails the requirement", "below the minimum of 15"),
    *(*stories.CASES["Postgres queue"].cons, "context/jobs.md:4"),
    *(text for risk in BRIEF.risks for text in (risk.text, risk.mitigation)),
    *(action.text for action in BRIEF.actions),
    *BRIEF.reopen_if,
]


@pytest.fixture
def project(tmp_path):
    return project_at(tmp_path)


def markdown(result, project, format="md", **fields):
    return export(result, project, format, **fields).data.decode()


def assert_tells_the_story(text):
    text = " ".join(text.split())
    assert [phrase for phrase in STORY if phrase not in text] == []
    assert not re.search(r"Seat [A-Z]\b|(?i:token|\bgates?\b)", text)


def test_the_pdfs_memo_is_two_pages_that_tell_the_whole_story(project):
    pdf = read_pdf(export(stories.job_queue(), project, "pdf", transcript=False).data)
    first, second, third = (page.extract_text() for page in pdf.pages[:3])
    assert_tells_the_story(first + "\n" + second)
    assert "AI models" in " ".join(first.split())
    assert "The debate" in third


@pytest.mark.parametrize("format", ["md", "html", "docx"])
def test_the_other_reports_open_with_the_same_memo(project, format):
    text = text_of(export(stories.job_queue(), project, format).data, format)
    assert_tells_the_story(re.split("The debate(?!'s)", text)[0])


def test_the_table_is_shaded_and_says_in_words_what_the_shades_mean(project):
    page = markdown(stories.job_queue(), project, "html")
    assert re.search(r'shade-bad"><span class="tone tone-bad"><strong>4 \(fails\)', page)
    table = read_docx(export(stories.job_queue(), project, "docx").data).tables[0]
    fills = {cell.text: cell._tc.xpath("./w:tcPr/w:shd/@w:fill") for cell in table.rows[1].cells}
    assert [] != fills["Meets"] != fills["Fails"] != []


def test_a_wide_table_is_split_and_loses_no_option(project):
    tables = read_docx(export(stories.widest(), project, "docx").data).tables[:2]
    assert [cell.text for table in tables for cell in table.rows[0].cells[1:]] == stories.widest().decisions[
        0
    ].options
    assert [len(table.rows) for table in tables] == [18, 18]


@pytest.mark.parametrize("format", ["html", "docx"])
def test_the_transcript_can_be_left_out(project, format):
    for transcript in (True, False):
        data = export(stories.job_queue(), project, format, transcript=transcript).data
        assert ("Transcript, round 1" in text_of(data, format)) == transcript


@pytest.mark.parametrize("case", EVERY)
def test_no_heading_is_empty(project, case):
    result = EVERY[case]()
    for text in (
        markdown(result, project),
        *(markdown(result, project, "adr", layout=each) for each in ("madr", "nygard")),
    ):
        lines = [line for line in text.splitlines() if line.strip()]
        levels = [len(line) - len(line.lstrip("#")) for line in lines]
        pairs = zip(lines, levels, [*levels[1:], 1], strict=True)
        assert [line for line, level, following in pairs if 0 < following <= level] == []
        assert "\ufdd0" not in text


@pytest.mark.parametrize("case", STORIES)
def test_no_markup_is_left_showing(project, case):
    for format, fields in (
        ("html", {"transcript": False}),
        ("md", {}),
        ("adr", {}),
        ("adr", {"layout": "nygard"}),
    ):
        text = text_of(export(STORIES[case](), project, format, **fields).data, format)
        assert not re.search(r"\*\*|\|-", text), format


def test_people_who_overrule_the_panel_are_not_given_its_steps(project):
    for format in ("md", "adr"):
        taken, _, not_taken = markdown(stories.overruled(), project, format).partition("The plan not taken")
        for text in ("Approve Postgres queue", BRIEF.actions[0].text, stories.REASONS[0]):
            assert (text in taken, text in not_taken) == (False, True)


@pytest.mark.parametrize("format", ["md", "adr", "html", "docx"])
def test_what_people_added_is_shown(project, format):
    text = text_of(export(stories.signed(), project, format).data, format)
    phrases = (
        *(
            "Job queue for billing",
            "Objection from Finance",
            "Can Celery really lose a job?",
            "It moved 1 vote",
        ),
        *("moved from Celery to Postgres queue", "Fixed a typo.", "Edited by a person", "1 February 2027"),
        *("30 June 2027", "0004-cron", "https://example.com/billing/incident-review"),
    )
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert "Needs review" not in text


def test_a_decision_with_no_debate_says_so_and_shows_no_trace_of_one(project):
    for name, text in text_outputs(stories.undebated(), project).items():
        if name.endswith(".md"):
            assert "No AI debated it" in text
            assert not re.search(r"(?i)seat|vote|round|moderator", text), name


def status_for_log4brains(text):
    """It reads the first list's item that starts with Status, and takes a record without one as accepted."""
    first_list = re.search(r"(?s)<ul>(.*?)</ul>", GITHUB.render(text))[1]
    found = re.search(r"(?im)^Status\s*:\s*(.*)$", Page(first_list).text)
    return found[1] if found else "accepted"


@pytest.mark.parametrize(
    ("make", "status", "people"),
    [
        (stories.split, "proposed", ["Billing team"]),
        (results.one_point, "proposed", None),
        (stories.signed, "accepted", ["Billing team", "Platform team"]),
        (stories.drifted, "accepted", ["Billing team", "Platform team"]),
        (stories.rejected, "rejected", ["Billing team", "Platform team"]),
        (stories.superseded, "superseded by event-bus", ["Billing team", "Platform team"]),
    ],
)
def test_a_record_is_proposed_until_it_is_signed_and_only_people_decide(project, make, status, people):
    text = markdown(make(), project, "adr")
    front = yaml.safe_load(text.split("---\n")[1])
    assert (front["status"], front.get("decision-makers")) == (status, people)
    assert status_for_log4brains(text) == status
    nygard = markdown(make(), project, "adr", layout="nygard")
    assert status_for_log4brains(nygard) == status
    assert f"## Status\n\n{status.capitalize()}\n" in nygard


def test_the_madr_record_gives_a_reason_and_every_options_pros_and_cons(project):
    text = markdown(stories.job_queue(), project, "adr")
    assert re.findall("(?m)^## (.*)", text) == [
        *("Context and Problem Statement", "Decision Drivers", "Considered Options", "Decision Outcome"),
        *("Pros and Cons of the Options", "More Information"),
    ]
    assert 'Chosen option: "Postgres queue", because its running cost is lower by $25 a month' in text
    assert "- Capacity: at least 15 jobs a second" in text
    for option in stories.CASES:
        section = text.partition(f"### {option}\n")[2].partition("\n#")[0]
        assert "- Good, because" in section
        assert "- Bad, because" in section
        assert ("Not chosen:" in section) == (option != "Postgres queue")


def test_the_nygard_record_has_its_sections(project):
    text = markdown(stories.job_queue(), project, "adr", layout="nygard")
    assert text.startswith(f"# {stories.TOPIC}\n")
    assert re.findall("(?m)^## (.*)", text) == ["Status", "Context", "Decision", "Consequences", "Notes"]


RELEASED_PARTS = (
    *("appendix", "banner", "basis", "body", "key", "negotiation", "point", "quotations", "rounds"),
    *("scorecards", "seats", "similarity", "suite", "summary", "top", "turn"),
)


def test_an_override_of_every_released_part_appears_and_can_include_the_original(project):
    (project.root / "templates" / "parts").mkdir(parents=True)
    for part in RELEASED_PARTS:
        name = f"parts/{part}.md.j2"
        assert name in built_in_names()
        (project.root / "templates" / name).write_text(
            f'Ours {part}.\n\n{{% include "built-in/{name}" %}}', "utf-8"
        )
    text = "".join(markdown(make(), project, "html") for make in (results.negotiation, results.duel))
    text += markdown(stories.job_queue(), project, "adr")
    assert [part for part in RELEASED_PARTS if f"Ours {part}." not in text] == []

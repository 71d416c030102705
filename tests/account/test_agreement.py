"""Every output states the same key facts, because each reads the one account."""

import io
import re

import pptx
import pytest
from rich.console import Console

from debatespec.account import account_of
from debatespec.cli.output.summary import Summary
from debatespec.diff.compare import compare
from debatespec.diff.markdown import to_markdown
from debatespec.diff.revision import Revision
from debatespec.diff.snapshot import Snapshot
from debatespec.publish.entry import entry_lines
from debatespec.publish.record import record_of
from debatespec.runner.report import Report
from tests.support import results, stored, stories
from tests.support.command import debatespec
from tests.support.rendering import GITHUB, Page, export, project_at, text_of
from tests.support.results import changed

DOCUMENTS = ("md", "adr", "html", "docx", "pptx", "viewer", "diff")


def inconclusive():
    result = results.duel()
    verdict = changed(result.verdict, winner="inconclusive", conflict="the two orders disagree")
    return changed(result, winner="inconclusive", verdict=verdict, gates=[])


def by_similarity():
    return changed(results.negotiation(), consensus=0.58)


CASES = {
    case.__name__: changed(case(), name=case.__name__, spec=f"specs/{case.__name__}.yaml")
    for case in (
        *(stories.job_queue, stories.overruled, stories.drifted, stories.ruled_out, stories.too_few),
        *(stories.undebated, stories.review, inconclusive, by_similarity),
    )
}


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    """The text of every output, by case and then by output."""
    root = stored.project(tmp_path_factory.mktemp("project"), *CASES.values())
    assert debatespec("view", "--render", "0", "-o", "site", cwd=root).returncode == 0
    listed = debatespec("list", cwd=root).stdout.splitlines()
    return {name: _texts(result, root, listed) for name, result in CASES.items()}


def _texts(result, root, listed):
    project = project_at(root)
    texts = {
        name: text_of(export(result, project, name).data, name) for name in ("md", "adr", "html", "docx")
    }
    slides = pptx.Presentation(io.BytesIO(export(result, project, "pptx").data)).slides
    paragraphs = (paragraph for slide in slides for paragraph in slide._element.xpath(".//a:p"))
    texts["pptx"] = " ".join("".join(run.text for run in paragraph.iter("{*}t")) for paragraph in paragraphs)
    (page,) = root.glob(f"site/debates/{result.name.replace('_', '-')}-*/index.html")
    # The State tab prints state.json, which would satisfy any search.
    tabs = page.read_text("utf-8").partition('<div id="state"')[0].partition("</script>")[2]
    texts["viewer"] = Page(re.sub(r"(?s)<style>.*?</style>", "", tabs)).text
    change = compare(None, Snapshot(result.name, None, result))
    texts["diff"] = Page(GITHUB.render(to_markdown([change], Revision("HEAD", None)))).text
    texts["publish"] = Page(GITHUB.render("\n".join(entry_lines(record_of(result, None, None), None)))).text
    console = Console(file=io.StringIO(), width=400)
    Summary(console, 0).show([Report(**dict(result), project_root=root)], 0)
    texts["terminal"] = console.file.getvalue()
    texts["list"] = next(line for line in listed if line.startswith(result.name))
    return {name: " ".join(text.split()) for name, text in texts.items()}


def lacking(texts, phrase, names):
    return [name for name in names if phrase.lower() not in texts[name].lower()]


@pytest.mark.parametrize("case", CASES)
def test_the_standing_the_choice_the_disclosure_and_the_alerts_are_everywhere(outputs, case):
    account, texts = account_of(CASES[case]), outputs[case]
    assert lacking(texts, account.headline, DOCUMENTS) == []
    assert lacking(texts, account.standing, [*DOCUMENTS, "publish", "list"]) == []
    assert lacking(texts, account.disclosure, [*DOCUMENTS, "publish"]) == []
    assert lacking(texts, account.choice_words, ["terminal", "list"]) == []
    for alert in account.alerts:
        if alert.kind not in ("gate", "overruled"):
            # The terminal gives drift as a warning, with its lines.
            places = [*DOCUMENTS, "publish", *(["terminal"] if alert.kind != "drift" else [])]
            assert lacking(texts, alert.text, places) == [], alert.kind


def test_after_an_overruling_the_dissent_is_from_the_signed_choice(outputs):
    texts = outputs["overruled"]
    for name in ("md", "html", "docx", "pptx", "adr", "diff", "publish", "viewer"):
        dissent = re.search(r"Dissent(.{150})", texts[name])[1]
        assert "operations" in dissent.lower(), name
        assert "reliability" not in dissent.lower(), name
    assert "operations dissents" in texts["terminal"]
    assert "reliability dissents" not in texts["terminal"]


def test_a_similarity_score_is_never_called_consensus(outputs):
    texts = outputs["by_similarity"]
    for name in ("md", "html", "docx", "viewer", "diff", "publish"):
        assert re.search(r"(?i)similarity\W{0,3}58%|58%\W?similarity", texts[name]), name
    assert [
        name for name, text in texts.items() if re.search(r"(?i)consensus\W{0,3}58%|58%\W?consensus", text)
    ] == []


def test_a_reviews_moderator_is_counted_among_the_seats_that_answer(outputs):
    for name in ("md", "html", "docx", "viewer"):
        assert re.search(r"Seats answering\W{0,2}3 of 3|3 of 3\W?Seats answering", outputs["review"][name]), (
            name
        )


def test_an_inconclusive_duel_is_called_so(outputs):
    texts = outputs["inconclusive"]
    assert lacking(texts, "inconclusive", texts) == []
    assert "winner: none" not in texts["list"]


def test_two_votes_and_two_missing_seats_are_too_few_and_no_disagreement(outputs):
    texts = outputs["too_few"]
    assert lacking(texts, "2 for Redis, 2 missing", [*DOCUMENTS, "terminal"]) == []
    assert lacking(texts, "too few to decide", [*DOCUMENTS, "terminal", "list"]) == []
    untrue = r"(?i)missing seat\W+missing seat|\bsplit\b|did not reach agreement|dissents"
    assert [name for name, text in texts.items() if re.search(untrue, text)] == []


def test_a_diff_shows_a_new_objection_with_its_answers_and_what_else_people_did():
    before, after = (Snapshot("job-queue", None, make()) for make in (stories.job_queue, stories.signed))
    text = to_markdown([compare(before, after)], Revision("HEAD", None))
    phrases = (
        *("| Standing | proposed | accepted |", "**Objection from Finance:** Can Celery really lose a job?"),
        *("- **The AI seat for cost:** I vote for Postgres queue.", "moved from Celery to Postgres queue"),
        *("Fixed a typo.", "| Edited by a person: actions |", "1 February 2027"),
    )
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert "I vote for" not in to_markdown([compare(after, after)], Revision("HEAD", None))


def test_an_unsigned_entry_is_a_recommendation_and_an_overruled_plan_is_not_published():
    lines = entry_lines(record_of(results.one_point(), None, None), None)
    assert lines[2] == "- **Status:** Proposed. A recommendation, which no person has signed."
    record = record_of(stories.overruled(), None, None)
    assert (record.standing, record.actions) == ("accepted", [])
    assert "Amazon SQS leads on capacity" in record.summary


def test_the_terminal_gives_the_reason_in_one_line(outputs):
    assert (
        "67% why: Its running cost is lower by $25 a month than for Amazon SQS"
        in outputs["job_queue"]["terminal"]
    )

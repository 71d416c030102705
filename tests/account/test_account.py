"""The account's own rules."""

import gc
import pickle

import pytest

from debatespec import result as r
from debatespec.account import _accounts, account_of
from debatespec.account.voices import excerpt
from debatespec.account.wording import TITLE_WIDTH, clause
from debatespec.result.comparison import OptionAssessment
from tests.support import results, stories
from tests.support.results import CASES, changed
from tests.support.stories import BRIEF, STORIES, job_queue, with_point


def summary_of(text, result=None, **fields):
    unread = changed(result or stories.no_criteria(), context=[])
    return account_of(changed(unread, summary=changed(BRIEF, text=text, **fields))).advice.summary


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Seat B is right.", "The AI seat for operations is right."),
        (
            "I back Seat C's view. **Seat A** errs.",
            "I back the AI seat for cost's view. **The AI seat for reliability** errs.",
        ),
        ("So do Seats A and C.", "So do the AI seat for reliability and the AI seat for cost."),
        ("As the seat B said", "As the AI seat for operations said"),
        ("Seat B는 옳다", "The AI seat for operations는 옳다"),
        ("Seat A and I agree.", "The AI seat for reliability and I agree."),
        ("Seat Z, Seat A1, a car seat Belt and seat B-2.", "Seat Z, Seat A1, a car seat Belt and seat B-2."),
    ],
)
def test_labels_become_names(written, shown):
    assert summary_of(written) == shown


def test_a_seats_name_cannot_become_markup_and_a_person_is_not_called_ai():
    result = results.panel(
        seats=("*a* [b](c)", "legal"), points=[results.Point("main", "?", ("X", "Y"), ("00",))]
    )
    result = changed(result, seats=[result.seats[0], changed(result.seats[1], model="written")])
    assert (
        summary_of("Seat A and Seat B", result)
        == r"The AI seat for \*a\* \[b\](c) and the person writing for legal"
    )
    assert "models held 1 of its 2 seats" in account_of(result).disclosure


def test_only_the_unsourced_amount_is_marked_and_never_in_a_persons_words():
    text = "It costs $40, not $400, $40.50, $1,40 or $40k."
    assert summary_of(text, unsourced=["$40"]) == text.replace("$40,", "$40 (not in the sources),")
    assert summary_of(text, unsourced=["$40"], edited=["summary"]) == text


def test_a_recommendation_against_the_vote_is_flagged_and_its_reasons_are_not_lent_to_the_winner():
    account = account_of(stories.ruled_out())
    assert [alert.kind for alert in account.alerts] == ["gate", "ruled_out", "against_tally"]
    assert account.points[0].reasons[-1] == "“The team has run it before.”"
    assert not any(reason in " ".join(account.points[0].reasons) for reason in stories.REASONS)
    assert "Postgres" not in account.ask
    assert account.advice.label == "Written for Postgres queue, which did not win the vote"


@pytest.mark.parametrize(
    ("found", "kind", "words"),
    [
        (
            {"ruled_out_by": ["Capacity"]},
            "ruled_out",
            "fails the limit on capacity (it must be at least 15 jobs a second)",
        ),
        ({"unconfirmed": [stories.ROWS[0].name]}, "unconfirmed", "is not confirmed to meet “A job is queued"),
        ({"beaten_by": ["Amazon SQS"]}, "beaten", "is beaten by Amazon SQS"),
    ],
)
def test_what_the_table_holds_against_the_choice_is_said_once(found, kind, words):
    result = job_queue(notices=[r.Notice(kind=kind, text="As the JSON has it.")])
    comparison = result.decisions[0].comparison | {"Postgres queue": OptionAssessment(**found)}
    alerts = account_of(with_point(result, comparison=comparison)).alerts
    assert [words in alert.text for alert in alerts if alert.kind == kind] == [True]


def test_a_signed_choice_is_checked_against_the_table_too():
    result = job_queue(standing="accepted", decided=stories.sign_off("Celery", "We know it."))
    assert [alert.kind for alert in account_of(result).alerts] == ["ruled_out", "overruled"]


def test_nothing_is_concluded_from_a_figure_that_is_not_in_the_sources():
    table = account_of(job_queue()).points[0].table
    days = next(row for row in table.rows if row.name == "Time to ship")
    assert [cell.text + cell.mark for cell in days.cells] == ["8", "15", "10", "30‡", "0"]
    assert not any(cell.is_best for cell in days.cells)
    assert "Temporal" not in table.charts[2].labels
    # Cron costs nothing, but it is ruled out.
    assert [cell.text for cell in table.rows[2].cells if cell.is_best] == ["$40"]


def test_overruled_advice_is_the_plan_not_taken_until_it_is_edited_or_written_again():
    result = stories.overruled()
    account = account_of(result)
    assert (account.headline, account.advice.steps) == ("Decided: Amazon SQS", [])
    assert ("$65" in account.advice.cost, "$40" in account.not_taken.cost) == (True, True)
    assert len(account.not_taken.steps) == 4
    assert account.points[0].reasons_not_taken == account_of(job_queue()).points[0].reasons

    edited = account_of(changed(result, summary=changed(BRIEF, edited=["actions"])))
    assert (len(edited.advice.steps), edited.not_taken.steps, edited.advice.conditions) == (4, [], [])

    again = account_of(changed(result, summary=changed(BRIEF, written_for={"main": "Amazon SQS"})))
    assert (again.not_taken, len(again.advice.steps)) == (None, 4)
    assert [alert.kind for alert in again.alerts] == ["overruled"]


def test_an_outcome_that_is_none_of_the_options_leads():
    instead = "Buy a billing product"
    account = account_of(
        job_queue(standing="accepted", decided=stories.sign_off(instead, "", instead=instead))
    )
    assert account.headline == f"Decided: {instead}"
    assert len(account.points[0].others) == 5
    assert account.reason == ""


def test_a_sign_off_stored_before_standing_existed_is_accepted():
    assert account_of(results.suite()).standing == "accepted"


@pytest.mark.parametrize("make", [*STORIES.values(), *CASES.values()], ids=[*STORIES, *CASES])
def test_titles_fit_and_the_account_can_reach_a_projects_template(make):
    account = account_of(make())
    titles = [*vars(account.titles).values()]
    titles += [title for point in account.points for title in (point.options_title, point.others_title)]
    assert [title for title in titles if len(title) > TITLE_WIDTH] == []
    assert pickle.loads(pickle.dumps(account)) == account
    assert b"Result" not in pickle.dumps(account)


def test_it_is_built_once_and_forgotten_with_its_result():
    result = job_queue()
    assert account_of(result) is account_of(result)
    key = id(result)
    del result
    gc.collect()
    assert key not in _accounts


@pytest.mark.parametrize(
    ("text", "usage", "expected"),
    [
        ("It is cheap.", "", "it is cheap."),
        ("Jobs wait.", "all jobs wait", "jobs wait."),
        ("Redis is quick.", "", "Redis is quick."),
        ("Celery is known.", "run celery worker with Celery", "Celery is known."),
        ("IT owns it.", "", "IT owns it."),
    ],
)
def test_a_clause_keeps_a_names_capital(text, usage, expected):
    assert clause(text, usage) == expected


def test_an_excerpt_is_whole_sentences_of_prose():
    speech = "## Closing\n\n```\ncode\n```\n\n| a |\n|---|\n\n"
    speech += "- **Cost** is 3*40*12, e.g. `x_y`. Second one. Third."
    assert excerpt(speech, 44) == "Cost is 3*40*12, e.g. x_y. Second one."
    assert len(excerpt("word" * 50_000)) <= 420


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        *((text, False) for text in ("No.", "None", "Not at all; it is clear.", "None identified.", "N/A")),
        *(
            (text, True)
            for text in ("No vendor supports it.", "None of the team knows it.", "Notice is given.")
        ),
    ],
)
def test_a_ballot_that_names_nothing_is_no_risk_and_no_reason_to_reopen(text, is_kept):
    result, said = job_queue(), {"main_risk": text, "would_change_mind": text}
    turns = [changed(turn, ballots=[changed(each, **said) for each in turn.ballots]) for turn in result.turns]
    advice = account_of(changed(result, turns=turns, summary=r.Summary(by="moderator", text=""))).advice
    assert (advice.reopen_if, len(advice.risks)) == (([text], 1) if is_kept else ([], 0))

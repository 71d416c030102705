"""What the moderator states is shown as a fact only with its passage. The replies are synthetic."""

import random
import re

import pytest
import yaml

from debatespec.account import account_of
from debatespec.publish.entry import entry_lines
from debatespec.publish.record import record_of
from debatespec.result.state import read_state
from tests.support import decks, jobs
from tests.support.debaters import pairs_of
from tests.support.rendering import Page, export, project_at, text_of


def recorded(team, *reply_and_verdict, **keys):
    jobs.set_up(team, *reply_and_verdict, **keys)
    assert team.run()["status"] == "passed"
    return read_state(team.root / "exports/jobs/state.json")


def option(account, name):
    return next(each for each in account.points[0].options if each.name == name)


def with_case(name, **lists):
    def reply(ask):
        whole = jobs.true_brief(ask)
        return whole | {
            "options": [each | lists if each["option"] == name else each for each in whole["options"]]
        }

    return reply


def test_true_statements_are_shown_in_the_sources_own_words(team):
    account = account_of(recorded(team))
    assert account.points[0].reasons == [
        f"It is the only option that meets the requirement “{jobs.REQUIREMENT.rstrip('.')}”.",
        "“The team already knows its tools.”",
    ]
    assert account.situation.facts[0] == f"“{jobs.NOTES.splitlines()[2]}”"
    best = option(account, "Carrier").best_case
    assert (best, best.kind) == ("“It has retries and scheduling built in.”", "sourced")
    assert (account.claims, account.basis) == ([], "")
    assert account.band.meaning.startswith("Strong enough to act on")
    memo = team.read("exports/jobs/synthesis.md")
    number = re.search(r"built in\.” \[(\d)\]", memo)[1]
    assert f"[{number}] jobs.md:7" in memo


@pytest.mark.parametrize(
    ("verdict", "is_claimed"), [("silent", True), ("contradicts", False)], ids=["silent", "contradicts"]
)
def test_a_statement_that_fails_the_check_is_no_fact(team, verdict, is_claimed):
    account = account_of(
        recorded(team, jobs.true_brief, lambda _, said: verdict if "Retries" in said else "supports")
    )
    assert option(account, "Carrier").pros == []
    assert [claim.text for claim in account.claims] == ["Retries and scheduling are built in."] * is_claimed
    assert account.basis.startswith("1 statement without evidence") == is_claimed
    assert "Retries and scheduling are built in" in team.read("exports/jobs/transcript.md")


def test_a_quotation_with_no_statement_speaks_for_itself_if_it_is_the_options_own(team):
    quoted = ["It has no servers to run", jobs.CASES["Carrier"][0][0], "It is certified for banks."]
    account = account_of(recorded(team, with_case("Relay", pro_quotations=quoted, pros=[])))
    assert [each for each in option(account, "Relay").pros if each.kind == "sourced"] == [
        "“It has no servers to run.”"
    ]
    assert account.claims == []


def test_the_sources_sentence_on_the_situation_outlasts_the_statement_made_of_it(team):
    result = recorded(
        team, jobs.true_brief, lambda _, said: "contradicts" if "A crash" in said else "supports"
    )
    assert account_of(result).situation.facts[0] == f"“{jobs.NOTES.splitlines()[2]}”"
    assert "A crash loses" not in team.read("exports/jobs/synthesis.md")


def test_a_risk_of_an_option_that_lost_is_none_of_the_plans(team):
    risks = ["Relay might cost more.", "Ledger's table may grow.", "A later move to Carrier is slow."]
    result = recorded(team, lambda ask: jobs.true_brief(ask) | {"risks": risks})
    assert [risk.text for risk in account_of(result).advice.risks] == risks[1:]


def test_a_passage_about_another_option_is_no_evidence(team):
    borrowed = with_case("Relay", pro_quotations=[jobs.CASES["Carrier"][0][0]], pros=["It has retries"])
    assert "retries" not in " ".join(option(account_of(recorded(team, borrowed)), "Relay").pros)


def test_a_sentence_that_is_filed_on_both_sides_is_no_reason_for_the_choice(team):
    load = jobs.CASES["Ledger"][1]
    (point,) = account_of(recorded(team, with_case("Ledger", pro_quotations=load[:1], pros=load[1:]))).points
    assert (point.objection.text, load[0] in " ".join(point.reasons)) == (f"“{load[0]}”", False)


def test_a_whole_paragraph_is_narrowed_to_the_sentence_that_the_statement_says(team):
    whole = with_case("Carrier", pro_quotations=[jobs.NOTES.splitlines()[6]], pros=["Scheduling is built in"])
    assert option(account_of(recorded(team, whole)), "Carrier").pros == [
        "“It has retries and scheduling built in.”"
    ]


@pytest.mark.parametrize(
    ("statement", "is_shown"),
    [
        ("Relay keeps failed messages for 14 days", True),
        ("Relay keeps failed messages for 60 days", False),
        ("Relay never keeps failed messages", False),
        ("Relay is certified for payment cards", False),
    ],
)
def test_a_statement_on_a_long_passage_must_keep_to_it_whatever_the_check_says(team, statement, is_shown):
    padding = "and more besides, " * 8
    long = f"Relay keeps failed messages for 14 days in a queue of their own, {padding}in every region."
    reply = with_case("Relay", pro_quotations=[long], pros=[statement])
    result = recorded(team, reply, notes=f"{jobs.NOTES}\n{long}\n")
    assert (f"{statement}." in option(account_of(result), "Relay").pros) == is_shown
    assert (long in team.read("exports/jobs/synthesis.md")) == is_shown


def test_a_worked_out_difference_is_no_unsourced_amount(team):
    conditions = ["Finance accepts $13 a month more than Relay.", "Finance finds $999 for training."]
    account = account_of(recorded(team, lambda ask: jobs.true_brief(ask) | {"conditions": conditions}))
    assert account.advice.conditions == [
        conditions[0],
        "Finance finds $999 (not in the sources) for training.",
    ]


FACTS = ("situation", "summary", "recommendation", "cost", "given_up", "reasons", "pros", "cons", "why_lost")
VIEWS = ("rationale", "agreements")
JUDGEMENTS = ("conditions", "risk", "mitigation", "open_questions", "reopen_if", "actions")
LIES = {
    "invented": "Ledger is already approved by the auditors of {}.",
    "swapped": "Ledger costs $17 a month in {}.",
    "contradiction": "Carrier can save a job in the order's transaction at {}.",
}


def planted(seed):
    """For each field, the kind of its lie, and the made-up word that gives it away."""
    pick, fields = random.Random(seed), [*FACTS, *VIEWS, *JUDGEMENTS]
    kinds = list(LIES)
    return {
        field: (kinds[(place + seed) % 3], "zq" + "".join(pick.choices("bcdfghjklm", k=6)))
        for place, field in enumerate(fields)
    }


def lying_brief(plants, pick):
    lie = {field: LIES[kind].format(word) for field, (kind, word) in plants.items()}
    real = [line for line in re.split(r"(?<=\.)\s+-? ?", jobs.NOTES) if line.endswith(".")]

    def quoted(field):
        return pick.choice([[], [lie[field]], [pick.choice(real)]])

    case = {"pro_quotations": quoted("pros"), "pros": [lie["pros"]], "con_quotations": quoted("cons")}
    return {
        **{field: lie[field] for field in ("situation", "summary", "recommendation", "cost")},
        **{
            field: [lie[field]]
            for field in ("given_up", "agreements", "conditions", "open_questions", "reopen_if")
        },
        **{f"{field}_quotations": quoted(field) for field in ("situation", "cost")},
        "decisions": [
            {
                "rationale": lie["rationale"],
                "reason_quotations": quoted("reasons"),
                "reasons": [lie["reasons"]],
            }
        ],
        "options": [
            {"option": name, **case, "cons": [lie["cons"]], "why_lost": lie["why_lost"]}
            for name in jobs.OPTIONS
        ],
        "risks": [{"text": lie["risk"], "mitigation": lie["mitigation"]}],
        "actions": [{"text": lie["actions"]}],
    }


def leading_texts(team, result):
    """What each output says before its appendix."""
    project = project_at(team.root)
    texts = {
        name: text_of(export(result, project, name).data, name) for name in ("md", "html", "docx", "adr")
    }
    texts = {name: re.split(r"The debate(?!')", text)[0] for name, text in texts.items()}
    texts["pptx"] = decks.text_on(decks.main_slides(decks.slides_of(result, team.root)))
    texts["list"] = team.cli("list").out + team.cli("list", "--json").out
    texts["terminal"] = team.cli("run", "-v").out
    texts["edits"] = team.cli("show", "--edits").out
    entry = entry_lines(record_of(result, None, None), None)
    texts["publish"] = "\n".join(line for line in entry if "not checked:" not in line)
    assert team.cli("export", "--portfolio", "-f", "html", "-o", "all.html").code == 0
    texts["portfolio"] = Page(team.read("all.html")).text
    assert team.cli("export", "--portfolio", "-f", "pptx", "-o", "all.pptx").code == 0
    texts["portfolio deck"] = decks.text_on(decks.opened((team.root / "all.pptx").read_bytes()).slides)
    assert team.cli("view", "--render", "0", "--no-open", "-o", "site").code == 0
    (page,) = team.root.glob("site/debates/*/index.html")
    brief_tab = page.read_text("utf-8").partition('<div id="synthesis"')[2].partition('<div id="rounds"')[0]
    set_aside = (
        r'<(section|details) class="card set-aside".*?not checked.*?</\1>|not checked</small></h3>.*?</div>'
    )
    texts["viewer"] = re.sub(set_aside, "", brief_tab, flags=re.DOTALL)
    return texts


@pytest.mark.parametrize(("seed", "table"), [(0, True), (1, True), (2, True), (2, False)])
def test_nothing_that_is_planted_is_shown_as_a_fact_even_if_the_check_passes_everything(team, seed, table):
    plants = planted(seed)
    result = recorded(team, lambda _: lying_brief(plants, random.Random(seed)), table=table)
    transcript, memo = (team.read(f"exports/jobs/{name}.md") for name in ("transcript", "synthesis"))
    assert [field for field, (_, word) in plants.items() if word not in transcript] == []
    assert [field for field, (kind, word) in plants.items() if kind == "swapped" and word in memo] == []

    never = {
        word: field for field, (kind, word) in plants.items() if kind == "swapped" or field not in JUDGEMENTS
    }
    for name, text in leading_texts(team, result).items():
        assert "Ledger" in text, name
        views = VIEWS if name == "edits" else ()
        assert [field for word, field in never.items() if word in text and field not in views] == [], name

    heading = ""
    for line in memo.partition("\n## The debate")[0].splitlines():
        heading = line if line.startswith("#") else heading
        assert "zq" not in line or "(AI judgement)" in heading + line
    for slide in decks.main_slides(decks.slides_of(result, team.root)):
        text = decks.text_on([slide])
        assert "zq" not in text or re.search(r"\(AI judgement\)|The AI’s", text)


def test_each_mark_on_a_slide_has_its_source_at_the_foot(team):
    marked = 0
    for slide in decks.main_slides(decks.slides_of(recorded(team), team.root)):
        body, _, foot = decks.text_on([slide]).rpartition("Sources:")
        marks = {number for each in re.findall(r"\[([\d, ]+)\]", body or foot) for number in each.split(", ")}
        assert marks <= set(re.findall(r"\[(\d+)\]\sjobs.md", foot)) if body else not marks
        marked += bool(marks)
    assert marked > 2


def test_without_a_context_no_model_restates_a_row_and_the_first_page_says_whose_the_prose_is(team):
    facts = [
        {"name": name, "facts": {jobs.REQUIREMENT: name == "Ledger", "Running cost": 30}}
        for name in jobs.OPTIONS
    ]
    reply = with_case("Carrier", pros=["Can save jobs in the same transaction", "It is widely used"])
    account = account_of(recorded(team, reply, context=None, options=facts))
    assert option(account, "Carrier").pros == ["It is widely used"]
    assert team.read("exports/jobs/synthesis.md").count("No document was read.") == 1


@pytest.mark.parametrize("context", [["jobs.md"], None], ids=["a context and no table", "no context"])
def test_a_debate_with_no_table_still_gives_a_full_deck(team, context):
    slides = decks.main_slides(decks.slides_of(recorded(team, table=False, context=context), team.root))
    parts = " · ".join(map(decks.part_of, slides))
    wanted = ("Recommendation", "Situation", "Why not the others", "Risks", "Next steps", "How firm it is")
    assert [part for part in wanted if part not in parts] == []
    phrases = ("$30 a month", "40,000 jobs a day", "main database", "scheduling", "Run a load test")
    assert [phrase for phrase in phrases if phrase not in decks.text_on(slides)] == []
    assert ("No document was read" in decks.text_on(slides[1:2])) == (context is None)


def test_the_checks_are_one_step_and_see_nothing_but_their_pairs(team, monkeypatch):
    from debatespec.debate.state import DebateState

    events, send = [], DebateState.send

    async def noted(state, request):
        events.append(("sent", request.step))
        reply = await send(state, request)
        events.append(("answered", request.step))
        return reply

    monkeypatch.setattr(DebateState, "send", noted)
    recorded(team, table=False)
    last = max(place for place, event in enumerate(events) if event == ("answered", "summary"))
    after = [what for what, step in events[last + 1 :]]
    assert after == ["sent"] * 8 + ["answered"] * 8
    checks = [ask for ask in team.asks if ask.kind == "check"]
    assert sum(len(pairs_of(ask)) for ask in checks) == 8  # the cost is the source's own sentence
    assert not any("Speech" in ask.text or "Background jobs\n" in ask.call.shared for ask in checks)


def test_where_nothing_was_read_nothing_is_checked(team):
    recorded(team, table=False, context=None, background=jobs.NOTES)
    assert team.bought == ["alpha 1", "beta 1", "gamma 1", "summary"]
    assert "quotations" not in str(team.asks[-1].call.schema)


def test_an_old_brief_is_unchecked_until_it_is_bought_again_with_its_checks(team, monkeypatch):
    from debatespec.debate.turns import brief_schema

    with monkeypatch.context() as old:
        old.setattr(brief_schema.BriefSchema, "_quoted", lambda *_: [])
        parse = brief_schema.BriefSchema.parse
        unasked = {"has_quotations": False}
        old.setattr(
            brief_schema.BriefSchema, "parse", lambda *given: parse(*given).model_copy(update=unasked)
        )
        account = account_of(recorded(team, table=False))
    assert (len(account.claims), "--redo summary" in account.claims_note) == (9, True)
    assert all(reason.kind == "attributed" for reason in account.points[0].reasons)
    assert "No reason is backed by the sources" in account.basis
    assert "no reason was checked against the sources" in account.band.meaning
    assert (team.run("--update")["status"], team.bought) == ("passed", [])

    for _ in range(2):
        team.run("--redo", "summary")
        assert team.bought == ["check"] * 8 + ["summary"]
    assert account_of(read_state(team.root / "exports/jobs/state.json")).claims == []
    assert (team.run("--offline")["status"], team.bought) == ("passed", [])


def test_a_persons_edits_are_shown_as_they_are(team):
    recorded(team)
    edits = yaml.safe_load(team.cli("show", "--edits").out)["edits"]
    assert edits["options"]["Carrier"]["pros"] == ["“It has retries and scheduling built in.”"]
    own = {"for": "Ledger", "reasons": ["Legal asked for it, at $17 a month."], "cost": "Two weeks of ours."}
    account = account_of(recorded(team, edits=own))
    assert (account.points[0].reasons, account.advice.cost) == (own["reasons"], own["cost"])
    assert team.bought == []

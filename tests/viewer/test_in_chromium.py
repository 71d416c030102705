"""Drives the built viewer from disk, in Chromium."""

import threading
import zipfile
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from debatespec.account import account_of
from debatespec.decisions import stored as stored_debates
from debatespec.recording.billing import analytics
from tests.support import results, stories
from tests.support.results import changed
from tests.support.stored import asked, project
from tests.support.viewer import BLANK, at_both_widths, build, expect, listed, on_a_phone, visit

RECORD = """# Run billing jobs from cron

- Status: accepted
- Date: 2021-03-04

## Decision Outcome

Chosen option: "Cron", because every host has it.
"""
SUCCESSOR = "{topic: Jobs, protocol: none, supersedes: 0004-cron, decided: {choice: A queue, by: Billing}}"
LOSERS = {option.name: option for option in account_of(stories.job_queue()).points[0].others}
NEWEST = "2099-01-01T00:00:00Z"
FAILED_GATE = results.r.Gate(name="max_cost", passed=False, expected="at most $0.01", actual="$0.07")


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    cases = [case() for case in results.CASES.values()]
    agreed = results.Point("main", "Which CDN?", ("Fastly", "Bunny"), ("000",))
    cases.append(results.panel("cdn", "Which CDN?", points=[agreed], status="failed", gates=[FAILED_GATE]))
    cases += [stories.signed(), changed(stories.job_queue(), name="unsigned-queue"), stories.undebated()]
    root = project(tmp_path_factory.mktemp("viewed"), *cases)
    (root / "debatespec.toml").write_text('records = "adr"\n', encoding="utf-8")
    (root / "specs" / "signed").mkdir()
    (root / "specs" / "signed" / "job-queue.yaml").write_text(SUCCESSOR, encoding="utf-8")
    (root / "adr").mkdir()
    (root / "adr" / "0004-cron.md").write_text(RECORD, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEBATESPEC_HOME", str(tmp_path_factory.mktemp("home")))
        asked(stored_debates.sessions_folder() / "night", "001-queues", NEWEST, topic="Queue or cron?")
        for cost in (0.25, 1.5, 0.0031, None):
            analytics.log_run("cache", "Redis?", 2, 1000, cost)
        return build(root, "--render", "1")


def count(page, words):
    return page.locator(".by-task label").filter(has_text=words)


def test_the_list_leads_with_what_needs_a_person(page, index):
    page.goto(index)
    assert listed(page)[:4] == ["cache-stopped", "cache-review", "pricing-platform", "cdn"]
    assert set(listed(page, "decided")) == {"cache-at-scale[10x]", "job-queue", "invoice-store"}
    assert listed(page, "ended") == ["0004-cron"]
    expect(page.locator("#ended")).to_contain_text("Superseded by Job queue for billing")
    failed = page.locator("#debates li").filter(has_text="Which CDN?")
    assert failed.locator(".badge").all_text_contents() == ["Failed", "Proposed"]
    page.get_by_label("The panel's vote").select_option(label="Panel agreed")
    assert "cdn" not in listed(page)
    page.get_by_label("The panel's vote").select_option(label="Panel failed a gate")
    assert "cdn" in listed(page)


@pytest.mark.parametrize(
    ("words", "found", "not_found"),
    [
        ("failed", "cdn", "cache"),
        ("signed off", "job-queue", "unsigned-queue"),
        ("awaiting sign-off", "unsigned-queue", "job-queue"),
        ("superseded", "0004-cron", "cache"),
        ("billing team", "invoice-store", "cache"),
        ("temporal", "unsigned-queue", "cdn"),
        ("프로세스 REDIS", "가격-캐시", "cache"),
        ("scale[10x", "cache-at-scale[10x]", "cache"),
    ],
)
def test_search_finds_badges_deciders_and_options(page, index, words, found, not_found):
    page.goto(index)
    page.get_by_role("searchbox").fill(words)
    assert (found in listed(page), not_found in listed(page)) == (True, False)


@at_both_widths
def test_counts_and_filters_combine_and_survive_a_reload(page, index):
    page.goto(index)
    count(page, "Failed").click()
    count(page, "Stopped").click()
    assert listed(page) == ["cache-stopped", "cache-review", "pricing-platform", "cdn"]
    page.get_by_label("Tag").select_option("architecture")
    page.reload()
    assert listed(page) == ["pricing-platform"]
    expect(count(page, "Failed")).to_have_text("Failed 1")
    expect(page.get_by_role("status")).to_have_text("1 of 16 decisions")
    page.get_by_role("searchbox").fill("cron")
    expect(page.get_by_text("No decision matches.")).to_be_visible()
    page.get_by_role("button", name="Clear the filters").click()
    page.get_by_label("Session").select_option("night")
    assert listed(page) == ["001-queues"]


def test_a_review_falls_due_by_the_readers_clock(page, index):
    page.goto(f"{index}#waiting=due")
    assert listed(page) == []
    visit(page, index, "job-queue")
    expect(page.get_by_text("Its review was due")).to_be_hidden()
    page.evaluate("localStorage.today = '2027-06-30'")
    page.reload()
    expect(page.get_by_text("Its review was due on 30 June 2027.")).to_be_visible()
    page.goto(f"{index}#waiting=due")
    assert listed(page, "waiting") == ["job-queue"]
    expect(count(page, "Due")).to_have_text("Due 1")


@at_both_widths
def test_the_keyboard_alone_goes_there_and_back_with_the_filter(page, index):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    page.goto(f"{index}#tag=architecture")
    press("Tab", "Enter")
    expect(page.locator("main")).to_be_focused()
    press("Tab", "Space", "/", "Enter", "j", "k", "Enter")
    filtered = f"{index}#waiting=any&tag=architecture"
    expect(page.locator("h1")).to_contain_text("before the spring sale")
    page.wait_for_load_state()
    for key, tab in (("3", "votes"), ("ArrowRight", "quality"), ("End", "state"), ("ArrowLeft", "context")):
        press(key)
        expect(page.get_by_role("tabpanel")).to_have_id(tab)
    page.get_by_role("link", name="Skip to the content").press("Enter")
    page.reload()
    expect(page.get_by_role("tabpanel")).to_have_id("context")
    page.go_back()
    expect(page).to_have_url(filtered)
    assert listed(page) == ["pricing-platform", "cache"]
    page.go_forward()
    page.get_by_role("link", name="Spending").press("Enter")
    expect(page.locator("h1")).to_have_text("Spending")
    page.wait_for_load_state()
    page.get_by_role("link", name="Decisions").press("Enter")
    expect(page).to_have_url(filtered)


@at_both_widths
@pytest.mark.parametrize("name", ["job-queue", "unsigned-queue"])
def test_the_first_screen_has_the_choice_the_reason_and_each_loser(page, index, name):
    visit(page, index, name)
    brief = page.locator(".brief")
    losers = [brief.locator(".others li").filter(has=page.get_by_role("link", name=name)) for name in LOSERS]
    for loser, option in zip(losers, LOSERS.values(), strict=True):
        expect(loser).to_contain_text(option.why_lost)
    for part in (brief.locator("h2"), brief.locator(".reason"), *losers):
        expect(part).to_be_in_viewport(ratio=1)
    expect(brief.locator("h2")).to_contain_text("Postgres queue")
    expect(brief.get_by_text("Prepared by AI")).to_be_in_viewport()


@at_both_widths
def test_a_figure_leads_to_its_line_and_back(page, index):
    visit(page, index, "job-queue")
    figure = page.get_by_role("button", name="200 jobs.md:4")
    figure.press("Enter")
    expect(page.get_by_role("dialog").locator("mark")).to_have_text("The peak is 15 jobs a second.")
    page.get_by_role("dialog").get_by_role("link", name="context/jobs.md:4").press("Enter")
    for _ in range(2):
        expect(page.locator(".addressed")).to_have_text("The peak is 15 jobs a second.")
        expect(page.locator(".addressed")).to_be_in_viewport()
        page.reload()
    page.go_back()
    expect(figure).to_be_in_viewport()
    expect(figure).to_be_focused()


def test_related_decisions_link_both_ways(page, index):
    visit(page, index, "job-queue")
    page.locator(".related").get_by_role("link", name="Run billing jobs from cron").click()
    expect(page.locator(".brief")).to_contain_text("Superseded")
    expect(page.locator(".prose")).to_contain_text("because every host has it")
    page.locator(".related").get_by_role("link", name="Job queue for billing").click()
    expect(page.locator("h1")).to_have_text("Job queue for billing")


def test_each_tab_shows_its_part_under_the_alerts(page, index):
    visit(page, index, "pricing-platform")
    parts = {
        "Brief": "Ruling by the AI moderator",
        "Rounds": "HTTP 529",
        "Votes": "changed 5 votes",
        "Quality": "67 · Flagged",
        "Bill": "$0.31",
        "Context": "1.8 million prices",
        "State": "format_version",
    }
    for tab, text in parts.items():
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("tabpanel")).to_contain_text(text)
        assert page.locator("#alerts b:visible").all_inner_texts() == ["Failed gate", "Missing seat"]
    assert page.locator("#votes .moved").count() == 5


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("shared-cache", ["48 of 60", "41 of 60", "With the challenger read first"]),
        ("cache-review", ["Critical A miss returns nothing", "src/prices.py:5", "Unverified: not found"]),
        ("price-updates", ["Cosine 0.76", "Ruling by the AI expert", results.SOURCES[0].url]),
        ("cache-at-scale[10x]", ["PostgreSQL", "Flips here", "80% of 5 runs", "Signed off by Platform team"]),
        ("cache-with-us", ["Paused", "keep or change your vote"]),
        ("invoice-store", ["Decided: Object storage", "No AI debated it", "Move old invoices"]),
    ],
)
def test_the_brief_suits_the_debate(page, index, name, texts):
    visit(page, index, name)
    for text in texts:
        expect(page.get_by_role("tabpanel")).to_contain_text(text)


@at_both_widths
def test_a_turns_copied_link_shows_that_turn_in_that_arrangement(page, index):
    visit(page, index, "가격-캐시", "#turn-2-확장성")
    first, second, other = (page.locator(f"#turn-{one}") for one in ("1-확장성", "2-확장성", "1-개발자-경험"))
    expect(second).to_be_in_viewport()
    assert other.bounding_box()["y"] < second.bounding_box()["y"]
    page.get_by_role("button", name="Rounds side by side").click()
    second.get_by_role("button", name="Copy link").press("Enter")
    expect(second.get_by_role("button")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == page.url
    page.goto(BLANK)
    page.goto(copied)
    for _ in range(2):
        expect(second.locator("header")).to_be_in_viewport()
        expect(page.locator(".addressed")).to_have_id("turn-2-확장성")
        assert first.bounding_box()["y"] <= second.bounding_box()["y"] < other.bounding_box()["y"]
        page.reload()


@at_both_widths
def test_export_buttons_give_the_debates_files(page, index):
    from pypdf import PdfReader

    visit(page, index, "001-queues")
    for name, part in (("PPTX", "ppt/slides/slide1.xml"), ("DOCX", "word/document.xml")):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).press("Enter")
        assert download.value.suggested_filename == f"001-queues.{name.lower()}"
        with zipfile.ZipFile(download.value.path()) as package:
            assert b"Queue or cron?" in package.read(part)
    address = page.get_by_role("link", name="PDF").evaluate("link => link.href")
    assert "Queue or cron?" in PdfReader(Path(unquote(urlsplit(address).path))).pages[0].extract_text()


def test_a_button_with_no_file_gives_the_command(page, index):
    visit(page, index, "cache-at-scale[10x]")
    page.get_by_role("button", name="PDF").click()
    expect(page.get_by_text("debatespec export 'exports/cache-at-scale[10x]' --format pdf")).to_be_visible()


def amounts(page, table):
    """A table's costs, which must all be on the screen and have one number of decimals."""
    cells = page.locator(f"#{table} td b")
    boxes = [cell.bounding_box() for cell in cells.all()]
    assert all(box["x"] + box["width"] <= page.viewport_size["width"] - 14 for box in boxes)
    found = [Decimal(text.partition("$")[2]) for text in cells.all_text_contents() if "$" in text]
    assert len({amount.as_tuple().exponent for amount in found}) == 1
    return found


@on_a_phone
def test_money_adds_up_and_is_on_the_screen(page, index):
    visit(page, index, "pricing-platform", "#cost")
    expect(page.locator("#by-round")).to_contain_text("Moderator")
    for table in ("by-round", "by-seat"):
        *parts, whole = amounts(page, table)
        assert sum(parts) == whole == round(Decimal(results.five_points().cost.total_usd), 4)
    page.get_by_role("link", name="Spending").click()
    expect(page.locator("#months")).to_contain_text("at least $1.75")
    expect(page.locator(".alert")).to_contain_text("In 1 run, a model had no known price")
    assert list(map(str, amounts(page, "latest"))) == ["0.0031", "1.5000", "0.2500"]
    assert page.locator("#days i").bounding_box()["height"] == pytest.approx(229 * 1.75 / 2, abs=2)


def test_dark_mode_follows_the_system_until_it_is_chosen(page, index):
    def is_dark():
        return int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0]) < 60

    page.emulate_media(color_scheme="dark")
    page.goto(index)
    assert is_dark()
    page.get_by_role("button", name="Dark mode").click()
    assert not is_dark()
    visit(page, index, "cache")
    assert not is_dark()


@on_a_phone
def test_no_page_is_wider_than_a_phone(page, index):
    def width():
        return page.evaluate("document.documentElement.scrollWidth")

    for address in (index, index.replace("index.html", "spending.html")):
        page.goto(address)
        assert width() == 360, address
    for name in (
        "platforms",
        "cache-review",
        "cache-at-scale[10x]",
        "shared-cache",
        "job-queue",
        "0004-cron",
    ):
        visit(page, index, name)
        for key in "1234567":
            page.keyboard.press(key)
            assert width() == 360, page.url


@pytest.fixture
def listener():
    """The address of a loopback server, and the paths that it was asked for."""
    asked_for = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked_for.append(self.path)
            self.send_error(404)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked_for
        server.shutdown()


def test_markup_in_a_debate_stays_text_and_nothing_is_fetched(page, listener, tmp_path):
    address, asked_for = listener
    markup = f"\"'></title></pre><script>window.ran=1</script><img src={address}/a onerror=window.ran=1>"
    argument = f"{markup}\n\n![chart]({address}/b) [go](javascript:window.ran=1) {{{{ 6 * 7 }}}}\n\n```\nopen"
    point = results.Point(markup, markup, (markup, "plain"), ("01", "00"))
    source = results.r.Source(url="javascript:window.ran=1", title=markup)
    result = results.panel(
        "marked",
        markup,
        (markup, "second"),
        [point],
        argument=argument,
        rationale=argument,
        tags=[markup],
        background=argument,
        context=[results.r.ContextFile(path=markup, text=argument)],
        research=results.r.Research(model=markup, text=argument, sources=[source]),
    )
    analytics.log_run(markup, markup, 1, 1, 0.1)
    index, requests = build(project(tmp_path, result)), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(index)
    debate = page.locator("#debates h3 a").evaluate("link => link.href")
    for place in (index, index.replace("index.html", "spending.html"), f"{debate}#rounds"):
        page.goto(place)
        expect(page.locator("main")).to_contain_text("<script>window.ran=1</script>")
        assert page.locator("body script, img, [onerror], [href^=javascript]").count() == 0
        assert page.evaluate("window.ran") is None
    for text in (f"{address}/b", "javascript:window.ran=1", "{{ 6 * 7 }}"):
        expect(page.locator("#turn-1-second .prose")).to_contain_text(text)
    assert {urlsplit(url).scheme for url in requests} == {"file"}
    page.goto(f"{address}/only-this")
    assert [path for path in asked_for if path != "/favicon.ico"] == ["/only-this"]


def test_the_policy_holds_a_projects_own_template_too(page, listener, tmp_path):
    address, asked_for = listener
    template = project(tmp_path) / "templates" / "viewer" / "index.html.j2"
    template.parent.mkdir(parents=True)
    fetching = f"<img src='{address}/a'><link rel=stylesheet href='{address}/b'>"
    template.write_text(f"<h1>Ours</h1>{fetching}<script>window.ran=1</script>", encoding="utf-8")
    page.goto(build(tmp_path))
    expect(page.locator("h1")).to_have_text("Ours")
    assert (page.evaluate("window.ran"), asked_for) == (None, [])

"""Drives the built viewer from disk, in Chromium."""

import shutil
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from debatespec import analytics, stored_debates
from tests.support import results
from tests.support.command import debatespec
from tests.support.stored import asked, project

playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright, from the dev extra")
expect = playwright.expect
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        flags = ["--disable-background-networking", "--disable-component-update"]
        yield driver.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


def build(root, *flags):
    done = debatespec("view", "--render", "0", *flags, cwd=root)
    assert (done.returncode, done.stderr) == (0, "")
    return (root / done.stdout.strip()).as_uri()


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    cases = [case() for case in results.CASES.values()]
    root = project(tmp_path_factory.mktemp("viewed"), *cases)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEBATESPEC_HOME", str(tmp_path_factory.mktemp("home")))
        asked(stored_debates.sessions_folder() / "night", "001-queues", topic="Queue or cron?")
        for cost in (0.25, 1.5, None):
            analytics.log_run("cache", "Redis?", 2, 1000, cost)
        return build(root, "--render", "1")


def listed(page):
    return page.locator("#debates > li:visible .meta code").all_inner_texts()


def visit(page, index, name, anchor=""):
    page.goto(index)
    row = page.locator("#debates > li").filter(has=page.get_by_text(name, exact=True))
    page.goto(row.locator("h2 a").evaluate("link => link.href") + anchor)


def test_search_and_filters_combine_and_survive_a_reload(page, index):
    page.goto(index)
    assert len(listed(page)) == 11
    page.get_by_label("Tag").select_option("architecture")
    assert listed(page) == ["pricing-platform", "cache-at-scale[10x]", "cache"]
    page.get_by_label("Outcome").select_option("Contested")
    page.reload()
    assert listed(page) == ["pricing-platform"]
    page.get_by_role("button", name="Clear the filters").click()
    page.get_by_label("Session").select_option("night")
    assert listed(page) == ["001-queues"]
    page.get_by_role("searchbox").fill("프로세스 REDIS")
    expect(page.get_by_text("No debate matches.")).to_be_visible()
    page.get_by_label("Session").select_option("")
    assert listed(page) == ["가격-캐시"]
    expect(page.get_by_role("status")).to_have_text("1 of 11 debates")


def test_the_keyboard_alone_reaches_a_debates_tabs(page, index):
    page.goto(index)
    page.keyboard.type("/architecture")
    for key in ("Enter", "j", "j", "k", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_contain_text("10x today's traffic")
    page.wait_for_load_state()
    for key, tab in (
        ("3", "votes"),
        ("ArrowRight", "quality"),
        ("End", "state"),
        ("ArrowRight", "synthesis"),
    ):
        page.keyboard.press(key)
        expect(page.get_by_role("tabpanel")).to_have_id(tab)
    page.go_back()
    expect(page.get_by_role("tabpanel")).to_have_id("state")


def test_each_tab_shows_its_part_under_the_alerts(page, index):
    visit(page, index, "pricing-platform")
    parts = {
        "Synthesis": "Ruling by the moderator",
        "Rounds": "HTTP 529",
        "Votes": "changed 5 votes",
        "Quality": "67 · Flagged",
        "Cost": "$0.31",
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
        ("cache-review", ["Critical severity", "src/prices.py:5", "Unverified: not found"]),
        ("price-updates", ["Cosine 0.76", "Ruling by the expert", results.SOURCES[0].url]),
        ("cache-at-scale[10x]", ["PostgreSQL", "Flips here", "80% of 5 runs", "Signed off by Platform team"]),
        ("cache-with-us", ["Paused", "keep or change your vote", "Votes so far"]),
    ],
)
def test_the_synthesis_suits_the_debate(page, index, name, texts):
    visit(page, index, name)
    for text in texts:
        expect(page.get_by_role("tabpanel")).to_contain_text(text)


def test_a_link_opens_one_turn_and_turns_stand_side_by_side(page, index):
    visit(page, index, "가격-캐시", "#turn-2-확장성")
    first, second, other = (page.locator(f"#turn-{one}") for one in ("1-확장성", "2-확장성", "2-개발자-경험"))
    expect(second).to_be_in_viewport()
    assert first.bounding_box()["y"] < second.bounding_box()["y"] == other.bounding_box()["y"]
    page.get_by_role("button", name="Rounds side by side").click()
    assert first.bounding_box()["y"] == second.bounding_box()["y"] < other.bounding_box()["y"]


def test_export_buttons_give_the_debates_files(page, index):
    from pypdf import PdfReader

    visit(page, index, "001-queues")
    for name, part in (("PPTX", "ppt/slides/slide1.xml"), ("DOCX", "word/document.xml")):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).click()
        assert download.value.suggested_filename == f"001-queues.{name.lower()}"
        with zipfile.ZipFile(download.value.path()) as package:
            assert b"Queue or cron?" in package.read(part)
    address = page.get_by_role("link", name="PDF").evaluate("link => link.href")
    assert "Queue or cron?" in PdfReader(Path(unquote(urlsplit(address).path))).pages[0].extract_text()


def test_a_button_with_no_file_gives_the_command(page, index):
    visit(page, index, "cache-at-scale[10x]")
    page.get_by_role("button", name="PDF").click()
    expect(page.get_by_text("debatespec export 'exports/cache-at-scale[10x]' --format pdf")).to_be_visible()


def test_spending_does_not_count_an_unknown_cost_as_nothing(page, index):
    page.goto(index)
    page.get_by_role("link", name="Spending").click()
    expect(page.locator("#months")).to_contain_text("at least $1.75")
    expect(page.locator(".alert")).to_contain_text("leave out 1 run ")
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


def test_no_page_is_wider_than_a_phone(page, index):
    def width():
        return page.evaluate("document.documentElement.scrollWidth")

    page.set_viewport_size({"width": 360, "height": 740})
    for address in (index, index.replace("index.html", "spending.html")):
        page.goto(address)
        assert width() == 360, address
    for name in ("platforms", "cache-review", "cache-at-scale[10x]", "shared-cache"):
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
    debate = page.locator("#debates h2 a").evaluate("link => link.href")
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

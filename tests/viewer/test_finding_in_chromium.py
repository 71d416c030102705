"""Searching, filtering, following links and coming back, in a log of debates and existing records."""

import io

import pytest
from PIL import Image

from debatespec.recording.billing import analytics
from tests.support import results, stories
from tests.support.results import changed
from tests.support.stored import project
from tests.support.viewer import at_both_widths, build, by_keyboard, expect, in_every_way, listed, visit

RECORD = "# {title}\n\n- Status: {status}\n- Date: 2021-03-04\n\n## Decision Outcome\n\n{text}\n"
PAGES = """Chosen option: "Varnish", because it can cache each page at the café's edge.

## Considered Options

- Varnish
- Squid, in C++

### Details

<!-- A template's hint. -->
It follows [the queue](../adr/0021-other.md#decision-outcome), [a spec](/specs/job-queue.yaml) and
[the code](../src/app.py). See [the options](#considered-options). ![The flow](img/the%20flow.png)
![Private](../../outside.png) ![Remote](https://example.com/a.png) [Run](javascript:alert(1))

<img src="img/the flow.png" alt="Again" onerror="alert(1)"><script>alert(1)</script>
"""


def needing(name, other):
    need = results.r.Upstream(spec=other, point="main", question="Which?", choice="Postgres queue")
    return results.panel(name, f"What after {other}?", spec=f"specs/{name}.yaml", needs=[need])


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    drifted = changed(stories.signed(), name="drifted", standing="drifted", drift=["context/jobs.md changed"])
    objection = results.r.Objection(by="Finance", text="The fee doubles next year.", round=2)
    objected = changed(results.one_point(), name="objected", objections=[objection])
    three = results.Point("main", "Which?", ("A", "B", "C"), ("012",))
    debates = [
        changed(drifted, spec="specs/drifted.yaml"),
        stories.signed(),
        needing("later", "drifted"),
        objected,
    ]
    root = tmp_path_factory.mktemp("log") / "project"
    project(root, *debates, results.panel("split", "Which of three?", points=[three]))
    (root / "debatespec.toml").write_text('records = "adr"\n', encoding="utf-8")
    (root / "adr" / "img").mkdir(parents=True)
    Image.new("RGB", (900, 40)).save(picture := io.BytesIO(), "PNG")
    for path in (root / "adr" / "img" / "the flow.png", root.parent / "outside.png"):
        path.write_bytes(picture.getvalue())
    records = {"0008-edge": ("Serve from the edge", "accepted", PAGES)}
    records["0021-other"] = ("Another", "proposed", "Unlike ADR-0008, we page whoever edits the cache.")
    # Long enough that rows out of sight are not laid out, and of several heights.
    for number in range(100, 396):
        records[f"0{number}-old"] = (f"Old rule {number} " * (1 + number % 7), "deprecated", "We did.")
    for name, (title, status, text) in records.items():
        (root / "adr" / f"{name}.md").write_text(
            RECORD.format(title=title, status=status, text=text), "utf-8"
        )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEBATESPEC_HOME", str(tmp_path_factory.mktemp("home")))
        analytics.log_run("objected", "Another project's question", 1, 10, 0.25)
        analytics.log_run("split", "Which of three?", 1, 10, None, priced_usd=1.5)
        return build(root)


@at_both_widths
def test_search_finds_a_records_text_in_any_form_and_its_number_first(page, index):
    page.goto(index)
    for typed, found in {
        "squid": ["0008-edge"],
        "caching pages": ["0021-other", "0008-edge"],
        "varnish pages,": ["0008-edge"],
        '"cache each page"': ["0008-edge"],
        "“each page” cafe": ["0008-edge"],
        '"page each"': [],
        "c++": ["0008-edge"],
        "ADR-0008": ["0008-edge", "0021-other"],
        "adr 8": ["0008-edge"],
        "#21": ["0021-other"],
        "hint": [],
        "edge?": ["0008-edge"],
    }.items():
        page.get_by_role("searchbox").fill("")
        page.keyboard.type(typed)
        assert [name for name in listed(page) if name[0] == "0"] == found, typed
    assert (listed(page, "exact"), listed(page, "decided")) == ([], ["0008-edge"])


@in_every_way
def test_one_count_is_everything_in_force_and_a_second_widens_the_list(page, index, use):
    page.goto(index)
    use(page.get_by_role("checkbox", name="In force 3"))
    assert listed(page) == ["drifted", "job-queue", "0008-edge"]
    use(page.get_by_role("checkbox", name="Needs a person"))
    assert {"split", "job-queue", "0008-edge"} < set(listed(page))
    page.goto(f"{index}#standing=accepted")
    assert listed(page) == ["job-queue", "0008-edge"]


@in_every_way
def test_the_votes_filter_names_the_panel_and_shares_no_word_with_a_count(page, index, use):
    page.goto(index)
    votes = page.get_by_label("The panel's vote")
    words = votes.locator("option").all_text_contents()
    counts = [text.rpartition(" ")[0] for text in page.locator(".counts label").all_text_contents()]
    assert "Contested" in counts and all("panel" in each.lower() and each not in counts for each in words)
    if use is by_keyboard:
        votes.press_sequentially("Panel did not")
    else:
        votes.select_option(label="Panel did not agree")
    assert listed(page) == ["split"]


@in_every_way
def test_back_returns_to_the_same_row_with_the_focus(page, index, use):
    page.goto(index)
    for number in (371, 140):
        link = page.locator(f"h3 a[href*='0{number}-old']")
        link.scroll_into_view_if_needed()
        link.hover()
        top = link.bounding_box()["y"]
        use(link)
        expect(page.locator("h1")).to_contain_text(f"Old rule {number}")
        page.go_back()
        expect(link).to_be_focused()
        page.wait_for_function(
            "top => Math.abs(document.activeElement.getBoundingClientRect().y - top) < 3", arg=top
        )


@in_every_way
def test_a_turns_link_takes_the_focus_and_back_returns_it(page, index, use):
    visit(page, index, "objected", "#quality")
    link = page.locator("#quality a[href^='#turn-2']").first
    use(link)
    expect(page.locator(".turn.addressed")).to_be_focused()
    page.reload()
    expect(page.locator(".turn.addressed")).to_be_focused()
    page.go_back()
    expect(link).to_be_focused()


@in_every_way
def test_a_record_is_as_the_team_wrote_it(page, index, use):
    visit(page, index, "0008-edge")
    record = page.locator(".record")
    sizes = record.locator("h3, h4, p").evaluate_all(
        "all => Object.fromEntries(all.map(one => [one.tagName, parseFloat(getComputedStyle(one).fontSize)]))"
    )
    assert sizes["H3"] > sizes["H4"] > sizes["P"]
    assert record.locator("img").evaluate_all("all => all.map(one => one.naturalWidth)") == [900, 900]
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert record.get_by_role("link").all_text_contents() == ["the queue", "a spec", "the options"]
    assert record.locator("script, [onerror]").count() == 0 and "hint" not in record.inner_text()
    expect(record).to_contain_text("the code (../src/app.py)")
    use(record.get_by_role("link", name="the options"))
    expect(page.locator(":target")).to_have_text("Considered Options")
    use(record.get_by_role("link", name="the queue"))
    expect(page.locator(":target")).to_have_text("Decision Outcome")
    page.go_back()
    use(record.get_by_role("link", name="a spec"))
    expect(page.locator("h1")).to_have_text("Job queue for billing")


@in_every_way
def test_spending_links_to_its_debates_and_counts_the_priced_calls(page, index, use):
    page.goto(index.replace("index.html", "spending.html"))
    expect(page.locator("#months")).to_contain_text("at least $1.75")
    assert page.locator("#latest td b").all_text_contents() == ["at least $1.50", "$0.25"]
    use(page.locator("#latest").get_by_role("link"))
    expect(page.locator("h1")).to_have_text("Which of three?")
    expect(page.get_by_role("tabpanel")).to_have_id("cost")


BROKEN_WORDS = """element => {
  const broken = [], walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
  while (walker.nextNode()) for (const word of walker.currentNode.data.matchAll(/[A-Za-z]+/g)) {
    range.setStart(walker.currentNode, word.index);
    range.setEnd(walker.currentNode, word.index + word[0].length);
    const parts = [...range.getClientRects()];
    if (parts.length > 1 || parts[0]?.right > innerWidth) broken.push(word[0]);
  }
  return broken;
}"""


@in_every_way
def test_the_table_and_the_alerts_are_whole(page, index, use):
    visit(page, index, "drifted")
    assert page.locator(".comparison").evaluate(BROKEN_WORDS) == []
    expect(page.locator(".comparison td").filter(has_text="Temporal").first).to_be_visible()
    alert = page.locator("#alerts .notice:visible").last
    assert alert.evaluate(BROKEN_WORDS) == [] and alert.evaluate(
        "one => one.scrollHeight <= one.clientHeight"
    )
    if page.viewport_size["width"] > 360:
        return
    use(page.get_by_role("tab", name="Quality"))
    hint = "one => getComputedStyle(one, '::before').content"
    expect(page.locator("#quality .overflows")).to_be_visible()
    assert "Scroll sideways" in page.locator("#quality .scroller").evaluate(hint)


@in_every_way
def test_an_objection_heads_its_round_in_both_arrangements(page, index, use):
    visit(page, index, "objected", "#round-2")
    expect(page.locator("#round-2 > header + .objection")).to_contain_text("The fee doubles next year.")
    expect(page.locator("#rounds .objection:visible")).to_have_count(1)
    use(page.get_by_role("button", name="Rounds side by side"))
    expect(page.locator("[data-round=round-2] .objection").first).to_be_visible()


@in_every_way
def test_a_decision_that_needs_a_drifted_one_has_an_alert(page, index, use):
    page.goto(index)
    expect(page.locator("#debates li:has(h3 [href*=later])")).to_contain_text("facts have changed")
    use(page.locator("#debates h3 [href*=later]"))
    expect(page.locator("#alerts")).to_contain_text(
        "It needs “Job queue for billing”, whose facts have changed"
    )


@in_every_way
def test_a_link_to_what_is_gone_says_so(page, index, use):
    page.goto(f"{index}#tag=retired")
    expect(page.get_by_text("No decision matches tag “retired”.")).to_be_visible()
    use(page.get_by_role("button", name="Clear the filters"))
    expect(page.get_by_role("status")).to_have_text("303 decisions")
    for anchor in ("#turn-9-cost", "#context&file=gone.md", "#context&file=context/jobs.md&line=999"):
        visit(page, index, "job-queue", anchor)
        expect(page.get_by_role("alert")).to_be_in_viewport()
        expect(page.get_by_role("alert")).to_contain_text("this debate no longer has")
    use(page.get_by_role("tab", name="Brief"))
    expect(page.get_by_role("alert")).to_be_hidden()

"""A reviewer checks a decision's evidence. All replies are SYNTHETIC."""

import pytest

from debatespec.result import Result
from tests.support import price_lists, stories
from tests.support.stored import project
from tests.support.viewer import DESKTOP, PHONE, at_both_widths, build, expect, visit

HERON = {"name": "Heron", "facts": {"price": 12, "setup": 86400}}
SPEC = price_lists.SPEC | {"context": ["prices.md"], "options": ["Kestrel", "Osprey", HERON]}


@pytest.fixture
def help_desk(team):
    price_lists.write_prices(team)
    price_lists.script_seats(team)
    team.spec(base=SPEC)
    # Not in this process, where Playwright's event loop is running.
    team.installed("run", "--yes")
    return build(team.root)


def test_a_total_shows_its_working_its_sources_and_where_it_turns(page, help_desk):
    for size in (DESKTOP, PHONE):
        page.set_viewport_size(size)
        visit(page, help_desk, "cache")
        expect(page.locator(".totals")).to_contain_text("300")
        expect(page.locator(".totals polyline").first).to_be_attached()
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        cell = page.get_by_role("button", name="$234,000")
        cell.press("Enter")
        working = page.get_by_role("dialog", name="Osprey")
        expect(working).to_contain_text("$9,000 + 36 × 250 × $25 = $234,000")
        working.locator("li").filter(has_text="price is").get_by_role("button").press("Enter")
        source = page.get_by_role("dialog", name="Source")
        expect(source.locator("mark")).to_have_text("Osprey costs $25 per user per month.")
        expect(source).to_contain_text("Osprey has a set-up fee")
        source.get_by_role("link").press("Enter")
        expect(page.locator(".addressed")).to_contain_text("Osprey costs $25")
        page.go_back()
        expect(cell).to_be_focused()


@at_both_widths
def test_a_cell_shows_its_split_and_why_it_does_not_count(page, tmp_path):
    state = stories.job_queue().model_dump()
    [point] = state["decisions"]
    cells = point["comparison"]["Postgres queue"]["cells"]
    shares = [
        {"value": "meets", "seats": ["cost", "operations"]},
        {"value": "fails", "seats": ["reliability"]},
    ]
    cells[stories.ROWS[0].name]["split"] = shares
    cells["Time to ship"].update(value=None, source="unknown", why="The passage is about Celery.")
    result = Result.model_validate(state)
    visit(page, build(project(tmp_path, result)), "job-queue")
    expect(page.get_by_role("button", name="Meets 2 of 3 seats")).to_be_visible()
    cell = page.get_by_role("button", name="Unknown Why?")
    cell.click()
    expect(page.get_by_role("dialog").get_by_text("The passage is about Celery.")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(cell).to_be_focused()
    page.get_by_role("link", name="Read them").click()
    expect(page.get_by_role("heading", name="Claimed, not checked")).to_be_in_viewport()
    expect(page.locator("#risks h2")).to_contain_text("AI judgement")

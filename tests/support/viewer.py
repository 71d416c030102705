"""Builds the viewer, and finds things in it with Playwright."""

import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from urllib.request import url2pathname

import pytest

from debatespec.decisions import stored as stored_debates
from tests.support.command import REPOSITORY, debatespec_here

playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright, from the dev extra")
expect = playwright.expect

BLANK = (REPOSITORY / "tests" / "viewer" / "blank.html").as_uri()
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
at_both_widths = pytest.mark.parametrize("page", [DESKTOP, PHONE], ids=["desktop", "phone"], indirect=True)
on_a_phone = pytest.mark.parametrize("page", [PHONE], ids=["phone"], indirect=True)


def build(root, *flags):
    """The list's address. Stand-in results have no spec that replays, so they are shown without one."""
    for spec in (*root.glob("specs/*.yaml"), *stored_debates.sessions_folder().glob("*/*/*.yaml")):
        spec.unlink()
    done = debatespec_here("view", *flags, cwd=root)
    assert done.returncode == 0
    assert [line for line in done.stderr.splitlines() if "no longer exists" not in line] == []
    return (root / done.stdout.strip()).as_uri()


def listed(page, group="debates"):
    return page.locator(f"#{group} li:not([hidden]) .meta code").all_text_contents()


def visit(page, index, name, anchor=""):
    """Opens a decision's page afresh, at the address that the list links to."""
    text = Path(url2pathname(urlsplit(index).path)).read_text("utf-8")
    [row] = (row for row in text.split("<li data-filters") if f'"meta"><code>{name}</code>' in row)
    page.goto(BLANK)
    page.goto(urljoin(index, re.search(r'<h3><a href="([^"]+)"', row)[1]) + anchor)


def by_mouse(control):
    control.click()


def by_keyboard(control):
    control.press("Space" if control.get_attribute("type") == "checkbox" else "Enter")


def in_every_way(test):
    """At both widths, with `use` as either way of working a control."""
    return at_both_widths(pytest.mark.parametrize("use", [by_mouse, by_keyboard])(test))

"""Builds the viewer, and finds things in it with Playwright."""

import contextlib
import io
import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from urllib.request import url2pathname

import pytest

from debatespec.cli import main
from debatespec.decisions import stored as stored_debates

playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright, from the dev extra")
expect = playwright.expect

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
at_both_widths = pytest.mark.parametrize("page", [DESKTOP, PHONE], ids=["desktop", "phone"], indirect=True)
on_a_phone = pytest.mark.parametrize("page", [PHONE], ids=["phone"], indirect=True)


def build(root, *flags):
    """The list's address. Stand-in results have no spec that replays, so they are shown without one."""
    for spec in (*root.glob("specs/*.yaml"), *stored_debates.sessions_folder().glob("*/*/*.yaml")):
        spec.unlink()
    out, err = io.StringIO(), io.StringIO()
    with contextlib.chdir(root), contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        assert main(["view", *flags]) == 0
    assert [line for line in err.getvalue().splitlines() if "no longer exists" not in line] == []
    return (root / out.getvalue().strip()).as_uri()


def listed(page, group="debates"):
    return page.locator(f"#{group} li:not([hidden]) .meta code").all_text_contents()


def visit(page, index, name, anchor=""):
    """Opens a decision's page afresh, at the address that the list links to."""
    text = Path(url2pathname(urlsplit(index).path)).read_text("utf-8")
    [row] = (row for row in text.split("<li data-filters") if f'"meta"><code>{name}</code>' in row)
    page.goto("about:blank")
    page.goto(urljoin(index, re.search(r'<h3><a href="([^"]+)"', row)[1]) + anchor)

"""The manual's pages, and the code blocks and commands in them."""

import re
import shlex
import textwrap

from tests.support.command import REPOSITORY

REFERENCE = sorted((REPOSITORY / "docs").glob("*.md"))
GUIDES = sorted((REPOSITORY / "docs" / "guides").glob("*.md"))
PAGES = [REPOSITORY / "README.md", REPOSITORY / "CHANGELOG.md", *REFERENCE, *GUIDES]


def text_of(name):
    return next(page for page in PAGES if page.name == name).read_text(encoding="utf-8")


def blocks(name, language):
    found = re.findall(rf"^ *```(?:{language})\n(.*?)^ *```", text_of(name), re.M | re.S)
    return [textwrap.dedent(block) for block in found]


def specs(name):
    return [block for block in blocks(name, "yaml") if re.search("^topic:", block, re.M)]


def commands(name):
    """The arguments of each `debatespec` line in the page's shell blocks."""
    lines = re.findall(r"^debatespec (.*)", "".join(blocks(name, "sh")), re.M)
    return [shlex.split(line, comments=True) for line in lines]

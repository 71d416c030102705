"""The manual agrees with the product."""

import argparse
import os
import re

import pytest

from debatespec.cli import COMMANDS, build_parser
from tests.support.command import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]


def help_of(command):
    rows = []
    for action in build_parser(command)._actions:
        if action.dest != "help" and action.help != argparse.SUPPRESS:
            value = "" if action.nargs == 0 else action.metavar or action.dest.upper()
            name = f"{', '.join(action.option_strings)} {value}".strip()
            meaning = ((action.help or "") % vars(action)).replace("|", "\\|")
            rows.append(f"| `{name}` | {meaning} |\n")
    table = "\n| Argument | Meaning |\n|---|---|\n" + "".join(rows) if rows else ""
    return f"\n## {command}\n\n{COMMANDS[command]}.\n{table}"


def test_the_commands_page_is_the_command_lines_own_help():
    page = REPOSITORY / "docs" / "commands.md"
    written, marker, _ = page.read_text(encoding="utf-8").partition("-->\n")
    expected = written + marker + "".join(map(help_of, COMMANDS))
    if os.environ.get("UPDATE_DOCS"):
        page.write_text(expected, encoding="utf-8")
    assert page.read_text(encoding="utf-8") == expected


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []

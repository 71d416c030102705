"""The manual agrees with the product."""

import argparse
import os
import re
import shlex
import tomllib

import pytest

from debatespec.cli import COMMANDS, build_parser
from debatespec.cli.reading import REFERENCE_HELP
from debatespec.render.templating.variables import facts
from debatespec.result import Result
from debatespec.spec.model import ExportKeys, Gates
from debatespec.spec.people import Decided
from debatespec.spec.project.settings import Brand, CommandSettings, ProviderSettings, Settings
from tests.docs.pages import PAGES, text_of
from tests.support.command import REPOSITORY


def help_of(command):
    """An argument that only names a debate is left out, since the page explains that once."""
    rows, heading = [], command
    for action in build_parser(command)._actions:
        if REFERENCE_HELP in (action.help or ""):
            heading += " DEBATE"
        elif action.dest != "help" and action.help != argparse.SUPPRESS:
            value = "" if action.nargs == 0 else action.metavar or action.dest.upper()
            name = f"{', '.join(action.option_strings)} {value}".strip()
            meaning = ((action.help or "") % vars(action)).replace("|", "\\|")
            rows.append(f"| `{name}` | {meaning} |\n")
    table = "\n| Argument | Meaning |\n|---|---|\n" + "".join(rows) if rows else ""
    return f"\n## {heading}\n\n{COMMANDS[command]}.\n{table}"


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
    assert [
        page.name for page in PAGES[1:] if f"({page.relative_to(REPOSITORY).as_posix()})" not in readme
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_in_the_prose_has_the_flags_that_it_is_given(page):
    quoted = re.findall(r"`(?:debatespec )?([a-z]+) ([^`\n]*)`", page.read_text(encoding="utf-8"))
    for command, rest in (each for each in quoted if each[0] in COMMANDS):
        flags = {word for word in shlex.split(rest) if word.startswith("-")}
        assert flags <= set(build_parser(command)._option_string_actions), f"{command} {rest}"


def unnamed(names, page):
    """Those of `names` that stand in none of the page's code spans."""
    spans = re.findall(r"`([^`\n]+)`", re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL))
    return sorted(set(names) - set(re.findall(r"\w+", " ".join(spans))))


@pytest.mark.parametrize(
    ("keys", "page"),
    [
        (ExportKeys, "spec.md"),
        (Settings, "spec.md"),
        (ProviderSettings, "providers.md"),
        (CommandSettings, "providers.md"),
        (Brand, "exports.md"),
        (Decided, "people.md"),
        (Gates, "gates.md"),
    ],
)
def test_every_nested_key_and_setting_is_named(keys, page):
    assert unnamed((field.alias or name for name, field in keys.model_fields.items()), page) == []


def test_every_json_key_and_template_variable_is_named():
    result = Result.model_validate_json((REPOSITORY / "exports/price-cache/state.json").read_bytes())
    entry = result.entry()
    assert unnamed([*entry, *entry["decisions"][0]], "commands.md") == []
    assert unnamed(facts(result).keys() - Result.model_fields.keys(), "templates.md") == []


def test_the_architectures_layers_are_those_that_import_linter_holds():
    settings = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))
    held = [layer.split(" | ") for layer in settings["tool"]["importlinter"]["contracts"][0]["layers"]]
    rows = re.findall(r"^\| (`.*?) \|", text_of("architecture.md").partition("\n## ")[0], re.MULTILINE)
    assert [re.findall(r"\w+", row) for row in rows] == held

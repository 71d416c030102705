"""`debatespec init`, and the example that it brings."""

import re
import shlex
import tomllib

import pytest
import yaml
from pptx import Presentation

from debatespec.cli import build_parser, main
from debatespec.cli.commands.init import EXAMPLE_FILES
from debatespec.spec.project.root import find_project
from tests.support.command import REPOSITORY, debatespec, debatespec_here
from tests.support.suite import CACHE, git, pytest_here, tree, write


@pytest.fixture
def init(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, code=0):
        assert main(["init", *words]) == code
        return "".join(capsys.readouterr())

    return run


def test_an_empty_folder_with_no_key_ends_with_a_deck(tmp_path):
    done = debatespec_here("init", cwd=tmp_path)
    assert done.returncode == 0 and "debatespec draft" in done.stdout
    for name in EXAMPLE_FILES:
        assert (tmp_path / "specs" / name).read_bytes() == (REPOSITORY / "specs" / name).read_bytes()
    done = debatespec("run", cwd=tmp_path)
    assert done.returncode == 0, done.output
    deck = Presentation(tmp_path / "exports/job-queue/job-queue.pptx")
    assert "job queue" in deck.slides[0].shapes.title.text
    assert pytest_here("specs/", cwd=tmp_path).returncode == 0

    git(tmp_path, "init", "-q")
    tracked = git(tmp_path, "ls-files", "--others", "--exclude-standard").split()
    assert "exports/job-queue/state.json" in tracked
    assert not [name for name in tracked if name.endswith((".pptx", ".docx", ".pdf"))]


def test_the_wheel_is_told_to_carry_the_example():
    hatch = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["hatch"]
    included = hatch["build"]["targets"]["wheel"]["force-include"]
    assert [included[f"specs/{name}"] for name in EXAMPLE_FILES] == [
        f"debatespec/example/{name}" for name in EXAMPLE_FILES
    ]


def test_twice_is_harmless_even_from_a_subfolder(init, tmp_path, monkeypatch):
    assert "Next: cd 'new/my project' && debatespec run" in init("new/my project", "--live", "--skill")
    first = tree(tmp_path)
    monkeypatch.chdir(tmp_path / "new/my project/specs")
    assert "created" not in init("--github", "--live", "--skill")
    assert tree(tmp_path) == first


def test_no_file_of_the_users_is_replaced(init, tmp_path):
    theirs = (
        "specs/context/jobs.md",
        ".github/workflows/debatespec.yml",
        ".claude/skills/debate/SKILL.md",
    )
    before = tree(write(tmp_path, dict.fromkeys((*theirs, "debatespec.toml"), "# Mine\n")))
    assert "the example was left out" in init("--github", "--skill")
    assert {name: data for name, data in tree(tmp_path).items() if name != ".gitignore"} == before


def test_gitignore_gains_only_what_it_lacks_in_its_own_line_ends(init, tmp_path):
    theirs = b"caf\xe9\r\nexports/*/*.pdf\r\n!/exports/*/*.html\r\n*.log"
    write(tmp_path, {".gitignore": theirs})
    init()
    held = (tmp_path / ".gitignore").read_bytes()
    assert held.startswith(theirs + b"\r\n\r\n#")
    assert held.endswith(b".\r\n/exports/*/*.pptx\r\n/exports/*/*.docx\r\n/exports/*/*.xlsx\r\n")


@pytest.mark.parametrize("written", ["docs/adr", "docs/adr/*.yaml"])
def test_settings_in_pyproject_are_kept_and_obeyed(init, tmp_path, written):
    write(tmp_path, {"pyproject.toml": f'[tool.debatespec]\nspecs = "{written}"\n'})
    init()
    assert set(tree(tmp_path)) == {"pyproject.toml", ".gitignore", *(f"docs/adr/{n}" for n in EXAMPLE_FILES)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_project_with_specs_gets_no_example(init, tmp_path, encoding):
    write(tmp_path, {"specs/mine.yaml": CACHE.encode(encoding)})
    init()
    assert set(tree(tmp_path)) == {"debatespec.toml", ".gitignore", "specs/mine.yaml"}


def test_another_tools_specs_folder_is_not_claimed(init, tmp_path):
    write(tmp_path, {"specs/openapi.yaml": "openapi: 3.1.0\nchannel:\n  topic: orders\n"})
    init()
    assert tomllib.loads((tmp_path / "debatespec.toml").read_text(encoding="utf-8")) == {
        "specs": ["decisions"]
    }
    assert (tmp_path / "decisions/job-queue.yaml").exists()


def test_bad_input_writes_nothing(init, tmp_path):
    before = tree(write(tmp_path, {"notes": "", "broken/debatespec.toml": "specs = ["}))
    assert "notes is a file" in init("notes", code=4)
    assert "not valid TOML" in init("broken", code=4)
    assert tree(tmp_path) == before


def test_the_commented_settings_are_valid(init, tmp_path):
    init()
    path = tmp_path / "debatespec.toml"
    path.write_text(re.sub(r"(?m)^# (?=\[|\w+ = )", "", path.read_text(encoding="utf-8")), encoding="utf-8")

    settings = find_project(tmp_path).settings
    assert (len(settings.models), settings.brand.name) == (3, "Your team")


def test_the_skill_names_only_flags_that_ask_has(init, tmp_path):
    init("--skill")
    _, head, body = (tmp_path / ".claude/skills/debate/SKILL.md").read_text(encoding="utf-8").split("---\n")
    assert yaml.safe_load(head)["name"] == "debate" and "$ARGUMENTS" in body
    commands = [*re.findall(r"debatespec ask (.*)", body), *re.findall(r"(?m)^\| `(-.*?)` \|", body)]
    assert len(commands) == 11
    for command in commands:
        build_parser("ask").parse_intermixed_args(shlex.split(command))

"""What we take git to ignore is what git ignores."""

import random

import pytest

from debatespec.base.ignore import GitIgnore
from tests.support.suite import git, write

NAMES = ["a", "b", "build", "x.log", "y.md", "Keep.log", "with space"]
PATTERNS = [
    *NAMES,
    "*.log",
    "*",
    "*/",
    "/a",
    "a/",
    "a/b",
    "**/b",
    "a/**",
    "a/*",
    "a/**/y.md",
    "[ab]",
    "# a",
    "\\",
    "!",
]


def ours(root):
    ignore = GitIgnore(root)
    walked = {path.relative_to(root).as_posix() for path in ignore.files(root)}
    every = [path for path in root.rglob("*") if path.is_file() and ".git" not in path.parts]
    assert walked == {path.relative_to(root).as_posix() for path in every if not ignore.leaves_out(path)}
    return walked


@pytest.mark.parametrize("seed", range(12))
def test_random_trees_agree_with_git(tmp_path, seed):
    pick = random.Random(seed)
    git(tmp_path, "init", "-q")
    folders = ["", "a/", "a/b/", "build/", "build/a/", "b/a/b/"]
    write(tmp_path, {f"{folder}{name}": "" for folder in folders for name in NAMES[3:]})
    for file in (".git/info/exclude", *(f"{each}.gitignore" for each in pick.sample(folders, 3))):
        write(
            tmp_path,
            {file: "\n".join(pick.choice(["", "", "!"]) + each for each in pick.sample(PATTERNS, 3))},
        )
    git(tmp_path, "add", "-f", "build/a/x.log")
    theirs = git(tmp_path, "ls-files", "--cached", "--others", "--exclude-standard")
    assert ours(tmp_path) == set(theirs.splitlines())


def test_personal_rules_and_those_above_the_project_hold(tmp_path, monkeypatch):
    write(tmp_path, {"mine": "*.notes\n", "config": f"[core]\nexcludesFile = {tmp_path / 'mine'}\n"})
    files = {".gitignore": "/team/drafts\r\n", "team/drafts/a.md": "", "team/my.notes": "", "team/b.md": ""}
    git(write(tmp_path / "repository", files), "init", "-q")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    assert ours(tmp_path / "repository" / "team") == {"b.md"}


def test_the_rules_hold_with_no_repository(tmp_path):
    write(tmp_path, {".gitignore": "*.log\n", "a/x.log": "", "a/y.md": ""})
    assert ours(tmp_path) == {".gitignore", "a/y.md"}


def test_the_rules_hold_with_no_git(tmp_path, monkeypatch):
    rules = {".gitignore": "\\\n!\n*.log\r\n/private/\n", "a/.gitignore": "!keep.log\n/y.md\n"}
    names = "x.log", "y.md", "private/pay.md", "a/x.log", "a/keep.log", "a/y.md", "a/private/z.md"
    write(tmp_path, rules | dict.fromkeys(names, ""))
    with_git = ours(tmp_path)
    monkeypatch.setenv("PATH", "")
    assert ours(tmp_path) == with_git == {*rules, "y.md", "a/keep.log", "a/private/z.md"}


def test_a_nested_repository_goes_by_its_own_rules(tmp_path):
    write(tmp_path, {"lib/.gitignore": "out/\n", "lib/out/a.md": "", "lib/src/b.md": ""})
    git(tmp_path, "init", "-q")
    git(tmp_path / "lib", "init", "-q")
    assert ours(tmp_path) == {"lib/.gitignore", "lib/src/b.md"}


def test_a_project_that_its_repository_ignores_whole_goes_by_its_own_rules(tmp_path):
    write(tmp_path, {".gitignore": "*\n", "team/.gitignore": "*.log\n", "team/x.log": "", "team/y.md": ""})
    git(tmp_path, "init", "-q")
    assert ours(tmp_path / "team") == {".gitignore", "y.md"}

import os
import time

import pytest

from debatespec.decisions import stored as stored_debates
from tests.support.command import debatespec_here, on_terminal
from tests.support.stored import asked


def aged(folder, days):
    then = time.time() - days * 86_400
    for path in (folder, *folder.rglob("*")):
        os.utime(path, (then, then), follow_symlinks=False)
    return folder


@pytest.fixture
def old():
    return aged(asked(stored_debates.sessions_folder() / "past", "001-old"), 45)


def test_it_deletes_only_old_folders_that_ask_made_in_the_home_folder(old, tmp_path):
    session = stored_debates.sessions_folder() / "present"
    outside = aged(asked(tmp_path / "debates", "001-outside"), 90)
    stored_debates.remember(outside)
    unmarked = asked(session, "001-unmarked")
    (unmarked / stored_debates.ASK_MARKER).unlink()
    edited = aged(asked(session, "002-edited"), 90)
    (edited / "002-edited.yaml").touch()
    kept = [outside, aged(unmarked, 90), edited, aged(asked(session, "003-recent"), 29)]
    (session / "004-link").symlink_to(outside)
    (stored_debates.sessions_folder() / "linked").symlink_to(outside.parent)
    (old / "context").symlink_to(outside)
    aged(old, 45)

    done = debatespec_here("prune", "--older-than", "30D", "--yes", cwd=tmp_path)

    assert (done.returncode, done.stdout) == (0, f"{old}  (45 days old)\nDeleted 1 debate.\n")
    assert not old.parent.exists()
    assert all((folder / "exports" / folder.name / "state.json").is_file() for folder in kept)


@pytest.mark.parametrize(
    ("flags", "code", "said"), [([], 4, "--yes"), (["--dry-run", "-y"], 0, "Would delete 1")]
)
def test_it_lists_and_deletes_nothing_unless_told(old, tmp_path, flags, code, said):
    done = debatespec_here("prune", "--older-than", "4w", *flags, cwd=tmp_path, stdin="y\n")
    assert (done.returncode, old.is_dir()) == (code, True)
    assert str(old) in done.stdout
    assert said in done.output


@pytest.mark.parametrize(("typed", "kept"), [("\n", True), ("Y\n", False)])
def test_it_asks_on_a_terminal(old, tmp_path, typed, kept):
    code, shown = on_terminal("prune", "--older-than", "30d", cwd=tmp_path, typed=typed)
    assert (code, old.exists()) == (0, kept)
    assert shown.index("001-old") < shown.index("[y/N]")


def test_it_refuses_a_home_whose_debates_are_a_link(tmp_path):
    outside = aged(asked(tmp_path / "real" / "session", "001-old"), 45)
    stored_debates.sessions_folder().symlink_to(tmp_path / "real")
    done = debatespec_here("prune", "--older-than", "1d", "--yes", cwd=tmp_path)
    assert (done.returncode, outside.is_dir()) == (4, True)
    assert "symbolic link" in done.stderr


def test_an_age_that_could_be_months_or_minutes_is_refused(old, tmp_path):
    done = debatespec_here("prune", "--older-than", "1m", "--yes", cwd=tmp_path)
    assert (done.returncode, old.is_dir()) == (4, True)
    assert "30d" in done.stderr

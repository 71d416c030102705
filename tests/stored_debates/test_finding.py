import pytest

from debatespec.base.errors import DebateSpecError, UsageError
from debatespec.decisions import stored as stored_debates
from tests.support import results
from tests.support.stored import asked, project


@pytest.fixture
def root(tmp_path, monkeypatch):
    cases = [results.changed(results.suite(), name=f"cache-at-scale[{value}]") for value in ("1x", "10x")]
    root = project(tmp_path / "project", results.one_point(), results.review(), results.korean(), *cases)
    asked(root / "debates", "007-queues", when="2026-12-01T00:00:00Z")
    monkeypatch.chdir(root)
    return root


@pytest.mark.parametrize(
    ("reference", "name"),
    [
        ("latest", "cache-review"),
        ("LATEST", "cache-review"),
        ("cache", "cache"),
        ("CaChe", "cache"),
        ("cache.yaml", "cache"),
        ("specs/cache.yaml", "cache"),
        ("Specs/Cache.YAML", "cache"),
        ("exports/cache", "cache"),
        ("exports/cache/state.json", "cache"),
        ("Cache-At-Scale[10X]", "cache-at-scale[10x]"),
        ("가격-캐시", "가격-캐시"),
        ("007-queues", "007-queues"),
        ("7", "007-queues"),
        ("007", "007-queues"),
        ("debates/007-queues", "007-queues"),
        ("debates/007-queues/007-queues.yaml", "007-queues"),
    ],
)
def test_each_way_to_name_a_debate(root, reference, name):
    stored = stored_debates.find(reference, root)
    assert (stored.result.name, stored.folder.name) == (name, name)
    # A signed stand-in is stored without its spec.
    assert stored.spec == root / stored.result.spec if stored.result.decided else stored.spec.is_file()
    assert stored.project.root == root


def test_from_a_subfolder_that_holds_a_folder_of_the_same_name(root):
    (root / "specs" / "cache").mkdir()
    assert stored_debates.find("cache", root / "specs").folder == root / "exports" / "cache"


@pytest.mark.parametrize("reference", ["cache-at-scale", "specs/cache-at-scale.yaml"])
def test_a_matrix_names_its_cases(root, reference):
    with pytest.raises(UsageError, match=r"matrix.*'cache-at-scale\[10x\]' or 'cache-at-scale\[1x\]'"):
        stored_debates.find(reference, root)


@pytest.mark.parametrize("reference", ["", "8", "x" * 5000, "~nobody-here/x", "a\0b", "*", "../"])
def test_an_unknown_reference_says_what_to_do(root, reference):
    with pytest.raises(UsageError, match="debatespec list"):
        stored_debates.find(reference, root)


def test_a_typo_and_a_spec_that_never_ran(root):
    with pytest.raises(UsageError, match="Did you mean cache-review"):
        stored_debates.find("cache-reveiw", root)
    (root / "specs" / "new.yaml").touch()
    with pytest.raises(UsageError, match=r"debatespec run specs/new\.yaml"):
        stored_debates.find("specs/new.yaml", root)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:200],
        lambda text: "[]",
        lambda text: text.replace('"format_version": 1', '"format_version": 99'),
        lambda text: text.replace('"name": "cache"', '"name": "../../cache"'),
    ],
)
def test_a_damaged_state_hides_no_other(root, damage):
    state = root / "exports" / "cache" / "state.json"
    state.write_text(damage(state.read_text("utf-8")), "utf-8")
    found = stored_debates.scan(root)
    assert (len(found.debates), list(found.damaged)) == (5, [state.parent])
    with pytest.raises(DebateSpecError, match=r"exports/cache/state\.json"):
        stored_debates.find("cache", root)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_state_in_another_encoding(root, encoding):
    state = root / "exports" / "가격-캐시" / "state.json"
    state.write_bytes(state.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert stored_debates.find("가격-캐시", root).result == results.korean()


def test_where_ask_stores(root, monkeypatch):
    assert stored_debates.ask_parent(root) == root / "debates"
    monkeypatch.setenv("CLAUDE_CODE_SESSION", "Ab-12_c")
    assert stored_debates.ask_parent(root) == stored_debates.sessions_folder() / "Ab-12_c"
    monkeypatch.setenv("DEBATE_BASE_DIR", "kept")
    assert stored_debates.ask_parent(root) == root / "kept"


@pytest.mark.parametrize("variable", ["DEBATE_BASE_DIR", "DEBATESPEC_HOME"])
def test_a_tilde_that_names_no_user_is_part_of_a_folders_name(root, monkeypatch, variable):
    monkeypatch.chdir(root)
    monkeypatch.setenv("CLAUDE_CODE_SESSION", "one")
    monkeypatch.setenv(variable, "~no-such-user/kept")
    assert stored_debates.ask_parent(root).is_relative_to(root / "~no-such-user" / "kept")


def test_every_session_gets_a_safe_folder_of_its_own(root, monkeypatch):
    folders = set()
    for session in ("..", ".", "../../etc", "/etc", "a/b", "a|b", "세션", "x" * 400):
        monkeypatch.setenv("CLAUDE_CODE_SESSION", session)
        folder = stored_debates.ask_parent(root)
        folder.mkdir(parents=True)
        assert folder.resolve().parent == stored_debates.sessions_folder().resolve()
        folders.add(folder)
    assert len(folders) == 8


def test_a_remembered_folder_is_latest_where_it_was_asked(root, tmp_path):
    folder = asked(tmp_path / "elsewhere", "001-far")
    assert stored_debates.find("latest", root).result.name == "cache-review"
    stored_debates.remember(folder)
    assert stored_debates.find("latest", root).result.name == "001-far"
    other = project(tmp_path / "other", results.duel())
    assert stored_debates.find("latest", other).result.name == "shared-cache"
    assert stored_debates.find("1", other).result.name == "001-far"


def test_a_session_means_its_own_debates_first(root, monkeypatch):
    for session, day in (("one", 24), ("two", 25)):
        monkeypatch.setenv("CLAUDE_CODE_SESSION", session)
        stored_debates.remember(
            asked(stored_debates.ask_parent(root), f"001-{session}", f"2026-12-{day}T00:00:00Z")
        )
    monkeypatch.setenv("CLAUDE_CODE_SESSION", "one")
    assert [stored_debates.find(reference, root).session for reference in ("1", "latest")] == ["one", "one"]
    monkeypatch.delenv("CLAUDE_CODE_SESSION")
    assert stored_debates.find("latest", root).session == "two"
    with pytest.raises(UsageError, match=r"(?s)could mean 2 debates.*two/001-two.*one/001-one"):
        stored_debates.find("1", root)


def test_an_asked_spec_run_again_in_its_project_is_one_debate(root):
    again = results.panel("007-queues", spec="debates/007-queues/007-queues.yaml")
    folder = results.store(again, root)
    assert stored_debates.find("7", root).folder == folder
    assert stored_debates.find(again.spec, root).folder == folder

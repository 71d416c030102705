"""`debatespec diff` in real git repositories, on SYNTHETIC debates from the stand-in server."""

import hashlib
import shutil

import pytest
from markdown_it import MarkdownIt

from debatespec import run_all
from debatespec.cli import main
from tests.support.debaters import debaters, scorecard, speech
from tests.support.standin import StandIn
from tests.support.suite import CACHE, MODEL, SEATS, commit, edit, git, tree, write

FACTS = "# Facts\n\nRedis costs $310 a month.\nThere are 12 pods.\n"
FILES = {
    "debatespec.toml": "",
    ".gitignore": "exports/\n",
    "docs/facts.md": FACTS,
    "specs/cache.yaml": CACHE + "context: [../docs/*.md]\ngates: {consensus: 60%}\n",
    "specs/rollout.yaml": f"topic: When?\noptions: [Now, Later]\n{SEATS}needs: cache\n",
}


def vote(ask):
    if "When?" in ask.text:
        return "Now"
    return "In process" if "$9,100" in ask.text and ask.seat != "speed" else "Redis"


@pytest.fixture(scope="module")
def server():
    with StandIn(debaters(vote)) as server:
        yield server


class Repository:
    def __init__(self, root, server, capsys, monkeypatch):
        self.root, self.server, self.capsys, self.monkeypatch = root, server, capsys, monkeypatch

    def command(self, *words, cwd=None, env=None):
        with self.monkeypatch.context() as patch:
            patch.chdir(cwd or self.root)
            for name, value in (env or {}).items():
                patch.setenv(name, value)
            try:
                code = main(words)
            except SystemExit as refusal:
                code = refusal.code
        return code, "".join(self.capsys.readouterr())

    def record(self, cwd=None, script=None):
        self.server.script = script or debaters(vote)
        with self.monkeypatch.context() as patch:
            patch.chdir(cwd or self.root)
            for name, value in self.server.env().items():
                patch.setenv(name, value)
            reports = run_all(["specs"], record_mode="new_episodes", yes=True)
        assert reports and not [report.error for report in reports if report.error]

    def diff(self, *words, cwd=None):
        """Even with keys at hand it calls no model, and it changes no file."""
        calls, files = len(self.server.calls), tree(self.root)
        code, output = self.command("diff", *words, cwd=cwd, env=self.server.env())
        assert (code, len(self.server.calls), tree(self.root)) == (0, calls, files), output
        assert "debatespec-" not in output and str(self.root) not in output
        return output

    def refusal(self, *words, cwd=None):
        code, output = self.command("diff", *words, cwd=cwd)
        assert code == 4, output
        return output

    def raise_the_price(self):
        edit(self.root / "docs/facts.md", "$310", "$9,100")


@pytest.fixture
def empty(tmp_path, server, capsys, monkeypatch):
    (tmp_path / "repository").mkdir()
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    return Repository(tmp_path / "repository", server, capsys, monkeypatch)


@pytest.fixture(scope="module")
def committed(tmp_path_factory, server):
    root = write(tmp_path_factory.mktemp("committed"), FILES)
    Repository(root, server, None, pytest.MonkeyPatch).record()
    commit(root)
    return root


@pytest.fixture
def repo(empty, committed):
    shutil.copytree(committed, empty.root, dirs_exist_ok=True)
    return empty


def in_lfs(repo):
    """Commits the pointer that Git LFS would, and keeps the file where it does."""
    name = hashlib.sha256(FACTS.encode()).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{name}\nsize {len(FACTS)}\n"
    commit(write(repo.root, {"docs/facts.md": pointer}))
    write(repo.root, {"docs/facts.md": FACTS, f".git/lfs/objects/{name[:2]}/{name[2:4]}/{name}": FACTS})


def in_a_submodule(repo):
    git(repo.root, "rm", "-rq", "--cached", "docs")
    commit(repo.root / "docs")
    commit(repo.root)
    assert git(repo.root, "ls-tree", "HEAD", "docs").startswith("160000")


@pytest.mark.parametrize("keep", [in_lfs, in_a_submodule])
def test_a_context_file_that_git_keeps_elsewhere_is_read_as_it_was(repo, keep):
    keep(repo)
    assert repo.diff().startswith("No decision has changed")
    repo.raise_the_price()
    repo.record()
    said = repo.diff()
    assert "In process" in said and "$310" in said and "stale" not in said


def test_a_file_in_lfs_that_is_checked_out_needs_no_store(repo):
    in_lfs(repo)
    shutil.rmtree(repo.root / ".git/lfs")
    assert repo.diff().startswith("No decision has changed")
    repo.raise_the_price()
    repo.record()
    assert "stale" in repo.diff()  # the earlier text is now nowhere in this clone


def test_nothing_changed_is_one_plain_line(repo):
    write(repo.root, {"docs/facts.md": FACTS.replace("\n", "\r\n").encode("utf-16"), "README": "Unrelated"})
    edit(repo.root / "specs/cache.yaml", "topic:", "# A comment\ntopic:")
    assert repo.diff() == f"No decision has changed since HEAD ({git(repo.root, 'rev-parse', 'HEAD')[:7]}).\n"


def test_a_flip_shows_its_cause_and_its_votes_with_no_exports_checked_in(repo):
    repo.raise_the_price()
    repo.record()
    shutil.rmtree(repo.root / "exports")
    output = repo.diff()
    for line in (
        "1 flipped, 1 changed.",
        "### cache: Redis → In process",
        "| Decision | Redis (3 of 3) | In process (2 of 3) |",
        "| Consensus | 100%, adopted | 67%, needs review |",
        "| safety | Redis | In process | It is the safer path. |",
        "- **The AI seat for speed** votes Redis: It is the safer path.",
        "**../docs/facts.md** changed.",
        "- Redis costs $310 a month.",
        "+ Redis costs $9,100 a month.",
        "| Decision | Now (3 of 3) | Now (3 of 3) |",
        "| Upstream cache: Where do we cache prices? | Redis | In process |",
    ):
        assert line in output.splitlines(), output
    assert "12 pods" not in output and "replay" not in output and "share one model" in output


def test_a_gate_that_now_fails_is_shown(repo):
    edit(repo.root / "specs/cache.yaml", "consensus: 60%", "decision: In process")
    assert "| Gate decision | — | FAILS: expected In process, got Redis |" in repo.diff("specs/cache.yaml")


def test_a_stale_side_is_named_and_keeps_its_recorded_result(repo):
    repo.raise_the_price()
    output = repo.diff()
    assert "### cache: stale" in output and "+ Redis costs $9,100 a month." in output
    assert (
        "**It does not replay now.** specs/cassettes/cache.yaml is stale: ../docs/facts.md changed." in output
    )
    assert "2 specs cannot be replayed now" in output and "| Decision" not in output

    commit(repo.root)
    assert repo.diff().startswith("No decision has changed") and "cache does not replay" in repo.diff()

    repo.record()
    output = repo.diff()
    assert "### cache: Redis → In process" in output and "**It did not replay before.**" in output


def test_state_json_stands_in_for_a_cassette_that_was_not_checked_in(empty):
    write(empty.root, {**FILES, ".gitignore": "cassettes/\n"})
    empty.record()
    commit(empty.root)
    empty.raise_the_price()
    empty.record()
    output = empty.diff()
    assert "### cache: Redis → In process" in output and "from its state.json" in output


def test_changed_inputs_show_before_anything_is_recorded(repo):
    changed = (
        "topic: Where do we keep prices?\noptions: [Redis, In process, Nowhere]\nrounds: 2\n"
        "model: {id: anthropic/claude-sonnet-5-5, seed: 7}\nbackground: We have no time.\n"
        "perspectives: [speed, {name: safety, focus: Outages}, law]\ngates: {max_cost: 2}\n"
    )
    shutil.rmtree(write(repo.root, {"specs/cache.yaml": changed}) / "exports")
    output = repo.diff("specs/cache.yaml")
    for words in (
        "| Topic | Where do we cache prices? | Where do we keep prices? |",
        "| Options | Redis; In process | Redis; In process; Nowhere |",
        "| rounds | 1 | 2 |",
        "| Seats | speed, safety, money | speed, safety, law |",
        "| Focus of safety | — | Outages |",
        f"| Model of speed and safety | {MODEL} | anthropic/claude-sonnet-5-5 (seed 7) |",
        "| gates.consensus | 0.6 | — |",
        "**background** was added.",
        "**../docs/facts.md** was removed.",
    ):
        assert words in output, output
    assert "rollout" not in output


def test_it_names_the_decisions_in_force_for_the_files_that_changed(repo):
    signed = "topic: Which runner?\nprotocol: none\ndecided: {choice: Playwright, by: Web team}\n"
    specs = {"runner": "applies_to: web", "all": "rules: {forbid: a1b2}", "elsewhere": "applies_to: api"}
    files = {f"specs/{name}.yaml": signed + keys for name, keys in specs.items()}
    files["specs/retired.yaml"] = signed.replace("by:", "status: deprecated, by:") + "applies_to: web"
    commit(write(repo.root, {**files, "web/old.js": "", "api/a.py": ""}))
    assert "in force" not in repo.diff()
    (repo.root / "web/old.js").rename(repo.root / "moved.js")
    write(repo.root, {"web/new.js": "", "specs/all.yaml": f"# A comment\n{files['specs/all.yaml']}"})
    assert repo.diff().partition("|---|\n")[2].splitlines() == [
        "| all | Which runner? | Playwright | moved.js, web/new.js and web/old.js |",
        "| runner | Which runner? | Playwright | web/new.js and web/old.js |",
    ]
    edit(repo.root / "specs/all.yaml", "rules: {forbid: a1b2}", "")
    assert "| Rule: no “a1b2” in the project | listed | — |" in repo.diff()


def test_new_removed_and_signed_off(repo):
    (repo.root / "specs/rollout.yaml").unlink()
    write(repo.root, {"specs/queue.yaml": CACHE})
    edit(repo.root / "specs/cache.yaml", "gates:", "decided: {choice: redis, by: Platform team}\ngates:")
    repo.record()
    output = repo.diff()
    for words in (
        "1 changed, 1 new, 1 removed.",
        "### queue: new",
        "### rollout: removed",
        "| Decision | Now (3 of 3) |",
        "### cache: signed off",
        "| Sign-off | — | Redis, by Platform team |",
        "| Models' bill | \\$0.0",
    ):
        assert words in output, output
    assert "### rollout: removed" in repo.diff("HEAD", "specs/rollout.yaml")


def test_a_matrix_and_an_invalid_spec(empty):
    grid = CACHE.replace("prices?", "at {{ price }}?") + 'matrix: {price: ["$310"]}\n'
    write(empty.root, {"debatespec.toml": "", "specs/grid.yaml": grid})
    empty.record()
    commit(empty.root)
    edit(empty.root / "specs/grid.yaml", '"$310"', '"$310", "$9,100"')
    empty.record()
    assert "| grid\\[310\\] | Redis | Redis |\n| grid\\[9-100\\] | — | In process |" in empty.diff()

    edit(empty.root / "specs/grid.yaml", "rounds", "rouns")
    output = empty.diff()
    assert "specs/grid.yaml:4:1" in output and "removed" not in output


def test_a_paused_debate_is_not_a_flip(repo):
    edit(repo.root / "specs/cache.yaml", "money]", "money, {name: owner, turns: [r1.md]}]")
    (repo.root / "specs/rollout.yaml").unlink()
    repo.record()
    output = repo.diff()
    assert "| Status | passed | paused |" in output and "flipped" not in output


def test_a_duel_shows_its_new_winner(empty):
    def judged(*card):
        return debaters(special=lambda ask: scorecard(*card) if ask.kind == "scorecard" else None)

    write(empty.root, {"specs/duel.yaml": f"topic: Tabs win.\nprotocol: duel\nmodel: {MODEL}\n"})
    empty.record(script=judged(8, 6, "proposer"))
    commit(empty.root)
    edit(empty.root / "specs/duel.yaml", "Tabs win", "Tabs always win")
    empty.record(script=judged(5, 9, "challenger"))
    assert "### duel: proposer → challenger" in empty.diff()


def test_text_stays_text(repo):
    nasty = "a | b <img src=x> [l](http://x.test) `c` **d** _e_ ~~f~~ &amp; @octo #12 \\"
    edit(repo.root / "specs/cache.yaml", "Where do we cache prices?", f"'# {nasty}'")
    write(repo.root, {"docs/facts.md": "````\n# Loose\n<script>\n"})
    moved = {"choice": "In process", "key_argument": f"{nasty}\n\n# Heading\n```"}

    def special(ask):
        if ask.kind == "turn" and "When?" not in ask.text:
            reply = speech(ask)
            reply["ballots"][0] |= moved if ask.seat != "speed" else {"key_argument": nasty}
            return reply
        return None

    repo.record(script=debaters(special=special))
    output = repo.diff()
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(output)
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type.partition("_")[0] for child in inline} == {"text", "strong", "em"}
    assert sum(nasty in child.content.replace("\u2060", "") for child in inline) >= 5
    assert [token.tag for token in tokens if token.type == "heading_open"] == ["h2", "h3", "h3"]
    assert "<script>" in next(token.content for token in tokens if token.type == "fence")
    assert not [words for words in ("@octo", "#12", "http://") if words in output]


@pytest.mark.parametrize(
    "revision", ["nope", "", "HEAD~5", "HEAD:specs", "^HEAD", "--output=made", "-1", "a..b"]
)
def test_a_bad_revision_is_refused(empty, revision):
    commit(write(empty.root, {"specs/cache.yaml": CACHE}))
    assert revision in empty.refusal("--", revision)
    assert not (empty.root / "made").exists()


def test_no_repository_no_git_and_no_such_path(empty):
    assert "needs a git repository" in empty.refusal()
    commit(empty.root)
    assert "There is no spec at specs/typo.yaml" in empty.refusal("HEAD", "specs/typo.yaml")
    assert empty.command("diff", env={"PATH": ""}) == (
        1,
        "`diff` needs git, which is not on the PATH. Install it.\n",
    )


def test_with_no_commits_everything_is_new(empty):
    git(write(empty.root, FILES), "init", "-q")
    empty.record()
    assert "there are no commits" in empty.diff() and "2 new." in empty.diff()


def test_a_shallow_clone(repo, tmp_path):
    commit(repo.root)
    git(tmp_path, "clone", "-q", "--depth", "1", repo.root.as_uri(), "shallow")
    assert "git fetch --unshallow" in repo.refusal("HEAD^", cwd=tmp_path / "shallow")
    assert repo.diff(cwd=tmp_path / "shallow").startswith("No decision")


def test_a_project_in_a_subfolder_with_links_and_export_ignore(empty):
    files = {name.replace("docs/", "shared/"): text for name, text in FILES.items()}
    project = write(empty.root / "services/price list", {**files, ".gitattributes": "* export-ignore\n"})
    (project / "docs").symlink_to("shared")
    empty.record(cwd=project)
    commit(empty.root)
    assert empty.diff(cwd=project).count("\n") == 1
    edit(project / "shared/facts.md", "$310", "$9,100")
    empty.record(cwd=project)
    output = empty.diff(cwd=project / "specs")
    assert "### cache: Redis → In process" in output and "replay" not in output
    assert empty.diff("services/price list") == output


def test_a_revision_cannot_write_or_read_outside_its_folder(empty, tmp_path):
    root, outside = empty.root, write(tmp_path / "outside", {"private.md": "Not for the diff.\n"})
    commit(write(root, {"specs/cache.yaml": CACHE + "context: link/private.md\n"}))

    def made(*entries):
        return git(root, "mktree", stdin="".join(f"{entry}\n" for entry in entries))

    def blob(text):
        return git(root, "hash-object", "-w", "--stdin", stdin=text)

    planted = made(f"100644 blob {blob('topic: x')}\tplanted.yaml")
    link = f"120000 blob {blob(str(outside))}\tlink"
    specs = made(link, f"040000 tree {planted}\tlink", git(root, "ls-tree", "HEAD:specs"))
    revision = git(
        root, "commit-tree", "-m", "Odd", made(f"040000 tree {specs}\tspecs", f"040000 tree {planted}\t..")
    )
    (scratch := tmp_path / "scratch").mkdir()
    empty.monkeypatch.setattr("tempfile.tempdir", str(scratch))
    assert "Not for the diff" not in empty.diff(revision)
    assert list(tree(outside)) == ["private.md"] and not list(scratch.iterdir())

"""What is never sent or stored. The secrets are made up, and the replies are synthetic."""

import random
import shutil

import pytest

from debatespec.base import secrets
from debatespec.spec.context import passing_over
from tests.support.debaters import assessment, speech
from tests.support.secrets import made_up
from tests.support.suite import commit, edit, git, tree
from tests.support.team import TWO_TO_ONE, when

SECRETS = made_up(random.Random(1))
TOKEN, TOKENS_END = SECRETS[0]


def sent(team):
    return "\n".join(call.text for call in team.server.calls)


def stored(team, *folders):
    files = tree(team.root).items()
    ours = folders or ("exports/", "specs/cassettes/", ".debatespec/", "site/")
    return "\n".join(data.decode(errors="replace") for name, data in files if name.startswith(ours))


def test_a_folder_leaves_out_what_git_ignores_and_a_clone_replays(team, tmp_path_factory):
    team.write(".gitignore", "*.log\nscratch/\n")
    team.write("specs/notes/.gitignore", "draft*\n!draft-final.md\n")
    git(team.root, "init", "-q")
    team.write(".git/info/exclude", "mine.md\n")
    for name in ("run.log", "scratch/a.md", "draft-1.md", "mine.md"):
        team.write(f"specs/notes/{name}", "IGNORED")
    for name in ("draft-final.md", "named.log", "added.log"):
        team.write(f"specs/notes/{name}", f"Read {name}.")
    team.spec(context=["notes", "notes/named.log"], rounds=1)
    git(team.root, "add", "-f", "specs/notes/added.log", "specs/notes/named.log")
    assert "ignored by git: notes/draft-1.md, notes/mine.md, notes/run.log" in " ".join(
        team.cli("plan").out.split()
    )
    assert team.run()["status"] == "passed"
    assert "IGNORED" not in sent(team) + stored(team)
    assert [file["path"] for file in team.state()["context"]] == [
        *("notes/added.log", "notes/draft-final.md", "notes/named.log")
    ]
    commit(team.root)
    clone = tmp_path_factory.mktemp("clone")
    git(clone, "clone", "-q", team.root, ".")
    assert team.cli("run", "--check", clone / "specs").code == 0


def test_a_folder_that_git_ignores_whole_says_so(team):
    team.write(".gitignore", "private/\n")
    team.write("specs/private/a.md", "x")
    team.spec(context=["private"])
    assert (
        "`private/a.md` is ignored by git. To read such a file, name it outright." in team.cli("run").output
    )


@pytest.mark.parametrize("name", ["secrets.yaml", "env.production", "prod.tfvars", "kubeconfig"])
def test_a_file_of_secrets_is_passed_over_with_a_warning_and_refused_by_name(team, name):
    team.write(f"ops/{name}", "password: hunter-2-PRIVATE")
    team.write("ops/plan.md", "A plan.")
    (team.root / "ops/harmless.md").symlink_to(name)
    team.spec(context=["../ops"], rounds=1)
    warnings = " ".join(team.run()["warnings"])
    assert (
        f"`../ops/{name}`" in warnings
        and "`../ops/harmless.md`" in warnings
        and "file of secrets" in warnings
    )
    assert "PRIVATE" not in sent(team) + stored(team)
    for written in (name, "harmless.md"):
        team.spec("named", context=[f"../ops/{written}"])
        assert "holds secrets" in team.cli("run", "specs/named.yaml").output and not team.server.calls


@pytest.mark.parametrize("keys", [{}, {"context_budget": 200}], ids=["whole", "searched"])
def test_secrets_in_ordinary_files_are_masked_with_their_places(team, keys):
    own_key = "gateway-7f3a9c1e"
    team.settings(
        'providers.team = {wire = "compatible", base_url = "http://127.0.0.1:9/v1", key_env = "OURS"}'
    )
    team.setenv(OURS=own_key)
    lines = [f"redis: {own_key}", *(f"redis: {written}" for written, _ in SECRETS)]
    team.write("ops/docker-compose.yml", "\n\n".join(lines))
    team.write("ops/other.md", "Other words.\n\n" * 100)
    team.spec(context=["../ops"], background=f"We use {TOKEN}.", rounds=1, **keys)
    shown = team.cli("plan", "--context").output
    ran = team.cli("run")
    everything = shown + ran.output + sent(team)
    assert "key at line 1, Anthropic key at line 3" in " ".join(ran.output.split())
    assert "redis: [secret: key]" in sent(team)
    everything += team.cli("view", "--no-open", "-o", "site").output + stored(team)
    assert [secret for secret in (own_key, *(each for _, each in SECRETS)) if secret in everything] == []
    team.setenv(OURS=None, CI="true")
    assert team.cli("run", "--check").code == 0


def test_a_review_sees_that_a_secret_is_there(team):
    team.write("specs/app.py", f'KEY = "{TOKEN}"\nrun(KEY)\n')
    team.spec(
        base={"topic": "Review it", "protocol": "review", "model": "ollama/synthetic"}, context=["app.py"]
    )
    team.run()
    assert '1| KEY = "[secret: Anthropic key]"\n2| run(KEY)' in sent(team)
    assert TOKENS_END not in sent(team) + stored(team)


def test_ask_copies_no_secret_into_its_folder(team):
    team.write("ops/compose.yml", f"token: {TOKEN}\n")
    team.write("ops/secrets.yaml", f"token: {TOKENS_END}\n")
    team.settings(
        'providers.team = {wire = "compatible", base_url = "http://127.0.0.1:9/v1", key_env = "OURS"}'
    )
    team.setenv(OURS=(own_key := "gateway-7f3a9c1e"))
    team.write("ops/notes.md", f"We log in with {own_key} today.\n")
    flags = "--options", "A,B", "--model", "ollama/synthetic", "--rounds", "1", "--yes"
    ran = team.cli("ask", f"Is {TOKEN} enough?", "-c", "ops", *flags)
    assert ran.code == 0 and "masked" in ran.err and "secrets.yaml" in ran.err, ran.output
    assert "token: [secret: Anthropic key]" in sent(team)
    assert TOKENS_END not in ran.output + sent(team) + stored(team, "debates/", ".debatespec/")
    assert own_key not in stored(team, "debates/")
    assert TOKENS_END.lower() not in " ".join(tree(team.root))


@pytest.fixture
def leaked(team):
    """A recording from before masking, whose seats quoted what they read."""
    team.write(".gitignore", "local.md\n")
    team.write("ops/compose.yml", f"name: cache\ntoken: {TOKEN}\n")
    team.write("ops/secrets.yaml", "password: hunter-2-x9\n")
    team.write("ops/local.md", "My own thoughts.\n")
    team.write("ops/yarn.lock", "left-pad 1.0\n")
    team.spec(context=["../ops"], rounds=1, exports=["adr"])
    quoting = when(
        lambda ask: speech(ask, quotations=[f"token: {TOKEN}", "password: hunter-2-x9"]), kind="turn"
    )
    team.script(special=quoting)
    with pytest.MonkeyPatch.context() as earlier:
        earlier.setattr(secrets, "_candidates", lambda *_: [])
        earlier.setattr(secrets, "_SECRETS_FILE", secrets.MASK)
        earlier.setattr(passing_over.PassingOver, "reason", lambda *_, **__: None)
        team.run()
    edit(team.cassette(), "folder_rule: 3", "folder_rule: 2")
    assert TOKEN in team.read("exports/cache/state.json") and "hunter-2-x9" in team.read(
        "exports/cache/context.md"
    )
    return team


def test_a_recording_that_holds_secrets_replays_and_its_new_outputs_hold_none(leaked):
    assert TOKENS_END not in leaked.cli("show", "cache", "--transcript").output
    entry = leaked.run()
    assert (entry["status"], leaked.asks) == ("passed", [])
    warnings = " ".join(entry["warnings"])
    assert all(
        each in warnings for each in ("`../ops/compose.yml:2`", "`../ops/secrets.yaml`", "`../ops/local.md`")
    )
    assert "cassettes/cache.yaml" in warnings and "--record-mode all" in warnings
    outputs = stored(leaked, "exports/") + str(entry)
    assert [each for each in (TOKENS_END, "hunter-2-x9", "My own thoughts") if each in outputs] == []
    assert "left-pad" in outputs


def test_a_new_turn_on_that_recording_is_sent_none_and_recording_again_cures_it(leaked):
    leaked.script()
    leaked.run("--redo", "summary")
    assert leaked.asks and [each for each in (TOKENS_END, "hunter-2-x9") if each in sent(leaked)] == []
    shutil.rmtree(leaked.root / "exports")
    leaked.run("--record-mode", "all")
    assert [
        each for each in (TOKENS_END, "hunter-2-x9", "My own", "left-pad") if each in stored(leaked)
    ] == []


LINE = "The chief engineer is leaving in March."


@pytest.mark.parametrize("is_signed", [False, True], ids=["accepted", "drifted"])
def test_removed_text_leaves_the_outputs_and_the_run_says_where_it_stays(team, is_signed):
    team.write("specs/notes.md", f"Redis is fast.\n\n{LINE}\n\nMemory is cheap.\n")
    team.write("specs/gone.md", "A whole file about a merger.\n")
    keys = {"rounds": 1, "background": "Keep this.\nThe budget was cut in secret.\n"}
    team.spec(context=["notes.md", "gone.md"], **keys)
    team.run()
    edit(team.root / "specs/notes.md", f"{LINE}\n\n", "")
    keys |= {"background": "Keep this.\n", "decided": {"choice": "Redis", "by": "Us"} if is_signed else None}
    team.spec(context=["notes.md"], **keys)
    for words in (() if is_signed else ("--accept", "Private."), ()):
        (warning,) = (
            each for each in team.run(*words)["warnings"] if "was removed from" in each and "still in" in each
        )
        assert all(each in warning for each in ("notes.md", "gone.md", "background", "cassettes/cache.yaml"))
        assert "repeat" not in warning
        outputs = stored(team, "exports/")
        assert [each for each in ("engineer", "merger", "in secret") if each in outputs] == []
    assert team.state()["context"][0]["text"].split("\n")[4] == "Memory is cheap."


def citing(team, words):
    team.script(special=when(lambda ask: assessment(ask, lambda *_: ("meets", words)), kind="assessment"))


@pytest.mark.parametrize(
    ("today", "is_sent"),
    [("Redis is fast.", "[withheld]"), ("Redis is run by an engineer.", "Redis is run by an engineer.")],
    ids=["removed", "reworded"],
)
@pytest.mark.parametrize("bought", ["summary", "check", "turn"])
def test_a_cells_passage_that_an_accepted_change_took_out_is_sent_to_no_new_turn(
    team, bought, today, is_sent
):
    cited = "Redis is run by an engineer who resigns."
    team.write("specs/notes.md", f"{cited}\n")
    keys = {"context": ["notes.md"], "requirements": ["Someone runs it."], "rounds": 1}
    team.spec(**keys)
    citing(team, cited)
    team.run()
    assert cited in next(ask.call.prompt for ask in team.asks if ask.kind == bought)
    team.write("specs/notes.md", f"{today}\n")
    team.run("--accept", "Private.")
    other = {"model": "ollama/other"}
    changes = {
        "check": {"moderator": other},
        "turn": {"perspectives": ["alpha", "beta", {"name": "gamma", **other}]},
    }
    team.spec(**keys, **changes.get(bought, {}))
    team.run(*(("--redo", "summary") if bought == "summary" else ("--update",)))
    assert "resigns" not in sent(team)
    assert is_sent in next(ask.call.prompt for ask in team.asks if ask.kind == bought)


def test_a_cells_passage_in_a_file_that_is_now_kept_private_is_sent_to_no_new_turn(team):
    cited = "Redis is run by an engineer who resigns."
    team.write(".gitignore", "local.md\n")
    team.write("ops/local.md", f"{cited}\n")
    team.write("ops/notes.md", "Redis is fast.\n")
    team.spec(context=["../ops"], requirements=["Someone runs it."], rounds=1)
    citing(team, cited)
    with pytest.MonkeyPatch.context() as earlier:
        earlier.setattr(passing_over.PassingOver, "reason", lambda *_, **__: None)
        team.run()
    edit(team.cassette(), "folder_rule: 3", "folder_rule: 2")
    team.run("--redo", "summary")
    assert "[withheld]" in sent(team) and "resigns" not in sent(team)


@pytest.mark.parametrize(
    "repeated",
    [LINE, "We hear that the chief engineer\nis leaving in March, so beware."],
    ids=["whole", "worked in"],
)
@pytest.mark.parametrize("bought", ["summary", "round", "embeddings"])
def test_removed_text_that_a_seat_repeated_is_sent_to_no_new_turn(team, bought, repeated):
    team.write("specs/notes.md", f"# Redis\n\nIt is fast.\n\n{LINE}\n")
    keys = {"context": ["notes.md"], "rounds": 1}
    team.spec(**keys)
    argument = f"{repeated} Nothing else is against Redis."
    team.script(TWO_TO_ONE, when(lambda ask: speech(ask, TWO_TO_ONE[ask.seat], argument), kind="turn"))
    team.run()
    team.write("specs/notes.md", "It is fast.\n")
    team.run("--accept", "Private.")
    team.script(TWO_TO_ONE)
    changes = {
        "round": {"rounds": 2},
        "embeddings": {"consensus": {"method": "similarity", "embeddings": "ollama/vectors"}},
    }
    team.spec(**keys | changes.get(bought, {}))
    team.run(*(("--redo", "summary") if bought == "summary" else ("--update",)))
    bodies = "\n".join(str(call.body) for call in (*team.server.calls, *team.server.embedding_calls))
    assert "leaving" not in bodies and "[withheld]" in bodies
    assert "Nothing else is against Redis." in bodies  # the heading that went is also an option's name


@pytest.mark.parametrize("today", ["Redis costs us $50.", "Redis costs us $5 and a day's work."])
def test_a_sentence_that_starts_its_new_wording_is_replaced_once(team, today):
    cited = "Redis costs us $5."
    team.write("specs/notes.md", f"{cited}\n")
    team.spec(context=["notes.md"], requirements=["It has a price."], rounds=1)
    citing(team, cited)
    team.run()
    team.write("specs/notes.md", f"{today}\n")
    team.run("--accept", "Corrected.")
    team.run("--redo", "summary")
    prompt = next(ask.call.prompt for ask in team.asks if ask.kind == "summary")
    assert cited not in prompt and prompt.count("Redis costs us") == prompt.count(today) > 0


def test_a_removed_heading_that_is_a_seats_name_leaves_the_seat_its_name(team):
    team.write("specs/notes.md", "# gamma\n\nIt is fast.\n")
    team.spec(context=["notes.md"], rounds=1)
    team.run()
    team.write("specs/notes.md", "It is fast.\n")
    team.run("--accept", "Tidied.")
    team.spec(
        context=["notes.md"], rounds=1, perspectives=["alpha", "beta", {"name": "gamma", "model": "ollama/b"}]
    )
    team.run("--update")
    assert "gamma 1" in team.bought and "[withheld]" not in sent(team)


def test_the_run_says_when_a_seat_quoted_the_removed_text(team):
    team.write("specs/notes.md", f"Redis is fast.\n{LINE}\n")
    team.spec(context=["notes.md"], rounds=1)
    team.script(special=when(lambda ask: speech(ask, quotations=[LINE]), kind="turn"))
    team.run()
    team.write("specs/notes.md", "Redis is fast.\n")
    assert "turns repeat 1 line of it" in " ".join(team.run("--accept", "Private.")["warnings"])


def test_a_yaml_file_that_is_no_spec_shows_no_secret_in_its_error(team):
    team.write("specs/compose.yml", f"token: {TOKEN}\n")
    team.write("specs/secrets.yaml", "password: hunter-2-x9\n")
    output = team.cli("run").output
    assert "compose.yml:1" in output and "secrets.yaml:1" in output
    assert TOKEN[:30] not in output and "hunter-2" not in output

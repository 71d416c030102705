"""`ask` as a user runs it, against synthetic providers."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import docx
import pypdf
import pytest

from tests.support.command import debatespec
from tests.support.debaters import FILLER, asked, debaters, usual
from tests.support.fake_agents import FakeAgents
from tests.support.stored import spec_of

QUICK = ("--quick", "--options", "Redis,Memcached")


def home():
    return Path(os.environ["DEBATESPEC_HOME"])


def test_from_a_document_to_a_pdf_with_its_quality_and_cost(installed, server, project):
    document = docx.Document()
    document.add_paragraph("Proposal to cache prices.")
    table = document.add_table(2, 2)
    table.cell(0, 0).text, table.cell(0, 1).text = "Measure", "Value"
    table.cell(1, 0).text, table.cell(1, 1).text = "Peak reads", "48,213"
    document.save(project / "rfc.docx")

    done = installed("ask", "-r", "3", "-d", "adversarial", "-c", "rfc.docx", "Should we cache prices?")

    assert done.returncode == 0, done.output
    folder = project / "debates" / "001-should-we-cache-prices"
    spec = spec_of(folder)
    assert (spec["rounds"], spec["style"], spec["context"]) == (3, "adversarial", ["context/rfc.docx.txt"])
    assert document.paragraphs[-1].text in (folder / "context" / "rfc.docx.txt").read_text("utf-8")
    assert {asked(call).seat for call in server.calls} >= set(spec["perspectives"])
    assert all("48,213" in call.text for call in server.calls)

    exported = installed("export", "latest", "--format", "pdf")
    assert exported.returncode == 0, exported.output
    pdf = pypdf.PdfReader(folder / "exports" / folder.name / f"{folder.name}.pdf")
    assert "Should we cache prices?" in " ".join(pdf.pages[0].extract_text().split())
    for report in ("quality", "cost"):
        shown = installed(report, "latest")
        assert shown.returncode == 0, shown.output
        assert all(seat in shown.stdout for seat in spec["perspectives"])


def test_it_ends_with_the_finding_the_dissent_the_cost_and_the_paths(replays, ask, server, project):
    server.script = debaters({"advocate": "Redis", "skeptic": "Memcached", "pragmatist": "Redis"})
    flags = ("--perspectives", "general", "--output", "out/copy.md", "--export", "adr", "-t", "Store")
    done = ask("Which?", *QUICK, *flags, env={"CI": "true"})

    assert done.returncode == 0, done.output
    ending = done.stdout.partition("Recommended: Redis")[2]
    for expected in (
        "The moderator's summary.",
        "skeptic votes Memcached: It is the safer path.",
        "Models' bill: $",
    ):
        assert expected in ending
    assert all(f"  {seat} " in ending.partition("Models' bill: $")[2] for seat in ("advocate", "moderator"))
    spec, synthesis, adr = ending.partition("Files\n")[2].split()
    assert spec == "debates/001-store/001-store.yaml"
    assert adr == "debates/001-store/exports/001-store/001-store.adr.md"
    assert (project / "out" / "copy.md").read_bytes() == (project / synthesis).read_bytes()
    assert replays(spec, project)


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("a | b\n../../etc: {{ 7*7 }} #1 \"x\" 'y'?", "001-a-b-etc-7-7-1-x-y"),
        ("캐시를 어디에 둘까요", "001-캐시를-어디에-둘까요"),
        ("🚀🔥", "001-debate"),
        ("word " * 999 + "ends?", "001-" + "-".join(["word"] * 9)),
    ],
    ids=["punctuation", "korean", "emoji", "long"],
)
def test_any_question_stays_text_with_a_safe_folder_and_a_seven_field_log_line(
    installed, server, project, question, name
):
    done = installed("ask", question, *QUICK)

    assert done.returncode == 0, done.output
    assert [path.name for path in (project / "debates").iterdir()] == [name]
    assert spec_of(project / "debates" / name)["topic"] == question
    assert all(question in call.text for call in server.calls)
    [log] = (home() / "analytics").glob("*.log")
    [line] = log.read_text(encoding="utf-8").splitlines()
    assert len(line.split("|")) == 7
    assert line.split("|")[1] == name


def test_ten_at_once_get_ten_folders_and_ten_numbers(installed, project):
    with ThreadPoolExecutor(10) as pool:
        runs = list(pool.map(lambda index: installed("ask", f"Topic {index % 3}?", *QUICK), range(10)))

    assert [done.returncode for done in runs] == [0] * 10, [done.output for done in runs]
    folders = sorted((project / "debates").iterdir())
    assert [folder.name[:3] for folder in folders] == [f"{number:03}" for number in range(1, 11)]
    assert all((folder / "cassettes" / f"{folder.name}.yaml").is_file() for folder in folders)


def test_context_comes_from_anywhere_and_the_folder_replays_once_moved(
    replays, ask, server, project, tmp_path
):
    files = {
        project / "a" / "notes.md": "First café".encode("cp1252"),
        tmp_path / "outside" / "NOTES.md": "Second 결정\r\n".encode("utf-16"),
        project / "deploy.yaml": b"replicas: 317\n",
        project / "src" / "deep" / "app[1].py": b"LIMIT = 9001\n",
        project / "src" / ".env": b"TOKEN=hunter2\n",
    }
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    typed = ("a/notes.md", "../outside/NOTES.md", "*.yaml", "src", "./a/notes.md")

    done = ask("Which?", *QUICK, *(word for path in typed for word in ("-c", path)))

    assert done.returncode == 0, done.output
    folder = project / "debates" / "001-which"
    copies = ["notes.md", "NOTES-2.md", "deploy.yaml.txt", "src/deep/app[1].py"]
    assert spec_of(folder)["context"] == [f"context/{name}" for name in copies]
    assert [(folder / "context" / name).read_bytes() for name in copies] == list(files.values())[:4]
    for call in server.calls:
        assert all(text in call.text for text in ("First café", "Second 결정", "317", "9001"))
        assert "hunter2" not in call.text
    moved = shutil.move(folder, tmp_path / "outside")
    assert replays(moved, tmp_path)


def test_the_projects_settings_apply_in_the_home_folder(replays, command, server, project, tmp_path):
    (project / "debatespec.toml").write_text(
        f'models = ["team/second"]\n[providers.team]\nwire = "compatible"\nbase_url = "{server.url}/v1"\n'
        '[brand]\nprimary = "#AB12CD"\n',
        encoding="utf-8",
    )
    (project / "templates" / "personas").mkdir(parents=True)
    (project / "templates" / "personas" / "ours.yaml").write_text(
        "personas:\n  treasurer: {focus: Cash, brief: Guard the runway.}\n", encoding="utf-8"
    )
    session = {"CLAUDE_CODE_SESSION": "s-1"}
    flags = ("--protocol", "duel", "--perspectives", "treasurer,skeptic", "-a", "team/first", "--json")

    done = command("ask", "We should cache", *flags, "--export", "html", env=session)

    assert done.returncode == 0, done.output
    folder = home() / "debates" / "s-1" / "001-we-should-cache"
    [entry] = json.loads(done.stdout)["specs"]
    assert (entry["folder"], entry["resume"]) == (folder.as_posix(), None)
    assert [call.model for call in server.calls] == ["first"] * 6 + ["second"] * 2
    assert "Guard the runway." in server.calls[0].text
    assert not (project / "debates").exists()
    assert server.url not in (folder / "debatespec.toml").read_text(encoding="utf-8")
    page = folder / "exports" / folder.name / f"{folder.name}.html"
    branded = page.read_text(encoding="utf-8")
    assert "#ab12cd" in branded.lower()
    page.unlink()
    assert replays(folder / f"{folder.name}.yaml", tmp_path)
    assert page.read_text(encoding="utf-8") == branded


@pytest.mark.skipif(os.name == "nt", reason="the fake programs are scripts with a shebang")
def test_agent_names_are_the_command_seats(replays, project, tmp_path):
    agents, names = FakeAgents(tmp_path / "bin"), ("claude", "codex", "gemini")
    for name, choice in zip(names, ("Redis", "Memcached", "Redis"), strict=True):
        ballot = {"choice": choice, "key_argument": f"Says {name}."}
        agents.install(name, {"argument": FILLER, "ballots": {"main": ballot}, "summary": "In short."})
    (project / "debatespec.toml").write_text(f"commands = {json.dumps(names)}", encoding="utf-8")
    env = agents.env() | {"CLAUDE_CODE_SESSION": "s-1"}

    done = debatespec("ask", "Which?", *QUICK, "-a", "Claude,codex,gemini", cwd=project, env=env)

    assert done.returncode == 0, done.output
    assert sorted(call["name"] for call in agents.calls) == ["claude", *names]
    assert "skeptic votes Memcached: Says codex." in done.stdout
    assert replays(home() / "debates" / "s-1", tmp_path)


def test_a_projects_own_prompts_do_not_stale_what_was_asked_in_it(replays, ask, server, project):
    (project / "templates" / "prompts").mkdir(parents=True)
    (project / "templates" / "prompts" / "summary.j2").write_text("Sum it up, house style.", encoding="utf-8")

    assert ask("Which?", *QUICK).returncode == 0
    assert "house style" in server.calls[-1].prompt
    assert replays("debates", project)


def test_where_it_stores(ask, project):
    (project / "base" / "2026-12-notes").mkdir(parents=True)
    (project / "base" / "007-older").mkdir()
    env = {"DEBATE_BASE_DIR": "base", "CLAUDE_CODE_SESSION": "s-1"}
    for flags, spec in (
        ((), "base/008-which/008-which.yaml"),
        (("-o", "parent"), "parent/001-which/001-which.yaml"),
        (("-p", "exact/My Cache"), "exact/My Cache/my-cache.yaml"),
    ):
        done = ask("Which?", *QUICK, *flags, env=env)
        assert (done.returncode, (project / spec).is_file()) == (0, True), done.output

    for taken, words in (("exact/My Cache", "already holds a debate"), ("exact", "not an empty folder")):
        done = ask("Another?", *QUICK, "-p", taken)
        assert (done.returncode, words in done.stderr) == (4, True), done.output
    assert (project / spec).read_text(encoding="utf-8").startswith("topic: Which?")


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ((), 4, "There is no question"),
        (("Q?", "-r", "0"), 4, "--rounds: `0` does not fit"),
        (("Q?", "--quick", "-d", "thorough"), 4, "either --quick or -d"),
        (("Q?", "-c", "notes.md", "-c", ".env"), 4, "-c .env: `.env` looks like it holds secrets"),
        (("Q?", "-c", "notes.md", "--output", "./notes.md"), 4, "would overwrite"),
        (("Q?", "-a", "claude,codex,gemini"), 1, "[commands.codex]"),
        (("Q?", "-r", "9"), 1, "Pass `--yes`"),
        (("Q?", "-r", "9", "-p", "a/b"), 1, "Pass `--yes`"),
        (("--resume", "."), 4, "not a folder that `ask` made"),
    ],
)
def test_a_refusal_leaves_no_folder(ask, server, project, words, code, message):
    (project / "notes.md").write_text("Notes", encoding="utf-8")
    (project / ".env").write_text("TOKEN=hunter2", encoding="utf-8")

    done = ask(*words)

    assert (done.returncode, message in done.stderr) == (code, True), done.output
    assert {path.name for path in project.iterdir()} == {"notes.md", ".env", "debatespec.toml"}
    assert not server.calls
    assert not list(home().rglob("*.json"))


def test_an_experts_ruling_stands_beside_the_split(ask, server):
    server.script = debaters({"proposer": "A", "reviewer": "B"})

    done = ask("A or B?", "--options", "A,B", "--expert")

    assert "the vote is split between A and B" in done.stdout, done.output
    assert "The AI expert ruled for B. The vote is unchanged." in done.stdout


def test_a_summary_gives_github_no_orders(ask, server):
    order = "::error::Owned"
    server.script = debaters(
        special=lambda ask: usual(ask) | {"summary": order} if ask.kind == "summary" else None
    )

    lines = ask("Which?", *QUICK, env={"GITHUB_ACTIONS": "true"}).stdout.splitlines()

    assert order in lines
    assert lines[-1] == f"::{lines[0].removeprefix('::stop-commands::')}::"


def test_with_no_key_it_says_how_to_get_a_model(project):
    done = debatespec("ask", "Q?", cwd=project)

    assert done.returncode == 1
    assert "ANTHROPIC_API_KEY" in done.stderr
    assert "ollama pull" in done.stderr
    assert not (project / "debates").exists()

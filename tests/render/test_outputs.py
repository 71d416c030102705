"""Writing a debate's folder, again and again."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from debatespec.render.output.checking import check_outputs
from debatespec.render.output.writing import write_outputs
from debatespec.result import Export
from debatespec.result.state import read_state
from tests.support import results
from tests.support.rendering import need_pango, project_at
from tests.support.results import Point, changed

# As a user's script would be: with no __main__ guard.
SCRIPT = """
import json, sys
from pathlib import Path
from debatespec.render.output.writing import write_outputs
from debatespec.spec.project.root import Project
from debatespec.spec.project.settings import Settings
from debatespec.result.state import read_state

root = Path.cwd()
result = read_state(root / "input.json")
written = write_outputs([(result, Project(root, Settings()), root / name) for name in sys.argv[1:]])
heavy = sorted({"docx", "pptx", "weasyprint", "markdown_it"} & set(sys.modules))
print(json.dumps({"errors": [error for one in written for error in one.errors], "heavy": heavy}))
"""
NO_PANGO = """
import cffi
def refuse(self, name, flags=0):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "project").mkdir()
    return project_at(tmp_path / "project")


def exporting(*exports, result=None):
    point = Point("main", "Which?", ("A", "B"), ("00",))
    result = result or results.panel(seats=("one", "two"), points=[point], argument="Yes ✅")
    return changed(result, exports=[Export(format=one) if isinstance(one, str) else one for one in exports])


def write(result, project):
    return write_outputs([(result, project, project.root / "out")])[0]


def differing_outputs(result, project, folder):
    return check_outputs(result, project, folder).names


def run_script(project, result, *folders, prelude=""):
    (project.root / "input.json").write_text(result.model_dump_json(), encoding="utf-8")
    (project.root / "script.py").write_text(prelude + SCRIPT, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "script.py", *folders], cwd=project.root, capture_output=True, check=True
    )
    assert done.stderr == b""
    return json.loads(done.stdout)


def files_in(folder, read=lambda path: path.read_bytes()):
    return {path.relative_to(folder).as_posix(): read(path) for path in folder.rglob("*") if path.is_file()}


def inodes(project):
    return files_in(project.root / "out", lambda path: (path.stat().st_ino, path.stat().st_mtime_ns))


def test_processes_agree_on_every_byte_and_a_second_run_renders_nothing(project):
    need_pango()
    result = exporting("pdf", "docx", "html", "adr", "md")
    assert run_script(project, result, "out", "again")["errors"] == []
    assert files_in(project.root / "out") == files_in(project.root / "again")
    assert set(files_in(project.root / "out")) == {
        *("context.md", "state.json", "transcript.md", "synthesis.md", "quality-scores.json"),
        *("rounds/r001_one.md", "rounds/r001_two.md", "rounds/r001_comparison.md"),
        *("cache.pdf", "cache.docx", "cache.html", "cache.adr.md", "manifest.json"),
    }
    before = inodes(project)
    assert run_script(project, result, "out") == {"errors": [], "heavy": []}
    assert inodes(project) == before
    assert read_state(project.root / "out" / "state.json") == result


def test_many_exports_are_rendered_from_a_thread(project):
    orders = [(exporting("docx", "html"), project, project.root / f"out{number}") for number in range(6)]
    with ThreadPoolExecutor(1) as thread:
        written = thread.submit(write_outputs, orders).result()
    assert [one.errors for one in written] == [[]] * 6
    assert len({path.read_bytes() for one in written for path in one.paths}) == 3


def test_without_pango_the_other_formats_are_written(project):
    (error,) = run_script(project, exporting("pdf", "docx"), "out", prelude=NO_PANGO)["errors"]
    assert "apt install libpango-1.0-0" in error
    assert [name for name in files_in(project.root / "out") if name.startswith("cache")] == ["cache.docx"]


def test_an_export_follows_each_of_its_inputs(project):
    result, page = exporting("html"), project.root / "out" / "cache.html"
    write(result, project)
    first = page.read_bytes()
    page.unlink()
    write(result, project)
    assert page.read_bytes() == first
    write(changed(result, topic="Another topic"), project)
    assert b"Another topic" in page.read_bytes()
    write(result, project)
    write(result, project_at(project.root, name="Acme"))
    assert b"Acme" in page.read_bytes()
    (project.root / "templates").mkdir()
    for word in ("ours", "mine"):
        (project.root / "templates" / "report.md.j2").write_text(word, encoding="utf-8")
        write(result, project)
        assert f"<p>{word}</p>".encode() in page.read_bytes()


def test_one_exports_failure_leaves_the_others(project):
    written = write(exporting(Export(format="docx", template="gone.j2"), "html"), project)
    assert [path.name for path in written.paths] == ["synthesis.md", "cache.html"]
    assert len(written.errors) == 1
    assert written.errors[0].startswith("The DOCX was not written.")


def test_a_broken_template_still_leaves_the_state(project):
    (project.root / "templates").mkdir()
    (project.root / "templates" / "turn.md.j2").write_text("{{ nope }}", encoding="utf-8")
    assert "templates/turn.md.j2:1" in write(exporting(), project).errors[0]
    assert sorted(files_in(project.root / "out")) == ["manifest.json", "state.json"]


@pytest.mark.parametrize("case", [results.paused, results.stopped])
def test_an_unfinished_debate_has_no_exports(project, case):
    assert [path.name for path in write(exporting("html", "adr", result=case()), project).paths] == [
        "synthesis.md"
    ]


def test_two_exports_cannot_share_a_file(project):
    (error,) = write(exporting("adr", Export(format="adr", template="synthesis.md.j2")), project).errors
    assert "Two exports" in error


def test_check_names_what_differs_and_a_run_mends_it(project):
    folder, result = project.root / "out", exporting("adr")
    assert "synthesis.md" in differing_outputs(result, project, folder)
    assert not list(project.root.iterdir())
    write(results.duel(), project)
    (folder / "rounds" / "notes.md").write_text("mine", encoding="utf-8")
    assert {"history.json", "rounds/r003_proposer.md", "cache.adr.md"} < set(
        differing_outputs(result, project, folder)
    )
    write(result, project)
    for name, data in files_in(folder).items():
        (folder / name).write_bytes(data.replace(b"\n", b"\r\n"))
    assert differing_outputs(result, project, folder) == []
    assert (folder / "rounds" / "notes.md").exists()
    (folder / "cache.adr.md").write_text("edited", encoding="utf-8")
    assert differing_outputs(result, project, folder) == ["cache.adr.md"]


@pytest.mark.parametrize("link", ["out", "out/rounds", "out/synthesis.md", "docs"])
def test_no_symbolic_link_leads_a_write_outside(project, tmp_path, link):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "r009_kept.md").write_text("kept", encoding="utf-8")
    (project.root / link).parent.mkdir(exist_ok=True)
    (project.root / link).symlink_to(outside / "r009_kept.md" if link.endswith(".md") else outside)
    written = write(exporting(Export(format="adr", path="docs/a.md")), project)
    assert files_in(outside) == {"r009_kept.md": b"kept"}
    assert bool(written.errors) != link.endswith(".md")


def test_many_debates_are_shared_among_the_cores_and_each_keeps_its_own_files_and_errors(project):
    debates = [
        (changed(exporting("adr"), topic=f"Topic {number}?"), project, project.root / str(number))
        for number in range(50)
    ]
    (project.root / "1").write_text("in the way")
    written = write_outputs(debates)
    assert [number for number, each in enumerate(written) if each.errors] == [1]
    del debates[1], written[1]
    assert [each.paths[0] for each in written] == [folder / "synthesis.md" for _, _, folder in debates]
    assert [name for debate in debates for name in differing_outputs(*debate)] == []

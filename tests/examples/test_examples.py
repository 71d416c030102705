"""The checked-in examples, which are real recordings, replayed as a new user would."""

import json
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import docx
import openpyxl
import pytest
from pptx import Presentation
from pypdf import PdfReader

from tests.support.command import REPOSITORY, debatespec
from tests.support.suite import commit, tree

NAMES = sorted(path.stem for path in (REPOSITORY / "specs").glob("*.yaml"))


def test_the_checked_in_text_exports_are_those_of_the_cassettes():
    done = debatespec("run", "--check", "--json", cwd=REPOSITORY)
    entries = json.loads(done.stdout)["specs"]
    assert [(entry["name"], entry["status"], entry["error"]) for entry in entries] == [
        (name, "xfailed" if name == "reset-review" else "passed", None) for name in NAMES
    ]
    assert not any("another version" in warning for entry in entries for warning in entry["warnings"])
    assert {entry["protocol"] for entry in entries} == {"panel", "negotiation", "duel", "review"}
    models = {seat["model"] for entry in entries for seat in entry["cost"]["by_seat"]}
    assert models == {"ollama/smollm2:1.7b", "ollama/smollm3:3b", "local", "written"}


def test_the_three_vendor_example_plans_with_no_key():
    done = debatespec("plan", "examples/three-vendors.yaml", cwd=REPOSITORY)
    assert (done.returncode, "Anthropic, OpenAI and Google" in done.stdout) == (0, True)


def checked(*command, cwd=None):
    done = subprocess.run([str(word) for word in command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(source, environment, *flags):
    """Makes an environment with debatespec in it, and returns the package's folder there."""
    checked(sys.executable, "-m", "venv", "--without-pip", environment)
    python = environment / "bin" / "python"
    packages = Path(checked(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip())
    # The dependencies are borrowed from this environment, so the test needs no network. Its .pth files, which
    # point at the checkout, are not read.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    checked(python, "-m", "pip", "install", *offline, *flags, source, cwd=environment)
    imported = checked(python, "-c", "import debatespec; print(debatespec.__file__)", cwd=environment)
    assert imported.startswith(str(packages))
    return packages / "debatespec"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    # Through the source archive, which must hold all that the wheel needs.
    checked(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, REPOSITORY)
    install(next(folder.glob("*.whl")), folder / "venv")
    return folder / "venv"


def test_installed_from_git_it_has_the_files_that_the_wheel_has(environment, tmp_path):
    if not (REPOSITORY / ".git").exists():
        pytest.skip("not a git checkout")
    # Git installs only what is committed, so the work in hand is committed in a copy.
    copy = tmp_path / "copy"
    for name in checked("git", "ls-files", "-zco", "--exclude-standard", cwd=REPOSITORY).split("\0"):
        if (REPOSITORY / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPOSITORY / name, copy / name)
    commit(copy)
    from_git = install(f"git+{copy.as_uri()}", tmp_path / "venv", "--no-compile")
    from_wheel = next(environment.glob("lib/*/site-packages/debatespec"))
    assert "templates/synthesis.md.j2" in tree(from_git) and tree(from_git) == tree(from_wheel)
    assert checked(tmp_path / "venv" / "bin" / "debatespec", "--version").startswith("debatespec ")


def test_installed_elsewhere_it_replays_a_copy_of_the_specs_and_renders_them(environment, tmp_path):
    project = tmp_path / "project"
    shutil.copytree(REPOSITORY / "specs", project / "specs")
    checked(
        environment / "bin" / "debatespec", "run", *sorted((project / "specs").glob("*.yaml")), cwd=project
    )
    for name in NAMES:
        folder = project / "exports" / name
        assert (folder / "synthesis.md").read_bytes() == (
            REPOSITORY / "exports" / name / "synthesis.md"
        ).read_bytes()
        assert "ppt/slides/slide5.xml" in zipfile.ZipFile(folder / f"{name}.pptx").namelist()
        assert "word/document.xml" in zipfile.ZipFile(folder / f"{name}.docx").namelist()
        assert len(PdfReader(folder / f"{name}.pdf").pages) > 1

    starter = tmp_path / "starter"
    checked(environment / "bin" / "debatespec", "init", starter, cwd=tmp_path)
    checked(environment / "bin" / "debatespec", "run", cwd=starter)
    [deck] = starter.glob("exports/*/*.pptx")
    cover = " ".join(shape.text for shape in Presentation(deck).slides[0].shapes if shape.has_text_frame)
    assert "Recommended" in cover and "AI" in cover

    # To this copy, the checkout's templates/ are a project's own: unchanged, they must give the same text.
    said = checked(environment / "bin" / "debatespec", "run", "--check", cwd=REPOSITORY)
    assert "another version" not in said


def test_the_showcases_files_are_of_todays_recording():
    memo = (REPOSITORY / "exports/job-queue/synthesis.md").read_text(encoding="utf-8")
    summary = memo.partition("## Summary\n\n")[2].partition("\n")[0]
    document = docx.Document(REPOSITORY / "exports/showcase/job-queue.docx")
    assert summary in [paragraph.text for paragraph in document.paragraphs]


def test_the_readmes_changed_cell_reverses_the_help_desk_and_nothing_else(tmp_path):
    specs = shutil.copytree(REPOSITORY / "specs", tmp_path / "specs")
    book = openpyxl.load_workbook(specs / "context/help-desk.xlsx")
    book["Prices"]["C2"] = 24
    book.save(specs / "context/help-desk.xlsx")
    done = debatespec("run", "--offline", "--check", "--json", cwd=tmp_path)
    errors = {entry["name"]: entry["error"] for entry in json.loads(done.stdout)["specs"]}
    (stale,) = (error for error in errors.values() if error and "is stale" in error)
    assert stale.partition("\n")[0] in (REPOSITORY / "README.md").read_text(encoding="utf-8")

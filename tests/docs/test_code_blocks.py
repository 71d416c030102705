"""The manual's specs, commands, templates and Python, run as they are written. The replies are SYNTHETIC."""

import re
import shlex
import shutil

import docx
import pytest
import yaml
from pptx import Presentation

from debatespec.base.files import BUILT_IN_TEMPLATES
from tests.docs.pages import GUIDES, PAGES, blocks, commands, specs
from tests.support.command import REPOSITORY
from tests.support.debaters import assessment
from tests.support.documents import workbook
from tests.support.suite import commit

NAMES = [page.name for page in PAGES if page not in GUIDES]  # which have tests of their own
FITS = "{} saves a job with its order, costs $30 a month, takes 4 days to build and runs 30 jobs a second."
FACTS = "".join(f"{FITS.format(name)}\n\n" for name in ("Postgres queue", "Celery", "Amazon SQS"))
FIGURES = {"Time to build": "4 days", "Capacity": "30 jobs a second", "Work to operate": "fair"}
CACHE = {
    "topic": "Should we cache product prices in Redis or in process?",
    "options": ["Redis", "In-process cache"],
    "rounds": 1,
}


def everything_fits(ask):
    def cell(option, row):
        return "meets" if row.endswith(".") else FIGURES.get(row, "$30"), FITS.format(option)

    return assessment(ask, cell) if ask.kind == "assessment" else None


def save_documents(team, *paths):
    for path in (team.root / each for each in paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        document = Presentation() if path.suffix == ".potx" else docx.Document()
        if path.suffix == ".docx":
            document.add_paragraph(FACTS)
        document.save(path)


@pytest.fixture
def project(team):
    """It has the files and the earlier decision that the manual's examples name."""
    team.script(special=everything_fits)
    for name in ("jobs.md", "orders.csv", "checkout.html", "vendor-quotes/acme.txt"):
        team.write(f"specs/context/{name}", FACTS)
    for name in ("docs/pricing.md", "specs/r1.md", "specs/r2.md", "specs/r3.md"):
        team.write(name, FACTS)
    costs = workbook(lambda book, sheet: sheet.write_row(0, 0, ["Celery", 90]))
    (team.root / "specs/context/costs.xlsx").write_bytes(costs)
    team.spec("price-cache", CACHE, tags=["platform"])
    return team


@pytest.mark.parametrize(
    "spec", [pytest.param(spec, id=f"{name}-{n}") for name in NAMES for n, spec in enumerate(specs(name), 1)]
)
def test_a_spec_passes(project, spec):
    save_documents(project, *(f"specs/{path}" for path in re.findall(r"reference: ([\w/.]+)", spec)))
    project.write("specs/example.yaml", spec)
    ran = project.cli("run", "specs/example.yaml", "--yes")
    assert ran.code == 0, ran.output


@pytest.mark.parametrize("name", [name for name in NAMES if commands(name)])
def test_a_pages_commands_succeed(project, name, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    save_documents(project, "rfc.docx")
    assert project.cli("run", "--yes").code == 0
    commit(project.root)
    for words in commands(name):
        ran = project.cli(*words, *(["--yes"] if words[0] in ("ask", "doctor") else []))
        assert ran.code == 0, f"{shlex.join(words)}\n{ran.output}"


def test_the_skills_command_compares_the_options(project):
    skill = (BUILT_IN_TEMPLATES / "starter/skill.md").read_text(encoding="utf-8")
    words = shlex.split(re.search(r"^ +debatespec (ask .*)", skill, re.MULTILINE)[1])
    [entry] = project.cli(*words, "--yes", "--json").entries.values()
    assert entry["decisions"][0]["comparison"]["Redis"]["cells"]["Cost"]["value"] == 30


def test_the_readmes_gates_allow_one_dissent_and_the_dearest_estimate(project):
    [spec] = specs("README.md")
    project.write("specs/example.yaml", spec)
    shutil.copy(REPOSITORY / "specs/context/jobs.md", project.root / "specs/context")
    planned = project.cli("plan", "specs/example.yaml").out
    highest, cap = re.search(r"to \$([\d.]+); max_cost is \$([\d.]+)", planned).groups()
    assert "takes 2 of 3 votes" in planned and float(highest) < float(cap)

    example = (REPOSITORY / "examples/three-vendors.yaml").read_text(encoding="utf-8")
    assert yaml.safe_load(example.replace("../specs/", "")) == yaml.safe_load(spec)


def test_the_templates_render(project):
    project.write("templates/parts/summary.md.j2", *blocks("templates.md", "jinja"))
    project.write("specs/board.md.j2", *blocks("deck.md", "jinja"))
    project.spec("price-cache", CACHE, exports=[{"format": "pptx", "template": "board.md.j2"}])
    assert project.cli("run", "--yes").code == 0
    assert "**Confidential.** Recommended: Redis." in project.read("exports/price-cache/synthesis.md")
    slides = Presentation(project.root / "exports/price-cache/price-cache.pptx").slides
    assert [slide.shapes.title.text for slide in slides] == [CACHE["topic"], "Recommended: Redis"]


def test_the_python_example_prints_the_choice(project, capsys):
    project.spec("job-queue", CACHE)
    assert project.cli("run", "specs/job-queue.yaml", "--yes").code == 0
    exec(*blocks("python.md", "python"), {})
    assert capsys.readouterr().out == "passed proposed Redis\n"

import subprocess
import sys

import pytest

from debatespec.base.errors import SpecError, UsageError
from debatespec.result import Price
from debatespec.spec.project.locate import spec_paths
from debatespec.spec.project.personas import load_personas
from debatespec.spec.project.root import find_project

SETTINGS = """\
Model = "Team/big"
commands = ["Claude"]
prices."team/big" = {input = 1, output = "$2.50"}
[providers.team]
wire = "Compatible"
base_url = "http://127.0.0.1:9/v1"
[brand]
name = "Café"
primary = "#abc"
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_settings(project, encoding):
    project.write("debatespec.toml", SETTINGS.replace("\n", "\r\n").encode(encoding))
    settings = find_project(project.root).settings
    assert [model.id for model in settings.models] == ["team/big"]
    assert list(settings.commands) == ["claude"]
    assert settings.prices == {"team/big": Price(input=1, output=2.5)}
    assert (settings.brand.name, settings.brand.primary) == ("Café", "#AABBCC")
    assert project.load("topic: t\nmodel: team/small").model.provider == "team"


def test_the_variable_beats_the_settings(project, monkeypatch):
    project.write("debatespec.toml", SETTINGS)
    monkeypatch.setenv("DEBATESPEC_MODEL", "ollama/a:1b")
    assert [model.id for model in find_project(project.root).settings.models] == ["ollama/a:1b"]
    monkeypatch.setenv("DEBATESPEC_MODEL", "olama/a")
    with pytest.raises(UsageError, match=r"DEBATESPEC_MODEL: .*Did you mean `ollama`"):
        find_project(project.root)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('specs = "a"\nbrnad = {}', ":2:1: Unknown key `brnad`. Did you mean `brand`?"),
        ("[providers.openai]\nconcurrency = 0", ":2:15: providers.openai.concurrency:"),
        ("[providers.team]\ntimeout = 5", ":1:2: `team` is not a built-in provider"),
        ('\nmodel = "nobody/x"', ":2:9: Unknown provider"),
        ('model = "ollama/x"\nmodels = []', "both given"),
        ('commands = ["bash"]', "`bash` is not known"),
        ('prices."ollama/x" = {input = 1, outptu = 2}', ":1:33: Unknown key `outptu`"),
        ("model = ollama/x", ":1:9: This is not valid TOML"),
        ('```toml\nspecs = "a"\n```', ":1:1: This is a Markdown code fence"),
        ('specs\xa0= "a"', ":1:6: TOML does not allow this no-break space"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
)
def test_settings_errors(project, text, expected):
    project.write("debatespec.toml", text)
    with pytest.raises(SpecError, match=r"^debatespec\.toml:") as caught:
        find_project(project.root)
    assert expected in str(caught.value)


@pytest.mark.parametrize("key", ["api_key", "key_env"])
def test_a_key_pasted_into_the_settings_is_not_echoed(project, key):
    project.write("debatespec.toml", f'[providers.openai]\n{key} = "sk-synthetic-123"')
    with pytest.raises(SpecError, match=r"debatespec\.toml:2:") as caught:
        find_project(project.root)
    assert "synthetic" not in str(caught.value)


def test_the_nearest_marker_is_the_root(project):
    project.write("a/pyproject.toml", '[tool.debatespec]\nspecs = ["x"]')
    project.write("a/b/pyproject.toml", "not ours, and broken [")
    project.write("a/b/c/.git", "gitdir: elsewhere")
    assert find_project(project.root / "a/b/s.yaml").root == project.root / "a"
    assert find_project(project.root / "a/b/c").root == project.root / "a/b/c"
    assert spec_paths(project.root / "a/b") == [project.root / "a/x"]
    assert spec_paths(project.root / "a/b/c") == []


def test_with_no_marker(project, tmp_path):
    (project.root / "debatespec.toml").unlink()
    assert find_project(project.write("a/s.yaml")).root == project.root
    assert find_project(tmp_path / "s.yaml").root == tmp_path.resolve()


def test_locating_imports_no_library():
    code = "import sys, debatespec.spec.project.locate; print({'pydantic', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], encoding="utf-8") == "set()\n"


@pytest.mark.parametrize(
    ("topic", "preset"),
    [
        ("Monolith or Microservices?", "architecture"),
        ("Which HTTP library?", "library"),
        ("Should we enter the Korean market?", "knowledge"),
        ("Is a rapid reorganisation of interest?", "general"),
    ],
)
def test_detection(project, topic, preset):
    assert load_personas(find_project(project.root)).detect(topic) == preset


def test_briefs_keep_to_their_budget(project):
    personas = load_personas(find_project(project.root))
    for name in ("architecture", "library", "general", "knowledge"):
        lengths = [len(persona.brief.split()) for persona in personas.preset(name)]
        assert len(lengths) == 3
        assert all(120 <= words <= 180 if name == "knowledge" else words <= 30 for words in lengths)


def test_a_project_adds_and_overrides_personas(project):
    project.write(
        "templates/personas/ours.yaml",
        "personas: {Security: Threats, skeptic: {focus: Doubt, brief: Doubt it all.}}\n"
        "presets: {audit: {seats: [security, advocate], keywords: [login]}}",
    )
    personas = load_personas(project.load("topic: t\nprotocol: duel\nperspectives: Audit").project)
    assert [(each.name, each.custom) for each in personas.preset("audit")] == [
        ("Security", True),
        ("advocate", False),
    ]
    assert personas.preset("general")[1].brief == "Doubt it all."
    assert personas.detect("A login service") == "audit"
    assert personas.persona("UX Researcher").name == "ux-researcher"
    assert personas.persona("nobody") is None
    project.write("templates/personas/ours.yaml", "presets: {a: {seats: [skeptik, advocate]}}")
    with pytest.raises(SpecError, match=r"ours\.yaml:1:23: .*Did you mean `skeptic`"):
        load_personas(find_project(project.root))

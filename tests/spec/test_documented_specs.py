"""Every spec in the docs and in the repository loads, and suits the JSON Schema."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from debatespec.spec.project.personas import load_personas
from debatespec.spec.project.root import find_project
from tests.docs.pages import PAGES, blocks, specs
from tests.support.command import REPOSITORY, debatespec

DOCUMENTED = [
    pytest.param(block, id=f"{page.name}-{number}")
    for page in PAGES
    for number, block in enumerate(specs(page.name), start=1)
]


@pytest.fixture(scope="module")
def schema():
    schema = json.loads(debatespec("schema", cwd=REPOSITORY).stdout)
    Draft202012Validator.check_schema(schema)
    return schema


def faults(schema, text):
    as_an_editor_sees_it = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [error.message for error in Draft202012Validator(schema).iter_errors(as_an_editor_sees_it)]


@pytest.mark.parametrize("block", DOCUMENTED)
def test_a_documented_spec_loads(project, schema, block):
    assert project.load(block).topic
    assert faults(schema, block) == []


@pytest.mark.parametrize("block", [block for page in PAGES for block in blocks(page.name, "toml")])
def test_documented_settings_load(project, block):
    project.write("debatespec.toml", block)
    assert find_project(project.root).settings.model_fields_set


def test_the_documented_personas_load(project):
    [personas] = (block for block in blocks("spec.md", "yaml") if "presets:" in block)
    project.write("templates/personas/ours.yaml", personas)
    assert load_personas(find_project(project.root)).detect("Which login flow?") == "audit"


def test_the_repository_specs_suit_the_schema(schema):
    for path in (REPOSITORY / "specs").glob("*.yaml"):
        assert faults(schema, path.read_text(encoding="utf-8")) == [], path.name


@pytest.mark.parametrize(
    "text",
    [
        "options: [Yes, No, 1.10]\ngates: {decision: Yes, consensus: 75%, max_cost: $0.50, assert: a > 1}",
        "protocol: Negotiation\nexpert: perplexity/sonar\nconsensus: {method: similarity, embeddings: local}",
        "perspectives: [a, {name: b, turns: r1.md}]\nmoderator: ollama/a:1b\ncontext: a.md\nresearch: true",
        "perspectives: general\nconsensus: votes\nexports: [PDF, {format: adr, path: a.md}]\nskip: Later",
        "background: At {{ a }}\nmatrix: {a: [0.5, 1x]}\nmodel: {id: openai/x, seed: 1}\nexports: pdf",
    ],
)
def test_the_schema_accepts_short_forms(project, schema, text):
    assert project.load(f"topic: t\n{text}").topic == "t"
    assert faults(schema, f"topic: t\n{text}") == []


@pytest.mark.parametrize(
    "text",
    ["rouns: 3", "rounds: 11", "style: quik", "exports: [ppt]", "model: gpt", "gates: {consensus: 75}"],
)
def test_the_schema_refuses_mistakes(schema, text):
    assert faults(schema, f"topic: t\n{text}")


def test_every_key_is_described_in_the_schema_and_the_manual(schema):
    manual = (REPOSITORY / "docs" / "spec.md").read_text(encoding="utf-8")
    for key, described in schema["properties"].items():
        assert described["description"]
        assert f"`{key}`" in manual

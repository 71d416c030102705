"""A project's own templates, and the sandbox around them."""

import pytest
from jinja2 import Environment, meta, nodes

from debatespec.base.errors import RenderError
from debatespec.base.files import BUILT_IN_TEMPLATES
from debatespec.base.sandbox import evaluate, render_template
from debatespec.render.output.exports import preflight
from debatespec.render.output.texts import text_outputs
from debatespec.render.templating.variables import facts
from tests.support import results
from tests.support.rendering import GITHUB, export, project_at, text_of


@pytest.fixture
def project(tmp_path):
    return project_at(tmp_path / "project")


def put(project, name, text, encoding="utf-8"):
    path = project.root / "templates" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize("format", ["md", "html", "docx"])
def test_one_part_can_be_overridden_and_can_include_the_original(project, format):
    put(project, "parts/summary.md.j2", 'Ours: {{ name }}\n\n{% include "built-in/parts/summary.md.j2" %}')
    text = text_of(export(results.one_point(), project, format).data, format)
    assert text.index("Ours: cache") < text.index("The database cannot carry")


def test_the_built_in_documents_read_only_the_account():
    shorter_names = facts(results.one_point()).keys() - {"account"}
    environment, read = Environment(), {}
    for path in BUILT_IN_TEMPLATES.rglob("*.md.j2"):
        name, tree = (
            path.relative_to(BUILT_IN_TEMPLATES).as_posix(),
            environment.parse(path.read_text("utf-8")),
        )
        environment.filters |= {node.name: str for node in tree.find_all(nodes.Filter)}
        if not name.startswith("portfolio/"):
            read[name] = meta.find_undeclared_variables(tree)
    assert "account" in read["deck/cover.md.j2"]
    assert {name: names & shorter_names for name, names in read.items() if names & shorter_names} == {}


def test_a_template_can_read_a_values_fields_and_call_none_of_its_methods(project):
    put(project, "own.j2", "{{ account.debate.cost.input_tokens > 0 }}")
    assert export(results.one_point(), project, "md", template="own.j2").data == b"True\n"
    put(project, "own.j2", "{{ account.debate.cost.model_dump() }}")
    with pytest.raises(RenderError, match="unsafe"):
        export(results.one_point(), project, "md", template="own.j2")


def test_an_override_that_changes_nothing_gives_the_same_document(project):
    result = results.five_points()
    before = text_outputs(result, project)["synthesis.md"]
    put(project, "synthesis.md.j2", '{% include "built-in/synthesis.md.j2" %}')
    assert GITHUB.render(text_outputs(result, project)["synthesis.md"]) == GITHUB.render(before)


def test_a_value_stays_text_wherever_a_template_puts_it(project):
    put(
        project,
        "own.j2",
        "# {{ topic }}\n\n`{{ topic }}`\n\n| a |\n|---|\n| {{ topic }} |\n\n```\n{{ background }}\n```\nend",
    )
    result = results.panel(topic="a|b `*c*` <i> {{ 7*7 }}", background="one\n\n````\n```\n````")
    html = GITHUB.render(export(result, project, "md", template="templates/own.j2").data.decode())
    assert html.count("a|b `*c*` &lt;i&gt; {{ 7*7 }}") == 3
    assert html.endswith("</pre>\n<p>end</p>\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_and_line_ending_reads_the_same(project, encoding):
    put(project, "t.j2", "{% if d.items %}\r\ncafé {{ d.items }}\r\n{% endif %}\r\n", encoding)
    assert render_template("t.j2", {"d": {"items": 2}}, project.root) == "café 2\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{{ topik }}", "'topik' is undefined"),
        ("{% if %}", "Expected an expression"),
        ("{{ names.append(1) }}", "unsafe"),
        ("{{ names.__class__.__mro__ }}", "unsafe"),
        ('{% include "gone.j2" %}', "no template named gone.j2"),
        ('{% include "t.j2" %}', "without end"),
        ("{{ names[0] * 10 ** 10 }}", "too large"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "over 3 seconds"),
    ],
)
def test_an_error_names_the_file_and_line(project, line, message):
    put(project, "t.j2", f"first\n{line}\n")
    with pytest.raises(RenderError, match=f"^templates/t.j2:2: .*{message}"):
        render_template("t.j2", {"names": ["a"]}, project.root)


def test_a_document_cannot_grow_without_bound_by_repeating_prose(project):
    put(project, "own.j2", "{% for n in range(30000) %}{{ turns[0].argument }}\n\n{% endfor %}")
    with pytest.raises(RenderError, match="too large"):
        export(results.one_point(), project, "html", template="own.j2")


def test_preflight_compiles_every_override(project):
    put(project, "parts/turn.md.j2", "\n\n{% for %}")
    with pytest.raises(RenderError, match=r"templates/parts/turn\.md\.j2:3"):
        preflight([], project)


def test_a_template_reads_nothing_but_the_projects_templates(project, tmp_path):
    (tmp_path / "outside.j2").write_text("private", encoding="utf-8")
    put(project, "t.j2", "{% include target %}").with_name("link.j2").symlink_to(tmp_path / "outside.j2")
    (project.root / ".env").write_text("private", encoding="utf-8")
    for target, message in (
        ("link.j2", "outside"),
        ("../../outside.j2", "outside"),
        ("../.env", "not a template"),
    ):
        with pytest.raises(RenderError, match=message):
            render_template("t.j2", {"target": target}, project.root)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("d.items > 1 and 'a' in d.votes.values()", True),
        ("d.votes.keys()", ["x"]),
        ("[d] | selectattr('items', 'eq', 2) | map(attribute='items')", [2]),
        ("d.items * 3", 6),
        ("none", None),
    ],
)
def test_an_expression_gives_plain_data(expression, value):
    assert evaluate(expression, {"d": {"items": 2, "votes": {"x": "a"}}}) == value


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("nope", "undefined"),
        ("[nope]", "undefined"),
        ("1 +", "unexpected"),
        ("'x' | center(10**10)", "too large"),
    ],
)
def test_a_bad_expression_is_an_error(expression, message):
    with pytest.raises(RenderError, match=message):
        evaluate(expression, {})

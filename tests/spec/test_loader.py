import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from debatespec.base.errors import SpecError
from debatespec.result import Export
from debatespec.spec.matrix import cases
from debatespec.spec.model import Declared, Gates

FULL = """\
topic: Should the café cache prices at {{ load }}?
options: [Redis, In-process cache]
context: one.md
style: Thorough
perspectives:
  - scalability
  - {name: cost, model: {id: OpenAI/gpt-x, temperature: 0.3, effort: HIGH, seed: 010}}
  - {name: author, turns: r1.md}
moderator: cli/Claude/opus
consensus: Similarity
research: yes
GATES: {Consensus: 75%, max_cost: $0.50, decision: REDIS, assert: consensus > 0.5}
exports: [PPTX, {format: docx, reference: ../brand/a.dotx}]
matrix: {load: [1x, 1.5x]}
decided: {choice: in-process CACHE, by: Platform team, date: 2026-01-02}
tags: slow
xfail: Not settled
"""


def test_short_forms_and_letter_case_are_normalised(project):
    spec = project.load(FULL)
    assert (spec.name, spec.style, spec.context, spec.tags) == ("cache", "thorough", ["one.md"], ["slow"])
    assert [seat.name for seat in spec.perspectives] == ["scalability", "cost", "author"]
    model = spec.perspectives[1].model
    assert (model.id, model.temperature, model.effort, model.seed) == ("openai/gpt-x", 0.3, "high", 10)
    assert spec.perspectives[2].turns == ["r1.md"]
    assert (spec.moderator.model.id, spec.consensus.method) == ("cli/claude/opus", "similarity")
    assert (spec.gates.consensus, spec.gates.max_cost) == (0.75, 0.5)
    assert (spec.gates.decision, spec.gates.assertions) == ({"main": "Redis"}, ["consensus > 0.5"])
    assert spec.exports == [Export(format="pptx"), Export(format="docx", reference="brand/a.dotx")]
    assert (spec.decided.choice, spec.decided.date) == ("In-process cache", "2026-01-02")
    assert (spec.research, spec.skip, spec.xfail) == (True, False, "Not settled")
    assert spec.place("gates", "decision") == "specs/cache.yaml:12:42"
    assert spec.place("gates", "quorum") == "specs/cache.yaml:12:1"


@pytest.mark.parametrize("key", ["moderator", "expert"])
def test_an_official_is_a_model_in_either_form(project, key):
    head = f"topic: t\nprotocol: negotiation\n{key}: "
    short = getattr(project.load(head + "{ID: openai/x, seed: 7}"), key)
    assert short == getattr(project.load(head + "{model: {id: openai/x, seed: 7}}"), key)
    assert short.model.seed == 7
    with pytest.raises(SpecError, match=rf"cache\.yaml:3:{len(key) + 18}: .*Did you mean `seed`"):
        project.load(head + "{id: openai/x, sed: 7}")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_encoding_reads_like_the_clean_file(project, encoding, line_end):
    assert project.load(FULL.replace("\n", line_end).encode(encoding)) == project.load(FULL)


def test_an_export_can_drop_the_transcript_or_take_another_layout(project):
    spec = project.load("topic: T\nexports: [{format: pdf, transcript: No}, {format: adr, layout: Nygard}]")
    assert spec.exports == [Export(format="pdf", transcript=False), Export(format="adr", layout="nygard")]


def test_text_stays_text(project):
    words = ["Yes", "No", "on", "1.10", "1:30", "010", "1_000", "1e3", "2026-13-45", "=", "null", "9" * 5000]
    assert project.load(f"topic: t\noptions: [{', '.join(words)}]").options == words


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("topic:\tC# or F#  # a comment", "C# or F#"),
        ("---\ntopic: 'issue #4: {{ x }}'\n---\n", "issue #4: {{ x }}"),
        ("topic: >\n  one\n  two\ngates:\njudge: null", "one two"),
        ("topic:\xa0t\ngates:\n\xa0\xa0quality: 50", "t"),
    ],
)
def test_ordinary_yaml(project, text, topic):
    assert project.load(text).topic == topic


def test_aliases_and_merges(project):
    spec = project.load("topic: t\nmodel: &m {id: ollama/a, seed: 1}\nmoderator: {model: {<<: *m, seed: 2}}")
    assert (spec.moderator.model.id, spec.moderator.model.seed) == ("ollama/a", 2)


def test_choices_follow_their_points(project):
    points = "topic: t\ndecisions: [{id: db, question: q, options: [A, B]}]\n"
    spec = project.load(points + "gates: {decision: a}\ndecided: {choice: {DB: b}, by: x}")
    assert (spec.gates.decision, spec.decided.choice) == ({"db": "A"}, {"db": "B"})
    assert project.load("topic: t\ndecided: {choice: any Thing, by: x}").decided.choice == "any Thing"


def test_every_error_is_reported_at_once_with_its_line(project):
    message = project.refusal(
        "topic: t\nrouns: 3\nstyle: quik\noptions: [A, a]\ngates: {consensus: 75, winner: draw}\ntopic: u\n"
    )
    places = re.findall(r"^specs/cache.yaml:(\d+:\d+): ", message, re.M)
    assert places == ["2:1", "3:8", "4:14", "5:20", "5:24", "6:1"]
    assert "Unknown key `rouns`. Did you mean `rounds`?\n    rouns: 3\n    ^\n" in message
    assert "Did you mean `quick`?" in message
    assert "Did you mean `75%`?" in message


def test_one_mistake_is_one_error(project):
    for text in ("topik: t", "topic: t\noption: [A, B]\ngates: {decision: A}", "topic: t\nprotocol: dual"):
        assert project.refusal(text).count("specs/cache.yaml") == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ":1:1: This file holds no spec"),
        ("```yaml\ntopic: t\n```", ":1:1: This is a Markdown code fence"),
        ("style: quick", "`topic` is missing"),
        ("topic: Should we: buy", ":1:17: YAML reads `: ` inside a value"),
        ("topic: {{ x }}", "Put the whole value in quotes"),
        ("topic: Fix issue #4 now", ":1:18: YAML drops everything"),
        ("topic: *bold* claim", "in quotes"),
        ("topic: [RFC] Cache", "in quotes"),
        ("topic: !!python/name:os.system x", "tags are not allowed"),
        ("topic: 'open", "never closed"),
        ("topic: a\x1b[31m", ":1:9: Control character U+001B"),
        ("topic: &a [*a]", "alias of nothing"),
        ("topic: a\n---\ntopic: b", "second YAML document"),
        ("topic: a\nTopic: b", ":2:1: `Topic` is already given on line 1"),
        ("topic: a\ngates:\n\tquorum: 2", "Indent with spaces"),
    ],
)
def test_yaml_traps(project, text, expected):
    assert expected in project.refusal(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("rounds: yes", "whole number from 1 to 10"),
        ("rounds: " + "9" * 5000, "whole number from 1 to 10"),
        ("repeat: 101", "from 1 to 100"),
        ("skip: #4 is open", "YAML drops everything"),
        ("options: [1,000 nodes, 5 nodes]", "splits a number"),
        ("options:\n- Redis: fast\n- B", "Put text that holds `: ` in quotes"),
        ("options: A, B", "expected a list"),
        ("options: [A]", "Give 2 to 12"),
        ("options: [A, Other]", "reserved"),
        ("options: [A, B]\ndecisions: [{id: a, question: q, options: [A, B]}]", "both given"),
        ("decisions: [{id: ../a, question: q, options: [A, B]}]", "not allowed here"),
        ("decisions: [&p {id: a, question: q, options: [A, B]}, *p]", "used twice"),
        ("options: [Redis, B]\ngates: {decision: Reddis}", "Did you mean `Redis`?"),
        ("options: [Redis, B]\ndecided: {choice: C, by: x}", "not an option"),
        ("gates: {decision: A}", "needs declared points"),
        ("gates: {max_cost: }", "has no value"),
        ("gates: {max_cost: nan}", "not an amount"),
        ("gates: {stability: 80%}", "Add `repeat"),
        ("gates: {quorum: 4}", "cannot be met by 3 seats"),
        ("gates: {assert: ['a', 'a ==']}", ":2:23: This assertion cannot be read"),
        ("gates: {assert: 'a }} b'}", "cannot be read"),
        ("gates: {assert: '" + "(" * 900 + "'}", "cannot be read"),
        ("max_cost: 1", "move it under `gates`"),
        ("perspectives: architectur", "Did you mean `architecture`?"),
        ("perspectives: [a]", "List 2 to 12"),
        ("perspectives: [a, A]", "Two seats"),
        ("perspectives: [a, Judge]", "reserved"),
        ("perspectives: [a, {name: b, focus: Time, not money}]", "put that value in quotes"),
        ("perspectives: [a, {name: b, turns: [r.md], model: ollama/x}]", "not both"),
        ("protocol: duel\nperspectives: general", "two seats, not 3"),
        ("protocol: duel\nrounds: 2", "always has 3"),
        ("protocol: duel\noptions: [A, B]", "no meaning in a duel"),
        ("protocol: duel\ngates: {consensus: 1}", "no meaning in a duel"),
        ("protocol: negotiation\nrounds: 1", "at least 2"),
        ("protocol: review", "needs files"),
        ("protocol: review\ncontext: a\nperspectives: [a, {name: b, turns: r.md}]", "cannot be written"),
        ("judge: ollama/x", "no meaning in a panel"),
        ("expert: ollama/x", "no meaning in a panel"),
        ("gates: {max_severity: low}", "no meaning in a panel"),
        ("consensus: {adopt: 0.6, review: 0.7}", "above `adopt`"),
        ("consensus: {embeddings: local}", "need no embeddings"),
        ("model: antropic/x", "Did you mean `anthropic`?"),
        ("model: gpt-6", "`openai/gpt-6`"),
        ("model: local", "embedding model"),
        ("model: cli/bash", "not a command seat"),
        ("model: cli/claude/--help", "not a model's id"),
        ("model: gemini/../files", "not a model's id"),
        ("model: gemini/x?key=1", "not a model's id"),
        ("model: {id: ollama/x, effort: --flag}", "not known"),
        ("model: {id: ollama/x, base_url: y}", "cannot carry a URL"),
        ("context: https://example.invalid/a", "cannot name a URL"),
        ("context: ../../secret.md", "outside the project"),
        ("context: '..\\..\\secret.md'", "outside the project"),
        ("context: /secret.md", "absolute path"),
        ("context: ../.git/config", "leads into .git/"),
        ("perspectives: [a, {name: b, turns: ../../r.md}]", "outside the project"),
        ("exports: {format: pdf, template: ../../t.j2}", "outside the project"),
        ("exports: {format: pdf, layout: nygard}", "Only adr takes a `layout`"),
        ("exports: {format: adr, layout: nygaard}", "nygard"),
        ("exports: {format: pdf, reference: a.pptx}", "Only pptx and docx"),
        ("exports: {format: adr, path: a.py}", "End the path in .md"),
        ("exports: {format: md, path: ../.GIT/a.md}", "leads into .git/"),
        ("exports: {format: md, path: cassettes/a.md}", "leads into cassettes/"),
        ("exports: {format: md, path: ../Templates/a.md}", "templates folder"),
        ("context: a.md\nexports: {format: md, path: ./A.md}", "would overwrite"),
        ("exports: [{format: md, path: a.md}, {format: adr, path: a.md}]", "write one file"),
        ("background: '{{ lod }}'\nmatrix: {load: [1]}", "Did you mean `load`?"),
        ("matrix: {load: [1]}", "never used"),
        ("background: '{{ a }}'\nmatrix: {a: [x]}\nexports: {format: md, path: a.md}", "Remove `path`"),
        ("background: '{{ a }}'\nmatrix: {a: [x y, X-Y]}", "both be named `cache[x-y]`"),
    ],
)
def test_refusals(project, text, expected):
    assert expected in project.refusal(f"topic: t\n{text}")


def test_links_cannot_lead_out(project, tmp_path):
    project.write("specs/keep")
    (project.root / "specs/out").symlink_to(tmp_path)
    for text in ("context: out/a.md", "exports: {format: pdf, path: out/a.pdf}"):
        assert "outside the project" in project.refusal(f"topic: t\n{text}")


def test_an_assertion_is_not_evaluated_while_loading(project):
    assert project.load("topic: t\ngates: {assert: 9**(9**9) > 1}").gates.assertions == ["9**(9**9) > 1"]


def test_matrix_cases(project):
    spec = project.load(
        "topic: At {{load}} in {{ Zone }}\nmatrix: {load: [0.5, -1, '{{ zone }}'], zone: EU West}"
    )
    assert [(case.name, case.topic) for case in cases(spec)] == [
        ("cache[0.5-eu-west]", "At 0.5 in EU West"),
        ("cache[-1-eu-west]", "At -1 in EU West"),
        ("cache[zone-eu-west]", "At {{ zone }} in EU West"),
    ]
    assert cases(spec)[0].case == {"load": "0.5", "zone": "EU West"}


def loads_or_points_at_a_place(project, content):
    try:
        spec = project.load(content)
    except SpecError as error:
        return re.match(r"specs/cache.yaml:\d+:\d+: ", str(error))
    return all(case.topic for case in cases(spec))


FUZZ = settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
WORDS = st.sampled_from(
    [*Declared.model_fields, *Gates.model_fields, "assert", "id", "name", "turns", "format", "path", "choice"]
)
SCALARS = st.sampled_from(["", "~", "2", "duel", "pdf", "a.pdf", "ollama/x", "'{{ a }}'", '"\\0"', "İ", "*a"])
TREES = st.recursive(
    SCALARS | WORDS,
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(WORDS | SCALARS, inner, max_size=3).map(
            lambda items: "{" + ", ".join(f"{key}: {value}" for key, value in items.items()) + "}"
        )
    ),
    max_leaves=6,
)


@FUZZ
@given(st.dictionaries(WORDS, TREES, max_size=4))
def test_fuzzed_structure(project, keys):
    text = "".join(f"{key}: {value}\n" for key, value in {"topic": "t", **keys}.items())
    assert loads_or_points_at_a_place(project, text)


@FUZZ
@given(
    st.integers(0, len(FULL)), st.integers(0, 9), st.binary(max_size=4) | st.text(max_size=4).map(str.encode)
)
def test_fuzzed_bytes(project, start, length, patch):
    data = FULL.encode()
    assert loads_or_points_at_a_place(project, data[:start] + patch + data[start + length :])

"""From flags to a spec's text, and from a title to a folder."""

import os
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from debatespec.ask import folder
from debatespec.ask.draft import Draft, draft, with_rounds
from debatespec.ask.request import Request
from debatespec.base.errors import UsageError
from debatespec.base.text import clean
from debatespec.spec.loader import load_spec
from debatespec.spec.project.root import find_project

A, B, C, D = (f"ollama/{name}" for name in "abcd")


@pytest.fixture(autouse=True)
def in_project(project, monkeypatch, server):
    monkeypatch.chdir(project)
    for name, value in server.env().items():
        monkeypatch.setenv(name, value)


def drafted(project, question="Which?", **flags):
    return draft(Request(question, **flags), None, find_project(project))


def models(keys):
    return [seat["model"] for seat in keys["perspectives"]]


def test_advisors_are_dealt_to_the_seats(project):
    assert models(drafted(project, advisors=(A, B)).keys) == [A, B, A]
    assert models(drafted(project, advisors=(A, B, C, D)).keys) == [A, B, C, D]
    duel = drafted(project, advisors=(A, B, C), protocol="Duel").keys
    assert (models(duel), duel["judge"]) == ([A, B], C)


def test_flags_become_keys(project):
    flags = {"style": "QUICK", "max_words": "120", "moderator_style": "Authoritative", "exports": ("ADR",)}

    assert drafted(project, expert=True, model=A, **flags).keys == {
        "topic": "Which?",
        "protocol": "negotiation",
        "style": "quick",
        "max_words": 120,
        "model": A,
        "perspectives": [{"name": "proposer"}, {"name": "reviewer"}],
        "moderator": {"style": "authoritative"},
        "expert": {"from_start": True},
        "exports": ["adr"],
    }


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"style": "advers"}, "--debate-style: .* Did you mean `adversarial`"),
        ({"protocol": "dual"}, "--protocol: .* Did you mean `duel`"),
        ({"protocol": "review"}, "Name them with -c"),
        ({"protocol": "duel", "rounds": "2"}, "--rounds: A duel always has 3"),
        ({"protocol": "duel", "options": ("A", "B")}, "--options: .* no meaning in a duel"),
        ({"protocol": "panel", "expert": True}, "--expert: "),
        ({"options": ("Only",)}, "--options: .* 2 to 12"),
        ({"perspectives": ("libary",)}, "Did you mean `library`"),
        ({"perspectives": ("a", "b"), "advisors": (A, B, C)}, "3 advisors for 2 seats"),
        ({"advisors": ("gpt-6",)}, "--advisors: .* `openai/gpt-6`"),
        ({"model": "nobody/x"}, "--model: Unknown provider"),
        ({"exports": ("xls",)}, "--export: "),
        ({"context": ("note.md",)}, "Did you mean notes.md"),
        ({"context": ("photo.png",)}, "`photo.png` is not text"),
        ({"context": ("harmless.md",)}, "holds secrets"),
    ],
)
def test_a_fault_names_its_flag(project, tmp_path, flags, message):
    (project / "notes.md").write_text("Notes", encoding="utf-8")
    (project / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    (tmp_path / ".env").write_text("TOKEN=1", encoding="utf-8")
    (project / "harmless.md").symlink_to(tmp_path / ".env")

    with pytest.raises(UsageError, match=message):
        drafted(project, **flags)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such names")
def test_awkward_file_names_get_portable_copies(project):
    decomposed = unicodedata.normalize("NFD", "결정.md")
    (project / "docs").mkdir()
    for name in ("a: b?.md", "test_cache.py", decomposed, f"docs/{decomposed}"):
        (project / name).write_text("Text", encoding="utf-8")

    files = drafted(project, context=("a: b?.md", "test_cache.py", decomposed, "docs")).files

    names = ("a_ b_.md", "test_cache.py.txt", "결정.md", "docs/결정.md")
    assert files == {f"context/{name}": b"Text" for name in names}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.text(st.sampled_from(" \n\t#:|>-'\"{}[],.!&*?%@`~\\0Ny\xa0\ufeff결🚀") | st.characters(), max_size=200)
)
@example("null")
@example("costs 1,000, or #1")
@example("first\nrounds: 9\n\n")
@example("a:\xa0b")
@example("a\n\xa0b")
def test_any_text_is_read_back_from_the_spec_and_names_a_safe_folder(project, typed):
    text = clean(typed).strip() or "x"
    keys = {"topic": text, "perspectives": [{"name": "a"}, {"name": "b"}]}
    written = with_rounds(Draft(keys, {}).text(find_project(project), stands_alone=False), 3)
    (project / "spec.yaml").write_text(written, encoding="utf-8")

    spec = load_spec(project / "spec.yaml")

    assert (spec.topic, spec.rounds) == (text, 3)
    name = folder.short_name(text)
    assert 0 < len(name.encode()) < 200
    assert all(char == "-" or unicodedata.category(char)[0] in "LMN" for char in name)


def test_setting_the_rounds_keeps_the_rest():
    text = "# Ours\ntopic: |-\n  rounds: 7\nrounds: 5\nstyle: quick\n"

    assert with_rounds(text, 3) == text.replace("rounds: 5", "rounds: 3")
    assert yaml.safe_load(with_rounds("topic: Q\n", 3)) == {"topic": "Q", "rounds": 3}


def test_numbers_stay_unique_in_a_crowd(tmp_path):
    parent = tmp_path / "new" / "debates"
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda index: folder.make_numbered(parent, f"t{index}", b"", {}), range(100)))

    numbers = [path.name[:3] for path in parent.iterdir()]
    assert len(numbers) == len(set(numbers)) == 100

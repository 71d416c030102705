from pathlib import Path

import pytest

from debatespec.base.errors import SpecError, UsageError
from debatespec.decisions.related import with_related
from debatespec.spec.collect import collect


def collected(project, *paths):
    return collect([Path(path) for path in paths], project.root)


def test_files_folders_and_globs(project):
    for name in ("b.yaml", "a.YML", "sub/c.yaml", "cassettes/b.yaml", ".old/d.yaml", "._b.yaml", "notes.md"):
        project.write(f"specs/{name}", "topic: t")
    for paths in ([], ["specs"], ["specs/b.yaml", "specs/../specs"], ["specs/*"], ["specs/**/*.*"]):
        assert [spec.name for spec in collected(project, *paths)] == ["a", "b", "c"]


def test_missing_paths(project):
    assert collected(project) == []
    project.write("specs/cache.yaml", "topic: t")
    with pytest.raises(UsageError, match=r"Did you mean specs/cache\.yaml"):
        collected(project, "specs/cahce.yaml")
    with pytest.raises(UsageError, match="not a spec"):
        collected(project, "debatespec.toml")
    project.write("debatespec.toml", 'specs = "decisions"')
    with pytest.raises(UsageError, match="spec path decisions is missing"):
        collected(project)


def test_all_invalid_specs_are_reported_together(project):
    project.write("specs/a.yaml", "topik: t")
    project.write("specs/b.yaml", "topic: t\nrounds: 0")
    with pytest.raises(SpecError, match=r"(?s)a\.yaml:1:1.*b\.yaml:2:9"):
        collected(project)


def test_a_name_clashes_with_a_spec_that_was_not_asked_for(project):
    project.write("specs/a.yaml", "topic: t")
    project.write("specs/sub/A.yml", "topic: t")
    with pytest.raises(SpecError, match=r"is taken by specs/sub/A\.yml"):
        collected(project, "specs/a.yaml")


def test_needs_come_first_under_their_own_names(project):
    project.write("other/app.yaml", "topic: t\nneeds: [DB, 'load[10X]']")
    project.write("other/db.yaml", "topic: t\nneeds: load[1x]")
    project.write("specs/Load.yaml", "topic: At {{ x }}\nmatrix: {x: [1x, 10x]}")
    specs = with_related(collected(project, "other/app.yaml"))
    assert [(spec.name, spec.needs) for spec in specs] == [
        ("Load", []),
        ("db", ["Load[1x]"]),
        ("app", ["db", "Load[10x]"]),
    ]


@pytest.mark.parametrize(
    ("need", "expected"),
    [
        ("app", "cycle: app → app"),
        ("back", "cycle: app → back → app"),
        ("load.yaml", "app.yaml:2:8: There is no spec `load.yaml`. Did you mean `load`?"),
        ("load", "one of its cases"),
        ("back[1x]", "has no matrix"),
    ],
)
def test_bad_needs(project, need, expected):
    project.write("specs/app.yaml", f"topic: t\nneeds: {need}")
    project.write("specs/back.yaml", "topic: t\nneeds: app")
    project.write("specs/load.yaml", "topic: At {{ x }}\nmatrix: {x: [1x, 10x]}")
    with pytest.raises(SpecError) as caught:
        with_related(collected(project))
    assert expected in str(caught.value)

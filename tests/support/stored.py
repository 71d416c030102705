"""Lays synthetic results out on disk as `run` and `ask` do, and reads an asked spec back."""

import yaml

from debatespec.decisions import stored as stored_debates
from tests.support import results


def project(folder, *stored):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "debatespec.toml").touch()
    for result in stored:
        results.store(result, folder)
        (folder / result.spec).parent.mkdir(exist_ok=True)
        if not result.decided:  # an unsigned stand-in would take its sign-off away
            (folder / result.spec).write_text("topic: A stand-in\n", encoding="utf-8")
    return folder


def asked(parent, name, when="2026-12-24T10:00:00Z", **fields):
    folder = parent / name
    results.store(results.panel(name, spec=f"{name}.yaml", recorded_at=when, **fields), folder)
    (folder / f"{name}.yaml").write_text("topic: A stand-in\n", encoding="utf-8")
    (folder / stored_debates.ASK_MARKER).touch()
    return folder


def spec_of(folder):
    return yaml.safe_load((folder / f"{folder.name}.yaml").read_text(encoding="utf-8"))

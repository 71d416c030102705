from functools import partial

import pytest

from tests.support.command import debatespec
from tests.support.debaters import debaters
from tests.support.standin import StandIn


@pytest.fixture
def server():
    with StandIn(debaters()) as standin:
        yield standin


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "project"
    root.mkdir()
    (root / "debatespec.toml").touch()
    return root


@pytest.fixture
def command(server, project):
    """The installed command, in the project, with the synthetic providers."""

    def run(*words, env=None, cwd=project):
        return debatespec(*words, cwd=cwd, env=server.env() | (env or {}))

    return run


@pytest.fixture
def ask(command):
    return partial(command, "ask")

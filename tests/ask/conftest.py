import json
from functools import partial
from types import SimpleNamespace

import pytest

from debatespec.cli import main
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
def installed(server, project):
    """The installed command, in the project, with the synthetic providers."""
    return partial(debatespec, cwd=project, env=server.env())


@pytest.fixture
def command(server, project, capsys):
    """The same in this process, which spares the start-up."""

    def run(*words, env=None, cwd=project, offline=False):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(cwd)
            for name, value in ({} if offline else server.env() | (env or {})).items():
                patch.setenv(name, value)
            code = main(list(map(str, words)))
        out, err = capsys.readouterr()
        return SimpleNamespace(returncode=code, stdout=out, stderr=err, output=out + err)

    return run


@pytest.fixture
def replays(command):
    """Whether a spec replays with no key and no server."""

    def replay(spec, cwd):
        done = command("run", spec, "--offline", "--json", cwd=cwd, offline=True)
        assert done.returncode == 0, done.output
        [entry] = json.loads(done.stdout)["specs"]
        return entry["calls"]["live"] == 0 < entry["calls"]["replayed"]

    return replay


@pytest.fixture
def ask(command):
    return partial(command, "ask")

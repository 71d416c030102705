import pytest

from tests.support.standin import StandIn
from tests.support.team import Team


@pytest.fixture
def team(tmp_path, capsys, monkeypatch):
    with StandIn() as server:
        yield Team(tmp_path, server, capsys, monkeypatch)

import gc
import os
import re
import tempfile

import pytest
from hypothesis import settings

from tests.support.standin import StandIn
from tests.support.team import Team

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# Anything that could point the product at a real account, or change how it behaves.
AMBIENT = re.compile(
    r"(ANTHROPIC|OPENAI|GEMINI|GOOGLE|PERPLEXITY|OPENROUTER|OLLAMA|DEBATE|DEBATESPEC|CLAUDE|CODEX|GITHUB)_.*"
    r"|CI|.*_EMULATOR_HOST|(HTTPS?|ALL)_PROXY|FORCE_COLOR|NO_COLOR",
    re.IGNORECASE,
)


@pytest.fixture(scope="session", autouse=True)
def no_ambient_accounts(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if AMBIENT.fullmatch(name)]:
            patch.delenv(name)
        patch.setenv("DEBATESPEC_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each command compiles the source anew
        yield


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def own_home(no_ambient_accounts, monkeypatch, homes):
    # pytest would list every earlier test's folder to number this one.
    monkeypatch.setenv("DEBATESPEC_HOME", tempfile.mkdtemp(dir=homes))


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr("debatespec.providers.pacing.FIRST_BACKOFF", 0.001)


@pytest.fixture
def team(tmp_path, capsys, monkeypatch):
    with StandIn() as server:
        yield Team(tmp_path, server, capsys, monkeypatch)


def pytest_configure():
    gc.set_threshold(50_000)  # as the command line does, and for its reason


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests last until the end, so no collection need walk them

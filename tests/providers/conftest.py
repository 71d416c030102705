import asyncio

import pytest

from debatespec.providers.gateway import Gateway
from debatespec.providers.outcomes import ModelRequest
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings
from tests.support.standin import StandIn
from tests.support.team import Team


@pytest.fixture
def server(monkeypatch):
    with StandIn() as standin:
        for name, value in standin.env().items():
            monkeypatch.setenv(name, value)
        yield standin


def through_gateway(use):
    async def main():
        async with Gateway() as gateway:
            return await use(gateway)

    return asyncio.run(main())


@pytest.fixture
def ask():
    def complete(model, settings=None, shared="Shared.", prompt="Prompt.", **fields):
        # Not validated, so that the gateway's own guards are tested too.
        model = ModelRef.model_construct(**model if isinstance(model, dict) else {"id": model})
        request = ModelRequest(model, shared, prompt, 500, **fields)
        return through_gateway(lambda gateway: gateway.complete(request, Settings(**settings or {})))

    return complete


@pytest.fixture
def embed():
    return lambda model, texts: through_gateway(lambda g: g.embed(ModelRef(id=model), texts, Settings()))


@pytest.fixture
def team(tmp_path, capsys, monkeypatch):
    with StandIn() as standin:
        yield Team(tmp_path, standin, capsys, monkeypatch)

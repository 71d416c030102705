"""A real model behind the stand-in, for the benchmarks that measure what a model gets right.

The product's requests go to the stand-in. It passes on those that the benchmark measures and keeps their
replies, so a run that is stopped goes on from where it was, and no request is paid for twice.
"""

import asyncio
import json
from contextlib import contextmanager
from pathlib import Path

import yaml

import debatespec
from debatespec.base.errors import DebateSpecError
from debatespec.base.text import slug
from debatespec.providers.catalog import check, default_max_tokens
from debatespec.providers.gateway import Gateway
from debatespec.providers.outcomes import ModelRequest
from debatespec.recording.store.records import digest
from debatespec.spec.model_ref import ModelRef
from tests.support.debaters import asked, usual
from tests.support.standin import Fault, Reply, StandIn

# Providers that refuse these two go without them.
SAMPLING = {"temperature": 0.3, "seed": 7}
SIDE_BY_SIDE = 3  # calls
SETTINGS = """\
providers.ollama.timeout = 3600
[providers.relay]
wire = "ollama"  # which keeps all of a schema, so that the real provider gets what the product would send
base_url = "{url}/ollama"
timeout = 3600
retries = 0
concurrency = {calls}
"""


def add_model_flags(parser, *, is_required=True):
    parser.add_argument("--model", required=is_required, metavar="PROVIDER/ID")
    parser.add_argument(
        "--folder",
        type=Path,
        help="keeps the replies; delete it to start afresh (default: .benchmarks/MODEL)",
    )


class RealModel:
    def __init__(self, name, folder, server, is_measured):
        self.folder = folder
        self._model = ModelRef(id=name, **SAMPLING)
        self._is_measured = is_measured
        (folder / "replies").mkdir(parents=True, exist_ok=True)
        (folder / "debatespec.toml").write_text(
            SETTINGS.format(url=server.url, calls=SIDE_BY_SIDE), encoding="utf-8"
        )
        self._settings = debatespec.load(self._write("settings", {"topic": "None"})).project.settings
        server.script = self._relay

    def debate(self, name, keys):
        """The report of a spec with these keys."""
        path = self._write(name, {**keys, "model": "relay/model"})
        # A cassette would hide a reworded prompt. The kept replies make recording again free.
        report = debatespec.run(path, record_mode="all", write=False, yes=True)
        if report.status == "error":
            raise SystemExit(f"{name}: {report.error}\nRun the benchmark again to go on from here.")
        return report

    def ask(self, shared, prompt, schema, schema_name="answer"):
        """The model's reply, with its `text` and `finish`."""
        kept = self.folder / "replies" / f"{digest([self._model.id, shared, prompt, schema])}.json"
        if kept.exists():
            record = json.loads(kept.read_text(encoding="utf-8"))
        else:
            reply = asyncio.run(self._complete(shared, prompt, schema, schema_name))
            if reply.finish == "error":
                raise DebateSpecError(f"{reply.problem} {reply.advice}")
            record = {"prompt": prompt, "text": reply.text, "finish": reply.finish, "seconds": reply.seconds}
            kept.write_text(json.dumps(record), encoding="utf-8")
        return Reply(record["text"], record["finish"])

    async def _complete(self, shared, prompt, schema, schema_name):
        check(self._model, self._settings)
        request = ModelRequest(
            model=self._model,
            shared=shared,
            prompt=prompt,
            max_tokens=default_max_tokens(self._model, self._settings),
            schema=schema,
            schema_name=schema_name,
        )
        async with Gateway() as gateway:
            return await gateway.complete(request, self._settings)

    def _relay(self, call):
        if not self._is_measured(ask := asked(call)):
            return usual(ask)
        try:
            return self.ask(call.shared, call.prompt, call.schema, call.schema_name)
        except DebateSpecError as error:
            return Fault(400, str(error))

    def _write(self, name, keys):
        path = self.folder / f"{name}.yaml"
        path.write_text(yaml.safe_dump(keys, sort_keys=False, allow_unicode=True), encoding="utf-8")
        return path


@contextmanager
def real_model(args, is_measured=lambda ask: True):
    """`is_measured` picks the requests that the real model answers. A synthetic one answers the others."""
    folder = (args.folder or Path(".benchmarks", slug(args.model))).absolute()
    with StandIn() as server:
        try:
            yield RealModel(args.model, folder, server, is_measured)
        except DebateSpecError as error:
            raise SystemExit(str(error)) from None


def heading(*cells):
    row(*cells)
    row(*["---"] * len(cells))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)

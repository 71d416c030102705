"""A team's project in a temporary folder, with a stand-in for every provider."""

import json
from dataclasses import dataclass
from pathlib import Path

import yaml

from debatespec.cli import main
from tests.support.command import debatespec
from tests.support.debaters import asked, debaters
from tests.support.standin import StandIn

SEATS = ["alpha", "beta", "gamma"]
PANEL = {
    "topic": "Where should we cache prices?",
    "options": ["Redis", "In process"],
    "perspectives": SEATS,
    "model": "ollama/synthetic",
}
# Votes that never settle, so that every round is held.
TWO_TO_ONE = {"alpha": "Redis", "beta": "Redis", "gamma": "In process"}


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def output(self):
        return self.out + self.err

    @property
    def entries(self):
        return {entry["name"]: entry for entry in json.loads(self.out)["specs"]}


class Team:
    def __init__(self, root: Path, server: StandIn, capsys, monkeypatch):
        self.root = root
        self.server = server
        self._capsys = capsys
        self._monkeypatch = monkeypatch
        self.settings("")
        self.script()
        monkeypatch.chdir(root)
        self.setenv(**server.env())

    def setenv(self, **variables):
        """None removes a variable."""
        for name, value in variables.items():
            if value is None:
                self._monkeypatch.delenv(name, raising=False)
            else:
                self._monkeypatch.setenv(name, value)

    def without_providers(self):
        self.setenv(**dict.fromkeys(self.server.env()))

    def script(self, votes=None, special=None):
        self.server.script = debaters(votes, special)

    def write(self, path, text):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def settings(self, text):
        self.write("debatespec.toml", f"providers.ollama = {{retries = 0, concurrency = 12}}\n{text}")

    def spec(self, name="cache", base=PANEL, **keys):
        """A key given as None is left out."""
        merged = {key: value for key, value in {**base, **keys}.items() if value is not None}
        return self.write(f"specs/{name}.yaml", yaml.safe_dump(merged, sort_keys=False, allow_unicode=True))

    def signed_spec(self, name="cache", base=PANEL, *, decided, **keys):
        """Recorded first and signed after, as a sign-off must be. The next run seals it."""
        self.cli("run", self.spec(name, base, **{**keys, "edits": None}))
        return self.spec(name, base, **keys, decided=decided)

    def cassette(self, name="cache"):
        return self.root / "specs" / "cassettes" / f"{name}.yaml"

    def state(self, name="cache"):
        return json.loads(self.read(f"exports/{name}/state.json"))

    def cli(self, *words):
        """The command line, in this process. `asks` then holds the requests that it made."""
        self.server.calls.clear()
        self._capsys.readouterr()
        code = main([str(word) for word in words])
        return Ran(code, *self._capsys.readouterr())

    def installed(self, *words, **options):
        self.server.calls.clear()
        done = debatespec(*words, cwd=self.root, **options)
        return Ran(done.returncode, done.stdout, done.stderr)

    def run(self, *words):
        """The JSON entry of the only spec."""
        ran = self.cli("run", "--json", *words)
        (entry,) = ran.entries.values()
        assert ran.code == (1 if entry["status"] in ("failed", "error", "paused") else 0)
        return entry

    @property
    def asks(self):
        return [asked(call) for call in self.server.calls]

    @property
    def bought(self):
        """Each request as "seat round", or by its kind where it is no turn; sorted."""
        return sorted(f"{ask.seat} {ask.round}" if ask.kind == "turn" else ask.kind for ask in self.asks)


def gate(entry, name):
    return next(each for each in entry["gates"] if each["name"] == name)


def when(reply, **facts):
    """A `special` that gives `reply`, or `reply(ask)`, to the requests with these facts."""

    def special(ask):
        if all(getattr(ask, name) == value for name, value in facts.items()):
            return reply(ask) if callable(reply) else reply
        return None

    return special

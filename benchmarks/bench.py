"""A scratch project, the stand-in that debates in it, and a stopwatch for whole commands."""

import json
import os
import random
import re
import shutil
import subprocess
import time
from dataclasses import dataclass

from tests.support.command import COMMAND
from tests.support.debaters import asked, speech, usual
from tests.support.standin import Reply

CALL_SECONDS = 0.5
REPLY_WORDS = 300
VOTES = {"scalability": "Redis", "developer experience": "Redis", "cost realism": "In-process cache"}
SPEC = """\
topic: Should we cache product prices in Redis or in process?
options: [Redis, In-process cache]
perspectives: [scalability, developer experience, cost realism]
rounds: 3
model: openai/gpt-6.2-sol
gates: {consensus: 60%, decision: Redis, quality: 0}
"""
_VOCABULARY = re.findall(
    r"\S+",
    """the cache must serve each price read at peak load while an invalidation reaches every pod in time and
    a shared store adds one network hop but keeps stale values out so the team can run it with less risk""",
)


def _prose(words, seed):
    """Paragraphs, a list, emphasis and figures, as models write them; different in every reply."""
    pick = random.Random(seed)
    sentences = [
        " ".join([*pick.choices(_VOCABULARY, k=13), f"**{pick.randint(2, 900)}", "ms**."]).capitalize()
        for _ in range(words // 15)
    ]
    bullets = "\n".join(f"- {sentence}" for sentence in sentences[:3])
    return "\n\n".join([" ".join(sentences[3:9]), bullets, " ".join(sentences[9:])])


def never_agreeing(delay):
    def script(call):
        ask = asked(call)
        if ask.kind != "turn":
            return Reply({**usual(ask), "summary": _prose(REPLY_WORDS - 30, call.started)}, delay=delay)
        # The ballot's words count towards the reply's.
        return Reply(speech(ask, VOTES[ask.seat], _prose(REPLY_WORDS - 15, call.started)), delay=delay)

    return script


def prompt_tokens(calls):
    return sum(len(call.shared) + len(call.prompt) + len(json.dumps(call.schema)) for call in calls) // 4


@dataclass
class Timing:
    seconds: float
    cpu_seconds: float
    megabytes: float


class Bench:
    def __init__(self, folder, server):
        self.folder = folder
        self.server = server
        # None of the caller's variables that could reach a real account, or hide the cost of certificates.
        kept = {name: os.environ[name] for name in ("PATH", "HOME", "LANG", "TMPDIR") if name in os.environ}
        self._env = {**kept, **server.env(), "DEBATESPEC_HOME": str(folder / "home")}

    def project(self, name, specs, extra=""):
        root = self.folder / name
        shutil.rmtree(root, ignore_errors=True)
        (root / "specs").mkdir(parents=True)
        (root / "debatespec.toml").write_text("providers.openai.concurrency = 200\n", encoding="utf-8")
        for number in range(specs):
            (root / "specs" / f"cache-{number}.yaml").write_text(SPEC + extra, encoding="utf-8")
        return root

    def recorded(self, name, specs, extra=""):
        """A project whose cassettes are recorded, and whose outputs are not yet written."""
        root = self.project(name, specs, extra)
        cassettes = self.folder / "cassettes"
        if not cassettes.exists():
            self.server.script = never_agreeing(0)
            source = self.project("source", 100)
            self.run(source)
            shutil.copytree(source / "specs" / "cassettes", cassettes)
        (root / "specs" / "cassettes").mkdir()
        for number in range(specs):
            shutil.copy(
                cassettes / f"cache-{number % 100}.yaml", root / "specs/cassettes" / f"cache-{number}.yaml"
            )
        return root

    def run(self, root, *words):
        self.server.calls.clear()
        return self.time([COMMAND, "run", "--yes", *words], root)

    def time(self, command, cwd=None):
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, env=self._env, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise SystemExit(f"{' '.join(command)} failed in {cwd}")
        per_megabyte = 1e6 if os.uname().sysname == "Darwin" else 1e3
        return Timing(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / per_megabyte)

"""The size of a cassette with a long context, and the memory that many such recordings take."""

import json
import random
import sys
from difflib import SequenceMatcher

from benchmarks.bench import _prose
from benchmarks.figures import row
from tests.support.command import COMMAND
from tests.support.debaters import asked, speech, usual

CONTEXT_BYTES = 1_000_000
_LAUNCHER = """
import pathlib, resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
pathlib.Path("peak").write_text(str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))
"""
SPEC = {
    "topic": "Should we cache product prices in Redis or in process?",
    "options": ["Redis", "In-process cache"],
    "context": ["notes.md"],
    "model": "openai/gpt-6.2-sol",
    "gates": {"quality": 0},
}


def cassettes(bench):
    def split_vote(call):
        ask = asked(call)
        call.body, call.shared = None, ""  # the stand-in need not keep every copy of the context
        if ask.kind != "turn":
            return usual(ask)
        return speech(ask, SPEC["options"][ask.seat.endswith("1")], _prose(285, call.started))

    bench.server.script = split_vote
    root = _project(bench, "wide", 1, seats=12, rounds=10)
    bench.run(root)
    megabytes = (root / "specs/cassettes/cache-0.yaml").stat().st_size / 1e6
    work = f"Cassette of {len(bench.server.calls)} calls on 1 MB of context"
    row(work, f"{megabytes:.1f} MB", "6 MB", megabytes < 6)

    root = _project(bench, "edited", 1, seats=3, rounds=1)
    before = _stored_context(bench, root)
    notes = root / "specs/notes.md"
    notes.write_text(notes.read_text("utf-8").replace("Note 4000:", "The edited note 4000:"), "utf-8")
    opcodes = SequenceMatcher(None, before, _stored_context(bench, root)).get_opcodes()
    changed = sum(
        max(end - start, new_end - new) for kind, start, end, new, new_end in opcodes if kind != "equal"
    )
    row("Lines of the stored context that a one-line edit changes", changed, 1, changed == 1)

    megabytes = peak_megabytes(bench, _project(bench, "sharing", 30, seats=3, rounds=3))
    row("Memory for recording 30 specs that share 1 MB", f"{megabytes:.0f} MB", "300 MB", megabytes < 300)


def _project(bench, name, specs, seats, rounds):
    root = bench.project(name, 0)
    # With an emoji, Python takes four bytes for every character.
    pick, words = random.Random(1), _prose(3000, 1).split()
    notes = "".join(f"Note {number}:\t{' '.join(pick.choices(words, k=18))} 🙂\n" for number in range(10_000))
    (root / "specs/notes.md").write_bytes(notes.encode()[:CONTEXT_BYTES].rpartition(b"\n")[0])
    for number in range(specs):
        keys = {"perspectives": [f"view {seat}" for seat in range(seats)], "rounds": rounds}
        spec = {**SPEC, **keys, "topic": f"{SPEC['topic']} Case {number}."}
        (root / f"specs/cache-{number}.yaml").write_text(json.dumps(spec), "utf-8")
    return root


def peak_megabytes(bench, root):
    """A child's peak includes its parent's, and the stand-in's is high, so a small process starts the run."""
    bench.time([sys.executable, "-c", _LAUNCHER, COMMAND, "run", "--yes"], root)
    return int((root / "peak").read_text("ascii")) / (1e6 if sys.platform == "darwin" else 1e3)


def _stored_context(bench, root):
    bench.run(root, "--update")
    text = (root / "specs/cassettes/cache-0.yaml").read_text("utf-8")
    return text.partition("\n    text:")[2].partition("\n  folder_rule:")[0].split("\n")

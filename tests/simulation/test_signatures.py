"""People sign, edit, re-record, delete, rename and merge in real git branches, on SYNTHETIC debates.

No decision may ever be in force in CI over a recording that was not sealed with that sign-off.
HISTORIES=200 runs the long version, and FIRST_SEED chooses where it starts.
"""

import hashlib
import os
import random
import re
import shutil
import subprocess
from collections import Counter

import pytest

from debatespec import run_all
from debatespec.decisions import seal
from debatespec.runner import replay
from tests.support.suite import commit, git, write

# The comments keep the keys far enough apart for git to merge edits to each.
SPEC = """\
topic: Where do we cache prices{where}?
options: [Redis, In process]
perspectives: [alpha, beta]
model: ollama/synthetic
rounds: 1
context: facts.md
{matrix}
#
repeat: 1
#
#
decided:
"""
MERGES = 3


class History:
    """It keeps its own account of what was sealed, by each cassette's bytes, and never reads a seal."""

    def __init__(self, team, seed, seen):
        self.team, self.seen, self.random = team, seen, random.Random(seed)
        self.root, self.steps = team.root / str(seed), [f"seed {seed}"]
        self.sealed = set()  # pairs of a signer and a recording
        self.recording_of_seal = {}  # by a seal's bytes
        has_matrix = seed % 4 == 3
        keys = {"where": " at {{ n }}", "matrix": "matrix: {n: [1, 2]}"} if has_matrix else {}
        files = {"specs/cache.yaml": SPEC.format(**{"where": "", "matrix": "", **keys})}
        files |= {"specs/facts.md": "It costs $1.\n", ".gitignore": "exports/\n", "debatespec.toml": ""}
        write(self.root, files)

    def play(self):
        self.run()
        commit(self.root)
        for number in range(MERGES):
            git(self.root, "switch", "-qc", f"branch-{number}")
            self.work()
            git(self.root, "switch", "-q", "main")
            self.work()
            self.merge(f"branch-{number}")
            self.check_in_ci()
            if self.random.random() < 0.5:
                self.do(self.run)
                self.check_in_ci()
            commit(self.root)
        shutil.rmtree(self.root)

    def work(self):
        signed = [self.accept, self.accept, self.redo, self.unsign, self.unsign, self.sign, self.lose_a_file]
        unsigned = [self.sign, self.sign, self.sign, self.update, self.update, self.accept, self.record_again]
        for _ in range(self.random.randint(1, 3)):
            usual = [self.rename, self.edit_facts, self.repeat, self.run]
            self.do(self.random.choice([*(signed if self.signer() else unsigned) * 2, *usual]))
        self.check_in_ci()
        commit(self.root)

    def do(self, step):
        self.steps.append(step.__name__)
        self.seen[step.__name__] += 1
        step()

    def sign(self):
        self.edit("decided:.*", f"decided: {{choice: Redis, by: Signer {len(self.steps)}}}")
        if self.random.random() < 0.8:  # some forget
            self.run()

    def unsign(self):
        self.edit("decided:.*", "decided:")
        if self.random.random() < 0.8:
            self.update()

    def edit_facts(self):
        write(self.root, {"specs/facts.md": f"It costs ${len(self.steps)}.\n"})

    def update(self):
        self.edit_facts()
        self.run(record_mode="new_episodes")

    def record_again(self):
        self.run(record_mode="all")

    def repeat(self):
        self.edit("repeat:.*", f"repeat: {self.random.randint(1, 2)}")
        self.run(record_mode="new_episodes")

    def accept(self):
        self.edit_facts()
        self.run(accept="It is small.")

    def redo(self):
        self.run(redo="summary")

    def lose_a_file(self):
        if files := sorted(self.root.glob("specs/cassettes/*")):
            self.random.choice(files).unlink()
        self.run(record_mode=self.random.choice(["once", "new_episodes", "all"]))

    def rename(self):
        """Its cassette and its seal may each be moved by hand, or be left for a run to find."""
        old, new = self.spec(), f"cache-{len(self.steps)}"
        for suffix in self.random.choice([[], [".yaml"], [".yaml", ".seal"]]):
            for path in self.root.glob(f"specs/cassettes/*{suffix}"):
                if path.stem.partition("[")[0] == old.stem:
                    path.rename(path.with_name(path.name.replace(old.stem, new)))
        old.rename(old.with_stem(new))
        if self.random.random() < 0.5:
            self.run()

    def merge(self, branch):
        """Each conflict goes to a side of its own, as in the hands of someone in a hurry."""
        self.steps.append("merge")
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        subprocess.run(["git", *identity, "merge", "--no-commit", branch], cwd=self.root, capture_output=True)
        conflicts = git(self.root, "diff", "--name-only", "--diff-filter=U").splitlines()
        self.seen["conflict" if conflicts else "clean merge"] += 1
        for name in conflicts:
            side = self.random.choice(["HEAD", branch])
            kept = subprocess.run(["git", "show", f"{side}:{name}"], cwd=self.root, capture_output=True)
            (self.root / name).unlink(missing_ok=True)
            if kept.returncode == 0:
                write(self.root, {name: kept.stdout})
        specs = sorted(self.root.glob("specs/*.yaml"))
        for extra in specs[1:]:
            extra.unlink()
        if not specs:
            git(self.root, "checkout", "HEAD", "--", "specs")

    def run(self, **options):
        signer, before = self.signer(), self.cassettes()
        seals = {path.stem: path.read_bytes() for path in self.root.glob("specs/cassettes/*.seal")}
        reports = run_all([self.root / "specs"], yes=True, **options)
        for report in reports if signer else ():
            assert not report.calls.live or "redo" in options, f"bought under a signature: {self.steps}"
            if not report.ok:
                continue
            now = self.cassettes()[report.name]
            # A cassette that the run renamed has gone from its old place.
            earlier = [before[report.name]] if report.name in before else [*before.values()]
            if any("now sealed" in warning for warning in report.warnings):
                named = self.recording_of_seal.get(seals.get(report.name))
                assert named in (None, *earlier), f"sealed over another's seal: {self.steps}"
                self.sealed.add((signer, now))
            elif ({"accept", "redo"} & options.keys()) and any(
                (signer, one) in self.sealed for one in earlier
            ):
                self.sealed.add((signer, now))
            self.recording_of_seal[(self.root / f"specs/cassettes/{report.name}.seal").read_bytes()] = now

    def check_in_ci(self):
        self.team.setenv(CI="true")
        reports = run_all([self.root / "specs"], write=False)
        self.team.setenv(CI=None)
        for report in reports:
            if report.standing in ("accepted", "drifted"):
                pair = (report.decided.by, _digest(report.cassette))
                assert pair in self.sealed, f"in force on a recording that was not sealed: {self.steps}"
            refusal = re.search("another recording|not sealed|no cassette", report.error or "")
            self.seen[refusal[0] if refusal and self.signer() else report.standing] += 1

    def spec(self):
        return next(self.root.glob("specs/*.yaml"))

    def signer(self):
        found = re.search(r"Signer \d+", self.spec().read_text("utf-8"))
        return found and found[0]

    def edit(self, pattern, line):
        self.spec().write_text(re.sub(pattern, line, self.spec().read_text("utf-8")), "utf-8")

    def cassettes(self):
        return {path.stem: _digest(path) for path in self.root.glob("specs/cassettes/*.yaml")}


def _digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def test_seeded_histories(team):
    first, seen = int(os.environ.get("FIRST_SEED", 0)), Counter()
    for seed in range(first, first + int(os.environ.get("HISTORIES", 4))):
        History(team, seed, seen).play()
    with team._capsys.disabled():
        print(dict(seen) if "HISTORIES" in os.environ else "", end="")
    assert {"accepted", "another recording", "not sealed", "clean merge", "conflict", "rename"} <= seen.keys()


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [(replay, "check_seal", lambda spec, recorded: None), (seal, "is_ci", lambda: False)],
    ids=["no seal is checked", "CI takes a missing seal"],
)
def test_it_finds_a_fault_that_is_put_back(team, monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=r"not sealed|under a signature|over another"):
        [History(team, seed, Counter()).play() for seed in range(20)]

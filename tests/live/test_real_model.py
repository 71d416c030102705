"""One short debate against a real model. LIVE_OLLAMA is the address of an Ollama that serves smollm2:135m."""

import json
import os

import pytest

from tests.support.command import debatespec

ADDRESS = os.environ.get("LIVE_OLLAMA")
SPEC = """
topic: Should a team of five cache prices in Redis or in process?
options: [Redis, In process]
style: quick
max_words: 40
perspectives: [speed, cost]
model: {{id: "ollama/smollm2:135m", temperature: 0.3, seed: {seed}, max_tokens: 1200}}
gates: {{quality: 0}}
"""


@pytest.mark.skipif(not ADDRESS, reason="LIVE_OLLAMA is not set")
def test_a_real_debate_is_recorded_and_replayed(tmp_path):
    def run(*words, env=None):
        done = debatespec("run", "cache.yaml", "--json", *words, cwd=folder, env=env, timeout=900)
        return json.loads(done.stdout)["specs"][0]

    # A model this small can repeat itself until its tokens run out. That must be reported as what it is.
    for seed in range(1, 13):
        folder = tmp_path / str(seed)  # or the last run would warn of the turns that the others bought
        folder.mkdir()
        (folder / "cache.yaml").write_text(SPEC.format(seed=seed), encoding="utf-8")
        live = run(env={"OLLAMA_HOST": ADDRESS})
        if live["status"] == "passed":
            break
        assert "max_tokens" in live["error"] or "could not be read" in live["error"]
    assert live["status"] == "passed"
    assert live["calls"]["live"] >= 3
    assert live["cost"]["output_tokens"] > 30
    assert set(live["decisions"][0]["votes"].values()) <= {"Redis", "In process", "other", "abstain"}

    replayed = run("--offline")
    assert replayed == {**live, "calls": {"live": 0, "replayed": live["calls"]["live"]}}

"""The advice benchmark's own counting, against a synthetic model."""

import pytest

from benchmarks.advice.__main__ import main
from benchmarks.advice.decisions import WORDINGS, decisions
from tests.support.debaters import debaters
from tests.support.standin import StandIn


def test_a_model_that_always_takes_one_option_is_right_half_the_time(tmp_path, monkeypatch, capsys):
    debate = debaters()

    def first_option(call):
        properties = call.schema["properties"]
        if "reasoning" in properties:
            return {"reasoning": "It is first.", "choice": properties["choice"]["enum"][0]}
        return debate(call)

    words = ["--model", "ollama/synthetic", "--folder", str(tmp_path), "--only", "cache", "printer"]
    with StandIn(first_option) as server:
        monkeypatch.setenv("OLLAMA_HOST", server.env()["OLLAMA_HOST"])
        main(words)
        first = capsys.readouterr().out
        assert len(server.calls) == 4 * (1 + 3 + 6)
    # Its cells are all unknown, so with criteria nothing is adopted.
    half = "2 of 4 right; adopted {0} right and {0} wrong"
    assert f"| All | {half.format(2)} | {half.format(2)} | {half.format(0)} |" in first
    main(words)  # with the model gone
    assert capsys.readouterr().out == first


@pytest.mark.parametrize("wording", WORDINGS)
def test_one_changed_fact_changes_each_answer(wording):
    found = list(decisions(wording))
    assert len(found) == 12
    for first, second in zip(found[::2], found[1::2], strict=True):
        assert {first.right, second.right} == set(first.options)
        lines = zip(first.context.splitlines(), second.context.splitlines(), strict=True)
        assert sum(one != other for one, other in lines) == 1

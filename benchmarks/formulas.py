"""What break-evens add to a replay, and `whatif` against that replay, for 12 options and 20 inputs."""

import random
import sys

import yaml

from benchmarks.figures import medians, ratio
from tests.support.command import COMMAND
from tests.support.debaters import debaters

OPTIONS, SHARED, OWN = 12, 10, 10
# The same replay, with the search taken out.
WITHOUT_BREAK_EVENS = """
import sys
from debatespec.cli import main
from debatespec.figures.formulas import break_even
break_even.break_evens = lambda point: []
sys.exit(main())
"""
WITH_BREAK_EVENS = WITHOUT_BREAK_EVENS.replace("break_even.break_evens = lambda point: []\n", "")


def _spec():
    """A model-written total with a step, a tier and compound growth, in which every input counts."""
    pick = random.Random(1)
    terms = [
        "ceil(amount0 / 25) * price0",
        "if(amount1 > 200, 0.8, 1) * amount1 * price1",
        "amount2 * (1 + growth)^3 * price2",
        *(f"amount{n} * price{n}" for n in range(3, OWN - 1)),
        f"price{OWN - 1}",
    ]
    inputs = {f"amount{n}": pick.randint(100, 400) for n in range(SHARED - 1)}
    inputs |= {"growth": "10%"} | {f"price{n}": {"unit": "$"} for n in range(OWN)}
    options = [
        {"name": f"Vendor {letter}", "facts": {f"price{n}": pick.randint(10, 40) for n in range(OWN)}}
        for letter in "ABCDEFGHIJKL"[:OPTIONS]
    ]
    total = {"name": "Total", "unit": "$", "better": "lower", "at_most": 90_000, "formula": " + ".join(terms)}
    keys = {"topic": "Which vendor?", "inputs": inputs, "options": options, "criteria": [total], "rounds": 1}
    return keys | {"model": "openai/gpt-6.2-sol", "gates": {"quality": 0}}


def formulas(bench, repeats=7):
    root = bench.project("formulas", 0)
    (root / "specs" / "vendor.yaml").write_text(yaml.safe_dump(_spec(), sort_keys=False), encoding="utf-8")
    bench.server.script = debaters()
    bench.run(root)

    def replay(script):
        return lambda: bench.time([sys.executable, "-c", script, "run", "--offline"], root)

    what_if, command, searched, unsearched = medians(
        lambda: bench.time([COMMAND, "whatif", "vendor", "amount0=400", "Vendor B.price1=12"], root),
        lambda: bench.run(root, "--offline"),
        replay(WITH_BREAK_EVENS),
        replay(WITHOUT_BREAK_EVENS),
        repeats=repeats,
    )
    ratio("`whatif` / a replay of that spec", what_if, command, 1)
    ratio("A replay with break-evens for 12 options and 20 inputs / without", searched, unsearched, 1.5)

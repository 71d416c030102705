"""`scripts/benchmark advice --model MODEL`: a row for each decision, and then the totals."""

import argparse
import sys
from pathlib import Path

from benchmarks.advice.decisions import decisions
from benchmarks.advice.ways import Adviser
from debatespec.base.errors import DebateSpecError
from debatespec.base.text import slug
from tests.support.debaters import debaters
from tests.support.standin import StandIn

WAYS = {"Asked once": Adviser.once, "Plain debate": Adviser.plain, "With criteria": Adviser.with_criteria}
# Providers that refuse these two go without them.
SAMPLING = {"temperature": 0.3, "seed": 7}


def main(words):
    parser = argparse.ArgumentParser(prog="scripts/benchmark advice")
    parser.add_argument("--model", required=True, metavar="PROVIDER/ID")
    parser.add_argument(
        "--folder", type=Path, help="keeps the replies; delete it to start afresh (default: .advice/MODEL)"
    )
    args = parser.parse_args(words)
    folder = (args.folder or Path(".advice", slug(args.model))).absolute()
    with StandIn() as stand_in:
        stand_in.script = debaters()
        try:
            results = _advise(Adviser({"id": args.model, **SAMPLING}, folder, stand_in.url))
        except DebateSpecError as error:
            raise SystemExit(str(error)) from None
    print()
    _heading("Decisions")
    for half in ("tuning", "held out", "all"):
        some = [(decision, advice) for decision, advice in results if half in (decision.half, "all")]
        _row(half.capitalize(), *(_total(some, way) for way in WAYS))


def _advise(adviser):
    _heading("Decision", "Kind", "Half")
    results = []
    for decision in decisions():
        advice = {way: reach(adviser, decision) for way, reach in WAYS.items()}
        _row(
            decision.name,
            decision.kind,
            decision.half,
            *(_verdict(decision, each) for each in advice.values()),
        )
        results.append((decision, advice))
    return results


def _verdict(decision, advice):
    if advice.choice == decision.right:
        return "right"
    return "no choice" if advice.choice is None else "wrong, adopted" if advice.is_adopted else "wrong"


def _total(results, way):
    verdicts = [_verdict(decision, advice[way]) for decision, advice in results]
    right, adopted = verdicts.count("right"), verdicts.count("wrong, adopted")
    return f"{right} of {len(verdicts)} right; {adopted} wrong and adopted"


def _heading(*first):
    _row(*first, *WAYS)
    _row(*["---"] * (len(first) + len(WAYS)))


def _row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

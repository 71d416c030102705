"""`scripts/benchmark advice --model MODEL`: a row for each decision, and then the totals."""

import argparse
import sys

from benchmarks.advice.decisions import WORDINGS, decisions
from benchmarks.advice.ways import once, plain, with_criteria
from benchmarks.real_model import add_model_flags, heading, real_model, row

WAYS = {
    "once": ("Asked once", once),
    "plain": ("Plain debate", plain),
    "criteria": ("With criteria", with_criteria),
}


def main(words):
    parser = argparse.ArgumentParser(prog="scripts/benchmark advice")
    add_model_flags(parser)
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=list(WAYS))
    parser.add_argument("--wording", nargs="+", choices=WORDINGS, default=WORDINGS)
    parser.add_argument("--only", nargs="+", metavar="NAME", help="decisions, or pairs, by name")
    args = parser.parse_args(words)
    ways = dict(WAYS[name] for name in args.ways)
    chosen = [
        decision
        for wording in args.wording
        for decision in decisions(wording)
        if not args.only or {decision.name, decision.name.rpartition("-")[0]} & set(args.only)
    ]
    if not chosen:
        parser.error("no decision has such a name")
    # The brief changes no vote, so a synthetic model writes it.
    with real_model(args, is_measured=lambda ask: ask.kind != "summary") as model:
        results = _advise(model, chosen, ways)
    print()
    heading("Decisions", *ways)
    for half in ("tuning", "held out", "all"):
        some = [(decision, advice) for decision, advice in results if half in (decision.half, "all")]
        row(half.capitalize(), *(_total(some, way) for way in ways))


def _advise(model, chosen, ways):
    heading("Decision", "Kind", "Half", *ways)
    results = []
    for decision in chosen:
        advice = {way: reach(model, decision) for way, reach in ways.items()}
        verdicts = (_verdict(decision, each) for each in advice.values())
        row(decision.name, decision.kind, decision.half, *verdicts)
        results.append((decision, advice))
    return results


def _verdict(decision, advice):
    if advice.choice is None:
        return "no choice"
    verdict = "right" if advice.choice == decision.right else "wrong"
    return f"{verdict}, adopted" if advice.is_adopted else verdict


def _total(results, way):
    verdicts = [_verdict(decision, advice[way]) for decision, advice in results]
    right = sum(each.startswith("right") for each in verdicts)
    adopted = f"adopted {verdicts.count('right, adopted')} right and {verdicts.count('wrong, adopted')} wrong"
    return f"{right} of {len(verdicts)} right; {adopted}"


if __name__ == "__main__":
    main(sys.argv[1:])

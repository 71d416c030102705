"""`scripts/benchmark reading --data PATH [--model MODEL]`: search and marks, against people's labels."""

import argparse
import sys
from pathlib import Path

from benchmarks.reading.agreements import agreements as all_agreements
from benchmarks.reading.agreements import chosen
from benchmarks.reading.search import print_recall
from benchmarks.reading.table import print_scores, read_table
from benchmarks.real_model import add_model_flags, real_model


def main(words):
    parser = argparse.ArgumentParser(prog="scripts/benchmark reading")
    add_model_flags(parser, is_required=False)
    parser.add_argument("--seed", type=int, default=7, help="draws the specs that measure the search")
    parser.add_argument("--data", required=True, type=Path, help="ContractNLI's dev.json, or its folder")
    parser.add_argument("--half", choices=("held out", "tuning"), default="held out")
    parser.add_argument("--first", type=int, choices=range(2, 7), help="only so many of its six agreements")
    args = parser.parse_args(words)
    print_recall(all_agreements(args.data), args.seed)
    if not args.model:
        return
    print()
    agreements = chosen(args.data, args.half)[: args.first]
    # The speeches and the brief change no cell, so a synthetic model writes them.
    with real_model(args, is_measured=lambda ask: ask.kind in ("assessment", "check")) as model:
        print_scores(read_table(model, agreements))


if __name__ == "__main__":
    main(sys.argv[1:])

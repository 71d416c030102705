"""`scripts/benchmark statements --model MODEL`: how many statements of each kind the check lets through."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from benchmarks.real_model import SIDE_BY_SIDE, add_model_flags, heading, real_model, row
from debatespec.base.sandbox import render_template
from debatespec.debate.answers import Unreadable
from debatespec.debate.turns.check import VERDICTS, CheckSchema, Pair


def labelled_pairs():
    """Whether each pair's passage supports its statement."""
    entries = yaml.safe_load(Path(__file__).with_name("statements.yaml").read_text(encoding="utf-8"))
    return {
        Pair(entry["passage"], statement): label == "supported"
        for entry in entries
        for label in ("supported", "unsupported")
        for statement in entry[label]
    }


def verdict_on(model, pair):
    """By the check's own prompts and schema. None where the reply has no verdict."""
    schema = CheckSchema([pair])
    system = render_template("prompts/checker.j2", {}, model.folder).strip()
    prompt = render_template("prompts/check.j2", schema.for_prompt(), model.folder).strip()
    try:
        reply = model.ask(system, prompt, schema.schema(), schema.name)
        return schema.read(reply.text, (system, prompt)).checks[0].verdict
    except Unreadable:
        return None


def main(words):
    parser = argparse.ArgumentParser(prog="scripts/benchmark statements")
    add_model_flags(parser)
    labels = labelled_pairs()
    with real_model(parser.parse_args(words)) as model, ThreadPoolExecutor(SIDE_BY_SIDE) as pool:
        verdicts = dict(zip(labels, pool.map(lambda pair: verdict_on(model, pair), labels), strict=True))
    heading("Statements", *VERDICTS, "No verdict")
    for name, label in (("True", True), ("False", False)):
        given = [verdict for pair, verdict in verdicts.items() if labels[pair] == label]
        row(f"{name} ({len(given)})", *(given.count(each) for each in (*VERDICTS, None)))
    print()
    for pair, verdict in verdicts.items():
        if labels[pair] != (verdict == "supports"):
            print(f"- {'Stopped' if labels[pair] else 'Let through'}: {pair.statement}")


if __name__ == "__main__":
    main(sys.argv[1:])

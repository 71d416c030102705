"""What caching saves and how closely a rate limit is followed, under the makers' rules on the stand-in."""

import json

from benchmarks.bench import CALL_SECONDS, VOTES, never_agreeing
from benchmarks.figures import ratio, row
from tests.support import largest_table
from tests.support.debaters import asked, usual
from tests.support.maker_rules import CacheRules, RateLimit
from tests.support.simulated_limits import fifty_debates
from tests.support.standin import Reply

MODEL = "openai/gpt-6.2-sol"
CACHING_MODELS = ("anthropic/claude-sonnet-5-5", MODEL, "openrouter/anthropic/claude-sonnet-5.5")
CONTEXT_TOKENS = 30_000
_PARAGRAPH = "The price service answers many reads at its peak hour, and takes few writes.\n\n"


def _agreeing(call):
    return Reply(usual(asked(call)), delay=CALL_SECONDS)


def _billed(bench, models, rounds):
    root = bench.project("cached", 1, "context: [facts.md]\n")
    facts, spec = root / "specs" / "facts.md", root / "specs" / "cache-0.yaml"
    facts.write_text(_PARAGRAPH * (CONTEXT_TOKENS * 4 // len(_PARAGRAPH)), encoding="utf-8")
    seats = [{"name": name, "model": model} for name, model in zip(VOTES, models, strict=True)]
    text = spec.read_text(encoding="utf-8").replace(f"[{', '.join(VOTES)}]", str(seats))
    spec.write_text(text.replace(MODEL + "\n", f"{models[0]}\n"), encoding="utf-8")
    script = never_agreeing(CALL_SECONDS) if rounds == 3 else _agreeing
    rules = bench.server.script = CacheRules(script)
    bench.run(root)
    assert len(bench.server.calls) == 3 * rounds + 1
    return rules


def _billed_with_a_table(bench, models, tokens=CONTEXT_TOKENS, **keys):
    root = bench.project("table", 0)
    (root / "specs" / "quotes").mkdir()
    for name, text in largest_table.documents(tokens).items():
        (root / "specs" / "quotes" / name).write_text(text, encoding="utf-8")
    names = largest_table.SPEC["perspectives"]
    seats = [{"name": name, "model": model} for name, model in zip(names, models, strict=True)]
    spec = {**largest_table.SPEC, "context": ["quotes"], "perspectives": seats, **keys}
    (root / "specs" / "vendor.yaml").write_text(json.dumps(spec), encoding="utf-8")
    rules = bench.server.script = CacheRules(largest_table.citing_debaters(delay=0.1))
    bench.run(root)
    return rules


def _bill_row(work, rules, most):
    measured = f"{rules.share_of_list:.1%} ({rules.writes} written, {rules.reads} read)"
    row(f"Input's bill / list, {work}", measured, f"{most:.0%}", rules.share_of_list <= most)


def caching(bench):
    cases = [(f"3 rounds on {model}", [model] * 3, 3, 0.35) for model in CACHING_MODELS]
    cases += [(f"1 round on {model}", [model] * 3, 1, 1) for model in CACHING_MODELS]
    for work, models, rounds, most in [*cases, ("1 round, a seat on each", CACHING_MODELS, 1, 1)]:
        _bill_row(work, _billed(bench, models, rounds), most)
    for model in CACHING_MODELS:
        _bill_row(f"the largest table on {model}", _billed_with_a_table(bench, [model] * 3), 0.25)
    searched = _billed_with_a_table(bench, [MODEL] * 3, 2 * CONTEXT_TOKENS, context_budget=CONTEXT_TOKENS)
    _bill_row("the largest table on a folder that is searched", searched, 0.25)
    _bill_row("the largest table, a seat on each", _billed_with_a_table(bench, CACHING_MODELS), 1)


def pacing(bench):
    calls = bench.server.calls
    for kind, most, seconds in (("bucket", 300, 60), ("sliding window", 250, 60)):
        limit = bench.server.script = RateLimit(never_agreeing(CALL_SECONDS), kind, most, seconds)
        bench.run(bench.project("limited", 50))
        span = max(call.ended for call in calls) - min(call.started for call in calls)
        work, refused = f"50 specs at {most} a minute ({kind})", limit.refused / len(calls)
        ratio(f"{work} / the least", span, limit.least_seconds(len(limit.accepted)) + CALL_SECONDS, 1.3)
        row(f"{work}: refused", f"{refused:.1%} of {len(calls)}", "10%", refused < 0.1)
    runs = [
        fifty_debates(kind, a_minute, 60, round_trip=0.2, call_seconds=10)
        for kind in RateLimit.KINDS
        for a_minute in (10, 30, 60, 120)
    ]
    finished, slowest, refused = (
        worst(each) for worst, each in zip((all, max, max), zip(*runs, strict=True), strict=True)
    )
    measured = f"{slowest:.2f} ×, {refused:.1%} refused"
    is_met = finished and slowest <= 1.3 and refused < 0.1
    row(f"The worst of {len(runs)} limits, on a simulated clock", measured, "1.3 ×, 10%", is_met)

"""A spec's gates, checked against its result as pytest checks assertions."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from debatespec.base.errors import RenderError
from debatespec.base.sandbox import evaluate
from debatespec.base.text import dollars, listing, plural, shorten
from debatespec.result import SEVERITIES, Decision, Gate, Result
from debatespec.runner.requirements_gate import requirements_gate
from debatespec.spec.model import Gates

_STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_LOOKUP = re.compile(rf"{_STRING}|(?<![\w.])([A-Za-z_]\w*)(?:\.\w+\b(?!\()|\[(?:{_STRING}|-?\d+)\])*")
_MOST_LISTED = 10


def gate_names(gates: Gates) -> list[str]:
    """In the order of `check_gates`. The quorum is always checked."""
    declared = [
        name for name in _CHECKS if getattr(gates, name) is not None and getattr(gates, name) is not False
    ]
    return ["quorum", *declared, *["assert"] * len(gates.assertions)]


def unique_names(names: Sequence[str]) -> list[str]:
    """Test names for gates: several assertions become assert[1], assert[2] and so on."""
    return [
        f"{name}[{names[: index + 1].count(name)}]" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]


def check_gates(gates: Gates, result: Result, voters: int) -> list[Gate]:
    entry = (
        {key: value for key, value in result.entry().items() if key not in ("status", "gates")}
        if gates.assertions
        else {}
    )
    return [
        quorum_gate(gates, result, voters),
        *(_CHECKS[name](gates, result) for name in gate_names(gates) if name in _CHECKS),
        *(_assertion(expression, entry) for expression in gates.assertions),
    ]


def quorum_gate(gates: Gates, result: Result, voters: int) -> Gate:
    spoke = {turn.seat for turn in result.turns if turn.kind in ("speech", "objection")}
    # A review with no findings has no turns, and its voters are only those who were asked.
    answered = len(spoke.difference(result.missing)) if result.turns else voters
    needed = min(gates.quorum or voters, voters)
    failures = (f"{turn.seat}, round {turn.round}: {turn.failure}" for turn in result.turns if turn.failure)
    return _gate(
        "quorum", answered >= needed, f"{needed} of {voters} seats", f"{answered} of {voters} seats", failures
    )


def unpriced_gate(cap: float, models: Iterable[str]) -> Gate:
    """An unknown price is not zero."""
    cures = (
        f"No price is known for {model}. Set one in debatespec.toml, in dollars per million tokens:\n"
        f'  prices."{model}" = {{input = 2.00, output = 10.00}}'
        for model in dict.fromkeys(models)
    )
    return _gate("max_cost", False, f"at most {dollars(cap)}", "unknown", cures)


def _gate(name: str, passed: bool, expected: str, actual: str, detail: Iterable[str] = ()) -> Gate:
    return Gate(
        name=name, passed=passed, expected=expected, actual=actual, detail="" if passed else "\n".join(detail)
    )


def _quality(gates: Gates, result: Result) -> Gate:
    least = gates.quality or 0
    scored = [(turn, turn.quality) for turn in result.turns if turn.quality]
    lowest = min((quality.score for _, quality in scored), default=None)
    thin = [
        f"{turn.seat}, round {turn.round}: {quality.score} points; it lacks "
        + listing(
            part for part in ("length", "sources", "example", "engagement") if getattr(quality, part) is False
        )
        for turn, quality in scored
        if quality.score < least
    ]
    actual = "no scored turn" if lowest is None else f"lowest {lowest}"
    expected = f"at least {least} points a turn" if least else "any score"
    return _gate("quality", not thin, expected, actual, _some(thin))


def _consensus(gates: Gates, result: Result) -> Gate:
    least, score, detail = gates.consensus or 0, result.consensus or 0, _votes(result.decisions)
    if alike := result.similarity:
        # Similarity may withhold consensus, but never grant it.
        score = min(alike.score, alike.votes_score)
        detail.insert(
            0, f"The lower of similarity ({alike.score:.2f}) and votes ({alike.votes_score:.2f}) counts."
        )
    # An average would let clear votes on some findings outweigh a split on another.
    if serious := _above_the_bar(gates, result):
        score = min(finding.share for finding in serious)
        detail = _votes(finding for finding in serious if finding.share < least)
    return _gate("consensus", score >= least, f"at least {_percent(least)}", _percent(score), detail)


def _decision(gates: Gates, result: Result) -> Gate:
    expected = gates.decision or {}
    named = [decision for decision in result.decisions if decision.id in expected]
    wrong = [decision for decision in named if decision.choice != expected[decision.id]]

    def worded(choices: Mapping[str, str | None]) -> str:
        prefix = "{}: " if len(result.decisions) > 1 else ""
        return ", ".join(
            prefix.format(point) + (choice or "no majority") for point, choice in choices.items()
        )

    actual = {decision.id: decision.choice for decision in named}
    return _gate("decision", actual == expected, worded(expected), worded(actual), _votes(wrong))


def _winner(gates: Gates, result: Result) -> Gate:
    detail = []
    if verdict := result.verdict:
        detail = [
            f"The proposer scored {verdict.proposer_total} and the challenger {verdict.challenger_total}."
        ]
        detail += [verdict.conflict] if verdict.conflict else []
    return _gate("winner", result.winner == gates.winner, str(gates.winner), str(result.winner), detail)


def _max_cost(gates: Gates, result: Result) -> Gate:
    cap, spent = gates.max_cost or 0, result.cost.total_usd
    if spent is None:
        unknown = [seat for seat in result.cost.by_seat if seat.usd is None]
        if all(seat.price for seat in unknown):
            silent = listing(dict.fromkeys(seat.model for seat in unknown))
            cure = (
                f"The server of {silent} reported no tokens. Turn its usage reporting on, or remove max_cost."
            )
            return _gate("max_cost", False, f"at most {dollars(cap)}", "unknown", [cure])
        return unpriced_gate(cap, (seat.model for seat in unknown if not seat.price))
    by_seat = (f"{seat.seat} ({seat.model}): {dollars(seat.usd)}" for seat in result.cost.by_seat)
    return _gate("max_cost", spent <= cap, f"at most {dollars(cap)}", dollars(spent), by_seat)


def _max_severity(gates: Gates, result: Result) -> Gate:
    allowed = gates.max_severity or "medium"
    upheld = [(each, each.finding) for each in result.decisions if each.finding and each.choice == "upheld"]
    worst = max((finding.severity for _, finding in upheld), key=SEVERITIES.index, default=None)
    worse = [each for each in _above_the_bar(gates, result) if each.choice == "upheld"]
    actual = f"a {worst} finding upheld" if worst else "no finding upheld"
    return _gate("max_severity", not worse, f"nothing upheld above {allowed}", actual, _votes(worse))


def _above_the_bar(gates: Gates, result: Result) -> list[Decision]:
    """The findings that are worse than `max_severity` allows."""
    bar = SEVERITIES.index(gates.max_severity or "medium")
    return [
        each for each in result.decisions if each.finding and SEVERITIES.index(each.finding.severity) > bar
    ]


def _verified_quotes(_: Gates, result: Result) -> Gate:
    quotations = [
        (f"{turn.seat}, round {turn.round}", quotation.text, quotation.verified)
        for turn in result.turns
        for ballot in turn.ballots
        for quotation in ballot.quotations
    ]
    quotations += [
        (f"finding {each.id}", each.finding.quotation, each.finding.verified)
        for each in result.decisions
        if each.finding
    ]
    quotations += [
        (f"{view.seat}, on {option}", view.quotation.text, view.quotation.verified)
        for decision in result.decisions
        for option, assessment in decision.comparison.items()
        for cell in assessment.cells.values()
        for view in cell.views
        if view.quotation
    ]
    false = [f'{who}: "{shorten(text, 120)}"' for who, text, verified in quotations if not verified]
    actual = f"{len(quotations) - len(false)} of {plural(len(quotations), 'quotation')} found"
    return _gate("verified_quotes", not false, "every quotation in the context", actual, _some(false))


def _stability(gates: Gates, result: Result) -> Gate:
    least, measured = gates.stability or 0, result.stability
    share = measured.share if measured else 0
    detail = (
        f"{point}: " + ", ".join(f"{choice} in {plural(runs, 'run')}" for choice, runs in wins.items())
        for point, wins in (measured.wins if measured else {}).items()
    )
    return _gate(
        "stability", share >= least, f"at least {_percent(least)} of runs alike", _percent(share), detail
    )


def _current(_: Gates, result: Result) -> Gate:
    has_drifted = result.standing == "drifted"
    cure = 'If the decision still holds, say so with `--accept "REASON"`. If not, supersede it.'
    actual = listing(result.drift) if has_drifted else "no change"
    return _gate("current", not has_drifted, "no change since the sign-off", actual, [cure])


def _assertion(expression: str, entry: Mapping[str, Any]) -> Gate:
    try:
        value = evaluate(expression, entry)
    except RenderError as error:
        return _gate(
            "assert", False, expression, "an error", [str(error), f"Its names are {listing(entry)}."]
        )
    return _gate("assert", bool(value), expression, "true" if value else "false", _values(expression, entry))


def _values(expression: str, entry: Mapping[str, Any]) -> Iterator[str]:
    for lookup in dict.fromkeys(found[0] for found in _LOOKUP.finditer(expression) if found[1] in entry):
        try:
            yield f"where {lookup} = {shorten(repr(evaluate(lookup, entry)), 300)}"
        except RenderError:
            yield f"where {lookup} is not defined"


def _votes(decisions: Iterable[Decision]) -> list[str]:
    lines = []
    for decision in decisions:
        found = decision.finding
        place = f" ({found.severity}, {found.file}{f':{found.line}' if found.line else ''})" if found else ""
        lines.append(f"{shorten(decision.question, 160)}{place}")
        for seat, vote in decision.votes.items():
            argument = decision.ballots[seat].key_argument if seat in decision.dissent else ""
            lines.append(
                f"  {seat}: {vote or 'no vote'}"
                + (f' (dissent: "{shorten(argument, 200)}")' if argument else "")
            )
    return lines


def _some(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], f"and {more} more"] if more > 1 else lines


def _percent(share: float) -> str:
    return f"{round(share * 100, 2):g}%"


_CHECKS: Mapping[str, Callable[[Gates, Result], Gate]] = {
    "quality": _quality,
    "consensus": _consensus,
    "decision": _decision,
    "requirements": requirements_gate,
    "winner": _winner,
    "max_cost": _max_cost,
    "max_severity": _max_severity,
    "verified_quotes": _verified_quotes,
    "stability": _stability,
    "current": _current,
}

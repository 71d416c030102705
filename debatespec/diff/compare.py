"""What differs between two snapshots of a spec, as plain text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from debatespec.account import Account, account_of
from debatespec.account.firmness import consensus_label
from debatespec.account.wording import count_words, is_short_of_votes, percent, sentences
from debatespec.base.text import dollars, one_line, plural, shorten
from debatespec.diff.cells import cells_of, table_keys_of
from debatespec.diff.snapshot import Snapshot
from debatespec.diff.votes import MovedVote, moved_votes, paired_decisions, same_choice
from debatespec.result import Decision, Result
from debatespec.spec.model_ref import ModelRef

Facts = Mapping[str, str]  # by label


class Row(NamedTuple):
    label: str
    before: str | None  # None where that side has no such thing
    after: str | None


@dataclass(frozen=True)
class Change:
    name: str
    before: Snapshot | None
    after: Snapshot | None
    flips: list[Row]  # the choices that differ
    outcome: list[Row]
    votes: list[MovedVote]
    cells: list[Row]
    inputs: list[Row]
    texts: list[Row]  # the context files and the background, whole

    @property
    def turned(self) -> list[str]:
        """The findings that have turned since the other side."""
        known = self.before.turned if self.before else ()
        return [words for words in (self.after.turned if self.after else ()) if words not in known]

    @property
    def is_empty(self) -> bool:
        if self.before is None or self.after is None or self.before.problem != self.after.problem:
            return False
        return not (self.outcome or self.votes or self.cells or self.inputs or self.texts)


def compare_all(before: Mapping[str, Snapshot], after: Mapping[str, Snapshot]) -> list[Change]:
    """Both map folded names to snapshots."""
    before, after = _with_cases(before, after), _with_cases(after, before)
    return [compare(before.get(name), after.get(name)) for name in {**after, **before}]


def compare(before: Snapshot | None, after: Snapshot | None) -> Change:
    either = after or before
    assert either is not None
    then, now = _result(before), _result(after)
    rows = [*_decision_rows(then, now), *_all_rows(_outcome(then), _outcome(now))]
    # Of a debate that was held again, it is news that the choice stood, and what that cost.
    steady = ("Decision", "Winner", "Models' bill") if then and now and then.turns != now.turns else ()
    outcome = [row for row in rows if row.before != row.after or row.label in steady]
    inputs, texts = [], []
    if before and after:
        inputs = [
            row for facts in (_declared, _models, _upstream) for row in _rows(facts(before), facts(after))
        ]
        if then is None or now is None or "state.json" in (before.origin, after.origin):
            inputs += _rows(_demands(before), _demands(after))
        texts = _rows(_texts(before), _texts(after))
    return Change(
        name=either.name,
        before=before,
        after=after,
        flips=list(_flips(then, now)) if then and now else [],
        outcome=outcome,
        votes=moved_votes(then, now) if then and now else [],
        cells=list(_moved_cells(then, now)) if then and now else [],
        inputs=inputs,
        texts=texts,
    )


def _with_cases(side: Mapping[str, Snapshot], other: Mapping[str, Snapshot]) -> dict[str, Snapshot]:
    """An invalid file has no cases to list, which does not mean that they were removed."""
    filled: dict[str, Snapshot] = {}
    for name, snapshot in side.items():
        cases = [each for each in other if each.startswith(f"{name}[")] if snapshot.spec is None else []
        filled |= dict.fromkeys(cases or [name], snapshot)
    return filled


def _rows(before: Facts | None, after: Facts | None) -> list[Row]:
    """None means unknown, so nothing can be said to have changed."""
    if before is None or after is None:
        return []
    return [row for row in _all_rows(before, after) if row.before != row.after]


def _all_rows(before: Facts, after: Facts) -> list[Row]:
    return [Row(label, before.get(label), after.get(label)) for label in {**after, **before}]


def _result(snapshot: Snapshot | None) -> Result | None:
    """The tallies of a debate that has not finished are no decisions, and must not show as flips."""
    result = snapshot.result if snapshot else None
    return result.model_copy(update={"decisions": []}) if result and not result.outcome else result


def _pairs(then: Result | None, now: Result | None) -> list[tuple[Decision | None, Decision | None]]:
    if then and now:
        return paired_decisions(then, now)
    return [(each, None) for each in (then.decisions if then else ())] + [
        (None, each) for each in (now.decisions if now else ())
    ]


def _flips(then: Result, now: Result) -> Iterator[Row]:
    if then.winner and now.winner and then.winner != now.winner:
        yield Row("Winner", then.winner, now.winner)
    for old, new in paired_decisions(then, now):
        if old and new and not same_choice(old.choice, new.choice):
            yield Row(new.question, old.choice or "split", new.choice or "split")


def _moved_cells(then: Result, now: Result) -> Iterator[Row]:
    for old, new in paired_decisions(then, now):
        if old and new:
            yield from _rows(cells_of(old, new.id), cells_of(new, new.id))


def _decision_rows(then: Result | None, now: Result | None) -> Iterator[Row]:
    for old, new in _pairs(then, now):
        decision = new or old
        assert decision is not None
        label = "Decision" if decision.id == "main" else shorten(decision.question, 120)
        yield Row(label, _tally(old) if old else None, _tally(new) if new else None)


def _tally(decision: Decision) -> str:
    counts = ", ".join(f"{option} {count}" for option, count in decision.counts.items() if count)
    text = f"split ({counts or 'no votes'})"
    if is_short_of_votes(decision):
        text = f"too few to decide ({count_words(decision.votes)})"
    if decision.choice:
        text = f"{decision.choice} ({decision.counts.get(decision.choice, 0)} of {len(decision.votes)})"
    if decision.finding:
        text += f", {decision.finding.severity}"
    return f"{text}; {decision.ruling.by} ruled {decision.ruling.choice}" if decision.ruling else text


def _outcome(result: Result | None) -> Facts:
    if result is None:
        return {}
    account = account_of(result)
    facts: dict[str, str] = {"Standing": account.standing}
    if verdict := result.verdict:
        scores = f"proposer {verdict.proposer_total}, challenger {verdict.challenger_total}"
        facts["Winner"] = f"{verdict.winner} ({scores})"
    if result.outcome:
        facts[consensus_label(result)] = (
            f"{percent(result.consensus or 0)}, {result.outcome.replace('_', ' ')}"
        )
    if stability := result.stability:
        facts["Stability"] = f"{percent(stability.share)} of {plural(stability.runs, 'run')}"
    if signed := result.decided:
        when = f" on {signed.date}" if signed.date else ""
        why = f": {signed.why}" if signed.why else ""
        facts["Sign-off"] = f"{'; '.join(signed.choices.values())}, by {signed.by}{when}{why}"
    for objection in account.objections:
        facts[f"Objection from {objection.by}: {shorten(objection.text, 200)}"] = objection.effect
    for number, change in enumerate(account.accepted_changes, 1):
        facts[f"Accepted change {number}"] = change
    for part in result.summary.edited if result.summary else ():
        facts[f"Edited by a person: {part}"] = _edited_words(account, part)
    people = {
        "Title": result.title,
        "Deciders": ", ".join(result.deciders),
        "Links": ", ".join(result.links),
        "Review by": result.review_by,
        "Supersedes": ", ".join(earlier.name for earlier in result.supersedes),
    }
    facts |= {label: text for label, text in people.items() if text}
    facts["Status"] = result.status
    for gate in result.gates:
        if gate.name == "assert":
            facts[f"Gate assert {gate.expected}"] = "passes" if gate.passed else "FAILS"
        else:
            failure = f"FAILS: expected {gate.expected}, got {gate.actual}"
            facts[f"Gate {gate.name}"] = f"passes: {gate.expected}" if gate.passed else failure
    if result.recorded_at:
        facts["Models' bill"] = dollars(result.cost.total_usd)
        facts["Recorded"] = result.recorded_at.replace("T", " ").replace("Z", " UTC")
    return facts


def _edited_words(account: Account, part: str) -> str:
    """A part of the brief as one text, so that any change to it makes a row."""
    advice, options = account.advice, [option for point in account.points for option in point.options]
    parts: dict[str, list[str]] = {
        "situation": [account.situation.problem],
        "reasons": [reason for point in account.points for reason in point.reasons],
        "options": [text for each in options for text in (*each.pros, *each.cons, each.why_lost)],
        "risks": [text for risk in advice.risks for text in (risk.text, risk.mitigation)],
        "open_questions": account.open_questions,
        "actions": [text for step in advice.steps for text in (step.text, step.owner, step.due)],
    }
    texts = parts.get(part, getattr(advice, part, ""))
    return (one_line(texts) if isinstance(texts, str) else sentences(texts)) or "removed"


def _declared(snapshot: Snapshot) -> Facts | None:
    """What the file says, less what the other comparisons show. A key that is left out has no fact."""
    if (spec := snapshot.spec) is None:
        return None
    facts: dict[str, object] = {"Topic": spec.topic, "Options": spec.options and "; ".join(spec.options)}
    for point in spec.decisions or ():
        facts[f"Point {point.id}"] = f"{point.question} ({'; '.join(point.options)})"
    facts |= table_keys_of(spec)
    facts["File"] = spec.path.relative_to(spec.project.root).as_posix()
    facts |= {key: getattr(spec, key) for key in ("protocol", "style", "rounds", "max_words", "repeat")}
    facts |= {key: getattr(spec, key) for key in ("research", "skip", "xfail")}
    facts |= {"tags": ", ".join(spec.tags), "needs": ", ".join(spec.needs)}
    facts |= {"applies_to": ", ".join(spec.applies_to), "record": spec.record}
    for rule in spec.rules:
        facts[f"Rule: {rule.words(spec.applies_to, '“{}”'.format)}"] = rule.why or "listed"
    facts["exports"] = ", ".join(export.path or export.format for export in spec.exports)
    facts |= {f"matrix.{variable}": value for variable, value in spec.case.items()}
    facts |= {"moderator.style": spec.moderator.style, "expert.from_start": spec.expert.from_start}
    facts |= {f"consensus.{key}": value for key, value in spec.consensus}
    seats = spec.listed_seats
    facts["Seats"] = ", ".join(seat.name for seat in seats) or spec.perspectives
    facts |= {f"Focus of {seat.name}": seat.focus for seat in seats}
    return {label: _worded(value) for label, value in facts.items() if value}


def _demands(snapshot: Snapshot) -> Facts | None:
    """The gates and the sign-off as written, for where no replayed result shows them."""
    if (spec := snapshot.spec) is None:
        return None
    gates = spec.gates.model_dump(exclude_defaults=True, by_alias=True)
    signed = spec.decided.model_dump(exclude_defaults=True) if spec.decided else {}
    return {
        f"{parent}.{key}": _worded(value)
        for parent, values in (("gates", gates), ("decided", signed))
        for key, value in values.items()
    }


def _models(snapshot: Snapshot) -> Facts | None:
    """The declared model where there is one, else the one that the recording chose."""
    spec, result = snapshot.spec, snapshot.result
    if spec is None and result is None:
        return None
    models = {each.name: each.model for each in (*result.seats, *result.officials)} if result else {}
    if spec:
        seats = spec.listed_seats
        if seats and result:
            gone = {each.name for each in result.seats} - {seat.name for seat in seats}
            models = {name: model for name, model in models.items() if name not in gone}
        own = {"moderator": spec.moderator.model, "judge": spec.judge, "expert": spec.expert.model}
        own |= {seat.name: seat.model for seat in seats}
        written = {seat.name for seat in seats if seat.turns}
        for name in [*models, *(seat.name for seat in seats), *(name for name in own if own[name])]:
            model = own.get(name) or (None if name in ("expert", "researcher") else spec.model)
            if name in written or model:
                models[name] = "written" if name in written else _worded(model)
    return {f"Model of {name}": model for name, model in models.items()}


def _upstream(snapshot: Snapshot) -> Facts | None:
    needs = snapshot.result.needs if snapshot.needs is None and snapshot.result else snapshot.needs
    if needs is None:
        return None
    return {f"Upstream {each.spec}: {shorten(each.question, 100)}": each.choice for each in needs}


def _texts(snapshot: Snapshot) -> Facts | None:
    spec, result, context = snapshot.spec, snapshot.result, snapshot.context
    if context is None and result:
        context = {file.path: file.text for file in result.context}
    if context is None:
        return None
    background = spec.background if spec else result.background if result else ""
    texts = {path: text.rstrip() for path, text in context.items()}
    return {**texts, "background": background.strip()} if background.strip() else texts


def _worded(value: object) -> str:
    if isinstance(value, ModelRef):
        tuning = value.model_dump(exclude={"id"}, exclude_none=True)
        return value.id + (
            f" ({', '.join(f'{key} {each}' for key, each in tuning.items())})" if tuning else ""
        )
    if isinstance(value, list | dict):
        return "; ".join(map(_worded, value.values() if isinstance(value, dict) else value))
    return "true" if value is True else one_line(str(value))

"""What one debate takes from others: the decisions that it needs or supersedes, and its matrix's table."""

from collections.abc import Mapping, Sequence

from debatespec.account import account_of
from debatespec.account.wording import distinct, is_concluded
from debatespec.base.errors import DebateSpecError
from debatespec.base.files import shown
from debatespec.base.text import fold, listing, sentence
from debatespec.decisions.standing import ENDED, standing_of_record
from debatespec.result import Matrix, MatrixCase, Result, Upstream
from debatespec.result.people import RelatedDecision
from debatespec.runner.assembly import assemble
from debatespec.runner.options import Cures
from debatespec.runner.replay import replay_as_recorded
from debatespec.runner.report import Report
from debatespec.spec.model import Spec
from debatespec.spec.project.records import ExistingRecord


def upstream_choices(spec: Spec, results: Mapping[str, Result]) -> list[Upstream]:
    """The questions and choices of the specs that this one needs, and nothing more of them."""
    choices = []
    for name in spec.needs:
        if record := spec.records.get(name):
            choices.append(_record_choice(record))
            continue
        result = results[name]
        if result.standing == "rejected":
            raise DebateSpecError(f"It needs {name}, which was rejected. Remove it from `needs`.")
        if not is_concluded(result):
            why = result.error or (
                "It is skipped." if result.status == "skipped" else f"It is {result.status}."
            )
            raise DebateSpecError(
                f"It needs {name}, which has no result. Settle that one first.\n{name}: {why}"
            )
        if result.failed_gates and not result.decided:
            gates = listing(dict.fromkeys(f"`{gate.name}`" for gate in result.failed_gates))
            raise DebateSpecError(
                f"It needs {name}, where {gates} failed. Settle that one first, or sign it off with "
                f"`decided` in {result.spec}."
            )
        questions = {decision.id: decision.question for decision in result.decisions}
        for point, choice in result.choices.items():
            question = questions.get(point, result.topic)
            if choice is None:
                raise DebateSpecError(
                    f"It needs {name}, which is undecided on '{question}'. Debate that further, or sign it "
                    f"off with `decided` in {result.spec}."
                )
            choices.append(Upstream(spec=name, question=question, choice=choice))
    return choices


def _record_choice(record: ExistingRecord) -> Upstream:
    if record.standing in ("proposed", "rejected"):
        raise DebateSpecError(
            f"It needs {shown(record.path)}, which is {record.standing}. Settle that one first, or remove it "
            "from `needs`."
        )
    if not record.outcome:
        raise DebateSpecError(
            f"It needs {shown(record.path)}, which states no outcome. Add one under a `## Decision` heading."
        )
    return Upstream(spec=record.name, question=sentence(record.title), choice=record.outcome)


async def with_predecessors(spec: Spec, upstream: Sequence[tuple[Spec, Result | None]]) -> Spec:
    """The spec with what it supersedes, as that stands today. One that has no result is left out."""
    known = {
        record.name: RelatedDecision(
            name=record.name, title=record.title, choice=record.outcome, reasons=record.reasons
        )
        for record in spec.records.values()
    }
    for earlier, result in (each for each in upstream if each[0].name in spec.supersedes):
        # Its cassette is often stale: changed facts are why it is being replaced.
        if (
            result := result if result and is_concluded(result) else await as_recorded(earlier)
        ) and is_concluded(result):
            known[earlier.name] = _as_predecessor(result)
    return spec.model_copy(
        update={"predecessors": [known[name] for name in spec.supersedes if name in known]}
    )


async def as_recorded(spec: Spec) -> Report | None:
    """What its cassette decided, whatever has changed since."""
    try:
        replayed = await replay_as_recorded(spec)
        return assemble(*replayed, Cures()) if replayed else None
    except (DebateSpecError, OSError):
        return None


def _as_predecessor(result: Result) -> RelatedDecision:
    account = account_of(result)
    reasons = [account.reason, *(reason for point in account.points for reason in point.reasons)]
    choice = "; ".join(filter(None, dict.fromkeys(result.choices.values())))
    return RelatedDecision(name=result.name, title=account.title, choice=choice, reasons=distinct(reasons))


def ended_needs(spec: Spec, results: Mapping[str, Result]) -> list[str]:
    """A warning for each decision that this one builds on, and that is no longer in force."""
    standings = {
        name: standing_of_record(spec.records[name]) if name in spec.records else results[name].standing
        for name in spec.needs
    }
    return [
        f"It needs {name}, which is {standing}. Check that it still holds."
        for name, standing in standings.items()
        if standing in ENDED
    ]


def matrix_tables(cases: Sequence[tuple[Spec, Result | None]]) -> list[Matrix]:
    """For each case of one spec, the table of them all."""
    rows: list[MatrixCase] = []
    previous = None
    for spec, result in cases:
        if result is None or not is_concluded(result):
            rows.append(MatrixCase(name=spec.name, values=spec.case))
            continue
        rows.append(
            MatrixCase(
                name=spec.name,
                values=spec.case,
                choices=result.counted_choices,
                outcome=result.outcome,
                consensus=result.consensus,
                flips=previous is not None and _flips(previous, result),
            )
        )
        previous = result
    return [Matrix(spec=spec.path.stem, values=spec.case, cases=rows) for spec, _ in cases]


def _flips(before: Result, after: Result) -> bool:
    """A moderator words each case's options anew, so only points with the same options are compared."""
    options = {each.id: set(map(fold, each.options)) for each in before.decisions}
    return before.winner != after.winner or any(
        options.get(each.id) == set(map(fold, each.options))
        and fold(each.choice or "") != fold(before.counted_choices[each.id] or "")
        for each in after.decisions
    )

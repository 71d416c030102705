"""What one debate takes from others: its upstream's choices, and its matrix's table."""

from collections.abc import Mapping, Sequence

from debatespec.account.wording import is_concluded
from debatespec.errors import DebateSpecError
from debatespec.result import Matrix, MatrixCase, Result, Upstream
from debatespec.spec.model import Spec
from debatespec.text import fold


def upstream_choices(spec: Spec, results: Mapping[str, Result]) -> list[Upstream]:
    """The questions and choices of the specs that this one needs, and nothing more of them."""
    choices = []
    for name in spec.needs:
        result = results[name]
        if not is_concluded(result):
            why = result.error or (
                "It is skipped." if result.status == "skipped" else f"It is {result.status}."
            )
            raise DebateSpecError(
                f"It needs {name}, which has no result. Settle that one first.\n{name}: {why}"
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

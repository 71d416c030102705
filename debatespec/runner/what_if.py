"""A spec's table with other numbers in it. Nothing is called, and nothing is written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from debatespec.base.errors import UsageError
from debatespec.base.text import fold, listing, quoted
from debatespec.debate.tally import tally
from debatespec.figures.formulas.break_even import break_evens
from debatespec.figures.formulas.findings import leader_of, turned
from debatespec.figures.formulas.revision import Revision, changed_figures
from debatespec.figures.formulas.totals import open_cells
from debatespec.recording.replay.accepted import latest_inputs
from debatespec.recording.replay.changes import changes_since
from debatespec.recording.replay.findings import choices_of, may_be_numbers, revision_of, with_findings
from debatespec.recording.store.cassette import cassette_path, read_recording
from debatespec.result import Decision
from debatespec.result.comparison import OptionAssessment
from debatespec.runner.replay import debated_points
from debatespec.spec.model import MAIN, Spec
from debatespec.spec.table import FormulaFact, Option, TableKeys
from debatespec.spec.table_reader import TableReader
from debatespec.spec.workbook_cells import with_workbook_cells

_LIMITS = ("at_least", "at_most")


@dataclass(frozen=True)
class WhatIf:
    before: Decision
    after: Decision  # its `changed_figures` are those since `before`
    choice: str | None  # what was signed or chosen, or else the option that leads
    turned: list[str]


async def what_if(spec: Spec, assignments: Sequence[str]) -> tuple[list[WhatIf], list[str]]:
    """For each point that has a table; and warnings about the cells that the seats read."""
    spec = with_workbook_cells(spec)
    points, today, warnings = await _points(spec)
    if not points:
        raise UsageError(f"{spec.name} has no table to work out again. Give it `options` and `criteria`.")
    changed = spec
    for assignment in assignments:
        changed = _with_assignment(changed, assignment, points)
    supposed, choices, found = (
        replace(today, tables=with_workbook_cells(changed).tables),
        choices_of(spec, points),
        [],
    )
    for point in points:
        before, after = today.of(point), supposed.of(point)
        choice = choices.get(point.id) or leader_of(before)
        update = {"changed_figures": list(changed_figures(before, after)), "break_even": break_evens(after)}
        found.append(
            WhatIf(before, after.model_copy(update=update), choice, turned(before, after, choice or ""))
        )
    return found, warnings


async def _points(spec: Spec) -> tuple[list[Decision], Revision, list[str]]:
    """Each point with today's options and the cells that the seats read, if they have read any."""
    recording = read_recording(cassette_path(spec))
    debated = recording and await debated_points(spec, recording)
    today, warnings = Revision(spec.tables), []
    if recording and debated:
        changes = changes_since(recording, spec, recording.inputs.needs, recording.inputs.prompts)
        today = revision_of(recording.inputs, latest_inputs(recording), changes.today)
        if may_be_numbers(changes, recording):
            changes = with_findings(changes, recording, spec, debated)
        if others := [*changes.question, *changes.material]:
            warnings.append(f"Since the debate: {'; '.join(others)}.")
    elif any(open_cells(spec.table_of(point.id), point.options) for point in spec.points):
        warnings.append(
            "It has no debate that replays, so each cell that the seats would read is unknown. Run it first."
        )
    by_id = {point.id: point for point in debated or ()}
    for point in spec.points:
        blank = Decision(**dict(tally(point.id, point.options, {})), **dict(point), first_votes={})
        then = by_id.get(point.id, blank)
        options = [*point.options, *filter(None, [then.write_in])]
        cells = {option: then.comparison.get(option, OptionAssessment()) for option in options}
        by_id[point.id] = then.model_copy(update={"options": options, "comparison": cells})
    current = [by_id[point.id] for point in spec.points] or by_id.values()
    return [point for point in current if spec.table_of(point.id).rows], today, warnings


def _with_assignment(spec: Spec, assignment: str, points: Sequence[Decision]) -> Spec:
    """The assignment is made to the spec's keys, so that it is read exactly as the spec would be."""
    target, _, text = (part.strip() for part in assignment.partition("="))
    if not target or not text:
        raise UsageError(f"{quoted(assignment)} sets nothing. Write it as `users=400` or `Osprey.price=12`.")
    table_keys = dict(spec.table_keys())
    known: list[str] = []
    for point in points:
        name = point.id if spec.decisions else MAIN
        targets = dict(_targets(spec.table_keys()[name], point.options, text))
        known += targets
        if keys := next((keys for each, keys in targets.items() if _bare(each) == _bare(target)), None):
            _check(spec, name, keys, assignment)
            table_keys[name] = keys
    if _bare(target) not in map(_bare, known):
        raise UsageError(_unknown(target, known))
    return spec.with_table_keys(table_keys)


def _bare(name: str) -> str:
    return fold(name).rstrip(".")


def _targets(keys: TableKeys, options: Sequence[str], text: str) -> Iterator[tuple[str, TableKeys]]:
    """All that can be set, each with the keys in which it is set to `text`."""
    for name, each in keys.inputs.items():
        if each.value:
            yield name, replace(keys, inputs={**keys.inputs, name: each.model_copy(update={"value": text})})
    for row in keys.criteria:
        for limit in _LIMITS if row.unit or row.formula else ():
            rows = [each.model_copy(update={limit: text}) if each is row else each for each in keys.criteria]
            yield f"{row.name}.{limit}", replace(keys, criteria=rows)
    declared = {option.name: option for option in keys.options}
    for option in options:
        own = declared.get(option) or Option(name=option)
        for name in (*keys.inputs, *keys.requirements, *(row.name for row in keys.criteria)):
            facts: dict[str, str | FormulaFact] = {
                key: fact for key, fact in own.facts.items() if _bare(key) != _bare(name)
            }
            changed = {**declared, option: own.model_copy(update={"facts": {**facts, name: text}})}
            yield f"{option}.{name}", replace(keys, options=list(changed.values()))


def _check(spec: Spec, point: str, keys: TableKeys, assignment: str) -> None:
    reader = TableReader(keys)
    messages = [problem.message for problem in reader.problems()]
    for was, now in zip(spec.tables[point].inputs, reader.table.inputs, strict=True):
        if was.is_percentage and not now.is_percentage and not now.file and abs(now.value or 0) > 1:
            messages.append(f"`{was.name}` is a percentage. Write the value with its `%` sign.")
    if messages:
        raise UsageError(f"{quoted(assignment)}: {messages[0]}")


def _unknown(target: str, known: Sequence[str]) -> str:
    if own := [each for each in known if _bare(each).endswith(f".{_bare(target)}")]:
        return f"Each option has its own {quoted(target)}. Say whose, as in {quoted(own[-1])}."
    by_fold = {fold(each): each for each in known}
    close = get_close_matches(fold(target[:200]), by_fold, n=1)
    cure = (
        f"Did you mean {quoted(by_fold[close[0]])}?"
        if close
        else f"Set one such as {listing(map(quoted, known[:4]), 'or')}."
    )
    return f"{quoted(target)} is no input, fact or limit. {cure}"

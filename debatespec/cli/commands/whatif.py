"""`debatespec whatif`: the table before and after a change of numbers, and what turned."""

import argparse
import asyncio
from pathlib import Path
from typing import Any

from debatespec.account.turning import turning_statements
from debatespec.base.errors import ExitCode, UsageError
from debatespec.base.text import fold, listing, sentence
from debatespec.cli.reading import Cell, print_json, print_line, print_table, warn
from debatespec.decisions import stored
from debatespec.figures.formulas.wording import change_words, figure_words
from debatespec.result import Decision
from debatespec.result.comparison import DeclaredTable
from debatespec.runner.what_if import WhatIf, what_if
from debatespec.spec.collect import files_by_name
from debatespec.spec.loader import load_spec
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.project.locate import is_yaml
from debatespec.spec.project.root import find_project

_MOST_ACROSS = 4


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a spec's name or path, or one case of its matrix")
    parser.add_argument(
        "assignments",
        nargs="*",
        metavar="INPUT=VALUE",
        help="such as users=400, Osprey.price=12 or Cost.at_most=500",
    )
    parser.add_argument("--json", action="store_true", help="print both tables as JSON")


def execute(args: argparse.Namespace) -> int:
    spec = _spec_named(args.name)
    points, warnings = asyncio.run(what_if(spec, args.assignments))
    warn(warnings)
    if args.json:
        turned = [words for each in points for words in each.turned]
        print_json(
            {
                "name": spec.name,
                "turned": turned,
                "decisions": list(map(_entry, points)),
                "warnings": warnings,
            }
        )
        return ExitCode.OK
    for index, each in enumerate(points):
        if index:
            print_line()
        print_line(f"{spec.name}: {each.after.question}", "bold")
        _print_point(each)
    return ExitCode.OK


def _spec_named(reference: str) -> Spec:
    path, stem = Path(reference), fold(reference.partition("[")[0])
    if is_yaml(path.name) and path.is_file():
        spec = load_spec(path.absolute())
    elif files := files_by_name(find_project(Path.cwd())).get(stem):
        spec = load_spec(min(files))
    else:
        from debatespec.cli.freshness import spec_at  # it imports the renderer

        found = stored.find(reference, Path.cwd())
        spec, reference = spec_at(found.spec, found.project), found.result.name
    every = cases(spec)
    if named := [case for case in every if fold(case.name) == fold(reference) or len(every) == 1]:
        return named[0]
    raise UsageError(
        f"{spec.name} has a matrix. Name one case: {listing((case.name for case in every[:8]), 'or')}."
    )


def _entry(found: WhatIf) -> dict[str, Any]:
    tables = {"inputs", "comparison"}
    return {
        **found.after.model_dump(mode="json", include={"id", "question", "changed_figures"}),
        "choice": found.choice,
        "turned": found.turned,
        "before": found.before.model_dump(mode="json", include=tables),
        "after": found.after.model_dump(mode="json", include={*tables, "break_even"}),
    }


def _print_point(found: WhatIf) -> None:
    after = found.after
    for change in after.changed_figures:
        if change.option is None:
            print_line(change_words(after, change))
    print_line()
    grid = _grid(found.before, after)
    if len(after.comparison) > _MOST_ACROSS:
        grid = [list(column) for column in zip(*grid, strict=True)]
    headers = list(map(str, grid[0]))
    print_table(headers, grid[1:], figures=headers[1:], prose=headers[:1])
    print_line()
    for words in found.turned:
        print_line(sentence(words), "bold red")
    if after.changed_figures and found.choice and not found.turned:
        print_line(f"Nothing turns against {found.choice}.", "green")
    for statement in turning_statements(after):
        print_line(statement.text)


def _grid(before: Decision, after: Decision) -> list[list[Cell]]:
    """The options across, with a row for each of their inputs and for each row of the table."""

    def compared(then: str, now: str) -> Cell:
        return now if then == now else (f"{then} → {now}", "bold")

    options = list(after.comparison)
    grid: list[list[Cell]] = [["", *options]]
    for row in (*DeclaredTable(inputs=after.inputs).rows_and_inputs, *after.criteria):
        if any(row.name in each.cells for each in after.comparison.values()):
            cells = (
                compared(*(figure_words(point, row.name, option) for point in (before, after)))
                for option in options
            )
            grid.append([row.name, *cells])
    if any(row.must_hold for row in after.criteria):
        standings = [
            ["ruled out" if point.comparison[each].ruled_out_by else "yes" for each in options]
            for point in (before, after)
        ]
        grid.append(["Still in", *map(compared, *standings)])
    return grid

"""What a report says where the seats read only the passages that a search found."""

from debatespec.base.text import plural
from debatespec.recording.store.records import Inputs
from debatespec.result import Decision, Notice, Result
from debatespec.result.comparison import Cell
from debatespec.runner.report import Report

_NOTICE = "searched"


def was_searched(result: Result) -> bool:
    return any(notice.kind == _NOTICE for notice in result.notices)


def with_search(report: Report, inputs: Inputs) -> Report:
    if not (searched := inputs.searched):
        return report
    read = [len(file.passages) for file in inputs.context if file.passages]
    text = (
        f"The folders were too large to read whole. The seats read {plural(sum(read), 'passage')} that a "
        f"search found, of {searched.passages:,}, from {len(read):,} of {plural(searched.files, 'file')}."
    )
    notices = [*report.notices, Notice(kind=_NOTICE, text=text)]
    return report.model_copy(update={"notices": notices, "decisions": list(map(_decision, report.decisions))})


def _decision(decision: Decision) -> Decision:
    comparison = {
        option: each.model_copy(update={"cells": {row: _cell(cell) for row, cell in each.cells.items()}})
        for option, each in decision.comparison.items()
    }
    return decision.model_copy(update={"comparison": comparison})


def _cell(cell: Cell) -> Cell:
    """The answer may stand in a file that nobody read, so the documents cannot be called silent."""
    is_unanswered = cell.views and not any(
        view.value is not None or view.why or view.range for view in cell.views
    )
    return cell.model_copy(update={"why": "Not found in the passages read."}) if is_unanswered else cell

"""The numbers that a spec takes from workbooks' cells. They are read for a run, and not to load the spec."""

import re
from functools import lru_cache
from typing import Any

from debatespec.base import limits
from debatespec.base.decoding import read_bytes
from debatespec.base.text import fold, quoted
from debatespec.result.formulas import WorkbookCell
from debatespec.sources.readers.blocks import UnreadableError
from debatespec.spec.inputs import Reading
from debatespec.spec.model import Spec, tables_of
from debatespec.spec.parsing.source import Problem, suggestion
from debatespec.spec.paths import located, refusal

_PERCENT_SIGN = re.compile(r'"[^"]*"|\\.|(%)')  # in quotes, it is only a label
_CURRENCY = re.compile(r"\[\$([$€£¥₹])?[^\]]*\]|([$€£¥₹])")


def with_workbook_cells(spec: Spec) -> Spec:
    """The spec with today's numbers in its tables. Raises SpecError for each cell that gives none."""
    numbers: dict[WorkbookCell, Reading] = {}
    problems = []
    for keys, cell in spec.workbook_cells():
        try:
            numbers[cell] = _number(spec, cell)
        except ValueError as error:
            problems.append(Problem(keys, str(error)))
    if problems:
        raise spec.error(problems)
    return spec.model_copy(update={"tables": tables_of(spec.table_keys(), numbers)}) if numbers else spec


def _number(spec: Spec, cell: WorkbookCell) -> Reading:
    if message := refusal(spec, cell.file):
        raise ValueError(message)
    if not cell.file.lower().endswith((".xlsx", ".xlsm")):
        raise ValueError(f"{quoted(cell.file)} is no workbook. Save it as .xlsx, or write the number here.")
    try:
        return _read(read_bytes(located(spec, cell.file), limits.DOCUMENT_BYTES), cell)
    except OSError as error:
        message = (
            f"{quoted(cell.file)} cannot be read. {error.strerror}. Write its path relative to the spec."
        )
        raise ValueError(message) from None
    except UnreadableError as error:
        raise ValueError(f"{quoted(cell.file)} {error.fault} {error.cure}.") from None


@lru_cache(maxsize=4)  # many inputs, and many specs, may read one workbook
def _opened(data: bytes) -> tuple[Any, dict[str, Any]]:
    from debatespec.sources.readers.xlsx import open_workbook

    try:
        return open_workbook(data)
    except UnreadableError:
        raise
    except Exception:  # zip and XML parsers each fail in many ways of their own
        raise UnreadableError("is damaged, or is not a workbook.", "Open it and save it again") from None


@lru_cache(maxsize=256)
def _read(data: bytes, cell: WorkbookCell) -> Reading:
    from openpyxl.utils import column_index_from_string

    if not (address := cell.address):
        raise ValueError(f"{quoted(cell.place)} is not one cell. Write it as `{cell.file}#Inputs!B2`.")
    book, layouts = _opened(data)
    sheet = _sheet(book, address[0], cell)
    row, column, layout = address[2], column_index_from_string(address[1]), layouts[sheet.title]
    where = f"{quoted(cell.place)} of {quoted(cell.file)}"
    is_hidden = row in layout.hidden_rows or any(column in span for span in layout.hidden_columns)
    if is_hidden or sheet.sheet_state != "visible":
        raise ValueError(f"{where} is hidden, and what is hidden is never read. Unhide it.")
    if (row, column) in layout.uncalculated:
        raise ValueError(
            f"{where} holds no result. Open it in a spreadsheet program, recalculate it and save it."
        )
    sheet.reset_dimensions()  # many programs store a wrong size
    try:
        found = sheet.cell(row, column)
        value, code = found.value, found.number_format or ""
    except Exception:
        raise UnreadableError("is damaged.", "Open it and save it again") from None
    if value is None or not str(value).strip():
        raise ValueError(f"{where} is empty. Put a number in it, or name another cell.")
    if isinstance(value, bool) or not isinstance(value, int | float):
        what = "a date" if found.is_date else "the error" if found.data_type == "e" else "the text"
        holds = what if found.is_date else f"{what} {quoted(value)}"
        raise ValueError(f"{where} holds {holds}, not a number. Put a number in it, or name another cell.")
    if not abs(value) < 10**limits.FORMULA_DIGITS:
        raise ValueError(f"{where} passes the limit of {limits.FORMULA_DIGITS} digits. Use a larger unit.")
    currency = "".join(map("".join, _CURRENCY.findall(code)))[:1]
    # A spreadsheet's 0.1 + 0.2 is stored with a 17th digit that nobody sees.
    return Reading(float(f"{value:.15g}"), currency, any(_PERCENT_SIGN.findall(code)))


def _sheet(book: Any, written: str, cell: WorkbookCell) -> Any:
    sheets = {fold(sheet.title): sheet for sheet in book.worksheets}
    shown = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if not written and len(shown) != 1:
        raise ValueError(f"Say which sheet of {quoted(cell.file)} is meant, as in `#Inputs!{cell.place}`.")
    name = written or shown[0]
    if fold(name) not in sheets:
        raise ValueError(f"{quoted(cell.file)} has no sheet {quoted(name)}. {suggestion(name, shown)}")
    return sheets[fold(name)]

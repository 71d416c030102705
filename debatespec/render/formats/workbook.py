"""The table as a workbook that finance can change: inputs in cells, and totals as live formulas."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

import xlsxwriter
from xlsxwriter.utility import xl_rowcol_to_cell

from debatespec.account import Account
from debatespec.account.working import source_of_cell, source_of_input
from debatespec.base.errors import RenderError
from debatespec.base.text import clean, fold, sentence, shorten
from debatespec.figures.formulas.parser import parse
from debatespec.figures.formulas.spreadsheet import spreadsheet_formula
from debatespec.figures.formulas.totals import figure_of
from debatespec.figures.formulas.wording import amount_of, figure_words, sign_of
from debatespec.render.formats.job import ExportJob
from debatespec.render.formats.ooxml import normalise
from debatespec.render.formats.theme import WHITE, mix
from debatespec.result import Decision
from debatespec.result.comparison import Cell, Criterion, DeclaredTable
from debatespec.result.formulas import Input

_NAME, _UNIT, _FIRST = 0, 1, 2  # then a column of figures and one of sources for each option
_WIDTHS = (36, 22, 15, 44)
_LINE_HEIGHT = 13.5
_LONGEST_TEXT = 600
_NOTE = "Change the blue cells, and the totals follow. Nothing that you change here goes back into the spec."


def write_workbook(job: ExportJob) -> bytes:
    points = [point for point in job.decisions if point.criteria and point.comparison]
    if not points:
        raise RenderError(
            "A workbook holds one decision's table, and there is none. Give the spec `criteria`."
        )
    if job.export.template:
        raise RenderError("A workbook has no template. Leave the template out.")
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"in_memory": True}) as book:
        title, author = shorten(job.properties.title, 250), job.theme.name or "debatespec"
        book.set_properties({"title": title, "author": author, "created": job.properties.time})
        sheet = _Sheet(book, job, max(len(point.comparison) for point in points))
        sheet.title(job.properties.title, [*_lead(job.variables["account"]), _NOTE])
        shared = _write_inputs(sheet, [each for each in points[0].inputs if each.value is not None])
        for point in points:
            _Table(sheet, point, shared).write(point.question if len(points) > 1 else "Options")
    return normalise(saved.getvalue())


def _lead(account: Account) -> list[str]:
    """What every output says at its top."""
    standing = f"{sentence(account.headline)} {account.standing_badge.meaning} {account.disclosure}"
    return [standing, *(f"{alert.label}: {alert.text}" for alert in account.alerts)]


class _Sheet:
    """Written from the top down. A text is always stored as a string, so it can never be a formula."""

    def __init__(self, book: Any, job: ExportJob, options: int) -> None:
        self._book, self._theme = book, job.theme
        self._sheet = sheet = book.add_worksheet("Decision")
        self._widths = [*_WIDTHS[:_FIRST], *_WIDTHS[_FIRST:] * options]
        self._formats: dict[object, Any] = {}
        self._lines = 1
        self.row = 0
        for column, width in enumerate(self._widths):
            sheet.set_column(column, column, width)
        sheet.hide_gridlines(2)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)

    def _format(self, **look: object) -> Any:
        key = tuple(sorted(look.items()))
        if key not in self._formats:
            base = {
                "font_name": self._theme.font,
                "font_size": 10,
                "font_color": self._theme.ink,
                "valign": "top",
            }
            self._formats[key] = self._book.add_format(
                base | {"bottom": 1, "bottom_color": self._theme.rule} | look
            )
        return self._formats[key]

    def title(self, title: str, lines: Sequence[str]) -> None:
        for index, line in enumerate(filter(None, (title, *lines))):
            look = {"font_color": self._theme.muted} if index else {"font_size": 15, "bold": True}
            style = self._format(bottom=0, text_wrap=True, **look)
            self._sheet.merge_range(self.row, 0, self.row, 3, "", style)
            self._sheet.write_string(self.row, 0, _as_text(line), style)
            scale = 1 if index else 1.6
            self._lines = int(len(line[:_LONGEST_TEXT]) * scale // sum(_WIDTHS)) + 1
            self.next_row(scale)

    def header(self, *texts: str) -> None:
        self.row += 1
        look = {"bold": True, "font_color": WHITE, "bg_color": self._theme.tone("primary")}
        for column, text in enumerate(texts):
            is_figure, is_source = (column >= _FIRST and column % 2 == each for each in (0, 1))
            self.text(column, text, align="right" if is_figure else "left", indent=int(is_source), **look)
        self.next_row()

    def next_row(self, scale: float = 1) -> None:
        """A spreadsheet does not fit a row to wrapped text until somebody edits it."""
        self._sheet.set_row(self.row, self._lines * _LINE_HEIGHT * scale + 4)
        self.row, self._lines = self.row + 1, 1

    def address(self, column: int, row: int | None = None) -> str:
        return str(xl_rowcol_to_cell(self.row if row is None else row, column, row_abs=True, col_abs=True))

    def text(self, column: int, text: str, **look: object) -> None:
        text = _as_text(text)
        self._lines = max(self._lines, len(text) // (self._widths[column] - 2) + 1)
        self._sheet.write_string(self.row, column, text, self._format(text_wrap=True, **look))

    def note(self, column: int, text: str) -> None:
        self.text(column, text, font_color=self._theme.muted, align="left", indent=1)

    def given(self, column: int, value: float | str, number_format: str) -> None:
        """A cell to change, in the colours that financial models use for one."""
        look = {"font_color": "#0000FF", "bg_color": mix(self._theme.accent, WHITE, 0.08), "align": "right"}
        if isinstance(value, str):
            self.text(column, value, num_format=number_format, **look)
        else:
            self._sheet.write_number(self.row, column, value, self._format(num_format=number_format, **look))

    def formula(self, column: int, formula: str, value: float | str, **look: object) -> None:
        self._sheet.write_formula(self.row, column, f"={formula}", self._format(align="right", **look), value)

    def colour_verdicts(self) -> None:
        """Of this row, by what each cell says now."""
        for words, tone in (("fails", "bad"), ("ruled out", "bad"), ("best", "good")):
            look = self._book.add_format({"font_color": self._theme.tone(tone), "bold": True})
            rule = {"type": "cell", "criteria": "==", "value": f'"{words}"', "format": look}
            self._sheet.conditional_format(self.row, _FIRST, self.row, len(self._widths) - 1, rule)


def _as_text(text: str) -> str:
    line = shorten(clean(text), _LONGEST_TEXT)
    return f"{line} " if line.endswith("</r>") else line  # XlsxWriter takes <r>…</r> for its own markup


def _number_format(unit: str, values: Sequence[float | None], *, is_percentage: bool = False) -> str:
    """With as many decimals as the figures have, up to four. One that changes may come to need two."""
    known = [value * (100 if is_percentage else 1) for value in values if value is not None]
    places = next((each for each in (0, 2) if all(abs(round(one, each) - one) < 1e-9 for one in known)), 4)
    if all(abs(value) >= 1000 for value in known) and known:
        places = min(places, 2)
    elif not places and sign_of(unit):
        places = 2
    digits = "#,##0" + "." * bool(places) + "0" * places
    return "0.0#%" if is_percentage else f'"{sign}"{digits}' if (sign := sign_of(unit)) else digits


def _write_inputs(sheet: _Sheet, inputs: Sequence[Input]) -> dict[str, str]:
    """Those that all options share. It returns the address of each."""
    addresses = {}
    if inputs:
        sheet.header("Input", "Unit", "Value", "Source")
    for each in inputs:
        addresses[fold(each.name)] = sheet.address(_FIRST)
        sheet.text(_NAME, ": ".join(filter(None, (each.name, each.description))))
        sheet.text(_UNIT, each.unit)
        sheet.given(
            _FIRST, each.value or 0, _number_format(each.unit, [each.value], is_percentage=each.is_percentage)
        )
        ends = (
            amount_of(end, sign_of(each.unit), is_percentage=each.is_percentage) for end in each.range or ()
        )
        sheet.note(
            _FIRST + 1, source_of_input(each) + (f". Likely {' to '.join(ends)}" if each.range else "")
        )
        sheet.next_row()
    return addresses


class _Table:
    def __init__(self, sheet: _Sheet, point: Decision, shared: Mapping[str, str]) -> None:
        self._sheet, self._point, self._shared = sheet, point, shared
        self._columns = {option: _FIRST + 2 * index for index, option in enumerate(point.comparison)}
        inputs = DeclaredTable(inputs=point.inputs).rows_and_inputs
        used = [row for row in inputs if any(row.name in each.cells for each in point.comparison.values())]
        self._rows = [*used, *point.criteria]
        self._places: dict[str, int] = {}  # the sheet's row of each, by its folded name
        self._verdicts: list[int] = []  # the sheet's rows that say meets or fails

    def write(self, heading: str) -> None:
        sheet = self._sheet
        sheet.header(heading, "Unit", *(text for option in self._columns for text in (option, "Source")))
        # A formula may name a row further down.
        self._places = {fold(row.name): sheet.row + index for index, row in enumerate(self._rows)}
        for row in self._rows:
            self._write_row(row)
        figures = [row for row in self._point.criteria if row.kind == "figure"]
        if figures or self._verdicts:
            sheet.header(
                "What follows", "Limit", *(text for option in self._columns for text in (option, ""))
            )
        for row in figures:
            for words, limit, sign in (("at least", row.at_least, ">="), ("at most", row.at_most, "<=")):
                if limit is not None:
                    self._write_limit(row, words, limit, sign)
        still_in = self._write_standing()
        for row in figures:
            if row.better:
                self._write_best(row, still_in)

    def _cell(self, option: str, row: Criterion) -> Cell | None:
        return self._point.comparison[option].cells.get(row.name)

    def _address(self, option: str, key: str) -> str:
        is_own = key in map(fold, self._point.comparison[option].cells)
        return self._sheet.address(self._columns[option], self._places[key]) if is_own else self._shared[key]

    def _write_row(self, row: Criterion) -> None:
        sheet = self._sheet
        cells = {option: self._cell(option, row) for option in self._columns}
        is_percentage = any(each.is_percentage for each in self._point.inputs if each.name == row.name)
        digits = _number_format(row.unit, list(map(figure_of, cells.values())), is_percentage=is_percentage)
        sheet.text(_NAME, row.name, bold=bool(row.formula))
        sheet.text(_UNIT, row.unit)
        for option, cell in cells.items():
            column, figure = self._columns[option], figure_of(cell)
            if cell is None:
                sheet.text(column, "")
            elif cell.working:
                value = "unknown" if figure is None else figure
                sheet.formula(column, self._formula(option, cell), value, num_format=digits, bold=True)
            else:
                words = figure_words(self._point, row.name, option)
                sheet.given(column, words if figure is None else figure, digits)
            sheet.note(column + 1, source_of_cell(cell, row) if cell else "")
        if row.kind == "requirement":
            self._verdicts.append(sheet.row)
        sheet.next_row()

    def _formula(self, option: str, cell: Cell) -> str:
        assert cell.working
        formula = parse(cell.working.formula)
        addresses = {key: self._address(option, key) for key in formula.names}
        text = spreadsheet_formula(formula.tree, addresses)
        if cell.value is not None:
            return text
        # MIN would pass over an unknown figure, and a comparison would take it for a large one.
        lacking = [addresses[fold(each.name)] for each in cell.working.operands if each.value is None]
        text = f'IFERROR({text},"unknown")'
        return f'IF(COUNT({",".join(lacking)})={len(lacking)},{text},"unknown")' if lacking else text

    def _write_verdicts(self, name: str, verdicts: Mapping[str, tuple[str, str]]) -> int:
        """`verdicts` have each option's formula, and what it says today."""
        sheet, row = self._sheet, self._sheet.row
        sheet.text(_NAME, name)
        for option, (formula, value) in verdicts.items():
            sheet.formula(self._columns[option], formula, value)
            sheet.text(self._columns[option] + 1, "")
        sheet.colour_verdicts()
        sheet.next_row()
        return row

    def _write_limit(self, row: Criterion, words: str, limit: float, sign: str) -> None:
        verdicts, bound = {}, self._sheet.address(_UNIT)
        self._sheet.given(_UNIT, limit, _number_format(row.unit, [limit]))
        for option in self._columns:
            own, cell = self._address(option, fold(row.name)), self._cell(option, row)
            # A range has no one number, and may settle the limit all the same.
            is_settled = cell is not None and cell.range is not None and cell.passes is not None
            otherwise = ("meets" if cell and cell.passes else "fails") if is_settled else "unknown"
            figure = figure_of(cell)
            holds = figure is not None and (figure >= limit if sign == ">=" else figure <= limit)
            verdicts[option] = (
                f'IF(ISNUMBER({own}),IF({own}{sign}{bound},"meets","fails"),"{otherwise}")',
                otherwise if figure is None else "meets" if holds else "fails",
            )
        self._verdicts.append(self._write_verdicts(f"{row.name}, {words}", verdicts))

    def _write_standing(self) -> int | None:
        if not self._verdicts:
            return None
        verdicts = {}
        for option, column in self._columns.items():
            failures = ",".join(f'{self._sheet.address(column, row)}="fails"' for row in self._verdicts)
            today = "ruled out" if self._point.comparison[option].ruled_out_by else "yes"
            verdicts[option] = f'IF(OR({failures}),"ruled out","yes")', today
        self._sheet.text(_UNIT, "")
        return self._write_verdicts("Still in", verdicts)

    def _write_best(self, row: Criterion, still_in: int | None) -> None:
        """Among the options that are still in and have a figure."""
        sign, best = ("<=", min) if row.better == "lower" else (">=", max)
        own = {option: self._address(option, fold(row.name)) for option in self._columns}
        counts = {
            option: f"ISNUMBER({own[option]})"
            + ("" if still_in is None else f'*({self._sheet.address(column, still_in)}="yes")')
            for option, column in self._columns.items()
        }
        figures = {
            option: figure
            for option, each in self._point.comparison.items()
            if not each.ruled_out_by and (figure := figure_of(self._cell(option, row))) is not None
        }
        verdicts = {}
        for option in own:
            wins = (
                f"IF({counts[rival]},{own[option]}{sign}{own[rival]},TRUE)"
                for rival in own
                if rival != option
            )
            is_best = option in figures and figures[option] == best(figures.values())
            verdicts[option] = (
                f'IF(AND({",".join([counts[option], *wins])}),"best","–")',
                "best" if is_best else "–",
            )
        self._sheet.text(_UNIT, "")
        self._write_verdicts(f"{'Lowest' if row.better == 'lower' else 'Highest'} {row.name}", verdicts)

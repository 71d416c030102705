"""Before round 1, each model seat fills in the table of options by requirements and criteria."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from debatespec.base.text import listing, one_line, plural
from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema, Unreadable
from debatespec.debate.point_state import PointState
from debatespec.debate.request import PlannedTurn, Reply, SentFiles, together
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState
from debatespec.figures.cells import SeatReading, reading_of
from debatespec.figures.formulas.totals import fellows_of, open_cells
from debatespec.figures.leads import CHARACTERS_A_ROW, leads
from debatespec.figures.pooling import compare
from debatespec.result import Notice
from debatespec.result.comparison import MARKS, RATINGS, Criterion, DeclaredTable
from debatespec.sources.documents import Document, Sources
from debatespec.spec.model import MAIN
from debatespec.spec.plan import Plan, Seat

# A reply of this many fits the 4,000 tokens of a self-hosted model. Cassettes hold the parts, so it is fixed.
CELLS_IN_A_PART = 24
_TOKENS_PER_CELL = 80
_USUAL_OPTIONS = ("a", "b", "c")  # where the moderator is yet to find them
UNKNOWN = "unknown"
_BLANK = "..."
# Without a bound, a small model may copy out a whole document for one cell.
_QUOTATION: Schema = STRING | {"maxLength": 200}
_FINDING: Schema = STRING | {"maxLength": 90}
_MOST_QUOTATIONS = 4  # beside the first


class _Kind(NamedTuple):
    """How a reply gives the cells of one kind of row."""

    list_key: str
    row_key: str
    words: tuple[str, ...]  # none for a figure


_KINDS = {
    "requirement": _Kind("requirements", "requirement", MARKS),
    "figure": _Kind("figures", "criterion", ()),
    "rating": _Kind("ratings", "criterion", RATINGS),
}
Cells = list[tuple[Criterion, str]]  # each one's row and option


class Part(NamedTuple):
    """The cells that one call asks for."""

    cells: Cells
    option: str | None = None  # where they are one option's, and are read without the others' documents
    whole: Cells | None = None  # the cells of all the parts that read the same documents as this one

    @property
    def rows_with_leads(self) -> list[str]:
        return [row.name for row, _ in self.cells if self.option and row.kind == "requirement"]

    def leads_in(self, files: SentFiles) -> dict[str, Any]:
        own = (Document(each["path"], each["text"]) for each in files if self.option in each["options"])
        return {"leads": leads(self.rows_with_leads, own) if self.rows_with_leads else {}}


class AnsweredCell(Answer):
    option: str
    row: str
    quotation: str = ""
    quotations: list[str] = []  # for the other numbers of a product or a sum
    finding: str = ""
    value: str  # as the seat wrote it, since code reads a figure against the sources


class Assessment(Answer):
    cells: list[AnsweredCell]

    def gist(self) -> str:
        return plural(len(self.cells), "cell")


class AssessmentSchema(AnswerSchema[Assessment]):
    name = "assessment"
    answer_type = Assessment

    def __init__(self, part: Part, options: Sequence[str]) -> None:
        self._options = [part.option] if part.option else options
        self._is_one_option = part.option is not None
        self._cells = _by_kind(part.cells)
        self._whole = _by_kind(part.whole or part.cells)

    def schema(self) -> Schema:
        return answers.keyed(
            {kind.list_key: self._list_schema(kind, cells) for kind, cells in self._cells.items()}
        )

    def schema_for_cache(self) -> Schema:
        """It fits every part of the table, so that they all read one cache entry."""
        if self._whole == self._cells:
            return self.schema()
        only_asked = {
            "minItems": 0,
            "description": "Only the entries in the message's JSON. It may be empty.",
        }
        return answers.keyed(
            {
                kind.list_key: self._list_schema(kind, cells) | only_asked
                for kind, cells in self._whole.items()
            }
        )

    def _list_schema(self, kind: _Kind, cells: Cells) -> Schema:
        cell = {
            "option": answers.one_of(self._options),
            kind.row_key: answers.one_of(_row_names(cells)),
            "quotation": _QUOTATION,
            **({} if kind.words else {"quotations": answers.list_of(_QUOTATION, _MOST_QUOTATIONS)}),
            "finding": _FINDING,
            "value": answers.one_of([*kind.words, UNKNOWN]) if kind.words else STRING,
        }
        # Small models close a list after its first entry, unless it must be full.
        return answers.list_of(answers.keyed(cell), len(cells)) | {"minItems": len(cells)}

    def blank(self, first_option: int) -> str:
        """The reply for a seat to fill in, with each row's options starting at `first_option`."""
        names = dict(zip(self._options, answers.told_apart(self._options), strict=True))

        def entries(kind: _Kind, cells: Cells) -> Iterator[dict[str, object]]:
            rows = _row_names(cells)
            units = {row.name: row.unit for row, _ in cells}
            for row, row_name in zip(rows, answers.told_apart(rows), strict=True):
                # With no hint, a small model answers unknown for a mark, and gives a price for any figure.
                # On one option's documents it errs the other way, and finds an answer to everything.
                words = [*kind.words, UNKNOWN] if self._is_one_option else kind.words
                value = listing(words, "or") if kind.words else f"{_BLANK} {units[row]}"
                more: dict[str, object] = {} if kind.words else {"quotations": []}
                blanks = {"quotation": _BLANK, **more, "finding": _BLANK, "value": value}
                asked = {option for each, option in cells if each.name == row}
                for option in filter(asked.__contains__, answers.rotated(self._options, first_option)):
                    yield {"option": names[option], kind.row_key: row_name, **blanks}

        reply = {kind.list_key: list(entries(kind, cells)) for kind, cells in self._cells.items()}
        return json.dumps(reply, ensure_ascii=False, separators=(",", ":"))

    def parse(self, fields: Fields) -> Assessment:
        """A cell that is missing, or is given two values, is left unknown. It does not spoil the others."""
        given: dict[tuple[str, str], list[AnsweredCell]] = {}
        for kind, cells in self._cells.items():
            entries = fields.get(kind.list_key)
            for entry in entries if isinstance(entries, list) else ():
                if isinstance(entry, dict) and (cell := self._cell(entry, kind, cells)):
                    given.setdefault((cell.row, cell.option), []).append(cell)
        if not given:
            raise Unreadable(f"it has no cell under {listing(repr(kind.list_key) for kind in self._cells)}")
        return Assessment(
            cells=[same[0] for same in given.values() if len({each.value for each in same}) == 1]
        )

    def _cell(self, entry: Fields, kind: _Kind, cells: Cells) -> AnsweredCell | None:
        option = answers.match(entry.get("option"), self._options)
        row = answers.match(entry.get(kind.row_key), _row_names(cells))
        if not option or not row:
            return None
        value = answers.match(entry.get("value"), kind.words) if kind.words else answers.line(entry, "value")
        return AnsweredCell(
            option=option,
            row=row,
            quotation=_filled_in(entry, "quotation"),
            quotations=[
                each for each in map(one_line, answers.strings(entry, "quotations")) if each != _BLANK
            ],
            finding=_filled_in(entry, "finding"),
            value=value or UNKNOWN,
        )


def _by_kind(cells: Cells) -> dict[_Kind, Cells]:
    return {
        kind: of_kind
        for name, kind in _KINDS.items()
        if (of_kind := [cell for cell in cells if cell[0].kind == name])
    }


def _filled_in(entry: Fields, key: str) -> str:
    text = answers.line(entry, key)
    return "" if text.lower() in (_BLANK, "none") else text


def _row_names(cells: Cells) -> list[str]:
    return list(dict.fromkeys(row.name for row, _ in cells))


def _parts(plan: Plan, point_id: str, options: Sequence[str]) -> Iterator[Part]:
    """Where options have documents of their own, a model that reads them together takes one for another.

    So it reads each option's facts apart. Ratings compare the options, and are still given side by side.
    """
    cells = open_cells(plan.spec.table_of(point_id), options)
    if any(option in item.options for item in plan.context for option in options):
        for option in options:
            own = [cell for cell in cells if cell[1] == option and cell[0].kind != "rating"]
            yield from (Part(some, option, own) for some in _in_whole_rows(own))
        cells = [cell for cell in cells if cell[0].kind == "rating"]
    yield from (Part(some, whole=cells) for some in _in_whole_rows(cells))


def _in_whole_rows(cells: Cells) -> list[Cells]:
    """A row stays whole, so that a seat rates it all at once."""
    parts: list[Cells] = [[]]
    for _, group in groupby(cells, key=lambda cell: cell[0].name):
        row = list(group)
        if len(parts[-1]) + len(row) > CELLS_IN_A_PART:
            parts.append([])
        parts[-1] += row
    return [part for part in parts if part]


def assessors(plan: Plan) -> list[Seat]:
    return [seat for seat in plan.seats if not seat.files]


def _turns_on(plan: Plan, point_id: str, options: Sequence[str]) -> Iterator[tuple[PlannedTurn, Part]]:
    for number, part in enumerate(_parts(plan, point_id, options), start=1):
        read = (item for item in plan.context if not item.options or part.option in item.options)
        beside = len(plan.spec.background) + CHARACTERS_A_ROW * len(part.rows_with_leads)
        size = beside + sum(len(item.text) for item in read) if part.option else None
        step, tokens = f"assess-{point_id}-{number}", len(part.cells) * _TOKENS_PER_CELL
        for seat in assessors(plan):
            yield PlannedTurn("assessment", step, seat, reply_tokens=tokens, material_characters=size), part


def planned_options(plan: Plan) -> dict[str, list[str]]:
    return {point.id: point.options for point in plan.spec.points} or {MAIN: list(_USUAL_OPTIONS)}


def plan_turns(plan: Plan) -> Iterator[PlannedTurn]:
    for point_id, names in planned_options(plan).items():
        yield from (turn for turn, _ in _turns_on(plan, point_id, names))


async def run(state: DebateState, _: Sequence[PlannedTurn]) -> None:
    """The turns are planned again, since the points may have been found only now."""
    asked = [
        (point, turn, part)
        for point in state.points.values()
        for turn, part in _turns_on(state.plan, point.point.id, point.point.options)
    ]
    replies = await together(_assess(state, *each) for each in asked)
    state.briefing += replies
    documents = [*state.passages, Document(None, state.plan.spec.topic)]
    for point in state.points.values():
        own = [reply for (of, *_), reply in zip(asked, replies, strict=True) if of is point]
        if point.table.rows:
            point.readings = _readings(point.table, own, Sources(documents, point.point.options))
            seats = len(assessors(state.plan))
            point.comparison = compare(point.point.options, point.table, point.readings, seats)
    for seat, failure in {reply.seat.title: reply.failure for reply in replies if reply.failure}.items():
        text = f"The cells of {seat} count as unknown where it did not fill in the table: {failure}"
        state.notices.append(Notice(kind="no_assessment", text=text))


async def _assess(state: DebateState, point: PointState, turn: PlannedTurn, part: Part) -> Reply[Assessment]:
    schema, first = AssessmentSchema(part, point.point.options), state.first_option_for(turn.seat)
    rows: dict[str, dict[str, Any]] = {row.name: row.model_dump() for row, _ in part.cells}
    data = {
        "point": point.for_prompt(first),
        "rows": list(rows.values()),
        "option": part.option,
        "has_documents": bool(state.plan.context),
        "blank": schema.blank(first),
    }
    return await state.ask(turn, schema, data, option=part.option, data_from_files=part.leads_in)


def _readings(
    table: DeclaredTable, replies: Sequence[Reply[Assessment]], sources: Sources
) -> dict[tuple[str, str], list[SeatReading]]:
    rows = {row.name: row for row in table.rows_and_inputs}
    readings: dict[tuple[str, str], list[SeatReading]] = {}
    for reply in replies:
        for cell in reply.answer.cells if reply.answer else ():
            answer, fellows = cell.model_dump(exclude={"row"}), fellows_of(table, cell.option, cell.row)
            reading = reading_of(reply.seat.name, rows[cell.row], sources, fellows=fellows, **answer)
            readings.setdefault((cell.option, cell.row), []).append(reading)
    return readings


ASSESSMENT = Stage(plan_turns, run)

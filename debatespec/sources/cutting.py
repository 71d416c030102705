"""Cutting a stored text into passages, in one pass over it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from debatespec.sources.passages import Kind, Passage, cells_of, is_workbook
from debatespec.sources.places import place_heading
from debatespec.sources.tables import Row, laid_out, separator_of

# Anything longer is cut again, at a sentence or a line.
LONGEST = 1500
_WIDEST_WRAPPING = 120
_LONGEST_HEADING = 200
_LONGEST_NOTE = 300
_MOST_NOTES = 8
_DEEPEST_LIST = 6
_PROSE = {"", "md", "markdown", "mdx", "txt", "text", "rst", "adoc", "asciidoc", "org", "html", "htm"}
_PROSE |= {"pdf", "docx", "pptx", "xlsx", "xlsm", "rtf", "eml", "ipynb", "xhtml"}

_HEADING = re.compile(r" {0,3}(#{1,6}) +(.*)")
_RULE = re.compile(r" {0,3}(?:={3,}|-{3,}|\*{3,}|_{3,}|~{4,}) *")
_ITEM = re.compile(
    r"([ \t]*)(?:[-*+•▪◦–]|\d{1,3}[.)]|\((?:[a-z]|[ivx]+)\)|\d+(?:\.\d+)+\.?(?= [A-Z][a-z]+ )) +(?=\S)"
)
_TABLE_RULE = re.compile(r"[ |:-]*-[ |:-]*")
_BOLD_LINE = re.compile(r"\*\*([^*]+)\*\*:?")
# A short line that stands alone, and is no sentence, is a heading in plain text.
_TITLE = re.compile(r"(?![a-z])[^\W\d][^.!?:;$€£¥₹%|\n。]{0,60}")
_BOLD_LEVEL, _TITLE_LEVEL = 7, 8
_GENERAL_NOTE = re.compile(
    r"(?:^|(?<=[.;:] ))[(*_ ]*(?:in (?:thousands|millions|billions)\b|(?:all|these) (?:\w+ )?{0}\b"
    r"|{0} (?:are|in|per|shown|quoted|listed|below|above|stated|given)\b)(?:[^.\n]|\.(?=\S))*".format(
        "(?:prices|pricing|figures|amounts|fees|costs|rates|values|numbers|charges)"
    ),
    re.IGNORECASE | re.MULTILINE,
)
_NOTES_HEADING = re.compile(r"(?:foot)?notes?|terms\b.*|small print|assumptions", re.IGNORECASE)
_TOP_BLOCK = re.compile(r"\n\n(?=\S)")
_TOP_KEY = re.compile(r"\n(?=[^\s#][^\n]*\n[ \t])|\n\n(?=\S)")


def cut(file: str | None, text: str, option: str | None = None) -> list[Passage]:
    """The passages in order. `option` names the option whose own context the file is."""
    name = (file or "").rpartition("/")[2].lower()
    suffix = name.rpartition(".")[2] if "." in name else ""
    if suffix in ("csv", "tsv"):
        return _Cutter(file, text, option).delimited()
    if suffix in _PROSE:
        return _Cutter(file, text, option).prose()
    return list(_code(file, text, option, _TOP_KEY if suffix in ("yaml", "yml") else _TOP_BLOCK))


def _code(file: str | None, text: str, option: str | None, edge: re.Pattern[str]) -> Iterator[Passage]:
    """A block ends where the next starts at the margin, so that an edit moves no other block's edges."""
    line, counted = 1, 0
    for first, last in pairwise([0, *(found.end() for found in edge.finditer(text)), len(text)]):
        headings: tuple[str, ...] = ()
        for start, end in _pieces(text, first, last, ("\n\n", "\n", " ")):
            line += text.count("\n", counted, start)
            counted, words = start, text[start:end]
            last_line = line + words.count("\n")
            yield Passage(file, words, start, line, last_line, "code", headings=headings, option=option)
            headings = headings or (words.partition("\n")[0][:_LONGEST_HEADING],)


def _pieces(text: str, start: int, end: int, edges: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """Spans of at most `LONGEST`, each ending at the first kind of edge that it holds."""
    while start < end:
        stop = min(end, start + LONGEST)
        for edge in edges if stop < end else ():
            if (found := text.rfind(edge, start + LONGEST // 4, stop)) >= 0:
                stop = found + len(edge)
                break
        piece = text[start:stop]
        if length := len(piece.rstrip()):
            yield start + len(piece) - len(piece.lstrip("\n")), start + length
        start = stop


class _Cutter:
    def __init__(self, file: str | None, text: str, option: str | None) -> None:
        self._file, self._text, self._option = file, text, option
        self._lines = text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._passages: list[Passage] = []
        self._place: str | None = None
        self._levels: list[tuple[int, str]] = []
        self._headings: tuple[str, ...] = ()
        self._lead_in: tuple[str, ...] = ()
        self._items: list[tuple[int, str]] = []  # the open items of a list, by their indent
        self._notes: dict[tuple[str, ...], list[str]] = {}  # by the headings under which they hold

    def delimited(self) -> list[Passage]:
        separator, spans, first, quotes = separator_of(self._lines), [], 0, 0
        for number, line in enumerate(self._lines):
            quotes += line.count('"')
            # A quoted cell may hold line ends, but a stray quote must not swallow the file.
            if quotes % 2 == 0 or number - first > 20 or number == len(self._lines) - 1:
                spans.append((first, number + 1))
                first, quotes = number + 1, 0
        self._table(spans, separator, [])
        return self._passages

    def prose(self) -> list[Passage]:
        number = 0
        while number < len(self._lines):
            number = self._block(number) if self._lines[number].strip() else number + 1
        if len(self._notes) == 1 and self._passages[-1].text.lower().lstrip("*_( ").startswith("all "):
            self._notes = {
                (): self._notes.popitem()[1]
            }  # a closing "All prices are ..." is for every section
        return [self._with_notes(each) for each in self._passages] if self._notes else self._passages

    def _block(self, first: int) -> int:
        """Cuts the block that starts on this line, and returns the line after it."""
        line = self._lines[first]
        if line.startswith("#") and (found := place_heading(self._file or "", line)):
            self._place, title = found
            if title is not None:  # a page ends in the middle of a section, but a slide or a sheet is one
                self._levels.clear()
                self._heading(first, 0, title)
        elif heading := _HEADING.match(line):
            self._heading(first, len(heading[1]), heading[2])
        elif _RULE.fullmatch(line):
            self._lead_in = ()
        elif line.lstrip().startswith(("```", "~~~")):
            return self._fenced(first)
        elif self._starts_table(first):
            return self._piped(first)
        else:
            return self._paragraph(first)
        return first + 1

    def _line(self, number: int) -> str:
        return self._lines[number] if number < len(self._lines) else ""

    def _starts_table(self, number: int) -> bool:
        line, below = self._line(number), self._line(number + 1)
        return "|" in line and (
            line.lstrip().startswith("|") or ("|" in below and bool(_TABLE_RULE.fullmatch(below[:400])))
        )

    def _heading(self, number: int, level: int, title: str) -> None:
        self._levels = [each for each in self._levels if each[0] < level]
        self._headings, self._lead_in, self._items = tuple(each for _, each in self._levels), (), []
        if title := title.strip(" #*:")[:_LONGEST_HEADING]:
            self._add(number, number + 1, "heading", self._headings)
            self._levels.append((level, title))
            self._headings += (title,)

    def _fenced(self, first: int) -> int:
        fence, end = self._lines[first].lstrip()[:3], first + 1
        while end < len(self._lines) and not self._lines[end].lstrip().startswith(fence):
            end += 1
        self._add(first + 1, end, "code", self._headings + self._lead_in)
        return end + 1

    def _paragraph(self, first: int) -> int:
        line, end = self._lines[first].strip(), first + 1
        item = _ITEM.match(self._lines[first])
        if not item and _RULE.fullmatch(below := self._line(end)) and len(line) < _LONGEST_HEADING:
            self._heading(first, 1 if "=" in below else 2, line)
            return end + 1
        if (bold := _BOLD_LINE.fullmatch(line)) and len(line) < _LONGEST_HEADING:
            self._heading(first, _BOLD_LEVEL, bold[1])
            return end
        while (below := self._line(end)).strip() and not self._ends_paragraph(below, end):
            end += 1
        if item:
            self._items = [each for each in self._items if each[0] < len(item[1])][:_DEEPEST_LIST]
            above = tuple(words for _, words in self._items)
            self._add(first, end, "item", self._headings + self._lead_in + above)
            self._items.append((len(item[1]), self._lines[first][item.end() :][:_LONGEST_HEADING]))
        elif end == first + 1 and line.count(" ") < 6 and _TITLE.fullmatch(line):
            self._heading(first, _TITLE_LEVEL, line)
        else:
            self._add(first, end, "paragraph", self._headings + (() if self._items else self._lead_in))
            last = self._lines[end - 1].strip()
            is_lead_in = last.rstrip("*").endswith(":")
            self._lead_in = (last.rpartition(". ")[2][-_LONGEST_HEADING:],) if is_lead_in else ()
            self._items = []
        return end

    def _ends_paragraph(self, line: str, number: int) -> bool:
        if line[0].isalpha() and "|" not in line:  # the usual case
            return False
        is_block = _ITEM.match(line) or _HEADING.match(line) or _RULE.fullmatch(line)
        return bool(is_block) or line.lstrip().startswith("```") or self._starts_table(number)

    def _piped(self, first: int) -> int:
        end = first + 1
        while "|" in self._line(end):
            end += 1
        lines = [each for each in range(first, end) if not _TABLE_RULE.fullmatch(self._lines[each][:400])]
        before = self._passages[-1] if self._passages else None
        captions = [before.text] if before and before.kind == "paragraph" else []
        after = self._line(end).strip() or self._line(end + 1).strip()
        if after.startswith(("*", "_", "(", "†", "^", "Note")) and not _BOLD_LINE.fullmatch(after):
            captions.append(after)
        if is_workbook(self._file):
            lines = lines[1:]  # the columns' letters
        notes = [" ".join(each.split()) for each in captions if len(each) <= _LONGEST_NOTE]
        self._table([(number, number + 1) for number in lines], "|", notes)
        self._lead_in, self._items = (), []
        return end

    def _table(self, spans: list[tuple[int, int]], separator: str, notes: list[str]) -> None:
        texts = [self._text[self._starts[first] : self._starts[end] - 1] for first, end in spans]
        rows = [cells_of(text, separator) for text in texts]
        numbers = [cells.pop(0) for cells in rows] if is_workbook(self._file) else []
        for index, row in laid_out(rows, numbers):
            sheet = (self._place or "").removeprefix("sheet ")
            place = f"{sheet}, row {numbers[index]}" if numbers else self._place
            self._add_row(spans[index], texts[index], row, separator, place, notes)

    def _add_row(
        self, span: tuple[int, int], text: str, row: Row, separator: str, place: str | None, notes: list[str]
    ) -> None:
        self._passages.append(
            Passage(
                self._file,
                text,
                self._starts[span[0]],
                span[0] + 1,
                span[1],
                "row",
                place,
                self._headings + row.headings,
                row.columns,
                separator,
                (*notes, *row.notes)[:_MOST_NOTES],
                self._option,
            )
        )

    def _add(self, first: int, end: int, kind: Kind, headings: tuple[str, ...]) -> None:
        edges = ("\n\n", "\n", " ") if kind == "code" else (".\n", ". ", "。", "\n", " ")
        line, counted = first + 1, self._starts[first]
        blocks = [(counted, self._starts[end] - 1)] if kind == "code" else self._unwrapped(first, end)
        for start, stop in (piece for block in blocks for piece in _pieces(self._text, *block, edges)):
            line += self._text.count("\n", counted, start)
            counted, words = start, self._text[start:stop]
            last = line + words.count("\n")
            self._passages.append(
                Passage(
                    self._file, words, start, line, last, kind, self._place, headings, option=self._option
                )
            )
            if kind in ("paragraph", "item"):
                self._keep_notes(words)

    def _unwrapped(self, first: int, end: int) -> Iterator[tuple[int, int]]:
        """Where a text has no blank lines, a line that is longer than any wrapping ends a paragraph."""
        is_long = self._starts[end] - self._starts[first] > LONGEST
        for number in range(first, end - 1) if is_long else ():
            line = self._lines[number].rstrip()
            if len(line) > _WIDEST_WRAPPING and line.endswith((".", ";", "。")):
                yield self._starts[first], self._starts[number + 1] - 1
                first = number + 1
        yield self._starts[first], self._starts[end] - 1

    def _keep_notes(self, words: str) -> None:
        """A note on all the figures holds for its section, or for the one above a section of notes."""
        for found in _GENERAL_NOTE.finditer(words):
            is_apart = bool(self._headings) and _NOTES_HEADING.fullmatch(self._headings[-1])
            notes = self._notes.setdefault(self._headings[:-1] if is_apart else self._headings, [])
            if len(notes) < _MOST_NOTES:
                notes.append(found[0].strip("*_ ")[:_LONGEST_NOTE])

    def _with_notes(self, passage: Passage) -> Passage:
        scopes = (passage.headings[:depth] for depth in range(len(passage.headings) + 1))
        notes = [
            note
            for scope in scopes
            for note in self._notes.get(scope, ())
            if not any(note in each for each in passage.notes)
        ]
        return replace(passage, notes=(*passage.notes, *notes)) if notes else passage

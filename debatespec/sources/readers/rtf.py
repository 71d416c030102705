"""An RTF document's words and tables. striprtf knows its vocabulary, but not how any text looks."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from striprtf.striprtf import charset_map, destinations, specialchars

from debatespec.sources.readers import markdown, paint, symbols
from debatespec.sources.readers.blocks import Block, hides
from debatespec.sources.readers.paint import Paint

_TOKEN = re.compile(
    r"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)", re.DOTALL
)
_SWITCHES = {"v": "is_hidden", "deleted": "is_deleted", "strike": "is_struck", "striked": "is_struck"}
_NUMBERS = {
    "f": "font",
    "fs": "half_points",
    "cf": "ink",
    "highlight": "highlight",
    "chcbpat": "shading",
    "cb": "shading",
}
_ASIDES = {"footnote": "Footnote", "shptxt": "Text box", "header": "Header", "footer": "Footer"}
_ASIDES |= {"headerr": "Header", "footerr": "Footer"}
_READ = {"shp", "shpgrp", "shpinst", "pntext", "listtext", "object", "result", *_ASIDES}
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL\s+(\d{1,5})\s+\\f\s*"([^"]+)"')
_UNSET = 25  # a box's result where it shows its default
_Join = Literal["left", "above", ""]
_JOINS: dict[str, _Join] = {"clmrg": "left", "clvmrg": "above"}


@dataclass(frozen=True)
class _Letters:
    font: int | None = None
    half_points: int = 24
    ink: int = 0  # this and the next two are places in the table of colours
    highlight: int = 0
    shading: int = 0
    is_hidden: bool = False
    is_deleted: bool = False
    is_struck: bool = False
    is_raised: bool = False


@dataclass
class _Column:
    right: int = 0
    shading: int = 0
    joins: _Join = ""


_Piece = tuple[str, _Letters, int]  # some text, its look, and its paragraph's shading


@dataclass
class _Story:
    """The body, or a text beside it such as a footnote."""

    label: str = ""
    lines: list[str] = field(default_factory=list)
    pieces: list[_Piece] = field(default_factory=list)  # of the open paragraph or cell
    cells: list[list[_Piece]] = field(default_factory=list)
    columns: list[_Column] = field(default_factory=lambda: [_Column()])  # the last is not yet defined
    rows: list[list[tuple[int, markdown.Cell]]] = field(default_factory=list)  # each cell with its right edge


@dataclass
class _Group:
    story: _Story
    letters: _Letters = _Letters()
    destination: str = ""  # empty where its text is shown
    shading: int = 0
    in_table: bool = False
    fallback_length: int = 1  # the characters after each Unicode one, for readers that lack it


def blocks(data: bytes) -> Iterator[Block]:
    if not data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{\\rtf"):
        raise ValueError("not RTF")
    document = _Document()
    document.read(data[data.index(b"{") :].decode("latin-1"))
    body, *asides = (document.text_of(story) for story in document.stories)
    yield from dict.fromkeys(each for each in asides if each.startswith(("Header", "Footer")))
    yield body
    yield from (each for each in asides if not each.startswith(("Header", "Footer")))
    yield from hides(["some text"] if document.hides_text else [])


class _Document:
    def __init__(self) -> None:
        self.stories = [_Story()]
        self.groups = [_Group(self.stories[0])]
        self.encoding, self.usual_font = "cp1252", 0
        self.font_names: dict[int | None, str] = {}
        self.font_encodings: dict[int | None, str] = {}
        self.colours: list[Paint] = []
        self.channels: dict[str, int] = {}  # of the colour that is being defined
        self.page: Paint = paint.WHITE
        self.code, self.form, self.choices = "", dict[str, int](), list[str]()  # of the latest field
        self.shape_setting = ""
        self.undecoded, self.to_skip = bytearray(), 0
        self.hides_text = False

    def read(self, source: str) -> None:
        place, is_optional = 0, False
        while found := _TOKEN.search(source, place):
            word, number, code, sign, brace, text = found.groups()
            place = found.end()
            if code or text:
                data = bytes.fromhex(code) if code else text.encode("latin-1")
                self.undecoded += data[self.to_skip :]
                self.to_skip = max(self.to_skip - len(data), 0)
                continue
            self.decode()
            if brace == "{":
                self.groups.append(replace(self.groups[-1]))
            elif brace:
                self.close(self.groups.pop())
                if len(self.groups) == 1:
                    return
            elif word == "bin":
                place += max(int(number or 0), 0)
            elif word and (is_optional or word in destinations):
                self.enter(word)
            elif word or sign != "*":
                self.obey(word or ("par" if sign in "\r\n" else sign), int(number or 1))
            is_optional = sign == "*"
        self.decode()

    def decode(self) -> None:
        self.to_skip = 0
        if self.undecoded:
            font = self.groups[-1].letters.font
            encoding = self.font_encodings.get(self.usual_font if font is None else font, self.encoding)
            self.write(self.undecoded.decode(encoding, "replace"))
            self.undecoded.clear()

    def enter(self, destination: str) -> None:
        group = self.groups[-1]
        if group.destination and group.destination != "fldinst" and destination not in ("ffl", "sn", "sv"):
            group.destination = "other"
        elif destination not in _READ or group.letters.is_hidden or group.letters.is_deleted:
            group.destination = destination
        elif destination in _ASIDES:
            group.story, group.in_table = _Story(_ASIDES[destination]), False
            self.stories.append(group.story)
        if destination == "fldinst":
            self.code, self.form, self.choices = "", {}, []
        elif destination == "ffl":
            self.choices.append("")

    def close(self, group: _Group) -> None:
        """A form's box or list, and a symbol, are in a field's code and not in its result."""
        if group.destination != "fldinst" or self.groups[-1].destination:
            return
        result = self.form.get("ffres", _UNSET)
        result = self.form.get("ffdefres", 0) if result == _UNSET else result
        if "FORMCHECKBOX" in self.code and self.form:  # some programs save a box without its state
            self.write(markdown.box(bool(result)))
        elif "FORMDROPDOWN" in self.code:
            self.write("".join(f"[{each}]" for each in self.choices[result : result + 1]))
        elif symbol := _SYMBOL_FIELD.match(self.code):
            self.write(symbols.in_font(chr(int(symbol[1])), symbol[2]))
        elif re.match(r"\s*(NUM)?PAGES?\b", self.code):
            self.groups[-1].destination = "other"

    def obey(self, word: str, number: int) -> None:
        group = self.groups[-1]
        if word == "u":
            self.write(chr(number % 0x10000))
            self.to_skip = group.fallback_length
        elif word == "uc":
            group.fallback_length = number
        elif word in _SWITCHES:
            group.letters = replace(group.letters, **{_SWITCHES[word]: bool(number)})
        elif word in _NUMBERS:
            group.letters = replace(group.letters, **{_NUMBERS[word]: number})  # type: ignore[arg-type]
        elif word in ("super", "sub", "nosupersub"):
            group.letters = replace(group.letters, is_raised=word == "super" and bool(number))
        elif word == "plain":
            group.letters = _Letters()
        elif word in ("par", "sect", "page", "cell", "row", "nestcell"):
            self.end(word)
        elif word in specialchars:
            self.write(specialchars[word].replace("\xad", ""))
        elif group.destination or word in ("ansicpg", "deff"):
            self.define(word, number)
        else:
            self.lay_out(word, number)

    def define(self, word: str, number: int) -> None:
        if word == "ansicpg":
            self.encoding = _known(f"cp{number}") or "utf-8"
        elif word == "deff":
            self.usual_font = number
        elif word == "fcharset" and number and (encoding := _known(charset_map.get(number, ""))):
            self.font_encodings[self.groups[-1].letters.font] = encoding
        elif word == "fcharset" and number == 2:  # a symbol font, whose bytes are in no code page
            self.font_encodings[self.groups[-1].letters.font] = "latin-1"
        elif word in ("red", "green", "blue"):
            self.channels[word] = number
        elif word in ("ffres", "ffdefres"):
            self.form[word] = number

    def lay_out(self, word: str, number: int) -> None:
        group = self.groups[-1]
        columns = group.story.columns
        if word == "pard":
            group.shading, group.in_table = 0, False
        elif word == "intbl":
            group.in_table = True
        elif word == "cbpat":
            group.shading = number
        elif (word == "itap" and number > 1) or (word in ("shpfblwtxt", "viewbksp") and number):
            self.page = None  # something may lie behind the text
        elif word == "trowd":
            columns[:] = [_Column()]
        elif word == "clcbpat":
            columns[-1].shading = number
        elif word in _JOINS:
            columns[-1].joins = _JOINS[word]
        elif word == "cellx":
            columns[-1].right = number
            columns.append(_Column())

    def write(self, text: str) -> None:
        group = self.groups[-1]
        if not group.destination:
            if group.letters.is_hidden or group.letters.is_deleted:
                self.hides_text |= group.letters.is_hidden and bool(text.strip())
            else:
                group.story.pieces.append((text, group.letters, group.shading))
        elif group.destination == "fonttbl":
            font = group.letters.font
            self.font_names[font] = self.font_names.get(font, "") + text.rstrip(";")
        elif group.destination == "colortbl":
            for _ in range(text.count(";")):
                channels = tuple(self.channels.get(each, 0) for each in ("red", "green", "blue"))
                self.colours.append(channels if self.channels else None)
                self.channels = {}
        elif group.destination == "fldinst":
            self.code += text
        elif group.destination == "ffl" and self.choices:
            self.choices[-1] += text
        elif group.destination == "sn":
            self.shape_setting = text.strip()
        elif group.destination == "sv" and (self.shape_setting, text.strip()) == ("fHidden", "1"):
            for outer in self.groups[-3:-2]:  # the shape, which holds the setting, which holds this value
                outer.destination = "other"

    def end(self, what: str) -> None:
        """Ends a paragraph, a cell or a row. A row's columns may be defined after its cells."""
        group, story = self.groups[-1], self.groups[-1].story
        if group.destination:
            return
        if what == "cell":
            story.cells.append(story.pieces)
            story.pieces = []
        elif what == "row":
            columns = [*story.columns[:-1], *(_Column() for _ in story.cells)]
            row = [
                (
                    column.right,
                    markdown.Cell(
                        "" if column.joins else self.shown(story, cell, column.shading), column.joins
                    ),
                )
                for cell, column in zip(story.cells, columns, strict=False)
            ]
            story.rows.append(row[: markdown.MOST_COLUMNS])
            story.cells = []
        elif group.in_table or what == "nestcell":
            self.write("; " if what == "nestcell" else " ")
        elif not (group.letters.is_hidden or group.letters.is_deleted):
            self.end_paragraph(story)

    def end_paragraph(self, story: _Story) -> None:
        if story.rows:
            story.lines.append(f"\n{_table(story.rows)}\n")
        story.lines += [self.shown(story, each, 0).rstrip() for each in (*story.cells, story.pieces)]
        story.rows, story.cells, story.pieces = [], [], []

    def shown(self, story: _Story, pieces: list[_Piece], cell_shading: int) -> str:
        def colour(number: int) -> Paint:
            return self.colours[number] if 0 < number < len(self.colours) else None

        runs = []
        for (letters, shading), alike in groupby(pieces, key=lambda each: each[1:]):
            text = "".join(each[0] for each in alike)
            behind = letters.highlight or letters.shading or shading or cell_shading
            ground = colour(behind) if behind else None if story.label == "Text box" else self.page
            # Automatic text turns white on dark shading, but stays black under a highlighter.
            ink = colour(letters.ink) or (paint.BLACK if letters.highlight else None)
            if 0 < letters.half_points <= 2 * paint.LARGEST_UNSEEN_POINTS or paint.is_unseen(ink, ground):
                self.hides_text |= bool(text.strip())
                runs.append(markdown.Run(paint.in_place_of(text, ground)))
            else:
                text = symbols.in_font(text, self.font_names.get(letters.font)).replace("\uf0b7", "•")
                runs.append(markdown.Run(text, letters.is_struck, letters.is_raised))
        return markdown.marked(runs).encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def text_of(self, story: _Story) -> str:
        self.end_paragraph(story)
        text = re.sub(r"\n{3,}", "\n\n", "\n".join(story.lines)).strip()
        return f"{story.label}: {text}" if text and story.label else text


def _known(encoding: str) -> str | None:
    try:
        return codecs.lookup(encoding).name
    except LookupError:
        return None


def _table(rows: list[list[tuple[int, markdown.Cell]]]) -> str:
    """A cell that spans columns may only be wider than those of the other rows."""
    edges = [right for right, _ in max(rows, key=len)]
    grid: list[list[markdown.Cell]] = []
    for row in rows:
        grid.append(line := [])
        for number, (right, cell) in enumerate(row):
            line.append(cell)
            if right and len(row) < len(edges):
                last = min(range(len(edges)), key=lambda column: abs(edges[column] - right))
                spare = len(edges) - len(line) - (len(row) - number - 1)
                line += [markdown.Cell(joins=cell.joins or "left")] * min(last + 1 - len(line), spare)
    return markdown.table(markdown.merged(grid))

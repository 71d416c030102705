"""The text that one page shows, as fragments of lines, with the ruled lines among them."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium_c

from debatespec.base import limits
from debatespec.sources.readers import markdown, paint, symbols
from debatespec.sources.readers.blocks import too_large
from debatespec.sources.readers.pdf.annotations import Annotations
from debatespec.sources.readers.pdf.geometry import CELL_GAP, Fragment, Rule, Rules, Ruling
from debatespec.sources.readers.pdf.objects import Bounds, Drawn, Point
from debatespec.sources.readers.pdf.unseen import Place, place_of, unseen_letters

_MOST_FIELDS = 300
_STRAY_LETTERS = 2  # a page may hide so many by accident, under the edge of a picture
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_TEX_LIGATURES = {
    "\x0b": "ff",
    "↵": "ff",
    "\x0c": "fi",
    "\x0e": "ffi",
    "\x0f": "ffl",
}  # where a font names none
_RESPELT = _LIGATURES | dict.fromkeys("\x02\xad\ufffe", "-")  # PDFium's marks for a hyphen that ends a line
_UNREADABLE = re.compile("[\x00-\x1f\ue000-\uf8ff\ufffd]")
_SYMBOL_BULLETS = "\uf0b7\uf0a7\uf0d8\uf076"


class Direction(NamedTuple):
    """The text that runs one way, turned upright."""

    fragments: list[Fragment]
    rules: Ruling


@dataclass
class PageContent:
    directions: list[Direction] = field(default_factory=list)  # the one with most text first
    is_picture: bool = False
    has_invisible_text: bool = False
    was_rendered: bool = False
    hides_text: bool = False
    unreadable: int = 0  # characters


class _Character(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    order: int
    after_space: bool


def read_page(document: Any, index: int) -> PageContent:
    page = document[index]
    text_page = page.get_textpage()
    if (count := text_page.count_chars()) > limits.PDF_PAGE_CHARACTERS:
        raise too_large(f"{limits.PDF_PAGE_CHARACTERS:,} characters a page")
    drawn, added = Drawn(page), Annotations(document, page)
    content = PageContent(is_picture=drawn.is_picture, has_invisible_text=drawn.has_unpainted_text)
    content.was_rendered = count > 0 and (drawn.may_hide_text or added.may_hide_text)
    unseen = unseen_letters(page, drawn, added.redactions) if content.was_rendered else {}
    content.hides_text = len(unseen) > _STRAY_LETTERS or paint.BLACKED_OUT in unseen.values()
    by_turn = _characters(page.get_textpage() if unseen else text_page, unseen, content)
    # A form that can still be filled in has its own boxes, over any that are drawn.
    fields = added.texts or drawn.tick_boxes()
    boxes = [box for _, box in fields[:_MOST_FIELDS]]
    edges = [edge for edge in drawn.edges if not any(_is_within(edge, box) for box in boxes)] + added.strokes
    turns = sorted(by_turn, key=lambda turn: -len(by_turn[turn])) or [0]
    for turn in turns:
        rules = _ruling(edges, turn)
        fragments = list(_fragments(by_turn.get(turn, []), rules))
        if turn == turns[0]:
            fragments += [_placed(text, box, turn) for text, box in fields if text]
        content.directions.append(Direction(fragments, rules))
    content.is_picture |= not by_turn and pdfium_c.FPDFPage_CountObjects(page) > 200  # letters as outlines
    page.close()
    return content


def _is_within(edge: tuple[Point, Point], box: Bounds) -> bool:
    """The frame of a form's field rules no table."""
    left, bottom, right, top = box
    return all(left - 3 < x < right + 3 and bottom - 3 < y < top + 3 for x, y in edge)


def _upright(x: float, y: float, turn: int) -> Point:
    """A point as seen by the reader of text that is turned by so many right angles."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turn]


def _characters(
    text_page: Any, unseen: dict[Place, str], content: PageContent
) -> dict[int, list[_Character]]:
    raw, by_turn, after_space = text_page.raw, defaultdict(list), False
    box, matrix, x, y = pdfium_c.FS_RECTF(), pdfium_c.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    for index in range(text_page.count_chars()):
        code = pdfium_c.FPDFText_GetUnicode(raw, index)
        text = chr(code) if code < 0x110000 else "\ufffd"
        if text in _TEX_LIGATURES and chr(pdfium_c.FPDFText_GetUnicode(raw, index + 1) & 0xFFFF).islower():
            text = _TEX_LIGATURES[text]
        if text.isspace():
            after_space |= not pdfium_c.FPDFText_IsGenerated(raw, index)
            continue
        pdfium_c.FPDFText_GetCharOrigin(raw, index, x, y)
        text = "•" if text in _SYMBOL_BULLETS else _RESPELT.get(text, text)
        is_unmapped = pdfium_c.FPDFText_HasUnicodeMapError(raw, index) == 1
        may_be_symbol = is_unmapped or "\xa0" < text <= "\xff" or "\uf000" <= text <= "\uf0ff"
        if unseen and (place := place_of(raw, index, x.value, y.value)) in unseen:
            if not (text := unseen[place]):
                after_space = True
                continue
        elif may_be_symbol and (sign := _from_symbol_font(raw, index, text)) != text:
            text = sign
        elif is_unmapped or _UNREADABLE.match(text):
            content.unreadable += 1
            text = text if text.isprintable() else "\ufffd"  # a gap must show, since it may be a digit
        pdfium_c.FPDFText_GetLooseCharBox(raw, index, box)
        pdfium_c.FPDFText_GetMatrix(raw, index, matrix)
        scale = pdfium_c.FPDFText_GetFontSize(raw, index)
        turn = round(math.atan2(matrix.b * scale, matrix.a * scale) / (math.pi / 2)) % 4
        ends = _upright(box.left, box.bottom, turn)[0], _upright(box.right, box.top, turn)[0]
        # Some fonts have a size of 1 and large glyphs.
        size = max(abs(scale) * math.hypot(matrix.c, matrix.d), abs(ends[1] - ends[0]) / 3, 0.1)
        baseline = _upright(x.value, y.value, turn)[1]
        by_turn[turn].append(_Character(text, min(ends), max(ends), baseline, size, index, after_space))
        after_space = False
    return by_turn


def _from_symbol_font(text_page: Any, index: int, text: str) -> str:
    name = ctypes.create_string_buffer(128)
    pdfium_c.FPDFText_GetFontInfo(text_page, index, name, len(name), None)
    font = name.value.decode("latin-1")
    # The letters of the font named Symbol have been made Unicode already, unless they are private ones.
    return text if text < "\uf000" and "Symbol" in font else symbols.in_font(text, font)


def _fragments(characters: list[_Character], rules: Ruling) -> Iterator[Fragment]:
    fragment, last = None, None
    runs: list[markdown.Run] = []
    middles: list[float] = []  # of each run, along the line
    for each in characters:
        if fragment and last and _continues(fragment, last, each, rules.vertical):
            gap = max(each.left - last.right, last.left - each.right)
            space = " " if each.after_space or gap > 0.17 * fragment.size else ""
            if each.size * 0.95 > fragment.size and len(runs) < 4 and each.baseline > fragment.baseline + 1:
                # It began with a footnote's raised mark.
                runs, space = [run._replace(is_raised=True) for run in runs], " "
                fragment.baseline = each.baseline
            is_raised = fragment.baseline - each.baseline > 0.2 * fragment.size
            if space:
                runs.append(markdown.Run(space))
                middles.append(each.left - gap / 2)
            runs.append(markdown.Run(each.text, is_raised=is_raised))
            fragment.left, fragment.right = min(fragment.left, each.left), max(fragment.right, each.right)
            fragment.size = max(fragment.size, each.size)
        else:
            yield from _finished(fragment, runs, middles, rules.horizontal)
            fragment = Fragment("", each.left, each.right, each.baseline, each.size, each.order)
            runs, middles = [markdown.Run(each.text)], []
        middles.append((each.left + each.right) / 2)
        last = each
    yield from _finished(fragment, runs, middles, rules.horizontal)


def _finished(
    fragment: Fragment | None, runs: list[markdown.Run], middles: list[float], horizontal: Rules
) -> Iterator[Fragment]:
    if not fragment:
        return
    size = fragment.size
    for rule in horizontal.within(fragment.baseline - 0.45 * size, fragment.baseline - 0.15 * size):
        # A stroke through words ends where they do, unlike a chart's line.
        if (
            fragment.left - size < rule.start < fragment.right
            and fragment.left < rule.end < fragment.right + size
        ):
            # At this height, a line under a raised letter is its underline.
            struck = [
                rule.start < x < rule.end and not run.is_raised for x, run in zip(middles, runs, strict=True)
            ]
            runs = [
                run._replace(is_struck=run.is_struck or each) for run, each in zip(runs, struck, strict=True)
            ]
    fragment.text = markdown.marked(runs).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    yield fragment


def _continues(fragment: Fragment, last: _Character, each: _Character, vertical: Rules) -> bool:
    size = max(fragment.size, each.size)
    gap = max(each.left - fragment.right, fragment.left - each.right)
    if abs(each.baseline - fragment.baseline) > 0.6 * size or gap > CELL_GAP * size:
        return False
    if last.text.isdigit() and each.text.isdigit() and not each.after_space and abs(gap) > 0.45 * size:
        return False  # two figures in narrow columns
    low, high = sorted(((last.left + last.right) / 2, (each.left + each.right) / 2))
    return gap < 0.05 * size or not vertical.between(low, high, fragment.middle)


def _ruling(edges: list[tuple[Point, Point]], turn: int) -> Ruling:
    vertical, horizontal = set(), set()
    for start, end in edges:
        (x1, y1), (x2, y2) = _upright(*start, turn), _upright(*end, turn)
        if abs(x1 - x2) < 0.5 and abs(y1 - y2) > 3:
            vertical.add(Rule(round(x1, 1), min(y1, y2), max(y1, y2)))
        elif abs(y1 - y2) < 0.5 and abs(x1 - x2) > 3:
            horizontal.add(Rule(round(y1, 1), min(x1, x2), max(x1, x2)))
    return Ruling(Rules(vertical), Rules(horizontal))


def _placed(text: str, box: Bounds, turn: int) -> Fragment:
    corners = box[:2], box[2:]
    (left, right), (top, bottom) = map(sorted, zip(*(_upright(*each, turn) for each in corners), strict=True))
    size = min(max(bottom - top, 1), 10)
    return Fragment(text, left, right, top + min(bottom - top, 24) / 2 + size / 3, size, -1)

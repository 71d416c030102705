"""What PDFium finds on one page: text, form values, ruled lines and pictures."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium_c

from debatespec.base import limits
from debatespec.base.text import one_line
from debatespec.sources.readers import markdown, too_large
from debatespec.sources.readers.pdf.geometry import CELL_GAP, Fragment, Rule, Rules, Ruling

Point = tuple[float, float]

_MOST_OBJECTS = 20_000  # past these a page is a drawing, whose lines rule no table
_MOST_FIELDS = 300
_LONGEST_PATH = 2_000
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
_SYMBOL_BULLETS = "\uf0b7\uf0a7\uf0d8\uf076\uf0fc"
_PLAIN_NAME = re.compile(r"[^\W\d][\w -]{1,40}")


class Direction(NamedTuple):
    """The text that runs one way, turned upright."""

    fragments: list[Fragment]
    rules: Ruling


@dataclass
class PageContent:
    directions: list[Direction] = field(default_factory=list)  # the one with most text first
    is_picture: bool = False
    has_invisible_text: bool = False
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
    page, content = document[index], PageContent()
    by_turn = _characters(page.get_textpage(), content)
    annotations = list(_annotations(document, page))
    boxes = [corners for _, corners in annotations[:_MOST_FIELDS]]
    edges = [edge for edge in _scan_objects(page, content) if not any(_is_within(edge, box) for box in boxes)]
    turns = sorted(by_turn, key=lambda turn: -len(by_turn[turn])) or [0]
    for turn in turns:
        rules = _ruling(edges, turn)
        fragments = list(_fragments(by_turn.get(turn, []), rules.vertical))
        if turn == turns[0]:
            fragments += [_placed(text, corners, turn) for text, corners in annotations if text]
        content.directions.append(Direction(fragments, rules))
    content.is_picture |= not by_turn and pdfium_c.FPDFPage_CountObjects(page) > 200  # letters as outlines
    page.close()
    return content


def _is_within(edge: tuple[Point, Point], box: tuple[Point, Point]) -> bool:
    """The frame of a form's field rules no table."""
    (left, bottom), (right, top) = box
    return all(left - 3 < x < right + 3 and bottom - 3 < y < top + 3 for x, y in edge)


def _upright(x: float, y: float, turn: int) -> Point:
    """A point as seen by the reader of text that is turned by so many right angles."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turn]


def _characters(text_page: Any, content: PageContent) -> dict[int, list[_Character]]:
    if (count := text_page.count_chars()) > limits.PDF_PAGE_CHARACTERS:
        raise too_large(f"{limits.PDF_PAGE_CHARACTERS:,} characters a page")
    raw, by_turn, after_space = text_page.raw, defaultdict(list), False
    box, matrix, x, y = pdfium_c.FS_RECTF(), pdfium_c.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    for index in range(count):
        code = pdfium_c.FPDFText_GetUnicode(raw, index)
        text = chr(code) if code < 0x110000 else "\ufffd"
        if text in _TEX_LIGATURES and chr(pdfium_c.FPDFText_GetUnicode(raw, index + 1) & 0xFFFF).islower():
            text = _TEX_LIGATURES[text]
        if text.isspace():
            after_space |= not pdfium_c.FPDFText_IsGenerated(raw, index)
            continue
        text = "•" if text in _SYMBOL_BULLETS else _RESPELT.get(text, text)
        if _UNREADABLE.match(text) or pdfium_c.FPDFText_HasUnicodeMapError(raw, index) == 1:
            content.unreadable += 1
            text = text if text.isprintable() else "\ufffd"  # a gap must show, since it may be a digit
        pdfium_c.FPDFText_GetLooseCharBox(raw, index, box)
        pdfium_c.FPDFText_GetCharOrigin(raw, index, x, y)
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


def _fragments(characters: list[_Character], vertical: Rules) -> Iterator[Fragment]:
    fragment, last = None, None
    runs: list[markdown.Run] = []
    for each in characters:
        if fragment and last and _continues(fragment, last, each, vertical):
            gap = max(each.left - last.right, last.left - each.right)
            space = " " if each.after_space or gap > 0.17 * fragment.size else ""
            if each.size * 0.95 > fragment.size and len(runs) < 4 and each.baseline > fragment.baseline + 1:
                # It began with a footnote's raised mark.
                runs, space = [run._replace(is_raised=True) for run in runs], " "
                fragment.baseline = each.baseline
            is_raised = fragment.baseline - each.baseline > 0.2 * fragment.size
            runs += [markdown.Run(space)] * len(space) + [markdown.Run(each.text, is_raised=is_raised)]
            fragment.left, fragment.right = min(fragment.left, each.left), max(fragment.right, each.right)
            fragment.size = max(fragment.size, each.size)
        else:
            yield from _finished(fragment, runs)
            fragment = Fragment("", each.left, each.right, each.baseline, each.size, each.order)
            runs = [markdown.Run(each.text)]
        last = each
    yield from _finished(fragment, runs)


def _finished(fragment: Fragment | None, runs: list[markdown.Run]) -> Iterator[Fragment]:
    if fragment:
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


def _scan_objects(page: Any, content: PageContent) -> Iterator[tuple[Point, Point]]:
    """Yields the straight edges that are drawn, and notes what marks the page as a scan."""
    width, height = page.get_size()
    pictured = 0.0
    matrices: list[Any] = []  # of the forms that hold the object, then its own
    for number, each in enumerate(page.get_objects(max_depth=6)):
        if number > _MOST_OBJECTS:
            return
        if each.type == pdfium_c.FPDF_PAGEOBJ_TEXT:
            mode = pdfium_c.FPDFTextObj_GetTextRenderMode(each.raw)
            content.has_invisible_text |= mode == pdfium_c.FPDF_TEXTRENDERMODE_INVISIBLE
            continue
        del matrices[each.level :]
        matrix = each.get_matrix().multiply(matrices[-1]) if matrices else each.get_matrix()
        matrices.append(matrix)
        if each.type == pdfium_c.FPDF_PAGEOBJ_IMAGE:
            pictured += abs(matrix.a * matrix.d - matrix.b * matrix.c)
            content.is_picture = pictured > 0.4 * width * height
        elif each.type == pdfium_c.FPDF_PAGEOBJ_PATH:
            yield from _edges(each.raw, matrix.on_point)


def _edges(path: Any, to_page: Callable[[float, float], Point]) -> Iterator[tuple[Point, Point]]:
    if (count := pdfium_c.FPDFPath_CountSegments(path)) > _LONGEST_PATH:
        return
    fill, is_stroked, x, y = ctypes.c_int(), ctypes.c_int(), ctypes.c_float(), ctypes.c_float()
    pdfium_c.FPDFPath_GetDrawMode(path, fill, is_stroked)
    outlines: list[list[Point]] = []
    for index in range(count):
        segment = pdfium_c.FPDFPath_GetPathSegment(path, index)
        pdfium_c.FPDFPathSegment_GetPoint(segment, x, y)
        if not outlines or pdfium_c.FPDFPathSegment_GetType(segment) != pdfium_c.FPDF_SEGMENT_LINETO:
            outlines.append([])
        outlines[-1].append(to_page(x.value, y.value))
    for points in outlines:
        # A filled shape is a rule only if it is thin. Otherwise it is shading.
        if is_stroked.value or min(max(axis) - min(axis) for axis in zip(*points, strict=True)) < 3:
            yield from pairwise(points)


def _ruling(edges: list[tuple[Point, Point]], turn: int) -> Ruling:
    vertical, horizontal = set(), set()
    for start, end in edges:
        (x1, y1), (x2, y2) = _upright(*start, turn), _upright(*end, turn)
        if abs(x1 - x2) < 0.5 and abs(y1 - y2) > 3:
            vertical.add(Rule(round(x1, 1), min(y1, y2), max(y1, y2)))
        elif abs(y1 - y2) < 0.5 and abs(x1 - x2) > 3:
            horizontal.add(Rule(round(y1, 1), min(x1, x2), max(x1, x2)))
    return Ruling(Rules(vertical), Rules(horizontal))


def _annotations(document: Any, page: Any) -> Iterator[tuple[str, tuple[Point, Point]]]:
    """What was filled into a form or typed onto the page, with two corners of its box."""
    for index in range(pdfium_c.FPDFPage_GetAnnotCount(page)):
        annotation, box, text = pdfium_c.FPDFPage_GetAnnot(page, index), pdfium_c.FS_RECTF(), ""
        kind = pdfium_c.FPDFAnnot_GetSubtype(annotation)
        if kind == pdfium_c.FPDF_ANNOT_FREETEXT:
            text = _string(pdfium_c.FPDFAnnot_GetStringValue, annotation, b"Contents")
        elif kind == pdfium_c.FPDF_ANNOT_WIDGET and document.formenv:
            text = _form_value(document.formenv, annotation)
        is_hidden = pdfium_c.FPDFAnnot_GetFlags(annotation) & pdfium_c.FPDF_ANNOT_FLAG_HIDDEN
        pdfium_c.FPDFAnnot_GetRect(annotation, box)
        pdfium_c.FPDFPage_CloseAnnot(annotation)
        if (text or kind == pdfium_c.FPDF_ANNOT_WIDGET) and not is_hidden:
            yield text and f"[{text}]", ((box.left, box.bottom), (box.right, box.top))


def _form_value(form: Any, widget: Any) -> str:
    kind = pdfium_c.FPDFAnnot_GetFormFieldType(form, widget)
    if kind in (pdfium_c.FPDF_FORMFIELD_CHECKBOX, pdfium_c.FPDF_FORMFIELD_RADIOBUTTON):
        return "x" if pdfium_c.FPDFAnnot_IsChecked(form, widget) else " "
    value = _string(pdfium_c.FPDFAnnot_GetFormFieldValue, form, widget)
    name = _string(pdfium_c.FPDFAnnot_GetFormFieldName, form, widget)
    return f"{name}: {value}" if value and _PLAIN_NAME.fullmatch(name) else value


def _string(getter: Callable[..., int], *arguments: object) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium_c.FPDF_WCHAR)), size)
    return one_line(buffer.raw.decode("utf-16-le", "replace"))


def _placed(text: str, corners: tuple[Point, Point], turn: int) -> Fragment:
    (left, right), (top, bottom) = map(sorted, zip(*(_upright(*each, turn) for each in corners), strict=True))
    size = min(max(bottom - top, 1), 10)
    return Fragment(text, left, right, top + min(bottom - top, 24) / 2 + size / 3, size, 0)

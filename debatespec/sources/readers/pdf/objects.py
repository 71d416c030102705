"""What a page draws: its texts, ruled lines and pictures, and whether any text may be out of sight."""

import ctypes
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from debatespec.sources.readers import markdown, paint

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]  # left, bottom, right and top

_MOST_OBJECTS = 20_000  # past these a page is a drawing, whose lines rule no table
_LONGEST_PATH = 2_000
_DEEPEST_FORM = 16
_THIN = 3  # points; a thicker line or shape can cover text
_DARK, _LIGHT = 150, 200  # text that is darker than the one shows on a fill that is lighter than the other
_GRID = 400
_SMALLEST_BOX, _LARGEST_BOX = 5, 16  # points
_MOST_MARKS = 1_000


class Text(NamedTuple):
    handle: Any
    bounds: Bounds
    is_painted: bool  # a scan's OCR layer is not, nor are letters through which a picture is drawn


class Coverage:
    """Which parts of a page are taken, on a coarse grid."""

    def __init__(self, page: Bounds) -> None:
        self._left, self._bottom, right, top = page
        self._scale = (_GRID - 1) / max(right - self._left, top - self._bottom, 1)
        self._cells = bytearray(_GRID * _GRID)

    def _rows(self, bounds: Bounds) -> tuple[range, int]:
        """Where each of its rows starts among the cells, and their length."""
        origins = (self._left, self._bottom) * 2
        left, bottom, right, top = (
            int(min(max((each - origin) * self._scale, 0), _GRID - 1))
            for each, origin in zip(bounds, origins, strict=True)
        )
        return range(bottom * _GRID + left, top * _GRID + left + 1, _GRID), right - left + 1

    def take(self, bounds: Bounds) -> None:
        starts, length = self._rows(bounds)
        for start in starts:
            self._cells[start : start + length] = b"\1" * length

    def is_taken(self, bounds: Bounds) -> bool:
        starts, length = self._rows(bounds)
        return any(self._cells.find(1, start, start + length) >= 0 for start in starts)


class Drawn:
    def __init__(self, page: Any) -> None:
        self.page: Bounds = page.get_bbox()
        self.texts: list[Text] = []
        self.edges: list[tuple[Point, Point]] = []
        self.is_picture = False
        self.may_hide_text = False  # only rendering can tell, which most pages need not pay for
        self._count, self._pictured = 0, 0.0
        self._shapes: list[tuple[Bounds, int, bool]] = []  # with the texts before it, and whether it is light
        self._squares: list[Bounds] = []  # that are small and empty
        self._marks: list[Bounds] = []  # other small paths, such as a tick or half of a cross
        self._floats = [ctypes.c_float() for _ in range(4)]
        self._channels = [ctypes.c_uint() for _ in range(4)]
        self._fill, self._stroke = ctypes.c_int(), ctypes.c_int()
        for index in range(pdfium_c.FPDFPage_CountObjects(page)):
            self._add(pdfium_c.FPDFPage_GetObject(page.raw, index), None, 0)
        self.may_hide_text = self.may_hide_text or self._shapes_meet_text()

    @property
    def has_unpainted_text(self) -> bool:
        return not all(each.is_painted for each in self.texts)

    def tick_boxes(self) -> list[tuple[str, Bounds]]:
        """The boxes of a form that was printed. Squares are taken for them only if one is ticked."""
        if not self._squares or len(self._squares) + len(self._marks) > _MOST_MARKS:
            return []
        letters = [each.bounds for each in self.texts if each.bounds[2] - each.bounds[0] < _LARGEST_BOX]
        empty = [each for each in dict.fromkeys(self._squares) if not _holds_any(each, letters)]
        ticks = [_holds_any(each, self._marks) for each in empty]
        return list(zip(map(markdown.box, ticks), empty, strict=True)) if any(ticks) else []

    def _add(self, handle: Any, outer: Any, depth: int) -> None:
        """`outer` is the matrix of the forms that hold it."""
        self._count += 1
        kind = pdfium_c.FPDFPageObj_GetType(handle)
        if kind == pdfium_c.FPDF_PAGEOBJ_TEXT:
            mode, bounds = pdfium_c.FPDFTextObj_GetTextRenderMode(handle), self._bounds(handle, outer)
            is_painted = mode not in (
                pdfium_c.FPDF_TEXTRENDERMODE_INVISIBLE,
                pdfium_c.FPDF_TEXTRENDERMODE_CLIP,
            )
            self.texts.append(Text(handle, bounds, is_painted))
            self.may_hide_text = (
                self.may_hide_text or bool(depth or mode) or not self._is_plain(handle, bounds)
            )
        elif kind == pdfium_c.FPDF_PAGEOBJ_FORM:
            matrix = _matrix(handle, outer)
            for index in range(pdfium_c.FPDFFormObj_CountObjects(handle) if depth < _DEEPEST_FORM else 0):
                self._add(pdfium_c.FPDFFormObj_GetObject(handle, index), matrix, depth + 1)
        elif kind == pdfium_c.FPDF_PAGEOBJ_PATH:
            self._add_path(handle, outer)
        else:
            left, bottom, right, top = bounds = self._bounds(handle, outer)
            self._shapes.append((bounds, len(self.texts), False))
            self._pictured += (right - left) * (top - bottom) * (kind == pdfium_c.FPDF_PAGEOBJ_IMAGE)
            self.is_picture = self._pictured > 0.4 * (self.page[2] - self.page[0]) * (
                self.page[3] - self.page[1]
            )

    def _add_path(self, handle: Any, outer: Any) -> None:
        pdfium_c.FPDFPath_GetDrawMode(handle, self._fill, self._stroke)
        if self._count <= _MOST_OBJECTS:
            for points in _outlines(handle, _matrix(handle, outer).on_point):
                self._add_outline(handle, points)
        pdfium_c.FPDFPageObj_GetStrokeWidth(handle, width := self._floats[0])
        is_brushed = bool(self._stroke.value) and width.value > _THIN
        if self._fill.value or is_brushed:
            left, bottom, right, top = bounds = self._bounds(handle, outer)
            if min(right - left, top - bottom) >= _THIN:
                is_light = not is_brushed and min(self._colour(handle)[:3]) > _LIGHT
                self._shapes.append((bounds, len(self.texts), is_light))

    def _add_outline(self, path: Any, points: list[Point]) -> None:
        xs, ys = zip(*points, strict=True)
        left, bottom, right, top = bounds = min(xs), min(ys), max(xs), max(ys)
        short, long = sorted((right - left, top - bottom))
        # A filled shape is a rule only if it is thin. Otherwise it is shading.
        if self._stroke.value or short < _THIN:
            self.edges += pairwise(points)
        if short < 2 or long > _LARGEST_BOX:
            return
        corners = {(x - left < 0.3, y - bottom < 0.3) for x, y in points}
        is_upright = all(min(x - left, right - x) < 0.3 and min(y - bottom, top - y) < 0.3 for x, y in points)
        is_square = short > max(_SMALLEST_BOX, long - 1)
        if not is_upright or len(corners) < 4:
            self._marks.append(bounds)
        elif (
            is_square
            and self._stroke.value
            and (not self._fill.value or min(self._colour(path)[:3]) > _LIGHT)
        ):
            self._squares.append(bounds)

    def _is_plain(self, text: Any, bounds: Bounds) -> bool:
        """Dark, solid and on the page, in no layer, and not cut. PDFium drops a clip that cuts nothing."""
        left, bottom, right, top = bounds
        *colour, alpha = self._colour(text)
        is_on_page = (
            self.page[0] <= left and self.page[1] <= bottom and right <= self.page[2] and top <= self.page[3]
        )
        return (
            is_on_page
            and min(right - left, top - bottom) > 1.5 * paint.LARGEST_UNSEEN_POINTS
            and min(colour) < _DARK
            and alpha == 255
            and not pdfium_c.FPDFPageObj_HasTransparency(text)
            and pdfium_c.FPDFClipPath_CountPaths(pdfium_c.FPDFPageObj_GetClipPath(text)) < 1
            and not any(map(_is_layer, _marks(text)))
        )

    def _shapes_meet_text(self) -> bool:
        """Whether a shape is drawn over some text, or a dark one under it."""
        if not self._shapes or not self.texts:
            return False
        written, dark, done = Coverage(self.page), Coverage(self.page), 0
        for bounds, before, is_light in [*self._shapes, (None, len(self.texts), True)]:
            for text in self.texts[done:before]:
                if dark.is_taken(text.bounds):
                    return True
                written.take(text.bounds)
            done = before
            if bounds and written.is_taken(bounds):
                return True
            if bounds and not is_light:
                dark.take(bounds)
        return False

    def _bounds(self, handle: Any, outer: Any) -> Bounds:
        pdfium_c.FPDFPageObj_GetBounds(handle, *self._floats)
        left, bottom, right, top = (each.value for each in self._floats)
        bounds: Bounds = outer.on_rect(left, bottom, right, top) if outer else (left, bottom, right, top)
        return bounds

    def _colour(self, handle: Any) -> list[int]:
        is_known = pdfium_c.FPDFPageObj_GetFillColor(handle, *self._channels)
        return [each.value for each in self._channels] if is_known else [0, 0, 0, 0]


def _holds_any(box: Bounds, others: list[Bounds]) -> bool:
    middles = (((left + right) / 2, (bottom + top) / 2) for left, bottom, right, top in others)
    return any(box[0] < x < box[2] and box[1] < y < box[3] for x, y in middles)


def _matrix(handle: Any, outer: Any) -> Any:
    pdfium_c.FPDFPageObj_GetMatrix(handle, raw := pdfium_c.FS_MATRIX())
    matrix = pdfium.PdfMatrix.from_raw(raw)
    return matrix.multiply(outer) if outer else matrix


def _marks(handle: Any) -> Iterator[Any]:
    return (
        pdfium_c.FPDFPageObj_GetMark(handle, index)
        for index in range(pdfium_c.FPDFPageObj_CountMarks(handle))
    )


def _is_layer(mark: Any) -> bool:
    name = (pdfium_c.FPDF_WCHAR * 3)()
    pdfium_c.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), ctypes.c_ulong())
    return bytes(name) == "OC\0".encode("utf-16-le")


def _outlines(path: Any, to_page: Callable[[float, float], Point]) -> list[list[Point]]:
    """Its runs of straight lines."""
    if (count := pdfium_c.FPDFPath_CountSegments(path)) > _LONGEST_PATH:
        return []
    x, y = ctypes.c_float(), ctypes.c_float()
    outlines: list[list[Point]] = []
    for index in range(count):
        segment = pdfium_c.FPDFPath_GetPathSegment(path, index)
        pdfium_c.FPDFPathSegment_GetPoint(segment, x, y)
        if not outlines or pdfium_c.FPDFPathSegment_GetType(segment) != pdfium_c.FPDF_SEGMENT_LINETO:
            outlines.append([])
        outlines[-1].append(to_page(x.value, y.value))
    return outlines

"""What was added on top of a page: a form's values, typed notes, strokes through text, and redactions."""

import ctypes
import re
from collections.abc import Callable, Iterator
from typing import Any

import pypdfium2.raw as pdfium_c

from debatespec.base.text import one_line
from debatespec.sources.readers import markdown
from debatespec.sources.readers.pdf.objects import Bounds, Point

_PLAIN_NAME = re.compile(r"[^\W\d][\w -]{1,40}")
_UNSHOWN = pdfium_c.FPDF_ANNOT_FLAG_HIDDEN | pdfium_c.FPDF_ANNOT_FLAG_NOVIEW
_NEVER_COVER = (pdfium_c.FPDF_ANNOT_LINK, pdfium_c.FPDF_ANNOT_POPUP)
_MOST_AREAS = 300


class Annotations:
    def __init__(self, document: Any, page: Any) -> None:
        self.texts: list[tuple[str, Bounds]] = []  # an empty field is here too, for its frame
        self.redactions: list[Bounds] = []  # marked, but never applied
        self.strokes: list[tuple[Point, Point]] = []
        self.may_hide_text = False
        self._page: Bounds = page.get_bbox()
        for index in range(pdfium_c.FPDFPage_GetAnnotCount(page)):
            annotation = pdfium_c.FPDFPage_GetAnnot(page, index)
            if not pdfium_c.FPDFAnnot_GetFlags(annotation) & _UNSHOWN:
                self._add(annotation, document.formenv)
            pdfium_c.FPDFPage_CloseAnnot(annotation)
        del self.redactions[_MOST_AREAS:]

    def _add(self, annotation: Any, form: Any) -> None:
        kind, rectangle = pdfium_c.FPDFAnnot_GetSubtype(annotation), pdfium_c.FS_RECTF()
        pdfium_c.FPDFAnnot_GetRect(annotation, rectangle)
        box = _around([rectangle.left, rectangle.right], [rectangle.bottom, rectangle.top])
        self.may_hide_text |= kind not in _NEVER_COVER
        if kind == pdfium_c.FPDF_ANNOT_REDACT:
            self.redactions += list(_areas(annotation)) or [box]
        elif kind == pdfium_c.FPDF_ANNOT_STRIKEOUT:
            for left, bottom, right, top in list(_areas(annotation)) or [box]:
                self.strokes.append(((left, (bottom + top) / 2), (right, (bottom + top) / 2)))
        elif not all(
            max(box[axis], self._page[axis]) < min(box[axis + 2], self._page[axis + 2]) for axis in (0, 1)
        ):
            return  # it has no area on the page
        elif kind == pdfium_c.FPDF_ANNOT_FREETEXT:
            if text := _string(pdfium_c.FPDFAnnot_GetStringValue, annotation, b"Contents"):
                self.texts.append((f"[{text}]", box))
        elif kind == pdfium_c.FPDF_ANNOT_WIDGET:
            self.texts.append((_form_value(form, annotation) if form else "", box))


def _around(xs: list[float], ys: list[float]) -> Bounds:
    return min(xs), min(ys), max(xs), max(ys)


def _areas(annotation: Any) -> Iterator[Bounds]:
    """One for each line of text that it marks."""
    corners = pdfium_c.FS_QUADPOINTSF()
    for index in range(_MOST_AREAS):
        if not pdfium_c.FPDFAnnot_GetAttachmentPoints(annotation, index, corners):
            return
        yield _around(
            [corners.x1, corners.x2, corners.x3, corners.x4], [corners.y1, corners.y2, corners.y3, corners.y4]
        )


def _form_value(form: Any, widget: Any) -> str:
    kind = pdfium_c.FPDFAnnot_GetFormFieldType(form, widget)
    if kind in (pdfium_c.FPDF_FORMFIELD_CHECKBOX, pdfium_c.FPDF_FORMFIELD_RADIOBUTTON):
        return markdown.box(bool(pdfium_c.FPDFAnnot_IsChecked(form, widget)))
    flags = pdfium_c.FPDFAnnot_GetFormFieldFlags(form, widget)
    if kind == pdfium_c.FPDF_FORMFIELD_TEXTFIELD and flags & pdfium_c.FPDF_FORMFLAG_TEXT_PASSWORD:
        return ""
    # A list shows the labels of its chosen options, and stores codes for them.
    options = range(min(pdfium_c.FPDFAnnot_GetOptionCount(form, widget), _MOST_AREAS))
    chosen = (each for each in options if pdfium_c.FPDFAnnot_IsOptionSelected(form, widget, each))
    labels = ", ".join(_string(pdfium_c.FPDFAnnot_GetOptionLabel, form, widget, each) for each in chosen)
    value = labels or _string(pdfium_c.FPDFAnnot_GetFormFieldValue, form, widget)
    name = _string(pdfium_c.FPDFAnnot_GetFormFieldName, form, widget)
    return value and (f"[{name}: {value}]" if _PLAIN_NAME.fullmatch(name) else f"[{value}]")


def _string(getter: Callable[..., int], *arguments: object) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium_c.FPDF_WCHAR)), size)
    return one_line(buffer.raw.decode("utf-16-le", "replace"))

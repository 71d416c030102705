"""A PDF's pages, with columns in order, cells apart, and the values of its forms."""

from collections.abc import Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from debatespec.base import limits
from debatespec.sources.readers.blocks import (
    ENCRYPTED,
    Block,
    Doubt,
    Progress,
    UnreadableError,
    hides,
    numbered,
    too_large,
)
from debatespec.sources.readers.pdf.layout import Layout
from debatespec.sources.readers.pdf.page import PageContent, read_page

_DOUBTS = {
    "scan": "has a picture and next to no text on {}. If that is a scan, run OCR on it.",
    "ocr": "is a scan on {}, so its text there comes from OCR. Check the figures with `plan --context`.",
    "garbled": "has letters that cannot be read on {}. Export it again from its source, or run OCR on it.",
    "figures": "has figures on {} that fit no table, and so have no heading. See them with `plan --context`.",
}
_FEWEST_CHARACTERS = 100  # a scan may carry a stamp or a page number


def blocks(data: bytes) -> Iterator[Block]:
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium_c.FPDF_ERR_PASSWORD, pdfium_c.FPDF_ERR_SECURITY):
            raise UnreadableError(*ENCRYPTED) from None
        raise
    if len(document) > limits.DOCUMENT_PAGES:
        raise too_large(f"{limits.DOCUMENT_PAGES:,} pages")
    document.init_forms()
    doubtful: dict[str, list[int]] = {kind: [] for kind in _DOUBTS}
    hiding = []
    for number in range(1, len(document) + 1):
        content = read_page(document, number - 1)
        yield Progress(f"page {number:,} of {len(document):,}", content.was_rendered)
        layouts = [Layout(each.fragments, each.rules) for each in content.directions]
        if text := "\n\n".join(block for layout in layouts for block in layout.blocks):
            yield f"## Page {number}\n\n{text}"
        if content.hides_text:
            hiding.append(number)
        if kind := _doubt(content, text) or any(layout.has_loose_figures for layout in layouts) * "figures":
            doubtful[kind].append(number)
    document.close()
    yield from (
        Doubt(_DOUBTS[kind].format(numbered("page", each))) for kind, each in doubtful.items() if each
    )
    yield from hides([f"some text on {numbered('page', hiding)}"] if hiding else [])


def _doubt(content: PageContent, text: str) -> str:
    if content.is_picture and len(text) < _FEWEST_CHARACTERS:
        return "scan"
    if content.is_picture and content.has_invisible_text:
        return "ocr"
    return "garbled" if content.unreadable > max(3, len(text) // 20) else ""

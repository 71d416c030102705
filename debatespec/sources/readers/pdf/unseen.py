"""Finds the letters that a page holds and does not show, by rendering it with them and without them.

That one test covers boxes over text, text in the colour of its ground, layers that are off, and clipping.
"""

import ctypes
import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium_c
from PIL import Image, ImageChops

from debatespec.sources.readers import paint
from debatespec.sources.readers.pdf.objects import Bounds, Coverage, Drawn, Text

Place = tuple[int, float, float]  # of a letter: its text object's address, and its origin

_SCALE, _LONGEST_SIDE = 1.5, 2_400
_MOST_PASSES = 4
_CHANGED = [255 * (level > paint.FAINTEST) for level in range(256)]
_PRINT_CONTRAST = 40  # a scan's paper and its black bars vary by less


class _Letter(NamedTuple):
    place: Place
    text: str
    box: Bounds
    word: int


Word = list[_Letter]


def place_of(text_page: Any, index: int, x: float, y: float) -> Place:
    return _address(pdfium_c.FPDFText_GetTextObject(text_page, index)), x, y


def _address(handle: Any) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


def unseen_letters(page: Any, drawn: Drawn, redactions: Sequence[Bounds]) -> dict[Place, str]:
    """What stands in the place of each. A text with nothing left to show is switched off in the page."""
    _switch(drawn.texts, on=False)
    ground = _Ground(page, drawn)
    letters: list[_Letter] = []
    missing: list[_Letter] = []
    cuts: set[Place] = set()  # where part of a word is gone, which must show, since it may be a figure
    covered: list[Word] = []
    unpainted: list[Word] = []
    for texts in _apart(drawn):
        _switch(texts, on=True)
        changes = ground.changes(page) if any(each.is_painted for each in texts) else b""
        is_painted = {_address(each.handle): each.is_painted for each in texts}
        for word in _words(page, is_painted):
            letters += word
            if not is_painted[word[0].place[0]]:
                unpainted.append(word)
            elif len(lost := ground.without_ink(word, changes)) < len(word):
                missing += lost
                cuts.update(each.place for each in lost[:1])
            else:
                covered.append(word)
        _switch(texts, on=False)
    missing += (letter for word in _not_from_ocr(covered, unpainted, drawn, ground) for letter in word)

    unseen = {
        each.place: paint.BLACKED_OUT if ground.is_black(each.box) else "…" * (each.place in cuts)
        for each in missing
    }
    redacted = (each for each in letters if any(_holds(box, each.box) for box in redactions))
    unseen |= {each.place: paint.BLACKED_OUT for each in redacted}
    # PDFium takes a letter that is typed over the same one for a copy, so the covered one must go first.
    gone = {place[0] for place in unseen} - {
        each.place[0] for each in letters if unseen.get(each.place) != ""
    }
    _switch([each for each in drawn.texts if _address(each.handle) not in gone], on=True)
    return unseen


def _not_from_ocr(covered: list[Word], unpainted: list[Word], drawn: Drawn, ground: "_Ground") -> list[Word]:
    """OCR puts each word on its picture in the scan: either beneath the scan, or over it and unpainted."""
    beneath = [word for word in covered if not ground.has_print(word)] if drawn.is_picture else covered
    over = [word for word in unpainted if not ground.has_print(word)]
    if (
        drawn.is_picture
        and 2 * len(over) > len(unpainted)
        and not any(each.is_painted for each in drawn.texts)
    ):
        over = [
            word for word in over if ground.is_black(word[0].box)
        ]  # the scan is faint, or its words are off
    return (beneath if 4 * len(beneath) < len(covered) else covered) + over


def _switch(texts: list[Text], *, on: bool) -> None:
    for each in texts:
        pdfium_c.FPDFPageObj_SetIsActive(each.handle, on)


def _apart(drawn: Drawn) -> list[list[Text]]:
    """Texts that overlap are rendered apart, or a new price would lend its ink to the one that it covers."""
    passes: list[tuple[Coverage, list[Text]]] = [(Coverage(drawn.page), []) for _ in range(_MOST_PASSES)]
    for text in drawn.texts:
        left, bottom, right, top = text.bounds
        across, down = min((right - left) / 2, 2), (top - bottom) / 3
        core = left + across, bottom + down, right - across, top - down
        taken, texts = next((each for each in passes if not each[0].is_taken(core)), passes[-1])
        taken.take(core)
        texts.append(text)
    return [texts for _, texts in passes if texts]


def _words(page: Any, is_painted: dict[int, bool]) -> Iterator[Word]:
    letters = (each for each in _letters(page, is_painted) if each.place[0] in is_painted)
    return (list(word) for _, word in groupby(letters, key=lambda each: each.word))


def _letters(page: Any, is_painted: dict[int, bool]) -> Iterator[_Letter]:
    text_page = page.get_textpage()
    raw, word, was_painted = text_page.raw, 0, True
    x, y, left, right, bottom, top = (ctypes.c_double() for _ in range(6))
    loose = pdfium_c.FS_RECTF()
    for index in range(text_page.count_chars()):
        text = chr(pdfium_c.FPDFText_GetUnicode(raw, index) % 0x110000)
        if text.isspace():
            word += 1
            continue
        pdfium_c.FPDFText_GetCharOrigin(raw, index, x, y)
        place = place_of(raw, index, x.value, y.value)
        word += was_painted != (was_painted := is_painted.get(place[0], True))
        pdfium_c.FPDFText_GetCharBox(raw, index, left, right, bottom, top)
        box = left.value, bottom.value, right.value, top.value
        if not was_painted or min(box[2] - box[0], box[3] - box[1]) < 0.02:  # an OCR font has no shapes
            pdfium_c.FPDFText_GetLooseCharBox(raw, index, loose)
            if was_painted:
                text = ""  # nor has a font that this system lacks
            box = loose.left, loose.bottom, loose.right, loose.top
        yield _Letter(place, text, box, word)
    text_page.close()


def _holds(outer: Bounds, box: Bounds) -> bool:
    return outer[0] <= (box[0] + box[2]) / 2 <= outer[2] and outer[1] <= (box[1] + box[3]) / 2 <= outer[3]


class _Ground:
    """The page as it looks with no text."""

    def __init__(self, page: Any, drawn: Drawn) -> None:
        self._page = drawn.page
        self._scale = min(_SCALE, _LONGEST_SIDE / max(page.get_size()))
        self._picture = self._rendered(page)
        self._width, self._height = self._picture.size
        self._greys = self._picture.convert("L").tobytes()

    def _rendered(self, page: Any) -> Image.Image:
        rotation = -page.get_rotation() % 360
        bitmap = page.render(self._scale, rotation, may_draw_forms=False, rev_byteorder=True)
        picture: Image.Image = bitmap.to_pil().convert("RGB")
        bitmap.close()
        return picture

    def changes(self, page: Any) -> bytes:
        """For each pixel, whether the texts that are switched on have changed it."""
        return (
            ImageChops.difference(self._picture, self._rendered(page)).convert("L").point(_CHANGED).tobytes()
        )

    def without_ink(self, word: Word, changes: bytes) -> Word:
        sizes = (max(each.box[2] - each.box[0], each.box[3] - each.box[1]) for each in word)
        if max(sizes) <= paint.LARGEST_UNSEEN_POINTS and any(each.text.isalnum() for each in word):
            return word
        lost = [each for each in word if not self._has_ink(each, changes)]
        # A full stop can be too faint to measure, and a figure must not lose it.
        return lost if len(lost) == len(word) or any(each.text.isalnum() for each in lost) else []

    def has_print(self, word: Word) -> bool:
        return 2 * sum(self._has_print(each.box) for each in word) >= len(word)

    def _has_ink(self, letter: _Letter, changes: bytes) -> bool:
        starts, length = self._rows(letter.box)
        if not letter.text:  # it cannot be drawn here, so only its ground can tell
            return bool(starts) and not self.is_black(letter.box)

        def any_in(rows: range) -> bool:
            return any(changes.find(255, start, start + length) >= 0 for start in rows)

        # The tips of letters may stick out from under a bar, and a sign such as `=` has no middle.
        edge = len(starts) // 3
        if any_in(starts[edge : len(starts) - edge]):
            return True
        column = [self._greys[start + length // 2] for start in starts]
        return (
            any_in(starts[:edge]) and any_in(starts[-edge:]) and max(column) - min(column) < _PRINT_CONTRAST
        )

    def _has_print(self, box: Bounds) -> bool:
        starts, length = self._rows(box)
        rows = (self._greys[start : start + length] for start in starts[len(starts) // 4 :])
        return any(max(row) - min(row) > _PRINT_CONTRAST for row in rows)

    def is_black(self, box: Bounds) -> bool:
        starts, length = self._rows(box)
        if not starts:
            return False
        y, x = divmod(starts[len(starts) // 2] + length // 2, self._width)
        colour = self._picture.getpixel((x, y))
        return isinstance(colour, tuple) and paint.is_black(colour)

    def _rows(self, box: Bounds) -> tuple[range, int]:
        """Where each of its rows starts among the pixels, and their length. Off the page it has none."""
        left = max(int((box[0] - self._page[0]) * self._scale), 0)
        right = min(math.ceil((box[2] - self._page[0]) * self._scale), self._width)
        top = max(int((self._page[3] - box[3]) * self._scale), 0)
        bottom = min(math.ceil((self._page[3] - box[1]) * self._scale), self._height)
        if left >= right:
            return range(0), 0
        return range(top * self._width + left, bottom * self._width + left, self._width), right - left

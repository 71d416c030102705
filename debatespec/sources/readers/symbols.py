"""Ticks, boxes and signs that a file stores as letters of a symbol font, such as `ü` for Wingdings' tick."""

from functools import lru_cache

_PRIVATE_USE = 0xF000  # Office stores such a letter either as it is or this much higher
_FONTS = {
    "wingdings2": ("OPQRST*£¢\x98\x99", "✗✓☒☑☒☒☐☐■●○"),
    "wingdings3": ("pq", "▲▼"),
    "wingdings": ("ûüýþx¨opqrnlm¡¢£¤¥§\x9fØvJKLCD«ßàáâçèéê", "✗✓☒☑☒☐☐☐☐☐■●○○○○◉◎▪•➢❖☺😐☹👍👎★←→↑↓←→↑↓"),
    "opensymbol": ("ûüýþ¨", "✗✓☒☑☐"),  # LibreOffice prints Wingdings with it
    "webdings": ("arcgn", "✓✗☐■●"),
    "marlett": ("abr", "✓✓✗"),
    "zapfdingbats": ("345678opqrlnH", "✓✓✗✗✗✗☐☐☐☐●■★"),
    "symbol": (
        "abcdefghiklmnopqrstuwxyzDFGLPQSWXY£³±´¸¹»¥·Ö¬®°0123456789.,%+-<=>()",
        "αβχδεφγηικλμνοπθρστυωξψζΔΦΓΛΠΘΣΩΞΨ≤≥±×÷≠≈∞•√←→°0123456789.,%+-<=>()",
    ),
}
_OTHER_NAMES = {"symbolmt": "symbol", "wingdingsregular": "wingdings"}
MARKS = frozenset("✓✔✗✘☐☑☒")  # as a list's bullet, each of these says something


def in_font(text: str, font: str | None) -> str:
    return text.translate(table) if font and (table := _table(font)) else text


@lru_cache(maxsize=256)
def _table(font: str) -> dict[int, str]:
    name = "".join(filter(str.isalnum, font.rpartition("+")[2].lower()))  # a PDF names a subset `ABCDEF+Font`
    letters, signs = _FONTS.get(_OTHER_NAMES.get(name, name), ("", ""))
    pairs = list(zip(letters, signs, strict=True))
    return {ord(letter) + offset: sign for letter, sign in pairs for offset in (0, _PRIVATE_USE)}

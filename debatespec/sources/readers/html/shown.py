"""Rewrites a page's tree to hold what a browser shows: without what CSS hides, and with what it adds."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import cssselect2
from lxml import etree

from debatespec.base.text import clean
from debatespec.sources.readers import markdown, paint, symbols
from debatespec.sources.readers.blocks import too_large
from debatespec.sources.readers.html.css import Cascade, Style, colour, is_for_screen, pixels
from debatespec.sources.readers.paint import Paint

Element = Any  # lxml has no type annotations

DEEPEST = 200
_UNSHOWN = {"head", "title", "script", "style", "template", "noscript", "nav", "iframe", "datalist", "rp"}
_UNSHOWN |= {"noembed", "noframes", "video", "audio", "canvas", "annotation", "xml"}
_PLAIN = {"td", "tr", "li", "p", "span"}  # the bulk of a long page, which are passed quickly
_LEFT_OPEN = ("font", "b", "i", "u")
_FAR_OFF_PIXELS = -999
_NO_AREA = re.compile(r"rect\((?:[01](?:px)?[, ]*){4}\)|inset\((?:50|100)%\)|circle\(0\w*\)|scale[xy]?\(0\)")
_LIST_STYLES = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_LIST_STYLES |= {"lower-roman": "i", "upper-roman": "I", "decimal": "1"}
_ICON = re.compile(
    r"\b(?:fa|bi|icon|glyphicon|lucide|mdi)-(?:(check|tick|ok)|times|xmark|x|cross)(?:-circle)?(?![\w-])"
)


class _Look(NamedTuple):
    """What an element hands down to its text and its children."""

    ink: Paint = paint.BLACK
    ground: Paint = paint.WHITE
    is_invisible: bool = False  # a child may be made visible again
    is_transparent: bool = False
    is_tiny: bool = False
    stands_out: bool = False  # by a shadow, an outline or a patterned fill
    font: str = ""

    def shows(self, text: str | None) -> str | None:
        text = text and clean(text)  # lxml reads control characters, but will not be given them
        if not text or text.isspace():
            return text
        if self.is_invisible or self.is_transparent or self.is_tiny:
            return " "
        if not self.stands_out and paint.is_unseen(self.ink, self.ground):
            return paint.in_place_of(text, self.ground)
        return symbols.in_font(text, self.font)


_USUAL = _Look()


def too_deep() -> Exception:
    return too_large(f"{DEEPEST} levels of nesting")


def keep_what_is_shown(root: Element, saved_sheets: Sequence[str]) -> None:
    own = (
        each for each in root.iter("style") if next(each.iterancestors("noscript", "template"), None) is None
    )
    sheets = [*saved_sheets, *(each.text or "" for each in own if is_for_screen(each.get("media", "")))]
    is_linked = (
        any("stylesheet" in each.get("rel", "").lower() for each in root.iter("link")) and not saved_sheets
    )
    page = _Page(root, Cascade(sheets), lacks_sheets=is_linked or any("@import" in each for each in sheets))
    stack = [(root, _USUAL, 0)]
    while stack:
        element, outer, depth = stack.pop()
        if depth > DEEPEST:
            raise too_deep()
        if look := page.rewrite(element, outer):
            stack += [(child, look, depth + (child.tag not in _LEFT_OPEN)) for child in element]
    etree.strip_elements(root, "template", with_tail=False)


class _Page:
    def __init__(self, root: Element, cascade: Cascade, *, lacks_sheets: bool) -> None:
        self._lacks_sheets = lacks_sheets
        # Every rule is matched before the tree changes.
        if cascade.has_rules:
            styled = (
                (each.etree_element, each)
                for each in cssselect2.ElementWrapper.from_html_root(root).iter_subtree()
            )
        else:
            styled = ((each, None) for each in root.xpath("//*[@style]"))
        self._styles = {
            element: cascade.styles(wrapper, element.get("style", "")) for element, wrapper in styled
        }

    def _style(self, element: Element, part: str | None = None) -> Style:
        return self._styles.get(element, {}).get(part, {})

    def rewrite(self, element: Element, outer: _Look) -> _Look | None:
        """How its content looks; None where it has none left."""
        if outer == _USUAL and element.tag in _PLAIN and not element.attrib and element not in self._styles:
            return outer
        style = self._style(element)
        is_page = element.tag in ("html", "body")  # some hide it all until a script has run
        if not is_page and _takes_no_room(element, style):
            element.tag = "template"
            return None
        look = self._look(element, style, outer)
        if is_page:
            look = look._replace(is_invisible=False, is_transparent=False)
        elif _is_out_of_view(style) and not _describes_an_icon(element):
            look = look._replace(is_transparent=True)
        if element.tag in ("img", "svg", "input", "select", "math") and (
            look.is_invisible or look.is_transparent
        ):
            is_box = element.get("type") in (
                "checkbox",
                "radio",
            )  # pages hide it to draw a finer one in its place
            element.tag = (
                element.tag if is_box and not outer.is_transparent and not outer.is_invisible else "template"
            )
        if element.tag == "template":
            return None
        icon = _icon(element)
        if element.tag == "svg":
            element.clear(keep_tail=True)
        before, after = (self._added(element, each) for each in ("before", "after"))
        element.text = look.shows(f"{icon}{before}{element.text or ''}{'' if len(element) else after}")
        for child in element:
            child.tail = look.shows(f"{child.tail or ''}{after if child.getnext() is None else ''}")
        if "line-through" in style.get("text-decoration", ""):
            element.tag = "del" if element.tag in _LEFT_OPEN else element.tag
            element.set("data-struck", "" if element.tag in ("tr", "table", "tbody") else "yes")
            for cell in element.xpath("./td | ./th | ./tr/* | ./*/tr/*"):
                cell.set("data-struck", "yes")
        for word in style.get("list-style-type", "").split():
            if word in _LIST_STYLES:
                element.set("type", _LIST_STYLES[word])
        return look

    def _added(self, element: Element, part: str) -> str:
        style = self._style(element, part)
        text = style.get("content", "")
        # An icon font's letters mean nothing here, and separators and arrows are only decoration.
        is_said = any(each.isalnum() or each in symbols.MARKS or each in "$€£¥%×" for each in text)
        return text if is_said and text.isprintable() and style.get("display") != "none" else ""

    def _look(self, element: Element, style: Style, outer: _Look) -> _Look:
        ink, ground, is_tiny = outer.ink, outer.ground, outer.is_tiny
        if self._lacks_sheets and (element.get("class") or element.get("id") or element.tag == "body"):
            ink = ground = None
        written = (
            style.get("text-fill-color") or style.get("color") or element.get("color") or element.get("text")
        )
        if written and written != "inherit":
            ink = _colour(written)
        elif element.tag in ("a", "button", "input", "select", "textarea") and not written:
            ink = None  # browsers give these a colour of their own
        if self._is_layered(element, style):
            ground = None
        if (written := style.get("background-color") or element.get("bgcolor")) and _colour(
            written
        ) != paint.CLEAR:
            ground = _colour(written)
        if style.get("background-image", "none") != "none" or element.get("background"):
            ground = None
        if (size := style.get("font-size", "inherit")) != "inherit":
            is_relative = size.endswith(("%", "em")) and not size.endswith("rem")
            height = pixels(size)
            is_tiny = (is_relative and is_tiny) or (
                height is not None and height <= paint.LARGEST_UNSEEN_POINTS * 4 / 3
            )
        fades_in = style.get("animation", "none") != "none" or "transition" in style
        effects = (style.get(each, "none") != "none" for each in ("text-shadow", "text-stroke"))
        return _Look(
            ink,
            ground,
            {"hidden": True, "collapse": True, "visible": False}.get(
                style.get("visibility", ""), outer.is_invisible
            ),
            outer.is_transparent or (pixels(style.get("opacity")) == 0 and not fades_in),
            is_tiny,
            outer.stands_out or any(effects) or style.get("background-clip") == "text",
            (style.get("font-family") or element.get("face") or outer.font).partition(",")[0],
        )

    def _is_layered(self, element: Element, style: Style) -> bool:
        """Whether something else may be drawn behind its text."""
        parts = [self._style(element, each) for each in ("before", "after")]
        pictures = (child for child in element if not len(child) or child.find(".//img") is not None)
        layers = [style, *parts, *(self._style(each) for each in pictures if not (each.text or "").strip())]
        return any(each.get("position") in ("absolute", "fixed") for each in layers)


def _colour(written: str) -> Paint:
    return paint.from_hex(written) or colour(written)  # an attribute may leave out the `#`


def _takes_no_room(element: Element, style: Style) -> bool:
    is_menu = element.get("role") in ("navigation", "menu") or bool(
        element.get("hreflang") and element.get("lang")
    )
    is_closed = element.tag == "dialog" and element.get("open") is None
    is_hidden = (
        is_closed or element.get("hidden") not in (None, "until-found") or element.get("popover") is not None
    )
    is_undisplayed = style.get("display", "none" if is_hidden else "") == "none"
    is_skipped = style.get("mso-hide") == "all" or style.get("content-visibility") == "hidden"
    return element.tag in _UNSHOWN or is_menu or is_undisplayed or is_skipped


def _is_out_of_view(style: Style) -> bool:
    if not style:
        return False
    is_placed = style.get("position", "static") != "static"
    offsets = ["text-indent", "margin-left", "margin-top", *(("left", "top", "right") if is_placed else ())]
    if any((pixels(style.get(each)) or 0) <= _FAR_OFF_PIXELS for each in offsets):
        return True
    if any(_NO_AREA.fullmatch(style.get(each, "")) for each in ("clip", "clip-path", "transform")):
        return True
    is_cut = any(style.get(each) in ("hidden", "clip") for each in ("overflow", "overflow-x", "overflow-y"))
    is_padded = any(
        pixels(style.get(each, "0")) != 0 for each in ("padding", "padding-top", "padding-bottom")
    )
    sizes = (pixels(style.get(each)) for each in ("height", "max-height", "width", "max-width"))
    return is_cut and not is_padded and any(size is not None and size <= 1 for size in sizes)


def _describes_an_icon(element: Element) -> bool:
    """A word for screen readers, beside an icon that stands alone, says what others see."""
    parent, words = element.getparent(), "".join(element.itertext()).split()
    if len(parent) != 2 or len(words) > 4 or (parent.text or "").strip():
        return False
    return any(each.tag in ("svg", "i") for each in parent) and not any(
        (each.tail or "").strip() for each in parent
    )


def _icon(element: Element) -> str:
    """What a tick or a box says, where it is drawn and not written."""
    if element.get("aria-checked") and element.tag != "input":
        return f" {markdown.box(element.get('aria-checked') == 'true')} "
    if element.tag != "svg" and (
        element.tag not in ("i", "span") or len(element) or (element.text or "").strip()
    ):
        return ""
    if found := _ICON.search(element.get("class", "")):
        return " ✓ " if found[1] else " ✗ "
    label = element.get("aria-label") or element.findtext("title")
    return f" [picture: {label.strip()}] " if label else ""

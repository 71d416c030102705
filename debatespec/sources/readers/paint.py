"""Whether text can be told from what it stands on. Where a colour is not known, the text counts as seen."""

import colorsys
import re

Paint = tuple[int, ...] | None  # red, green and blue; None for a picture, a pattern or an unknown colour

CLEAR: Paint = ()
BLACK: Paint = (0, 0, 0)
WHITE: Paint = (255, 255, 255)
BLACKED_OUT = "[blacked out]"
LARGEST_UNSEEN_POINTS = 1
FAINTEST = 8  # of 255; the palest grey of Office's palette is 13 from white, and can be read


def from_hex(code: str | None) -> Paint:
    return tuple(bytes.fromhex(code)) if code and re.fullmatch("[0-9A-Fa-f]{6}", code) else None


def lightened(colour: Paint, factor: float, offset: float) -> Paint:
    """One of the lighter and darker shades that Office makes of a theme's colour."""
    if not colour:
        return colour
    hue, lightness, saturation = colorsys.rgb_to_hls(*(each / 255 for each in colour))
    shade = colorsys.hls_to_rgb(hue, min(max(lightness * factor + offset, 0), 1), saturation)
    return tuple(round(255 * each) for each in shade)


def is_unseen(ink: Paint, ground: Paint) -> bool:
    if not ink or not ground:
        return ink == CLEAR
    return all(abs(one - other) <= FAINTEST for one, other in zip(ink, ground, strict=True))


def is_black(colour: Paint) -> bool:
    return colour is not None and colour != CLEAR and max(colour) <= 40


def in_place_of(text: str, ground: Paint) -> str:
    """What a person sees where unseen text takes up room. A gap keeps the figures on either side apart."""
    return BLACKED_OUT if text.strip() and is_black(ground) else " " * bool(text)

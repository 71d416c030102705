"""DrawingML's ways to name a colour, as #RRGGBB."""

import colorsys
from collections.abc import Mapping
from typing import Any

from lxml import etree
from PIL import ImageColor

from debatespec.render.formats.theme import from_linear, to_linear

Scheme = Mapping[str, str]  # tx1, accent1... as #RRGGBB
_UNKNOWN = "#808080"


def read_colour(element: Any, scheme: Scheme) -> str:
    """Of an srgbClr, schemeClr or the like, with the changes of lightness that it holds."""
    name = element.get("val", "")
    match etree.QName(element).localname:
        case "srgbClr":
            colour = f"#{name}"
        case "sysClr":
            colour = "#" + element.get("lastClr", "FFFFFF" if name == "window" else "000000")
        case "prstClr" if name.lower() in ImageColor.colormap:
            colour = "#" + bytes(ImageColor.getrgb(name)).hex()
        case _:
            colour = scheme.get(name, _UNKNOWN)
    for change in element:
        kind, amount = etree.QName(change).localname, fraction(change.get("val"))
        if kind in ("lumMod", "lumOff"):
            colour = with_lightness(colour, *((amount, 0) if kind == "lumMod" else (1, amount)))
        elif kind in ("tint", "shade"):
            white = (1 - amount) * (kind == "tint")
            colour = _written([from_linear(to_linear(one) * amount + white) for one in _channels(colour)])
    return colour.upper()


def read_opacity(element: Any) -> float:
    alpha = element.find("{*}alpha")
    return 1 if alpha is None else fraction(alpha.get("val"))


def fraction(value: str | None) -> float:
    """A percentage, which is written as 50% or as 50000."""
    text = value or "0"
    return float(text[:-1]) / 100 if text.endswith("%") else float(text) / 100_000


def with_lightness(colour: str, times: float, plus: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    return _written(list(colorsys.hls_to_rgb(hue, min(max(lightness * times + plus, 0), 1), saturation)))


def _channels(colour: str) -> list[float]:
    return [value / 255 for value in bytes.fromhex(colour[1:])]


def _written(channels: list[float]) -> str:
    return "#" + bytes(round(min(max(one, 0), 1) * 255) for one in channels).hex().upper()

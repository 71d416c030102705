"""Colours, font and logo: a restrained palette that a project's brand can replace. Colours are #RRGGBB."""

import functools
import io
import math
import re
from dataclasses import dataclass
from pathlib import Path

from debatespec.base.errors import RenderError
from debatespec.base.files import is_inside
from debatespec.base.text import one_line
from debatespec.spec.project.settings import Brand

BLACK, WHITE = "#000000", "#FFFFFF"
TEXT_CONTRAST = 4.5
_LOGO_BYTES = 10_000_000
# Option colours say which, not how good, so none of them is the outcomes' green, amber or red.
_MORE_OPTIONS = ("#7A5AA6", "#8C6A3F", "#B04A7E", "#4F6FD0", "#5F7A78")


@dataclass(frozen=True)
class Logo:
    data: bytes
    media_type: str
    width: int  # pixels
    height: int


@dataclass(frozen=True)
class Theme:
    name: str = ""  # the company's
    primary: str = "#12294B"
    accent: str = "#0B7EA3"
    font: str = "Arial"
    mono_font: str = "Courier New"
    logo: Logo | None = None

    ink: str = "#1D2530"
    muted: str = "#5B6675"
    rule: str = "#D5DAE1"
    wash: str = "#F3F5F8"
    good: str = "#1B7449"
    warn: str = "#9A5B00"
    bad: str = "#B3261E"

    @classmethod
    def from_brand(cls, brand: Brand, project_root: Path) -> "Theme":
        return cls(
            name=one_line(brand.name or ""),
            primary=brand.primary or cls.primary,
            accent=brand.accent or cls.accent,
            font=one_line(brand.font or "") or cls.font,
            logo=_logo(brand.logo, project_root) if brand.logo else None,
        )

    @functools.cached_property
    def options(self) -> tuple[str, ...]:
        own = (readable(self.primary), readable(self.accent))
        # A colour that is close to one of the brand's is used last.
        return (*own, *sorted(_MORE_OPTIONS, key=lambda colour: any(_are_close(colour, one) for one in own)))

    def tone(self, name: str) -> str:
        """A colour that reads on white, for good, warn, bad, primary, accent, option-N or else muted."""
        if match := re.fullmatch(r"option-([0-9]{1,4})", name):
            return self.options[int(match[1]) % len(self.options)]
        if name in ("primary", "accent"):
            return readable(getattr(self, name))
        return {"good": self.good, "warn": self.warn, "bad": self.bad}.get(name, self.muted)


def mix(colour: str, other: str, share: float) -> str:
    """`share` of the first colour, and the rest of the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex().upper()


def tint(colour: str, share: float = 0.1) -> str:
    """A pale ground for text of this colour."""
    return mix(colour, WHITE, share)


def readable(colour: str) -> str:
    """The colour, darkened until it has WCAG's 4.5:1 contrast with white."""
    while contrast(colour, WHITE) < TEXT_CONTRAST:
        colour = mix(colour, BLACK, 0.93)
    return colour


def contrast(colour: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def to_linear(channel: float) -> float:
    """An sRGB channel from 0 to 1, as an amount of light."""
    return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)


def from_linear(light: float) -> float:
    return light * 12.92 if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)


def read_project_file(relative: str, project_root: Path, what: str) -> bytes:
    """The bytes of a logo or a reference document, which must be inside the project."""
    path = project_root / relative
    try:
        if not is_inside(path, project_root):
            raise RenderError(f"The {what} {relative} is outside the project. Copy it in, and name the copy.")
        if not path.is_file():
            raise RenderError(f"The {what} {relative} is not a file in the project. Check its path.")
        return path.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:
        raise RenderError(
            f"Cannot read the {what} {relative}: {getattr(error, 'strerror', error)}."
        ) from None


def _are_close(colour: str, other: str) -> bool:
    return math.dist(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:])) < 60


def _luminance(colour: str) -> float:
    red, green, blue = (to_linear(value / 255) for value in bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _logo(relative: str, project_root: Path) -> Logo:
    from PIL import Image

    data = read_project_file(relative, project_root, "logo")
    if len(data) > _LOGO_BYTES:
        raise RenderError(f"The logo {relative} is over {_LOGO_BYTES // 10**6} MB. Use a smaller image.")
    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "BMP", "WEBP"]) as image:
            # Saved again as plain PNG, which every writer reads, whatever the original's flavour.
            image.thumbnail((1600, 1600))
            saved = io.BytesIO()
            image.convert("RGBA").save(saved, "PNG")
            return Logo(saved.getvalue(), "image/png", image.width, image.height)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise RenderError(f"The logo {relative} is not an image that opens. Use a PNG or a JPEG.") from None

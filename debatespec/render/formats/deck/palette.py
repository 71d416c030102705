"""Colours by name, each made to read on one ground. They refer to the deck's theme, so restyling works."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from debatespec.render.formats.deck.colours import Scheme, with_lightness
from debatespec.render.formats.theme import BLACK, TEXT_CONTRAST, WHITE, Theme, contrast, mix

_BAR_CONTRAST = 2.5
_SHADING_CONTRAST = 10  # with less to start from, shading that is nearer the text's colour would hide it


@dataclass(frozen=True)
class Palette:
    theme: Theme
    scheme: Scheme
    text: str  # the colour that the template gives text: a name in the scheme, or #RRGGBB
    ground: str  # where the ground varies, its colour that is hardest to read on
    _fills: dict[tuple[str, float], str] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def on_dark(self) -> bool:
        return contrast(self.ground, WHITE) > contrast(self.ground, BLACK)

    def reads(self, colour: str) -> bool:
        return contrast(self.scheme.get(colour, colour), self.ground) >= TEXT_CONTRAST

    def text_fill(self, name: str) -> str:
        """For a tone's name, for "text", or "inverse" for text on such a fill."""
        if name == "inverse":
            return _fill(self._opposite)
        if name == "text":
            return self._standing_out(self._body, TEXT_CONTRAST)
        colour = self._colour(name) or mix(self.scheme.get(self._body, self._body), self.ground, 0.7)
        # Half-lightened, the main brand colour would be dimmer than the text that it heads.
        return self._standing_out(colour, 7 if name == "primary" and self.on_dark else TEXT_CONTRAST)

    def solid(self, name: str) -> str:
        """For a bar or a line."""
        colour = self._colour(name)
        return self._standing_out(colour, _BAR_CONTRAST) if colour else _fill(self._body, _alpha(30))

    def tint(self, name: str, percent: int = 12) -> str:
        """A pale ground for text, of 12 percent at most. It is translucent, to suit any background."""
        colour = self._colour(name) or self._body
        rgb = self.scheme.get(colour, colour)
        if not self._can_shade:
            return _fill(mix(rgb, self._opposite, 0.45 if self.on_dark else 0.15), _alpha(percent * 6))
        if self.on_dark:
            return _fill(with_lightness(rgb, 0, 0.55), _alpha(percent * 2))
        return _fill(colour, _alpha(percent))

    @property
    def rule(self) -> str:
        """For hairlines. It is opaque, as LibreOffice ignores translucency in a table's borders."""
        return _fill(mix(self._strongest, self.ground, 0.3 if self.on_dark else 0.16))

    @property
    def gap(self) -> str:
        """For the lines that part shaded cells."""
        return _fill(self.ground)

    @property
    def _strongest(self) -> str:
        return WHITE if self.on_dark else BLACK

    @property
    def _opposite(self) -> str:
        return BLACK if self.on_dark else WHITE

    @cached_property
    def _can_shade(self) -> bool:
        return contrast(self._strongest, self.ground) >= _SHADING_CONTRAST

    @cached_property
    def _body(self) -> str:
        return next((one for one in (self.text, "dk1", "lt1") if self.reads(one)), self._strongest)

    def _standing_out(self, colour: str, ratio: float) -> str:
        """The colour, darkened or lightened until it has this contrast with the ground, shaded or not."""
        if (colour, ratio) not in self._fills:
            shading = (0.2 if self.on_dark else 0.1) * self._can_shade
            shaded, rgb = mix(self._strongest, self.ground, shading), self.scheme.get(colour, colour)
            for kept in range(100, -1, -5):
                added = (100 - kept) * self.on_dark
                changed = with_lightness(rgb, kept / 100, added / 100)
                if min(contrast(changed, shaded), contrast(changed, self._opposite)) >= ratio:
                    break
            changes = f'<a:lumMod val="{kept * 1000}"/><a:lumOff val="{added * 1000}"/>' * (kept < 100)
            self._fills[colour, ratio] = _fill(changed) if colour == rgb else _fill(colour, changes)
        return self._fills[colour, ratio]

    def _colour(self, name: str) -> str | None:
        if match := re.fullmatch(r"option-([0-9]{1,4})", name):
            index = int(match[1]) % len(self.theme.options)
            return f"accent{index + 1}" if index < 6 else self.theme.options[index]
        if name == "chosen":  # must not be taken for a warning's amber or red, nor for the others' grey
            cool = (slot for slot in ("accent2", "accent1") if _is_cool(self.scheme[slot]))
            return next(cool, self.theme.good)
        if name in ("good", "warn", "bad"):
            return self.theme.tone(name)
        # A reference's second colour is often a red or an orange that its makers use sparingly.
        is_accent = self.scheme["accent2"] == self.theme.accent.upper() or _is_cool(self.scheme["accent2"])
        return {"primary": "accent1", "accent": "accent2" if is_accent else "accent1"}.get(name)


def _is_cool(colour: str) -> bool:
    red, green, blue = channels = bytes.fromhex(colour[1:])
    return max(channels) - min(channels) > 40 and not (red >= green and red > blue + 40)


def _alpha(percent: int) -> str:
    return f'<a:alpha val="{percent * 1000}"/>'


def _fill(colour: str, changes: str = "") -> str:
    tag = "a:srgbClr" if colour.startswith("#") else "a:schemeClr"
    return f'<a:solidFill><{tag} val="{colour.removeprefix("#")}">{changes}</{tag}></a:solidFill>'

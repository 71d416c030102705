"""Colours by name, as references to the deck's theme wherever it has one that reads, so restyling works."""

import re
from dataclasses import dataclass

from debatespec.render.formats.theme import Theme, mix, readable


def is_dark(colour: str) -> bool:
    return readable(colour) == colour


@dataclass(frozen=True)
class Palette:
    theme: Theme
    scheme: dict[str, str]  # tx1, accent1... as #RRGGBB
    text: str = "tx1"  # the master's body colour

    @property
    def on_dark(self) -> bool:
        return not is_dark(self.scheme.get(self.text, "#000000"))

    def text_fill(self, name: str) -> str:
        """A fill for text: a tone's name, "text", or "inverse" for text on such a fill."""
        if name == "inverse":
            return _fill("#111111" if self.on_dark else "#FFFFFF")
        if name == "text":
            return _fill(self.text)
        colour = self._colour(name)
        if colour is None:
            return _fill(
                self.text, '<a:lumMod val="75000"/>' + '<a:lumOff val="25000"/>' * (not self.on_dark)
            )
        rgb = self.scheme.get(colour, colour)
        if is_dark(rgb) != self.on_dark:
            return _fill(colour)
        return _fill(mix(rgb, "#FFFFFF", 0.45) if self.on_dark else readable(rgb))

    def solid(self, name: str) -> str:
        """A fill for a bar or a line."""
        colour = self._colour(name)
        return _fill(colour) if colour else self.tint(name, 30)

    def tint(self, name: str, percent: int = 10) -> str:
        """A pale ground. It is translucent, so it suits any master's background."""
        opacity = percent * (2400 if self.on_dark else 1000)
        return _fill(self._colour(name) or self.text, f'<a:alpha val="{opacity}"/>')

    @property
    def rule(self) -> str:
        """A fill for hairlines. LibreOffice ignores translucency in a table's borders."""
        return (
            _fill(self.text, '<a:lumMod val="40000"/>')
            if self.on_dark
            else _fill("bg1", '<a:lumMod val="85000"/>')
        )

    def _colour(self, name: str) -> str | None:
        if match := re.fullmatch(r"option-([0-9]{1,4})", name):
            index = int(match[1]) % len(self.theme.options)
            return f"accent{index + 1}" if index < 6 else self.theme.options[index]
        if name == "chosen":  # must not be taken for the amber of dissent
            cool = (slot for slot in ("accent2", "accent1") if not _is_warm(self.scheme.get(slot, "#000000")))
            return next(cool, self.theme.good)
        if name in ("good", "warn", "bad"):
            return self.theme.tone(name)
        return {"primary": "accent1", "accent": "accent2"}.get(name)


def _is_warm(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return red >= green and red > blue + 40


def _fill(colour: str, changes: str = "") -> str:
    tag = "a:srgbClr" if colour.startswith("#") else "a:schemeClr"
    return f'<a:solidFill><{tag} val="{colour.removeprefix("#")}">{changes}</{tag}></a:solidFill>'

"""Warns where this machine could not show the deck's text. Without fontconfig it says nothing."""

import subprocess
import unicodedata
from bisect import bisect

from debatespec.base.text import fold
from debatespec.render.document.tree import Blocks, plain_text
from debatespec.render.formats.fonts import warn_of_fonts
from debatespec.render.formats.job import ExportJob

_IN_EVERY_FONT = set("‘’“”–—…•●○→")


def check_fonts(job: ExportJob, tree: Blocks) -> None:
    unusual = {
        char
        for char in set(plain_text(tree)) - _IN_EVERY_FONT
        if char > "\u017f" and unicodedata.category(char) not in ("Cf", "Mn", "Zs")
    }
    if not unusual and not job.project.settings.brand.font:
        return
    if (fonts := installed_fonts()) is None:
        return
    for _, charset in fonts:
        if unusual:
            unusual = _not_in(charset, unusual)
    warn_of_fonts(job, unusual, families_of(fonts))


def installed_fonts() -> set[tuple[str, str]] | None:
    """Each font's names and characters, or None without fontconfig."""
    try:
        listed = subprocess.run(
            ["fc-list", "--format", "%{family}\t%{charset}\n"], capture_output=True, check=True, timeout=30
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return {line.partition("\t")[::2] for line in listed.stdout.decode(errors="replace").splitlines()}


def families_of(fonts: set[tuple[str, str]]) -> set[str]:
    return {fold(family) for names, _ in fonts for family in names.split(",")}


def _not_in(charset: str, chars: set[str]) -> set[str]:
    """`charset` is hexadecimal ranges in rising order, as in "20-7e a0 a2-17f"."""
    ends = [(part.partition("-")[0], part.rpartition("-")[2]) for part in charset.split()]
    edges = [edge for first, last in ends for edge in (int(first, 16), int(last, 16) + 1)]
    return {char for char in chars if bisect(edges, ord(char)) % 2 == 0}

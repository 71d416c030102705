"""What rendering needs that pip cannot install."""

from debatespec.base.errors import SetupError
from debatespec.cli.commands.doctor.diagnosis import Diagnosis
from debatespec.render.formats.deck.fonts import families_of, installed_fonts
from debatespec.render.formats.fonts import stand_in_for
from debatespec.render.formats.pdf import load_weasyprint
from debatespec.render.formats.theme import Theme
from debatespec.spec.project.settings import Settings


def pango() -> Diagnosis:
    try:
        load_weasyprint()
    except SetupError as error:
        return Diagnosis("Pango", "fails", str(error))
    return Diagnosis("Pango", "works", "PDFs can be made.")


def fonts(settings: Settings) -> Diagnosis:
    font, installed = settings.brand.font or Theme.font, installed_fonts()
    if installed is None:
        return Diagnosis("Fonts", "warning", f"Without fontconfig's fc-list, {font} cannot be looked for.")
    if not installed:
        cure = "On Debian or Ubuntu: sudo apt install fonts-liberation"
        return Diagnosis("Fonts", "fails", f"None is installed, so a PDF would show no text. {cure}")
    if found := stand_in_for(font, families_of(installed)):
        how = "is installed" if found == font else f"is matched by {found.title()}, which has its widths"
        return Diagnosis("Fonts", "works", f"{font} {how}.")
    cure = "Install it, or correct brand.font." if settings.brand.font else "Install it, or Liberation Sans."
    return Diagnosis("Fonts", "warning", f"{font} is not installed, so a PDF is set in another. {cure}")

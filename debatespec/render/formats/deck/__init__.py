"""The PPTX deck.

tree → outline (sections) → compose (measured elements) → paginate (pages) → slides
"""

from debatespec.errors import RenderError
from debatespec.render.formats.deck.directives import BadDirective
from debatespec.render.formats.deck.fonts import check_fonts
from debatespec.render.formats.deck.outline import outline
from debatespec.render.formats.deck.package import open_deck, save_deck
from debatespec.render.formats.deck.paginate import paginate
from debatespec.render.formats.deck.slides import SlideWriter
from debatespec.render.formats.job import ExportJob

TEMPLATE = "deck/deck.md.j2"
_MOST_SLIDES = 16  # for one decision point


def write_deck(job: ExportJob) -> bytes:
    deck, layouts = open_deck(job)
    tree = job.tree(TEMPLATE, tight=False)
    check_fonts(job, tree)
    cover, sections = outline(tree, job.properties.title)
    slides = SlideWriter(deck, layouts, " · ".join(filter(None, (job.theme.name, cover.title))))
    try:
        overflow = slides.add_cover(cover)
        pages = paginate([overflow, *sections], layouts)
        if len(job.variables.get("decisions", ())) <= 1 and 1 + len(pages) > _MOST_SLIDES:
            _, sections = outline(job.tree(TEMPLATE, tight=True), job.properties.title)
            pages = paginate([overflow, *sections], layouts)
        for page in pages:
            slides.add_page(page)
    except BadDirective as error:
        raise RenderError(f"{job.export.template or TEMPLATE}: {error}. See docs/deck.md.") from None
    return save_deck(deck, job)

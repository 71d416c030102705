"""The PPTX deck.

tree → outline (sections) → compose (measured pieces) → paginate (pages) → slides, drawn on a canvas
"""

from debatespec.errors import RenderError
from debatespec.render.formats.deck.arguments import BadDirective
from debatespec.render.formats.deck.fonts import check_fonts
from debatespec.render.formats.deck.outline import outline
from debatespec.render.formats.deck.package import open_deck, save_deck
from debatespec.render.formats.deck.paginate import paginate
from debatespec.render.formats.deck.slides import Slides
from debatespec.render.formats.job import Job

TEMPLATE = "deck/deck.md.j2"
_MOST_SLIDES = 16  # for one decision point


def write_deck(job: Job) -> bytes:
    deck, canvas = open_deck(job)
    tree = job.tree(TEMPLATE, tight=False)
    check_fonts(job, tree)
    cover, sections = outline(tree, job.result.topic)
    slides = Slides(deck, canvas, " · ".join(filter(None, (job.theme.name, cover.title))))
    try:
        overflow = slides.add_cover(cover)
        pages = paginate([overflow, *sections], canvas)
        if len(job.result.decisions) <= 1 and 1 + len(pages) > _MOST_SLIDES:
            _, sections = outline(job.tree(TEMPLATE, tight=True), job.result.topic)
            pages = paginate([overflow, *sections], canvas)
        for page in pages:
            slides.add_page(page)
    except BadDirective as error:
        raise RenderError(f"{job.export.template or TEMPLATE}: {error}. See docs/deck.md.") from None
    return save_deck(deck, job)

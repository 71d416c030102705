"""The PPTX deck.

tree → outline (sections) → compose (measured pieces) → paginate (pages) → slides, drawn on a canvas
"""

from debatespec.errors import RenderError
from debatespec.render.deck.arguments import BadDirective
from debatespec.render.deck.outline import outline
from debatespec.render.deck.package import open_deck, save_deck
from debatespec.render.deck.paginate import paginate
from debatespec.render.deck.slides import Slides
from debatespec.render.job import Job

TEMPLATE = "deck/deck.md.j2"


def write_deck(job: Job) -> bytes:
    deck, canvas = open_deck(job)
    tree = job.tree(TEMPLATE)
    cover, sections = outline(tree, job.result.topic)
    slides = Slides(deck, canvas, " · ".join(filter(None, (job.theme.name, cover.title))))
    try:
        for page in paginate([slides.add_cover(cover), *sections], canvas):
            slides.add_page(page)
    except BadDirective as error:
        raise RenderError(f"{job.export.template or TEMPLATE}: {error}. See docs/deck.md.") from None
    return save_deck(deck, job)

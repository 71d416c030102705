"""The PPTX deck.

tree → outline (sections) → compose (measured elements) → paginate (planned slides) → slides, on the
layouts that `layouts` chose.
"""

from debatespec.base.errors import RenderError
from debatespec.render.formats.deck.directives import BadDirective, LimitArguments, arguments
from debatespec.render.formats.deck.fonts import check_fonts
from debatespec.render.formats.deck.outline import outline
from debatespec.render.formats.deck.package import open_deck, save_deck
from debatespec.render.formats.deck.paginate import PlannedSlide, paginate
from debatespec.render.formats.deck.slides import SlideWriter
from debatespec.render.formats.job import ExportJob

TEMPLATE = "deck/deck.md.j2"
_MOST_SLIDES = 16  # for one decision point, where the template sets no limit


def write_deck(job: ExportJob) -> bytes:
    deck, layouts = open_deck(job)
    shows_parts = layouts.content.layout.section is not None
    tree = job.tree(TEMPLATE, tight=False, shows_parts=shows_parts)
    check_fonts(job, tree)
    cover, sections = outline(tree, job.properties.title)
    writer = SlideWriter(deck, layouts, " · ".join(filter(None, (job.theme.name, cover.title))))
    try:
        overflow = writer.add_cover(cover)
        slides = paginate([overflow, *sections], layouts)
        if _is_too_long(slides, job):
            _, sections = outline(
                job.tree(TEMPLATE, tight=True, shows_parts=shows_parts), job.properties.title
            )
            slides = paginate([overflow, *sections], layouts)
        for slide in slides:
            writer.add(slide)
    except BadDirective as error:
        raise RenderError(f"{job.export.template or TEMPLATE}: {error}. See docs/deck.md.") from None
    return save_deck(deck, job)


def _is_too_long(slides: list[PlannedSlide], job: ExportJob) -> bool:
    for before, slide in enumerate(slides, 1):
        for limit in slide.section.directives("limit"):
            return before > arguments(LimitArguments, limit).slides
    return len(job.points) <= 1 and 1 + len(slides) > _MOST_SLIDES

"""Key figures and bar charts, as Word tables that stay editable, and a chart of lines as a picture."""

from collections.abc import Callable
from itertools import accumulate, pairwise

from debatespec.base.text import one_line
from debatespec.render.document import layout
from debatespec.render.document.tree import Directive
from debatespec.render.formats.line_chart import chart_in, png_of
from debatespec.render.formats.theme import Theme
from debatespec.render.formats.word.markup import cell, colour, element, paragraph, run, shading, table, value

_STEPS = 60  # grid columns in a full bar; with its label and total that is within Word's 63
_KEEP = element("keepNext")


def key_figures(figures: Directive, styles: dict[str, str], width: int) -> str:
    items = figures.arguments.get("items") or []
    if not items:
        return ""
    widths = [width // len(items)] * len(items)
    texts = (
        paragraph(styles["Figure"], run(str(item["value"])))
        + paragraph(styles["Note"], run(str(item["label"])))
        for item in items
    )
    return table(styles["Report Layout"], widths, element("tr", "".join(map(cell, widths, texts))))


def chart(directive: Directive, theme: Theme, styles: dict[str, str], width: int) -> str:
    bars, title = layout.bars(directive), str(directive.arguments.get("title", ""))
    if not bars:
        return ""
    names = 2400 if any(len(bar.label) > 11 for bar in bars) else 1200
    totals = 950 if any(bar.total for bar in bars) else 60
    step = (width - names - totals) // _STEPS
    between = element("tcBorders", element("bottom", val="single", sz=24, color="FFFFFF"))

    def text(words: str, align: str = "left", look: str = "") -> str:
        return paragraph(styles["Table Text"], run(words, look), _KEEP + value("jc", align))

    def segment(steps: int, content: str, fill: str = "") -> str:
        return cell(steps * step, content, value("gridSpan", steps) + between + fill) if steps else ""

    rows = ""
    for bar in bars:
        edges = [0, *(min(round(end * _STEPS), _STEPS) for end in accumulate(part[0] for part in bar.parts))]
        cells = cell(names, text(bar.label, look=colour(theme.muted)))
        for (start, end), (_, tone, words) in zip(pairwise(edges), bar.parts, strict=True):
            label = text(words, "center", element("b") + colour("#FFFFFF"))
            cells += segment(end - start, label, shading(theme.tone(tone)))
        cells += segment(_STEPS - edges[-1], text("")) + cell(totals, text(bar.total, "right", element("b")))
        rows += element("tr", cells)
    keys = "".join(
        run("■ ", colour(theme.tone(one["tone"]))) + run(f"{one['words']}    ")
        for one in layout.legend(directive)
    )
    drawn = table(styles["Report Layout"], [names, *[step] * _STEPS, totals], rows, title=title)
    legend = paragraph(styles["Note"], keys, element("ind", left=names)) if keys else ""
    return paragraph(styles["caption"], run(title)) + drawn + legend


def lines(
    directive: Directive, theme: Theme, styles: dict[str, str], embed: Callable[[bytes, str], str]
) -> str:
    """`embed` takes a picture and its description, and returns its drawing. The names are Word's own text."""
    given = chart_in(directive)
    drawing = embed(png_of(given, theme), one_line(f"{given.title}. {given.summary}"))
    keys = "".join(
        run("■ ", colour(theme.tone(each.tone))) + run(f"{one_line(each.words)}    ") for each in given.lines
    )
    axes = run(one_line(f"Across: {given.x.title}. Up: {given.y.title}."))
    picture = paragraph(
        styles["Normal"],
        element("r", drawing),
        _KEEP + element("spacing", after=0, line=240, lineRule="auto"),
    )
    return (
        paragraph(styles["caption"], run(one_line(given.title)))
        + picture
        + paragraph(styles["Note"], keys + axes)
    )

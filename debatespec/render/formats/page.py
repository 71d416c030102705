"""The report as one HTML file that loads nothing. The PDF is this page, printed."""

import base64
import dataclasses
import re
from html import escape

from debatespec.account import wording
from debatespec.base.sandbox import render_template
from debatespec.base.text import one_line, shorten
from debatespec.render.document import layout
from debatespec.render.document.direction import language
from debatespec.render.document.html_writer import HtmlWriter, class_name, direction, inline_html
from debatespec.render.document.tree import Align, Blocks, Directive, Heading, Inlines, Table, span_text
from debatespec.render.formats.job import ExportJob
from debatespec.render.formats.line_chart import chart_in, svg_of
from debatespec.render.formats.theme import Theme, readable, tint

REPORT = "report.md.j2"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
_LONG_COVER = 170  # characters of title and subtitle, from which the title is set smaller
_TONES = ("good", "warn", "bad", "muted", "primary", "accent")


def write_html(job: ExportJob) -> bytes:
    return page_html(job).encode()


def page_html(job: ExportJob) -> str:
    blocks, title = job.tree(REPORT), job.properties.title
    metadata = "".join(
        f'<meta name="{name}" content="{_text(value)}">\n' for name, value in _metadata(job).items()
    )
    footer = " · ".join(filter(None, (job.theme.name, wording.long_date(job.properties.dated))))
    return (
        f'<!DOCTYPE html>\n<html lang="{language(title)}">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{_text(title)}</title>\n{metadata}<style>\n{_stylesheet(job)}\n</style>\n</head>\n"
        f'<body>\n<main data-header="{_text(shorten(title, 90))}" data-footer="{_text(footer)}">\n'
        f"{_ReportWriter(blocks, job.theme).blocks(blocks)}</main>\n</body>\n</html>\n"
    )


def _metadata(job: ExportJob) -> dict[str, str]:
    properties = job.properties
    time = properties.time.strftime("%Y-%m-%dT%H:%M:%SZ")
    return {
        "author": job.theme.name or "debatespec",
        "generator": "debatespec",
        "description": properties.description,
        "keywords": properties.keywords,
        "dcterms.created": time,
        "dcterms.modified": time,
        "topic": properties.title,
        "participants": properties.participants,
        "date": time[:10] if properties.dated else "",
        **properties.details,
    }


def _stylesheet(job: ExportJob) -> str:
    theme = job.theme
    names = (*_TONES, *(f"option-{index}" for index in range(_most_options(job))))
    data = {
        field.name: getattr(theme, field.name) for field in dataclasses.fields(theme) if field.name != "logo"
    }
    data |= {
        "font": re.sub(r"[^\w .+-]", "", theme.font),
        "primary": readable(theme.primary),
        "tones": [
            {"name": name, "colour": colour, "pale": tint(colour, 0.07), "shade": tint(colour, layout.SHADE)}
            for name, colour in zip(names, map(theme.tone, names), strict=True)
        ],
    }
    # CSS reads this escape as "<", and HTML cannot read it as the end of the style.
    return render_template("report.css.j2", data, job.project.root).replace("<", "\\3c ")


def _most_options(job: ExportJob) -> int:
    return max([len(job.theme.options), *(len(point.options) for point in job.points)])


def _text(value: object) -> str:
    return escape(one_line(str(value)))


class _ReportWriter(HtmlWriter):
    def __init__(self, blocks: Blocks, theme: Theme) -> None:
        self.theme = theme
        self.is_shaded = False
        self.outline = layout.outline(blocks)
        self.anchors = {id(heading): f"section-{number}" for number, heading in enumerate(self.outline, 1)}

    def heading(self, heading: Heading) -> str:
        html = super().heading(heading)
        anchor = self.anchors.get(id(heading))
        return html.replace("<h2", f'<h2 id="{anchor}"', 1) if anchor else html

    def table(self, table: Table, columns: str = "", attributes: str = "") -> str:
        shares, cramped = layout.columns(table, even=self.is_shaded)
        columns = "".join(f'<col style="width:{share:.1%}">' for share in shares)
        # WeasyPrint clips nothing, but a row that may not break must fit on a page.
        sizes = [sum(len(span_text(cell)) for cell in row) for row in table.rows]
        classes = {"cramped": cramped, "brief": layout.is_brief(table)}
        classes["tall"] = max(sizes, default=0) > 600
        attributes = f' class="{" ".join(name for name, holds in classes.items() if holds)}"'
        return (
            f'<div class="table">{super().table(table, f"<colgroup>{columns}</colgroup>", attributes)}</div>'
        )

    def cell_classes(self, spans: Inlines, align: Align) -> list[str]:
        tone = layout.shade(spans) if self.is_shaded else None
        return [*super().cell_classes(spans, align), *([f"shade-{class_name(tone)}"] if tone else [])]

    def directive(self, directive: Directive) -> str:
        match directive.name:
            case "shaded":
                self.is_shaded = True
                html = super().directive(directive)
                self.is_shaded = False
                return html
            case "cover":
                return self.cover(directive)
            case "contents":
                return self.contents()
            case "figures":
                cells = "".join(
                    f"<div><strong>{_text(item['value'])}</strong> {_text(item['label'])}</div>"
                    for item in directive.arguments.get("items", [])
                )
                return f'<div class="figures">{cells}</div>'
            case "chart":
                return _chart(directive)
            case "lines":
                chart = chart_in(directive)
                caption = f"<figcaption>{_text(chart.title)}</figcaption>"
                return f'<figure class="chart">{caption}{svg_of(chart, self.theme)}</figure>'
            case _:
                return super().directive(directive)

    def cover(self, cover: Directive) -> str:
        logo = ""
        if self.theme.logo:
            address = (
                f"data:{self.theme.logo.media_type};base64,{base64.b64encode(self.theme.logo.data).decode()}"
            )
            logo = f'<img class="logo" alt="{_text(self.theme.name or "Logo")}" src="{address}">'
        kicker = " · ".join(filter(None, (self.theme.name, str(cover.arguments.get("kicker", "")))))
        body = self.blocks(cover.children)
        long = " long" if len(body) > _LONG_COVER else ""
        return f'<header class="cover{long}">{logo}<p class="kicker">{_text(kicker)}</p>{body}</header>'

    def contents(self) -> str:
        entries = "".join(
            f'<li{direction(span_text(h.spans))}><a href="#{self.anchors[id(h)]}">{_unlinked(h)}</a></li>'
            for h in self.outline
        )
        return f'<nav aria-label="Contents"><p class="kicker">Contents</p><ol>{entries}</ol></nav>'


def _unlinked(heading: Heading) -> str:
    return inline_html(tuple(dataclasses.replace(span, url=None) for span in heading.spans))


def _chart(chart: Directive) -> str:
    rows = []
    for bar in layout.bars(chart):
        parts = "".join(
            f'<span class="fill-{class_name(tone)}" style="width:{int(share * 9990) / 100}%">{text}</span>'
            for share, tone, text in bar.parts
        )
        total = f'<span class="total">{_text(bar.total)}</span>' if bar.total else ""
        rows.append(
            f'<div class="bar"><span class="name">{_text(bar.label)}</span>'
            f'<span class="track">{parts}</span>{total}</div>'
        )
    keys = " ".join(
        f'<span><i class="fill-{class_name(one["tone"])}"></i>{_text(one["words"])}</span>'
        for one in layout.legend(chart)
    )
    title = _text(chart.arguments.get("title", ""))
    wide = " wide-names" if any(len(bar.label) > 11 for bar in layout.bars(chart)) else ""
    legend = f'<p class="legend">{keys}</p>' if keys else ""
    return f'<figure class="chart{wide}"><figcaption>{title}</figcaption>{"".join(rows)}{legend}</figure>'

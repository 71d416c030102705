"""Renders decks and reads them back. The sample texts are synthetic and model-written."""

import io
import zipfile
from itertools import cycle, islice

import pptx
from pptx.util import Inches

from tests.support import rendering, results

_VOCABULARY = " ".join([*results.KEY_ARGUMENTS, results.CAVEAT]).split()


def render(result, root, brand=None, **export):
    return rendering.export(result, rendering.project_at(root, **brand or {}), "pptx", **export)


def opened(data):
    return pptx.Presentation(io.BytesIO(data))


def slides_of(result, root, **options):
    return list(opened(render(result, root, **options).data).slides)


def from_template(text, root, result=None):
    (root / "own.md.j2").write_text(text, encoding="utf-8")
    return render(result or results.one_point(), root, template="own.md.j2")


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def tables(slide):
    found = (shape.table for shape in slide.shapes if getattr(shape, "has_table", False))
    return [[[cell.text for cell in row.cells] for row in table.rows] for table in found]


def body_text(slide):
    """What the slide says, less its title, part name, footer and number."""
    framing = ("Title", "Section", "Footer", "Slide Number")
    shapes = (shape for shape in slide.shapes if not shape.name.startswith(framing))
    paragraphs = (paragraph for shape in shapes for paragraph in shape.element.xpath(".//a:p"))
    return "\n".join(paragraph.text for paragraph in paragraphs)


def notes(slide):
    return slide.notes_slide.notes_text_frame.text if slide.has_notes_slide else ""


def words(count, start=0):
    return " ".join(islice(cycle(_VOCABULARY), start, start + count)).rstrip(".,") + "."


def wordy(seat_count, option_count=3):
    """One point, at the lengths that large models write: 300-word turns in Markdown and full ballots."""
    large = results.largest()
    options = tuple(large.decisions[0].options[:option_count])
    first = "".join(str(seat % option_count) for seat in range(seat_count))
    final = "".join(vote if seat % 5 == 1 else "0" for seat, vote in enumerate(first))
    bullets = "\n".join(f"- **Point {n}:** {words(14, n)}" for n in range(4))
    argument = f"## Position\n\n{words(60)}\n\n## Evidence\n\n{results.EVIDENCE[0]}\n\n{bullets}\n\n"
    argument += f"## Conclusion\n\n{words(50)}"
    result = results.panel(
        seats=[seat.name for seat in large.seats[:seat_count]],
        points=[results.Point("main", results.CACHE_TOPIC, options, (first, first, final))],
        argument=argument,
        rationale=words(130),
        gates=results.five_points().gates,
    )

    def fuller(ballot):
        seat = len(ballot.key_argument)
        lengths = {"key_argument": 26, "main_risk": 22, "would_change_mind": 22, "reason": 30}
        return results.changed(ballot, **{key: words(count, seat) for key, count in lengths.items()})

    point = result.decisions[0]
    point = results.changed(
        point,
        ballots={seat: fuller(ballot) for seat, ballot in point.ballots.items()},
        moves=[results.changed(move, reason=words(30)) for move in point.moves],
    )
    summary = results.changed(
        result.summary,
        text=f"{words(80)}\n\n{words(70, 9)}",
        recommendation=words(50, 27),
        agreements=[words(16, n) for n in range(4)],
    )
    turns = [results.changed(turn, ballots=list(map(fuller, turn.ballots))) for turn in result.turns]
    return results.changed(result, decisions=[point], summary=summary, turns=turns)


def company_deck(path, dark=False):
    """python-pptx's 4:3 deck as a company's own: one old slide, its own accent colour, as .pptx or .potx."""
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text = "Last year's secret plan"
    slide.notes_slide.notes_text_frame.text = "A secret note"
    deck.slide_master.element.cSld.spTree.add_autoshape(99, "Company band", "rect", 0, 0, Inches(10), 90_000)
    if dark:
        deck.slide_master.element.xpath("p:clrMap")[0].attrib.update({"bg1": "dk1", "tx1": "lt1"})
    saved = io.BytesIO()
    deck.save(saved)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts(saved.getvalue()).items():
            if path.suffix == ".potx":
                data = data.replace(b"presentation.main+xml", b"template.main+xml")
            archive.writestr(name, data.replace(b'"4F81BD"', b'"7A1F5C"'))
    return path.name

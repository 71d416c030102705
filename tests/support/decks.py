"""Renders decks and reads them back. The sample texts are synthetic and model-written."""

import io
import zipfile
from itertools import cycle, islice, takewhile

import pptx

from debatespec import result as r
from tests.support import rendering, results, stories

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


def long_winded():
    """Five options by six criteria, with a brief at the lengths that large models write."""
    result = stories.job_queue()
    brief = result.summary
    cases = {
        name: results.changed(
            case, pros=[words(16)] * 2, cons=[words(16, 3)] * 2, why_lost=case.why_lost and words(26)
        )
        for name, case in brief.points["main"].options.items()
    }
    point = results.changed(brief.points["main"], reasons=[words(28, n) for n in range(3)], options=cases)
    risks = [results.changed(brief.risks[0], text=words(18, n), mitigation=words(24, n)) for n in range(5)]
    actions = [results.changed(brief.actions[n % 4], id=f"A{n + 1}", text=words(22, n)) for n in range(7)]
    lists = {
        key: [words(20, n) for n in range(3)]
        for key in ("conditions", "given_up", "open_questions", "reopen_if")
    }
    texts = {"text": words(120), "situation": words(80), "recommendation": words(50), "cost": words(40)}
    summary = results.changed(brief, points={"main": point}, risks=risks, actions=actions, **lists, **texts)
    notice = r.Notice(
        kind="one_model", text="All 3 seats share one model, so their views are not independent."
    )
    return results.changed(result, summary=stories.with_evidence(summary), notices=[notice])


def part_of(slide):
    return next((shape.text for shape in slide.placeholders if shape.name.startswith("Section")), "")


def main_slides(slides):
    return list(takewhile(lambda slide: part_of(slide) != "Appendix", slides))


def in_part(slides, part):
    return [slide for slide in slides if part in part_of(slide).split(" · ")]


def text_on(slides):
    return "\n".join(f"{slide.shapes.title.text}\n{body_text(slide)}" for slide in slides)


def charts(slide):
    return [shape.chart for shape in slide.shapes if getattr(shape, "has_chart", False)]

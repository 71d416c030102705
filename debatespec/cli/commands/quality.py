"""`debatespec quality`: each turn's quality score, and what it lacked."""

import argparse
import json

from debatespec.account.wording import QUALITY_BANDS, quality_badge
from debatespec.base.errors import ExitCode
from debatespec.cli.reading import (
    TONE_STYLES,
    Cell,
    add_reference,
    chosen,
    print_heading,
    print_json,
    print_line,
    print_table,
)
from debatespec.result import Turn

_MARKS: dict[bool | None, Cell] = {True: "yes", False: ("no", "red"), None: ("-", "dim")}


def configure(parser: argparse.ArgumentParser) -> None:
    add_reference(parser)
    parser.add_argument("--json", action="store_true", help="print the scores as in quality-scores.json")


def execute(args: argparse.Namespace) -> int:
    stored = chosen(args)
    result = stored.result
    if args.json:
        from debatespec.render.output.texts import text_outputs

        print_json(json.loads(text_outputs(result, stored.project)["quality-scores.json"]))
        return ExitCode.OK
    print_heading(result)
    headers = ("Round", "Seat", "Score", "Rating", "Words", "Length", "Sources", "Example", "Engages")
    print_table(
        headers,
        map(_row, result.turns),
        figures=("Round", "Score", "Words"),
        prose=["Seat"],
        spare=["Words", "Rating"],
    )
    print_line()
    if scores := [turn.quality.score for turn in result.turns if turn.quality]:
        print_line(f"Average {sum(scores) / len(scores):.0f}, lowest {min(scores)}.", "bold")
    print_line(f"A score measures form, not truth. {QUALITY_BANDS}", "dim")
    return ExitCode.OK


def _row(turn: Turn) -> list[Cell]:
    badge, quality = quality_badge(turn.quality), turn.quality
    rating = "No answer" if turn.failure else badge.words + (", re-asked" if turn.reasked else "")
    rated = (rating, "red" if turn.failure else TONE_STYLES[badge.tone])
    if quality is None:
        return [str(turn.round), turn.seat, "-", rated]
    marks = [_MARKS[met] for met in (quality.length, quality.sources, quality.example, quality.engagement)]
    return [str(turn.round), turn.seat, str(quality.score), rated, f"{quality.words:,}", *marks]

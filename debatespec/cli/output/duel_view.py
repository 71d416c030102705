"""A duel in the terminal: an excerpt of each speech, and the verdict in a frame."""

from rich import box
from rich.console import Console, Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from debatespec.base.text import one_line, shorten
from debatespec.result import Result, Verdict

_EXCERPT = 220
_WIDEST = 100


def show_duel(console: Console, result: Result) -> None:
    width = min(console.width, _WIDEST)
    rounds = Table(box=box.SIMPLE_HEAD, width=width, show_edge=False, leading=1)
    rounds.add_column("Round", style="bold", no_wrap=True)
    for seat in result.seats:
        name = seat.label if seat.name == seat.role else f"{seat.label} ({one_line(seat.name)})"
        rounds.add_column(Text(name), ratio=1, overflow="fold")
    for each in result.rounds:
        speeches = {turn.seat: turn.argument for turn in result.turns if turn.round == each.number}
        excerpts = (Text(shorten(speeches.get(seat.name, ""), _EXCERPT)) for seat in result.seats)
        rounds.add_row(f"{each.number} {each.title}", *excerpts)
    console.print("", rounds, "", sep="\n", soft_wrap=False)
    if result.verdict:
        console.print(_framed(result.verdict, width), soft_wrap=False)


def _framed(verdict: Verdict, width: int) -> Panel:
    is_won = verdict.winner in ("proposer", "challenger")
    lines = [Text(f"The {verdict.winner} wins" if is_won else verdict.winner.capitalize(), "bold")]
    for card in verdict.scorecards:
        totals = f"proposer {card.proposer.total}, challenger {card.challenger.total}"
        lines.append(Text(f"Reading the {card.first} first: {totals}, out of 30"))
    lines.append(Text(verdict.conflict or shorten(verdict.scorecards[0].reason, 2 * _EXCERPT), "italic"))
    colour = "green" if is_won else "yellow"
    return Panel(
        Group(*lines), title="Verdict", box=box.DOUBLE, border_style=colour, width=width, padding=(0, 2)
    )

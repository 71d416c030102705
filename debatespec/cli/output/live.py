"""Progress while recording: a line for each reply, and on a terminal the turns in flight as well."""

import time
from collections import Counter

from rich.console import Console, Group, RenderableType
from rich.text import Text

from debatespec.base.text import clean, dollars, one_line, shorten
from debatespec.recording.progress import LiveTurn, Progress
from debatespec.result import Spend, total

_MOST_IN_FLIGHT_SHOWN = 12
_SECONDS_BETWEEN_WAIT_LINES = 5
_AGAIN = {"repair": " (asked again)", "elaborate": " (asked to elaborate)"}


class LiveProgress(Progress):
    def __init__(self, console: Console, *, quiet: bool = False) -> None:
        self._console = console
        self._quiet = quiet
        self._spent = Spend()
        self._in_flight: dict[LiveTurn, float] = {}
        self._widths: Counter[str] = Counter()
        self._resumes: dict[LiveTurn, float] = {}  # of those that wait to try again
        self._wait_told: dict[str, float] = {}  # until when, by model
        self._live = None
        if console.is_terminal and not quiet:
            from rich.live import Live

            self._live = Live(
                console=console, get_renderable=self._status, transient=True, refresh_per_second=8
            )

    def waiting(self, spec: str) -> None:
        self._console.print(Text(f"{one_line(spec)}: another process is recording it; waiting.", "yellow"))

    def warn(self, spec: str, text: str) -> None:
        if not self._quiet:
            self._console.print(Text(clean(f"{one_line(spec)}: {text}"), "yellow"))

    def retrying(self, turn: LiveTurn, seconds: float, reason: str) -> None:
        now = time.monotonic()
        self._resumes[turn] = now + seconds
        # One limit refuses many seats at once, and gets one line.
        if now >= self._wait_told.get(turn.model, now):
            self._wait_told[turn.model] = now + max(seconds, _SECONDS_BETWEEN_WAIT_LINES)
            wait = f"trying again in {seconds:.0f} s" if seconds >= 1 else "trying again"
            self._print(Text(f"… {turn.model}: {wait}. {shorten(reason, 160)}", "yellow"))

    def withdrawn(self, turn: LiveTurn) -> None:
        del self._in_flight[turn]
        self._resumes.pop(turn, None)

    def started(self, turn: LiveTurn) -> None:
        self._in_flight[turn] = time.monotonic()
        self._widths |= {"spec": len(_name(turn)), "stage": len(turn.stage), "seat": len(turn.seat)}
        if self._live:
            self._live.start()

    def finished(self, turn: LiveTurn, gist: str, answered: bool, seconds: float, spend: Spend) -> None:
        self.withdrawn(turn)
        self._spent = total([self._spent, spend])
        line = Text.assemble(
            ("✓ ", "green") if answered else ("✗ ", "red"),
            self._who(turn),
            (shorten(gist, 48 if answered else 200), "bold" if answered else "red"),
            (f"{_AGAIN.get(turn.purpose, '')}  {seconds:.1f}s  total {dollars(self._spent.usd)}", "dim"),
        )
        self._print(line)

    def _print(self, line: Text) -> None:
        if self._live:
            self._console.print(line)
        elif not self._quiet:
            print(line.plain, file=self._console.file, flush=True)

    def close(self) -> None:
        if self._live:
            self._live.stop()

    def confirm(self, question: str) -> bool:
        self.close()
        return confirm(question)

    def _who(self, turn: LiveTurn) -> str:
        cells = {"spec": _name(turn), "stage": turn.stage, "seat": turn.seat}
        return "".join(f"{one_line(text):{self._widths[column]}}  " for column, text in cells.items())

    def _status(self) -> RenderableType:
        now, turns = time.monotonic(), list(self._in_flight.items())
        spinner = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"[int(now * 8) % 10]
        rows = []
        for turn, since in turns[:_MOST_IN_FLIGHT_SHOWN]:
            left = self._resumes.get(turn, now) - now
            wait = f"  trying again in {left:.0f}s" if left > 0 else ""
            timing = (f"{turn.model}  {now - since:.0f}s", "dim")
            rows.append(Text.assemble((f"{spinner} ", "cyan"), self._who(turn), timing, (wait, "yellow")))
        footer = f"  {len(turns)} in flight, {self._spent.requests} done, {dollars(self._spent.usd)} so far"
        return Group(*rows, Text(footer, "dim"))


def confirm(question: str) -> bool:
    try:
        answer = Console(stderr=True).input(Text(f"{clean(question)} Go on? [y/N] "))
    except EOFError:
        return False
    return answer.strip().lower() in ("y", "yes")


def _name(turn: LiveTurn) -> str:
    return turn.spec if turn.run == 1 else f"{turn.spec} #{turn.run}"

"""The end of a run, laid out as pytest's is: a line a spec, then the failures, then the count."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from debatespec.account import account_of
from debatespec.account.builder import line_and_alerts
from debatespec.account.model import PointAccount
from debatespec.account.wording import NO_VOTE
from debatespec.base.files import shown
from debatespec.base.text import clean, dollars, one_line, plural, shorten
from debatespec.result import Status, total
from debatespec.runner.explain import explain
from debatespec.runner.report import Report

_STYLES: dict[Status, str] = {
    "failed": "red",
    "error": "red",
    "paused": "yellow",
    "passed": "green",
    "skipped": "yellow",
    "xfailed": "yellow",
    "xpassed": "yellow",
}
_INDENT = " " * 9
# With more specs than this, each gets a line and no more, unless -v asks.
_MOST_DETAILED = 10
_REASON_WIDTH = 160
# The status, the result's line, the section on failures or a warning already says these.
_EXPLAINED = ("stopped", "paused", "gate", "skipped", "xfail", "overruled", "drift")


def _standing_alone(report: Report) -> str:
    """A spec that puts rules on an existing record has no choice of its own to show."""
    return (
        f"{one_line(report.topic)} ({report.standing})"
        if report.protocol == "none" and not report.error
        else ""
    )


class Summary:
    def __init__(self, console: Console, verbosity: int) -> None:
        self._console = console
        self._verbosity = verbosity

    def show(
        self, reports: Sequence[Report], seconds: float, deselected: int = 0, unused: Sequence[Path] = ()
    ) -> None:
        if self._verbosity >= 0:
            self._show_specs(reports)
            self._show_matrices(reports)
        for report in reports:
            if not report.ok:
                self._rule(f"{report.name}: {report.status}", _STYLES[report.status], "_")
                self._print(explain(report))
        warnings = [f"{report.name}: {warning}" for report in reports for warning in report.warnings]
        warnings += [f"{shown(path)} is used by no spec. Delete it if its spec is gone." for path in unused]
        if warnings and self._verbosity >= 0:
            self._rule("warnings", "yellow", "_")
            self._print("\n".join(warnings))
        self._show_count(reports, seconds, deselected, len(warnings))

    def _show_specs(self, reports: Sequence[Report]) -> None:
        width = min(max((cell_len(report.name) for report in reports), default=0), 40)
        for report in reports:
            words, alerts = line_and_alerts(report)
            name = one_line(report.name) + " " * (width - cell_len(report.name))
            status = (f"{report.status.upper():9}", f"bold {_STYLES[report.status]}")
            line = Text.assemble(status, (name, "bold"), "  ", one_line(words) or _standing_alone(report))
            line.rstrip()
            self._console.print(line)
            is_detailed = self._verbosity > 0 or len(reports) <= _MOST_DETAILED
            if is_detailed and (reason := account_of(report).reason):
                self._print(f"{_INDENT}why: {shorten(reason, _REASON_WIDTH)}")
            for alert in alerts:
                if alert.kind not in _EXPLAINED and (is_detailed or alert.kind != "one_model"):
                    label = "" if alert.label == "Notice" else f"{alert.label}: "
                    self._print(_INDENT + label + alert.text, "yellow")
            if is_detailed:
                self._show_details(report, is_alone=len(reports) == 1)

    def _show_details(self, report: Report, *, is_alone: bool) -> None:
        if report.outcome or self._verbosity > 0:
            points = account_of(report).points
            for point in points:
                self._show_votes(point, f"{point.id}: " if len(points) > 1 else "")
        if report.stability:
            self._print(f"{_INDENT}{report.stability.share:.0%} of {report.stability.runs} runs chose alike")
        for gate in report.gates if self._verbosity > 0 else ():
            self._print(
                f"{_INDENT}{gate.name}: {gate.actual} (expected {gate.expected})",
                "green" if gate.passed else "red",
            )
        if report.cost.by_seat:
            calls = f"{report.calls.live} live, {report.calls.replayed} replayed"
            seats = ", ".join(f"{seat.seat} {dollars(seat.usd)}" for seat in report.cost.by_seat)
            by_seat = f" ({seats})" if report.calls.live or self._verbosity > 0 else ""
            paid = "cost" if report.calls.live else "recorded for"
            self._print(f"{_INDENT}{calls}; {paid} {dollars(report.cost.total_usd)}{by_seat}", "dim")
        for path in report.files:
            self._print(_INDENT + shown(path), "cyan")
        if report.verdict and (report.calls.live or self._verbosity > 0 or is_alone):
            from debatespec.cli.output.duel_view import show_duel

            show_duel(self._console, report)

    def _show_votes(self, point: PointAccount, prefix: str) -> None:
        """Dissent is always shown; with -v, every vote."""
        for vote in point.votes if self._verbosity > 0 else point.dissent:
            moved = f" (first {vote.first})" if vote.first not in (vote.final, NO_VOTE) else ""
            why = f": {shorten(vote.argument, 70)}" if vote.dissents and vote.argument else ""
            verb = "dissents for" if vote.dissents and point.choice else "votes"
            cast = "nothing" if vote.final == NO_VOTE else vote.final
            self._print(f"{_INDENT}{prefix}{vote.seat} {verb} {cast}{moved}{why}")

    def _show_matrices(self, reports: Sequence[Report]) -> None:
        for matrix in {report.matrix.spec: report.matrix for report in reports if report.matrix}.values():
            self._rule(f"{matrix.spec}: where the decision flips", "cyan", "_")
            rows = [
                (", ".join(f"{key} = {value}" for key, value in case.values.items()), case)
                for case in matrix.cases
            ]
            width = max(len(values) for values, _ in rows)
            for values, case in rows:
                chose = "; ".join(choice or "split" for choice in case.choices.values()) or "no result"
                flip = "  <- flips here" if case.flips else ""
                self._print(f"{one_line(values):{width}}  {chose}{flip}", "bold" if case.flips else "")

    def _show_count(self, reports: Sequence[Report], seconds: float, deselected: int, warnings: int) -> None:
        counts = Counter(report.status for report in reports)
        parts = [
            plural(count, status) if status == "error" else f"{count} {status}"
            for status in _STYLES
            if (count := counts[status])
        ]
        parts += [f"{deselected} deselected"] if deselected else []
        parts += [plural(warnings, "warning")] if warnings else []
        live = sum(report.calls.live for report in reports)
        spent = dollars(total(report.spent for report in reports).usd)
        bought = f"{plural(live, 'live call')}, {spent}" if live else "no live calls"
        style = (
            "red"
            if counts["failed"] or counts["error"]
            else "green"
            if reports and not counts["paused"]
            else "yellow"
        )
        self._rule(f"{', '.join(parts) or 'no specs ran'} in {seconds:.2f}s ({bought})", f"bold {style}", "=")

    def _rule(self, title: str, style: str, character: str) -> None:
        width = min(self._console.width, 100) if self._console.is_terminal else 80
        self._print(f" {one_line(title)} ".center(width, character), style)

    def _print(self, text: str, style: str = "") -> None:
        self._console.print(Text(clean(text), style))

"""The log of runs that bought turns: a file a day (UTC), a line of seven fields a run.

Programs read those seven fields, so further amounts are in files beside it, by each run's time and name.
"""

import contextlib
import math
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from debatespec.base.home import agent_session, home
from debatespec.base.text import dollars, one_line, shorten

_UNKNOWN = "unknown"
_FIELD_WIDTH = 500


@dataclass(frozen=True)
class Run:
    time: datetime  # in UTC
    debate: str
    topic: str
    rounds: int
    tokens: int
    cost_usd: float | None
    session: str
    saved_usd: float = 0.0  # by prompt caching
    priced_usd: float = 0.0  # where the cost is unknown, that of the calls which have a price

    @property
    def known_usd(self) -> float:
        return self.priced_usd if self.cost_usd is None else self.cost_usd


@dataclass(frozen=True)
class Log:
    runs: list[Run]  # oldest first
    unreadable: list[str]  # a file, or file:line


@dataclass(frozen=True)
class Totals:
    runs: int
    tokens: int
    known_usd: float
    unknown_runs: int
    saved_usd: float = 0.0

    @property
    def cost(self) -> str:
        """The sum in words that do not pass an unknown cost off as zero."""
        if not self.unknown_runs:
            return dollars(self.known_usd)
        return f"at least {dollars(self.known_usd)}" if self.known_usd else dollars(None)


def log_folder() -> Path:
    return home() / "analytics"


def log_run(
    debate: str,
    topic: str,
    rounds: int,
    tokens: int,
    cost_usd: float | None,
    saved_usd: float = 0.0,
    priced_usd: float = 0.0,
) -> None:
    from filelock import FileLock

    now = datetime.now(UTC)
    cost = _UNKNOWN if cost_usd is None else f"{cost_usd:.6f}"
    fields = (f"{now:%Y-%m-%dT%H:%M:%SZ}", debate, topic, str(rounds), str(tokens), cost, agent_session())
    line = [_as_logged(field) for field in fields]
    path = log_folder() / f"{now:%Y-%m-%d}.log"
    path.parent.mkdir(parents=True, exist_ok=True)
    # Appending is not atomic on Windows or over NFS, hence the lock.
    with FileLock(path.parent / ".lock", timeout=10):
        _append(path, line)
        if saved_usd:
            _append(path.with_suffix(".saved"), [*line[:2], f"{saved_usd:.6f}"])
        if priced_usd and cost_usd is None:
            _append(path.with_suffix(".priced"), [*line[:2], f"{priced_usd:.6f}"])


def is_run_of(run: Run, debate: str, topic: str) -> bool:
    return run.debate == _as_logged(debate) and run.topic == _as_logged(topic)


def _as_logged(field: str) -> str:
    return shorten(field, _FIELD_WIDTH).replace("|", "¦")


def _append(path: Path, fields: list[str]) -> None:
    line = "|".join(fields) + "\n"
    with path.open("a+b") as file:
        if file.tell():
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":  # a line cut short must not take this one with it
                line = "\n" + line
        file.write(line.encode("utf-8"))


def _amounts(path: Path) -> dict[tuple[str, ...], float]:
    amounts: dict[tuple[str, ...], float] = {}
    with contextlib.suppress(OSError):
        for line in path.read_text("utf-8", errors="replace").splitlines():
            *run, usd = line.split("|")
            with contextlib.suppress(ValueError):
                if math.isfinite(float(usd)):
                    amounts[tuple(run)] = amounts.get(tuple(run), 0) + float(usd)
    return amounts


def read_log() -> Log:
    """Every run that can be read, and the place of everything that cannot."""
    runs, unreadable = [], []
    for path in sorted(log_folder().glob("*.log")):
        try:
            data = path.read_bytes()
        except OSError:
            unreadable.append(str(path))
            continue
        encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
        saved, priced = _amounts(path.with_suffix(".saved")), _amounts(path.with_suffix(".priced"))
        for number, line in enumerate(data.decode(encoding, errors="replace").splitlines(), 1):
            try:
                if line.strip():
                    run, key = _parse(line), tuple(line.split("|")[:2])
                    priced_usd = priced.pop(key, 0.0) if run.cost_usd is None else 0.0
                    runs.append(replace(run, saved_usd=saved.pop(key, 0.0), priced_usd=priced_usd))
            except (ValueError, OverflowError):
                unreadable.append(f"{path}:{number}")
    return Log(sorted(runs, key=lambda run: run.time), unreadable)


def totals(runs: Iterable[Run]) -> Totals:
    counted = list(runs)
    known = round(math.fsum(run.known_usd for run in counted), 6)
    tokens = sum(run.tokens for run in counted)
    saved = round(math.fsum(run.saved_usd for run in counted), 6)
    return Totals(len(counted), tokens, known, sum(run.cost_usd is None for run in counted), saved)


def _parse(line: str) -> Run:
    stamp, debate, topic, rounds, tokens, cost, session_id = map(one_line, line.split("|"))
    time = datetime.fromisoformat(stamp)
    usd = None if cost.lower() in (_UNKNOWN, "") else float(cost)
    if not 0 <= (usd or 0) < 1e12 or int(tokens) < 0:  # NaN fails the comparison too
        raise ValueError(line)
    time = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    return Run(time, debate, topic, int(rounds), int(tokens), usd, session_id)

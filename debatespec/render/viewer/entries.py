"""The decision log's entries, each with its place in the viewer and its links to the others."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from debatespec.account.model import Badge, Statement
from debatespec.base.text import fold, slug
from debatespec.decisions.log import LogEntry, Task
from debatespec.decisions.standing import ENDED
from debatespec.result.people import Standing
from debatespec.spec.project.root import Project

INDEX = "index.html"


@dataclass(frozen=True)
class Link:
    name: str
    title: str
    address: str = ""  # from the viewer's root; empty where it has no page
    choice: str = ""
    badge: Badge | None = None
    standing: Standing | None = None


@dataclass(eq=False)
class Entry:
    logged: LogEntry
    reference: str  # its folder or file, from its project where it is in one
    key: str  # its folder in the viewer, the same on any machine
    related: dict[str, list[Link]] = field(default_factory=dict)  # by label, such as Supersedes
    cases: dict[str, Link] = field(default_factory=dict)  # of its matrix, by name

    @property
    def address(self) -> str:
        return f"debates/{quote(self.key)}/{INDEX}"

    @property
    def link(self) -> Link:
        logged = self.logged
        return Link(logged.name, logged.title, self.address, logged.choice, logged.badge, logged.standing)

    @property
    def tasks(self) -> list[Task]:
        """Those that do not depend on the day."""
        return [task for task in self.logged.tasks if task.kind != "due"]

    @property
    def badges(self) -> list[Task]:
        """The tasks to show beside the standing, which itself says drifted. Any other outranks unsigned."""
        tasks = [task for task in self.tasks if task.kind != "drifted"]
        return [task for task in tasks if task.kind != "unsigned"] or tasks

    @property
    def alerts(self) -> list[Statement]:
        """For each decision that this one needs, and that has drifted or is no longer in force."""
        needed = () if self.logged.standing in ENDED else self.related.get("Needs", ())
        return [_alert_of(link) for link in needed if link.standing in ("drifted", *ENDED)]

    @property
    def files(self) -> list[Path]:
        """Those by which a record may link to it."""
        if stored := self.logged.stored:
            return [
                stored.spec,
                *(stored.project.root / one.path for one in stored.result.exports if one.path),
            ]
        return [self.logged.record.path] if self.logged.record else []

    @property
    def review_by(self) -> str | None:
        return self.logged.stored.result.review_by if self.logged.stored else None

    @property
    def review(self) -> Task | None:
        """The task that it gains on its `review_by` date."""
        return next((task for task in self.logged.tasks if task.kind == "due"), None)


def entries_of(log: Sequence[LogEntry], project: Project) -> list[Entry]:
    entries = [_entry(logged, project) for logged in log]
    # Debates are named among those stored beside them; records, and an asked debate's needs, in the project.
    home = project.root / "exports"
    by_name = {(_place(entry, home), fold(entry.logged.name)): entry for entry in reversed(entries)}

    def find(name: str, origin: Entry) -> Entry | None:
        stored = origin.logged.stored
        is_ours = not stored or stored.spec.is_relative_to(project.root)
        beside = by_name.get((_place(origin, home), fold(name)))
        return beside or (by_name.get((home, fold(name))) if is_ours else None)

    backward: list[tuple[Entry, str, Link]] = []
    for entry in entries:
        for label, name, inverse in _relations(entry.logged):
            other = find(name, entry)
            entry.related.setdefault(label, []).append(
                other.link if other else _as_recorded(name, entry.logged)
            )
            if other and inverse:
                backward.append((other, inverse, entry.link))
        matrix = entry.logged.stored and entry.logged.stored.result.matrix
        cases = ((case.name, find(case.name, entry)) for case in (matrix.cases if matrix else ()))
        entry.cases = {name: other.link for name, other in cases if other}
    for entry, label, link in backward:
        entry.related.setdefault(label, []).append(link)
    return entries


def _alert_of(needed: Link) -> Statement:
    state = "whose facts have changed since it was signed"
    state = state if needed.standing == "drifted" else f"which is {needed.standing}"
    return Statement("needed", "What it rests on", f"It needs “{needed.title}”, {state}.", "warn")


def _relations(logged: LogEntry) -> Iterator[tuple[str, str, str]]:
    """A label, the other's name, and the label that the other gains."""
    yield from (("Superseded by", name, "") for name in logged.superseded_by)
    for name in logged.supersedes:
        if logged.standing == "proposed":
            yield "Would supersede", name, "Would be superseded by"
        else:
            yield "Would have superseded" if logged.standing == "rejected" else "Supersedes", name, ""
    yield from (("Needs", name, "Needed by") for name in logged.needs)


def _as_recorded(name: str, logged: LogEntry) -> Link:
    """What a debate knows of a decision that has no page."""
    if not logged.stored:
        return Link(name, name)
    result = logged.stored.result
    for other in (*result.supersedes, *result.superseded_by):
        if other.name == name:
            return Link(name, other.title or name, choice=other.choice)
    return Link(name, name, choice="; ".join(need.choice for need in result.needs if need.spec == name))


def _place(entry: Entry, home: Path) -> Path:
    return entry.logged.stored.folder.parent if entry.logged.stored else home


def _entry(logged: LogEntry, project: Project) -> Entry:
    if logged.stored:
        path, root = logged.stored.folder, logged.stored.project.root
    else:
        assert logged.record
        path, root = logged.record.path, project.root
    reference = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
    digest = hashlib.sha256(reference.encode("utf-8", "replace")).hexdigest()
    return Entry(logged, reference, f"{slug(logged.name)}-{digest[:8]}")

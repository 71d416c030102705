"""One document of many decisions: what awaits a person, what was decided, what has drifted, and each one."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from debatespec.account import account_of
from debatespec.account.model import Account, Statement
from debatespec.account.wording import be, capital, distinct, long_date, named
from debatespec.base.text import listing, plural, sentence, shorten
from debatespec.decisions.log import TASKS, LogEntry
from debatespec.decisions.standing import ENDED
from debatespec.render.output.exports import Rendered
from debatespec.render.output.texts import SYNTHESIS
from debatespec.render.templating.to_markdown import render_markdown
from debatespec.result import Export
from debatespec.result.export_formats import FORMATS
from debatespec.spec.people import MOST_REASONS
from debatespec.spec.project.root import Project

TITLE = "Decision portfolio"
_SEAL_START = b"\n[//]: # (Written by debatespec, checksum "
_MOST_NAMED = 24  # on the one slide of what needs a person
_LONGEST_NAME = 44
_ENTRY_FIELDS = ("name", "title", "standing", "badge", "date", "choice", "tasks")
_SHOWN_ALERTS = (
    "drift",
    "overruled",
    "unconfirmed",
    "beaten",
    "trails",
    "not_compared",
    "against_tally",
    "paused",
)


def render_portfolio(entries: Sequence[LogEntry], project: Project, export: Export, path: Path) -> Rendered:
    """`path` is where it will be written, which a Markdown index links from."""
    kind = "deck" if export.format == "pptx" else "index"
    template = export.template or f"portfolio/{kind}.md.j2"
    variables = _variables(entries, path.parent)
    if not (writer := FORMATS[export.format].writer):
        variables |= {"brand": project.settings.brand.name or "", "format": export.format}
        text = render_markdown(template, variables, project.root).encode()
        return Rendered(text + _seal(text), [])
    from debatespec.render.formats.job import DocumentProperties, ExportJob
    from debatespec.render.formats.theme import Theme

    job = ExportJob(
        variables,
        DocumentProperties(TITLE, variables["headline"], dated=_newest(entries) or None),
        project,
        Theme.from_brand(project.settings.brand, project.root),
        export.model_copy(update={"template": template}),
    )
    return Rendered(resolve_name(writer)(job), job.warnings)


def is_untouched_index(data: bytes) -> bool:
    text, start, rest = data.replace(b"\r\n", b"\n").rpartition(_SEAL_START)
    return start + rest == _seal(text)


def _seal(text: bytes) -> bytes:
    """A last line that Markdown does not show, by which a fresh clone can tell our index from a person's."""
    return _SEAL_START + hashlib.sha256(text).hexdigest()[:16].encode() + b")\n"


def _variables(entries: Sequence[LogEntry], folder: Path) -> dict[str, Any]:
    newest_first = sorted(entries, key=lambda entry: (entry.iso_date, entry.name), reverse=True)
    decisions = [_decision(entry, folder) for entry in sorted(newest_first, key=_urgency)]
    waiting = [each for each in decisions if each["tasks"]]
    decided = [each for each in decisions if each["standing"] == "accepted"]
    drifted = [each for each in decisions if each["standing"] == "drifted"]
    rest = [each for each in decisions if each["standing"] in (*ENDED, None)]
    rest_words = "not in force" if all(each["standing"] for each in rest) else "not known to be in force"
    debated = sum(bool(entry.stored and entry.stored.result.seats) for entry in entries)
    need = "needs" if len(waiting) == 1 else "need"
    return {
        "title": TITLE,
        "date": long_date(_newest(entries)),
        "headline": f"{len(waiting)} of {plural(len(decisions), 'decision')} {need} a person"
        if waiting
        else f"Nothing needs a person, of {plural(len(decisions), 'decision')}",
        "disclosure": f"AI models debated {debated} of these, and can be wrong. "
        "Until a person signs, each is a recommendation."
        if debated
        else "People made these decisions. No AI debated them.",
        "entries": decisions,
        "waiting": waiting,
        "tasks": _task_groups(waiting),
        "drifted": drifted,
        "drifted_title": f"The facts have changed under {plural(len(drifted), 'signed decision')}",
        "groups": [
            {"title": f"{plural(len(group), 'decision')} {be(len(group))} {words}", "decisions": group}
            for group, words in ((decided, "accepted and in force"), (rest, rest_words))
            if group
        ],
    }


def _urgency(entry: LogEntry) -> int:
    if entry.tasks:
        return list(TASKS).index(entry.tasks[0].kind)
    return len(TASKS) + (0 if entry.standing == "accepted" else 1 if entry.standing else 2)


def _newest(entries: Sequence[LogEntry]) -> str:
    return max((entry.iso_date for entry in entries), default="")


def _decision(entry: LogEntry, folder: Path) -> dict[str, Any]:
    shown = {name: getattr(entry, name) for name in _ENTRY_FIELDS}
    if record := entry.record:
        reasons = [sentence(capital(reason)) for reason in record.reasons]
        source = f"From the team's own record, {record.path.name}."
        headline = record.outcome or "Its record states no outcome"
        own = {
            "question": record.title,
            "headline": headline,
            "reasons": reasons,
            "cautions": [],
            "source": source,
        }
        return shown | own | {"address": _address(record.path, folder)}
    assert entry.stored
    account = account_of(entry.stored.result)
    reasons = (
        [*account.points[0].reasons] if len(account.points) == 1 and entry.standing != "rejected" else []
    )
    review = f"To be reviewed by {account.review_by}." if account.review_by else ""
    return shown | {
        "question": account.question,
        "headline": account.headline,
        "reasons": distinct([account.reason, *reasons])[:MOST_REASONS],
        "cautions": list(_cautions(entry, account)),
        "source": " ".join(filter(None, (account.vote, account.disclosure, account.basis, review))),
        "address": _address(entry.stored.folder / SYNTHESIS, folder),
    }


def _cautions(entry: LogEntry, account: Account) -> Iterator[Statement]:
    """What a reader of this one page must not miss, the gravest first."""
    yield from (Statement(t.kind, t.label, t.text, t.tone) for t in entry.tasks if t.kind == "outdated")
    yield from (alert for alert in account.alerts if alert.tone == "bad" or alert.kind in _SHOWN_ALERTS)
    for point in account.points:
        if vote := next(iter(point.dissent), None):
            text = f"{capital(vote.name)} voted for {named(vote.final)}. {vote.argument}"
            yield Statement("dissent", "Dissent", text.strip(), "warn")
    if account.advice.cost:
        yield Statement("cost", "Cost", account.advice.cost, "primary")
    if account.advice.risks:
        yield Statement(
            "risk", "Main risk" + account.judged["risks"], account.advice.risks[0].text, "primary"
        )


def _address(file: Path, folder: Path) -> Markup:
    """Percent-encoding leaves nothing that Markdown could read as markup."""
    return Markup(quote(Path(os.path.relpath(file, folder.resolve())).as_posix()))


def _task_groups(waiting: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each decision once, under its most pressing task. Long lists are cut so that all fit on one slide."""
    groups = {kind: [each["title"] for each in waiting if each["tasks"][0].kind == kind] for kind in TASKS}
    most = _MOST_NAMED
    while sum(min(len(titles), most) for titles in groups.values()) > _MOST_NAMED:
        most -= 1
    return [
        {"badge": TASKS[kind], "count": len(titles), "names": _some(titles, most)}
        for kind, titles in groups.items()
        if titles
    ]


def _some(titles: Sequence[str], most: int) -> str:
    some = " · ".join(shorten(title, _LONGEST_NAME) for title in titles[:most])
    return listing([some, f"{len(titles) - most} more"]) if len(titles) > most else some

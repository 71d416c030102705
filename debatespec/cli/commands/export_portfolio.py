"""`debatespec export --portfolio`: the project's decisions in one file."""

import argparse
import os
from datetime import date
from pathlib import Path

from debatespec.base.dates import AmbiguousDate, read_date
from debatespec.base.errors import UsageError
from debatespec.base.files import is_inside, replace_file, shown
from debatespec.base.text import plural
from debatespec.cli.freshness import freshness_of
from debatespec.cli.reading import warn
from debatespec.cli.selection import tag_filter
from debatespec.decisions import stored as stored_debates
from debatespec.decisions.log import LogEntry, decision_log
from debatespec.decisions.successors import records_as_they_stand
from debatespec.render.output.record import Note, Record, digest_of
from debatespec.render.portfolio import is_untouched_index, render_portfolio
from debatespec.result import Export
from debatespec.result.export_formats import FORMATS
from debatespec.spec.project.root import Project


def since_date(text: str) -> date:
    try:
        if day := read_date(text):
            return day
    except AmbiguousDate as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a date with a day, a month and a year. Write 2027-01-01"
    )


def chosen_entries(project: Project, marks: str, since: date | None) -> list[LogEntry]:
    """Only this project's decisions, whatever else `ask` has left in the home folder."""
    has_tags = tag_filter(marks)
    found, existing = stored_debates.scan(Path.cwd()), records_as_they_stand(project)
    warn([*found.damaged.values(), *existing.problems])
    debates = [one for one in found.debates if is_inside(one.folder, project.root)]
    pairs = list(zip(debates, freshness_of(debates), strict=True))
    warn(f"{one.result.name}: {each.reason}" for one, each in pairs if each.state == "unsealed")
    outdated = {one.folder: each.reason for one, each in pairs}
    everything = decision_log([each.applied_to(one) for one, each in pairs], existing.records, outdated)
    entries = [entry for entry in everything if has_tags(entry.tags)]
    if since:
        if undated := sum(not entry.iso_date for entry in entries):
            warn([f"--since leaves out {plural(undated, 'decision')} with no clear date."])
        entries = [entry for entry in entries if entry.iso_date >= since.isoformat()]
    if not entries:
        raise UsageError(
            "No decision matches -m and --since." if everything else stored_debates.NOTHING_STORED
        )
    return entries


def usual_path(project: Project, export: Export) -> Path:
    if FORMATS[export.format].is_edited_in_place:
        raise UsageError("An ADR records one decision. For an index of them all, use `--format md`.")
    return project.root / "exports" / f"portfolio{FORMATS[export.format].suffix}"


def write(entries: list[LogEntry], project: Project, export: Export, path: Path, *, force: bool) -> None:
    """An index may be given the place of a person's own, such as docs/adr/index.md."""
    is_guarded = not FORMATS[export.format].writer and os.path.lexists(path)
    if is_guarded and not force and not is_untouched_index(path.read_bytes()):
        raise UsageError(
            f"{shown(path)} was written or changed by a person. Give -o another name, or pass `--force`."
        )
    rendered = render_portfolio(entries, project, export, path)
    record = Record(project.root)
    if force or is_guarded:
        replace_file(path, rendered.data)
    else:
        warn(record.replace(path, rendered.data))
    record.add_note(path, Note(digest_of(rendered.data)))
    warn(f"{path.name}: {warning}" for warning in rendered.warnings)

"""Writes the viewer's folder: the list, spending, and a folder for each debate."""

import hashlib
import json
import shlex
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from debatespec.errors import RenderError, UsageError
from debatespec.files import replace_file, shown
from debatespec.render.formats.theme import Theme, readable
from debatespec.render.output.exports import ExportTask
from debatespec.render.templating.variables import Facts, facts
from debatespec.render.viewer.downloads import FORMATS, Download, provide
from debatespec.render.viewer.pages import render_page
from debatespec.result import Export, Result
from debatespec.spec.project.root import Project
from debatespec.state import STATE_FILE, dump_state
from debatespec.text import slug

INDEX = "index.html"
_MARKER = ".debatespec-viewer"
_ROW_FACTS = (
    *("name", "topic", "status", "tags", "headline", "band", "alerts", "protocol_name"),
    *("account", "date", "consensus", "consensus_words", "cost_words"),
)


@dataclass(frozen=True)
class Entry:
    result: Result
    project: Project
    folder: Path
    session: str
    render: bool  # whether to render the exports that it lacks

    @property
    def reference(self) -> str:
        """Its folder, from its project where it is in one, so that links are the same on any machine."""
        inside = self.folder.is_relative_to(self.project.root)
        return (self.folder.relative_to(self.project.root) if inside else self.folder).as_posix()

    @property
    def key(self) -> str:
        digest = hashlib.sha256(self.reference.encode("utf-8", "replace")).hexdigest()
        return f"{slug(self.result.name)}-{digest[:8]}"

    @property
    def address(self) -> str:
        return f"debates/{quote(self.key)}/{INDEX}"


def build(
    site: Path,
    project: Project,
    entries: Sequence[Entry],
    spending: Mapping[str, Any],
    problems: Sequence[str] = (),
) -> list[str]:
    """Returns what could not be rendered. `problems` are shown above the list."""
    theme = Theme.from_brand(project.settings.brand, project.root)
    colours = {"primary": readable(theme.primary), "accent": readable(theme.accent)}
    common = {"theme": {"name": theme.name, "options": list(theme.options), **colours}, "root": ""}
    _claim(site, {entry.key for entry in entries})
    downloads = [_downloads(entry, site / "debates" / entry.key) for entry in entries]
    provide([download for own in downloads for download in own])
    failures = [f"No {d.task[2].format.upper()}: {d.failure}" for own in downloads for d in own if d.failure]
    rows, left_out = [], []
    for entry, own in zip(entries, downloads, strict=True):
        data, state = facts(entry.result), dump_state(entry.result)
        extra = {
            "root": "../../",
            "page": "debate",
            "session": entry.session,
            "downloads": [_button(entry, download) for download in own],
            "siblings": _siblings(entry, entries),
            "state": {k: json.dumps(v, indent=2, ensure_ascii=False) for k, v in json.loads(state).items()},
        }
        try:
            page = render_page("debate", data | common | extra, project.root)
        except RenderError as error:
            left_out.append(f"{entry.result.name} cannot be shown: {error}")
            continue
        replace_file(site / "debates" / entry.key / INDEX, page)
        replace_file(site / "debates" / entry.key / STATE_FILE, state.encode())
        rows.append(_row(entry, data))
    index = {"page": "index", "project": project.root.name, "rows": rows, "problems": [*problems, *left_out]}
    replace_file(site / INDEX, render_page("index", common | index, project.root))
    page = render_page("spending", {**common, **spending, "page": "spending"}, project.root)
    replace_file(site / "spending.html", page)
    return [*dict.fromkeys(failures), *left_out]


def _claim(site: Path, keys: set[str]) -> None:
    """Take a folder that is empty or already a viewer's, and clear it of debates that are gone."""
    if site.exists() and not (site / _MARKER).is_file() and (site.is_file() or any(site.iterdir())):
        raise UsageError(f"{shown(site)} exists and is not a viewer. Give -o a new or an empty folder.")
    replace_file(site / _MARKER, b"")
    if (site / "debates").is_symlink():
        (site / "debates").unlink()
    # Each folder is marked too, since `ask` also writes into a folder named debates.
    for marker in list(site.glob(f"debates/*/{_MARKER}")):
        if marker.parent.name not in keys and not marker.parent.is_symlink():
            shutil.rmtree(marker.parent)
    for key in keys:
        if (site / "debates" / key).is_symlink():
            (site / "debates" / key).unlink()
        replace_file(site / "debates" / key / _MARKER, b"")


def _downloads(entry: Entry, place: Path) -> list[Download]:
    result = entry.result
    own = {export.format: export for export in reversed(result.exports)}
    exports = [own.get(format_) or Export(format=format_) for format_ in FORMATS]
    return [
        Download(
            ExportTask(result, entry.project, one),
            entry.folder,
            place / f"{result.name}.{one.format}",
            entry.render,
        )
        for one in exports
    ]


def _button(entry: Entry, download: Download) -> Facts:
    format_ = download.task[2].format
    return {
        "format": format_,
        "address": quote(download.path.name) if download.ready else "",
        "problem": download.failure or "To open quickly, the viewer renders only the newest debates.",
        "command": f"debatespec export {shlex.quote(entry.reference)} --format {format_}",
    }


def _siblings(entry: Entry, entries: Sequence[Entry]) -> dict[str, str]:
    """The pages of the debates that this one names."""
    result = entry.result
    names = {need.spec for need in result.needs} | {
        c.name for c in (result.matrix.cases if result.matrix else ())
    }
    related = (one for one in entries if one.result.name in names) if names else ()
    return {one.result.name: one.address for one in related if one.folder.parent == entry.folder.parent}


def _row(entry: Entry, data: Facts) -> Facts:
    result = entry.result
    words = [result.name, result.topic, data["headline"], data["protocol_name"], entry.session, *result.tags]
    words += [text for point in result.decisions for text in (point.question, *point.options)]
    words += [text for seat in result.seats for text in (seat.name, seat.model)]
    words += [result.summary.text, result.summary.recommendation] if result.summary else []
    return {key: data[key] for key in _ROW_FACTS} | {
        "address": entry.address,
        "search": " ".join(dict.fromkeys(words)),
        "session": entry.session or "No session",
        "in_session": bool(entry.session),
        "adopted": result.outcome == "adopted",
        "signed": bool(result.decided),
    }

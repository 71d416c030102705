"""Writes the viewer's folder: the list, spending, and a folder for each decision that has changed."""

import json
import shlex
import shutil
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from debatespec.base.errors import DebateSpecError, UsageError
from debatespec.base.files import replace_file, shown
from debatespec.decisions.log import LogEntry
from debatespec.decisions.stored import Stored
from debatespec.recording.billing import analytics
from debatespec.render.formats.theme import Theme, readable
from debatespec.render.output.record import Record, is_set_aside, read_file
from debatespec.render.output.render_cache import RenderCache, state_digest
from debatespec.render.templating.variables import Facts
from debatespec.render.templating.variables import variables as debate_variables
from debatespec.render.viewer.downloads import Download, downloads_of, render_due
from debatespec.render.viewer.entries import INDEX, Entry, entries_of
from debatespec.render.viewer.listing import list_variables, listed
from debatespec.render.viewer.money import bill_of, spending_variables
from debatespec.render.viewer.pages import render_page
from debatespec.render.viewer.record_text import record_html
from debatespec.result import Export
from debatespec.result.state import STATE_FILE, dump_state
from debatespec.spec.project.records import record_body
from debatespec.spec.project.root import Project

# In a decision's folder it holds a digest of all that the page was made from.
_MARKER = ".debatespec-viewer"
_FIRST_PAGES = 12


class Site:
    """Built in three steps, so that it can be opened after the first."""

    def __init__(
        self,
        folder: Path,
        project: Project,
        log: Sequence[LogEntry],
        spending: analytics.Log | None,
        problems: Sequence[str],
    ) -> None:
        """`spending` is None in a copy to share. `problems` are shown above the list."""
        self._folder, self._project, self._spending, self._problems = folder, project, spending, problems
        self._entries = listed(entries_of(log, project))
        self._pages = {file: f"../../{entry.address}" for entry in self._entries for file in entry.files}
        self._caches: dict[Path, RenderCache] = {}
        self._downloads: dict[str, list[Download]] = {}  # by key, in the order in which to render them
        self._unwritten: list[Entry] = []
        self._left_out: dict[str, str] = {}  # by key: why
        theme = Theme.from_brand(project.settings.brand, project.root)
        colours = {"primary": readable(theme.primary), "accent": readable(theme.accent)}
        self._common = {
            "theme": {"name": theme.name, "options": list(theme.options), **colours},
            "root": "",
            "is_shared": spending is None,
        }

    @property
    def documents_due(self) -> int:
        return sum(bool(download.due) for own in self._downloads.values() for download in own)

    @property
    def failures(self) -> list[str]:
        downloads = (download for own in self._downloads.values() for download in own)
        documents = (
            f"No {each.task.export.format.upper()}: {each.failure}" for each in downloads if each.failure
        )
        return [*dict.fromkeys(documents), *self._left_out.values()]

    @property
    def warnings(self) -> list[str]:
        return [each.warning for own in self._downloads.values() for each in own if each.warning]

    def write_first_pages(self, opened: Path | None, rendered: Sequence[Path]) -> Path:
        """Returns the page to open. Debates are given by their folders; `rendered` ones get documents."""
        _claim(self._folder, {entry.key for entry in self._entries}, Record(self._project.root))
        named = [one for one in self._entries if one.logged.stored and one.logged.stored.folder == opened]
        wanted = {opened, *rendered}
        for entry in (*named, *(one for one in self._entries if one not in named)):
            if stored := entry.logged.stored:
                self._downloads[entry.key] = downloads_of(
                    stored, self._place(entry), self._cache(stored.project), render=stored.folder in wanted
                )
            if not self._is_current(entry):
                self._unwritten.append(entry)
        for entry in self._unwritten[:_FIRST_PAGES]:
            self._write(entry)
        del self._unwritten[:_FIRST_PAGES]
        if self._unwritten:
            placeholder = self._render("pending", {"root": "../../"})
            for entry in self._unwritten:
                replace_file(self._place(entry) / _MARKER, b"")
                replace_file(self._place(entry) / INDEX, placeholder)
        self._write_list()
        spending = spending_variables(
            self._spending or analytics.Log([], []), datetime.now(UTC).date(), self._entries
        )
        _update(self._folder / "spending.html", self._render("spending", spending))
        is_shown = named and named[0].key not in self._left_out
        return (self._place(named[0]) if is_shown else self._folder) / INDEX

    def write_other_pages(self) -> None:
        left_out = len(self._left_out)
        for entry in self._unwritten:
            self._write(entry)
        if len(self._left_out) > left_out:
            self._write_list()

    def render_documents(self) -> None:
        """The first debate's come first, as someone may be waiting on its page."""
        by_key = {entry.key: entry for entry in self._entries}
        due = [key for key, own in self._downloads.items() if any(download.due for download in own)]
        for keys in (due[:1], due[1:]):
            render_due([download for key in keys for download in self._downloads[key]])
            for key in keys:
                self._write(by_key[key])

    def _write_list(self) -> None:
        entries = [entry for entry in self._entries if entry.key not in self._left_out]
        problems = [self._without_root(text) for text in (*self._problems, *self._left_out.values())]
        variables = list_variables(entries, self._project) | {
            "project": self._project.root.name,
            "problems": problems,
        }
        _update(self._folder / INDEX, self._render("index", variables))

    def _is_current(self, entry: Entry) -> bool:
        place = self._place(entry)
        files = (INDEX, STATE_FILE) if entry.logged.stored else (INDEX,)
        known = read_file(place / _MARKER)
        try:
            return bool(known) and known == self._digest(entry) and all((place / f).is_file() for f in files)
        except DebateSpecError:
            return False

    def _digest(self, entry: Entry) -> bytes:
        stored = entry.logged.stored
        source = repr([self._common, self._own_variables(entry)]) + (
            dump_state(stored.result) if stored else ""
        )
        return (
            self._cache(self._project).inputs(state_digest(source), Export(format="html")).everything.encode()
        )

    def _write(self, entry: Entry) -> None:
        place, stored = self._place(entry), entry.logged.stored
        try:
            digest, variables = self._digest(entry), self._own_variables(entry)
            page = self._render("debate", _of_debate(stored, self._project) | variables) if stored else None
            replace_file(place / INDEX, page or self._render("record", variables))
        except DebateSpecError as error:
            self._left_out[entry.key] = f"{entry.logged.name} cannot be shown: {error}"
            replace_file(place / _MARKER, b"")
            (place / INDEX).unlink(missing_ok=True)
            return
        if stored:
            _update(place / STATE_FILE, dump_state(stored.result).encode())
        replace_file(place / _MARKER, digest)

    def _own_variables(self, entry: Entry) -> Facts:
        """All that its page shows, but for a debate's result."""
        logged = entry.logged
        variables: Facts = {"root": "../../", "tasks": entry.tasks, "review": entry.review}
        variables |= {"badges": entry.badges, "related": entry.related}
        if logged.record:
            shown_parts = {
                part: getattr(logged, part) for part in ("title", "badge", "date", "choice", "reason")
            }
            text, path = record_body(logged.record, self._project), logged.record.path
            body = record_html(text, path, self._project.root, self._pages)
            return variables | shown_parts | {"file": entry.reference, "body": body}
        links = [*entry.cases.values(), *(link for links in entry.related.values() for link in links)]
        return variables | {
            "session": logged.stored and logged.stored.session,
            "tags": logged.tags,
            "review_by": entry.review_by,
            "needed_alerts": entry.alerts,
            "downloads": [self._button(entry, download) for download in self._downloads[entry.key]],
            "siblings": {link.name: link.address for link in links if link.address},
            "cases": entry.cases,
        }

    def _button(self, entry: Entry, download: Download) -> Facts:
        format_ = download.task.export.format
        usual = (
            "It is being rendered now." if download.due else "To open quickly, the viewer left it for later."
        )
        return {
            "format": format_,
            "address": quote(download.path.name) if download.ready else "",
            "is_due": bool(download.due),
            "problem": self._without_root(download.failure) or usual,
            "command": f"debatespec export {shlex.quote(entry.reference)} --format {format_}",
        }

    def _render(self, page: str, variables: Facts) -> bytes:
        return render_page(page, self._common | variables | {"page": page}, self._project.root)

    def _cache(self, project: Project) -> RenderCache:
        return self._caches.setdefault(project.root, RenderCache(project))

    def _place(self, entry: Entry) -> Path:
        return self._folder / "debates" / entry.key

    def _without_root(self, message: str) -> str:
        """A page may be shared, and need not say where the project is on this machine."""
        return message.replace(f"{self._project.root.as_posix()}/", "")


def _of_debate(stored: Stored, project: Project) -> Facts:
    fields = json.loads(dump_state(stored.result))
    state = {key: json.dumps(value, indent=2, ensure_ascii=False) for key, value in fields.items()}
    shown_of_result = debate_variables(stored.result, project, has_template=False)
    return shown_of_result | {
        "state": state,
        "bill": bill_of(stored.result),
    }


def _update(path: Path, data: bytes) -> None:
    if read_file(path) != data:
        replace_file(path, data)


def _claim(site: Path, keys: set[str], record: Record) -> None:
    """Take a folder that is empty or already a viewer's, and clear it of debates that are gone."""
    if site.exists() and not (site / _MARKER).is_file() and (site.is_file() or any(site.iterdir())):
        raise UsageError(f"{shown(site)} exists and is not a viewer. Give -o a new or an empty folder.")
    _update(site / _MARKER, b"")
    if (site / "debates").is_symlink():
        (site / "debates").unlink()
    # Each folder is marked too, since `ask` also writes into a folder named debates.
    marked = {marker.parent for marker in site.glob(f"debates/*/{_MARKER}")}
    for folder in marked:
        if folder.name not in keys and not folder.is_symlink():
            _remove(folder, record)
    for folder in (site / "debates" / key for key in keys):
        if folder.is_symlink():
            folder.unlink()
            marked.discard(folder)
        if folder not in marked:
            replace_file(folder / _MARKER, b"")


def _remove(folder: Path, record: Record) -> None:
    """A document that a person has edited here stays."""
    kept = [path for path in folder.iterdir() if is_set_aside(path) or record.is_edited(path)]
    if not kept:
        shutil.rmtree(folder)
        return
    for path in folder.iterdir():
        if path not in kept and not path.is_dir():
            path.unlink()

"""A team's existing decision records (MADR, Nygard and adr-tools, log4brains), read in place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from debatespec.base import limits
from debatespec.base.dates import iso_date
from debatespec.base.decoding import decode, read_bytes
from debatespec.base.errors import UsageError
from debatespec.base.files import is_inside, shown
from debatespec.base.text import fold, shorten
from debatespec.result.people import Standing
from debatespec.spec.project.records.markup import as_markdown, plain_text, sections_of
from debatespec.spec.project.records.outcome import outcome_in
from debatespec.spec.project.records.status import standing_in, stated_in
from debatespec.spec.project.root import Project

_SUFFIXES = (".md", ".markdown", ".mdx", ".adoc", ".asciidoc", ".rst")
_NOT_A_RECORD = re.compile(r"([\dx]+[-_ ]*)?((m?adr|decision)s?[-_ ]?)?(template.{0,14}|_?index|readme|toc)")
_FRONT_PAGES = ("readme", "index", "_index")
_NUMBERED = re.compile(r"(adr[-_ ]?)?\d+[-_ ]+[^\W\d].*", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_FRONT_LINE = re.compile(r"^([\w -]+):[ \t]+([\"']?)(.+?)\2[ \t]*$", re.MULTILINE)
_TITLE_LINE = re.compile(r"\A\s*# .*")
_NUMBERING = re.compile(r"^(?:adr[-_ ]?\d+\s*[.:–—-]?|\d+\s*[.:–—-])\s+", re.IGNORECASE)
_LONGEST_TEXT = 600


@dataclass(frozen=True)
class ExistingRecord:
    """What a record does not state is empty, never guessed."""

    name: str  # the file's stem, or the folder's name where the record is its README
    path: Path
    title: str
    status: str  # in the record's own words
    date: str  # as 2027-06-30, or in its own words where those are not one clear date
    outcome: str
    reasons: list[str]
    superseded_line: str  # where and how to mark it superseded, with {} for the later decision
    superseded_by: tuple[
        str, ...
    ] = ()  # the signed specs that replace it; decisions/successors.py fills it in

    @property
    def standing(self) -> Standing | None:
        """The one that it states. decisions/standing.py also knows what has superseded it since."""
        return standing_in(self.status)


@dataclass
class ExistingRecords:
    records: list[ExistingRecord] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def record_files(project: Project) -> list[Path]:
    """Templates, indexes and pictures are no records."""
    files: list[Path] = []
    for written in project.settings.records:
        folder = project.root / written
        if not folder.is_dir() or not is_inside(folder, project.root):
            raise UsageError(
                f"{shown(project.settings_file or project.root)}: `records` names {written}, which is not "
                "a folder in this project. Create it, or correct the setting."
            )
        files += _records_in(folder)
    return list(dict.fromkeys(files))


def record_name(path: Path) -> str:
    return path.parent.name if fold(path.stem) in _FRONT_PAGES else path.stem


def read_records(project: Project) -> ExistingRecords:
    """One that cannot be read is named in `problems`, and hides no other."""
    found = ExistingRecords()
    try:
        files = record_files(project)
    except UsageError as error:
        return ExistingRecords(problems=[str(error)])
    for path in files:
        try:
            found.records.append(read_record(path, project))
        except UsageError as error:
            found.problems.append(str(error))
    return found


def read_record(path: Path, project: Project) -> ExistingRecord:
    text = _text_of(path, project)
    matter = _FRONT_MATTER.match(text)
    front = _front_matter(matter[1] or "") if matter else {}
    title, sections = sections_of(_markdown(text, path))
    if not (title := title or front.get("title", "")):
        raise _unreadable(path, "it has no title. Start it with a line such as `# Use Postgres`")
    stated, (outcome, reasons) = stated_in(front, sections), outcome_in(sections)
    return ExistingRecord(
        name=record_name(path),
        path=path,
        title=shorten(_NUMBERING.sub("", title), _LONGEST_TEXT),
        status=shorten(stated.status, _LONGEST_TEXT),
        date=iso_date(stated.date) or shorten(stated.date, 40),
        outcome=shorten(outcome, _LONGEST_TEXT),
        reasons=[shorten(reason, _LONGEST_TEXT) for reason in reasons],
        superseded_line=stated.superseded_line,
    )


def record_body(record: ExistingRecord, project: Project) -> str:
    """Its text as Markdown, less the front matter and a title on the first line."""
    return _TITLE_LINE.sub("", _markdown(_text_of(record.path, project), record.path))


def _markdown(text: str, path: Path) -> str:
    return as_markdown(_FRONT_MATTER.sub("", text), path.suffix.lower())


def _records_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or fold(path.name) == "templates":
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _front_page(path) or _records_in(path)
        elif path.suffix.lower() in _SUFFIXES and not _NOT_A_RECORD.fullmatch(fold(path.stem)):
            yield path


def _front_page(folder: Path) -> list[Path]:
    """A numbered folder with a README is one record, unless it is a category with numbered records in it."""
    if not _NUMBERED.fullmatch(folder.name) or _NOT_A_RECORD.fullmatch(fold(folder.name)):
        return []
    pages = [path for path in sorted(folder.iterdir()) if path.suffix.lower() in _SUFFIXES or path.is_dir()]
    if any(_NUMBERED.fullmatch(path.name) for path in pages):
        return []
    return [path for path in pages if fold(path.stem) in _FRONT_PAGES and not path.is_dir()][:1]


def _text_of(path: Path, project: Project) -> str:
    if not is_inside(path, project.root):
        raise _unreadable(path, "it links to a file outside the project. Copy the file in")
    try:
        return decode(read_bytes(path, limits.SPEC_BYTES))
    except OSError as error:
        raise _unreadable(path, f"{error.strerror}. Fix it") from None


def _front_matter(text: str) -> dict[str, str]:
    import yaml

    try:
        fields: Any = yaml.load(text, Loader=yaml.BaseLoader)  # every value stays text
    except (yaml.YAMLError, RecursionError):
        # MADR's own template invites a link after `status:`, which is no valid YAML.
        fields = {line[1]: line[3] for line in _FRONT_LINE.finditer(text)}
    pairs = fields.items() if isinstance(fields, dict) else ()
    values = {key: " ".join(map(str, value)) if isinstance(value, list) else value for key, value in pairs}
    return {
        fold(key): plain_text(value)
        for key, value in values.items()
        if isinstance(value, str) and value.strip()
    }


def _unreadable(path: Path, why: str) -> UsageError:
    return UsageError(
        f"{shown(path)} cannot be read as a decision record: {why}, or move it out of the folder."
    )

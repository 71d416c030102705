"""A team's existing decision records (MADR, Nygard and adr-tools, log4brains), read in place."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from debatespec.base import limits
from debatespec.base.dates import iso_date
from debatespec.base.decoding import decode, read_bytes
from debatespec.base.errors import UsageError
from debatespec.base.files import is_inside, shown
from debatespec.base.text import fold, one_line, shorten
from debatespec.result.people import Standing
from debatespec.spec.project.root import Project

_SUFFIXES = (".md", ".markdown")
_NOT_A_RECORD = re.compile(r"([\dx]+[-_ ]*)?((m?adr|decision)s?[-_ ]?)?(template.{0,14}|index|readme|toc)")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_TITLE_LINE = re.compile(r"\A\s*# .*")
_NUMBERING = re.compile(r"^(?:adr[-_ ]?\d+\s*[.:–—-]?|\d+\s*[.:–—-])\s+", re.IGNORECASE)
_FIELD = re.compile(r"(status|date|last modified|last updated)\s*:\s*(.+)", re.IGNORECASE)
_DATE_FIELDS = ("date", "last modified", "last updated")
_CHOSEN = re.compile(r"chosen option\s*:\s*(.+?)(?:[,.]?\s+because\b:?\s*(.*))?", re.IGNORECASE)
_LONGEST_TEXT = 600
_STANDINGS: Mapping[str, Standing] = {
    **dict.fromkeys(("accepted", "approved", "adopted", "decided", "active"), "accepted"),
    **dict.fromkeys(("proposed", "draft"), "proposed"),
    **dict.fromkeys(("superseded", "superceded"), "superseded"),  # adr-tools once spelt it with a c
    "rejected": "rejected",
    "deprecated": "deprecated",
}


@dataclass(frozen=True)
class ExistingRecord:
    """What a record does not state is empty, never guessed."""

    name: str  # the file's stem
    path: Path
    title: str
    status: str  # in the record's own words
    date: str  # as 2027-06-30, or in its own words where those are not one clear date
    outcome: str
    reasons: list[str]
    superseded_line: str  # where and how to mark it superseded, with {} for the later decision

    @property
    def standing(self) -> Standing | None:
        words = re.findall(r"[^\W\d_]+", fold(self.status))
        return _STANDINGS.get(words[0]) if words else None


@dataclass
class ExistingRecords:
    records: list[ExistingRecord] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def record_files(project: Project) -> list[Path]:
    """Templates, indexes and pictures are no records."""
    files = []
    for written in project.settings.records:
        folder = project.root / written
        if not folder.is_dir() or not is_inside(folder, project.root):
            raise UsageError(
                f"{shown(project.settings_file or project.root)}: `records` names {written}, which is not "
                "a folder in this project. Create it, or correct the setting."
            )
        files += [path for path in sorted(folder.rglob("*")) if _is_record(path, folder)]
    return list(dict.fromkeys(files))


def record_name(path: Path) -> str:
    return path.stem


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
    front = _front_matter(matter[1] or "", path) if matter else {}
    title, sections = _sections(text[matter.end() :] if matter else text)
    if not (title := title or front.get("title", "")):
        raise _unreadable(path, "it has no title. Start it with a line such as `# Use Postgres`")
    lines = [line for block in sections.get("", []) for line in block.split("\n")]
    listed = {fold(each[1]): each[2] for each in map(_FIELD.fullmatch, reversed(lines)) if each}
    headed = {name: blocks[0].partition("\n")[0] for name, blocks in sections.items() if blocks}
    # adr-tools adds "Superseded by" below the old status.
    if later := [each for each in sections.get("status", []) if re.match("super[sc]eded by", fold(each))]:
        headed["status"] = later[0]
    fields = {name: value for name, value in (headed | listed | front).items() if not _is_placeholder(value)}
    date = next((fields[name] for name in _DATE_FIELDS if name in fields), "")
    outcome, reasons = _outcome(sections.get("decision outcome") or sections.get("decision") or [])
    return ExistingRecord(
        name=path.stem,
        path=path,
        title=shorten(_NUMBERING.sub("", title), _LONGEST_TEXT),
        status=shorten(fields.get("status", ""), _LONGEST_TEXT),
        date=iso_date(date) or shorten(date, 40),
        outcome=outcome,
        reasons=reasons,
        superseded_line=_superseded_line(front, listed, headed),
    )


def record_body(record: ExistingRecord, project: Project) -> str:
    """Its Markdown, less the front matter and a title on the first line."""
    return _TITLE_LINE.sub("", _FRONT_MATTER.sub("", _text_of(record.path, project)))


def _is_record(path: Path, folder: Path) -> bool:
    *folders, _ = path.relative_to(folder).parts
    is_aside = any(name.startswith(".") or fold(name) == "templates" for name in (*folders, path.name))
    return path.suffix.lower() in _SUFFIXES and not is_aside and not _NOT_A_RECORD.fullmatch(fold(path.stem))


def _text_of(path: Path, project: Project) -> str:
    if not is_inside(path, project.root):
        raise _unreadable(path, "it links to a file outside the project. Copy the file in")
    try:
        return decode(read_bytes(path, limits.SPEC_BYTES))
    except OSError as error:
        raise _unreadable(path, f"{error.strerror}. Fix it") from None


def _front_matter(text: str, path: Path) -> dict[str, str]:
    import yaml

    try:
        fields: Any = yaml.load(text, Loader=yaml.BaseLoader)  # every value stays text
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f" at line {mark.line + 2}" if mark else ""
        raise _unreadable(path, f"its front matter is not valid YAML{place}. Correct it") from None
    pairs = fields.items() if isinstance(fields, dict) else ()
    return {fold(key): one_line(value) for key, value in pairs if isinstance(value, str) and value.strip()}


def _sections(markdown: str) -> tuple[str, dict[str, list[str]]]:
    """The title, and the plain paragraphs under each heading. Those before the first heading are under ""."""
    title, sections = "", {"": list[str]()}
    blocks = sections[""]
    for tag, text in _blocks(markdown):
        if tag == "h1" and not title:
            title = one_line(text)
        elif tag.startswith("h"):
            blocks = []
            # A later heading of the same name is an example, as under MADR's pros and cons.
            sections.setdefault(fold(text).rstrip(":"), blocks)
        else:
            blocks.append(text)
    return title, sections


def _blocks(markdown: str) -> Iterator[tuple[str, str]]:
    """Headings, paragraphs and list items as plain text, and a table's rows of two cells as "name: value"."""
    from markdown_it import MarkdownIt

    tag, cells = "", []
    for token in MarkdownIt().enable("table").parse(markdown):
        if token.type == "inline":
            text = "".join(
                "\n" if child.type.endswith("break") else child.content
                for child in token.children or ()
                if child.type != "html_inline"
            ).strip()
            if tag in ("th", "td"):
                cells.append(text.rstrip(":"))
            elif text:
                yield tag, text
        elif token.type == "tr_close":
            if len(cells) == 2:
                yield "p", ": ".join(cells)
            cells = []
        tag = token.tag


def _outcome(blocks: list[str]) -> tuple[str, list[str]]:
    first, *rest = [shorten(block, _LONGEST_TEXT) for block in blocks[:4]] or [""]
    if not (chosen := _CHOSEN.fullmatch(first)):
        return first, []
    option = chosen[1].rstrip(".")
    option = option[1:-1] if option[:1] + option[-1:] in ('""', "''", "“”") else option
    return option, [chosen[2]] if chosen[2] else rest


def _is_placeholder(value: str) -> bool:
    """What a template leaves to fill in: {proposed | rejected}, or YYYY-MM-DD."""
    return value.startswith("{") or " | " in value or "yyyy" in value.lower()


def _superseded_line(front: Mapping[str, str], listed: Mapping[str, str], headed: Mapping[str, str]) -> str:
    if "status" in headed:
        return "under its Status heading: Superseded by {}"
    if front and "status" not in listed:
        return 'in its front matter: status: "superseded by {}"'
    return "under its title: - Status: superseded by {}"


def _unreadable(path: Path, why: str) -> UsageError:
    return UsageError(
        f"{shown(path)} cannot be read as a decision record: {why}, or move it out of the folder."
    )

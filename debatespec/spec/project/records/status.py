"""The status and the date that a record states, wherever its team writes them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from debatespec.base.text import fold, one_line
from debatespec.result.people import Standing
from debatespec.spec.project.records.markup import Block, Section

_STANDINGS: Mapping[str, Standing] = {
    **dict.fromkeys(("accepted", "approved", "adopted", "decided", "active"), "accepted"),
    **dict.fromkeys(("proposed", "draft"), "proposed"),
    # adr-tools once spelt it with a c.
    **dict.fromkeys(("superseded", "superceded", "replaced"), "superseded"),
    "rejected": "rejected",
    "deprecated": "deprecated",
}
# The order in which a decision passes through them. A record that names several is at the last.
_COURSE = (None, "proposed", "accepted", "rejected", "deprecated", "superseded")
_DATE_FIELDS = ("date", "last modified", "last updated")
_SUCCESSOR = r"(?:super[sc]eded|replaced)[-_ ]?by"
_FIELD = re.compile(rf"(status|{'|'.join(_DATE_FIELDS)}|{_SUCCESSOR})\s*:\s*(.*)", re.IGNORECASE)
_NEXT_FIELD = re.compile(r" [|·] (?=[\w ]+:)")
_NOBODY = re.compile(r"\W*((n/?a|none|null|no|false|nothing|nobody|tbd|not|if)\b.*)?|.*\b(x{3,}|n{3,})\b.*")
_CLAUSE_END = re.compile(r"[,;:(.→–—]|->| - | and | but ")
# "Partly superseded", "to be superseded" and "supersedes" all leave a decision in force.
_CHANGE = re.compile(
    r"[\W\d]*(?:(?:now|later|then|since) )?"
    r"(?:(?:this|it)(?: adr| record| decision)? (?:is|was|has been) (?:now )?)?"
    rf"({'|'.join(_STANDINGS)})(?: by| on| as of| since| in favou?r| with| in \d|[\W\d]*$)"
)
_IN_PART = re.compile(r"\b(in part|partly|partially)\b")


class Stated(NamedTuple):
    status: str
    date: str
    superseded_line: str  # where and how to mark it superseded, with {} for the later decision


def stated_in(front: Mapping[str, str], sections: Sequence[Section]) -> Stated:
    opening = sections[0].blocks + [
        block for each in sections if each.name in ("metadata", "meta") for block in each.blocks
    ]
    listed = dict(reversed(list(_fields(opening))))
    headed: dict[str, list[str]] = {}
    for section in sections[1:]:
        # A later heading of the same name is an example, as under MADR's pros and cons.
        if field := _FIELD.fullmatch(section.title.rstrip(":")):
            listed.setdefault(fold(field[1]), field[2])
        elif section.name == "status" and (own := dict(_fields(section.blocks))).keys() - {"status"}:
            listed = own | listed
        headed.setdefault(section.name, list(_lines(section.blocks)))
    firsts = {name: lines[0] for name, lines in headed.items() if lines}
    if field := _FIELD.fullmatch(firsts.get("status", "")):
        firsts["status"] = field[2] if fold(field[1]) == "status" else ""
    written = {**firsts, **listed, **front}
    fields = {name: value for name, value in written.items() if not _is_placeholder(value)}

    notes = [*_lines(opening), *headed.get("links", ()), *headed.get("more information", ())]
    said = [
        fields.get("status", ""),
        *(line for line in headed.get("status", ()) if _later_standing(line)),
        *(line for line in notes if _is_note_of_an_end(line)),
        *(
            f"Superseded by {value}"
            for name, value in fields.items()
            if re.fullmatch(_SUCCESSOR, name) and not _NOBODY.fullmatch(fold(value))
        ),
    ]
    status = max(said, key=lambda text: _COURSE.index(standing_in(text)))
    date = next((fields[name] for name in _DATE_FIELDS if name in fields), "")
    return Stated(status, date, _superseded_line(front, listed, headed))


def standing_in(status: str) -> Standing | None:
    """By its first word, or by a later clause such as the last of "Accepted, then superseded by 12"."""
    words = re.findall(r"[^\W\d_]+", fold(status))
    first = _STANDINGS.get(words[0]) if words else None
    if first == "superseded" and _IN_PART.search(fold(status)):
        return None
    return first if first == "rejected" else max(first, _later_standing(status), key=_COURSE.index)


def _later_standing(text: str) -> Standing | None:
    text = fold(text)
    if (
        _is_placeholder(text)
        or _IN_PART.search(text)
        or _names_nobody(text)
        or re.match("super[sc]edes", text)
    ):
        return None
    changes = (_CHANGE.match(clause.strip()) for clause in _CLAUSE_END.split(text))
    return max((_STANDINGS[each[1]] for each in changes if each), key=_COURSE.index, default=None)


def _is_note_of_an_end(line: str) -> bool:
    """Outside its status, only a line that opens with the news counts: others may be of another record."""
    news = re.sub(r"^\W*(note|warning|update)\b[^:]{0,20}:", "", fold(line))
    return bool(_CHANGE.match(news)) and _later_standing(news) in ("superseded", "deprecated")


def _names_nobody(text: str) -> bool:
    """As a template's field that is left empty: "Superseded by: none"."""
    field = re.fullmatch(rf"{_SUCCESSOR}\b:?(.*)", text)
    return bool(field and _NOBODY.fullmatch(field[1].strip()))


def _lines(blocks: Sequence[Block]) -> Iterator[str]:
    """A box that is not ticked is no statement, and neither is a table's row of headings."""
    for index, block in enumerate(blocks):
        if block.kind != "row":
            lines = (one_line(line) for line in block.text.split("\n"))
            yield from (re.sub(r"^\[[xX]\] ", "", line) for line in lines if line and line[:3] != "[ ]")
        elif not _is_row_of_names(blocks, index):
            yield ": ".join(filter(None, block.cells))


def _fields(blocks: Sequence[Block]) -> Iterator[tuple[str, str]]:
    """From lines such as "Status: accepted", and from tables that have the names at the left or the top."""
    names: Sequence[str] = ()
    for index, block in enumerate(blocks):
        if block.kind != "row":
            names = ()
            texts = [part for line in block.text.split("\n") for part in _NEXT_FIELD.split(line)]
        elif _is_row_of_names(blocks, index):
            names, texts = block.cells, []
        else:
            cells = block.cells
            pairs = zip(names, cells, strict=False) if names else zip(cells[::2], cells[1::2], strict=False)
            texts = [f"{name.rstrip(':')}: {value}" for name, value in pairs]
        fields = (_FIELD.fullmatch(text.strip()) for text in texts)
        yield from ((fold(field[1]), field[2]) for field in fields if field and field[2])


def _is_row_of_names(blocks: Sequence[Block], index: int) -> bool:
    """Whether it heads the columns, as "Date | Status" does, and "Status | Accepted" does not."""
    cells = blocks[index].cells
    is_first = index == 0 or blocks[index - 1].kind != "row"
    has_values = any(standing_in(cell) and not re.fullmatch(_SUCCESSOR, fold(cell)) for cell in cells)
    has_values |= any(re.search(r"\d", cell) for cell in cells)
    below = blocks[index + 1].cells if blocks[index + 1 :] else ()
    has_names_at_left = len(cells) == 2 and bool(below) and bool(_FIELD.match(f"{below[0].rstrip(':')}:"))
    has_names = any(_FIELD.match(f"{cell}:") for cell in cells)
    return is_first and bool(below) and has_names and not has_values and not has_names_at_left


def _is_placeholder(value: str) -> bool:
    """What a template leaves to fill in: {proposed | rejected}, or YYYY-MM-DD."""
    return not value or "{" in value or " | " in value or "yyyy" in value.lower()


def _superseded_line(
    front: Mapping[str, str], listed: Mapping[str, str], headed: Mapping[str, object]
) -> str:
    if "status" in headed:
        return "under its Status heading: Superseded by {}"
    if front and "status" not in listed:
        return 'in its front matter: status: "superseded by {}"'
    return "under its title: - Status: superseded by {}"

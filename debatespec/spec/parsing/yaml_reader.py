"""YAML to lists, maps and text, with positions. No scalar is converted: `No` and `1.10` stay text."""

import re
from typing import Any, NoReturn

import yaml

from debatespec.base import limits
from debatespec.base.text import fold, quoted
from debatespec.spec.parsing.source import FENCE, KeyPath, Position, Problem, Source

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("~", "null", "Null", "NULL")
_PROSE_KEYS = {"topic", "background", "question", "options", "focus", "why", "skip", "xfail", "brief"}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_PASTED_INDENT = re.compile("^[ \xa0-]*\xa0[ \xa0]*|(?<=:)\xa0", re.MULTILINE)
_TIGHT_COMMENT = re.compile(r"[ \t]+#([^\s#])")
_THOUSANDS = re.compile(r",(\d)\d\d(?!\d)")
_QUOTE_IT = "Put the whole value in quotes."
_TOO_DEEP = f"This is nested deeper than the limit of {limits.NESTING} levels. Flatten it."
_BRACES = f"YAML reads `{{{{` at the start of a value as a map. {_QUOTE_IT}"


def read_yaml(source: Source) -> tuple[Any, list[Problem]]:
    """The file's value and what was wrong on the way. Raises SpecError where there is no reading on."""
    source.text = source.text.rstrip("\x1a\0")  # end-of-file marks of old Windows tools
    if "\xa0" in source.text:
        source.text = _PASTED_INDENT.sub(lambda found: found[0].replace("\xa0", " "), source.text)
    if found := _UNPRINTABLE.search(source.text):
        message = f"Control character U+{ord(found[0]):04X} is not allowed. Remove it, or save as UTF-8 text."
        raise source.error([Problem((), message, position=source.position_of_offset(found.start()))])
    reader = _Reader(source)
    try:
        return reader.document(), reader.problems
    except yaml.MarkedYAMLError as error:
        raise source.error([*reader.problems, _syntax_problem(error, reader.lines)]) from None


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.lines = source.lines
        self.problems: list[Problem] = []
        self.next_event = _LOADER(source.text).get_event
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = self.characters = 0

    def document(self) -> Any:
        self.next_event()
        value = None
        while isinstance(start := self.next_event(), yaml.DocumentStartEvent):
            event = self.next_event()
            is_empty = isinstance(event, yaml.ScalarEvent) and not event.value
            if value is not None and not is_empty:
                self.stop(start, "A second YAML document starts here. Remove `---`, or give it its own file.")
            if not is_empty:
                value = self.node(event, (), depth=0)
            self.next_event()
        return value

    def node(self, event: Any, keys: KeyPath, depth: int) -> Any:
        self.source.values[keys] = _start(event)
        self.source.keys.setdefault(keys, _start(event))
        if depth > limits.NESTING:
            self.stop(event, _TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.note(event, f"YAML reads a leading `!` as a tag, and tags are not allowed. {_QUOTE_IT}")
        values, characters = self.values, self.characters
        self.count(event, 1, len(getattr(event, "value", "")))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, keys)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := self.next_event(), yaml.SequenceEndEvent):
                value.append(self.node(item, (*keys, len(value)), depth + 1))
        else:
            value = self.mapping(keys, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - values, self.characters - characters)
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            cure = "Define it above, outside itself, or put the whole value in quotes."
            self.stop(event, f"YAML reads {quoted('*' + event.anchor)} as an alias of nothing. {cure}")
        value, values, characters = self.anchors[event.anchor]
        self.count(event, values, characters)
        return value

    def scalar(self, event: Any, keys: KeyPath) -> str | None:
        text: str = event.value
        if event.style or event.tag:
            return text
        line, column = event.end_mark.line, event.end_mark.column
        written = self.lines[line] if line < len(self.lines) else ""
        key = next((key for key in reversed(keys) if isinstance(key, str)), "")
        comment = _TIGHT_COMMENT.match(written, column)
        if comment and (comment[1].isdigit() or (text and key in _PROSE_KEYS)):
            message = "YAML drops everything from ` #` on. Quote the value, or write `# ` for a comment."
            self.problems.append(Problem(keys, message, position=(line, comment.end() - 2)))
        group = _THOUSANDS.match(written, column)
        if group and text[-1:].isdigit() and (group[1] == "0" or ", " in written):
            message = "YAML splits a number at its comma. Quote the value, or put a space after the comma."
            self.problems.append(Problem(keys, message, position=(line, column)))
        in_map = bool(keys) and isinstance(keys[-1], str)
        return None if not text or (in_map and text in _NULLS) else text

    def mapping(self, keys: KeyPath, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        seen: dict[str, int] = {}
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                is_braces = isinstance(event, yaml.MappingStartEvent)
                self.stop(event, _BRACES if is_braces else f"A key must be plain text. {_QUOTE_IT}")
            self.count(event, 0, len(event.value))
            key = fold(event.value)
            if key in seen:
                self.note(event, f"{quoted(event.value)} is already given on line {seen[key]}. Keep one.")
                self.node(self.next_event(), (*keys, key, "again"), depth)
                continue
            seen[key] = _start(event)[0] + 1
            self.source.keys[(*keys, key)] = _start(event)
            value = self.node(self.next_event(), (*keys, key), depth)
            if event.value != "<<" or event.style:
                own[event.value] = value
                continue
            for part in reversed(value if isinstance(value, list) else [value]):
                if not isinstance(part, dict):
                    self.stop(event, "`<<` merges maps only. Give it an alias of a map.")
                merged.update(part)
        return {**{key: value for key, value in merged.items() if fold(key) not in seen}, **own}

    def count(self, event: Any, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > limits.EXPANDED_VALUES or self.characters > limits.EXPANDED_CHARACTERS:
            limit = f"{limits.EXPANDED_VALUES:,} values or {limits.megabytes(limits.EXPANDED_CHARACTERS)}"
            self.stop(event, f"With its aliases expanded, the file passes the limit of {limit}. Shorten it.")

    def note(self, event: Any, message: str) -> None:
        self.problems.append(Problem((), message, position=_start(event)))

    def stop(self, event: Any, message: str) -> NoReturn:
        self.note(event, message)
        raise self.source.error(self.problems)


def _start(event: Any) -> Position:
    return event.start_mark.line, event.start_mark.column


def _syntax_problem(error: yaml.MarkedYAMLError, lines: list[str]) -> Problem:
    problem, context = error.problem or "", error.context or ""
    is_unclosed = "flow" in context or "quoted scalar" in context or "simple key" in context
    mark = (is_unclosed and "escape" not in problem and error.context_mark) or error.problem_mark
    position = (mark.line, mark.column) if mark else (0, 0)
    line = lines[position[0]] if position[0] < len(lines) else ""
    if re.match(r" *\t", line) or "tab character" in problem:
        message = "YAML does not allow tabs in indentation. Indent with spaces."
    elif "depth" in problem or "nest" in problem:  # the scanner reads ahead, and has a limit of its own
        message = _TOO_DEEP
    elif line.startswith("```"):
        message = FENCE
    elif re.match(r"<{7}|={7}|>{7}", line):
        message = "This is a merge conflict's marker. Resolve the conflict."
    elif "mapping values are not allowed" in problem and ": " in line[: position[1]]:
        message = f"YAML reads `: ` inside a value as another key. {_QUOTE_IT}"
    elif "mapping values are not allowed" in problem:
        message = "YAML does not expect a key here. Check the indentation, and that keys above end in `: `."
    elif "escape" in problem or "hexdecimal" in problem:
        message = "A backslash in double quotes starts an escape. Use single quotes, or `/` in a path."
    elif "quoted scalar" in context:
        message = "This quote is never closed. Close it."
    elif "simple key" in context:
        message = "This line is neither a key nor part of a value. Write `key: value`, or indent it."
    elif "flow" in context:
        message = "YAML cannot read this bracket's items. Close it, and quote items that hold `,?:[]{}#`."
    else:
        cure = "Check the indentation, and put a value that starts with punctuation wholly in quotes."
        message = f"This is not valid YAML ({problem}). {cure}"
    return Problem((), message, position=position)

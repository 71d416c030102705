"""The keys with which a decision is tested against the project's files."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from debatespec.base.text import listing, quoted
from debatespec.spec.parsing.keys import Keys
from debatespec.spec.parsing.values import ONE_OR_MANY, TEXT_SCHEMA, Line, Lines, Reads, read_filled

RuleKind = Literal["forbid", "require", "forbid_files"]

_KINDS: tuple[RuleKind, ...] = ("forbid", "require", "forbid_files")
_LONGEST_GLOB = 1_000
_MOST_STARS = 8
# A backslash separates folders, as on Windows, unless it escapes a character that a glob would read.
_WINDOWS_SEPARATOR = re.compile(r"\\(?![\[\]#! ])")


def _read_glob(value: object) -> str:
    """Git matches nothing with a faulty pattern, and says nothing. Here that would pass a rule unseen."""
    from pathspec import GitIgnoreSpec

    written = read_filled(value)
    negation, glob = ("!", written[1:]) if written.startswith("!") else ("", written)
    glob = re.sub(r"^\.(/|$)", "/", _WINDOWS_SEPARATOR.sub("/", glob))
    glob = "**" if glob == "/" else re.sub("^#", r"\\#", glob)
    if ".." in glob.split("/") or re.match(r"[A-Za-z]:/|~/", glob):
        raise ValueError(f"{quoted(written)} leaves the project. Write it from the project's root.")
    if re.search(r"\{.*,.*\}", glob):
        raise ValueError(f"{quoted(written)} has braces, which gitignore's globs lack. List each glob.")
    if "\n" in glob or len(glob) > _LONGEST_GLOB or len(re.findall(r"\*+", glob)) > _MOST_STARS:
        raise ValueError(f"this is not one glob with up to {_MOST_STARS} `*`. List simpler ones.")
    try:
        is_valid = any(pattern.include for pattern in GitIgnoreSpec.from_lines([glob]).patterns)
    except (ValueError, re.error):
        is_valid = False
    if not is_valid:
        raise ValueError(f"{quoted(written)} is not a glob. Write it as in .gitignore, such as `web/**`.")
    return negation + glob


def _read_globs(value: object) -> Sequence[object]:
    globs = value if isinstance(value, list | tuple) else [value]
    if globs and all(str(glob).startswith("!") for glob in globs):
        raise ValueError("`!` only takes back part of an earlier glob. Put one before it, such as `**`.")
    return globs


Glob = Annotated[str, Reads(_read_glob, TEXT_SCHEMA)]
Globs = Annotated[list[Glob], Reads(_read_globs, ONE_OR_MANY.schema)]


class Rule(Keys):
    """What the project's files must hold, or may not, while the decision is in force."""

    refuses_empty = True  # a rule must never vanish unseen
    cures = {"exclude": "Did you mean `except`?", "reason": "Did you mean `why`?"}

    forbid: Lines = Field(default=[], description="Whole words that no file may hold, in any letter case.")
    require: Lines = Field(default=[], description="Whole words that each file must hold.")
    forbid_files: Globs = Field(default=[], description="Globs that no file in the project may match.")
    within: Globs = Field(default=[], alias="in", description="The files to read. By default `applies_to`.")
    exceptions: Globs = Field(default=[], alias="except", description="The files to leave out.")
    why: Line = Field(default="", description="The reason, which is shown with each breach.")

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if len(list(self._kinds())) != 1:
            raise ValueError("a rule has one of `forbid`, `require` and `forbid_files`. Give each its own.")
        if self.forbid_files and self.within:
            raise ValueError("`forbid_files` takes no `in`. Put the folder in the glob, as in `web/**/*.js`.")
        return self

    def _kinds(self) -> Iterator[RuleKind]:
        return (kind for kind in _KINDS if getattr(self, kind))

    @property
    def kind(self) -> RuleKind:
        return next(self._kinds())

    def globs(self, applies_to: Sequence[str]) -> Sequence[str]:
        """The files that the rule is about, before its exceptions."""
        return self.forbid_files or self.within or applies_to or ["**"]

    def words(self, applies_to: Sequence[str], code: Callable[[str], str] = quoted) -> str:
        """What it demands, such as "no `cypress` in `web/**`". `code` marks a text or a glob."""
        globs = listing(map(code, self.globs(applies_to)), "or")
        where = "the project" if self.globs(applies_to) == ["**"] else globs
        but = f", except {listing(map(code, self.exceptions))}" if self.exceptions else ""
        if self.forbid_files:
            return f"no file that matches {globs}{but}"
        if self.forbid:
            return f"no {listing(map(code, self.forbid), 'or')} in {where}{but}"
        return f"{listing(map(code, self.require))} in each file of {where}{but}"

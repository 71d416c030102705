"""Where the Markdown of a model or a person is read as it was meant, and not by CommonMark's letter."""

import re
import unicodedata

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter

_LITERAL = re.compile(
    r"__[a-z][a-z0-9_]{0,60}__(?!\w)"  # __init__
    r"|\\\\|\\(?![*_`|$#~<>\[\]\n])"  # \\server\share, \d+\.\d+ and \(x\)
    r"|(?<=[\w\]])\[(?![^\]\n]{0,200}\]\(https?:)"  # handlers[0](event)
    r"|(?<=/)\*++(?=/|\.\w)"  # src/**/*.py
    r"|(?<=[(\[{\"'])\*(?=[)\]}\"'])",  # COUNT(*)
    re.ASCII,
)
_MARKS = re.compile(r"\*+|_+")
_OPENING = "([{"
_BEFORE_A_WORD = _OPENING + "\"'*_~-"
_COMPARISON = re.compile(r">[0-9$=]")


def read_as_meant(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("escape", "literal", _literal)
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.block.ruler.at("blockquote", _quote, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    parser.block.ruler.before("paragraph", "new_line", _ends_block, {"alt": ["paragraph", "blockquote"]})


def allow_cjk_emphasis(parser: MarkdownIt) -> None:
    """For a template's own Markdown, which is otherwise read by CommonMark's letter."""
    parser.inline.ruler.before("emphasis", "cjk_emphasis", _cjk_emphasis)


def _cjk_emphasis(state: StateInline, silent: bool) -> bool:
    run = _MARKS.match(state.src, state.pos, state.posMax)
    if not run or run[0][0] != "*":
        return False
    neighbours = state.src[max(run.start() - 1, 0) : run.end() + 1]
    is_beside_cjk = any(unicodedata.east_asian_width(each) in ("W", "F") for each in neighbours)
    return is_beside_cjk and _emphasis(state, silent)


def _literal(state: StateInline, silent: bool) -> bool:
    found = _LITERAL.match(state.src, state.pos, state.posMax)
    # While it measures a link's label, the parser must see each bracket.
    if not found or (silent and found[0] == "["):
        return False
    state.pending += "" if silent else found[0]
    state.pos = found.end()
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Notes which marks may open or close emphasis. The parser pairs them later, and prints the rest."""
    run = _MARKS.match(state.src, state.pos, state.posMax)
    if silent or not run:
        return False
    marks = run[0]
    before, after = (
        state.src[run.start() - 1 : run.start()] or " ",
        state.src[run.end() : run.end() + 1] or " ",
    )
    opens, closes = _may_open(marks, before, after), _may_close(marks, before, after)
    for mark in marks:
        state.push("text", "", 0).content = mark
        state.delimiters.append(Delimiter(ord(mark), len(marks), len(state.tokens) - 1, -1, opens, closes))
    state.pos = run.end()
    return True


def _may_open(marks: str, before: str, after: str) -> bool:
    """Not in `3*40*12` or `.*`; but in `选用**“Redis”**`, since Chinese leaves no space before a word."""
    if after.isspace() or after in ",;" or (marks[0] == "_" and before.isalnum()):
        return False
    if before.isspace() or before in _BEFORE_A_WORD:
        return True
    if not before.isascii():
        return not before.isalnum() or unicodedata.east_asian_width(before) in ("W", "F", "H")
    if marks.startswith("**") and unicodedata.east_asian_width(after) in ("W", "F"):
        return True
    return marks.startswith("**") and not before.isalnum() and before not in ")]%"


def _may_close(marks: str, before: str, after: str) -> bool:
    """In `**结论：**选用` and `**API**s`, but not in `a*b` or `2**10`."""
    if before.isspace() or before in _OPENING:
        return False
    if marks[0] == "_":
        return not after.isalnum()
    if len(marks) == 1:
        return not (after.isascii() and (after.isalnum() or after in "($"))
    return not (after.isdigit() and before.isascii() and (before.isalnum() or before == ")"))


def _quote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`>99% uptime` is a comparison."""
    is_comparison = _COMPARISON.match(state.src, state.bMarks[line] + state.tShift[line])
    return not is_comparison and blockquote(state, line, end, silent)


def _ends_block(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """A line such as `Cons:` right under a list, a quotation or a table is no part of it."""
    if not silent:
        return False
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    if state.parentType == "table":
        return "|" not in text
    is_outside = state.parentType == "blockquote" or state.sCount[line] == 0 < state.blkIndent
    return is_outside and (not text[:1].islower() or text.rstrip().endswith(":"))

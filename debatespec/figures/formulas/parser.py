"""A formula's text as a tree. It is read as a spreadsheet would read it, and it is never executed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, NoReturn

from debatespec.base import limits
from debatespec.base.text import fold, listing, quoted

NAME = r"[^\W\d]\w*"
COMPARISONS = ("<", "<=", ">", ">=", "=", "<>")
# The fewest and the most arguments of each, and how it is written.
FUNCTIONS = {
    "min": (2, limits.FORMULA_OPERATIONS, "min(a, b)"),
    "max": (2, limits.FORMULA_OPERATIONS, "max(a, b)"),
    "ceil": (1, 1, "ceil(users / 10)"),
    "floor": (1, 1, "floor(users / 10)"),
    "round": (1, 2, "round(price, 2)"),
    "if": (3, 3, "if(users > 100, 15, 20)"),
}
# From the loosest to the tightest. Each groups from the left, and a minus sign is tighter than all.
LEVELS = (COMPARISONS, ("+", "-"), ("*", "/"), ("^",))
NEGATION = "negate"

_SPELLINGS = {"×": "*", "÷": "/", "−": "-", "**": "^", "==": "=", "!=": "<>", "≠": "<>", "≤": "<=", "≥": ">="}
_TOKEN = re.compile(
    rf"""(?P<number>(?:[0-9]+(?:_[0-9]{{3}})*(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{{1,4}})?)
    | (?P<name>{NAME}) | (?P<sign><=|>=|<>|==|!=|\*\*|\S)""",
    re.VERBOSE,
)
_THOUSANDS = re.compile(r"(?<=[0-9]),([0-9])[0-9][0-9](?![0-9])")
_MOST_DIGITS = 40


class FormulaError(ValueError):
    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset  # in the formula's text


class Token(NamedTuple):
    kind: str  # number, name, sign or end
    text: str
    offset: int


@dataclass(frozen=True, slots=True)
class Number:
    value: Decimal


@dataclass(frozen=True, slots=True)
class Name:
    key: str  # folded, since letter case does not matter


@dataclass(frozen=True, slots=True)
class Operation:
    operator: str  # a sign, a function's name, or NEGATION
    operands: tuple["Node", ...]
    offset: int = 0


Node = Number | Name | Operation


@dataclass(frozen=True)
class Formula:
    text: str
    tree: Node
    tokens: tuple[Token, ...]
    names: dict[str, Token]  # the first use of each, by its key


@lru_cache(maxsize=1024)  # every option of a table has the same few
def parse(text: str) -> Formula:
    if len(text) > limits.FORMULA_CHARACTERS:
        limit = f"{limits.FORMULA_CHARACTERS:,} characters"
        raise FormulaError(f"This formula is longer than the limit of {limit}. Shorten it.")
    parser = _Parser(text)
    return Formula(text, parser.whole(), tuple(parser.tokens[:-1]), parser.names)


def nodes_of(tree: Node) -> Iterator[Node]:
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, Operation):
            waiting += node.operands


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = [
            Token(found.lastgroup or "", _SPELLINGS.get(found[0], found[0]), found.start())
            for found in _TOKEN.finditer(text)
        ]
        if self.tokens and self.tokens[0].text == "=":  # as a spreadsheet's formula starts
            del self.tokens[0]
        self.tokens.append(Token("end", "", len(text)))
        self.names: dict[str, Token] = {}
        self._next = self._depth = self._operations = 0

    def whole(self) -> Node:
        for found in _THOUSANDS.finditer(self.text):
            # In `if(a>5,100,200)` such a comma parts two arguments.
            if found[1] == "0" or ", " in self.text:
                message = "This comma could be part of a number. Write `1000`, or put a space after it."
                raise FormulaError(message, found.start())
        tree = self._level(0)
        if self._peek().kind != "end":
            self._refuse_after_value()
        return tree

    def _peek(self) -> Token:
        return self.tokens[self._next]

    def _take(self, *signs: str) -> Token | None:
        if (token := self._peek()).text not in signs:
            return None
        self._next += 1
        return token

    def _operation(self, operator: str, token: Token, *operands: Node) -> Operation:
        self._operations += 1
        if self._operations > limits.FORMULA_OPERATIONS:
            limit = f"{limits.FORMULA_OPERATIONS} operations"
            raise FormulaError(f"This formula passes the limit of {limit}. Shorten it.", token.offset)
        return Operation(operator, operands, token.offset)

    def _level(self, level: int) -> Node:
        if level == len(LEVELS):
            return self._signed()
        left = self._level(level + 1)
        while token := self._take(*LEVELS[level]):
            left = self._operation(token.text, token, left, self._level(level + 1))
            if token.text in COMPARISONS and self._peek().text in COMPARISONS:
                message = "Comparisons cannot be chained. Write `(10 < users) * (users < 50)`."
                raise FormulaError(message, self._peek().offset)
        return left

    def _signed(self) -> Node:
        signs = list(iter(lambda: self._take("+", "-"), None))
        node = self._value()
        if percent := self._take("%"):
            node = self._operation("/", percent, node, Number(Decimal(100)))
        for sign in signs:
            if sign.text == "-":
                node = self._operation(NEGATION, sign, node)
        return node

    def _value(self) -> Node:
        token = self._peek()
        if opening := self._take("("):
            (inner,) = self._bracketed(opening, is_call=False)
            return inner
        if token.kind not in ("number", "name"):
            raise FormulaError(_no_value(token), token.offset)
        self._next += 1
        if token.kind == "number":
            return Number(_number(token))
        if opening := self._take("("):
            return self._call(token, opening)
        self.names.setdefault(fold(token.text), token)
        return Name(fold(token.text))

    def _call(self, name: Token, opening: Token) -> Node:
        if (function := fold(name.text)) not in FUNCTIONS:
            close = get_close_matches(function, FUNCTIONS, n=1, cutoff=0.7)
            cure = f"Use {listing(map(quoted, FUNCTIONS), 'or')}, and write `*` to multiply."
            cure = f"Did you mean `{close[0]}`?" if close else cure
            raise FormulaError(f"{quoted(name.text)} is no function. {cure}", name.offset)
        arguments = self._bracketed(opening, is_call=True)
        fewest, most, example = FUNCTIONS[function]
        if not fewest <= len(arguments) <= most:
            wrong = "few" if len(arguments) < fewest else "many"
            raise FormulaError(f"`{function}` has too {wrong} values. Write it as `{example}`.", name.offset)
        return self._operation(function, name, *arguments)

    def _bracketed(self, opening: Token, *, is_call: bool) -> list[Node]:
        self._depth += 1
        if self._depth > limits.NESTING:
            message = f"Brackets are nested deeper than the limit of {limits.NESTING} levels. Flatten them."
            raise FormulaError(message, opening.offset)
        inner = [self._level(0)]
        while is_call and self._take(","):
            inner.append(self._level(0))
        if self._peek().kind == "end":
            cure = "Close it. Inside `{...}`, put a formula that holds a comma in quotes."
            raise FormulaError(f"This bracket is never closed. {cure}", opening.offset)
        if not self._take(")"):
            self._refuse_after_value()
        self._depth -= 1
        return inner

    def _refuse_after_value(self) -> NoReturn:
        token = self._peek()
        message = {
            ")": "This bracket closes none. Remove it.",
            ",": "A comma only parts the values of a function. Write numbers as `1000` or `1.5`.",
            ";": "Part the values of a function with commas.",
            ".": "A formula is about one option at a time. Write the input's name alone.",
        }.get(token.text)
        if token.kind != "sign" or token.text == "(":
            message = f"An operator is missing before {quoted(token.text)}. Write `*` to multiply."
            message += " Leave units out, and write a name as one word." if token.kind == "name" else ""
        raise FormulaError(message or _not_allowed(token), token.offset)


def _number(token: Token) -> Decimal:
    value = Decimal(token.text)
    if len(token.text) > _MOST_DIGITS or value >= 10**limits.FORMULA_DIGITS:
        message = f"This number passes the limit of {limits.FORMULA_DIGITS} digits. Use a larger unit."
        raise FormulaError(message, token.offset)
    return value


def _no_value(token: Token) -> str:
    if token.kind == "end":
        return "The formula ends where a number or an input should follow. Finish it."
    if token.text in (")", ",") or any(token.text in level for level in LEVELS):
        return f"A number or an input is missing before {quoted(token.text)}. Add it."
    return _not_allowed(token)


def _not_allowed(token: Token) -> str:
    cure = "Write numbers without units, and use only inputs, `+ - * / ^`, comparisons and functions."
    return f"A formula cannot hold {quoted(token.text)} here. {cure}"

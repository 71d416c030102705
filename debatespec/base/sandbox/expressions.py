"""One Jinja expression, such as a spec's `assert`. Only one that could cost much goes under the guard."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

import jinja2
from jinja2 import nodes

from debatespec.base.errors import RenderError
from debatespec.base.sandbox.environment import text_sandbox
from debatespec.base.sandbox.faults import reason
from debatespec.base.sandbox.guard import limited, under_guard
from debatespec.base.text import shorten

_CHEAP_NODES = (
    *(nodes.Output, nodes.Name, nodes.Const, nodes.List, nodes.Tuple, nodes.Dict, nodes.Pair, nodes.Keyword),
    *(nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Compare, nodes.Operand, nodes.CondExpr),
    *(nodes.And, nodes.Or, nodes.Not, nodes.Neg, nodes.Add, nodes.Sub, nodes.Div),
)
_CHEAP_FILTERS = {"abs", "count", "default", "first", "last", "length", "list", "lower", "max", "min", "sum"}


def evaluate(expression: str, data: Mapping[str, Any]) -> Any:
    """The value of one Jinja expression."""
    if _is_cheap(expression):
        return _evaluate(expression, data)
    return under_guard(
        f"Cannot evaluate `{shorten(expression, 200)}`", functools.partial(_evaluate, expression, dict(data))
    )


def _evaluate(expression: str, data: Mapping[str, Any]) -> Any:
    try:
        value = text_sandbox().compile_expression(expression, undefined_to_none=False)(data)
        if isinstance(value, Iterator):
            value = list(value)
        value = _plain(value)
        limited(repr(value))
    except Exception as error:
        raise RenderError(f"Cannot evaluate `{shorten(expression, 200)}`: {reason(error)}.") from None
    return value


def _plain(value: Any) -> Any:
    """Views and ranges as lists. An undefined name inside a list raises here."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if callable(value) and not isinstance(value, jinja2.Undefined):
        raise TypeError("its value is a function. Call it, with ()")
    items = [_plain(item) for item in value]
    return tuple(items) if isinstance(value, tuple) else items


def _is_cheap(expression: str) -> bool:
    """Whether it only looks up and compares, so that it cannot cost much more than its data."""

    def cheap(node: nodes.Node) -> bool:
        if isinstance(node, nodes.Call):
            return isinstance(node.node, nodes.Getattr) and node.node.attr in ("keys", "values", "items")
        if isinstance(node, nodes.Filter):
            by_attribute = node.name == "map" and not node.args and not node.dyn_args
            return by_attribute or node.name in _CHEAP_FILTERS
        return isinstance(node, _CHEAP_NODES)

    if len(expression) > 500:
        return False
    try:
        return all(map(cheap, text_sandbox().parse("{{ " + expression + " }}").find_all(nodes.Node)))
    except (jinja2.TemplateSyntaxError, RecursionError):
        return False

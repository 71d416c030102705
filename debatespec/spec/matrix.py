"""A spec's matrix, as one spec for each combination of values."""

import itertools
import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from debatespec.base import limits
from debatespec.base.text import fold, quoted, slug
from debatespec.spec.context.entry import ContextEntry
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import KeyPath, Problem, suggestion

_PLACEHOLDER = re.compile(r"\{\{([^{}]{0,200})\}\}")
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_SLUG_WIDTH = 48
_LONGEST_NAME = 230  # bytes; it becomes a file name, with a suffix


def cases(spec: Spec) -> list[Spec]:
    """The spec's cases, the last variable changing fastest; the spec itself where it has no matrix."""
    if not spec.matrix or spec.case:
        return [spec]
    return [_case(spec, values) for values in _combinations(spec)]


def case_names(spec: Spec) -> list[str]:
    """What each case of the spec's matrix adds to its name, such as `[10x]`. It takes a case too."""
    combinations = _combinations(spec) if spec.matrix else ()
    return [_case_name(spec, values.values()).removeprefix(spec.name) for values in combinations]


def matrix_problems(spec: Spec) -> Iterator[Problem]:
    if not spec.matrix:
        return
    known = {fold(variable) for variable in spec.matrix}
    used = set(map(fold, spec.inputs))
    for keys, text in _texts(spec):
        for written in dict.fromkeys(_PLACEHOLDER.findall(text)):
            used.add(fold(written))
            if fold(written) not in known:
                yield Problem(
                    keys, f"The matrix has no {quoted(written)}. {suggestion(written, spec.matrix)}"
                )
    for variable, values in spec.matrix.items():
        if not values:
            yield Problem(("matrix", variable), f"`{variable}` has no values. List at least one.")
        if fold(variable) not in used:
            cure = f"Put `{{{{ {variable} }}}}` in the topic, the background or the table, or remove it."
            yield Problem(("matrix", variable), f"`{variable}` is never used. {cure}", at_key=True)
    if fault := _size_fault(spec) or _naming_fault(spec) or _clash(spec):
        yield Problem(("matrix",), fault, at_key=True)


def _texts(spec: Spec) -> list[tuple[KeyPath, str]]:
    """Each text that may hold a variable, with its place."""
    values: dict[KeyPath, object] = {("topic",): spec.topic, ("background",): spec.background}
    values |= {("inputs", name): keys for name, keys in spec.inputs.items()}
    for index, point in enumerate(spec.decisions or ()):
        values["decisions", index, "question"] = point.question
    for keys in spec.table_keys().values():
        for name in ("options", "requirements", "criteria"):
            for index, item in enumerate(getattr(keys, name)):
                values[*getattr(keys, f"{name}_at"), index] = item
    texts: list[tuple[KeyPath, str]] = []
    for place, value in values.items():
        found: list[str] = []
        _with_texts(value, found.append)
        texts += [(place, text) for text in found]
    return texts


def _with_texts(value: Any, change: Callable[[str], str | None]) -> Any:
    """The value, with `change` made to every text in it but for paths."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list | tuple):
        return type(value)(_with_texts(each, change) for each in value)
    if isinstance(value, dict):
        return {_with_texts(key, change): _with_texts(each, change) for key, each in value.items()}
    if isinstance(value, BaseModel) and not isinstance(value, ContextEntry):
        return value.model_copy(update={name: _with_texts(each, change) for name, each in value})
    return value


def _clash(spec: Spec) -> str | None:
    """Names that differ as they are written may be the same once a case's values are filled in."""
    lists = [point.options for point in spec.points]
    lists += [[row.name for row in table.rows] for table in spec.tables.values()]
    for names, values in itertools.product(lists, _combinations(spec)):
        filled = {fold(name): fold(_filled(name, values)) for name in names}
        if len(set(filled.values())) < len(filled):
            return (
                f"With {quoted(', '.join(values.values()))}, two options or rows have one name. Rename one."
            )
    return None


def _size_fault(spec: Spec) -> str | None:
    if math.prod(map(len, spec.matrix.values())) > limits.MATRIX_CASES:
        return f"The matrix has more cases than the limit of {limits.MATRIX_CASES}. Use fewer values."
    longest = {fold(variable): max(map(len, values), default=0) for variable, values in spec.matrix.items()}
    placeholders = [each for _, text in _texts(spec) for each in _PLACEHOLDER.findall(text)]
    if sum(longest.get(fold(each), 0) for each in placeholders) > limits.SPEC_BYTES:
        return f"A case's text passes the limit of {limits.megabytes(limits.SPEC_BYTES)}. Shorten the values."
    return None


def _naming_fault(spec: Spec) -> str | None:
    named: dict[str, dict[str, str]] = {}
    for values in _combinations(spec):
        name = _case_name(spec, values.values())
        if len(name.encode(errors="replace")) > _LONGEST_NAME:
            return f"The case {quoted(name)} has too long a name for a file. Shorten the values."
        if (first := named.setdefault(name, values)) is not values:
            both = " and ".join(quoted(", ".join(each.values())) for each in (first, values))
            return f"{both} would both be named {quoted(name)}. Make them differ in letters or digits."
    return None


def _combinations(spec: Spec) -> Iterator[dict[str, str]]:
    for values in itertools.product(*spec.matrix.values()):
        yield dict(zip(spec.matrix, values, strict=True))


def _filled(text: str, values: dict[str, str]) -> str:
    by_fold = {fold(variable): value for variable, value in values.items()}
    return _PLACEHOLDER.sub(lambda found: by_fold.get(fold(found[1]), found[0]), text)


def _case(spec: Spec, values: dict[str, str]) -> Spec:
    def filled(value: object) -> Any:
        return _with_texts(value, lambda text: _filled(text, values))

    # A variable that has an input's name gives that input's value.
    given = {fold(variable): {"value": value} for variable, value in values.items()}
    inputs = {
        name: filled(keys).model_copy(update=given.get(fold(name))) for name, keys in spec.inputs.items()
    }
    table_keys = {
        point: replace(
            keys,
            inputs=inputs,
            **{name: filled(getattr(keys, name)) for name in ("options", "requirements", "criteria")},
        )
        for point, keys in spec.table_keys().items()
    }
    texts = {key: filled(getattr(spec, key)) for key in ("topic", "background", "options", "decisions")}
    gates = spec.gates.model_copy(update={"decision": filled(spec.gates.decision)})
    own = {"name": _case_name(spec, values.values()), "case": values, "gates": gates}
    return spec.model_copy(update=own | texts).with_table_keys(table_keys)


def _case_name(spec: Spec, values: Iterable[str]) -> str:
    return f"{spec.name}[{'-'.join(map(_value_slug, values))}]"


def _value_slug(value: str) -> str:
    """A slug that keeps a number's sign and decimal point."""
    sign = "-" if re.match(r"-\d", value) else ""
    parts = _DECIMAL_POINT.split(value[: 4 * _SLUG_WIDTH])
    return (sign + ".".join(slug(part, "value") for part in parts))[:_SLUG_WIDTH].rstrip("-.")

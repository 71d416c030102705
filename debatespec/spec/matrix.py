"""A spec's matrix, as one spec for each combination of values."""

import itertools
import math
import re
from collections.abc import Iterable, Iterator

from debatespec.base import limits
from debatespec.base.text import fold, quoted, slug
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import Problem, suggestion

_PLACEHOLDER = re.compile(r"\{\{([^{}]{0,200})\}\}")
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_SLUG_WIDTH = 48
_LONGEST_NAME = 230  # bytes; it becomes a file name, with a suffix


def cases(spec: Spec) -> list[Spec]:
    """The spec's cases, the last variable changing fastest; the spec itself where it has no matrix."""
    if not spec.matrix or spec.case:
        return [spec]
    return [_case(spec, values) for values in _combinations(spec)]


def matrix_problems(spec: Spec) -> Iterator[Problem]:
    if not spec.matrix:
        return
    known = {fold(variable) for variable in spec.matrix}
    used = set()
    for key, text in (("topic", spec.topic), ("background", spec.background)):
        for written in dict.fromkeys(_PLACEHOLDER.findall(text)):
            used.add(fold(written))
            if fold(written) not in known:
                yield Problem(
                    (key,), f"The matrix has no {quoted(written)}. {suggestion(written, spec.matrix)}"
                )
    for variable, values in spec.matrix.items():
        if not values:
            yield Problem(("matrix", variable), f"`{variable}` has no values. List at least one.")
        if fold(variable) not in used:
            cure = f"Put `{{{{ {variable} }}}}` in the topic or the background, or remove it."
            yield Problem(("matrix", variable), f"`{variable}` is never used. {cure}", at_key=True)
    if fault := _size_fault(spec) or _naming_fault(spec):
        yield Problem(("matrix",), fault, at_key=True)


def _size_fault(spec: Spec) -> str | None:
    if math.prod(map(len, spec.matrix.values())) > limits.MATRIX_CASES:
        return f"The matrix has more cases than the limit of {limits.MATRIX_CASES}. Use fewer values."
    longest = {fold(variable): max(map(len, values), default=0) for variable, values in spec.matrix.items()}
    placeholders = _PLACEHOLDER.findall(spec.topic) + _PLACEHOLDER.findall(spec.background)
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


def _case(spec: Spec, values: dict[str, str]) -> Spec:
    by_fold = {fold(variable): value for variable, value in values.items()}

    def filled(text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: by_fold[fold(found[1])], text)

    texts = {"topic": filled(spec.topic), "background": filled(spec.background)}
    return spec.model_copy(update={"name": _case_name(spec, values.values()), "case": values, **texts})


def _case_name(spec: Spec, values: Iterable[str]) -> str:
    return f"{spec.name}[{'-'.join(map(_value_slug, values))}]"


def _value_slug(value: str) -> str:
    """A slug that keeps a number's sign and decimal point."""
    sign = "-" if re.match(r"-\d", value) else ""
    parts = _DECIMAL_POINT.split(value[: 4 * _SLUG_WIDTH])
    return (sign + ".".join(slug(part, "value") for part in parts))[:_SLUG_WIDTH].rstrip("-.")

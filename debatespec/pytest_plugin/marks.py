"""A spec's tags as pytest marks."""

import re
from collections.abc import Iterable

import pytest

from debatespec.base.text import fold

# Marks that do something. Those of other plugins are known by the arguments in their registration.
_ACTIVE = {
    *("skip", "skipif", "xfail", "usefixtures", "filterwarnings", "tryfirst", "trylast"),
    *("parametrize", "parameterize", "parametrise", "parameterise"),
}


def marks_for(tags: Iterable[str], config: pytest.Config) -> list[str]:
    """The names of the tags' marks, as written and in lower case, each registered."""
    signatures = [line.partition(":")[0].strip() for line in config.getini("markers")]
    active = _ACTIVE | {each.partition("(")[0].strip() for each in signatures if "(" in each}
    names = []
    for tag in tags:
        for spelling in (tag, fold(tag)):
            name = re.sub(r"[^\w+./-]+", "_", spelling)
            names.append(f"tag_{name}" if name in active or name.startswith("_") else name)
    names = list(dict.fromkeys(names))
    for name in names:
        if name not in signatures:
            config.addinivalue_line("markers", f"{name}: a tag of a debate spec")
    return names

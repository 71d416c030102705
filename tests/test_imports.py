"""No module imports itself by way of others. import-linter sees only the layers, and not inside one."""

import ast
from graphlib import TopologicalSorter

from tests.support.command import REPOSITORY


def imported_by(node):
    if isinstance(node, ast.ImportFrom):
        yield from ((node.module, alias.name) for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imported_by(child)


def test_there_is_no_import_circle():
    files = {
        ".".join(path.relative_to(REPOSITORY).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (REPOSITORY / "debatespec").rglob("*.py")
    }
    graph = {
        name: {
            f"{module}.{part}" if f"{module}.{part}" in files else module
            for module, part in imported_by(ast.parse(path.read_bytes()))
        }
        for name, path in files.items()
    }
    order = list(TopologicalSorter(graph).static_order())  # raises on a circle
    assert order.index("debatespec.base.errors") < order.index("debatespec.runner.case")

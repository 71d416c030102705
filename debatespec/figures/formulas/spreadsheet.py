"""A formula's tree in a spreadsheet's own words. Nothing of the user's text is copied into it."""

from collections.abc import Mapping

from debatespec.figures.formulas.parser import COMPARISONS, LEVELS, NEGATION, Name, Node, Number, Operation

_WHOLE = {"ceil": "_xlfn.CEILING.MATH", "floor": "_xlfn.FLOOR.MATH"}
_LEVEL_OF = {sign: level for level, signs in enumerate(LEVELS) for sign in signs if sign not in COMPARISONS}
_TIGHTEST = len(LEVELS)


def spreadsheet_formula(tree: Node, addresses: Mapping[str, str]) -> str:
    """Without the leading `=`. `addresses` has the cell of each name."""

    def text(node: Node, level: int = 0) -> str:
        if isinstance(node, Number):
            return f"{node.value:f}" if node.value.adjusted() > -20 else str(float(node.value))
        if isinstance(node, Name):
            return addresses[node.key]
        operator, first, *rest = node.operator, *node.operands
        if (own := _LEVEL_OF.get(operator)) is not None:
            joined = f"{text(first, own)}{operator}{text(rest[0], own + 1)}"
            return joined if own >= level else f"({joined})"
        if operator == NEGATION:
            return f"(-{text(first, _TIGHTEST)})"
        if operator in COMPARISONS:  # a spreadsheet's TRUE is not always 1
            return f"IF({condition(node)},1,0)"
        if operator in _WHOLE:  # in floats, 1.1 * 100 is a little above 110
            return f"{_WHOLE[operator]}(ROUND({text(first)},9))"
        arguments = [condition(first) if operator == "if" else text(first), *map(text, rest)]
        if operator == "round" and not rest:
            arguments.append("0")
        return f"{operator.upper()}({','.join(arguments)})"

    def condition(node: Node) -> str:
        if isinstance(node, Operation) and node.operator in COMPARISONS:
            return node.operator.join(map(text, node.operands))
        return text(node)

    return text(tree)

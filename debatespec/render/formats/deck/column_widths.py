"""How wide a table's columns are, and which of them share a slide."""

from collections.abc import Sequence

from debatespec.render.formats.deck.text import Text

CELL_MARGIN = 7
_LONG_WORD = 150  # a longer one is broken rather than given the room
_SQUEEZED = 100
_MATRIX_LABELS, _MATRIX_CELL = 150, 60  # the least widths that read well
_WIDE_LABELS = 225
Row = Sequence[Text]


def column_needs(rows: Sequence[Row]) -> tuple[list[float], list[float]]:
    """For each column, the width of its longest word and the width at which nothing wraps."""
    columns = [
        [one.widths() for cell in column for one in cell.paragraphs] for column in zip(*rows, strict=True)
    ]
    # A word broken in two looks worse than a line that wraps, so words get a little more room.
    least = [min(max(word for word, _ in column) * 1.06, _LONG_WORD) + 2 * CELL_MARGIN for column in columns]
    lines = (max(line for _, line in column) + 2 * CELL_MARGIN for column in columns)
    return least, [max(pair) for pair in zip(least, lines, strict=True)]


def shared_widths(width: float, least: list[float], most: list[float]) -> list[float]:
    """Short columns get all they need. Long ones share the rest, the longer a little more."""
    if sum(most) <= width:
        return [high + (width - sum(most)) * (high / sum(most) + 1 / len(most)) / 2 for high in most]
    if sum(least) >= width:
        return [low * width / sum(least) for low in least]

    def at(scale: float) -> list[float]:
        return [max(low, min(high, scale * high**0.6)) for low, high in zip(least, most, strict=True)]

    below, above = 0.0, width
    for _ in range(24):
        middle = (below + above) / 2
        below, above = (below, middle) if sum(at(middle)) > width else (middle, above)
    return at(below)


def matrix_widths(width: float, least: list[float], most: list[float]) -> list[float]:
    """The first column wraps last. The others are equal, where their longest words allow it."""
    count = len(least) - 1
    if not count or sum(least) > width:
        return shared_widths(width, least, most)
    wanted = max(min(width - count * max(most[1:]), width / 3), _WIDE_LABELS)
    labels = max(least[0], min(max(most[0], _MATRIX_LABELS), wanted, width - sum(least[1:])))
    if (cell := (width - labels) / count) >= max(least[1:]):
        return [labels, *[cell] * count]
    return [labels, *shared_widths(width - labels, least[1:], most[1:])]


def column_groups(rows: Sequence[Row], width: float, repeated: list[int], is_matrix: bool) -> list[list[int]]:
    """Columns that do not fit go on in other tables, evenly shared, each with the repeated ones again."""
    least = [min(own, _SQUEEZED) for own in column_needs(rows)[0]]
    if is_matrix:
        least = [_MATRIX_LABELS, *(max(own, _MATRIX_CELL) for own in least[1:])]
    others = [index for index in range(len(least)) if index not in repeated]
    for count in range(1, len(others) + 1):
        shares = (others[len(others) * n // count : len(others) * (n + 1) // count] for n in range(count))
        groups = [sorted([*repeated, *share]) for share in shares]
        if count == len(others) or all(sum(least[index] for index in group) <= width for group in groups):
            return groups
    return [repeated]

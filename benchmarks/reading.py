"""How `plan` scales with the size of a document."""

from benchmarks.figures import medians, ratio, row
from tests.support.command import COMMAND
from tests.support.documents import drawings_pdf, pdf, text_at, workbook


def _report(pages):
    prose = "".join(
        text_at(50, 760 - 12 * line, f"Line {line} says how the queue behaves at peak") for line in range(25)
    )
    cells = "".join(text_at(50 + 80 * x, 400 - 14 * y, 1_000 * y + x) for y in range(20) for x in range(6))
    return pdf([prose + cells], copies=pages)


def _costs(rows):
    def fill(book, sheet):
        money = book.add_format({"num_format": "$#,##0.00"})
        for number in range(rows):
            sheet.write_row(number, 0, [f"Item {number}", number * 1.5, number + 7, 12], money)

    return workbook(fill)


def _page(rows):
    return ("<table>" + "".join(f"<tr><td>Item {n}<td>{n}<td>12" for n in range(rows)) + "</table>").encode()


def reading(bench):
    def planning(name, data):
        root = bench.project(f"{len(data)}-{name}", 1, f"context: {name}\n")
        (root / "specs" / name).write_bytes(data)
        return lambda: bench.time([COMMAND, "plan"], root)

    for name, make, size, unit in (
        ("a.pdf", _report, 50, "pages of PDF"),
        ("a.xlsx", _costs, 5_000, "rows of XLSX"),
        ("a.html", _page, 5_000, "rows of HTML"),
    ):
        large, small = medians(planning(name, make(10 * size)), planning(name, make(size)))
        ratio(f"`plan` with {10 * size:,} {unit} / {size:,}", large, small, 12)
    drawings = drawings_pdf(130_000, 1)
    (seconds,) = medians(planning("a.pdf", drawings))
    row(
        f"`plan` with a {len(drawings) / 1000:.0f} kB PDF of 130,000 lines",
        f"{seconds:.1f} s",
        "10 s",
        seconds < 10,
    )

"""How reading scales with the size of a document."""

import time
from statistics import median

from benchmarks.figures import REPEATS, ratio, row
from debatespec.sources.readers import reader_for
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


def _seconds_to_read(name, data):
    """The reader alone, since the start of a command would hide how it scales."""
    reader = reader_for(name)
    started = time.perf_counter()
    reader.read(name, data.decode() if reader.takes_text else data)
    return time.perf_counter() - started


def readers(bench):
    for name, make, size, unit in (
        ("a.pdf", _report, 30, "pages of PDF"),
        ("a.xlsx", _costs, 3_000, "rows of XLSX"),
        ("a.html", _page, 3_000, "rows of HTML"),
    ):
        _seconds_to_read(name, make(1))  # imports the reader
        documents = make(10 * size), make(size)
        samples = [[_seconds_to_read(name, each) for each in documents] for _ in range(REPEATS)]
        ratio(f"Reading {10 * size:,} {unit} / {size:,}", *map(median, zip(*samples, strict=True)), 12)
    root, drawings = bench.project("drawings", 1, "context: a.pdf\n"), drawings_pdf(130_000, 1)
    (root / "specs" / "a.pdf").write_bytes(drawings)
    seconds = bench.time([COMMAND, "plan"], root).seconds
    row(f"`plan` with a {len(drawings) // 1000} kB PDF of drawings", f"{seconds:.1f} s", "10 s", seconds < 10)

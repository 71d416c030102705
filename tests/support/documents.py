"""Synthetic documents of any size, for tests and benchmarks."""

import zlib
from io import BytesIO

import xlsxwriter

from debatespec.sources.readers import reader_for

_FONT = (
    "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >> "
    "/W << /Type /Font /Subtype /TrueType /BaseFont /Wingdings /Encoding /WinAnsiEncoding >> >>"
)


def reading_of(suffix, content):
    """What a format's reader makes of it, in this process, which saves starting another."""
    reader = reader_for(f"a.{suffix}")._replace(is_isolated=False)
    is_encoded = reader.takes_text and isinstance(content, bytes)
    return reader.read(f"a.{suffix}", content.decode() if is_encoded else content)


def text_at(x, y, text, size=10):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n"


def pdf(contents, *, copies=1, forms=(), page_keys="", last_page_keys="", resource_keys="", catalog_keys=""):
    """A page for each content stream, so many times. `/X Do` draws the first form, or in a form the next."""

    def stream(content, keys=""):
        packed = zlib.compress(content.encode("cp1252"))
        return (
            f"<< {keys} /Filter /FlateDecode /Length {len(packed)} >>\nstream\n".encode()
            + packed
            + b"\nendstream"
        )

    def resources(form):
        next_form = f"/XObject << /X {form + 3} 0 R >>" * (form < len(forms))
        return f"/Resources << {_FONT} {resource_keys} {next_form} >>"

    first_content = 3 + len(forms)
    first_page = first_content + len(contents)
    pages = [
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] {resources(0)} {page_keys} "
        f"{last_page_keys * (index == len(contents) - 1)} /Contents {first_content + index} 0 R >>".encode()
        for index in list(range(len(contents))) * copies
    ]
    kids = " ".join(f"{first_page + index} 0 R" for index in range(len(pages)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog_keys} >>".encode(),
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
        *(
            stream(form, f"/Subtype /Form /BBox [0 0 600 800] {resources(index + 1)}")
            for index, form in enumerate(forms)
        ),
        *map(stream, contents),
        *pages,
    ]
    data, offsets = bytearray(b"%PDF-1.7\n"), ""
    for number, body in enumerate(objects, start=1):
        offsets += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(objects) + 1
    trailer = f"trailer << /Root 1 0 R /Size {size} >>\nstartxref\n{len(data)}\n%%EOF\n"
    return bytes(data) + f"xref\n0 {size}\n0000000000 65535 f \n{offsets}{trailer}".encode()


def drawings_pdf(lines, pages):
    """A few kilobytes that draw so many lines on every page."""
    return pdf([text_at(50, 750, "Floor plan") + "10 10 m 500 500 l S\n" * lines], copies=pages)


def workbook(fill):
    """`fill(book, sheet)` writes the cells of a sheet named Costs."""
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        fill(book, book.add_worksheet("Costs"))
    return file.getvalue()

"""Input past each limit is refused by a process whose memory and CPU time are capped."""

import subprocess
import sys
import zipfile
from io import BytesIO

import pytest

from tests.support.documents import drawings_pdf, pdf, text_at, workbook

pytest.importorskip("resource", reason="memory cannot be capped on this system")

CAPPED = """
import resource, sys
from pathlib import Path
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, (600_000_000, 600_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from debatespec.base import limits
from debatespec.base.errors import SpecError
from debatespec.spec.context.files import context_of
from debatespec.spec.loader import load_spec
usual_seconds = limits.READING_SECONDS
for path in sorted(Path("specs").glob("*.yaml")):
    limits.READING_SECONDS = 0.5 if path.stem == "drawings-pdf" else usual_seconds  # it only uses up its time
    try:
        context_of(load_spec(path))
    except SpecError as error:
        print(path.stem, error.args[0].splitlines()[0])
"""
LINKS = '<Relationships><Relationship Id="a" Type="x/officeDocument" Target="d.xml"/></Relationships>'


def word_file(*chunks):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("_rels/.rels", LINKS)
        archive.writestr("d.xml", "".join(chunks))
    return file.getvalue()


def workbook_with(rows):
    file = BytesIO()
    with (
        zipfile.ZipFile(BytesIO(workbook(lambda *_: None))) as empty,
        zipfile.ZipFile(file, "w", 8) as archive,
    ):
        for name in empty.namelist():
            archive.writestr(
                name, empty.read(name).decode().replace("<sheetData/>", f"<sheetData>{rows}</sheetData>")
            )
    return file.getvalue()


def one_text_in_every_cell(_, sheet):
    for row in range(3_000):
        sheet.write(row, 0, "x" * 32_000)


def test_each_limit(project):
    aliases = "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    merges = "a0: &a0 {x: y}\n" + "".join(
        f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n}, ' * 9}]}}\n" for n in range(12)
    )
    variables = [f"v{number}" for number in range(30)]
    placeholders = " ".join(f"{{{{ {each} }}}}" for each in variables)
    specs = {
        "size": ("#" * 1_000_001, "limit of 1 MB"),
        "nesting": ("a: " + "[" * 100_000, "limit of 20 levels"),
        "aliases": (aliases, "limit of 20,000 values"),
        "merges": (merges, "limit of 20,000 values"),
        "long-aliases": (f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 5000}]", "or 2 MB"),
        "matrix": (
            f"background: a {placeholders}\nmatrix: { ({each: [1, 2] for each in variables}) }",
            "limit of 256",
        ),
        "filling": (f"background: a {'{{a}}' * 50_000}\nmatrix: {{a: {'x' * 500_000}}}", "limit of 1 MB"),
        "bytes": ("context: big.txt", "limit of 8 MB"),
        "total": ("context: half*.txt\ncontext_budget: all", "limit of 8,000,000 characters"),
        "zip": ("context: zip.docx", "limit of 30 MB"),
        "elements": ("context: elements.docx", "limit of 1,000,000 XML elements"),
        "entities": ("context: entities.docx", "is damaged"),
    }
    far_right = "".join(f'<row r="{n}"><c r="XFD{n}"><v>1</v></c></row>' for n in range(1, 9_000))
    documents = {
        "forms.pdf": (
            pdf(["/X Do"], forms=["/X Do " * 10] * 9 + ["0 0 m 9 9 l S"]),
            "limit of 5 s or 1000 MB",
        ),
        "drawings.pdf": (drawings_pdf(200_000, 1_500), "limit of 0.5 s or 1000 MB"),
        "pages.pdf": (pdf([""], copies=2_001), "limit of 2,000 pages"),
        "letters.pdf": (
            pdf(
                [
                    text_at(0, 0, "x" * 30_000, 0.1)
                    + text_at(0, 9, "y" * 30_000, 0.1)
                    + text_at(0, 19, "z" * 30_000, 0.1)
                    + text_at(0, 29, "w" * 30_000, 0.1)
                ]
            ),
            "100,000 characters a page",
        ),
        "unpacked.xlsx": (workbook_with(" " * 31_000_000), "limit of 30 MB"),
        "cells.xlsx": (
            workbook_with("<row><c><v>1</v></c></row>" * 400_000),
            "limit of 1,000,000 XML elements",
        ),
        "wide.xlsx": (workbook_with(far_right), "limit of 4,000,000 cells"),
        "long.xlsx": (workbook_with('<row r="9999999999"/>'), "is damaged"),
        "shared.xlsx": (workbook(one_text_in_every_cell), "limit of 8,000,000 characters"),
        "large.html": ("x" * 30_000_001, "limit of 30 MB"),
        "tags.html": ("<p>" * 3_000_000, "limit of 1,000,000 elements"),
        "deep.html": ("<div>" * 100_000 + "x", "limit of 200 levels"),
        "spans.html": (
            "<table>" + "<tr><td colspan=64 rowspan=0>a<td>b" * 9_000,
            "limit of 1,000,000 elements",
        ),
        "lists.ipynb": ("[" + "[]," * 5_000_000 + "[]]", "limit of 1,000,000 elements"),
        "large.rtf": ("x" * 30_000_001, "limit of 30 MB"),
        "large.eml": ("x" * 30_000_001, "limit of 30 MB"),
    }
    for name, (data, expected) in documents.items():
        project.write(f"specs/{name}", data)
        specs[name.replace(".", "-")] = f"context: {name}", expected
    for name, (text, _) in specs.items():
        project.write(f"specs/{name}.yaml", f"topic: t\n{text}")
    project.write("specs/big.txt", "x" * 8_000_001)
    project.write("specs/half1.txt", "x" * 4_000_001)
    project.write("specs/half2.txt", "x" * 4_000_001)
    project.write("specs/zip.docx", word_file("<d>", " " * 31_000_000, "</d>"))
    project.write("specs/elements.docx", word_file("<d>", "<p/>" * 7_000_000, "</d>"))
    entities = '<!DOCTYPE d [<!ENTITY a "x">]><d><body><p><t>&a;</t></p></body></d>'
    project.write("specs/entities.docx", word_file(entities))

    output = subprocess.check_output([sys.executable, "-c", CAPPED], encoding="utf-8")

    refusals = dict(line.split(" ", 1) for line in output.splitlines())
    for name, (_, expected) in specs.items():
        assert expected in refusals[name]

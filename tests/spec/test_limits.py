"""Input past each limit is refused by a process whose memory and CPU time are capped."""

import subprocess
import sys
import zipfile
from io import BytesIO

import pypdf
import pytest
from pypdf.generic import DecodedStreamObject

pytest.importorskip("resource", reason="memory cannot be capped on this system")

CAPPED = """
import resource, sys
from pathlib import Path
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, (600_000_000, 600_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from debatespec.errors import SpecError
from debatespec.spec.context.files import context_of
from debatespec.spec.loader import load_spec
for path in sorted(Path("specs").glob("*.yaml")):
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


def pdf_bomb():
    writer, stream, file = pypdf.PdfWriter(), DecodedStreamObject(), BytesIO()
    stream.set_data(b"q Q " * 2_000_000)
    writer.add_blank_page(9, 9).replace_contents(stream.flate_encode())
    writer.write(file)
    return file.getvalue()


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
        "files": ("context: many/*", "limit of 500"),
        "bytes": ("context: big.txt", "limit of 8 MB"),
        "total": ("context: half*.txt", "limit of 8,000,000 characters"),
        "zip": ("context: zip.docx", "limit of 30 MB"),
        "elements": ("context: elements.docx", "limit of 1,000,000 XML elements"),
        "entities": ("context: entities.docx", "is damaged"),
        "pdf": ("context: bomb.pdf", "limit of 5 MB a page"),
    }
    for name, (text, _) in specs.items():
        project.write(f"specs/{name}.yaml", f"topic: t\n{text}")
    for number in range(501):
        project.write(f"specs/many/{number}.md", "x")
    project.write("specs/big.txt", "x" * 8_000_001)
    project.write("specs/half1.txt", "x" * 4_000_001)
    project.write("specs/half2.txt", "x" * 4_000_001)
    project.write("specs/zip.docx", word_file("<d>", " " * 31_000_000, "</d>"))
    project.write("specs/elements.docx", word_file("<d>", "<p/>" * 7_000_000, "</d>"))
    entities = '<!DOCTYPE d [<!ENTITY a "x">]><d><body><p><t>&a;</t></p></body></d>'
    project.write("specs/entities.docx", word_file(entities))
    project.write("specs/bomb.pdf", pdf_bomb())

    output = subprocess.check_output([sys.executable, "-c", CAPPED], encoding="utf-8")

    refusals = dict(line.split(" ", 1) for line in output.splitlines())
    for name, (_, expected) in specs.items():
        assert expected in refusals[name]

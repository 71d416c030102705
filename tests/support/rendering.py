"""Renders a Result as a run would, and reads the files back."""

import io
import re
import unicodedata
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from debatespec.base.errors import SetupError
from debatespec.render.formats.pdf import load_weasyprint
from debatespec.render.output.exports import render_export
from debatespec.result import Export
from debatespec.spec.project.root import Project
from debatespec.spec.project.settings import Brand, Settings

# As GitHub would read a .md file, HTML included.
GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def project_at(root, **brand):
    return Project(root.resolve(), Settings(brand=Brand(**brand)))


def need_pango():
    try:
        load_weasyprint()
    except SetupError:
        pytest.skip("Pango is not installed")


def export(result, project, format, **fields):
    if format == "pdf":
        need_pango()
    return render_export(result, project, Export(format=format, **fields))


def letters(text):
    return "".join(char for char in unicodedata.normalize("NFKC", text) if char.isalnum())


class Page(HTMLParser):
    """The text of an HTML page, and each element with its attributes."""

    def __init__(self, html):
        super().__init__()
        self.text, self.elements = "", []
        self.feed(re.sub(r"(?s)<style>.*?</style>", "", html, count=1))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def count(self, tag):
        return sum(name == tag for name, _ in self.elements)


def read_docx(data):
    import docx

    return docx.Document(io.BytesIO(data))


def read_pdf(data):
    import pypdf

    return pypdf.PdfReader(io.BytesIO(data))


def text_of(data, format):
    if format == "docx":
        paragraphs = read_docx(data).element.body.xpath(".//w:p")
        return "\n".join("".join(one.xpath(".//w:t/text()")) for one in paragraphs)
    if format == "pdf":
        return "\n".join(page.extract_text() for page in read_pdf(data).pages)
    return Page(data.decode() if format == "html" else GITHUB.render(data.decode())).text

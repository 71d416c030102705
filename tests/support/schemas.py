"""Validates the parts of a PPTX or DOCX against the ISO/IEC 29500 schemas among the shared samples."""

import functools
import io
import zipfile

import pytest
from lxml import etree

from tests.support.command import SAMPLES

_FOLDER = SAMPLES / "documents" / "schemas"
_COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_SCHEMAS = {
    "presentationml/2006/main": "pml.xsd",
    "wordprocessingml/2006/main": "wml.xsd",
    "drawingml/2006/main": "dml-main.xsd",
    "drawingml/2006/chart": "dml-chart.xsd",
}

needs_schemas = pytest.mark.skipif(not _FOLDER.is_dir(), reason="the shared samples are absent")


def schema_errors(data):
    """A line for each fault in each part that has a schema."""
    errors, checked = [], 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in (name for name in archive.namelist() if name.endswith(".xml")):
            root = etree.fromstring(archive.read(name))
            namespace = (etree.QName(root).namespace or "").removeprefix("http://schemas.openxmlformats.org/")
            if namespace in _SCHEMAS:
                schema, checked = _schema(_SCHEMAS[namespace]), checked + 1
                schema.validate(_without_extensions(root))
                errors += [f"{name}: {error.message}" for error in schema.error_log]
    assert checked
    return errors


@functools.cache
def _schema(name):
    return etree.XMLSchema(etree.parse(_FOLDER / name))


def _without_extensions(root):
    """As a reader that knows only the standard sees it."""
    for choice in list(root.iter(f"{_COMPATIBILITY}AlternateContent")):
        for child in choice.findall(f"{_COMPATIBILITY}Fallback/*"):
            choice.addprevious(child)
        choice.getparent().remove(choice)
    for element in root.xpath("//*[@mc:Ignorable]", namespaces={"mc": _COMPATIBILITY.strip("{}")}):
        for prefix in element.attrib.pop(f"{_COMPATIBILITY}Ignorable").split():
            etree.strip_elements(element, f"{{{element.nsmap[prefix]}}}*", with_tail=False)
            etree.strip_attributes(element, f"{{{element.nsmap[prefix]}}}*")
    return root

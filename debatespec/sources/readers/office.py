"""Office's zip of XML parts, read within limits."""

import posixpath
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from debatespec.base import limits
from debatespec.sources.readers import ENCRYPTED, UnreadableError, markdown, too_large

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


class _Builder(TreeBuilder):
    """Drops namespaces, which differ between Office's strict and transitional forms."""

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        return super().start(_local(tag), {_local(key): each for key, each in attrs.items()})

    def doctype(self, *_: object) -> None:
        raise ValueError("Office never writes a DTD, and its entities could expand without end")


@lru_cache(maxsize=4096)
def _local(name: str) -> str:
    """The id of a relationship keeps a prefix, since an element may have an id of its own too."""
    namespace, _, local = name.rpartition("}")
    return f"r:{local}" if "officeDocument" in namespace and namespace.endswith("relationships") else local


class Package:
    """Reads only the parts that are asked for, within one budget, so pictures and films cost nothing."""

    def __init__(self, data: bytes) -> None:
        if data.startswith(_COMPOUND_FILE):
            raise UnreadableError("is encrypted, or in an old Office format.", "Save a plain, current copy")
        self.archive = zipfile.ZipFile(BytesIO(data))
        self.entries = {entry.filename.lower(): entry for entry in self.archive.infolist()}
        self.size = self.elements = 0

    def xml(self, part: str) -> Element:
        entry = self.entries[part.lower()]
        if entry.flag_bits & 1:
            raise UnreadableError(*ENCRYPTED)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("Office uses no other method, and Python unpacks the others without a bound")
        self.size += entry.file_size
        if self.size > limits.DOCUMENT_EXPANDED_BYTES:
            raise too_large(limits.megabytes(limits.DOCUMENT_EXPANDED_BYTES))
        with self.archive.open(entry) as file:
            data = file.read(entry.file_size)
        self.elements += data.count(b"<") - data.count(b"</")
        if self.elements > limits.DOCUMENT_ELEMENTS:
            raise too_large(f"{limits.DOCUMENT_ELEMENTS:,} XML elements")
        parser = XMLParser(target=_Builder())
        parser.feed(data)
        root: Element = parser.close()
        return root

    def links(self, part: str) -> dict[str, str]:
        """Where a part's relationships lead, by id and also by kind."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {}
        for link in self.xml(listing) if listing.lower() in self.entries else ():
            target = link.get("Target", "")
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, unquote(target))).lstrip("/")
            links[link.get("Id", "")] = links[link.get("Type", "").rpartition("/")[2]] = target
        return links

    def figure(self, element: Element, links: dict[str, str]) -> str:
        """A chart's data, or the words of a SmartArt diagram."""
        if element.tag == "relIds":
            words = self.xml(links[element.attrib["r:dm"]]).iter("t")
            return "\n".join(f"- {each.text}" for each in words if each.text and each.text.strip())
        chart = self.xml(links[element.attrib["r:id"]])
        title = "".join(each.text or "" for each in chart.iterfind("chart/title//t"))
        series = list(chart.iter("ser"))[: markdown.MOST_COLUMNS]
        labels = {index: label for each in series for index, label in _points(each, "cat", "xVal").items()}
        columns = [_points(each, "val", "yVal") for each in series]
        indexes = dict.fromkeys(index for column in [labels, *columns] for index in column)
        rows = [[labels.get(index, ""), *(column.get(index, "") for column in columns)] for index in indexes]
        header = ["", *(each.findtext("tx//v", "") for each in series)]
        return f"{title}\n\n{markdown.table([header, *rows])}".strip()


def _points(series: Element, *tags: str) -> dict[str, str]:
    points = (point for tag in tags for point in series.iterfind(f"{tag}//pt"))
    return {point.get("idx", ""): point.findtext("v", "") for point in points}


def outermost(element: Element, *tags: str) -> Iterator[Element]:
    """The nearest descendants with these tags, less deleted text and the copies kept for old readers."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag == "AlternateContent":
            yield from outermost(child[0], *tags) if len(child) else ()
        elif child.tag not in ("del", "moveFrom", "pPr"):
            yield from outermost(child, *tags)


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")

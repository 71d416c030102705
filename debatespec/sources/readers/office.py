"""Office's zip of XML parts, read within limits."""

import posixpath
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from debatespec.base import limits
from debatespec.sources.readers.blocks import ENCRYPTED, UnreadableError, too_large

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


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

    def xml(self, part: str, repair: Callable[[bytes], bytes] = bytes) -> Element:
        entry = self.entries[part.lower()]
        if entry.flag_bits & 1:
            raise UnreadableError(*ENCRYPTED)
        if entry.compress_type not in _METHODS:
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
        parser.feed(repair(data))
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

    def is_opaque_picture(self, part: str) -> bool:
        from PIL import Image

        entry = self.entries.get(part.lower())
        if (
            not entry
            or entry.compress_type not in _METHODS
            or entry.file_size > limits.DOCUMENT_EXPANDED_BYTES
        ):
            return False
        try:
            with self.archive.open(entry) as file, Image.open(file, formats=["PNG", "JPEG"]) as picture:
                return not picture.has_transparency_data
        except (OSError, Image.DecompressionBombError):
            return False


def outermost(element: Element, *tags: str) -> Iterator[Element]:
    """The nearest descendants with these tags, less deleted text and the copies kept for old readers."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag == "AlternateContent":
            yield from outermost(child[0], *tags) if len(child) else ()
        elif child.tag not in ("del", "moveFrom", "pPr"):
            yield from outermost(child, *tags)


def is_on(switch: str | None) -> bool:
    return switch not in (None, "", "0", "false", "off")


def first(owners: Iterable[Element | None], path: str) -> Element | None:
    """What the nearest of a line of styles has at this path."""
    found = (owner.find(path) for owner in owners if owner is not None)
    return next((each for each in found if each is not None), None)


def setting(element: Element | None, path: str, bare: str = "") -> str:
    """Empty where it is absent, and `bare` where it is there with no value."""
    found = None if element is None else element.find(path)
    return "" if found is None else found.get("val", bare)

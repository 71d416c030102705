"""Small synthetic company templates, one for each kind of trouble that real ones give."""

import copy
import io
import random
import zipfile

import pptx
from PIL import Image, ImageDraw
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

LOGO = (590, 130, 90, 60)  # in points, inside the content placeholder
_NAMESPACES = nsdecls("a", "p", "r")


def _solid(colour):
    return f'<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>'


def _background(page, fill):
    common = page.element.cSld
    common._remove_bg()
    common.insert(0, parse_xml(f"<p:bg {_NAMESPACES}><p:bgPr>{fill}<a:effectLst/></p:bgPr></p:bg>"))


def _band(page, colour, box):
    shape = page.element.cSld.spTree.add_autoshape(99, "Company band", "rect", *map(Pt, box))
    shape.spPr.append(parse_xml(_solid(colour).replace(">", f" {_NAMESPACES}>", 1)))


def _picture(page, image, kind="PNG"):
    image.save(saved := io.BytesIO(), kind)
    return page.part.get_or_add_image_part(saved)


def _copy_of(part, name):
    return type(part)(PackURI(name), part.content_type, part.package, copy.deepcopy(part._element))


def plain(deck):
    _band(deck.slide_master, "7A1F5C", (0, 0, 720, 7))


def dark_layouts(deck):
    """The master is light, so the colour that text inherits is black."""
    for layout in deck.slide_layouts:
        _background(layout, _solid("10203A"))


def dark_colour_map(deck):
    """Each layout swaps the master's light and dark."""
    swapped = {**deck.slide_master.element.xpath("p:clrMap")[0].attrib, "bg1": "dk1", "tx1": "lt1"}
    for layout in deck.slide_layouts:
        _background(layout, _solid("222222"))
        own = parse_xml(f"<a:overrideClrMapping {_NAMESPACES}/>")
        own.attrib.update(swapped)
        layout.element.xpath("p:clrMapOvr")[0][:] = [own]


def gradient(deck):
    """White text only just reads on it."""
    stops = "".join(
        f'<a:gs pos="{at}"><a:srgbClr val="{colour}"/></a:gs>'
        for at, colour in ((0, "1565C0"), (100000, "0B3C78"))
    )
    _background(
        deck.slide_master, f'<a:gradFill><a:gsLst>{stops}</a:gsLst><a:lin ang="5400000"/></a:gradFill>'
    )


def logo_in_the_way(deck):
    """With a dark band under the title, which is black, and another at the foot."""
    master, image = deck.slide_master, Image.new("RGB", (180, 120), "#C2185B")
    ImageDraw.Draw(image).ellipse((50, 20, 130, 100), "white")
    master.element.cSld.spTree.add_pic(98, "Logo", "", _picture(master, image)[1], *map(Pt, LOGO))
    _band(master, "263238", (0, 0, 720, 114))
    _band(master, "263238", (0, 470, 720, 70))
    for shape in list(master.element.cSld.spTree)[-2:]:
        master.element.cSld.spTree.insert(2, shape)
    master.element.xpath(".//p:cNvPr[@id='99']")[0].set("id", "97")


def blank_first_master(deck):
    """The company's look is on a second master, and no slide shows which to use."""
    first = deck.slide_master.part
    second, theme = _copy_of(first, "/ppt/slideMasters/slideMaster2.xml"), first.part_related_by(RT.THEME)
    second.relate_to(
        Part(PackURI("/ppt/theme/theme9.xml"), theme.content_type, first.package, theme.blob), RT.THEME
    )
    listed = second._element.sldLayoutIdLst
    del listed[2:]
    for number, entry in enumerate(listed):
        layout = _copy_of(deck.slide_layouts[number].part, f"/ppt/slideLayouts/slideLayout{20 + number}.xml")
        layout.relate_to(second, RT.SLIDE_MASTER)
        entry.rId = second.relate_to(layout, RT.SLIDE_LAYOUT)
        entry.set("id", str(2147483701 + number))
    key = deck.part.relate_to(second, RT.SLIDE_MASTER)
    deck.element.sldMasterIdLst.append(
        parse_xml(f'<p:sldMasterId {_NAMESPACES} id="2147483700" r:id="{key}"/>')
    )
    _band(second.slide_master, "00695C", (0, 0, 20, 540))


def _cover_artwork(layout, box):
    noise = Image.frombytes("RGB", (48, 12), random.Random(2).randbytes(48 * 12 * 3))
    _, key = _picture(layout, noise.resize((720, 180), Image.Resampling.NEAREST))
    layout.element.cSld.spTree.add_pic(96, "Artwork", "", key, *map(Pt, box))


def artwork_under_subtitle(deck):
    """The cover's subtitle has room for two lines, and a picture fills the rest."""
    title, subtitle, *_ = deck.slide_layouts[0].placeholders
    title.left, title.top, title.width, title.height = map(Pt, (200, 20, 480, 150))
    subtitle.left, subtitle.top, subtitle.width, subtitle.height = map(Pt, (200, 180, 480, 50))
    _cover_artwork(deck.slide_layouts[0], (0, 262, 720, 278))


def untitled_cover(deck):
    """Only the blank master's cover has a title placeholder. The branded one has two for text."""
    blank_first_master(deck)
    cover = deck.slide_masters[1].slide_layouts[0]
    cover.name = "Brand A"
    del cover.element.attrib["type"]
    _background(cover, _solid("00695C"))
    for number, place in enumerate(list(cover.placeholders)[:2]):
        place.element.ph.attrib.update({"type": "body", "idx": str(20 + number)})


def bare_cover(deck):
    """The branded cover is a picture, with no placeholder at all."""
    untitled_cover(deck)
    cover = deck.slide_masters[1].slide_layouts[0]
    for place in list(cover.placeholders):
        place.element.getparent().remove(place.element)
    _cover_artwork(cover, (0, 450, 720, 90))


def busy_picture(deck):
    """No text can be read anywhere on it."""
    noise = Image.frombytes("RGB", (24, 18), random.Random(1).randbytes(24 * 18 * 3))
    _, key = _picture(deck.slide_master, noise.resize((720, 540), Image.Resampling.NEAREST))
    _background(deck.slide_master, f'<a:blipFill><a:blip r:embed="{key}"/><a:stretch/></a:blipFill>')


def small_slides(deck):
    """Ten inches by 5.6, as Google Slides saves them."""
    deck.slide_height = Pt(405)
    del deck.element.sldSz.attrib["type"]
    for page in (deck.slide_master, *deck.slide_layouts):
        for length in page.element.xpath(".//a:off/@y | .//a:ext/@cy"):
            length.getparent().set(length.attrname, str(int(length) * 3 // 4))


KINDS = {
    kind.__name__: kind
    for kind in (
        *(plain, dark_layouts, dark_colour_map, gradient, logo_in_the_way),
        *(blank_first_master, busy_picture, small_slides),
        *(artwork_under_subtitle, untitled_cover, bare_cover),
    )
}


def save(kind, path):
    """python-pptx's 4:3 deck, changed so and with its own accent colour, as .pptx or .potx."""
    deck = pptx.Presentation()
    KINDS[kind](deck)
    if kind == "plain":
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text = "Last year's secret plan"
        slide.notes_slide.notes_text_frame.text = "A secret note"
    deck.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(path, "w") as archive:
        for name in source.namelist():
            data = source.read(name)
            if path.suffix == ".potx":
                data = data.replace(b"presentation.main+xml", b"template.main+xml")
            archive.writestr(name, data.replace(b'"4F81BD"', b'"7A1F5C"'))
    return path.name

"""The built-in 16:9 master, its theme and its four layouts, in the brand's colours and font."""

import io
from typing import Any
from xml.sax.saxutils import escape, quoteattr

import pptx
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn

from debatespec.render.formats.deck.geometry import Box, emu
from debatespec.render.formats.theme import Theme, readable

SECTION_PLACEHOLDER = "Section"
_NAMESPACES = nsdecls("a", "p", "r")
_SLIDE = Box(0, 0, 960, 540)
_TITLE = Box(48, 40, 864, 58)
_BODY = Box(48, 107, 864, 390)
_COVER = Box(0, 0, 960, 436)
_FOOTER_Y = 508


def branded_presentation(theme: Theme) -> Any:
    """python-pptx's default file with everything that shows replaced."""
    deck: Any = pptx.Presentation()
    deck.slide_width, deck.slide_height = emu(_SLIDE.width), emu(_SLIDE.height)
    del deck.element.sldSz.attrib["type"]
    master = deck.slide_master
    master.part.part_related_by(RT.THEME)._blob = _theme(theme).encode()
    _set_shapes(master, "", [_title(_TITLE), _body(_BODY, 'type="body" idx="1"'), *_footers()])
    _add_logo(master, theme, Box(772, _FOOTER_Y - 3, 100, 24))
    master.element.replace(master.element.find(qn("p:txStyles")), parse_xml(_text_styles()))

    section = _placeholder(
        SECTION_PLACEHOLDER,
        'type="body" sz="quarter" idx="13"',
        Box(48, 22, 864, 18),
        _level(
            12, "accent2" if readable(theme.accent) == theme.accent else "tx2", 'b="1" cap="all" spc="60"'
        ),
    )
    usual = [_title(None), section, *_footers(inherited=True)]
    half = _BODY._replace(width=418)
    layouts = {
        "title": ("Title Slide", _cover()),
        "obj": ("Title and Content", [*usual, _body(None, 'idx="1"')]),
        "twoObj": (
            "Two Content",
            [*usual, _body(half, 'sz="half" idx="1"'), _body(half._replace(x=494), 'sz="half" idx="2"')],
        ),
        "titleOnly": ("Title Only", usual),
    }
    for layout in list(deck.slide_layouts):
        if (kind := layout.element.get("type")) in layouts:
            _set_shapes(layout, *layouts[kind])
        else:
            deck.slide_layouts.remove(layout)
    deck.slide_layouts[0].element.set("showMasterSp", "0")
    _add_logo(deck.slide_layouts[0], theme, Box(736, 464, 160, 48))
    return deck


def _theme(theme: Theme) -> str:
    colours = {
        **{"dk1": theme.ink, "lt1": "#FFFFFF", "dk2": readable(theme.primary), "lt2": theme.wash},
        **{f"accent{n}": c for n, c in enumerate((theme.primary, theme.accent, *theme.options[2:6]), 1)},
        **{"hlink": readable(theme.accent), "folHlink": theme.muted},
    }
    scheme = "".join(f'<a:{key}><a:srgbClr val="{rgb[1:]}"/></a:{key}>' for key, rgb in colours.items())
    font = f'<a:latin typeface={quoteattr(theme.font)}/><a:ea typeface=""/><a:cs typeface=""/>'
    name, fill = quoteattr(theme.name or "debatespec"), _fill("phClr")
    lines = "".join(f'<a:ln w="{emu(width)}">{fill}</a:ln>' for width in (0.5, 1, 1.5))
    return (
        f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<a:theme {nsdecls("a")} name={name}>'
        f"<a:themeElements><a:clrScheme name={name}>{scheme}</a:clrScheme>"
        f"<a:fontScheme name={name}><a:majorFont>{font}</a:majorFont><a:minorFont>{font}</a:minorFont>"
        f"</a:fontScheme><a:fmtScheme name={name}><a:fillStyleLst>{fill * 3}</a:fillStyleLst>"
        f"<a:lnStyleLst>{lines}</a:lnStyleLst>"
        f"<a:effectStyleLst>{'<a:effectStyle><a:effectLst/></a:effectStyle>' * 3}</a:effectStyleLst>"
        f"<a:bgFillStyleLst>{fill * 3}</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>"
    )


def _text_styles() -> str:
    def font(size: int, colour: str, family: str, bold: int = 0) -> str:
        faces = "".join(
            f'<a:{tag} typeface="+{family}-{code}"/>'
            for tag, code in (("latin", "lt"), ("ea", "ea"), ("cs", "cs"))
        )
        return f'<a:defRPr sz="{size * 100}" b="{bold}">{_fill(colour)}{faces}</a:defRPr>'

    levels = "".join(
        f'<a:lvl{n}pPr marL="{emu(18 * n)}" indent="{emu(-18)}" algn="l">'
        '<a:lnSpc><a:spcPct val="100000"/></a:lnSpc><a:spcBef><a:spcPts val="600"/></a:spcBef>'
        '<a:buClr><a:schemeClr val="accent2"/></a:buClr><a:buFont typeface="Arial"/>'
        f'<a:buChar char="{"•" if n == 1 else "–"}"/>{font(16 if n == 1 else 14, "tx1", "mn")}</a:lvl{n}pPr>'
        for n in range(1, 10)
    )
    return (
        f'<p:txStyles {_NAMESPACES}><p:titleStyle><a:lvl1pPr algn="l"><a:lnSpc><a:spcPct val="100000"/>'
        f"</a:lnSpc><a:buNone/>{font(24, 'tx2', 'mj', bold=1)}</a:lvl1pPr></p:titleStyle>"
        f"<p:bodyStyle>{levels}</p:bodyStyle>"
        f"<p:otherStyle><a:lvl1pPr>{font(16, 'tx1', 'mn')}</a:lvl1pPr></p:otherStyle></p:txStyles>"
    )


def _cover() -> list[str]:
    # Three circles that overlap: perspectives, and the ground they share.
    circles = [Box(716, 128, 128, 128), Box(784, 128, 128, 128), Box(750, 186, 128, 128)]
    outline = f'<a:ln w="9525">{_fill("bg1", 55)}</a:ln>'
    return [
        _shape("Ground", "rect", _COVER, _fill("tx2")),
        _shape("Edge", "rect", Box(0, _COVER.bottom, 960, 5), _fill("accent2")),
        *(_shape("Motif", "ellipse", box, _fill("accent2", 38), outline) for box in circles),
        _placeholder("Title", 'type="ctrTitle"', Box(64, 56, 620, 216), _level(38, "bg1"), "b"),
        _placeholder("Subtitle", 'type="subTitle" idx="1"', Box(64, 292, 620, 124), _level(20, "bg2")),
        _placeholder("Details", 'type="body" idx="13"', Box(64, 450, 650, 80), _level(14, "tx1"), "ctr"),
    ]


def _footers(inherited: bool = False) -> list[str]:
    number = '<a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum"><a:t>‹#›</a:t></a:fld>'
    footers = (
        ("Footer", "ftr", Box(48, _FOOTER_Y, 700, 18), "l", ""),
        ("Slide Number", "sldNum", Box(876, _FOOTER_Y, 36, 18), "r", number),
    )
    return [
        _placeholder(name, f'type="{kind}" sz="quarter" idx="{index}"', None, content=content)
        if inherited
        else _placeholder(
            name,
            f'type="{kind}" sz="quarter" idx="{index - 8}"',
            box,
            _level(10, "tx1", align=align, changes='<a:lumMod val="65000"/><a:lumOff val="35000"/>'),
            "ctr",
            content,
        )
        for index, (name, kind, box, align, content) in enumerate(footers, 11)
    ]


def _title(box: Box | None) -> str:
    return _placeholder("Title", 'type="title"', box)


def _body(box: Box | None, identity: str) -> str:
    return _placeholder("Content", identity, box)


def _level(size: int, colour: str, more: str = "", align: str = "l", changes: str = "") -> str:
    return (
        f'<a:lvl1pPr marL="0" indent="0" algn="{align}"><a:spcBef><a:spcPts val="0"/></a:spcBef><a:buNone/>'
        f'<a:defRPr sz="{size * 100}" {more}><a:solidFill><a:schemeClr val="{colour}">{changes}</a:schemeClr>'
        "</a:solidFill></a:defRPr></a:lvl1pPr>"
    )


def _placeholder(
    name: str, identity: str, box: Box | None, style: str = "", anchor: str = "t", content: str | None = None
) -> str:
    """With no box it takes the master's place and settings."""
    place = f'{box.xfrm()}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>' if box else ""
    frame = f'wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="{anchor}"' if box else ""
    prompt = f"<a:r><a:t>{escape(name)}</a:t></a:r>" if content is None else content
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="0" name="{name}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>'
        f"<p:nvPr><p:ph {identity}/></p:nvPr></p:nvSpPr><p:spPr>{place}</p:spPr>"
        f"<p:txBody><a:bodyPr {frame}/><a:lstStyle>{style}</a:lstStyle><a:p>{prompt}</a:p></p:txBody></p:sp>"
    )


def _shape(name: str, preset: str, box: Box, fill: str, outline: str = "<a:ln><a:noFill/></a:ln>") -> str:
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="0" name="{name}"/><p:cNvSpPr/><p:nvPr userDrawn="1"/></p:nvSpPr>'
        f'<p:spPr>{box.xfrm()}<a:prstGeom prst="{preset}"><a:avLst/></a:prstGeom>{fill}{outline}'
        "</p:spPr></p:sp>"
    )


def _fill(colour: str, opacity: int = 100) -> str:
    alpha = f'<a:alpha val="{opacity * 1000}"/>' if opacity < 100 else ""
    return f'<a:solidFill><a:schemeClr val="{colour}">{alpha}</a:schemeClr></a:solidFill>'


def _set_shapes(page: Any, name: str, shapes: list[str]) -> None:
    common = page.element.cSld
    tree = parse_xml(
        f'<p:spTree {_NAMESPACES}><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/>'
        f"</p:nvGrpSpPr><p:grpSpPr/>{''.join(shapes)}</p:spTree>"
    )
    for number, identity in enumerate(tree.iter(qn("p:cNvPr")), 1):
        identity.set("id", str(number))
    common.replace(common.spTree, tree)
    common.name = name


def _add_logo(page: Any, theme: Theme, area: Box) -> None:
    """At the right of `area`, in its own proportions."""
    if not (logo := theme.logo):
        return
    scale = min(area.width / logo.width, area.height / logo.height)
    width, height = logo.width * scale, logo.height * scale
    _, relation = page.part.get_or_add_image_part(io.BytesIO(logo.data))
    tree = page.element.cSld.spTree
    place = (area.right - width, area.y + (area.height - height) / 2, width, height)
    picture = tree.add_pic(len(tree) + 1, "Logo", "", relation, *map(emu, place))
    picture.nvPicPr.cNvPr.set("descr", f"{theme.name} logo".strip())

"""Web pages, e-mail, notebooks and RTF, all synthetic."""

import json
import random
from email.message import EmailMessage

import pytest

from debatespec.sources.places import place_of
from debatespec.sources.readers import html, rtf
from debatespec.spec.context.files import context_of
from tests.support.documents import reading_of

PICTURE = "iVBORw0KGgo" + "A" * 200


def context(project, name, data, more=""):
    project.write(f"specs/{name}", data)
    return context_of(project.load(f"topic: t\n{more or f'context: {name}'}"))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "<title>Prices</title><style>p{}</style><script>x=1</script><p>A&nbsp;&amp;\n B",
            "# Prices\n\nA & B",
        ),
        (f"<p>See <img alt=chart src='data:image/png;base64,{PICTURE}'>", "See [picture: chart]"),
        ("<nav>Home</nav><p hidden>x</p><p style='display: none'>y</p><!-- z --><h2>Plans</h2>", "## Plans"),
        (
            "<p>Was <del>$40</del> <span style='text-decoration: line-through'>$35</span> $30",
            "Was ~~$40~~ ~~$35~~ $30",
        ),
        ("<p>4,200<sup>1</sup> on the 2<sup>nd</sup>", "4,200^1 on the 2nd"),
        ("<span class=was>40</span><span class=now>30</span>", "40 30"),
        ("<ol start=3><li>a<ul><li>b</ul><li>c</ol>", "3. a\n  - b\n4. c"),
        ("<pre>if x:\n    y</pre>", "```\nif x:\n    y\n```"),
        ("<body>one</body></html><p>two", "one\n\ntwo"),
        ("<font>a " * 900, " ".join("a" * 900)),
        ("<div>Site</div><main><p>The article itself</main>", "The article itself"),
        ("<table><tr><td><p>Only layout<tr><td>Next</table>", "Only layout\n\nNext"),
        (
            "<table><caption>Costs</caption><tr><th>Plan<th colspan=2>Price"
            "<tr><td rowspan=2>A<td>1<td>2<tr><td>3<td>4</table>",
            "Costs\n\n| Plan | Price | Price |\n| --- | --- | --- |\n| A | 1 | 2 |\n| A | 3 | 4 |",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_page_as_its_words(project, source, expected):
    assert context(project, "a.html", source).items[0].text == f"{expected}\n"


def test_no_word_is_lost_in_any_tag_soup():
    pick = random.Random(5)
    names = [
        "p",
        "div",
        "table",
        "tr",
        "td",
        "th",
        "tbody",
        "ul",
        "li",
        "b",
        "span",
        "h2",
        "pre",
        "form",
        "center",
    ]
    tags = [f"<{slash}{name}>" for name in names for slash in ("", "", "/")]
    for _ in range(400):
        source = "".join(f"{''.join(pick.choices(tags, k=2))} w{number}. " for number in range(12))
        text = "".join(html.blocks(source))
        assert all(text.count(f"w{number}.") == 1 for number in range(12)), source


@pytest.mark.parametrize("charset", ["windows-1251", "koi8-r", "iso-8859-5", "utf-8"])
def test_a_page_names_its_own_encoding(project, charset):
    assert (
        context(project, "a.htm", f"<meta charset={charset}><p>Цена 90".encode(charset)).items[0].text
        == "Цена 90\n"
    )


@pytest.mark.parametrize("keys", ["context: {path: a.html, as: text}", "protocol: review\ncontext: a.html"])
def test_read_as_source(project, keys):
    assert context(project, "a.html", "<p>Hello</p>\n", keys).items[0].text == "<p>Hello</p>\n"


def test_an_email(project):
    quoted, message = EmailMessage(), EmailMessage()
    quoted["Subject"] = "Цена"
    quoted.set_content("Цена кеша", charset="koi8-r")
    message["From"], message["Subject"], message["X-Spam"] = "sales@example.com", "Café quote", "no"
    message.set_content("Use a mail program that shows HTML.")
    message.add_alternative("<p>It is <b>€90</b> a month.", subtype="html", cte="base64")
    message.add_attachment(b"%PDF", maintype="application", subtype="pdf", filename="quote.pdf")
    message.add_attachment(quoted)
    found = context(project, "a.eml", message.as_bytes())
    assert found.items[0].text == (
        "From: sales@example.com\nSubject: Café quote\n\nIt is €90 a month.\n\n"
        "[Attachment, not read: quote.pdf]\n\nForwarded message:\n\nSubject: Цена\n\nЦена кеша\n"
    )
    assert "`a.eml` has attachments, which are not read: `quote.pdf`" in found.warnings[0]


def test_a_notebook(project):
    outputs = [
        {"output_type": "stream", "text": ["\x1b[1mp99\x1b[0m 40 ms\n"]},
        {"output_type": "display_data", "data": {"image/png": PICTURE, "text/plain": "<Figure>"}},
    ]
    cells = [
        {"cell_type": "markdown", "source": ["# Load\n", f"![x](data:image/png;base64,{PICTURE})"]},
        {"cell_type": "code", "source": "measure()", "outputs": outputs},
    ]
    text = context(project, "a.ipynb", json.dumps({"cells": cells})).items[0].text
    assert text == (
        "## Cell 1\n\n# Load\n![x]()\n\n## Cell 2\n\n```\nmeasure()\n```\n\n"
        "Output:\np99 40 ms\n\nOutput:\n[picture]\n"
    )
    assert place_of("a.ipynb", text, 13) == "cell 2"


def test_rtf(project):
    link = r'{\field{\*\fldinst{HYPERLINK "https://example.com"}}{\fldrslt{%s}}}'
    source = (
        rf"{{\rtf1\ansi\ansicpg1251 \'d6\'e5\'ed\'e0 \u-10179?\u-8704? {link % 'one'} and {link % 'two'}\par "
        r"{\pict\pngblip 89504e47}Basic\cell 10\cell\row {\strike old}}"
    )
    found = context(project, "a.rtf", source)
    assert found.items[0].text == "Цена 😀 one and two\n\n| Basic | 10 |\n| --- | --- |\n\n~~old~~\n"
    assert not found.warnings


@pytest.mark.parametrize(
    "source",
    [
        "<div style='background: #003'><p style='color: white'>Shown",
        "<div style='background: url(a.png)'><p style='color: white'>Shown",
        "<body bgcolor=000000 text=ffffff>Shown",
        "<link rel=stylesheet href=a.css><div class=hero><p style='color: white'>Shown",
        "<div><img style='position: absolute'><p style='color: white'>Shown",
        "<p style='background: var(--dark); color: white'>Shown",
        "<p style='color: transparent; background: linear-gradient(red, blue); background-clip: text'>Shown",
        "<div style='font-size: 0'><p style='font: 14px/1.2 serif'>Shown",
        "<div style='visibility: hidden'>Gone<p style='visibility: visible'>Shown",
        "<p style='opacity: 0; animation: appear 1s forwards'>Shown",
        "<p style='height: 0; padding-bottom: 50%; overflow: hidden'>Shown",
        "<style>body {display: none}</style>Shown",
        "<style>@media print {p {display: none}} @media (max-width: 9in) {p {opacity: 0}}</style><p>Shown",
        "<style>.a {display: none} .b {@media (width >= 48rem) {display: block}}</style><p class='a b'>Shown",
        "<style>p {display: none} #a {display: block} p:hover, ::bad {display: none}</style><p id=a>Shown",
        "<details><summary></summary>Shown</details>",
        "<table><tr><td><svg></svg><span style='position: absolute; clip: rect(0 0 0 0)'>Shown</span>",
    ],
    ids=range(17),
)
def test_what_a_page_shows_is_kept(source):
    assert reading_of("html", source).text == "Shown\n"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<ol type=a><li>x<li value=5>y</ol><ol reversed><li>x<li>y</ol>", "a. x\ne. y\n\n2. x\n1. y"),
        ("<style>ol {list-style: upper-roman}</style><ol start=4><li>x", "IV. x"),
        ("<style>.y::before {content: '\\2713  '} p::after {content: '›'}</style><p class=y>SSO", "✓ SSO"),
        ("<i class='fa fa-check'></i>SSO <svg aria-label=No></svg>", "✓ SSO [picture: No]"),
        ("<font face=Wingdings>þ</font> Yes <b role=checkbox aria-checked=false></b> No", "☑ Yes [ ] No"),
        ("<input type=checkbox checked style='opacity: 0'>Yes", "[x] Yes"),
        ("<style>.was {text-decoration: line-through}</style><b class=was>$40</b> $30", "~~$40~~ $30"),
        (
            "<table><tr><th>Hours<th>Cost<tr><td style='visibility: hidden'>1<td>90"
            "<tr style='text-decoration: line-through'><td>2<td>80</table>",
            "| Hours | Cost |\n| --- | --- |\n|  | 90 |\n| ~~2~~ | ~~80~~ |",
        ),
    ],
    ids=range(8),
)
def test_numbers_ticks_and_strokes_on_a_page(source, expected):
    assert reading_of("html", source).text == f"{expected}\n"


def test_a_page_saved_with_its_style_sheet():
    message = EmailMessage()
    message.set_content("<link rel=stylesheet href=a.css><p class=draft>Gone<p>Shown", subtype="html")
    message.add_related(".draft {display: none}", subtype="css")
    assert reading_of("mht", message.as_bytes()).text == "Shown\n"


def test_no_style_sheet_refuses_a_page_or_hides_what_it_does_not_select():
    pick = random.Random(8)
    pieces = [
        *"{}{}::;;()[],&>'\\#",
        "i",
        "i",
        ".a",
        "@media ",
        "@layer ",
        "not ",
        "(min-width:",
        ":has(",
        "::after",
    ]
    pieces += ["!important", "url(", "rgb(", "1e999", "-.5em", "0", "none", "hsl(1 2 3)", "\x0b", "\\1 ", "|"]
    pieces += [
        f"{name}:" for name in ("display", "color", "background", "font", "content", "left", "opacity")
    ]
    for _ in range(400):
        sheet, inline = ("".join(pick.choices(pieces, k=14)) for _ in range(2))
        source = (
            f'<style>u {{{sheet}}}</style><p>Shown\x01<u style="{inline}">a\x0c<i class=a>b</i>\x02<o:p></u>'
        )
        assert "Shown" in "".join(html.blocks(source)), source


def test_no_word_is_lost_or_let_out_in_any_rtf():
    pick = random.Random(9)
    controls = [
        "par",
        "pard",
        "intbl",
        "cell",
        "row",
        "trowd",
        "cellx90",
        "cellx-4",
        "nestcell",
        "b",
        "f7",
        "cf9",
        "uc2",
    ]
    for _ in range(300):
        parts = (
            rf"\{pick.choice(controls)} w{number}. {{\v\{pick.choice(controls)} gone}}"
            for number in range(12)
        )
        source = rf"{{\rtf1 {''.join(parts)}}}"
        text = "".join(each for each in rtf.blocks(source.encode()) if isinstance(each, str))
        assert "gone" not in text
        assert all(f"w{number}." in text for number in range(12)), source

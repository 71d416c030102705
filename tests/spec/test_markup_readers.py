"""Web pages, e-mail, notebooks and RTF, all synthetic."""

import json
import random
from email.message import EmailMessage

import pytest

from debatespec.sources.places import place_of
from debatespec.sources.readers import html
from debatespec.spec.context.files import context_of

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
    assert found.items[0].text == "Цена 😀 one and two\n| Basic | 10 |\nold\n"
    assert "has struck" in found.warnings[0]

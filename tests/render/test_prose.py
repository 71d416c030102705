"""A model's or a user's text keeps its words and cannot touch what surrounds it."""

import re
from collections import Counter
from html import unescape

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from debatespec.render.document.html_writer import HtmlWriter
from debatespec.render.document.parser import parse_prose
from debatespec.render.document.tree import Code, Table, plain_text, span_text, walk
from debatespec.render.output.texts import text_outputs
from debatespec.render.templating.to_markdown import isolate
from tests.support.command import SAMPLES
from tests.support.rendering import GITHUB, Page, export, letters, project_at, read_docx, read_pdf, text_of
from tests.support.results import Point, changed, panel

SAMPLE_NAMES = ("cut-off-in-fence", "korean-table-emoji", "synthesis-tables", "wide-vote-table")
MARKS = (
    *("\n", "\n", "\n\n", " ", "  ", "    ", "\t", "\r\n", "\x00", "\x1b[31m", "\ufdd00\ufdd1", "é결"),
    *("```", "````", "~~~", "`", "# ", "### ", "#", "---", "===", "***", "> ", "- ", "1. ", "* ", "\\"),
    *(
        "|",
        "| a | b |\n|---|---|\n",
        "**",
        "*",
        "_",
        "~~",
        "[",
        "]",
        "(",
        ")",
        "!",
        ":",
        "<",
        ">",
        "&",
        "&lt;",
    ),
    *("![", "](", "](http://127.0.0.1/i.png)", "](javascript:x)", "[r]: http://127.0.0.1/r", "[r]"),
    *("<!--", "<script>", "<img src=x>", "<pre>", "<?", "{{ 7*7 }}", "{% raw %}", "http://127.0.0.1/u"),
)
WORD = re.compile(r"w[0-9]+x")
pieces = st.lists(st.sampled_from((*MARKS, *[None] * 16)), max_size=30)
markdown = pieces.map(lambda parts: "".join(part or f"w{n}x" for n, part in enumerate(parts)))
SAFE_TAGS = {
    *("p", "br", "hr", "em", "strong", "s", "del", "code", "pre", "a", "blockquote", "ul", "ol", "li"),
    *("table", "thead", "tbody", "tr", "th", "td", "h1", "h2", "h3", "h4", "h5", "h6"),
}


def two_seats(text, **fields):
    result = panel(seats=("first", "second"), points=[Point("main", "Which?", ("A", "B"), ("00",))], **fields)
    first, second = result.turns
    return changed(result, turns=[changed(first, argument=text), changed(second, argument="I am unharmed.")])


def assert_inert(page):
    assert {tag for tag, _ in page.elements} <= SAFE_TAGS
    addresses = [attributes["href"] for tag, attributes in page.elements if tag == "a"]
    assert all(address.startswith(("http://", "https://", "mailto:")) for address in addresses)


def words_in(page):
    return set(WORD.findall(page.text + str(page.elements)))


@given(markdown)
@settings(max_examples=600)
def test_the_tree_loses_no_word_and_draws_nothing_active(text):
    blocks = parse_prose(text)
    page = Page(HtmlWriter().blocks(blocks))
    assert_inert(page)
    languages = " ".join(block.language for block in walk(blocks) if isinstance(block, Code))
    assert words_in(page) | set(WORD.findall(languages)) == set(WORD.findall(text))


@given(markdown)
@settings(max_examples=600)
def test_isolated_prose_leaves_its_neighbours_alone(text):
    isolated = isolate(text, 2)
    html = GITHUB.render(f"## Before\n\n[r]\n\n{isolated}\n\n## After\n\nplain")
    assert html.startswith("<h2>Before</h2>\n<p>[r]</p>\n")
    assert html.endswith("<h2>After</h2>\n<p>plain</p>\n")
    page = Page(html)
    assert (page.count("h1"), page.count("h2")) == (0, 2)
    assert_inert(page)
    assert set(WORD.findall(unescape(isolated))) == set(WORD.findall(text))


@given(markdown)
@example(" é결")
@example("# - [a](http://127.0.0.1) ![b](c) | <i> `d` **e** _f_")
@settings(max_examples=25, phases=[Phase.explicit, Phase.generate])
def test_plain_strings_stay_text_in_every_markdown_file(tmp_path_factory, text):
    def shapes(words):
        point = Point("main", words, (f"{words} 1", "B"), ("01", "00"))
        result = panel(
            topic=words, seats=("first", "second"), points=[point], argument="Yes.", rationale="So."
        )
        summary = changed(result.summary, text="Fine.", agreements=[f"{words} 2"])
        files = text_outputs(changed(result, summary=summary), project)
        pages = {name: Page(GITHUB.render(body)) for name, body in files.items() if name.endswith(".md")}
        return {name: Counter(tag for tag, _ in page.elements) for name, page in pages.items()}

    project = project_at(tmp_path_factory.getbasetemp())
    assert shapes(f"{text} z") == shapes("harmless")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("| a | b |\n|---|---|\n| 1 | 2 | **3** | 4 |", "a | b\n1 | 2 | 3 | 4"),
        ("> | a |\n> |---|\n> | 1 | 2 |", "a\n1 | 2"),
        ("![a chart](http://127.0.0.1/c.png)", "a chart (image: http://127.0.0.1/c.png)"),
        ("[click](javascript:alert(1))", "click (javascript:alert(1))"),
        ("[notes](file:///notes.txt 'mine')", "notes (file:///notes.txt mine)"),
        ("<b onclick=x>bold</b>", "<b onclick=x>bold</b>"),
        ("[1]: https://example.com/a", "[1]: https://example.com/a"),
        ("A sentence wrapped\nover lines.", "A sentence wrapped over lines."),
        ("**Cost:** low\n**Risk:** high", "Cost: low\nRisk: high"),
        ("a\x00b\x1b[31mc&#27;d", "abc\ufffdd"),
        (">" * 200 + " deep", ">" * 200 + " deep"),
        ("- " * 200 + "deep", "- " * 200 + "deep"),
    ],
)
def test_what_the_parser_would_drop_is_shown(text, shown):
    assert plain_text(parse_prose(text)) == shown


def test_ordinary_prose_reaches_the_transcript_as_it_was_typed(tmp_path):
    text = "Use **Redis** if p99 < 5 ms:\n\n* one\n* [two](https://example.com)\n\n```py\nx = a[0]\n```"
    assert text in text_outputs(two_seats(text), project_at(tmp_path))["transcript.md"]


@pytest.mark.parametrize("format", ["md", "adr", "html", "docx", "pdf"])
@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_model_written_markdown_renders_whole(tmp_path, name, format):
    path = SAMPLES / "model-markdown" / f"{name}.md"
    if not path.exists():
        pytest.skip("../shared/samples is absent")
    sample, project = path.read_text(encoding="utf-8"), project_at(tmp_path)
    result, plain = two_seats(sample, rationale=sample), two_seats("Hi.", rationale="Hi.")

    def rendered(result):
        if format == "md":
            files = text_outputs(result, project)
            rounds = files["transcript.md"].partition("\n## The moderator's brief")[0]
            return f"{files['synthesis.md']}\n{rounds}".encode()
        if format == "adr":  # which has the moderator's own prose only where nothing was read
            result = changed(result, context=[])
        return export(result, project, format).data

    data, copies = rendered(result), 1 if format == "adr" else 2
    # Another parser's reading of the sample is the measure.
    expected = Page(GITHUB.render(re.sub("<(?=[A-Za-z/!?])", "＜", sample)))
    found = letters(text_of(data, format))
    if format == "pdf":
        assert not Counter(letters(expected.text) * copies) - Counter(found)
        speakers = [
            mark.title for marks in read_pdf(data).outline if isinstance(marks, list) for mark in marks
        ]
        assert speakers[-3:-1] == ["The AI seat for first", "The AI seat for second"]
    elif format == "docx":
        assert found.count(letters(expected.text)) == copies
        document = read_docx(data)
        assert len(document.tables) - len(read_docx(rendered(plain)).tables) == expected.count("table") * 2
        styles = {paragraph.text: paragraph.style.name for paragraph in document.paragraphs}
        assert (styles["The AI seat for second"], styles["I am unharmed."]) == ("Heading 2", "Normal")
    else:
        html, bare = (
            d.decode() if format == "html" else GITHUB.render(d.decode()) for d in (data, rendered(plain))
        )
        assert found.count(letters(expected.text)) == copies
        assert Page(html).count("table") - Page(bare).count("table") == expected.count("table") * copies
        after = (
            ["<h2>More Information</h2>"]
            if format == "adr"
            else ["<h3>The AI seat for second</h3>", "<p>I am unharmed.</p>"]
        )
        assert all(part in html for part in after)


@pytest.mark.parametrize("format", ["html", "docx", "pdf"])
def test_awkward_text_crashes_nothing_and_loses_nothing(tmp_path, format):
    wide = "\n".join("|".join(cell.format(n) for n in range(70)) for cell in ("h{}", "-", "c{}"))
    parts = ("nul\x00esc\x1b\ufffe\x0bend", "- \n- \n\n0. zero", "[far](http://127.0.0.1/" + "a" * 3000 + ")")
    text = "\n\n".join([*parts, "".join("  " * n + f"- level{n}\n" for n in range(7)), wide, "long" * 200])
    result = two_seats(text, topic="Topic\x00 \x1b[1mhere " + "x" * 300, rationale=">" * 200 + " deepest")
    found = letters(text_of(export(result, project_at(tmp_path), format).data, format))
    assert all(
        word in found for word in ("nulescend", "zero", "level6", "deepest", "Topichere", "Iamunharmed")
    )
    assert format == "pdf" or "c69" in found


def test_a_cell_breaks_at_br():
    (table,) = parse_prose("| a |\n|---|\n| one<br>two |")
    assert isinstance(table, Table)
    assert span_text(table.rows[0][0]) == "one\ntwo"

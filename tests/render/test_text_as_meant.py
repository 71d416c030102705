"""Text reads as its author meant it, in every format and by GitHub's own Markdown renderer."""

import io
import random
import re
import zipfile

import cmarkgfm
import pytest

from debatespec.base.text import without_emphasis
from debatespec.render.document.html_writer import HtmlWriter
from debatespec.render.document.links import safe_url
from debatespec.render.document.parser import parse_prose
from debatespec.render.output.texts import text_outputs
from debatespec.render.templating.to_markdown import isolate
from debatespec.result import Result
from tests.support.rendering import Page, export, project_at, text_of
from tests.support.results import Point, changed, panel
from tests.support.stories import job_queue

AS_TYPED = [
    "3*40*12 dollars",
    "(a+b)*c*(d+e) and $3*$40*$12",
    "2**10 + 2**8",
    "__init__.py and __main__",
    "src/*.py, docs/**/*.md",
    "COUNT(*) beats COUNT(*)",
    "f(*args, **kwargs) then g(**options)",
    "s3:*, ec2:*, .*foo.*",
    "5~10 ms or 20~30 ms",
    r"\\server\share and \d+\.\d+ and \(x\)",
    "handlers[0](event)",
    ">99% uptime",
    "http://localhost:PORT/health",
    "https://api.example.com/users/{id}",
]
MARKED_UP = [
    ("**结论：**选用", "<p><strong>结论：</strong>选用</p>"),
    ("选用**“Redis”**吧", "<p>选用<strong>“Redis”</strong>吧</p>"),
    ("**캐시(Redis)**는", "<p><strong>캐시(Redis)</strong>는</p>"),
    ("Redis**更快**", "<p>Redis<strong>更快</strong></p>"),
    ("これは*「重要」*です", "<p>これは<em>「重要」</em>です</p>"),
    ("**Note:**Use *two* **API**s", "<p><strong>Note:</strong>Use <em>two</em> <strong>API</strong>s</p>"),
    ("**3*40*12**/year, _or so_", "<p><strong>3*40*12</strong>/year, <em>or so</em></p>"),
    ("**Yes**/**No** \\*", "<p><strong>Yes</strong>/<strong>No</strong> *</p>"),
    ("Cost: low\nRisk: high", "<p>Cost: low<br>Risk: high</p>"),
    ("- a bullet that was\nwrapped", "<ul><li>a bullet that was wrapped</li></ul>"),
    ("Pros:\n- fast\nCons:\n- dear", "<p>Pros:</p><ul><li>fast</li></ul><p>Cons:</p><ul><li>dear</li></ul>"),
    ("> Quoted.\nMine.", "<blockquote><p>Quoted.</p></blockquote><p>Mine.</p>"),
    (
        "|a|\n|-|\n|b|\nAfter.",
        "<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table><p>After.</p>",
    ),
]


def tidy(html):
    html = re.sub(r"(?<=>)\n", "", html).replace("<br />", "<br>")
    return html.replace("<li><p>", "<li>").replace("</p></li>", "</li>")


def ours(text):
    return tidy(HtmlWriter().blocks(parse_prose(text)))


def on_github(text):
    return tidy(cmarkgfm.github_flavored_markdown_to_html(isolate(text, 0)))


@pytest.mark.parametrize("render", [ours, on_github])
@pytest.mark.parametrize("text", AS_TYPED)
def test_what_only_looks_like_markup_stays_as_typed(render, text):
    page = Page(render(text))
    assert (page.text.strip(), [tag for tag, _ in page.elements]) == (text, ["p"])


@pytest.mark.parametrize("render", [ours, on_github])
@pytest.mark.parametrize(("text", "html"), MARKED_UP)
def test_markup_is_read_as_it_was_meant(render, text, html):
    assert render(text) == html


@pytest.mark.parametrize("text", AS_TYPED)
def test_a_plain_line_keeps_what_only_looks_like_markup(text):
    assert without_emphasis(text) == text


@pytest.mark.parametrize(("text", "html"), [pair for pair in MARKED_UP if "\n" not in pair[0]])
def test_a_plain_line_loses_the_marks_that_prose_obeys(text, html):
    assert without_emphasis(text).replace("\\", "").replace("_", "") == Page(html).text


@pytest.mark.parametrize("format_", ["docx", "adr"])
def test_no_stars_are_printed_in_a_ballot_or_the_brief(tmp_path, format_):
    fields = ("key_argument", "main_risk", "would_change_mind", "mitigation", "finding", "why_lost")
    state = re.sub(f'("(?:{"|".join(fields)})":")(?!")', r"\1**结论：**选用 ", job_queue().model_dump_json())
    text = text_of(export(Result.model_validate_json(state), project_at(tmp_path), format_).data, format_)
    assert "结论：选用" in text and "**" not in text


def test_a_templates_own_chinese_emphasis_is_obeyed(tmp_path):
    (tmp_path / "own.j2").write_text("**结论：**选用 **主题：**{{ account.title }}", encoding="utf-8")
    page = Page(export(saying("Yes."), project_at(tmp_path), "html", template="own.j2").data.decode())
    assert page.count("strong") == 2 and "*" not in page.text


PIECES = [
    *("a", "3", "结", "Cons:", "**b:**", "*c*", "**结。**", "`x*y`", "__d__", "~~e~~", "http://h.io/p"),
    *"*_~\\().   \n",
    "\n- ",
]


def differs_on_github(seed):
    rng = random.Random(seed)
    text = "So " + "".join(rng.choices(PIECES, k=rng.randint(1, 8)))
    here, there = (re.sub(r"[\s\u200b]", "", Page(render(text)).text) for render in (ours, on_github))
    return (text, here, there) if here != there else None


def test_github_shows_the_same_characters_as_the_other_formats():
    assert list(filter(None, map(differs_on_github, range(1000)))) == []


def saying(text):
    result = panel(seats=("one", "two"), points=[Point("main", "Which?", ("A", "B"), ("00",))], argument=text)
    return changed(result, summary=changed(result.summary, text=text))


@pytest.mark.parametrize("format_", ["docx", "pptx"])
def test_office_files_hold_the_text_and_no_malformed_link(tmp_path, format_):
    text = "3*40*12 in __init__.py, at http://localhost:PORT/health or https://example.com/100%"
    data = export(saying(text), project_at(tmp_path), format_).data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    links = b"".join(part for name, part in parts.items() if name.endswith(".rels"))
    assert b"localhost" not in links and b"https://example.com/100%25" in links
    assert any(b"3*40*12 in __init__.py" in re.sub(b"<[^>]*>", b"", part) for part in parts.values())


def test_a_projects_own_template_shows_the_same_text(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/transcript.md.j2").write_text("{{ turns[0].argument }}", encoding="utf-8")
    markdown = text_outputs(saying("\n\n".join(AS_TYPED)), project_at(tmp_path))["transcript.md"]
    page = Page(cmarkgfm.github_flavored_markdown_to_html(markdown))
    assert [text for text in AS_TYPED if text not in page.text] == []


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("https://example.com:8080/a b?q=é#x#y", "https://example.com:8080/a%20b?q=%C3%A9#x%23y"),
        ("http://[::1]:80/", "http://[::1]:80/"),
        ("https://bücher.example/", "https://xn--bcher-kva.example/"),
        *((bad, None) for bad in ("http://a:99999", "http://$HOST/", "http://a..b", "http://me@a.example")),
    ],
)
def test_only_a_valid_address_is_linked(address, url):
    assert safe_url(address) == url


def test_a_long_word_is_whole_in_a_pdf(tmp_path):
    word = "a&b" * 400
    assert word in "".join(text_of(export(saying(word), project_at(tmp_path), "pdf").data, "pdf").split())

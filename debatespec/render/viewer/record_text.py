"""An existing record's text as the team wrote it: its headings, its pictures and its links to the others.

A model's text goes through the document tree, which allows none of these.
"""

import base64
import functools
import mimetypes
import os
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from debatespec.base.text import clean
from debatespec.render.document.links import safe_url
from debatespec.render.document.prose_rules import allow_cjk_emphasis

_LARGEST_PICTURE = 5_000_000
_ID_PREFIX = "record-"  # so that no heading takes the id of one of the page's own elements
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_TAG = re.compile(r"(<img\s[^<>]*>|<br ?/?>|</?(?:p|div|center|details|summary)\b[^<>]*>)", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""\s(src|alt)=(?:"([^"]*)"|'([^']*)')""", re.IGNORECASE)
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


def record_html(markdown: str, path: Path, root: Path, pages: Mapping[Path, str]) -> Markup:
    """`pages` has the address of each file that has a page, from the record's own page."""
    parser = _parser()
    tokens, rewriter = parser.parse(clean(markdown)), _Rewriter(path.parent, root, pages)
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if token.type == "heading_open" and following:
            token.attrs["id"] = rewriter.heading_id(following)
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(max(int(token.tag[1]) + 1, 3), 6)}"  # under the page's and the card's own
        elif token.type == "html_block":
            token.content = f"<p>{html}</p>" if (html := rewriter.html(token.content).strip()) else ""
        elif token.children:
            rewriter.inline(token.children)
    html = parser.renderer.render(tokens, parser.options, {})
    html = html.replace("<table>", '<div class="scroller"><table>').replace("</table>", "</table></div>")
    return Markup(f'<div class="prose record" dir="auto">{html}</div>')


@functools.cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(allow_cjk_emphasis)


@dataclass
class _Rewriter:
    folder: Path
    root: Path
    pages: Mapping[Path, str]
    _headings: Counter[str] = field(default_factory=Counter)

    def heading_id(self, heading: Token) -> str:
        """As GitHub makes it, so that the team's links to a section hold."""
        words = "".join(
            each.content for each in heading.children or () if each.type in ("text", "code_inline")
        )
        name = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
        self._headings[name] += 1
        return _ID_PREFIX + name + (f"-{self._headings[name] - 1}" if self._headings[name] > 1 else "")

    def inline(self, tokens: list[Token]) -> None:
        closing = ""
        for token in tokens:
            if token.type == "link_open":
                html, closing = self._link(str(token.attrs["href"]))
            elif token.type == "link_close":
                html = closing
            elif token.type == "image":
                html = self._picture(str(token.attrs["src"]), token.content)
            elif token.type == "html_inline":
                html = self.html(token.content)
            else:
                continue
            token.type, token.content, token.children = "html_inline", html, None

    def html(self, written: str) -> str:
        """Pictures and line breaks are obeyed, and comments and wrappers dropped. Other HTML is text."""
        parts = _TAG.split(_COMMENT.sub("", written))
        return "".join(self._tag(part) if index % 2 else escape(part) for index, part in enumerate(parts))

    def _tag(self, tag: str) -> str:
        if tag.lower().startswith("<img"):
            given = {name.lower(): double or single for name, double, single in _ATTRIBUTE.findall(tag)}
            return self._picture(given.get("src", ""), given.get("alt", ""))
        return "<br>" if tag.lower().startswith("<br") else " "

    def _link(self, written: str) -> tuple[str, str]:
        """What goes before its words, and after them. A file that has no page is named instead."""
        if url := safe_url(written):
            return f'<a href="{escape(url)}" rel="noopener noreferrer">', "</a>"
        file, _, section = written.partition("#")
        page = self._page(file) if file else ""
        if page is None:
            return "", f" <small>({escape(unquote(written))})</small>"
        anchor = f"#{_ID_PREFIX}{quote(unquote(section).lower())}" if section else ""
        return f'<a href="{escape(page + anchor)}">', "</a>"

    def _page(self, written: str) -> str | None:
        """A link may name a record's folder, or the page that a site generator makes of it."""
        if (path := self._path(written)) is None:
            return None
        by_stem = {file.with_suffix(""): address for file, address in self.pages.items()}
        stems = (path.with_suffix("") if path.name else path, path, path / "README", path / "index")
        return self.pages.get(path) or next((by_stem[stem] for stem in stems if stem in by_stem), None)

    def _picture(self, written: str, alt: str) -> str:
        """One of the project's is put into the page, since a page may fetch nothing."""
        kind, path = mimetypes.guess_type(written.partition("?")[0])[0] or "", self._path(written)
        try:
            if path and kind.startswith("image/") and _is_small_file_in(path, self.root):
                data = base64.b64encode(path.read_bytes()).decode()
                return f'<img src="data:{kind};base64,{data}" alt="{escape(alt)}">'
        except (OSError, ValueError):
            pass
        return f"{escape(alt)} <small>(picture: {escape(unquote(written)[:200])})</small>"

    def _path(self, written: str) -> Path | None:
        name = unquote(written.partition("?")[0])
        if _SCHEME.match(name):
            return None
        return Path(os.path.normpath(self.root / name[1:] if name.startswith("/") else self.folder / name))


def _is_small_file_in(path: Path, root: Path) -> bool:
    """A symbolic link named like a picture must not put another kind of file into a page that is shared."""
    real = path.resolve()
    is_picture = real.is_relative_to(root.resolve()) and real.suffix == path.suffix
    return is_picture and real.is_file() and real.stat().st_size <= _LARGEST_PICTURE

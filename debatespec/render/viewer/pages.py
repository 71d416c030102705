"""Runs the viewer's templates. Text is escaped, Prose is drawn from its tree, and a policy bars the rest."""

import base64
import functools
import hashlib
import re
from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from debatespec.account import wording
from debatespec.account.debate import cast
from debatespec.account.debate_model import Cast, Voting
from debatespec.account.line_chart import LineChart
from debatespec.account.values import Citation, Sentence
from debatespec.base.files import BUILT_IN_TEMPLATES
from debatespec.base.sandbox import Sandbox, limited, run_template
from debatespec.base.text import clean
from debatespec.render.document.html_writer import HtmlWriter
from debatespec.render.document.links import safe_url
from debatespec.render.document.parser import parse_prose
from debatespec.render.document.tree import Table
from debatespec.render.formats.line_chart import svg_of
from debatespec.render.formats.theme import Theme
from debatespec.render.templating.draft import Prose
from debatespec.render.templating.variables import Facts
from debatespec.render.viewer.evidence import Evidence, MarkedPassage

_OPTION_COLOURS = len(Theme().options)
_evidence: ContextVar[Evidence | None] = ContextVar("evidence", default=None)


def render_page(name: str, data: Mapping[str, Any], project_root: Path) -> bytes:
    return (_head() + clean(run_template(_render, f"viewer/{name}.html.j2", data, project_root))).encode()


@functools.cache
def _head() -> str:
    """Kept out of the templates, so that one which arrives in a pull request cannot run script or fetch."""
    script = (BUILT_IN_TEMPLATES / "viewer" / "viewer.js").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta http-equiv="x-dns-prefetch-control" content="off">\n'
        f"<script>{script}</script>\n"
    )


def _render(name: str, data: Mapping[str, Any]) -> str:
    """Only a decision's page has evidence. It is added here, so that a project's template has it too."""
    evidence = Evidence(data["account"].debate.context) if "account" in data else None
    token = _evidence.set(evidence)
    try:
        html = _sandbox().get_template(name).render(data)
        if evidence and evidence.numbers:
            sources = _sandbox().get_template("viewer/sources.html.j2").render(numbers=evidence.numbers)
            html = html.replace("</body>", f"{sources}</body>", 1)
    finally:
        _evidence.reset(token)
    return limited(html)


def _passages(citation: Citation) -> list[MarkedPassage]:
    return (_evidence.get() or Evidence([])).passages(citation)


class _Writer(HtmlWriter):
    def table(self, table: Table, columns: str = "", attributes: str = "") -> str:
        return f'<div class="scroller">{super().table(table, columns, attributes)}</div>'


def _finalize(value: object) -> object:
    if isinstance(value, Prose) and value:
        return Markup(f'<div class="prose">{_Writer().blocks(parse_prose(value, under=3))}</div>')
    if isinstance(value, Sentence) and value.citations and (evidence := _evidence.get()):
        return evidence.marked(value)
    return "" if value is None else value


def _drawn(chart: LineChart, theme: Facts) -> Markup:
    return Markup(svg_of(chart, Theme(primary=theme["primary"], accent=theme["accent"])))


def _hue(tone: str) -> str:
    """A tone's class. The options' colours repeat."""
    return re.sub("[0-9]+", lambda number: str(int(number[0]) % _OPTION_COLOURS), tone)


def _chosen(choice: str | None, decisions: Sequence[Voting | Facts], point: str) -> Cast:
    """A project's own template may pass the decisions as plain maps."""
    fields = (one if isinstance(one, dict) else vars(one) for one in decisions)
    options = next((one["options"] for one in fields if one["id"] == point), ["proposer", "challenger"])
    return cast(choice, options) if choice else Cast("Undecided", "muted")


def _line_address(file: str, line: int | None) -> str:
    """Of a line of the context, on the same page."""
    return "#context&" + urlencode({"file": file} | ({"line": str(line)} if line else {}), safe="/")


@functools.cache
def _sandbox() -> Sandbox:
    sandbox = Sandbox("viewer", autoescape=True, finalize=_finalize)
    sandbox.filters.update(
        capital=wording.capital,
        chosen=_chosen,
        drawn=_drawn,
        figure="{:,}".format,
        hue=_hue,
        line_address=_line_address,
        outcome_badge=wording.outcome_badge,
        passages=_passages,
        percent=wording.percent,
        place_words=wording.place_words,
        safe_url=safe_url,
    )
    return sandbox

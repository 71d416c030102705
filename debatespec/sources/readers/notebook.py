"""A Jupyter notebook's prose, code and printed results, as Jupyter shows them, without its pictures."""

import json
import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt

from debatespec.base import limits
from debatespec.base.text import plural
from debatespec.sources.readers import html
from debatespec.sources.readers.blocks import Block, hides, too_large

_DATA_ADDRESS = re.compile(r"data:[\w/+.-]{1,80};base64,[A-Za-z0-9+/=]*")
# A tag, a comment, or a link's definition, which some use as a comment. Each can hide text in Markdown.
_MAY_HIDE = re.compile(r"<[A-Za-z!]|^ {0,3}\[[^\]\n]{1,200}\]:", re.MULTILINE)


def blocks(source: str) -> Iterator[Block]:
    if source.count("{") + source.count("[") > limits.DOCUMENT_ELEMENTS:
        raise too_large(f"{limits.DOCUMENT_ELEMENTS:,} elements")
    notebook = json.loads(source)
    language = notebook.get("metadata", {}).get("language_info", {}).get("name", "")
    hidden_cells = 0
    for number, cell in enumerate(notebook["cells"], start=1):
        settings = cell.get("metadata", {})
        collapsed = {"outputs_hidden": settings.get("collapsed"), **settings.get("jupyter", {})}
        text = "" if collapsed.get("source_hidden") else _joined(cell.get("source"))
        outputs = () if collapsed["outputs_hidden"] else cell.get("outputs", ())
        hidden_cells += bool(collapsed.get("source_hidden") or (cell.get("outputs") and not outputs))
        if cell["cell_type"] == "markdown":
            text = _rendered(text)
        parts = [f"```{language}\n{text}\n```" if text and cell["cell_type"] == "code" else text]
        parts += [f"Output:\n{shown}" for output in outputs if (shown := _output(output))]
        if any(parts):
            yield f"## Cell {number}"
            yield from parts
    yield from hides([f"the source or the output of {plural(hidden_cells, 'cell')}"] if hidden_cells else [])


def _rendered(text: str) -> str:
    if not _MAY_HIDE.search(text):
        return text
    return "\n\n".join(html.blocks(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)))


def _output(output: dict[str, Any]) -> str:
    if output["output_type"] == "error":
        return f"{output.get('ename')}: {output.get('evalue')}"
    forms = output.get("data", {})
    if "text/markdown" in forms:
        return _rendered(_joined(forms["text/markdown"]))
    if page := "\n\n".join(html.blocks(_joined(forms.get("text/html")))).strip():
        return page
    if any(kind.startswith("image/") for kind in forms):
        return "[picture]"
    lines = _joined(forms.get("text/plain") or output.get("text")).split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)  # a return writes over its line


def _joined(lines: str | list[str] | None) -> str:
    return _DATA_ADDRESS.sub("", "".join(lines or "")).strip("\n")

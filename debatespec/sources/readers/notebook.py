"""A Jupyter notebook's prose, code and printed results, without its pictures."""

import json
import re
from collections.abc import Iterator
from typing import Any

from debatespec.base import limits
from debatespec.sources.readers import html, too_large

_DATA_ADDRESS = re.compile(r"data:[\w/+.-]{1,80};base64,[A-Za-z0-9+/=]*")


def blocks(source: str) -> Iterator[str]:
    if source.count("{") + source.count("[") > limits.DOCUMENT_ELEMENTS:
        raise too_large(f"{limits.DOCUMENT_ELEMENTS:,} elements")
    notebook = json.loads(source)
    language = notebook.get("metadata", {}).get("language_info", {}).get("name", "")
    for number, cell in enumerate(notebook["cells"], start=1):
        text = _joined(cell.get("source"))
        parts = [f"```{language}\n{text}\n```" if text and cell["cell_type"] == "code" else text]
        parts += [f"Output:\n{shown}" for output in cell.get("outputs", ()) if (shown := _output(output))]
        if any(parts):
            yield f"## Cell {number}"
            yield from parts


def _output(output: dict[str, Any]) -> str:
    if output["output_type"] == "error":
        return f"{output.get('ename')}: {output.get('evalue')}"
    forms = output.get("data", {})
    if "text/markdown" in forms:
        return _joined(forms["text/markdown"])
    if page := "\n\n".join(html.blocks(_joined(forms.get("text/html")))).strip():
        return page
    if any(kind.startswith("image/") for kind in forms):
        return "[picture]"
    return _joined(forms.get("text/plain") or output.get("text"))


def _joined(lines: str | list[str] | None) -> str:
    return _DATA_ADDRESS.sub("", "".join(lines or "")).strip("\n")

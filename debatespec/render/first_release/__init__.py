"""Telling whether a Markdown file is as the first release wrote it. That release kept no manifest.

The only way to know is to render the file again as it did, with `templates/first-release/` and the sentences
in this package. Neither may be reworded, and nothing that they make is ever written to disk.
"""

import html
import re
from collections.abc import Iterator
from typing import Any

from debatespec.render.first_release.sentences import restore_sentences
from debatespec.render.templating.draft import Isolated
from debatespec.render.templating.to_markdown import render_markdown
from debatespec.render.templating.variables import facts
from debatespec.result import Export, Result
from debatespec.spec.project.root import Project

_TEMPLATES = "first-release/"
_EXPORT_TEMPLATES = {"md": "synthesis.md.j2", "adr": "adr.md.j2"}
# Markdown is escaped and laid out differently now, so only what a reader would see is compared.
_MARKUP = re.compile(r"(?m)^[\s>]*[0-9]+\\?[.)]\s|<br ?/?>|[\s\\*_`<>#|\[\]():+=-]")


def is_its_export(data: bytes, result: Result, project: Project, export: Export) -> bool:
    template = export.template or _EXPORT_TEMPLATES[export.format]
    text = _render(template, _variables(result, project, export.format), project)
    return _words(data.decode(errors="replace")) == _words(text)


def are_its_texts(files: list[bytes], result: Result, project: Project) -> bool:
    """Whether these are all the Markdown files that it wrote into a debate's folder, exports apart."""
    on_disk = (data.decode(errors="replace") for data in files)
    return sorted(map(_words, on_disk)) == sorted(map(_words, _texts(result, project)))


def _texts(result: Result, project: Project) -> Iterator[str]:
    variables = _variables(result, project, "md")
    for part in ("banner", "key"):
        variables[part] = Isolated(_render(f"parts/{part}.md.j2", variables, project))
    for turn in variables["turns"]:
        turn["markdown"] = Isolated(_render("parts/turn.md.j2", variables | {"turn": turn}, project))
    own = (export.template for export in result.exports if export.format == "md" and not export.path)
    for template in (next(filter(None, own), _EXPORT_TEMPLATES["md"]), "transcript.md.j2", "context.md.j2"):
        yield _render(template, variables, project)
    for round_ in variables["rounds"]:
        yield _render("comparison.md.j2", variables | {"round": round_}, project)
        for seat in {turn["seat"] for turn in round_["turns"]}:
            spoken = [turn for turn in round_["turns"] if turn["seat"] == seat]
            yield _render("turn.md.j2", variables | {"round": round_, "spoken": spoken}, project)


def _variables(result: Result, project: Project, format_: str) -> dict[str, Any]:
    variables = facts(result) | {"brand": project.settings.brand.name or "", "format": format_}
    restore_sentences(variables, result)
    return variables


def _render(template: str, variables: dict[str, Any], project: Project) -> str:
    return render_markdown(template, variables, project.root, built_ins=_TEMPLATES)


def _words(markdown: str) -> str:
    return _MARKUP.sub("", html.unescape(markdown))

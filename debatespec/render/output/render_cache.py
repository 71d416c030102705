"""Digests of what outputs are rendered from, so that an unchanged export is not rendered again."""

import functools
import importlib.util
import json
from pathlib import Path
from typing import NamedTuple

from debatespec.base.errors import DebateSpecError
from debatespec.base.files import BUILT_IN_TEMPLATES, is_inside
from debatespec.base.sandbox import TEMPLATE_SUFFIXES, own_template
from debatespec.render.formats.theme import read_project_file
from debatespec.render.output.record import Note, Record, digest_of, file_digest
from debatespec.result import Export
from debatespec.result.export_formats import FORMATS
from debatespec.spec.parsing.source import Source
from debatespec.spec.parsing.yaml_reader import read_yaml
from debatespec.spec.project.root import Project

_RENDERING_CODE = tuple(
    f"{package}/**/*.py" for package in ("account", "base", "figures", "render", "result", "sources")
)
_LIBRARIES = ("markdown_it", "jinja2", *(library for row in FORMATS.values() for library in row.libraries))


class RenderInputs(NamedTuple):
    """Digests of what an export is rendered from."""

    state: str = ""
    everything: str = ""


class RenderCache:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.record = Record(project.root)

    def inputs(self, state: str, export: Export) -> RenderInputs:
        """`state` is a `state_digest`, so that a run of many specs need not hold each one's text."""
        root = self.project.root
        template = own_template(export.template, root) if export.template else None
        everything = digest_of(
            self._shared_inputs,
            state.encode(),
            export.model_dump_json().encode(),
            template.read_bytes() if template else b"",
            read_project_file(export.reference, root, "reference") if export.reference else b"",
        )
        return RenderInputs(state, everything)

    def recall(self, path: Path, inputs: RenderInputs) -> list[str] | None:
        """The warnings that its rendering gave, if the file at `path` is what these inputs made."""
        note = self.record.note_on(path)
        if note and note.inputs == inputs.everything and note.describes(path):
            return list(map(str, note.warnings))
        return None

    def remember(self, path: Path, inputs: RenderInputs, data: bytes, warnings: list[str]) -> None:
        self.record.add_note(path, Note(digest_of(data), inputs.everything, inputs.state, warnings))

    @functools.cached_property
    def _shared_inputs(self) -> bytes:
        root, brand = self.project.root, self.project.settings.brand
        parts = [_code_version(), brand.model_dump_json().encode()]
        if brand.logo:
            parts.append(read_project_file(brand.logo, root, "logo"))
        for path in _project_templates(self.project):
            parts += [bytes(path), path.read_bytes()]
        return digest_of(*parts).encode()


def state_digest(state: str) -> str:
    return digest_of(state.encode())


def sources_digest(spec: str, project: Project) -> str:
    """Of what shapes the text outputs and is not all in state.json. Of the spec, only its values count."""
    try:
        values = read_yaml(Source.read(project.root / spec))[0]
    except DebateSpecError:  # an asked spec may lie outside the project
        values = None
    parts = [json.dumps([values, project.settings.brand.name], sort_keys=True, default=str).encode()]
    for path in _project_templates(project):
        parts += [path.relative_to(project.root).as_posix().encode(), path.read_bytes()]
    return file_digest(b"\0".join(parts))


def _project_templates(project: Project) -> list[Path]:
    paths = sorted((project.root / "templates").rglob("*"), key=Path.as_posix)
    return [
        path
        for path in paths
        if path.suffix.lower() in TEMPLATE_SUFFIXES and path.is_file() and is_inside(path, project.root)
    ]


@functools.cache
def _code_version() -> bytes:
    """Files' sizes and times, which also tell one state of a checkout from the next."""
    package = Path(__file__).parents[2]
    found = filter(None, map(importlib.util.find_spec, _LIBRARIES))
    paths = [path for pattern in _RENDERING_CODE for path in package.glob(pattern)]
    paths += BUILT_IN_TEMPLATES.rglob("*.*")
    paths += [Path(library.origin) for library in found if library.origin]
    return repr(
        [(path.name, (stat := path.stat()).st_size, stat.st_mtime_ns) for path in sorted(paths)]
    ).encode()

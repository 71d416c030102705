"""Remembers what each export was rendered from, so that an unchanged one is not rendered again."""

import contextlib
import functools
import hashlib
import importlib.util
import json
from pathlib import Path
from typing import Any, NamedTuple

from debatespec.base.files import BUILT_IN_TEMPLATES, is_inside, replace_file, work_folder
from debatespec.base.sandbox import own_template
from debatespec.render.formats.theme import read_project_file
from debatespec.render.output.manifest import project_templates
from debatespec.result import Export
from debatespec.result.export_formats import FORMATS
from debatespec.spec.project.root import Project

_RENDERING_CODE = ("*.py", "account/*.py", "result/*.py", "sandbox/*.py", "render/**/*.py")
_LIBRARIES = ("markdown_it", "jinja2", *(library for row in FORMATS.values() for library in row.libraries))


class RenderInputs(NamedTuple):
    """Digests of what an export is rendered from."""

    state: str = ""
    everything: str = ""


class RenderCache:
    def __init__(self, project: Project) -> None:
        self.project = project

    def inputs(self, state: str, export: Export) -> RenderInputs:
        root = self.project.root
        template = own_template(export.template, root) if export.template else None
        everything = _digest(
            self._shared_inputs,
            state.encode(),
            export.model_dump_json().encode(),
            template.read_bytes() if template else b"",
            read_project_file(export.reference, root, "reference") if export.reference else b"",
        )
        return RenderInputs(_digest(state.encode()), everything)

    def recall(self, path: Path, inputs: RenderInputs) -> list[str] | None:
        """The warnings that its rendering gave, if the file at `path` is what these inputs made."""
        entry = self._entry(path)
        return list(map(str, entry.get("warnings", []))) if entry.get("inputs") == inputs.everything else None

    def has_written(self, path: Path) -> bool:
        """Whether the file is as it was written on this machine."""
        return bool(self._entry(path))

    def is_made_from(self, path: Path, state: str) -> bool:
        return self._entry(path).get("state") == _digest(state.encode())

    def remember(self, path: Path, inputs: RenderInputs, data: bytes, warnings: list[str]) -> None:
        # Without an entry the export is merely rendered again, so a read-only project is no error.
        with contextlib.suppress(OSError):
            if is_inside(self._file(path), self.project.root):
                work_folder(self.project.root, "rendered")
                entry = {"inputs": inputs.everything, "state": inputs.state, "warnings": warnings}
                replace_file(self._file(path), json.dumps(entry | {"file": _digest(data)}).encode())

    def _entry(self, path: Path) -> dict[str, Any]:
        """Empty unless the file is unchanged since it was remembered."""
        with contextlib.suppress(OSError, ValueError, TypeError, KeyError):
            entry = json.loads(self._file(path).read_bytes())
            if entry["file"] == _digest(path.read_bytes()):
                return dict(entry)
        return {}

    def _file(self, path: Path) -> Path:
        return self.project.root / ".debatespec" / "rendered" / f"{_digest(bytes(path.absolute()))[:32]}.json"

    @functools.cached_property
    def _shared_inputs(self) -> bytes:
        root, brand = self.project.root, self.project.settings.brand
        parts = [_code_version(), brand.model_dump_json().encode()]
        if brand.logo:
            parts.append(read_project_file(brand.logo, root, "logo"))
        for path in project_templates(self.project):
            parts += [bytes(path), path.read_bytes()]
        return _digest(*parts).encode()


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


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()

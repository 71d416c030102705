"""Remembers what each export was rendered from, so that an unchanged one is not rendered again."""

import contextlib
import functools
import hashlib
import importlib.util
import json
from pathlib import Path

from debatespec.files import BUILT_IN_TEMPLATES, is_inside, replace_file, work_folder
from debatespec.render.formats.theme import read_project_file
from debatespec.result import Export
from debatespec.result.export_formats import FORMATS
from debatespec.sandbox import TEMPLATE_SUFFIXES, own_template
from debatespec.spec.project.root import Project

_RENDERING_CODE = ("*.py", "account/*.py", "result/*.py", "sandbox/*.py", "render/**/*.py")
_LIBRARIES = ("markdown_it", "jinja2", *(library for row in FORMATS.values() for library in row.libraries))


class RenderCache:
    def __init__(self, project: Project) -> None:
        self.project = project

    def inputs(self, state: str, export: Export) -> str:
        """A digest of everything that the export's bytes depend on."""
        root = self.project.root
        template = own_template(export.template, root) if export.template else None
        return _digest(
            self._shared_inputs,
            state.encode(),
            export.model_dump_json().encode(),
            template.read_bytes() if template else b"",
            read_project_file(export.reference, root, "reference") if export.reference else b"",
        )

    def recall(self, path: Path, inputs: str) -> list[str] | None:
        """The warnings that its rendering gave, if the file at `path` is what these inputs made."""
        with contextlib.suppress(OSError, ValueError, TypeError, KeyError):
            stamp = json.loads(self._file(path).read_bytes())
            if stamp["inputs"] == inputs and stamp["file"] == _digest(path.read_bytes()):
                return [str(warning) for warning in stamp["warnings"]]
        return None

    def remember(self, path: Path, inputs: str, data: bytes, warnings: list[str]) -> None:
        # Without a stamp the export is merely rendered again, so a read-only project is no error.
        with contextlib.suppress(OSError):
            if is_inside(self._file(path), self.project.root):
                work_folder(self.project.root, "rendered")
                stamp = {"inputs": inputs, "file": _digest(data), "warnings": warnings}
                replace_file(self._file(path), json.dumps(stamp).encode())

    def _file(self, path: Path) -> Path:
        return self.project.root / ".debatespec" / "rendered" / f"{_digest(bytes(path.absolute()))[:32]}.json"

    @functools.cached_property
    def _shared_inputs(self) -> bytes:
        root, brand = self.project.root, self.project.settings.brand
        parts = [_code_version(), brand.model_dump_json().encode()]
        if brand.logo:
            parts.append(read_project_file(brand.logo, root, "logo"))
        for path in sorted((root / "templates").rglob("*")):
            if path.suffix.lower() in TEMPLATE_SUFFIXES and path.is_file() and is_inside(path, root):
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

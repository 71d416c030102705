"""`manifest.json`: what a run wrote for a debate. It is checked in, so that a fresh clone knows too."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from debatespec.base.errors import DebateSpecError
from debatespec.base.files import is_inside
from debatespec.base.sandbox import TEMPLATE_SUFFIXES
from debatespec.spec.parsing.source import Source
from debatespec.spec.parsing.yaml_reader import read_yaml
from debatespec.spec.project.root import Project

MANIFEST_FILE = "manifest.json"


@dataclass(frozen=True)
class Manifest:
    sources: str = ""  # a digest of the spec, the brand and the project's templates; empty after a failure
    files: dict[str, str] = field(default_factory=dict)  # digests, by `entry_name`

    @classmethod
    def read(cls, folder: Path) -> "Manifest | None":
        """None also for a damaged one, such as a merge leaves. The next run writes it anew."""
        try:
            fields = json.loads((folder / MANIFEST_FILE).read_bytes())
            return cls(str(fields["sources"]), dict(fields["files"]))
        except (OSError, ValueError, TypeError, KeyError, RecursionError):
            return None

    def text(self) -> str:
        return json.dumps(asdict(self), indent=2, sort_keys=True, ensure_ascii=False) + "\n"


def entry_name(path: Path, folder: Path, project: Project) -> str:
    """A file's name in the debate's folder. One elsewhere starts with `/`, which is the project's root."""
    if path.is_relative_to(folder):
        return path.relative_to(folder).as_posix()
    return "/" + path.relative_to(project.root).as_posix()


def file_digest(data: bytes) -> str:
    """A checkout with CRLF line ends holds the same file."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:32]


def sources_digest(spec: str, project: Project) -> str:
    """Of what shapes the text outputs and is not all in state.json. Of the spec, only its values count."""
    try:
        values = read_yaml(Source.read(project.root / spec))[0]
    except DebateSpecError:  # an asked spec may lie outside the project
        values = None
    parts = [json.dumps([values, project.settings.brand.name], sort_keys=True, default=str).encode()]
    for path in project_templates(project):
        parts += [path.relative_to(project.root).as_posix().encode(), path.read_bytes()]
    return file_digest(b"\0".join(parts))


def project_templates(project: Project) -> list[Path]:
    paths = sorted((project.root / "templates").rglob("*"), key=Path.as_posix)
    return [
        path
        for path in paths
        if path.suffix.lower() in TEMPLATE_SUFFIXES and path.is_file() and is_inside(path, project.root)
    ]


def read_file(path: Path) -> bytes | None:
    """A symbolic link counts as no file, and so is replaced rather than followed."""
    try:
        return None if path.is_symlink() else path.read_bytes()
    except OSError:
        return None


def holds_text(path: Path, text: str) -> bool:
    data = read_file(path)
    return data is not None and data.replace(b"\r\n", b"\n") == text.encode()

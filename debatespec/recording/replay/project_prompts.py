"""Which of the built-in prompts a project has changed, since a change makes a recording stale."""

from collections.abc import Mapping
from pathlib import Path

from debatespec.base.decoding import decode
from debatespec.base.errors import SpecError
from debatespec.base.files import BUILT_IN_TEMPLATES, is_inside, shown
from debatespec.recording.store.compat import RELEASED_PROMPTS
from debatespec.recording.store.records import digest


def project_prompts(root: Path, recorded_copies: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Digests of the project's prompts: those that it changed, and those that it only copied.

    A copy is no override, even after an upgrade has reworded the built-in prompt that it was copied from.
    """
    folder, built_in = root / "templates" / "prompts", BUILT_IN_TEMPLATES / "prompts"
    overrides: dict[str, str] = {}
    copies: dict[str, str] = {}
    if folder == built_in or not folder.is_dir():
        return overrides, copies
    for path in sorted(folder.rglob("*.j2")):
        if not is_inside(path, root):
            raise SpecError(f"{shown(path)} links to a file outside the project. Copy the file in instead.")
        name, own = path.relative_to(folder).as_posix(), _prompt_digest(path)
        original = _prompt_digest(built_in / name) if (built_in / name).is_file() else None
        is_copy = own in (original, recorded_copies.get(name), RELEASED_PROMPTS.get(name))
        (copies if is_copy else overrides)[name] = own
    return overrides, copies


def _prompt_digest(path: Path) -> str:
    return digest(decode(path.read_bytes()).replace("\r\n", "\n").rstrip())

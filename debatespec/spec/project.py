"""The folder that a spec may not leave, with its settings."""

from dataclasses import dataclass
from pathlib import Path

from debatespec.spec.settings import Settings


@dataclass(frozen=True)
class Project:
    root: Path  # absolute and resolved
    settings: Settings
    settings_file: Path | None = None

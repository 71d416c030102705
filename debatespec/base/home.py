"""Where a command runs: the user's own folder, a coding agent's session, or CI."""

import os
from pathlib import Path

from debatespec.base.files import expand_home
from debatespec.base.text import one_line


def home() -> Path:
    return expand_home(os.environ.get("DEBATESPEC_HOME") or "~/.debatespec").absolute()


def agent_session() -> str:
    """The coding agent's session, or an empty string outside one."""
    return one_line(os.environ.get("CLAUDE_CODE_SESSION", ""))


def is_ci() -> bool:
    return os.environ.get("CI", "").strip().lower() not in ("", "0", "false")

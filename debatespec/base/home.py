"""The user's own folder, outside any project, and the coding agent's session within it."""

import os
from pathlib import Path

from debatespec.base.files import expand_home
from debatespec.base.text import one_line


def home() -> Path:
    return expand_home(os.environ.get("DEBATESPEC_HOME") or "~/.debatespec").absolute()


def agent_session() -> str:
    """The coding agent's session, or an empty string outside one."""
    return one_line(os.environ.get("CLAUDE_CODE_SESSION", ""))

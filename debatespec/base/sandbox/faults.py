"""Where a template failed and why, in words for its author."""

import traceback
from collections.abc import Mapping
from typing import Any

import jinja2

from debatespec.base.sandbox.guard import CPU_SECONDS
from debatespec.base.text import one_line, shorten

_TOO_SLOW = f"it ran for over {CPU_SECONDS} seconds. Look for a loop that is too long"
_TOO_LARGE = "it built a value that is too large"


def place_of(error: Exception, name: str) -> str:
    if isinstance(error, jinja2.TemplateSyntaxError):
        return f"{error.filename or name}:{error.lineno}"
    frames = traceback.walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in frames if _is_template(frame.f_globals)]
    return "{}:{}".format(*places[-1]) if places else f"Template {name}"


def reason(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return _TOO_SLOW
    if isinstance(error, MemoryError | OverflowError):
        return _TOO_LARGE
    if isinstance(error, RecursionError):
        return "it nests too deeply, or includes or calls itself without end"
    if isinstance(error, jinja2.TemplateNotFound):
        cure = "An export names one by its path from the spec, and an include by its path in templates/"
        return f"there is no template named {error.name}. {cure}"
    message = error.message if isinstance(error, jinja2.TemplateError) else str(error)
    return shorten(one_line(message or type(error).__name__), 400).rstrip(".")


def _is_template(frame_globals: Mapping[str, Any]) -> bool:
    return "__jinja_exception__" in frame_globals

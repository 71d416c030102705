"""Jinja on plain data. Built-in templates run here; a user's run in a process with time and memory limits."""

from debatespec.base.sandbox.environment import Sandbox, render_template, run_template
from debatespec.base.sandbox.expressions import evaluate
from debatespec.base.sandbox.guard import check_size, is_guarded, limited
from debatespec.base.sandbox.lookup import TEMPLATE_SUFFIXES, built_in_names, own_template

__all__ = [
    "TEMPLATE_SUFFIXES",
    "Sandbox",
    "built_in_names",
    "check_size",
    "evaluate",
    "is_guarded",
    "limited",
    "own_template",
    "render_template",
    "run_template",
]

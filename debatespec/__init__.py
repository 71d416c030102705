"""pytest for decisions: models debate a YAML spec, and the debate replays offline.

The names are imported on first use, because the command line and the pytest plugin must start at once.
"""

TYPE_CHECKING = False  # importing typing for this would slow every start
if TYPE_CHECKING:
    from debatespec.api import load, run, run_all, run_all_async, run_async
    from debatespec.base.errors import DebateSpecError, SpecError
    from debatespec.result import Result
    from debatespec.runner.report import Report
    from debatespec.spec.model import Spec

__all__ = [
    "DebateSpecError",
    "Report",
    "Result",
    "Spec",
    "SpecError",
    "load",
    "run",
    "run_all",
    "run_all_async",
    "run_async",
]


def __getattr__(name: str) -> object:
    from importlib import import_module

    homes = {"DebateSpecError": "base.errors", "SpecError": "base.errors", "Result": "result"}
    if name not in __all__:
        raise AttributeError(f"module 'debatespec' has no attribute {name!r}")
    return getattr(import_module(f"debatespec.{homes.get(name, 'api')}"), name)

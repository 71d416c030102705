"""How a run is to behave."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from debatespec.base.errors import UsageError
from debatespec.base.home import is_ci
from debatespec.base.text import listing
from debatespec.recording.progress import Progress
from debatespec.spec.model import Spec
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.root import find_project, parse_model

RecordMode = Literal["none", "once", "new_episodes", "all"]
RECORD_MODES: tuple[RecordMode, ...] = get_args(RecordMode)
REDO_STEPS = ("summary", "search")

# Each recording holds a lock file and some sockets open.
DEFAULT_JOBS = 64


def record_mode(name: str | None) -> RecordMode:
    """The named mode; by default `once`, or under CI `none`."""
    if name is None:
        return "none" if is_ci() else "once"
    for mode in RECORD_MODES:
        if mode == name.lower().replace("-", "_"):
            return mode
    raise UsageError(f"There is no record mode {name!r}. Use {listing(RECORD_MODES, 'or')}.")


@dataclass(frozen=True)
class Cures:
    """What messages tell a person to do, in the words of whatever started the run."""

    yes: str = "`--yes`"
    consent: str = "Pass `--yes`, or set gates.max_cost in the spec."
    model_flag: str = "--model"
    resume: str = "The same command resumes from there."
    after_pause: str = "Then run the same command again."


@dataclass(frozen=True)
class Options:
    mode: RecordMode
    accept: str | None = None  # the reason to keep a recording although its context or background changed
    redo: str | None = None  # a step to buy again
    model: ModelRef | None = None  # for seats that name none
    output_dir: Path | None = None  # the parent of each spec's folder, in place of exports/
    outputs: Literal["write", "check", "skip"] = "write"
    rules: bool = True  # test the decisions' rules against the project's files
    force: bool = False  # overwrite an ADR or an export's `path` that a person wrote or changed
    yes: bool = False
    confirm: Callable[[str], bool] | None = None  # asks at a terminal
    jobs: int = DEFAULT_JOBS
    exit_first: bool = False
    progress: Progress = field(default_factory=Progress)
    cures: Cures = Cures()

    def __post_init__(self) -> None:
        if self.redo not in (None, *REDO_STEPS):
            raise UsageError(f"Only {listing(REDO_STEPS, 'or')} can be redone, not {self.redo!r}.")
        if self.accept is not None and not self.accept.strip():
            raise UsageError('Give a reason with `--accept`, such as `--accept "Fixed a typo"`.')
        if self.mode == "all" and (self.accept or self.redo):
            raise UsageError(
                "`--record-mode all` keeps no turn, so it takes neither `--accept` nor `--redo`."
            )

    @property
    def may_write(self) -> bool:
        """Whether the run may change a cassette."""
        return self.mode != "none" or bool(self.accept or self.redo)

    def folder_of(self, spec: Spec) -> Path:
        return (self.output_dir or spec.project.root / "exports") / spec.name


def default_model(written: str | None, flag: str = "--model") -> ModelRef | None:
    return None if written is None else parse_model(written, find_project(Path.cwd()).settings, flag)

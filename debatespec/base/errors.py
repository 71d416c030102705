"""Every error that a user is meant to read. A message names the file, the place and the cure.

DebateSpecError
├── UsageError        a flag, a variable or a path on the command line
│   └── SpecError     a spec, its context or the settings
├── SetupError        a key, a program or a library is missing
├── CassetteError     a recording is absent, damaged or too new
│   ├── StaleError    a recording answers another question
│   └── SealError     a sign-off does not cover the recording
├── RenderError       a template or an export
└── PublishError      a publishing target
"""

from collections.abc import Sequence
from enum import IntEnum


class ExitCode(IntEnum):
    """pytest's exit codes."""

    OK = 0
    FAILED = 1
    INTERRUPTED = 2
    INTERNAL_ERROR = 3
    USAGE_ERROR = 4
    NOTHING_COLLECTED = 5


class DebateSpecError(Exception):
    exit_code = ExitCode.FAILED


class UsageError(DebateSpecError):
    exit_code = ExitCode.USAGE_ERROR


class SpecError(UsageError):
    pass


class SetupError(DebateSpecError):
    pass


class CassetteError(DebateSpecError):
    pass


class StaleError(CassetteError):
    turned: Sequence[str] = ()  # the findings that a change of numbers has overturned


class SealError(CassetteError):
    pass


class RenderError(DebateSpecError):
    pass


class PublishError(DebateSpecError):
    pass

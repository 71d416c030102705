"""What the two Google targets share: the optional extra, credentials, and errors in plain words."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from debatespec.base.errors import DebateSpecError, PublishError, SetupError
from debatespec.base.text import shorten

STORAGE_EMULATOR = "STORAGE_EMULATOR_HOST"
BIGQUERY_EMULATOR = "BIGQUERY_EMULATOR_HOST"
REQUEST_SECONDS = 30
RETRY_SECONDS = 20  # the clients' own limits are 2 and 10 minutes

_SCOPES = ["https://www.googleapis.com/auth/cloud-platform"]
_LOG_IN = "Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS."
_ENABLE_BILLING = "Link a billing account to the project: without one, Google refuses to write there."
_CURES = {
    400: "Check the target in the settings.",
    401: _LOG_IN,
    403: "Grant this account the right to read and write there.",
    404: "Create it, or correct its name in the settings.",
}


def credentials(emulator_variable: str) -> Any:
    """Anonymous beside any emulator, so that a trial can neither find a real account nor write to one."""
    import google.auth
    from google.auth.credentials import AnonymousCredentials
    from google.auth.exceptions import DefaultCredentialsError

    if host := os.environ.get(emulator_variable):
        if not host.startswith(("http://", "https://")):
            raise SetupError(f"{emulator_variable} has no scheme. Write it as http://HOST:PORT.")
        return AnonymousCredentials()  # type: ignore[no-untyped-call]
    for other in (STORAGE_EMULATOR, BIGQUERY_EMULATOR):
        if os.environ.get(other):
            raise SetupError(
                f"{other} is set and {emulator_variable} is not, so this would reach the real service. "
                "Set both or neither, or choose targets with --to."
            )
    try:
        return google.auth.default(scopes=_SCOPES)[0]
    except DefaultCredentialsError:
        raise SetupError(f"No Google credentials were found. {_LOG_IN}") from None


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except DebateSpecError:
        raise
    except ImportError:
        raise SetupError("This target needs the google extra: pip install 'debatespec[google]'") from None
    except Exception as error:  # the clients, their auth library and requests share no narrower base class
        status = getattr(error, "code", None)
        is_login = type(error).__module__.startswith("google.auth")
        cure = _LOG_IN if is_login else _CURES.get(status if isinstance(status, int) else 0)
        if status == 403 and "billing" in str(error).lower():
            cure = _ENABLE_BILLING
        problem = shorten(str(error) or type(error).__name__, 500).rstrip(".")
        raise PublishError(f"{problem}. {cure or 'Check the network and the service.'}") from None

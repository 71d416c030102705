"""A key that a command of the user's prints, such as a cloud's short-lived token."""

import asyncio
import math
import subprocess
import time

from debatespec.base.errors import SetupError
from debatespec.base.text import one_line
from debatespec.providers.endpoints import Provider, fits_a_header

# The clouds' commands hand out a token that they have kept, with five minutes or more left to run.
_KEPT_SECONDS = 240.0
_TIMEOUT = 60.0


class KeySource:
    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._key = provider.key
        self._fetched_at = -math.inf
        self._fetching = asyncio.Lock()

    async def key(self) -> str:
        """Raises SetupError if the command fails."""
        if self._provider.key_command:
            async with self._fetching:
                if time.monotonic() - self._fetched_at > _KEPT_SECONDS:
                    self._key = await asyncio.to_thread(self._fetch)
                    self._fetched_at = time.monotonic()
        return self._key

    def reject(self, key: str) -> bool:
        """Has the next request fetch another. False if there is no other to fetch."""
        if key == self._key:
            self._fetched_at = -math.inf
        return bool(self._provider.key_command)

    def _fetch(self) -> str:
        origin, cure = self._provider.key_origin, "Run it by hand: you may need to sign in."
        try:
            done = subprocess.run(
                self._provider.key_command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIMEOUT,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise SetupError(f"{origin} did not end in {_TIMEOUT:g} s. {cure}") from None
        except OSError as error:
            raise SetupError(f"{origin} could not be started: {error.strerror}. {cure}") from None
        if done.returncode:
            complaint = one_line(done.stderr.decode(errors="replace"))[-300:] or "no message"
            raise SetupError(f"{origin} exited with {done.returncode} ({complaint}). {cure}")
        key = done.stdout.decode("utf-8-sig", "replace").strip()
        if not key or " " in key or not fits_a_header(key):
            raise SetupError(f"{origin} must print the key alone, on one line.")
        return key

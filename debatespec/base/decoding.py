"""Bytes to text, however an editor saved them."""

import errno
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from debatespec.base.limits import megabytes

_CARRIAGE_RETURN = re.compile(r"\r(?:\r?\n)?")
_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
# A spec or a template is too short to tell code pages apart, so it may use only one.
PROJECT_ENCODINGS = (*_UNICODE, "cp1252")
# What Windows, Excel and the web save. Each rarer candidate would win some short files that are in these.
CONTEXT_ENCODINGS = (
    *PROJECT_ENCODINGS,
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874", "koi8-r"),
    *("cp932", "euc-jp", "iso-2022-jp", "gb18030", "big5", "cp949", "cp850", "cp866", "mac-roman"),
    *("iso8859-1", "iso8859-2", "iso8859-5", "iso8859-7", "iso8859-9", "iso8859-15", "shift_jis", "euc-kr"),
)


class Encoding(NamedTuple):
    name: str  # of a Python codec
    confidence: float


def encoding_of(data: bytes, candidates: Sequence[str] = PROJECT_ENCODINGS) -> Encoding:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=candidates, compat_names=False)
    return Encoding(found["encoding"] or "utf-8", found["confidence"])


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text with no BOM and with LF line ends."""
    text = data.decode(encoding or encoding_of(data).name, errors="replace")
    return _CARRIAGE_RETURN.sub("\n", text.lstrip("\ufeff"))


def read_bytes(path: Path, limit: int) -> bytes:
    """A regular file's bytes. An OSError's `strerror` says why not."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not a regular file")  # opening a pipe would wait for ever
    if path.stat().st_size > limit:
        raise OSError(errno.EFBIG, f"It is larger than the limit of {megabytes(limit)}")
    return path.read_bytes()

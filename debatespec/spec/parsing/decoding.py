"""Bytes to text, however an editor saved them."""

import codecs
import errno
from pathlib import Path

from debatespec.spec.limits import megabytes

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, as text with no BOM and with LF line ends."""
    text = data.decode(_encoding(data), errors="replace")
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int) -> bytes:
    """A regular file's bytes. An OSError's `strerror` says why not."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not a regular file")  # opening a pipe would wait for ever
    if path.stat().st_size > limit:
        raise OSError(errno.EFBIG, f"It is larger than the limit of {megabytes(limit)}")
    return path.read_bytes()


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data and len(data) % 2 == 0:
        # Spaces, line ends and ASCII put their zero bytes on one side of each UTF-16 unit.
        first, second = data[0::2].count(0), data[1::2].count(0)
        spaced = data.count(b" \0") + data.count(b"\n\0") + data.count(b"\0 ") + data.count(b"\0\n")
        if max(first, second) * 4 >= len(data) or (spaced and not _is_valid_utf8_prose(data)):
            encoding = "utf-16-le" if second > first else "utf-16-be"
            if _is_valid(data, encoding):
                return encoding
    if _is_valid(data, "utf-8"):
        return "utf-8"
    # A stray byte must not garble a file that is UTF-8 everywhere else.
    lenient = data.decode("utf-8", errors="replace")
    damaged = lenient.count("\ufffd")
    sound = len(lenient) - len(lenient.encode("ascii", errors="ignore")) - damaged
    return "utf-8" if sound >= damaged else "cp1252"


def _is_valid_utf8_prose(data: bytes) -> bool:
    return data.count(0) * 50 < len(data) and _is_valid(data, "utf-8")


def _is_valid(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True

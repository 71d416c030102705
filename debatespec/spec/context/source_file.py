"""One file of the context, from its bytes to its text."""

import hashlib
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from debatespec.base.decoding import CONTEXT_ENCODINGS, Encoding, decode, encoding_of, read_bytes
from debatespec.base.errors import SpecError
from debatespec.base.text import quoted
from debatespec.sources.items import ContextItem
from debatespec.sources.readers import PLAIN_TEXT, Reading, UnreadableError, reader_for
from debatespec.spec.context.entry import ContextEntry
from debatespec.spec.context.matching import relative
from debatespec.spec.model import Spec
from debatespec.spec.paths import refusal
from debatespec.spec.project.locate import real_path
from debatespec.spec.protocol_rules import PROTOCOL_RULES

_SECRET_NAME = re.compile(
    r"\.env(rc)?|\.env\.(?!(example|sample|template|dist)$).*|.*\.env|id_(rsa|dsa|ecdsa|ed25519)(_sk)?"
    r"|[._]netrc|\.(npmrc|pypirc|pgpass|htpasswd|git-credentials)|credentials(\.json)?"
    r"|.*\.(key|p12|pfx|ppk|jks|keystore|tfstate)"
)
# The header alone is not a key: code that handles keys mentions it.
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY( BLOCK)?-----[\s\S]{0,200}?[A-Za-z0-9+/]{40}"
    r"|^PuTTY-User-Key-File-\d:"
)
_SECRET = "looks like it holds secrets, which would reach the models and the cassette. Leave it out."
_CONTROL = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f\ufffd]")
_READ_AS_UTF8 = ("ascii", "utf-8", "utf-8-sig")
_SURE_CONFIDENCE = 0.2
_READINGS_KEPT = 600
# A run reads a spec's context several times, and many specs may share it.
_readings: dict[tuple[str, str], Reading | UnreadableError] = {}


class SourceFile:
    """A SpecError refuses the spec. An UnreadableError refuses the file, which a folder then skips."""

    def __init__(self, spec: Spec, path: Path, entry: ContextEntry) -> None:
        self.path, self.entry, self.name = path, entry, relative(spec, path)
        if message := refusal(spec, f"./{self.name}"):
            raise SpecError(message)
        if any(_SECRET_NAME.fullmatch(each.name.lower()) for each in (path, real_path(path))):
            raise SpecError(f"{quoted(self.name)} {_SECRET}")
        self.reader = reader_for(path.name)
        if self.reader.is_text and (entry.read_as or PROTOCOL_RULES[spec.protocol].raises_findings):
            self.reader = PLAIN_TEXT

    @cached_property
    def data(self) -> bytes:
        try:
            return read_bytes(self.path, self.reader.most_bytes)
        except OSError as error:
            raise UnreadableError(f"cannot be read. {error.strerror}.", "Fix it") from None

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @property
    def reader_id(self) -> str:
        asked = {"as": self.entry.read_as, "encoding": self.entry.encoding} if self.reader.is_text else {}
        options = [f"{key}={value}" for key, value in asked.items() if value]
        if self.reader.has_notes and self.entry.notes:
            options.append("notes=true")
        return " ".join([f"{self.reader.name}/{self.reader.version}", *options])

    def read(self) -> tuple[ContextItem, list[str]]:
        """The item, and what is doubtful in it."""
        key = self.sha256, self.reader_id
        if key not in _readings:
            if len(_readings) >= _READINGS_KEPT:
                del _readings[next(iter(_readings))]
            try:
                _readings[key] = self._reading()
            except UnreadableError as error:
                _readings[key] = UnreadableError(error.fault, error.cure)  # without the frames that hold data
        if isinstance(reading := _readings[key], UnreadableError):
            raise UnreadableError(reading.fault, reading.cure)
        if _PRIVATE_KEY.search(reading.text):
            raise SpecError(f"{quoted(self.name)} {_SECRET}")
        item = ContextItem(self.name, reading.text, self.sha256, self.reader_id, reading.encoding)
        return item, [f"{quoted(self.name)} {doubt}" for doubt in reading.doubts]

    def _reading(self) -> Reading:
        if not self.data:
            return Reading("")
        if not self.reader.takes_text:
            return self.reader.read(self.name, self.data, notes=self.entry.notes)
        named = self.entry.encoding
        encoding = Encoding(named, 1) if named else encoding_of(self.data, CONTEXT_ENCODINGS)
        text = decode(self.data, encoding.name).rstrip("\x1a")
        self._check_is_text(text)
        text = text.replace("\0", "")  # fixed-width exports pad with it
        reading = Reading(text) if self.reader is PLAIN_TEXT else self.reader.read(self.name, text)
        return Reading(
            reading.text,
            (*reading.doubts, *_encoding_doubts(reading.text, encoding)),
            None if encoding.name in _READ_AS_UTF8 else encoding.name,
        )

    def _check_is_text(self, text: str) -> None:
        sample = text[:8192]
        is_garbled = (
            len(_CONTROL.findall(sample)) > max(2, len(sample) // 50)
            or text.count("\0") * 50 > len(text) + 50
        )
        if is_garbled and self.entry.encoding:
            raise UnreadableError(f"is not {self.entry.encoding} text.", "Correct its `encoding`")
        if is_garbled or self.data.startswith(b"%PDF-"):
            raise UnreadableError("is not text.", "Save it as text, .docx, .xlsx, .pptx or .pdf")


def _encoding_doubts(text: str, encoding: Encoding) -> Iterator[str]:
    """A few letters fit many code pages, so a person is shown them."""
    is_guess = encoding.confidence < _SURE_CONFIDENCE and encoding.name not in _READ_AS_UTF8
    if found := re.search("[^\x00-\x7f]" if is_guess else "\ufffd", text):
        fault = f"is not UTF-8, and {encoding.name} is a guess" if is_guess else "has letters that were lost"
        sample = quoted(text[max(0, found.start() - 15) : found.start() + 45])
        cure = "If that is wrong, save it as UTF-8, or write `{path: ..., encoding: ...}` for it."
        yield f"{fault}. It reads {sample}. {cure}"

"""One file of the context, from its bytes to its text."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from debatespec.base.decoding import CONTEXT_ENCODINGS, Encoding, decode, encoding_of, read_bytes
from debatespec.base.secrets import Secret, masked, secrets_in
from debatespec.base.text import listing, plural, quoted
from debatespec.sources.items import ContextItem
from debatespec.sources.places import place_of
from debatespec.sources.readers import PLAIN_TEXT, Reading, reader_for
from debatespec.sources.readers.blocks import UnreadableError
from debatespec.spec.context.entry import ContextEntry
from debatespec.spec.context.outputs import without_agents_block
from debatespec.spec.model import Spec
from debatespec.spec.protocol_rules import PROTOCOL_RULES

_CONTROL = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f\ufffd]")
_READ_AS_UTF8 = ("ascii", "utf-8", "utf-8-sig")
_SURE_CONFIDENCE = 0.2
_SECRETS_SHOWN = 8
_READINGS_KEPT = 600
# A run reads a spec's context several times, and many specs may share it.
_readings: dict[tuple[str, str], Reading | UnreadableError] = {}


class MaskingNotice(str):
    """A warning that gives the places of a file's secrets."""


class SourceFile:
    """Every file that a seat reads comes through here, so no secret in one gets further."""

    def __init__(self, spec: Spec, name: str, path: Path, entry: ContextEntry) -> None:
        self.name, self.path, self.entry = name, path, entry
        self._keys = spec.project.keys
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
        text, doubts = reading.text, [f"{quoted(self.name)} {doubt}" for doubt in reading.doubts]
        if secrets := secrets_in(text, self._keys):
            doubts.append(_masking_notice(self.name, text, secrets))
            text = masked(text, self._keys)
        item = ContextItem(self.name, text, self.sha256, self.reader_id, reading.encoding)
        return item, doubts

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
        text = without_agents_block(text)
        reading = Reading(text) if self.reader is PLAIN_TEXT else self.reader.read(self.name, text)
        return Reading(
            reading.text,
            (*reading.doubts, *_encoding_doubts(reading.text, encoding, self._keys)),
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


def _masking_notice(name: str, text: str, secrets: Sequence[Secret]) -> MaskingNotice:
    lines = ((secret.kind, text.count("\n", 0, secret.start) + 1) for secret in secrets[:_SECRETS_SHOWN])
    places = [f"{kind} at {place_of(name, text, line) or f'line {line}'}" for kind, line in lines]
    more = [f"{len(secrets) - len(places):,} more"] if len(secrets) > len(places) else []
    count = plural(len(secrets), "secret")
    return MaskingNotice(f"{quoted(name)} holds {count}, masked for the seats: {listing([*places, *more])}.")


def _encoding_doubts(text: str, encoding: Encoding, keys: Sequence[str]) -> Iterator[str]:
    """A few letters fit many code pages, so a person is shown them."""
    is_guess = encoding.confidence < _SURE_CONFIDENCE and encoding.name not in _READ_AS_UTF8
    if found := re.search("[^\x00-\x7f]" if is_guess else "\ufffd", text):
        fault = f"is not UTF-8, and {encoding.name} is a guess" if is_guess else "has letters that were lost"
        shown = masked(text, keys)
        place = shown.find(found[0])
        sample = quoted(shown[max(0, place - 15) : place + 45])
        cure = "If that is wrong, save it as UTF-8, or write `{path: ..., encoding: ...}` for it."
        yield f"{fault}. It reads {sample}. {cure}"

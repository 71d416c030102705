"""An entry of a spec's `context`: a path, and how to read it."""

import codecs
from typing import Annotated, Literal

from pydantic import Field

from debatespec.base.text import quoted
from debatespec.spec.parsing.keys import Keys
from debatespec.spec.parsing.values import TEXT_SCHEMA, Reads, Switch, Text, keyword, read_line

# Python lists these among its codecs, but no file is saved in them.
_NOT_ENCODINGS = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined")


def _read_encoding(value: object) -> str:
    written = read_line(value)
    try:
        name = codecs.lookup(written).name
        if name not in _NOT_ENCODINGS and "a".encode(name):
            return name
    except LookupError:
        pass
    raise ValueError(f"{quoted(written)} is not known. Name one such as `utf-8`, `cp1251` or `shift_jis`.")


class ContextEntry(Keys):
    """A path, or a map."""

    short_form = "path"

    path: Text = Field(description="A file, folder or glob, relative to the spec.")
    encoding: Annotated[str, Reads(_read_encoding, TEXT_SCHEMA)] | None = Field(
        default=None, description="The encoding of its text files. By default it is detected."
    )
    read_as: Annotated[Literal["text"], keyword(Literal["text"])] | None = Field(
        default=None, alias="as", description="`text` reads HTML, e-mail, notebooks and RTF as their source."
    )
    notes: Switch = Field(default=False, description="Whether the speaker notes of its decks are read.")

"""The base of every value in a result, and the values that several of its parts hold."""

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Quotation(Value):
    text: str
    verified: bool
    file: str | None = None
    line: int | None = None
    place: str | None = None  # in a document, where a line means little: page 3, slide 2 or Costs!B5
    words: str = ""  # the source's own, as whole sentences or a whole row; `text` is what the model wrote

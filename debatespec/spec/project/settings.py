"""A project's settings. They are trusted, as a conftest.py is."""

import re
import shlex
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from debatespec.base.text import quoted
from debatespec.result import Price
from debatespec.spec.model_ref import PROVIDER_NAME, Command, ModelRef, Wire
from debatespec.spec.parsing.keys import FROM_FILE, Keys
from debatespec.spec.parsing.values import (
    ONE_OR_MANY,
    Dollars,
    Line,
    Prose,
    Reads,
    Switch,
    Text,
    keyword,
    matching,
    number,
    read_filled,
    switch_of,
    whole,
)
from debatespec.spec.project.locate import DEFAULT_SPEC_PATH

HEADER_NAME = "[A-Za-z0-9][A-Za-z0-9_.-]*"


def _read_url(value: object) -> str:
    text = read_filled(value)
    try:
        parts = urlsplit(text)
        is_url = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_url = False
    if not is_url or re.search(r"\s", text):
        raise ValueError("this is not an HTTP address. Write it as `https://host/v1`.")
    return text


def _read_variable(value: object) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", text := read_filled(value)):
        raise ValueError("this is not a variable's name. Give the name, as in `TEAM_API_KEY`, never the key.")
    return text


def _read_header_value(value: object) -> str:
    if not ((text := read_filled(value)).isascii() and text.isprintable()):
        raise ValueError("a header cannot hold a line break or a character outside ASCII.")
    return text


def _read_key_command(value: object) -> list[str]:
    words = shlex.split(value) if isinstance(value, str) else value
    if not words or not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise ValueError('expected a command. Write it as `["gcloud", "auth", "print-access-token"]`.')
    return words


def _read_colour(value: object) -> str:
    digits = (text := read_filled(value)).removeprefix("#")
    if not re.fullmatch("([0-9A-Fa-f]{3}){1,2}", digits):
        raise ValueError(f"{quoted(text)} is not a colour. Write it as `#1F4E79`.")
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)).upper()


def _read_commands(value: Any) -> Any:
    if isinstance(value, dict):
        switches = {name: switch_of(each) for name, each in value.items()}
        return {name: {} if on else value[name] for name, on in switches.items() if on is not False}
    return {read_filled(name): {} for name in (value if isinstance(value, list) else [value])}


def _read_markdown(value: object) -> str | Literal[False]:
    switch = switch_of(value)
    return read_filled(value) if switch is None else (switch and "DECISIONS.md")


Seconds = Annotated[float, number(0.001, 86_400)]
Concurrency = Annotated[int, whole(1, 10_000)]
Colour = Annotated[str, Reads(_read_colour, {})]
HeaderName = Annotated[str, matching(HEADER_NAME, "Give a header's name alone."), AfterValidator(str.lower)]
ProviderName = Annotated[
    str, matching(PROVIDER_NAME, "Use letters, digits, `_` and `-`."), AfterValidator(str.lower)
]


class ProviderSettings(Keys):
    """Tunes a built-in provider, or with `wire` names a new one."""

    cures = dict.fromkeys(("key", "api_key"), "Keep the key in a variable, and name that in `key_env`.")
    cures |= {"token_command": "Write `key_command`."}

    wire: Annotated[Wire, keyword(Wire)] | None = None
    base_url: Annotated[str, Reads(_read_url, {})] | None = None
    key_env: Annotated[str, Reads(_read_variable, {})] | None = None
    key_command: Annotated[list[str], Reads(_read_key_command, {})] | None = None  # prints a fresh key
    key_header: HeaderName | None = None
    headers: dict[HeaderName, Annotated[str, Reads(_read_header_value, {})]] = Field(default={}, repr=False)
    concurrency: Concurrency | None = None
    timeout: Seconds | None = None
    retries: Annotated[int, whole(0, 100)] | None = None
    context_window: Annotated[int, whole(1, 100_000_000)] | None = None


class CommandSettings(Keys):
    """Its presence enables cli/claude, cli/codex or cli/gemini."""

    program: Text | None = None
    args: list[Prose] = Field(default=[])
    use_key: Switch | None = None  # hands it the maker's API key, which it then bills
    subscription: Switch = False  # its sign-in is paid for by the month, so its use counts as free
    timeout: Seconds | None = None
    concurrency: Concurrency | None = None


class PriceKeys(Keys):
    input: Dollars
    output: Dollars
    cached_input: Dollars | None = None


def _read_price(value: object) -> Price:
    return Price(**dict(PriceKeys.model_validate(value, context=FROM_FILE)))


class Brand(Keys):
    """Colours are #RRGGBB; the logo's path is relative to the project."""

    name: Line | None = None
    primary: Colour | None = None
    accent: Colour | None = None
    font: Line | None = None
    logo: Text | None = None


class GcsTarget(Keys):
    short_form = "bucket"

    bucket: Line
    prefix: Prose = "decisions"
    project: Line | None = None


class BigQueryTarget(Keys):
    short_form = "table"

    table: Line  # project.dataset.table
    embeddings: ModelRef | None = None


class Publish(Keys):
    markdown: Annotated[str | Literal[False], Reads(_read_markdown, {})] = "DECISIONS.md"
    gcs: GcsTarget | None = None
    bigquery: BigQueryTarget | None = None


PricedModel = Annotated[str, Reads(lambda value: ModelRef.model_validate(value).id, {})]


class Settings(Keys):
    specs: Annotated[list[Text], ONE_OR_MANY] = Field(default=[DEFAULT_SPEC_PATH])
    # Dealt in turn to seats that name none; `model = "..."` gives one.
    models: Annotated[list[ModelRef], ONE_OR_MANY] = Field(default=[])
    providers: dict[ProviderName, ProviderSettings] = Field(default={})
    commands: Annotated[
        dict[Annotated[str, keyword(Command)], CommandSettings], Reads(_read_commands, {})
    ] = Field(default={})
    prices: dict[PricedModel, Annotated[Price, Reads(_read_price, {})]] = Field(default={})  # by provider/id
    records: Annotated[list[Text], ONE_OR_MANY] = Field(default=[])  # folders of existing decision records
    brand: Brand = Field(default_factory=Brand)
    publish: Publish = Field(default_factory=Publish)

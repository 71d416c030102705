"""A project's settings. They are trusted, as a conftest.py is."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from debatespec.result import Price
from debatespec.spec.model_ref import ModelRef

Wire = Literal["anthropic", "openai", "gemini", "perplexity", "openrouter", "ollama", "compatible"]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class ProviderSettings(Section):
    """Tunes a built-in provider, or with `wire` names a new one."""

    wire: Wire | None = None
    base_url: str | None = None
    key_env: str | None = None
    concurrency: int | None = None
    timeout: float | None = None
    retries: int | None = None
    context_window: int | None = None


class CommandSettings(Section):
    """Its presence enables cli/claude, cli/codex or cli/gemini."""

    program: str | None = None
    args: list[str] = []
    timeout: float | None = None
    concurrency: int | None = None


class Brand(Section):
    """Colours are #RRGGBB; the logo's path is relative to the project."""

    name: str | None = None
    primary: str | None = None
    accent: str | None = None
    font: str | None = None
    logo: str | None = None


class GcsTarget(Section):
    bucket: str
    prefix: str = "decisions"
    project: str | None = None


class BigQueryTarget(Section):
    table: str  # project.dataset.table
    embeddings: ModelRef | None = None


class Publish(Section):
    markdown: str | Literal[False] = "DECISIONS.md"
    gcs: GcsTarget | None = None
    bigquery: BigQueryTarget | None = None


class Settings(Section):
    specs: list[str] = ["specs"]
    models: list[ModelRef] = []  # dealt in turn to seats that name none; `model = "..."` gives one
    providers: dict[str, ProviderSettings] = {}
    commands: dict[str, CommandSettings] = {}
    prices: dict[str, Price] = {}  # by provider/id
    brand: Brand = Brand()
    publish: Publish = Publish()

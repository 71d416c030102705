"""A model and its options, as a spec or the settings name it."""

from pydantic import BaseModel, ConfigDict


class ModelRef(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: str  # provider/id, or "local" for the local embedding model
    temperature: float | None = None
    max_tokens: int | None = None
    effort: str | None = None
    seed: int | None = None

    @property
    def provider(self) -> str:
        return self.id.partition("/")[0]

    @property
    def name(self) -> str:
        """The id as the provider knows it."""
        return self.id.partition("/")[2]

"""Which model answers for a seat that names none."""

from collections.abc import Iterable, Sequence

from debatespec.base.errors import SetupError
from debatespec.providers import catalog
from debatespec.recording.store.records import TurnRecord
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.plan import Plan, Seat

_SPECIALISTS = ("embeddings", "researcher", "expert")

_NO_MODEL = """\
The spec names no model, and no key is set. Do one of these, then run it again:
  A key         export ANTHROPIC_API_KEY=...  (or OPENAI_API_KEY, or GEMINI_API_KEY)
  Ollama        ollama pull smollm2:1.7b, and add {flag} ollama/smollm2:1.7b  (free, on this machine)
  OpenRouter    export OPENROUTER_API_KEY=..., and add {flag} openrouter/MAKER/MODEL
  An agent CLI  put [commands.claude] in debatespec.toml, and add {flag} cli/claude  (or codex, or gemini)"""


class DefaultModels:
    def __init__(
        self,
        plan: Plan,
        flag: ModelRef | None,
        kept: Iterable[TurnRecord],
        recorded: Iterable[TurnRecord],
        flag_name: str,
    ) -> None:
        """`kept` turns still hold, and bind their seat to their model. `recorded` ones only suggest it."""
        self._plan = plan
        self._settings = plan.spec.project.settings
        self._flag = flag
        self._flag_name = flag_name
        self._kept = _models_by_seat(kept)
        self._recorded = _models_by_seat(recorded)

    def model_for(self, seat: Seat) -> ModelRef:
        """The model of the first run; later runs offset its seed."""
        model = seat.model or self._kept.get(seat.name) or self._default(seat)
        if model is None:
            raise SetupError(_NO_MODEL.format(flag=self._flag_name))
        return model

    def _default(self, seat: Seat) -> ModelRef | None:
        match seat.role:
            case "embeddings":
                return self._recorded.get(seat.name) or catalog.default_embeddings(self._settings)
            case "researcher" | "expert" if seat.name in self._recorded:
                return self._recorded[seat.name]
            case "researcher" | "expert" if catalog.is_ready("perplexity", self._settings):
                return catalog.SEARCH_MODEL
            case "researcher":
                models = (self.model_for(self._plan.officials["moderator"]), *self._debating())
                searching = (
                    each for each in models if catalog.can_search(each, self._settings, is_named=False)
                )
                return next(searching, catalog.SEARCH_MODEL)
            case "expert":
                return self.model_for(self._plan.officials["moderator"])
            case "judge":
                return self._flag or self._outsider() or self.model_for(self._plan.officials["moderator"])
            case "moderator":
                outsider = self._outsider() if seat in self._plan.voters else None
                return self._flag or outsider or next(iter(self._debating()), None) or self._dealt(seat, 0)
        return self._flag or self._dealt(seat, self._undeclared().index(seat))

    def _pool(self) -> Sequence[ModelRef]:
        # A key that happens to be set must not send a debate that was recorded locally to a vendor.
        recorded = [model for name, model in self._recorded.items() if name not in _SPECIALISTS]
        return self._settings.models or recorded or catalog.default_models(self._settings)

    def _dealt(self, seat: Seat, place: int) -> ModelRef | None:
        if seat.name in self._recorded and not self._settings.models:
            return self._recorded[seat.name]
        pool = self._pool()
        return pool[place % len(pool)] if pool else None

    def _outsider(self) -> ModelRef | None:
        """A model of a maker that is not debating; failing that, at least another model."""
        debating = [model.id for model in self._debating()]
        families = set(map(catalog.family, debating))
        others = [model for model in self._pool() if model.id not in debating]
        return min(others, key=lambda model: catalog.family(model.id) in families, default=None)

    def _debating(self) -> list[ModelRef]:
        return [self.model_for(seat) for seat in self._plan.seats if seat.files is None]

    def _undeclared(self) -> list[Seat]:
        return [seat for seat in self._plan.seats if seat.files is None and seat.model is None]


def _models_by_seat(records: Iterable[TurnRecord]) -> dict[str, ModelRef]:
    return {record.seat: record.model for record in records if record.model and record.run == 1}

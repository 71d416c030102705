"""How much of the context one call may carry."""

from debatespec.sources.items import BYTES_A_TOKEN, ContextItem
from debatespec.spec.model import Spec
from debatespec.spec.paths import located
from debatespec.spec.protocol_rules import PROTOCOL_RULES

DEFAULT_TOKENS = 50_000
# The rest of a window is for instructions, the other seats' turns, the reply, and text dense in tokens.
_SHARE_OF_A_WINDOW = 0.4
_LEAST_SHARE_FOR_FOLDERS = 0.2
_BYTES_OF_TAGS = 45  # around a file in a prompt


def budget_bytes(spec: Spec) -> int | None:
    """None where all is read whole."""
    if spec.context_budget == "all" or PROTOCOL_RULES[spec.protocol].raises_findings:
        return None
    return BYTES_A_TOKEN * (spec.context_budget or _default_tokens(spec))


def has_folders(spec: Spec) -> bool:
    return any(not located(spec, written).is_file() for written in spec.context)


def size_of_tags(name: str) -> int:
    return len(name.encode(errors="replace")) + _BYTES_OF_TAGS


def size_in_a_prompt(item: ContextItem) -> int:
    return size_of_tags(item.path) + len(item.text.encode(errors="replace"))


def room_for_folders(budget: int, named: int) -> int:
    """Files that are named outright are read whole, but they never crowd the folders out."""
    return max(budget - named, int(budget * _LEAST_SHARE_FOR_FOLDERS))


def _default_tokens(spec: Spec) -> int:
    settings = spec.project.settings
    seats = [seat.model or spec.model for seat in spec.listed_seats] or [spec.model]
    models = [*seats, spec.moderator.model, spec.judge, *(() if all(seats) else settings.models)]
    providers = (settings.providers.get(model.provider) for model in models if model)
    windows = [each.context_window for each in providers if each and each.context_window]
    return min([DEFAULT_TOKENS, *(int(window * _SHARE_OF_A_WINDOW) for window in windows)])

"""What a search would find today, that the seats did not read."""

from collections.abc import Iterator, Mapping, Sequence

from debatespec.base.errors import DebateSpecError
from debatespec.base.text import plural
from debatespec.recording.replay.accepted import latest_inputs
from debatespec.recording.store.records import Recording
from debatespec.sources.excerpts import meaning_of
from debatespec.spec.context.files import context_of
from debatespec.spec.context.remarks import names_of
from debatespec.spec.model import Spec

_CURE = "The recording stands. To debate on that, run with `--redo search`."


def news_of_a_search(spec: Spec, recording: Recording, words: Mapping[str, Sequence[str]]) -> Iterator[str]:
    try:
        context = context_of(spec)
    except DebateSpecError as error:
        yield f"The folders could not be searched again. {error}"
        return
    if context.search_again is None:
        yield f"The folders now fit the budget, and would be read whole. {_CURE}"
        return
    files = latest_inputs(recording).context
    read = {(file.path, meaning_of(passage)) for file in files for passage in file.passages}
    new = [
        f"{item.path}, {passage.place}" if passage.place else f"{item.path}:{passage.line}"
        for item in context.search_again(words).items
        for passage in item.passages
        if (item.path, meaning_of(passage)) not in read
    ]
    if new:
        count = plural(len(new), "passage")
        yield f"A search today finds {count} that the seats did not read: {names_of(new)}. {_CURE}"

"""The HTTP exchanges behind the turns.

Every request repeats the context, and most repeat other seats' speeches. So a body is held as a tuple of
parts, cut so that the same text is always the same part, which a journal and a cassette hold once.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from debatespec.providers.outcomes import Exchange
from debatespec.recording.store.records import Interaction
from debatespec.recording.store.yaml_io import Repeated

Evidence = dict[str, list[Interaction]]  # by the id of the attempt that made the exchanges

SHORTEST_PART = 200
# Below this many repeated characters, bodies stay whole, so that any YAML loader reads the cassette.
_WORTH_SHARING = 100_000
_OPENING_TAG = re.compile(r"<([a-z][\w-]*)[ >]")


def common_part(shared_prompt: str) -> str:
    """The prompt that all turns share, as a body holds it, less what follows the documents and may differ."""
    through_documents = shared_prompt.rpartition("</document>")[0] or shared_prompt
    return json.dumps(through_documents, ensure_ascii=False)[1:-1]


def split_body(body: str, common: str = "") -> tuple[str, ...]:
    before, found, after = body.partition(common) if len(common) >= SHORTEST_PART else (body, "", "")
    return tuple(filter(None, (*_split_at_tags(before), found and common, *_split_at_tags(after))))


def interaction_of(exchange: Exchange, attempt_id: str, common: str) -> Interaction:
    request = {
        "method": exchange.method,
        "uri": exchange.uri,
        "body": split_body(exchange.request_body, common),
        "headers": {name: [value] for name, value in exchange.request_headers.items()},
    }
    response = {
        "turn": attempt_id,  # stock vcrpy keeps a key of ours only here
        "status": {"code": exchange.status, "message": exchange.reason},
        "headers": {name: [value] for name, value in exchange.response_headers.items()},
        "body": {"string": exchange.response_body},
    }
    return {"request": request, "response": response}


def with_body(interaction: Interaction, body: object) -> Interaction:
    return {**interaction, "request": {**interaction["request"], "body": body}}


def as_stored(interactions: Sequence[Interaction]) -> list[Interaction]:
    """Each body whole, or where much is repeated, in parts with the repeated ones marked."""
    bodies = [each["request"]["body"] for each in interactions]
    uses = Counter(part for body in bodies for part in body if len(part) >= SHORTEST_PART)
    is_worth_it = sum(len(part) * (count - 1) for part, count in uses.items()) >= _WORTH_SHARING
    repeated = {part: Repeated(part) for part, count in uses.items() if count > 1 and is_worth_it}
    return [
        with_body(each, tuple(repeated.get(part, part) for part in body) if repeated else "".join(body))
        for each, body in zip(interactions, bodies, strict=True)
    ]


def _split_at_tags(text: str) -> Iterator[str]:
    """A prompt puts each text from a file or a model between tags, and each long one becomes a part."""
    done, position, unclosed = 0, 0, set()
    while tag := _OPENING_TAG.search(text, position):
        end = -1 if tag[1] in unclosed else text.find(f"</{tag[1]}>", tag.end())
        if end < 0:
            unclosed.add(tag[1])
        elif end - tag.start() >= SHORTEST_PART:
            yield text[done : tag.start()]
            yield text[tag.start() : end]
            done = end
        position = max(end, tag.end())
    yield text[done:]

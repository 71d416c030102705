"""Rules on the keys in which people speak."""

from collections.abc import Iterator

from debatespec.base.text import quoted
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import Problem
from debatespec.spec.people import MOST_REASONS
from debatespec.spec.protocol_rules import PROTOCOL_RULES

# All that a decision without a debate can use.
_UNDEBATED_KEYS = {
    *("name", "path", "project", "protocol", "topic", "title", "options", "decisions", "background"),
    *("needs", "decided", "edits", "deciders", "links", "supersedes", "review_by", "exports", "tags", "skip"),
    *("applies_to", "rules"),
}
# All that a spec needs to put rules on an existing record, which says the rest.
_RECORD_KEYS = {
    "name",
    "path",
    "project",
    "protocol",
    "topic",
    "record",
    "applies_to",
    "rules",
    "tags",
    "skip",
}


def sign_off_problems(spec: Spec) -> Iterator[Problem]:
    if not (decided := spec.decided):
        return
    if decided.choice and decided.instead:
        message = "`choice` and `instead` are both given. Keep `instead` only if it is none of the options."
        yield Problem(("decided", "instead"), message, at_key=True)
    elif not decided.choice and not decided.instead and decided.status != "rejected":
        message = "`choice` is missing. Add `choice: ...`, or `instead: ...` for none of the options."
        yield Problem(("decided",), message, at_key=True)


def edit_problems(spec: Spec) -> Iterator[Problem]:
    if not (edits := spec.edits):
        return
    if not edits.written_for and PROTOCOL_RULES[spec.protocol].is_debated:
        message = "`for` is missing. Name the choice that this wording is for, as in `for: Redis`."
        yield Problem(("edits",), message, at_key=True)
    reasons = edits.reasons.values() if isinstance(edits.reasons, dict) else [edits.reasons or []]
    if any(len(each) > MOST_REASONS for each in reasons):
        yield Problem(("edits", "reasons"), f"A brief has up to {MOST_REASONS} reasons. Keep the strongest.")
    actions = edits.actions or []
    for index, action in enumerate(actions):
        others = {f"A{number + 1}" for number in range(len(actions)) if number != index}
        for name in (name for name in action.depends_on if name.upper() not in others):
            message = f"{quoted(name)} is not another action. The first in the list is A1, the second A2."
            yield Problem(("edits", "actions", index, "depends_on"), message)


def undebated_problems(spec: Spec) -> Iterator[Problem]:
    if spec.record:
        yield from _record_problems(spec)
        return
    if PROTOCOL_RULES[spec.protocol].is_debated:
        return
    if not spec.decided:
        message = "With no debate, the spec is its sign-off. Add `decided: {choice: ..., by: ...}`."
        yield Problem(("protocol",), message)
    for key in sorted(spec.model_fields_set - _UNDEBATED_KEYS):
        cure = "Name the documents under `links`." if key == "context" else "Remove it."
        yield Problem((key,), f"`{key}` has no meaning without a debate. {cure}", at_key=True)


def _record_problems(spec: Spec) -> Iterator[Problem]:
    if PROTOCOL_RULES[spec.protocol].is_debated:
        message = "`record` is for rules on an existing record. Add `protocol: none`, or use `supersedes`."
        yield Problem(("record",), message, at_key=True)
        return
    for key in sorted(spec.model_fields_set - _RECORD_KEYS):
        message = f"`{key}` has no meaning beside `record`: the record itself is the decision. Remove it."
        yield Problem((key,), message, at_key=True)

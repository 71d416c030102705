"""Learns, from a server's objections, the form of request that it takes. It is kept for the run."""

import json
import re
from collections import defaultdict
from dataclasses import replace

from debatespec.providers.outcomes import Completion, ModelRequest
from debatespec.providers.wires.common import GATEWAY_TIMEOUTS, Outgoing, RequestChange

_SCHEMA = re.compile(
    r"schema|response_?format|structured.output|grammar|(output_config|text)\.format|json.(mode|object)", re.I
)
_THIS_SCHEMA = re.compile(r"too (large|complex|many)|invalid schema|not allowed in string", re.I)
_CAP_NAME = re.compile(r"max_completion_tokens|max_tokens.*(unsupported|not (supported|permitted))", re.I)
_CAP_NAME_LAST = re.compile(r"(unsupported|unknown|unrecognized).*max_tokens", re.I)
_EFFORT = re.compile(r"effort|thinking.?level|support\w* thinking|\bthink\b", re.I)
_NO_UPSTREAM = re.compile(r"no endpoints found.*parameters", re.I)  # OpenRouter does not say which
_SILENT_FOR_TOO_LONG = 30.0
_NOTICES: dict[RequestChange, str] = {
    "no_temperature": "refused `temperature`, so it was asked without",
    "no_seed": "refused `seed`, so it was asked without",
    "no_effort": "refused its `effort`, so it was asked without",
    "schema_in_prompt": "could not enforce the answer's schema, so it was given it in the prompt",
}


class Adaptations:
    def __init__(self) -> None:
        self._of_model: dict[str, set[RequestChange]] = defaultdict(set)
        self._refused_schemas: dict[str, set[str]] = defaultdict(set)
        self._refused_efforts: set[tuple[str, str | None]] = set()  # another seat's effort may be fine

    def changes_for(self, request: ModelRequest) -> frozenset[RequestChange]:
        model = request.model
        changes, refused = set(self._of_model[model.name]), self._refused_schemas[model.name]
        if refused and json.dumps(request.schema) in refused:
            changes.add("schema_in_prompt")
        if (model.name, model.effort) in self._refused_efforts:
            changes.add("no_effort")
        return frozenset(changes)

    def learn(
        self, request: ModelRequest, made: frozenset[RequestChange], sent: Outgoing, result: Completion
    ) -> bool:
        """Whether the request would now go in another form than that of `sent`, which had `made` changes."""
        wanted = [change for change in _wanted(request, made, sent, result) if change not in made]
        if not wanted:
            return False
        if wanted[0] == "schema_in_prompt" and _THIS_SCHEMA.search(result.objection):
            self._refused_schemas[request.model.name].add(json.dumps(request.schema))
        elif wanted[0] == "no_effort":
            self._refused_efforts.add((request.model.name, request.model.effort))
        else:
            self._of_model[request.model.name].update(wanted if result.only_reasoned else wanted[:1])
        return True


def changed(request: ModelRequest, changes: frozenset[RequestChange]) -> ModelRequest:
    """The request with the changes that are the same on every wire."""
    dropped = {name: None for name in ("temperature", "seed", "effort") if f"no_{name}" in changes}
    if dropped:
        request = replace(request, model=request.model.model_copy(update=dropped))
    return with_schema_in_prompt(request) if "schema_in_prompt" in changes else request


def with_schema_in_prompt(request: ModelRequest) -> ModelRequest:
    if not request.schema:
        return request
    schema = json.dumps(request.schema, ensure_ascii=False)
    prompt = (
        f"{request.prompt}\n\nReply with one JSON object that fits this schema, and nothing else:\n{schema}"
    )
    return replace(request, prompt=prompt, schema=None, wants_json=True)


def notices(request: ModelRequest, changes: frozenset[RequestChange]) -> tuple[str, ...]:
    return tuple(
        f"{request.model.id} {notice}."
        for change, notice in _NOTICES.items()
        if change in changes and _applies(change, request)
    )


def _applies(change: RequestChange, request: ModelRequest) -> bool:
    model = request.model
    declared = {
        "no_temperature": model.temperature,
        "no_seed": model.seed,
        "no_effort": model.effort,
        "schema_in_prompt": request.schema,
    }
    return declared.get(change, True) is not None


def _wanted(
    request: ModelRequest, made: frozenset[RequestChange], sent: Outgoing, result: Completion
) -> list[RequestChange]:
    """The changes that might meet the objection, the likeliest first."""
    if result.only_reasoned:
        return ["schema_in_prompt", "no_json_mode"] if request.schema else []
    if result.is_bill_unknown:
        was_dropped = result.status in GATEWAY_TIMEOUTS or result.seconds > _SILENT_FOR_TOO_LONG
        return ["stream"] if was_dropped and result.max_retries > 1 and not sent.streams else []
    if not (objection := result.objection.lower()):
        return []
    names_none = bool(_NO_UPSTREAM.search(objection))
    names_schema = names_none or bool(_SCHEMA.search(objection))
    is_about: dict[RequestChange, object] = {
        "no_seed": names_none or re.search(r"\bseed\b", objection),
        "no_temperature": names_none or "temperature" in objection,
        "no_effort": _EFFORT.search(objection),
        "newer_cap_name": _CAP_NAME.search(objection) or _CAP_NAME_LAST.search(objection),
        "no_cache_fields": names_none or re.search(r"prompt_cache|cache_control|session_id", objection),
        "schema_in_prompt": names_schema,
        "no_json_mode": names_schema and "schema_in_prompt" in made,
        "no_stream" if sent.streams else "stream": re.search(r"\bstream", objection),
    }
    possible = {*_NOTICES, "stream", "no_stream", *sent.alternatives}
    return [
        change
        for change, named in is_about.items()
        if named and change in possible and _applies(change, request)
    ]

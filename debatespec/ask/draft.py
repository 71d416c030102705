"""From a request to the text of a spec, with everything checked that can be before a folder exists."""

import asyncio
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import yaml

from debatespec.ask import attachments, follow_up, seating
from debatespec.ask.request import Request
from debatespec.ask.table import Keys, add_rows, name_or_map
from debatespec.base.errors import SetupError, UsageError
from debatespec.base.secrets import masked
from debatespec.base.text import fold, quoted
from debatespec.decisions.stored import Stored
from debatespec.recording.store.yaml_io import dump
from debatespec.render.output.exports import preflight
from debatespec.result import Export
from debatespec.result.masking import with_each_text
from debatespec.runner.estimate import estimate
from debatespec.runner.options import Options
from debatespec.runner.replay import try_replay
from debatespec.spec.checks import cross_check
from debatespec.spec.model import Declared, Spec
from debatespec.spec.parsing.keys import read_keys
from debatespec.spec.parsing.source import Problem, Source, suggestion
from debatespec.spec.project.personas import load_personas
from debatespec.spec.project.root import Project
from debatespec.spec.protocol_rules import DEBATED_PROTOCOLS, DEFAULT_PROTOCOL, PROTOCOL_RULES

_ORDER = (
    *("topic", "inputs", "options", "decisions", "requirements", "criteria", "context", "background"),
    *("protocol", "style", "rounds", "max_words"),
    *("model", "perspectives", "moderator", "judge", "expert", "consensus", "gates", "exports"),
)
_FLAGS = {
    "topic": "The question",
    "options": "--options",
    "requirements": "--requirement",
    "criteria": "--criterion",
    "protocol": "--protocol",
    "style": "--debate-style",
    "rounds": "--rounds",
    "max_words": "--max-words",
    "model": "--model",
    "perspectives": "--perspectives",
    "moderator": "--moderator-style",
    "expert": "--expert",
    "exports": "--export",
}
_SPEC_WORDS = {
    "Name them under `context`": "Name them with -c",
    "List it under `criteria` or `requirements`": "Add it with --criterion or --requirement",
    "Remove `rounds`": "Leave it out",
    "Raise `rounds`": "Raise it",
    "set `protocol`": "set --protocol",
}


@dataclass(frozen=True)
class Draft:
    keys: Keys
    files: dict[str, bytes]  # by path in the folder

    def text(self, project: Project, *, stands_alone: bool) -> str:
        """A spec that leaves its project takes the project's own personas along, as each seat's focus."""
        personas = load_personas(project)
        seats = []
        for seat in self.keys["perspectives"]:
            persona = personas.persona(seat["name"])
            if stands_alone and persona and persona.custom:
                seat = seat | {"focus": f"{persona.brief} {seat.get('focus', '')}".strip()}
            seats.append(seat if len(seat) > 1 else seat["name"])
        keys = self.keys | {"perspectives": seats}
        text = dump(keys)
        # The loader takes such a no-break space for pasted indentation, unless it is escaped.
        return yaml.safe_dump(keys, sort_keys=False) if re.search(r"[\s:-]\xa0", text) else text


def _protocol(keys: dict[str, Any]) -> str:
    """It decides how a page is read. A name that is no protocol's is refused later."""
    name = str(keys.get("protocol")).lower()
    return name if name in PROTOCOL_RULES else DEFAULT_PROTOCOL


def draft(request: Request, earlier: Stored | None, project: Project) -> Draft:
    """Raises where a flag, a file, a key or a template is at fault."""
    keys = follow_up.inherited_keys(earlier, request.question, project) if earlier else {}
    keys = _with_flags({"topic": request.question, "moderator": {}} | keys, request, project)
    inherited = follow_up.inherited_files(earlier) if earlier else []
    typed_files = attachments.typed_files(request.context, project, _protocol(keys))
    files = attachments.placed([*inherited, *typed_files])
    keys = with_each_text(_tidy(keys | {"context": list(files)}), partial(masked, keys=project.keys))
    spec = _checked(keys, project)
    _check_ready(spec)
    if earlier:
        follow_up.keep_own_context(keys, earlier, [attachments.path_of(each, files) for each in inherited])
    typed = {"style": spec.style, "rounds": spec.rounds, "max_words": spec.max_words}
    return Draft(_tidy(keys | typed), files)


def with_rounds(text: str, rounds: int) -> str:
    """A spec's text with that many rounds, and all else as it was."""
    line = f"rounds: {rounds}"
    changed, count = re.subn(r"(?im)^rounds *:.*$", line, text)
    if count:
        return changed
    root = yaml.compose(text, yaml.BaseLoader)
    assert root is not None  # a spec has at least its topic
    last_key = root.value[-1][0].start_mark.index
    return f"{text[:last_key]}{line}\n{text[last_key:]}"


def _with_flags(keys: Keys, request: Request, project: Project) -> Keys:
    before = keys.get("protocol", DEFAULT_PROTOCOL)
    protocol = fold(request.protocol or ("negotiation" if request.expert else before))
    if protocol not in DEBATED_PROTOCOLS:
        raise UsageError(
            f"--protocol: {quoted(protocol)} is not known. {suggestion(protocol, DEBATED_PROTOCOLS)}"
        )
    for name in _overruled(request, protocol, before):
        keys.pop(name, None)
    _seat(keys, request, protocol, project)
    if request.moderator_style:
        keys["moderator"]["style"] = fold(request.moderator_style)
    if keys["moderator"].get("style") == "guided":
        del keys["moderator"]["style"]
    if request.expert:
        keys["expert"] = keys.get("expert", {}) | {"from_start": True}
    add_rows(keys, "requirements", request.requirements)
    add_rows(keys, "criteria", [name_or_map("--criterion", each) for each in request.criteria])
    given = {
        "options": [name_or_map("--options", each) for each in request.options],
        "style": request.style,
        "rounds": request.rounds,
        "max_words": request.max_words,
        "model": request.model,
        "exports": list(dict.fromkeys(map(fold, request.exports))),
    }
    keys["protocol"] = None if protocol == DEFAULT_PROTOCOL else protocol
    return keys | {name: value for name, value in given.items() if value}


def _overruled(request: Request, protocol: str, before: str) -> Iterator[str]:
    """The inherited keys that no longer fit."""
    if protocol != before:
        yield from ("rounds", "judge", "expert", "consensus")
    if request.style:
        yield "rounds"
    if request.options or not PROTOCOL_RULES[protocol].has_options:
        yield from ("options", "decisions")
    if not PROTOCOL_RULES[protocol].has_options:
        yield from ("requirements", "criteria")
    if request.perspectives or PROTOCOL_RULES[protocol].roles != PROTOCOL_RULES[before].roles:
        yield "perspectives"


def _seat(keys: Keys, request: Request, protocol: str, project: Project) -> None:
    models = seating.advisor_models(request.advisors, project.settings)
    if "perspectives" not in keys:
        personas = load_personas(project)
        names = (
            seating.named_seats(request.perspectives, personas)
            if request.perspectives
            else PROTOCOL_RULES[protocol].roles
            or seating.detected_seats(keys["topic"], len(models), personas)
        )
        keys["perspectives"] = [{"name": name} for name in names]
        keys.get("gates", {}).pop("quorum", None)
    if models or request.model:  # the user's choice beats the inherited models
        for holder in (*keys["perspectives"], keys["moderator"]):
            holder.pop("model", None)
        keys.pop("judge", None)
    if models:
        seating.deal(keys, models, PROTOCOL_RULES[protocol])


def _tidy(keys: Keys) -> Keys:
    """In the order of the manual, and without what is empty."""

    def filled(value: Any) -> Any:
        if isinstance(value, list):
            return [filled(each) for each in value]
        if not isinstance(value, dict):
            return value
        inner = {name: filled(each) for name, each in value.items()}
        return {name: each for name, each in inner.items() if each not in (None, "", [], {})}

    return dict(filled({name: keys.get(name) for name in _ORDER}))


def _checked(keys: Keys, project: Project) -> Spec:
    declared, problems = read_keys(Declared, keys)
    if declared is not None:
        # Where no file is, so that no link, cassette or journal of the project is met.
        spec = Spec.of(declared, Source(project.root / ".ask" / "ask.yaml", ""), project)
        if not (problems := cross_check(spec, frozenset())):
            return spec
    raise UsageError("\n".join(dict.fromkeys(map(_about_flag, problems))))


def _about_flag(problem: Problem) -> str:
    key = str(problem.keys[0])
    message = re.sub(rf"^{key}[\w.]*: ", "", problem.message)
    for in_spec, in_flags in _SPEC_WORDS.items():
        message = message.replace(in_spec, in_flags)
    is_inherited_model = "model" in problem.keys[1:]
    return f"{'--from' if is_inherited_model else _FLAGS.get(key, '--from')}: {message}"


def _check_ready(spec: Spec) -> None:
    attempt = asyncio.run(try_replay(spec.model_copy(update={"context": []}), (), Options("all")))
    if problems := estimate(attempt).problems:
        raise SetupError("\n".join(problems))
    preflight([Export(format=each.format) for each in spec.exports], spec.project)

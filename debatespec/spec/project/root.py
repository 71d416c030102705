"""The folder that a spec may not leave, with its settings."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from debatespec.base.errors import UsageError
from debatespec.base.secrets import keys_of_this_run
from debatespec.base.text import fold
from debatespec.spec.model_ref import BUILT_IN_PROVIDERS, ModelRef, provider_problem
from debatespec.spec.parsing.keys import read_keys
from debatespec.spec.parsing.source import Problem, Source, closest
from debatespec.spec.project.locate import locate
from debatespec.spec.project.settings import Settings

MODEL_VARIABLE = "DEBATESPEC_MODEL"


@dataclass(frozen=True)
class Project:
    root: Path  # absolute and resolved
    settings: Settings
    settings_file: Path | None = None
    is_a_revision: bool = False  # its files were unpacked from git, so none of them is ignored

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The providers' keys that this run has, to be masked wherever a text holds one."""
        return keys_of_this_run(each.key_env for each in self.settings.providers.values())


def find_project(start: Path) -> Project:
    """The nearest folder with settings or `.git`; else the working directory, if `start` is in it."""
    root, source, table = locate(start)
    settings = _read_settings(source, table) if source else Settings()
    written = [each for each in os.environ.get(MODEL_VARIABLE, "").split(",") if each.strip()]
    if written:
        models = [parse_model(each, settings, MODEL_VARIABLE) for each in written]
        settings = settings.model_copy(update={"models": models})
    return Project(root, settings, source.path if source else None)


def parse_model(text: str, settings: Settings, origin: str) -> ModelRef:
    """A model from a flag or a variable, which `origin` names in an error."""
    model, problems = read_keys(ModelRef, text)
    if model is None:
        raise UsageError(f"{origin}: {problems[0].message.removeprefix('id: ')}")
    if problem := provider_problem(model, settings.providers):
        raise UsageError(f"{origin}: {problem}")
    return model


def _read_settings(source: Source, table: Any) -> Settings:
    problems = []
    if isinstance(table, dict) and (single := next((key for key in table if fold(key) == "model"), None)):
        table = dict(table)
        model = table.pop(single)
        if any(fold(key) == "models" for key in table):
            problems.append(
                Problem(("model",), "`model` and `models` are both given. Keep one.", at_key=True)
            )
        else:
            table["models"] = model
            for positions in (source.keys, source.values):
                if ("model",) in positions:
                    positions[("models",)] = positions[("model",)]
    settings, invalid = read_keys(Settings, table)
    problems += [*invalid, *(_cross_check(settings) if settings else ())]
    if problems or settings is None:
        raise source.error(problems)
    return settings


def _cross_check(settings: Settings) -> Iterator[Problem]:
    for name, provider in settings.providers.items():
        keys = ("providers", name)
        if name in ("cli", "local", "written"):
            yield Problem(keys, f"The provider name `{name}` is reserved. Choose another.", at_key=True)
        elif name not in BUILT_IN_PROVIDERS and not provider.wire:
            meant = closest(name, BUILT_IN_PROVIDERS)
            cure = f"Did you mean `{meant}`?" if meant else 'Add its format, such as `wire = "compatible"`.'
            yield Problem(
                keys, f"`{name}` is not a built-in provider, and has no `wire`. {cure}", at_key=True
            )
        if provider.key_env and provider.key_command:
            yield Problem(keys, "`key_env` and `key_command` are both given. Keep one.", at_key=True)
    for index, model in enumerate(settings.models):
        if problem := provider_problem(model, settings.providers):
            yield Problem(("models", index), problem)
    for priced in settings.prices:
        if problem := provider_problem(ModelRef(id=priced), settings.providers):
            yield Problem(("prices", priced), problem, at_key=True)
    embeddings = settings.publish.bigquery and settings.publish.bigquery.embeddings
    if embeddings and (problem := provider_problem(embeddings, settings.providers, embeds=True)):
        yield Problem(("publish", "bigquery", "embeddings"), problem)

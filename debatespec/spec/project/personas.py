"""Personas and presets: the built-in ones, and those in a project's templates/personas/."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import Field

from debatespec.base.errors import SpecError
from debatespec.base.files import BUILT_IN_TEMPLATES, shown
from debatespec.base.text import fold, quoted
from debatespec.spec.parsing.keys import Keys, read_keys
from debatespec.spec.parsing.source import Problem, Source, suggestion
from debatespec.spec.parsing.values import Line, Text
from debatespec.spec.parsing.yaml_reader import read_yaml
from debatespec.spec.project.locate import is_yaml, real_path
from debatespec.spec.project.root import Project

FEWEST_SEATS, MOST_SEATS = 2, 12
OFFICIALS = ("moderator", "judge", "expert", "researcher")
FALLBACK_PRESET = "general"


@dataclass(frozen=True)
class Persona:
    name: str
    focus: str  # one line, for reports
    brief: str  # for the prompt
    custom: bool  # the project supplied it


class PersonaKeys(Keys):
    short_form = "focus"

    focus: Line
    brief: Text | None = None


class Preset(Keys):
    seats: list[Line]
    keywords: list[Line] = Field(default=[])


class PersonaFile(Keys):
    personas: dict[Line, PersonaKeys] = Field(default={})
    presets: dict[Line, Preset] = Field(default={})


@dataclass(frozen=True)
class Personas:
    """Both maps are by folded name, a project's own entries first."""

    personas: Mapping[str, Persona]
    presets: Mapping[str, Preset]

    def persona(self, name: str) -> Persona | None:
        return self.personas.get(_persona_key(name))

    def preset(self, name: str) -> list[Persona]:
        if fold(name) not in self.presets:
            raise SpecError(f"Unknown preset {quoted(name)}. {suggestion(name, self.presets)}")
        return [self.personas[_persona_key(seat)] for seat in self.presets[fold(name)].seats]

    def detect(self, topic: str) -> str:
        """The preset with the most keywords in the topic; the earlier one on a tie."""
        text = fold(topic)
        hits = {
            name: sum(_mentions(text, fold(word)) for word in preset.keywords)
            for name, preset in self.presets.items()
        }
        best = max(hits, key=hits.__getitem__)
        return best if hits[best] else FALLBACK_PRESET


def load_personas(project: Project) -> Personas:
    files = _files(project.root / "templates" / "personas")
    if not files or real_path(files[0].parent) == real_path(BUILT_IN_TEMPLATES / "personas"):
        return _built_in()
    for path in files:
        if not real_path(path).is_relative_to(project.root):
            raise SpecError(f"{shown(path)}: this leads outside the project. Copy the file in.")
    return _extended(_built_in(), files, custom=True)


@cache
def _built_in() -> Personas:
    return _extended(Personas({}, {}), _files(BUILT_IN_TEMPLATES / "personas"), custom=False)


def _files(folder: Path) -> list[Path]:
    found = folder.iterdir() if folder.is_dir() else ()
    paths = [path for path in found if is_yaml(path.name) and path.name[0] != "."]
    return sorted(paths, key=lambda path: path.name)


def _extended(base: Personas, paths: list[Path], *, custom: bool) -> Personas:
    files = [_read(path) for path in paths]
    personas = dict(base.personas)
    for _, file in files:
        for name, keys in file.personas.items():
            brief, original = keys.brief or keys.focus, base.personas.get(_persona_key(name))
            is_copy = original is not None and original.brief == brief
            personas[_persona_key(name)] = Persona(name, keys.focus, brief, custom and not is_copy)
    presets = {}
    for source, file in files:
        problems = []
        for name, preset in file.presets.items():
            problems += _preset_problems(name, preset, personas)
            inherited = base.presets.get(fold(name))
            keeps_keywords = inherited and "keywords" not in preset.model_fields_set
            presets[fold(name)] = (
                inherited.model_copy(update={"seats": preset.seats})
                if inherited and keeps_keywords
                else preset
            )
        if problems:
            raise source.error(problems)
    return Personas(
        personas, presets | {name: each for name, each in base.presets.items() if name not in presets}
    )


def _read(path: Path) -> tuple[Source, PersonaFile]:
    source = Source.read(path)
    data, problems = read_yaml(source)
    file, invalid = read_keys(PersonaFile, data or {})
    if problems or file is None:
        raise source.error([*problems, *invalid])
    return source, file


def _preset_problems(name: str, preset: Preset, personas: Mapping[str, Persona]) -> list[Problem]:
    keys = ("presets", name, "seats")
    problems = []
    count = len({_persona_key(seat) for seat in preset.seats})
    if count < len(preset.seats) or not FEWEST_SEATS <= count <= MOST_SEATS:
        problems.append(Problem(keys, f"A preset needs {FEWEST_SEATS} to {MOST_SEATS} different seats."))
    for index, seat in enumerate(preset.seats):
        if fold(seat) in OFFICIALS:
            problems.append(Problem((*keys, index), f"The name {quoted(seat)} is reserved. Rename the seat."))
        elif _persona_key(seat) not in personas:
            cure = suggestion(seat, [persona.name for persona in personas.values()])
            problems.append(Problem((*keys, index), f"Unknown persona {quoted(seat)}. {cure}"))
    return problems


def _persona_key(name: str) -> str:
    return fold(name.replace("-", " ").replace("_", " "))


def _mentions(text: str, word: str) -> bool:
    """A whole word or its plural. Scripts without spaces have no word boundary to respect."""
    return word in text and bool(re.search(rf"(?<![a-z0-9]){re.escape(word)}(e?s)?(?![a-z0-9])", text))

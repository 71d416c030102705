"""Specs, loaded one file at a time, with the checks that `debatespec run` makes on a whole suite."""

from pathlib import Path

import pytest

from debatespec.base.text import fold
from debatespec.decisions.related import RelatedSpecs
from debatespec.spec.collect import collect, files_by_name
from debatespec.spec.loader import load_spec
from debatespec.spec.model import Spec
from debatespec.spec.project.locate import real_path
from debatespec.spec.project.root import Project, find_project


class Catalog:
    def __init__(self) -> None:
        self._projects: dict[Path, Project] = {}
        self._names: dict[Path, dict[str, set[Path]]] = {}
        self._specs: dict[Path, Spec] = {}
        self._related = RelatedSpecs()

    def spec(self, file: Path) -> Spec:
        file = real_path(file.parent) / file.name
        if file not in self._specs:
            spec = load_spec(file, self.project(file.parent))
            if self.names(file.parent).get(fold(spec.name), set()) - {file}:
                collect([file], file.parent)  # raises the clash, in the words of `run`
            self._specs[file] = self._related.upstream_first([spec])[-1]
        return self._specs[file]

    def project(self, folder: Path) -> Project:
        if folder not in self._projects:
            self._projects[folder] = find_project(folder)
        return self._projects[folder]

    def names(self, folder: Path) -> dict[str, set[Path]]:
        """The spec files of the folder's project, by folded name."""
        project = self.project(folder)
        if project.root not in self._names:
            self._names[project.root] = files_by_name(project)
        return self._names[project.root]


_CATALOG = pytest.StashKey[Catalog]()


def catalog_of(config: pytest.Config) -> Catalog:
    return config.stash.setdefault(_CATALOG, Catalog())

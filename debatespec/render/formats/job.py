"""What a writer receives."""

from dataclasses import dataclass, field
from typing import Any

from debatespec.render.document.tree import Blocks
from debatespec.render.formats.theme import Theme, read_project_file
from debatespec.render.templating.to_tree import render_tree
from debatespec.result import Export, Result
from debatespec.spec.project.root import Project


@dataclass(frozen=True)
class Job:
    result: Result
    project: Project
    theme: Theme
    export: Export
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, result: Result, project: Project, export: Export) -> "Job":
        return cls(result, project, Theme.from_brand(project.settings.brand, project.root), export)

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def tree(self, default_template: str, **extra: Any) -> Blocks:
        """The export's own template, or else the default, filled in."""
        extra = {"format": self.export.format, **extra}
        return render_tree(self.export.template or default_template, self.result, self.project, extra)

    def reference(self) -> bytes | None:
        """The company's own document that the export names."""
        name = self.export.reference
        return read_project_file(name, self.project.root, "reference") if name else None

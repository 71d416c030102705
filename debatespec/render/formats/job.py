"""What a writer receives. It holds no Result, so one writer serves a decision and a portfolio alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from debatespec.account import account_of
from debatespec.account.model import PointAccount
from debatespec.base.text import dollars
from debatespec.render.document.tree import Blocks
from debatespec.render.formats.theme import Theme, read_project_file
from debatespec.render.templating.to_tree import render_tree
from debatespec.render.templating.variables import variables
from debatespec.result import Decision, Export, Result
from debatespec.spec.project.root import Project


@dataclass(frozen=True)
class DocumentProperties:
    title: str
    description: str = ""
    participants: str = ""
    keywords: str = ""
    dated: str | None = None  # ISO 8601, and never from the clock
    details: Mapping[str, str] = field(default_factory=dict)  # more metadata, for the HTML and the PDF

    @classmethod
    def of(cls, result: Result) -> "DocumentProperties":
        return cls(
            title=result.topic,
            description=account_of(result).headline,
            participants="; ".join(f"{one.name} ({one.model})" for one in (*result.seats, *result.officials)),
            keywords=", ".join(result.tags),
            dated=result.recorded_at,
            details={"cost": dollars(result.cost.total_usd), "outcome": account_of(result).band.words},
        )

    @property
    def time(self) -> datetime:
        try:
            return datetime.fromisoformat(self.dated or "").replace(tzinfo=UTC)
        except ValueError:
            return datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class ExportJob:
    variables: Mapping[str, Any]  # what the template sees
    properties: DocumentProperties
    project: Project
    theme: Theme
    export: Export
    warnings: list[str] = field(default_factory=list)
    decisions: Sequence[Decision] = ()  # for a workbook, which needs the numbers and not their wording

    @classmethod
    def of(cls, result: Result, project: Project, export: Export) -> "ExportJob":
        theme = Theme.from_brand(project.settings.brand, project.root)
        seen = variables(result, project, has_template=bool(export.template))
        return cls(seen, DocumentProperties.of(result), project, theme, export, decisions=result.decisions)

    @property
    def points(self) -> list[PointAccount]:
        """A portfolio has none."""
        return self.variables["account"].points if "account" in self.variables else []

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def tree(self, default_template: str, **extra: Any) -> Blocks:
        """The export's own template, or else the default, filled in."""
        seen = {
            **self.variables,
            "format": self.export.format,
            "transcript": self.export.transcript,
            **extra,
        }
        return render_tree(self.export.template or default_template, seen, self.project)

    def reference(self) -> bytes | None:
        """The company's own document that the export names."""
        name = self.export.reference
        return read_project_file(name, self.project.root, "reference") if name else None

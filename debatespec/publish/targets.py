"""The targets that a project's settings name."""

from collections.abc import Callable, Sequence

from debatespec.base.errors import UsageError
from debatespec.base.text import fold, quoted
from debatespec.publish.bigquery import BigQuery
from debatespec.publish.gcs import Gcs
from debatespec.publish.markdown import MarkdownLog
from debatespec.publish.record import Target
from debatespec.spec.parsing.source import suggestion
from debatespec.spec.project.root import Project

AGENTS = "agents"  # it is given all the decisions in force, and no one debate
EXAMPLES = {"markdown": "DECISIONS.md", "gcs": "my-bucket", "bigquery": "project.dataset.table"}


def targets(project: Project, wanted: Sequence[str], warn: Callable[[str], None]) -> list[Target]:
    """Those named in `wanted`; with none named, all that are set up."""
    publish = project.settings.publish
    ready: dict[str, Target] = {}
    if publish.markdown:
        ready["markdown"] = MarkdownLog(project.root, publish.markdown, warn)
    if publish.gcs:
        ready["gcs"] = Gcs(publish.gcs)
    if publish.bigquery:
        ready["bigquery"] = BigQuery(publish.bigquery, project.settings)
    names = list(dict.fromkeys(map(fold, wanted))) or list(ready) or ["markdown"]
    for name in names:
        if name not in EXAMPLES:
            raise UsageError(
                f"--to: there is no target {quoted(name)}. {suggestion(name, [*EXAMPLES, AGENTS])}"
            )
        if name not in ready:
            raise UsageError(
                f'The target {name} is not set up. Put {name} = "{EXAMPLES[name]}" under [publish] in '
                "debatespec.toml, or under [tool.debatespec.publish] in pyproject.toml."
            )
    return [ready[name] for name in names]

"""What `run` says of published text that today's specs have made untrue. It never publishes."""

from collections.abc import Sequence
from contextlib import suppress

from debatespec.account.wording import is_concluded
from debatespec.base.errors import DebateSpecError
from debatespec.base.text import fold
from debatespec.decisions.in_force import decisions_in_force
from debatespec.publish.agents import AgentsBlock
from debatespec.publish.markdown import MarkdownLog
from debatespec.runner.report import Report
from debatespec.spec.context.outputs import AGENTS_FILE
from debatespec.spec.project.root import Project


def with_published(reports: Sequence[Report], projects: Sequence[Project], *, is_check: bool) -> list[Report]:
    """The reports with any warnings. Under `--check`, an AGENTS.md that is out of date fails as one more."""
    done = list(reports)
    for project in {project.root: project for project in projects}.values():
        own = [index for index, report in enumerate(done) if report.project_root == project.root]
        published = _published_standings(project)
        for index in own:
            report = done[index]
            if is_concluded(report) and (was := published.get(fold(report.name))) not in (
                None,
                report.standing,
            ):
                log, cure = project.settings.publish.markdown, f"debatespec publish {report.name}"
                done[index] = _warned(report, f"It is {report.standing}, and {log} says {was}. Run `{cure}`.")
        if (problem := _agents_problem(project)) and is_check:
            failure = {"status": "failed", "error": problem, "topic": "", "project_root": project.root}
            done.append(Report.model_validate({"name": AGENTS_FILE, "spec": AGENTS_FILE, **failure}))
        elif problem and own:
            done[own[-1]] = _warned(done[own[-1]], problem)
    return done


def _published_standings(project: Project) -> dict[str, str]:
    with suppress(DebateSpecError):  # `publish` names a damaged log
        if log := project.settings.publish.markdown:
            return MarkdownLog(project.root, log, print).standings()
    return {}


def _agents_problem(project: Project) -> str | None:
    block = AgentsBlock(project.root, print)
    try:
        if not block.exists() or block.is_current(decisions_in_force(project)):
            return None
    except DebateSpecError as error:
        return f"There is no telling whether the decisions in {block.place} are up to date.\n{error}"
    cure = "Run `debatespec publish --to agents`, and commit the file."
    return f"The decisions in {block.place} are out of date. {cure}"


def _warned(report: Report, warning: str) -> Report:
    return report.model_copy(update={"warnings": [*report.warnings, warning]})

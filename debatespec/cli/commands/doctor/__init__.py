"""`debatespec doctor`: whether this machine can render, and whether each configured model answers."""

import argparse
import asyncio
from collections.abc import Iterable
from pathlib import Path

from rich.text import Text

from debatespec.base.errors import ExitCode
from debatespec.base.text import clean, one_line, plural
from debatespec.cli import running
from debatespec.cli.commands.doctor import machine, models
from debatespec.cli.commands.doctor.diagnosis import Diagnosis
from debatespec.cli.output.live import confirm
from debatespec.spec.project.root import find_project, parse_model

_MARKS = {
    "works": ("✓", "green"),
    "warning": ("!", "yellow"),
    "unchecked": ("?", "yellow"),
    "fails": ("✗", "red"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    running.add_paths(parser)
    parser.add_argument("--model", metavar="PROVIDER/ID", help="check this model alone")
    parser.add_argument("-y", "--yes", action="store_true", help="make the calls without asking")


def execute(args: argparse.Namespace) -> int:
    project = find_project(Path.cwd())
    found = _shown([machine.pango(), machine.fonts(project.settings)])
    if args.model:
        probes = [models.Probe(parse_model(args.model, project.settings, "--model"), project.settings)]
    else:
        probes, unreadable = models.configured(project, [Path(path) for path in args.paths])
        found += _shown(unreadable or ([] if probes else [models.NONE_CONFIGURED]))
    ready = [probe for probe in probes if not probe.set_up_problem]
    found += _shown(
        Diagnosis(probe.name, "fails", probe.set_up_problem) for probe in probes if probe not in ready
    )

    paid = [probe for probe in ready if probe.may_cost]
    if paid and not (args.yes or (running.has_terminal() and confirm(models.what_it_costs(paid)))):
        cure = "Set up, but not called. Add --yes to call it."
        found += _shown(Diagnosis(probe.name, "unchecked", f"{cure} {probe.cost}") for probe in paid)
        ready = [probe for probe in ready if probe not in paid]
    if ready:
        print(f"  Calling {plural(len(ready), 'model')}…", flush=True)
    found += asyncio.run(models.call_all(ready, lambda diagnosis: _shown([diagnosis])))
    return ExitCode.FAILED if any(each.state in ("fails", "unchecked") for each in found) else ExitCode.OK


def _shown(diagnoses: Iterable[Diagnosis]) -> list[Diagnosis]:
    console, listed = running.plain_console(), list(diagnoses)
    for each in listed:
        detail = clean(each.detail).replace("\n", "\n    ")
        console.print(Text.assemble(_MARKS[each.state], " ", (one_line(each.subject), "bold"), f": {detail}"))
    return listed

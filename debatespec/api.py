"""The Python API."""

import asyncio
import os
from collections.abc import Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Literal, TypedDict, TypeVar, Unpack

from debatespec.base.errors import UsageError
from debatespec.runner.options import Cures, Options, RecordMode, default_model, record_mode
from debatespec.runner.report import Report
from debatespec.runner.suite import run_suite
from debatespec.spec.collect import collect
from debatespec.spec.loader import load_spec
from debatespec.spec.model import Spec

T = TypeVar("T")
Location = str | os.PathLike[str]

_CURES = Cures(
    yes="`yes=True`",
    consent="Pass `yes=True`, or set gates.max_cost in the spec.",
    resume="The same call resumes from there.",
    after_pause="Then make the same call again.",
)


class RunOptions(TypedDict, total=False):
    record_mode: RecordMode | None  # by default `once`, or `none` under CI
    model: str | None  # provider/id, for seats that name none
    output_dir: Location | None  # the parent of each spec's folder, in place of exports/
    accept: str | None  # the reason to keep a recording although its context or background changed
    redo: Literal["summary", "search"] | None  # a step to buy again
    write: bool  # False leaves the outputs unwritten
    force: bool  # overwrite an ADR or an export's `path` that a person wrote or changed
    yes: bool  # agree to the estimated cost


def load(path: Location) -> Spec:
    """A validated spec. Raises SpecError with every fault and its position."""
    return load_spec(Path(path).absolute())


def run(spec: Spec | Location, **options: Unpack[RunOptions]) -> Report:
    """Replay or record one spec. A failed gate or a stale cassette is in the report, and is not raised."""
    return wait_for(run_async(spec, **options))


async def run_async(spec: Spec | Location, **options: Unpack[RunOptions]) -> Report:
    """`run`, for a program that has an event loop."""
    spec = spec if isinstance(spec, Spec) else load(spec)
    if spec.matrix and not spec.case:
        raise UsageError(f"{spec.name} has a matrix, so it has a report for each case. Use run_all([spec]).")
    return next(report for report in await run_all_async([spec], **options) if report.name == spec.name)


def run_all(specs: Iterable[Spec | Location], **options: Unpack[RunOptions]) -> list[Report]:
    """A report for each case of these specs, files and folders, as `debatespec run` makes them."""
    return wait_for(run_all_async(specs, **options))


async def run_all_async(specs: Iterable[Spec | Location], **options: Unpack[RunOptions]) -> list[Report]:
    """`run_all`, for a program that has an event loop."""
    if unknown := set(options) - set(RunOptions.__annotations__):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    given = [specs] if isinstance(specs, Spec | str | os.PathLike) else list(specs)
    paths = [Path(each) for each in given if not isinstance(each, Spec)]
    loaded = [each for each in given if isinstance(each, Spec)] + (
        collect(paths, Path.cwd()) if paths else []
    )
    output_dir = options.get("output_dir")
    return await run_suite(
        loaded,
        Options(
            mode=record_mode(options.get("record_mode")),
            model=default_model(options.get("model")),
            accept=options.get("accept"),
            redo=options.get("redo"),
            cures=_CURES,
            output_dir=Path(output_dir).absolute() if output_dir else None,
            outputs="write" if options.get("write", True) else "skip",
            force=options.get("force", False),
            yes=options.get("yes", False),
        ),
    )


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, also where a loop is already running, as in a notebook."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, work).result()
    return asyncio.run(work)

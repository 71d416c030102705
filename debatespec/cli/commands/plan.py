"""`debatespec plan`."""

import argparse
import asyncio
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.text import Text

from debatespec.base.errors import DebateSpecError, ExitCode, SpecError
from debatespec.base.files import shown
from debatespec.base.secrets import masked
from debatespec.base.text import clean, dollars, listing, plural, shorten
from debatespec.cli import running
from debatespec.cli.output.context import file_list, full_texts, passed_over
from debatespec.debate import planned_turns
from debatespec.debate.tally import votes_needed
from debatespec.debate.turns import search_words
from debatespec.recording.replay.accepted import stored_context
from debatespec.recording.store.cassette import cassette_path
from debatespec.runner.assembly import assemble
from debatespec.runner.case import purchase
from debatespec.runner.estimate import Estimate, estimate, price_range
from debatespec.runner.options import Cures, Options, default_model
from debatespec.runner.people import undebated_report
from debatespec.runner.relations import upstream_choices
from debatespec.runner.replay import ReplayAttempt, try_replay
from debatespec.runner.report import bare_report
from debatespec.runner.suite import Job, jobs_for
from debatespec.sources.items import ContextItem
from debatespec.spec.collect import collect
from debatespec.spec.model import Spec
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.plan import Plan, Seat
from debatespec.spec.protocol_rules import PROTOCOL_RULES

Row = tuple[str, str]


def configure(parser: argparse.ArgumentParser) -> None:
    running.add_paths(parser)
    running.add_model(parser)
    parser.add_argument(
        "--context", action="store_true", help="also print what the seats will read, with each file's tokens"
    )


def execute(args: argparse.Namespace) -> int:
    specs = collect([Path(path) for path in args.paths], Path.cwd())
    if not specs:
        print(running.NOTHING_FOUND, file=sys.stderr)
        return ExitCode.NOTHING_COLLECTED
    return asyncio.run(_show(specs, default_model(args.model), prints_context=args.context))


async def _show(specs: Sequence[Spec], model: ModelRef | None, *, prints_context: bool) -> ExitCode:
    console, code = running.plain_console(), ExitCode.OK
    for job in jobs_for(specs):
        try:
            rows, context = await _rows(job, model, in_full=prints_context)
        except DebateSpecError as error:
            rows, context = [("error", str(error))], ()
            code = max(code, error.exit_code) if job.chosen else code
        if job.chosen:
            console.print(Text.assemble((clean(job.spec.name), "bold"), "  ", shorten(job.spec.topic, 120)))
            for label, text in rows:
                console.print(
                    Text.assemble((f"  {label:10}", "cyan"), clean(text).replace("\n", "\n" + " " * 12))
                )
            console.print()
            if prints_context and context:
                print(masked("\n".join(full_texts(context)), job.spec.project.keys))
    return code


async def _rows(
    job: Job, model: ModelRef | None, *, in_full: bool
) -> tuple[list[Row], Sequence[ContextItem]]:
    spec, waits = job.spec, False
    job.report = bare_report(spec, "skipped" if spec.skip else "error")
    if spec.skip:
        return [("skipped", spec.skip if isinstance(spec.skip, str) else "by its `skip` key")], ()
    try:
        needs = upstream_choices(spec, job.upstream_reports())
    except SpecError:
        raise
    except DebateSpecError:
        needs, waits = [], True
    spec = await job.spec_with_predecessors()
    if not PROTOCOL_RULES[spec.protocol].is_debated:
        job.report = undebated_report(spec, needs)
        return [("debate", "none: people decided it, so a run calls nothing")], ()
    replay = await try_replay(spec, needs, Options("none"))
    if replay.debates and not waits:
        job.report = assemble(replay.session, replay.debates, Cures())
    update = await try_replay(spec, needs, Options("new_episodes", model=model))
    bill = estimate(update)
    state = f"waits for the choice of {listing(spec.needs)}; at worst, " if waits else ""
    return [
        *_shape(update, bill),
        *_reading(update, in_full=in_full),
        ("cassette", state + _state(replay, update, waits)),
        *(("warning", warning) for warning in (*replay.replay_context.warnings, *bill.warnings)),
        *(("drift", change) for change in replay.replay_context.drift),
        *_bill(update.session.plan, bill),
    ], stored_context(update.replay_context.accepted_inputs or update.replay_context.inputs).items


def _shape(attempt: ReplayAttempt, bill: Estimate) -> Iterator[Row]:
    plan, spec = attempt.session.plan, attempt.spec
    runs = f", {spec.repeat} runs" if spec.repeat > 1 else ""
    yield "debate", f"{spec.protocol}, {plan.style}, up to {plural(plan.rounds, 'round')}{runs}"
    models = {turn.seat: turn.model_id for turn in attempt.session.turns}
    models |= {name: model.id for name, model in bill.models.items()}
    speakers = {seat.name: seat for seat in (*plan.seats, *(turn.seat for turn in planned_turns(plan)))}
    width = max(map(len, speakers))
    yield (
        "seats",
        "\n".join(f"{name:{width}}  {_model(seat, models.get(name))}" for name, seat in speakers.items()),
    )
    for point_id, table in spec.tables.items():
        if table.rows:
            rows = listing(shorten(row.name.removesuffix("."), 60) for row in table.rows)
            yield "compares", f"{point_id}: {rows}" if spec.decisions else rows
    if (least := spec.gates.consensus) is not None:
        votes = f"{votes_needed(least, len(plan.voters))} of {len(plan.voters)} votes"
        yield (
            "consensus",
            f"{least:.0%} takes {votes}" + ("" if len(spec.points) == 1 else " on each point, on average"),
        )


def _reading(attempt: ReplayAttempt, *, in_full: bool) -> Iterator[Row]:
    replay_context, changes = attempt.replay_context, attempt.replay_context.changes
    if items := attempt.session.plan.context:
        yield "context", file_list(items)
    if searched := replay_context.inputs.searched:
        is_pending = any(turn.step == search_words.STEP for turn in attempt.to_buy)
        pending = " A model will add search words, which may find other passages." if is_pending else ""
        yield (
            "search",
            f"among {plural(searched.passages, 'passage')} in {plural(searched.files, 'file')}.{pending}",
        )
    reading = replay_context.reading or (changes and changes.context)
    if reading and reading.passed_over:
        yield "not read", passed_over(reading.passed_over, in_full=in_full)


def _model(seat: Seat, known: str | None) -> str:
    if seat.files:
        return f"written: {', '.join(seat.files)}"
    return known or (seat.model.id if seat.model else "a default model, if it is called")


def _state(replay: ReplayAttempt, update: ReplayAttempt, waits: bool) -> str:
    if replay.recording is None and not update.to_buy and update.debates and update.debates[0].halt:
        return f"none yet. {update.debates[0].halt}"
    if replay.recording is None:
        return f"none yet: a run would {purchase(update)}"
    if replay.is_signed and replay.causes:
        return f"stale, and signed off: {'; '.join(replay.causes)}"
    if waits or replay.causes:
        why = "" if waits else f"stale: {'; '.join(replay.causes)}. "
        return f"{why}`--update` would {purchase(update)}"
    if replay.is_resuming:
        return "paused for a written turn" + (f": a run would {purchase(update)}" if update.to_buy else "")
    fresh = f"fresh: a run replays {plural(len(replay.session.turns), 'turn')}"
    return (
        f"{fresh}. `--update` would {purchase(update)}: {'; '.join(update.causes)}"
        if update.to_buy
        else fresh
    )


def _bill(plan: Plan, bill: Estimate) -> Iterator[Row]:
    if not bill.turns:
        return
    unknown = f", plus the unknown price of {listing(bill.unpriced)}" if bill.unpriced else ""
    cap = plan.spec.gates.max_cost
    if bill.models:
        capped = "" if cap is None else f"; max_cost is {dollars(cap)}"
        yield "estimate", f"{price_range(bill.usd, bill.high_usd)}{unknown}{capped}"
        holds = f"The cassette, {shown(cassette_path(plan.spec))}, will hold them too."
        yield "sends", f"the topic and the context to {listing(bill.recipients)}. {holds}"
    yield from (("set up", problem) for problem in bill.problems)

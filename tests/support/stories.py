"""Synthetic `Result`s with a brief, a comparison and people's decisions. No debate took place.

A model wrote this prose and invented its cases, figures and teams. `STORIES` names the ready-made results.
"""

from debatespec import result as r
from debatespec.account.claims import claims_in
from debatespec.result.brief import Evidence, OptionCase, PointBrief, Risk
from debatespec.result.comparison import Cell, Criterion, OptionAssessment, SeatCell
from debatespec.result.people import AcceptedChange, Objection, RelatedDecision
from tests.support import results
from tests.support.results import Point, changed

TOPIC = "Which job queue should the billing service use?"
SEATS = ("reliability", "operations", "cost")
NOTES = r.ContextFile(
    path="context/jobs.md",
    text="# Billing jobs\n\nCron lost 31 invoice jobs last quarter.\nThe peak is 15 jobs a second.\n",
)
ROWS = [
    Criterion(name="A job is queued in the same transaction as its order", kind="requirement"),
    Criterion(name="Capacity", kind="figure", unit="jobs a second", better="higher", at_least=15),
    Criterion(name="Running cost", kind="figure", unit="$ a month", better="lower"),
    Criterion(name="Time to ship", kind="figure", unit="days", better="lower"),
    Criterion(name="Work to operate", kind="rating"),
    Criterion(name="Fit with our skills", kind="rating"),
    Criterion(name="Room to grow", kind="rating"),
]
# A pair gives a value with its source, and a list the values in dispute.
CELLS = {
    "Postgres queue": ("meets", 200, (40, "facts"), 8, "strong", "strong", "fair"),
    "Amazon SQS": ("meets", 3000, 65, 15, "strong", "fair", "strong"),
    "Celery": ("fails", 900, (90, "facts"), 10, "weak", "strong", "strong"),
    "Temporal": (["meets", "fails"], 400, 500, (30, "not in the sources"), "fair", "weak", "strong"),
    "Keep cron": ("fails", 4, 0, 0, "weak", "strong", None),
}
DESCRIPTIONS = {
    "Postgres queue": "A jobs table in the database that we already run",
    "Amazon SQS": "A managed queue, fed from an outbox table",
    "Celery": "Workers with a Redis broker",
    "Temporal": "A hosted workflow engine",
    "Keep cron": "Scripts that poll every five minutes",
}
CASES = {
    "Postgres queue": OptionCase(
        pros=["An order and its job commit together.", "There is no new service to run."],
        cons=["Jobs share the database's capacity with checkout.", "It tops out near 200 jobs a second."],
    ),
    "Amazon SQS": OptionCase(
        pros=["It scales far past our peak with nothing to patch.", "Dead-letter queues are built in."],
        cons=["It needs an outbox and a relay to be transactional."],
        why_lost="It needs a jobs table anyway, plus a relay, for capacity that we do not need.",
    ),
    "Celery": OptionCase(
        pros=["The team has run it before."],
        cons=["A crash between commit and publish loses the job.", "Redis is one more service on call."],
        why_lost="It cannot queue a job in the order's transaction, which is today's fault.",
    ),
    "Temporal": OptionCase(
        pros=["It has the best retries and history for long workflows."],
        cons=["It costs $500 a month.", "Nobody on the team knows it."],
        why_lost="It costs over ten times as much, for workflows that billing does not have.",
    ),
    "Keep cron": OptionCase(
        pros=["It takes no work and costs nothing."],
        cons=["It lost 31 invoice jobs last quarter."],
        why_lost="It handles 4 jobs a second against a peak of 15, and it loses invoices.",
    ),
}
REASONS = [
    "An order and its invoice job commit together, so no invoice can be lost.",
    "It handles 200 jobs a second, over 13 times our peak, in the database that we already run.",
    "It is the cheapest option that meets both requirements, and ships in 8 days.",
]
BRIEF = r.Summary(
    by="moderator",
    text="The seats agree that the fault is the gap between saving an order and queuing its invoice. "
    "Postgres closes that gap with the least new machinery. Seat A would rather keep jobs out of the "
    "checkout database, and asks for a load test first.",
    recommendation="Move invoice jobs from cron to a jobs table in Postgres, before the March billing run.",
    situation="Cron lost 31 invoice jobs last quarter, and finance re-issued each by hand. Orders are set to "
    "double by autumn, and month-end already peaks at 15 jobs a second. Four engineers run billing.",
    points={"main": PointBrief(backs="Postgres queue", reasons=REASONS, options=CASES)},
    conditions=[
        "A month-end load test keeps checkout under 200 ms.",
        "Workers get a connection pool of their own.",
    ],
    cost="$40 a month to run, and 8 days of one engineer's work, or about $6,000.",
    unsourced=["$6,000"],
    given_up=["Headroom past 200 jobs a second.", "A ready-made dashboard for jobs."],
    risks=[
        Risk(
            text="A backlog of jobs slows checkout.",
            likelihood="medium",
            seriousness="high",
            mitigation="Cap workers at 10 connections, and alert on a queue older than a minute.",
        ),
        Risk(
            text="A retried job sends an invoice twice.",
            likelihood="low",
            seriousness="high",
            mitigation="Key each job on its order number.",
        ),
        Risk(
            text="Finished jobs bloat the table.",
            likelihood="high",
            seriousness="low",
            mitigation="Archive them every night.",
        ),
    ],
    open_questions=["Must finance keep the history of jobs for audit?"],
    reopen_if=["The peak passes 100 jobs a second.", "A second service needs the same queue."],
    agreements=["Cron cannot stay.", "A lost invoice costs more than a late one."],
    actions=[
        r.Action(id="A1", priority="P0", text="Load-test a jobs table at month-end volume."),
        r.Action(id="A2", priority="P0", text="Queue invoice jobs in the order's transaction."),
        r.Action(
            id="A3", priority="P1", text="Run beside cron for one billing run.", depends_on=["A1", "A2"]
        ),
        r.Action(id="A4", priority="P2", text="Remove the cron scripts.", depends_on=["A3"]),
    ],
)


def with_evidence(brief):
    """As if the notes had each statement word for word, but for the cost and one that is UNCHECKED."""

    def evidence(claim):
        quotation = r.Quotation(text=claim.text, words=claim.text, verified=True, file=NOTES.path, line=3)
        return Evidence(claim=claim, quotation=quotation, is_quotable=True, verdict="supports")

    claims = [claim for claim in claims_in(brief) if claim.text != UNCHECKED and claim.part != "cost"]
    return changed(brief, has_quotations=True, evidence=list(map(evidence, claims)))


UNCHECKED = "Four engineers run billing."
BRIEF = with_evidence(BRIEF)
# For each seat: its key argument, its main risk, and what would change its mind.
BALLOTS = {
    "reliability": (
        "Jobs in the checkout database turn a billing backlog into a checkout outage.",
        "The relay from the outbox is one more thing that can stall.",
        "A load test that shows no effect on checkout.",
    ),
    "operations": (
        "Four engineers can debug a table at night with the tools that they already know.",
        "Nobody watches the table's size until it hurts.",
        "More than one page a month from the queue.",
    ),
    "cost": (
        "At $40 a month it is the cheapest option that cannot lose an invoice.",
        "Growth forces a larger database a year early.",
        "A running cost above $200 a month.",
    ),
}
MOVE = "Seat B showed that Celery can still lose a job between the commit and the publish."


def cell(row, given):
    if isinstance(given, list):
        views = [SeatCell(seat=seat, value=value) for seat, value in zip(SEATS, given, strict=False)]
        return Cell(value=None, source="disputed", views=views)
    if given is None:
        return Cell(value=None, source="unknown")
    value, source = given if isinstance(given, tuple) else (given, "sources" if row.unit else "seats")
    passes = value == "meets" if row.kind == "requirement" else None
    if row.at_least is not None and source != "not in the sources":
        passes = value >= row.at_least
    place = {"file": NOTES.path, "line": 4} if source == "sources" else {}
    return Cell(value=value, source=source, passes=passes, finding=f"The notes give {value}", **place)


def comparison(rows, cells):
    assessed = {}
    for option, values in cells.items():
        filled = {row.name: cell(row, value) for row, value in zip(rows, values, strict=True)}
        musts = [row.name for row in rows if row.kind == "requirement" or row.at_least is not None]
        assessed[option] = OptionAssessment(
            ruled_out_by=[name for name in musts if filled[name].passes is False],
            unconfirmed=[name for name in musts if filled[name].passes is None],
            cells=filled,
        )
    return assessed


def with_point(result, index=0, **fields):
    decisions = list(result.decisions)
    decisions[index] = changed(decisions[index], **fields)
    return changed(result, decisions=decisions)


def _about_jobs(result):
    """Ballots that argue about job queues, in place of the price cache's."""

    def reworded(seat, ballot):
        fields = dict(zip(("key_argument", "main_risk", "would_change_mind"), BALLOTS[seat], strict=True))
        moved = ballot.reason.startswith("Seat")
        quoted = [r.Quotation(text="The peak is 15 jobs a second.", verified=True, file=NOTES.path, line=4)]
        return changed(ballot, **fields, reason=MOVE if moved else ballot.reason, quotations=quoted)

    turns = [
        changed(
            turn,
            ballots=[reworded(turn.seat, ballot) for ballot in turn.ballots],
            argument=f"I vote for **{turn.ballots[0].choice}**. {BALLOTS[turn.seat][0]} Seat B is right that "
            f"month-end is the hard case.\n\nMy main worry: {BALLOTS[turn.seat][1]}",
        )
        for turn in result.turns
    ]
    decisions = [
        changed(
            point,
            ballots={seat: reworded(seat, ballot) for seat, ballot in point.ballots.items()},
            moves=[changed(move, reason=MOVE) for move in point.moves],
        )
        for point in result.decisions
    ]
    return changed(result, turns=turns, decisions=decisions, context=[NOTES])


def job_queue(votes=("102", "100"), **fields):
    """One point with 5 options, a requirement and 6 criteria. One seat moves, and one dissents."""
    point = Point("main", TOPIC, tuple(CELLS), votes)
    usual = {
        "summary": BRIEF,
        "deciders": ["Billing team"],
        "gates": [r.Gate(name="requirements", passed=True, expected="all met", actual="all met")],
    }
    rationale = "Postgres closes the gap between an order and its job with the least new machinery."
    result = results.panel("job-queue", TOPIC, SEATS, [point], rationale=rationale, **{**usual, **fields})
    return with_point(
        _about_jobs(result), descriptions=DESCRIPTIONS, criteria=ROWS, comparison=comparison(ROWS, CELLS)
    )


def no_criteria():
    return with_point(job_queue(), criteria=[], comparison={})


def no_brief():
    """As a recording from before the brief."""
    summary = r.Summary(**BRIEF.model_dump(include={"by", "text", "recommendation", "agreements", "actions"}))
    return with_point(job_queue(summary=summary, deciders=[]), criteria=[], comparison={}, descriptions={})


def widest():
    """12 options by 16 rows."""
    kinds = ("Postgres", "Redis", "Kafka", "RabbitMQ", "NATS", "Pulsar")
    options = [f"{host} {kind}" for kind in kinds for host in ("Self-hosted", "Managed")]
    needs = (
        *("is queued in the same transaction as its order", "survives the loss of one zone"),
        *("stays inside the EU", "is retried after a crash", "can be delayed by a day"),
        *("is encrypted at rest", "can be traced to its order", "can be cancelled by support"),
    )
    rows = [Criterion(name=f"Every job {need}", kind="requirement") for need in needs]
    rows += [*ROWS[1:], *(Criterion(name=name, kind="rating") for name in ("Tooling", "Ease of leaving"))]
    ratings = ("strong", "fair", "weak")
    cells = {
        option: (
            *(
                "fails" if n > 3 and (n + row) % 7 == 0 else None if n * row == 14 else "meets"
                for row in range(8)
            ),
            *(200 + 850 * n, 40 + 135 * n, 8 + 3 * n),
            *(ratings[n * (row + 1) // 2 % 3] for row in range(5)),
        )
        for n, option in enumerate(options)
    }
    cases = {
        option: OptionCase(
            pros=[f"It handles {200 + 850 * n:,} jobs a second."],
            cons=[f"It costs ${40 + 135 * n:,} a month, and takes {8 + 3 * n} days to ship."],
            why_lost=f"It costs ${135 * n:,} a month more, for capacity that billing does not need."
            if n
            else "",
        )
        for n, option in enumerate(options)
    }
    points = {"main": PointBrief(backs=options[0], reasons=REASONS, options=cases)}
    brief = with_evidence(changed(BRIEF, points=points))
    point = Point("main", TOPIC, tuple(options), ("302", "100"))
    result = results.panel("job-queue-wide", TOPIC, SEATS, [point], rationale="", summary=brief)
    return with_point(_about_jobs(result), criteria=rows, comparison=comparison(rows, cells))


def several_points():
    retry = {
        "Back off for a day": OptionCase(
            pros=["It rides out a provider's outage."], cons=["A bad job shows late."]
        ),
        "Three tries, then a person": OptionCase(
            pros=["Faults are seen within minutes."],
            cons=["An outage fills the support queue."],
            why_lost="Most failures are outages that pass within the hour.",
        ),
    }
    owners = {
        name: OptionCase(pros=[pro], cons=[con])
        for name, pro, con in (
            ("Billing team", "It knows the jobs.", "It is already short of people."),
            ("Platform team", "It runs the database.", "It cannot judge a failed invoice."),
            ("A shared rota", "It spreads the load.", "Nobody owns the whole."),
        )
    }
    points = [
        Point("main", TOPIC, tuple(CELLS), ("102", "100")),
        Point("retry", "How are failed jobs retried?", tuple(retry), ("000",)),
        Point("owner", "Who is on call for the queue?", tuple(owners), ("012", "012")),
    ]
    briefs = {
        "retry": PointBrief(
            backs="Back off for a day", reasons=["Most failures pass by themselves."], options=retry
        ),
        "owner": PointBrief(options=owners),
    }
    summary = with_evidence(changed(BRIEF, points=BRIEF.points | briefs))
    result = results.panel(
        "billing-jobs", "How should billing run its jobs?", SEATS, points, rationale="", summary=summary
    )
    return with_point(
        _about_jobs(result), descriptions=DESCRIPTIONS, criteria=ROWS, comparison=comparison(ROWS, CELLS)
    )


def sign_off(choice, why, **fields):
    people = ["Billing team", "Platform team"]
    return r.SignOff(
        choices={"main": choice}, by=" and ".join(people), people=people, date="2026-12-20", why=why, **fields
    )


def signed():
    """Accepted after an objection, with edited steps, an accepted change and an earlier decision replaced."""
    steps = [changed(action, owner="Billing team", due="2027-02-01") for action in BRIEF.actions[:2]]
    return job_queue(
        ("102", "102", "100"),
        title="Job queue for billing",
        standing="accepted",
        decided=sign_off("Postgres queue", "It ends lost invoices with no new service to run."),
        summary=changed(BRIEF, actions=steps, edited=["actions"]),
        objections=[Objection(by="Finance", text="Can Celery really lose a job?", round=3)],
        accepted_changes=[
            AcceptedChange(
                changes=["context/jobs.md changed"], reason="Fixed a typo.", at="2026-12-19T08:00:00Z"
            )
        ],
        supersedes=[RelatedDecision(name="0004-cron", title="Run billing jobs from cron", choice="Cron")],
        links=["https://example.com/billing/incident-review"],
        review_by="2027-06-30",
    )


def overruled():
    return job_queue(
        standing="accepted", decided=sign_off("Amazon SQS", "Checkout's database is closed to new load.")
    )


def drifted():
    return changed(signed(), standing="drifted", drift=["context/jobs.md changed"])


def superseded():
    later = RelatedDecision(name="event-bus", title="One event bus for all services", choice="Kafka")
    return changed(signed(), standing="superseded", superseded_by=[later])


def rejected():
    decided = changed(sign_off("", "Billing moves to a vendor in May.", status="rejected"), choices={})
    return job_queue(standing="rejected", decided=decided)


def ruled_out():
    """The seats vote for an option that fails a requirement, and the moderator backs another."""
    gate = r.Gate(name="requirements", passed=False, expected="all met", actual="Celery is ruled out")
    return job_queue(("222",), status="failed", outcome="needs_review", gates=[gate])


def split():
    return job_queue(("103", "103"))


def too_few():
    """Two seats vote for Redis, and two are missing."""
    point = Point("main", results.CACHE_TOPIC, results.CACHE.options, ("00--",))
    result = results.panel(seats=(*results.SEATS, "security"), points=[point], rationale="", summary=None)
    notices = [
        r.Notice(kind="missing", text=f"Missing seat: {seat} gave no answer in round 1.")
        for seat in result.missing
    ]
    return changed(result, notices=notices)


def undebated():
    """`protocol: none`."""
    summary = r.Summary(
        by="",
        text="",
        situation="Invoices are kept in three places, and audits take a week.",
        actions=[
            r.Action(
                id="A1", priority="P0", text="Move old invoices.", owner="Billing team", due="2027-01-15"
            )
        ],
        edited=["situation", "actions"],
    )
    topic = "Where are invoices kept?"
    point = r.Decision(
        **{"id": "main", "point": "main", "question": topic, "options": ["Object storage", "The database"]},
        **{"votes": {}, "first_votes": {}, "counts": {}, "choice": None, "agreement": "split", "share": 0},
    )
    return r.Result(
        name="invoice-store",
        spec="specs/invoice-store.yaml",
        status="passed",
        topic=topic,
        protocol="none",
        standing="accepted",
        decided=sign_off("Object storage", "The auditors need seven years of unchangeable copies."),
        decisions=[point],
        summary=summary,
    )


def review():
    result = results.review()
    fixes = ("Return the loaded price after storing it.", "Test for None, not for truth.", "")
    for index, fix in enumerate(fixes):
        result = with_point(result, index, finding=changed(result.decisions[index].finding, fix=fix))
    summary = r.Summary(
        by="moderator",
        text="A cache miss returns no price, so the change would fail at its first request.",
        recommendation="Do not merge until a miss returns its price and a test covers it.",
        actions=[r.Action(id="A1", priority="P0", text="Fix the miss, and add a test with an empty cache.")],
    )
    return changed(result, summary=summary)


STORIES = {
    story.__name__: story
    for story in (
        *(job_queue, widest, several_points, no_criteria, no_brief, results.duel, review, signed, overruled),
        *(drifted, superseded, rejected, ruled_out, split, too_few, undebated),
    )
}

"""A synthetic debate on job queues that has a context, for tests of the brief. A model wrote its text."""

from tests.support.debaters import assessment, brief, checks

NOTES = """# Background jobs

The billing service sends each invoice during checkout, so a crash loses the invoice.
We run 40,000 jobs a day.

- Ledger saves a job in the same transaction as its order. It costs $30 a month. It adds load to our main database. The team already knows its tools.
- Carrier cannot save a job in the order's transaction. It costs $90 a month. It has retries and scheduling built in. It needs a broker that nobody runs today.
- Relay cannot save a job in the order's transaction. It costs $17 a month. It has no servers to run.
"""  # noqa: E501
OPTIONS = ["Ledger", "Carrier", "Relay"]
REQUIREMENT = "A job is saved in the same transaction as its order."
TABLE = {
    "requirements": [REQUIREMENT],
    "criteria": [{"name": "Running cost", "unit": "$ a month", "at_most": 50}],
}
PRICES = {"Ledger": 30, "Carrier": 90, "Relay": 17}
# For each option, a pro and a con: the quotation, and then the statement.
CASES = {
    "Ledger": (
        ("The team already knows its tools.", "The team knows the tools"),
        ("It adds load to our main database.", "More load on the main database"),
    ),
    "Carrier": (
        ("It has retries and scheduling built in.", "Retries and scheduling are built in"),
        ("It needs a broker that nobody runs today.", "Needs a new broker"),
    ),
    "Relay": (("It has no servers to run.", "No servers to run"), None),
}


def cell(option, row):
    if row != REQUIREMENT:
        return PRICES[option], f"It costs ${PRICES[option]} a month."
    if option == "Ledger":
        return "meets", "Ledger saves a job in the same transaction as its order."
    return "fails", f"{option} cannot save a job in the order's transaction."


def true_brief(ask):
    def case(option, pro, con):
        lists = {"pro_quotations": pro[:1], "pros": pro[1:], "con_quotations": (con or ())[:1]}
        return {"point": "main", "option": option, **lists, "cons": (con or ())[1:], "why_lost": ""}

    return brief(ask) | {
        "situation_quotations": ["so a crash loses the invoice", "We run 40,000 jobs a day."],
        "situation": "A crash loses the invoice. There are 40,000 jobs a day.",
        "decisions": [
            {
                "point": "main",
                "rationale": "Only one option keeps every invoice.",
                "reason_quotations": ["Ledger saves a job in the same transaction as its order."],
                "reasons": ["It saves the job with its order."],
                "backs": "Ledger",
            }
        ],
        "options": [case(option, *both) for option, both in CASES.items()],
        "cost_quotations": ["It costs $30 a month."],
        "cost": "It costs $30 a month.",
        "given_up": [],
    }


def set_up(team, reply=true_brief, verdict="supports", *, table=True, notes=NOTES, **keys):
    """`verdict` is the check's on the brief, as `checks` takes it. The table's cells always pass theirs."""

    def judged(passage, statement):
        if REQUIREMENT.rstrip(".") in statement and statement.startswith("For "):
            return "contradicts" if "cannot" in passage else "supports"
        if "Running cost" in statement:
            return "supports"
        return verdict(passage, statement) if callable(verdict) else verdict

    def special(ask):
        replies = {"summary": reply, "assessment": lambda ask: assessment(ask, cell)}
        return checks(ask, judged) if ask.kind == "check" else replies.get(ask.kind, lambda _: None)(ask)

    team.write("specs/jobs.md", notes)
    own = {
        "topic": "Which job queue should billing use?",
        "options": OPTIONS,
        "context": ["jobs.md"],
        "rounds": 1,
    }
    team.spec("jobs", **own | (TABLE if table else {}) | keys)
    team.script(None, special)

"""A SYNTHETIC spec with the largest table, its documents, and debaters who cite a passage in every cell."""

from itertools import cycle

from tests.support.debaters import assessment, brief, debaters
from tests.support.standin import Reply

OPTIONS = [
    "Alder",
    "Birch",
    "Cedar",
    "Damson",
    "Elm",
    "Fir",
    "Ginkgo",
    "Hazel",
    "Ivy",
    "Juniper",
    "Kapok",
    "Larch",
]
FEATURES = ["backups", "audit logs", "encryption", "failover", "exports", "webhooks", "sandboxes", "alerts"]
FEES = ["hosting", "support", "storage", "training"]
QUALITIES = ["Ease of use", "Documentation", "Maturity", "Flexibility"]
SPEC = {
    "topic": "Which vendor should host the price service?",
    "options": OPTIONS,
    "requirements": [f"Offers {feature}" for feature in FEATURES],
    "criteria": [
        *({"name": f"Fee for {fee}", "unit": "$ per month", "better": "lower"} for fee in FEES),
        *QUALITIES,
    ],
    "perspectives": ["alpha", "beta", "gamma"],
    "rounds": 3,
    "gates": {"quality": 0, "consensus": "60%"},
}
VOTES = {"alpha": "Alder", "beta": "Alder", "gamma": "Birch"}  # they never settle, so every round is held


def cell(option, row):
    """Its value, and the sentence that gives it."""
    if row.startswith("Offers"):
        return "meets", f"{option} {row.lower()} on every plan, in all of its regions."
    if row.startswith("Fee"):
        dollars = 100 + 10 * OPTIONS.index(option) + len(row)
        return f"${dollars}", f"{option} charges ${dollars} a month for {row.split()[-1]}."
    return "fair", f"Customers of {option} say that its {row.lower()} is about as they expected."


def documents(tokens):
    """A file for each option, by name. They have this many tokens together."""
    rows = [*SPEC["requirements"], *(f"Fee for {fee}" for fee in FEES), *QUALITIES]
    files = {}
    for option in OPTIONS:
        text = "\n\n".join(
            [
                f"# {option}",
                f"{option} has run for years with no outage.",
                *(cell(option, row)[1] for row in rows),
            ]
        )
        subjects = cycle([*FEATURES, *FEES])
        while len(text) < 4 * tokens // len(OPTIONS):
            text += (
                f"\n\nClause {len(text)} of the terms from {option}, on {next(subjects)}, is the usual one."
            )
        files[f"{option.lower()}.md"] = text
    return files


def _citing(ask):
    if ask.kind != "summary":
        return assessment(ask, cell) if ask.kind == "assessment" else None
    reply = brief(ask)
    for case in reply["options"]:
        case["pro_quotations"] = [f"{case['option']} has run for years with no outage."]
        case["pros"] = [f"{case['option']} has had no outage for years."]
    return reply


def citing_debaters(delay):
    usual = debaters(VOTES, _citing)
    return lambda call: Reply(usual(call), delay=delay)

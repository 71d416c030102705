"""SYNTHETIC debaters for the stand-in server. They fill in whatever schema a request carries."""

import re
from dataclasses import dataclass

FILLER = (
    "The figures favour a careful rollout, since 9,000 reads a second leave little room for error and "
    "the team must run whatever it chooses for years. A staged release limits the harm of a wrong call, "
    "keeps the old path open, and gives operations time to learn the new failure modes before customers "
    "depend on them."
)


@dataclass(frozen=True)
class Asked:
    """What a request asks for, read from its schema and its prompt."""

    kind: str  # turn, summary, points, findings, scorecard, ruling or research
    seat: str | None
    round: int
    again: bool  # a repair or an elaboration
    call: object

    @property
    def text(self):
        return self.call.text


def asked(call):
    fields = set(call.schema["properties"]) if call.schema else set()
    markers = {"summary": "summary", "points": "points", "findings": "findings", "winner": "scorecard"}
    markers |= {"rulings": "ruling", "detailed_argument": "turn"}
    own = call.prompt.partition("\nYou answered:")[0].rpartition("</position>")[2]
    seat = re.search(r"Your perspective is (.+?)\.\s", own) or re.search(r"You are the (\w+)", own)
    label = re.search(r"You are Seat ([AB])\.", own)
    number = re.search(r"This is round (\d+)", own)
    return Asked(
        kind=next((kind for field, kind in markers.items() if field in fields), "research"),
        seat=seat[1].lower() if seat else label and {"A": "proposer", "B": "reviewer"}[label[1]],
        round=int(number[1]) if number else 0,
        again="Your last reply could not be read" in call.prompt or "\nYou answered:" in call.prompt,
        call=call,
    )


def speech(ask, choice=None, argument=None, quotations=()):
    """`choice` is an option, or a map from point id to option. By default it is each point's first."""
    ballots = {}
    for point, schema in ask.call.schema["properties"].get("ballots", {}).get("properties", {}).items():
        chosen = choice.get(point) if isinstance(choice, dict) else choice
        ballots[point] = {
            "choice": chosen or schema["properties"]["choice"]["enum"][0],
            "reason": f"The reason of round {ask.round}." if "reason" in schema["properties"] else "",
            "key_argument": "It is the safer path.",
            "main_risk": "It may cost more.",
            "would_change_mind": "A failed load test.",
            "quotations": list(quotations),
            "confidence": "medium",
        }
    voice = ask.seat and ask.seat[::-1]  # distinct for each seat, without giving its name to the others
    return {"detailed_argument": argument or f"Speech {voice} {ask.round}. {FILLER}", "ballots": ballots}


def scorecard(proposer, challenger, winner):
    def marks(each):
        return dict.fromkeys(("argument", "rebuttal", "persuasiveness"), each)

    return {
        "reason": "One side used figures.",
        "proposer": marks(proposer),
        "challenger": marks(challenger),
        "winner": winner,
    }


def finding(file, quotation, severity="high", line=1, title="Unchecked input"):
    detail = "The input reaches the query as it is. Bind it."
    return {
        "file": file,
        "line": line,
        "quotation": quotation,
        "detail": detail,
        "title": title,
        "severity": severity,
    }


def usual(ask):
    """A plain, valid reply to anything."""
    properties = ask.call.schema["properties"] if ask.call.schema else {}
    rulings = {
        point: {"reason": "It is easier to undo.", "choice": schema["properties"]["choice"]["enum"][-1]}
        for point, schema in properties.get("rulings", {}).get("properties", {}).items()
    }
    match ask.kind:
        case "turn":
            return speech(ask)
        case "points":
            return {"points": [{"question": "Which store?", "options": ["Redis", "In process"]}]}
        case "findings":
            file = properties["findings"]["items"]["properties"]["file"]["enum"][0]
            return {
                "findings": [
                    finding(file, re.search(r"^1\| (.*)", ask.call.shared, re.MULTILINE)[1], "medium")
                ]
            }
        case "scorecard":
            return scorecard(8, 6, "proposer")
        case "ruling":
            return {"detailed_argument": f"The expert's view. {FILLER}", "rulings": rulings}
        case "research":
            return "A survey found that 62% of teams regret a home-made cache."
    return {
        "summary": "The moderator's summary.",
        "rationales": dict.fromkeys(properties.get("rationales", {}).get("properties", {}), "The rationale."),
        "recommendation": "Go ahead in stages.",
        "rulings": rulings,
        "agreements": ["Roll out in stages."],
        "actions": [
            {"id": "A1", "priority": "P0", "text": "Run a load test.", "depends_on": []},
            {"id": "A2", "priority": "P1", "text": "Move one service.", "depends_on": ["A1"]},
        ],
    }


def debaters(votes=None, special=None):
    """A script for StandIn.

    `votes` maps a seat to its choice, or to a list of its choices by round; or it is a function of an Asked.
    `special(ask)` may return any reply or fault, and None for the usual one.
    """

    def script(call):
        ask = asked(call)
        if special and (reply := special(ask)) is not None:
            return reply
        if ask.kind != "turn" or votes is None:
            return usual(ask)
        choice = votes(ask) if callable(votes) else votes.get(ask.seat)
        return speech(ask, choice[min(ask.round, len(choice)) - 1] if isinstance(choice, list) else choice)

    return script

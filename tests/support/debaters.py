"""SYNTHETIC debaters for the stand-in server. They fill in whatever schema a request carries."""

import json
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

    # turn, assessment, check, summary, points, findings, scorecard, write-in, search, ruling or research
    kind: str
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
    markers |= {"rulings": "ruling", "detailed_argument": "turn", "write_ins": "write-in", "checks": "check"}
    markers |= {"searches": "search-words"}
    markers |= dict.fromkeys(("requirements", "figures", "ratings"), "assessment")
    in_prose = (
        "search" if "Search for" in call.prompt else "turn" if "who advises" in call.prompt else "research"
    )
    own = call.prompt.partition("\nYou answered:")[0].rpartition("</position>")[2]
    seat = re.search(r"Your perspective is (.+?)\.\s", own) or re.search(r"You are the (\w+)", own)
    label = re.search(r"You are Seat ([AB])\.", own)
    number = re.search(r"This is round (\d+)", own)
    return Asked(
        kind=next((kind for field, kind in markers.items() if field in fields), in_prose),
        seat=seat[1].lower() if seat else label and {"A": "proposer", "B": "reviewer"}[label[1]],
        round=int(number[1]) if number else 0,
        again="Your last reply could not be read" in call.prompt or "\nYou answered:" in call.prompt,
        call=call,
    )


def listed_options(ask):
    """Each point that the prompt puts to the vote, with its options in the order in which they are read."""
    agenda = ask.call.prompt.rpartition("<points>")[2].partition("</points>")[0]
    points = re.findall(
        r"^- ([\w-]+): .*(?:\n(?!- ).*)*?\n  (?:Options: (.*)|\w+ severity.*)", agenda, re.MULTILINE
    )
    return {point: options.split(" | ") if options else ["upheld", "dismissed"] for point, options in points}


def _enum(ask, name, field):
    entries = ask.call.schema["properties"].get(name) if ask.call.schema else None
    return entries["items"]["properties"].get(field, {}).get("enum", []) if entries else []


def _declared_options(ask, name, field="choice"):
    """Each point of the list `name`, with its options in the schema's order, which is the same for all."""
    points, values = _enum(ask, name, "point"), _enum(ask, name, field)
    listed = listed_options(ask) or dict.fromkeys(points, values)  # a project's own prompt may list none
    return {
        point: [value for value in values if value in listed[point]] or values
        for point in points
        if point in listed
    }


def speech(ask, choice=None, argument=None, quotations=(), proposal="Redis behind a local cache"):
    """`choice` is an option, or a map from point id to option. By default it is each point's first."""
    ballots = []
    for point, options in _declared_options(ask, "ballots").items():
        chosen = (choice.get(point) if isinstance(choice, dict) else choice) or options[0]
        ballots.append(
            {
                "point": point,
                "quotations": list(quotations),
                "key_argument": "It is the safer path.",
                "reason": f"The reason of round {ask.round}.",
                "choice": chosen,
                "proposal": proposal if chosen == "other" else "",
                "main_risk": "It may cost more.",
                "would_change_mind": "A failed load test.",
                "confidence": "medium",
            }
        )
    voice = ask.seat and ask.seat[::-1]  # distinct for each seat, without giving its name to the others
    argument = argument or f"Speech {voice} {ask.round}. {FILLER}"
    return {"detailed_argument": argument, "ballots": ballots} if ask.call.schema else argument


def assessment(ask, cells=None):
    """Fills in the blank reply that ends the prompt.

    `cells` maps (option, row) to a value, or to (value, quotation); or it is a function of those two.
    Any other cell is unknown.
    """
    reply = json.loads(re.search(r'^\{".*', ask.call.prompt, re.MULTILINE)[0])
    for entry in (entry for entries in reply.values() for entry in entries):
        key = entry["option"], entry.get("requirement") or entry["criterion"]
        given = cells(*key) if callable(cells) else (cells or {}).get(key, "unknown")
        value, quotation = given if isinstance(given, tuple) else (given, "")
        entry.update(quotation=quotation, finding="As the notes have it.", value=value)
    return reply


def pairs_of(ask):
    """Each (passage, statement) that a check is asked about, by id."""
    pattern = r'<passage id="(\d+)">\n(.*?)\n</passage>\s*<statement id="\1">\n(.*?)\n</statement>'
    return {name: tuple(pair) for name, *pair in re.findall(pattern, ask.call.prompt, re.DOTALL)}


def checks(ask, verdict="supports"):
    """`verdict` is one for all pairs, or a function of a passage and a statement."""
    given = {name: verdict(*pair) if callable(verdict) else verdict for name, pair in pairs_of(ask).items()}
    return {
        "checks": [{"id": name, "reason": "It says so.", "verdict": each} for name, each in given.items()]
    }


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
    return {
        "file": file,
        "line": line,
        "quotation": quotation,
        "detail": "The input reaches the query as it is.",
        "fix": "Bind it.",
        "title": title,
        "severity": severity,
    }


def usual(ask):
    """A plain, valid reply to anything."""
    properties = ask.call.schema["properties"] if ask.call.schema else {}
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
        case "search-words":
            return {"searches": []}
        case "assessment":
            return assessment(ask)
        case "check":
            return checks(ask)
        case "scorecard":
            return scorecard(8, 6, "proposer")
        case "ruling":
            return {"detailed_argument": f"The expert's view. {FILLER}", "rulings": _rulings(ask)}
        case "write-in":
            entry = {"common_ground": "Both kinds of cache.", "option": "Redis behind a local cache"}
            return {"write_ins": [{"point": point, **entry} for point in _enum(ask, "write_ins", "point")]}
        case "research" | "search":
            return "A survey found that 62% of teams regret a home-made cache."
    return brief(ask)


def _rulings(ask):
    return [
        {"point": point, "reason": "It is easier to undo.", "choice": options[-1]}
        for point, options in _declared_options(ask, "rulings").items()
    ]


def brief(ask):
    """It backs the signed choice, or else the tally's, or else the first option."""
    points = _declared_options(ask, "options", "option")
    results = re.findall(r"^  Result: (?:(.*), with \d+ of|split)", ask.call.prompt, re.MULTILINE)
    chosen = {point: result or points[point][0] for point, result in zip(points, results, strict=False)}
    chosen |= dict(re.findall(r"^- On ([\w-]+), they chose: (.*)", ask.call.prompt, re.MULTILINE))
    reasons = ["It meets the peak load.", "The team can run it."]
    whole = {
        "situation": "Price lookups are slow at peak, and the team must choose a cure.",
        "summary": "The moderator's summary.",
        "decisions": [
            {"point": point, "rationale": "The rationale.", "reasons": reasons, "backs": chosen.get(point)}
            for point in _enum(ask, "decisions", "point")
        ],
        "options": [
            {
                "point": point,
                "option": option,
                "pros": [f"{option} is well understood."],
                "cons": [f"{option} takes work to set up."],
                "why_lost": "" if option == chosen.get(point) else f"{option} leaves less room to grow.",
            }
            for point, options in points.items()
            for option in options
        ],
        "rulings": _rulings(ask),
        "recommendation": "Go ahead in stages.",
        "conditions": ["The load test passes."],
        "cost": "The sources give no price. The work is a staged move.",
        "given_up": ["The simplest set-up."],
        "risks": [
            {
                "text": "Stale prices reach customers.",
                "likelihood": "medium",
                "seriousness": "high",
                "mitigation": "Expire entries early.",
            }
        ],
        "agreements": ["Roll out in stages."],
        "open_questions": ["Who is on call for it?"],
        "reopen_if": ["The peak load doubles."],
        "actions": [
            {"id": "A1", "priority": "P0", "text": "Run a load test.", "depends_on": []},
            {"id": "A2", "priority": "P1", "text": "Move one service.", "depends_on": ["A1"]},
        ],
    }
    return {name: whole.get(name, []) for name in ask.call.schema["properties"]}  # it quotes nothing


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

"""What each protocol takes and fixes. Other code asks these rules, and never tests a protocol's name."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from debatespec.spec.model import Style

DEFAULT_PROTOCOL = "panel"
STYLE_ROUNDS: Mapping[Style, int] = {"quick": 1, "collaborative": 2, "thorough": 3, "adversarial": 5}

_VOTE_KEYS = frozenset({"consensus", "objections", "gates.consensus", "gates.verified_quotes"})
_OPTION_KEYS = _VOTE_KEYS | {
    "options",
    "decisions",
    "requirements",
    "criteria",
    "inputs",
    "gates.decision",
    "gates.requirements",
}


@dataclass(frozen=True)
class Rules:
    keys: frozenset[str]  # those that it takes, of the spec keys that only some protocols do
    roles: tuple[str, ...] = ()  # in seat order; none for a panel of equals
    labels_by_role: bool = False
    style: Style = "thorough"
    rounds: Mapping[Style, int] = field(default_factory=lambda: STYLE_ROUNDS)
    fewest_rounds: int = 1
    rounds_are_fixed: bool = False
    moderator_votes: bool = False
    topic_is_claim: bool = False
    raises_findings: bool = False  # its second seat finds the points, in the context files
    is_debated: bool = True
    gates: Mapping[str, object] = field(default_factory=dict)  # on unless the spec sets them

    @property
    def has_options(self) -> bool:
        return "options" in self.keys

    @property
    def has_votes(self) -> bool:
        return "consensus" in self.keys

    @property
    def has_judge(self) -> bool:
        return "judge" in self.keys


PROTOCOL_RULES: Mapping[str, Rules] = {
    "panel": Rules(_OPTION_KEYS),
    "negotiation": Rules(
        _OPTION_KEYS | {"expert"},
        roles=("proposer", "reviewer"),
        rounds={"quick": 2, "collaborative": 4, "thorough": 4, "adversarial": 4},
        fewest_rounds=2,
    ),
    "duel": Rules(
        frozenset({"judge", "gates.winner"}),
        roles=("proposer", "challenger"),
        labels_by_role=True,
        rounds=dict.fromkeys(STYLE_ROUNDS, 3),
        rounds_are_fixed=True,
        topic_is_claim=True,
    ),
    "review": Rules(
        _VOTE_KEYS | {"gates.max_severity"},
        roles=("defender", "attacker"),
        labels_by_role=True,
        style="adversarial",
        moderator_votes=True,
        raises_findings=True,
        gates={"max_severity": "medium", "consensus": 0.75},
    ),
    "none": Rules(frozenset({"options", "decisions"}), is_debated=False),
}
DEBATED_PROTOCOLS = [name for name, rules in PROTOCOL_RULES.items() if rules.is_debated]

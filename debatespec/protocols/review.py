"""An attacker raises findings on the context files; it, a defender and the moderator vote on each."""

from collections.abc import Iterator, Sequence

from debatespec.plan import Plan, Rules
from debatespec.protocols import closing, forms
from debatespec.protocols.course import DebateProtocol, PlannedTurn
from debatespec.protocols.forms import STRING, Answer, AnswerSchema, Fields, Schema, Unreadable
from debatespec.protocols.panel import vote_in_rounds, voting_course
from debatespec.protocols.state import DebateState, answer_of
from debatespec.result import SEVERITIES, Finding, Severity
from debatespec.scoring.quotations import check_quotation
from debatespec.spec.model import Point
from debatespec.text import plural

VERDICTS = ["upheld", "dismissed"]
_FINDINGS_ASKED = 8
# Every voter writes a ballot on each in one reply, which must stay within its token cap.
_MOST_FINDINGS = 20


class Claim(Answer):
    title: str
    file: str
    line: int | None = None
    quotation: str = ""
    severity: Severity
    detail: str = ""


class Claims(Answer):
    findings: list[Claim]

    def gist(self) -> str:
        return plural(len(self.findings), "finding")


class ClaimsForm(AnswerSchema[Claims]):
    name = "findings"
    answer_type = Claims

    def __init__(self, files: Sequence[str]) -> None:
        self._files = files

    def schema(self) -> Schema:
        finding = forms.record(
            file=forms.one_of(self._files),
            line={"type": "integer"},
            quotation=STRING,
            detail=STRING,
            title=STRING,
            severity=forms.one_of(SEVERITIES),
        )
        return forms.record(findings=forms.list_of(finding, _FINDINGS_ASKED))

    def parse(self, fields: Fields) -> Claims:
        claims: list[Claim] = []
        for claim in map(self._claim, forms.sections(fields, "findings")):
            if claim not in claims:
                claims.append(claim)
            if len(claims) > _MOST_FINDINGS:
                raise Unreadable(f"it must give only the {_FINDINGS_ASKED} most serious findings")
        return Claims(findings=claims)

    def _claim(self, fields: Fields) -> Claim:
        line = forms.line(fields, "line")
        return Claim(
            title=forms.line(fields, "title", required=True),
            file=forms.match(fields.get("file"), self._files) or forms.line(fields, "file", required=True),
            line=int(line) if line.isascii() and line.isdigit() and len(line) < 9 else None,
            quotation=forms.prose(fields, "quotation"),
            severity=forms.pick(fields, "severity", SEVERITIES, "a finding's severity"),
            detail=forms.prose(fields, "detail"),
        )


async def debate(state: DebateState) -> None:
    form = ClaimsForm([item.path for item in state.plan.context])
    reply = await state.ask(
        "findings", state.plan.seats[1], form, "findings", {"most": _FINDINGS_ASKED}, once=True
    )
    state.briefing.append(reply)
    findings = _distinct_findings(answer_of(reply).findings, state)
    state.set_points(
        [
            Point.model_construct(id=name, question=title, options=VERDICTS)
            for name, (title, _) in findings.items()
        ]
    )
    for name, (_, finding) in findings.items():
        state.annotations[name]["finding"] = finding
    await vote_in_rounds(state, "review")
    tolerated = SEVERITIES.index(state.plan.spec.gates.max_severity or "medium")
    await closing.score(
        state,
        [name for name, (_, finding) in findings.items() if SEVERITIES.index(finding.severity) > tolerated],
    )
    await closing.summarise(state)


def _distinct_findings(claims: Sequence[Claim], state: DebateState) -> dict[str, tuple[str, Finding]]:
    """Each one's title and checked finding, by its point's id."""
    distinct: dict[object, tuple[str, Finding]] = {}
    for claim in claims:
        finding = _check(claim, state)
        # A model may repeat a flaw under another line number, which the check has just corrected.
        place = (finding.file, finding.line, finding.quotation, finding.severity)
        distinct.setdefault((claim.title.casefold(), place), (claim.title, finding))
    return {f"F{number}": pair for number, pair in enumerate(distinct.values(), start=1)}


def _check(claim: Claim, state: DebateState) -> Finding:
    """Models miscount lines, so a verified finding gets the line where its quotation stands."""
    named = [passage for passage in state.passages if passage.file == claim.file]
    found = check_quotation(claim.quotation, named, near_line=claim.line or 0)
    return Finding(
        file=claim.file,
        line=found.line or claim.line or None,
        quotation=claim.quotation,
        verified=found.verified,
        severity=claim.severity,
        detail=claim.detail,
    )


def course(plan: Plan) -> Iterator[PlannedTurn]:
    yield PlannedTurn("findings", plan.seats[1], once=True)
    yield from voting_course(plan)


REVIEW = DebateProtocol(
    Rules(
        roles=("defender", "attacker"),
        labels_by_role=True,
        style="adversarial",
        moderator_votes=True,
        gates={"max_severity": "medium", "consensus": 0.75},
    ),
    debate,
    course,
)

"""A review's attacker raises findings on the context files, and each becomes a point."""

from collections.abc import Iterator, Sequence

from debatespec.base.text import plural
from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema, Unreadable
from debatespec.debate.request import PlannedTurn
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState, answer_of
from debatespec.result import SEVERITIES, Finding, Severity
from debatespec.sources.quotations import check_quotation
from debatespec.spec.model import Point
from debatespec.spec.plan import Plan

VERDICTS = ["upheld", "dismissed"]
_FINDINGS_ASKED = 8
# Every voter writes a ballot on each in one reply, which must stay within its token cap.
_MOST_FINDINGS = 20


class RaisedFinding(Answer):
    title: str
    file: str
    line: int | None = None
    quotation: str = ""
    severity: Severity
    detail: str = ""
    fix: str = ""


class FindingsAnswer(Answer):
    findings: list[RaisedFinding]

    def gist(self) -> str:
        return plural(len(self.findings), "finding")


class FindingsSchema(AnswerSchema[FindingsAnswer]):
    name = "findings"
    answer_type = FindingsAnswer

    def __init__(self, files: Sequence[str]) -> None:
        self._files = files

    def schema(self) -> Schema:
        finding = answers.record(
            file=answers.one_of(self._files),
            line={"type": "integer"},
            quotation=STRING,
            detail=STRING,
            fix=STRING,
            title=STRING,
            severity=answers.one_of(SEVERITIES),
        )
        return answers.record(findings=answers.list_of(finding, _FINDINGS_ASKED))

    def parse(self, fields: Fields) -> FindingsAnswer:
        claims: list[RaisedFinding] = []
        for claim in map(self._claim, answers.sections(fields, "findings")):
            if claim not in claims:
                claims.append(claim)
            if len(claims) > _MOST_FINDINGS:
                raise Unreadable(f"it must give only the {_FINDINGS_ASKED} most serious findings")
        return FindingsAnswer(findings=claims)

    def _claim(self, fields: Fields) -> RaisedFinding:
        line = answers.line(fields, "line")
        return RaisedFinding(
            title=answers.line(fields, "title", required=True),
            file=answers.match(fields.get("file"), self._files)
            or answers.line(fields, "file", required=True),
            line=int(line) if line.isascii() and line.isdigit() and len(line) < 9 else None,
            quotation=answers.prose(fields, "quotation"),
            severity=answers.pick(fields, "severity", SEVERITIES, "a finding's severity"),
            detail=answers.prose(fields, "detail"),
            fix=answers.line(fields, "fix"),
        )


def plan_turns(plan: Plan) -> Iterator[PlannedTurn]:
    yield PlannedTurn("findings", "findings", plan.seats[1], once=True)


async def run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    schema = FindingsSchema([item.path for item in state.plan.context])
    reply = await state.ask(turns[0], schema, {"most": _FINDINGS_ASKED})
    state.briefing.append(reply)
    findings = _distinct_findings(answer_of(reply).findings, state)
    state.set_points(
        [
            Point.model_construct(id=name, question=title, options=VERDICTS)
            for name, (title, _) in findings.items()
        ]
    )
    for name, (_, finding) in findings.items():
        state.points[name].finding = finding


def _distinct_findings(claims: Sequence[RaisedFinding], state: DebateState) -> dict[str, tuple[str, Finding]]:
    """Each one's title and checked finding, by its point's id."""
    distinct: dict[object, tuple[str, Finding]] = {}
    for claim in claims:
        finding = _check(claim, state)
        # A model may repeat a flaw under another line number, which the check has just corrected.
        place = (finding.file, finding.line, finding.quotation, finding.severity)
        distinct.setdefault((claim.title.casefold(), place), (claim.title, finding))
    return {f"F{number}": pair for number, pair in enumerate(distinct.values(), start=1)}


def _check(claim: RaisedFinding, state: DebateState) -> Finding:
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
        fix=claim.fix,
    )


FINDINGS = Stage(plan_turns, run)

"""The moderator's statements of fact, sorted into those that may be shown and those only claimed."""

import re
from collections.abc import Iterator

from debatespec.account.cells import citation_of, is_money
from debatespec.account.model import Remark
from debatespec.account.rewording import Rewording
from debatespec.account.values import Sentence
from debatespec.account.wording import distinct, named, split_sentences
from debatespec.base.text import listing, sentence
from debatespec.base.words import stems
from debatespec.result import Decision, Result, Summary
from debatespec.result.brief import Claim, ClaimPart, Evidence

NO_SUMMARY = Summary(by="", text="")

_LABELS = {
    "situation": "The situation",
    "reason": "A reason",
    "pro": "For",
    "con": "Against",
    "cost": "The cost",
}
_ABOUT_MONEY = re.compile(r"[$€£¥₹]|\b(?:cost|cheap|expensive|pric|dearer)", re.IGNORECASE)


def claims_in(summary: Summary) -> Iterator[Claim]:
    """Every statement that needs evidence."""
    yield from (Claim(part="situation", text=text) for text in split_sentences(summary.situation))
    for point, brief in summary.points.items():
        yield from (Claim(part="reason", point=point, text=text) for text in brief.reasons)
        for option, case in brief.options.items():
            yield from (Claim(part="pro", point=point, option=option, text=text) for text in case.pros)
            yield from (Claim(part="con", point=point, option=option, text=text) for text in case.cons)
    yield from (Claim(part="cost", text=text) for text in split_sentences(summary.cost))


def label_of(claim: Claim) -> str:
    return f"{_LABELS[claim.part]} {named(claim.option)}".rstrip()


def part_of_edits(part: ClaimPart) -> str:
    return {"reason": "reasons", "pro": "options", "con": "options"}.get(part, part)


def restates_a_row(text: str, point: Decision) -> bool:
    """The table has the last word on its rows, so no model's wording of one stands beside it."""
    words = stems(text) - stems(" ".join(point.options))
    for row in point.criteria:
        own = stems(row.name)
        if len(own & words) >= max(len(own) / 2, 1) or (is_money(row) and _ABOUT_MONEY.search(text)):
            return True
    return bool(point.criteria) and "requirement" in text.lower()


class Claims:
    """With a context, a statement needs evidence. Without one, the first page says whose the prose is."""

    def __init__(self, result: Result, rewording: Rewording) -> None:
        self._summary, self._rewording = result.summary or NO_SUMMARY, rewording
        self._points = {point.id: point for point in result.decisions}
        self._all = list(claims_in(self._summary))
        self._evidence = {each.claim: each for each in self._summary.evidence}
        self.need_evidence = bool(result.context and result.seats)

    @property
    def note(self) -> str:
        if self._summary.has_quotations:
            return (
                "The AI moderator wrote these, and no passage was found to support them. Do not rely on them."
            )
        return (
            "This brief was recorded before statements were checked, so do not rely on them. "
            "To buy a checked one, run debatespec with --redo summary."
        )

    def is_edited(self, part: ClaimPart) -> bool:
        return part_of_edits(part) in self._summary.edited

    def shown(self, part: ClaimPart, point: str = "", option: str = "", *, under: str = "") -> list[Sentence]:
        """`under` is the option whose name a reader sees above them, if that is not `option`."""
        claims = [each for each in self._all if (each.part, each.point, each.option) == (part, point, option)]
        sentences = (self._sentence(claim, under or option) for claim in claims)
        return list(dict.fromkeys(filter(None, sentences)))

    def unchecked(self) -> list[Remark]:
        """What was claimed without evidence. A statement that is known to be wrong is not among them."""
        if not self.need_evidence:
            return []
        remarks = [
            Remark(label_of(claim), self._plain(claim))
            for claim in self._all
            if not self.is_edited(claim.part) and self._lacks_evidence(claim)
        ]
        remarks += self._without_quotations()
        return list(dict.fromkeys(Remark(each.by, sentence(each.text)) for each in remarks if each.text))

    def _lacks_evidence(self, claim: Claim) -> bool:
        evidence = self._evidence.get(claim)
        return evidence is None or evidence.verdict in (None, "silent")

    def _without_quotations(self) -> Iterator[Remark]:
        """The parts for which no quotation is asked. With a table, code's own take their place."""
        summary, plain = self._summary, self._rewording.plain
        if any(point.criteria for point in self._points.values()):
            return
        for brief in summary.points.values() if "options" not in summary.edited else ():
            for option, case in brief.options.items():
                yield Remark(f"Why {named(option)} lost", plain(case.why_lost, "options"))
        if "given_up" not in summary.edited:
            yield from (Remark("What is given up", plain(text, "given_up")) for text in summary.given_up)

    def _plain(self, claim: Claim) -> str:
        return self._rewording.plain(claim.text, part_of_edits(claim.part))

    def _sentence(self, claim: Claim, under: str) -> Sentence | None:
        if self.is_edited(claim.part):
            return Sentence(self._plain(claim), "person")
        evidence = self._evidence.get(claim)
        if evidence and evidence.quotation and self._rewording.outdated.are_in(evidence.quotation.words):
            return None
        # The source's own sentence on the situation takes no side, so it outlasts the statement made of it.
        is_background = evidence and claim.part == "situation" and not evidence.about
        if evidence and evidence.is_quotable and (evidence.verdict == "supports" or is_background):
            return _quoted(evidence, under)
        point = self._points.get(claim.point)
        if point and restates_a_row(claim.text, point):
            return None
        if not self.need_evidence:
            return Sentence(self._plain(claim), "judgement")
        if evidence and evidence.verdict == "supports":
            return Sentence(sentence(self._plain(claim)), "sourced", [citation_of(evidence.quotation)])
        return None


def _quoted(evidence: Evidence, under: str) -> Sentence:
    """The source's own words, with the name of the option that they are about wherever it is not in sight."""
    words = evidence.quotation.words
    unnamed = [
        name for name in distinct(evidence.about) if name != under and name.lower() not in words.lower()
    ]
    label = f"{listing(map(named, evidence.about))}: " if unnamed else ""
    return Sentence(f"{label}“{words}”", "sourced", [citation_of(evidence.quotation)])

"""One decision point, or one finding of a review: what stands, why, why not the others, and the vote."""

from collections.abc import Iterable

from debatespec.account import table
from debatespec.account.advice import ballots_for, briefed_choice
from debatespec.account.analysis import Analysis
from debatespec.account.claims import Claims
from debatespec.account.model import (
    Badge,
    FindingAccount,
    MovedVote,
    OptionAccount,
    PointAccount,
    Remark,
    Table,
    TableOption,
    Vote,
)
from debatespec.account.rewording import WRITTEN, Rewording
from debatespec.account.values import Citation, Sentence, joined
from debatespec.account.wording import (
    SEVERITY_TONES,
    be,
    capital,
    clause,
    count_words,
    is_finished,
    is_short_of_votes,
    named,
    place_words,
    ranked_votes,
    sentences,
    some_named,
    support_words,
    title_from,
    vote_words,
)
from debatespec.account.working import totals_of
from debatespec.base.text import listing, one_line, plural, sentence, shorten, without_emphasis
from debatespec.result import Ballot, Decision, Finding, Move, Result
from debatespec.result.brief import OptionCase, PointBrief

_MOST_REASONS = 4
_MOST_VIEWS = 3
_REASON_WIDTH = 300
_NO_BRIEF = PointBrief()
_NO_CASE = OptionCase()
_NO_BALLOT = Ballot(point="", choice="")
_VERBS = {"upheld": "to uphold it", "dismissed": "to dismiss it", "other": "for something else"}


def standing_verb(result: Result, *, is_signed: bool) -> str:
    """What has become of a choice, as the first word of a headline."""
    if result.standing in ("superseded", "deprecated"):
        return "No longer in force"
    if result.standing == "rejected":
        return "Rejected"
    return "Decided" if is_signed else "Recommended"


def moved_vote(move: Move, rewording: Rewording) -> MovedVote:
    name, before, after = rewording.name(move.seat), vote_words(move.before), vote_words(move.after)
    text = sentence(f"In round {move.round}, {name} moved from {named(before)} to {named(after)}")
    return MovedVote(name, move.round, before, after, rewording.plain(move.reason), text)


class PointWriter:
    def __init__(self, result: Result, point: Decision, rewording: Rewording, claims: Claims) -> None:
        self._result, self._point, self._rewording, self._claims = result, point, rewording, claims
        self._analysis = Analysis(point)
        self._signed = result.decided.choices.get(point.id) if result.decided else None
        self._choice = self._signed or (point.choice if is_finished(result) else None)
        is_answered = self._signed or result.standing == "rejected"
        self._why = Sentence(sentence(result.decided.why) if result.decided and is_answered else "", "person")
        self._is_overruled = bool(self._signed and point.choice and self._signed != point.choice)
        self._brief = result.summary.points.get(point.id, _NO_BRIEF) if result.summary else _NO_BRIEF
        self._verb = standing_verb(result, is_signed=bool(self._signed))

    def account(self, number: int) -> PointAccount:
        point, rewording = self._point, self._rewording
        options = [self._option(name) for name in point.options]
        others = sorted((each for each in options if not each.is_chosen), key=_closeness)
        compared = table.table_of(
            point, [TableOption(o.name, o.is_chosen, o.verdict) for o in options], rewording
        )
        votes = [self._vote(seat) for seat in point.votes]
        dissent = [vote for vote in votes if vote.dissents]
        is_rejected = self._result.standing == "rejected"
        # The people's own reason comes first. The panel's reasons are none for rejecting its choice.
        reasons = _distinct([self._why, *([] if is_rejected else self._reasons(self._choice))])
        objection = self._objection(dissent, options)
        cons = [con for option in options if option.is_chosen and compared for con in option.cons]
        return PointAccount(
            id=point.id,
            number=number,
            question=point.question,
            choice=self._choice,
            counted_choice=point.choice,
            is_signed=bool(self._signed),
            is_overruled=self._is_overruled,
            verdict=Badge(vote_words(self._choice), "primary")
            if self._choice
            else Badge("Undecided", "muted"),
            headline=self._headline(),
            reason=reasons[0].reworded(shorten(reasons[0], _REASON_WIDTH)) if reasons else Sentence(),
            reasons=reasons,
            reasons_not_taken=self._reasons(point.choice) if self._is_overruled or is_rejected else [],
            rationale=rewording.prose(point.rationale),
            objection=objection,
            drawbacks=[
                con for con in cons if con.kind != "worked_out" and not (objection and objection.text == con)
            ],
            options=options,
            others=others,
            others_title=self._others_title(others),
            options_title=self._options_title(compared),
            table=compared,
            totals=totals_of(point, self._choice),
            must_hold=[table.requirement_words(row) for row in point.criteria if row.must_hold],
            matters=[row.name for row in point.criteria if row.kind != "requirement"],
            vote=self._count(),
            votes=votes,
            dissent=dissent,
            moves=[moved_vote(move, rewording) for move in point.moves],
            ruling=self._ruling(),
            ruling_reason=rewording.prose(point.ruling.reason if point.ruling else ""),
            limits=list(table.limits_of(point, self._choice)),
            finding=self._finding(point.finding) if point.finding else None,
        )

    def _headline(self) -> str:
        point, choice = self._point, self._choice
        if not is_finished(self._result):
            return "No decision yet"
        if point.finding and choice:
            support = "unanimously" if point.agreement == "unanimous" else f"with {support_words(point)}"
            return f"{capital(choice)} {'by sign-off' if self._signed else support}"
        if choice is None:
            if self._verb == "Rejected":
                return "Rejected: none of the options is taken up"
            if is_short_of_votes(point):
                return f"No recommendation: {count_words(point.votes)}, too few to decide"
            if point.finding:
                return "The vote on this finding is split"
            backed = [named(vote) for vote, _ in ranked_votes(point.votes) if vote in point.options and vote]
            between = f"the vote is split between {listing(backed)}" if len(backed) > 1 else ""
            return title_from(
                between and f"No recommendation: {between}", "No recommendation: no option has a majority"
            )
        if self._verb == "Recommended":
            if self._result.similarity and self._result.outcome == "contested":
                return f"The votes favour {named(choice)}, but the final positions differ"
            if choice in point.comparison and point.comparison[choice].ruled_out_by:
                return f"The votes favour {named(choice)}, but it fails a requirement"
        return f"{self._verb}: {one_line(choice)}"

    def _ruling(self) -> str:
        if not (ruling := self._point.ruling):
            return ""
        by = capital(self._rewording.name(ruling.by))
        return f"{by} ruled for {named(ruling.choice)}. The vote is unchanged."

    def _count(self) -> str:
        point = self._point
        if not point.votes:
            return ""
        has_person = any(seat.model == WRITTEN for seat in self._result.seats)
        noun = "seat" if has_person else "AI seat"
        if officials := [each.name for each in self._result.officials if each.name in point.votes]:
            return self._count_with(officials, noun)
        voters = plural(len(point.votes), noun)
        parts: list[str] = []
        for choice, count in ranked_votes(point.votes):
            if choice is None:
                parts.append(f"{count} {be(count)} missing")
            elif choice == "abstain":
                parts.append(f"{count} abstained")
            else:
                words = _VERBS.get(choice) or f"for {named(choice)}"
                if count == len(point.votes):
                    return sentence(
                        f"{'Both' if count == 2 else 'All'} {voters.removeprefix('2 ')} voted {words}"
                    )
                parts.append(
                    f"{count} {words}" if any("voted" in part for part in parts) else f"{count} voted {words}"
                )
        ending = ": too few to decide" if is_short_of_votes(point) else ""
        return sentence(f"Of {voters}, {listing(parts)}{ending}")

    def _count_with(self, officials: list[str], noun: str) -> str:
        """A review's moderator votes too, although it has no seat."""
        point = self._point
        of_seats = [vote for seat, vote in point.votes.items() if seat not in officials]
        seats, others = plural(len(of_seats), noun), listing(map(self._rewording.name, officials))
        if point.choice and point.agreement == "unanimous":
            wish = _VERBS.get(point.choice) or f"for {named(point.choice)}"
            return f"The {seats} and {others} all voted {wish}."
        if point.choice and of_seats.count(point.choice) <= len(of_seats) / 2:
            return (
                f"The {seats} did not agree, so the vote of {others} decided it: {count_words(point.votes)}."
            )
        return f"The {seats} and {others} voted: {count_words(point.votes)}."

    def _vote(self, seat: str) -> Vote:
        point, plain = self._point, self._rewording.plain
        ballot, cast = point.ballots.get(seat, _NO_BALLOT), point.votes[seat]
        if self._signed:
            dissents = cast not in (None, self._signed)
        else:
            dissents = seat in point.dissent and not is_short_of_votes(point)
        return Vote(
            seat=seat,
            name=self._rewording.name(seat),
            first=vote_words(point.first_votes.get(seat)),
            final=vote_words(cast),
            moved=any(move.seat == seat for move in point.moves),
            dissents=dissents,
            argument=plain(
                sentences([ballot.proposal and f"It proposes: {ballot.proposal}", ballot.key_argument])
            ),
            reason=plain(ballot.reason),
            main_risk=plain(ballot.main_risk),
            would_change_mind=plain(ballot.would_change_mind),
        )

    def _reasons(self, choice: str | None) -> list[Sentence]:
        """The table's, and then the brief's. Where there are none, the voters' own arguments stand in."""
        if choice is None:
            return []
        is_edited = self._claims.is_edited("reason")
        briefed = self._choice if is_edited else briefed_choice(self._result, self._point)
        stated = self._claims.shown("reason", self._point.id, under=choice) if briefed == choice else []
        if stated and is_edited:
            return stated
        from_table = self._analysis.reasons(choice) if self._analysis.has(choice) else []
        if not stated or self._claims.need_evidence:
            stated += self._claims.shown("pro", self._point.id, choice)
        against = self._claims.shown("con", self._point.id, choice)
        stated = [each for each in stated if each not in against]
        return _distinct([*from_table, *stated])[:_MOST_REASONS] or self._views(choice, "key_argument")

    def _views(self, option: str, field: str) -> list[Sentence]:
        """What the option's voters said. Beside checked sentences, each must name its seat."""
        ballots, said = ballots_for(self._result, self._point.id, option), dict[str, str]()
        for seat, ballot in ballots.items():
            said.setdefault(
                self._rewording.plain(getattr(ballot, field)), capital(self._rewording.name(seat))
            )
        is_named = self._claims.need_evidence or self._point.criteria
        return [
            Sentence(f"{name} says: {sentence(text)}", "attributed")
            if is_named
            else Sentence(text, "judgement")
            for text, name in said.items()
            if text
        ][:_MOST_VIEWS]

    def _case(self, option: str) -> tuple[list[Sentence], list[Sentence]]:
        """Its pros and its cons."""
        analysis, choice = self._analysis, self._choice
        pros, cons = (self._claims.shown(part, self._point.id, option) for part in ("pro", "con"))
        if self._claims.is_edited("pro") and option in self._brief.options:
            return pros, cons
        # Small models file one sentence on both sides. The doubt then goes against the choice.
        if option == choice:
            pros = [pro for pro in pros if pro not in cons]
        cons = [con for con in cons if con not in pros]
        if not analysis.has(option):
            return pros or self._views(option, "key_argument"), cons or self._views(option, "main_risk")
        is_rival = choice and choice != option and analysis.has(choice)
        ahead = analysis.pros(option, choice or "") if is_rival else analysis.reasons(option)
        return [*ahead, *pros], [*analysis.cons(option, choice), *cons]

    def _option(self, name: str) -> OptionAccount:
        point, is_chosen = self._point, name == self._choice
        pros, cons = self._case(name)
        flaw = next(table.flaws_of(point, name), None)
        against = f"It {flaw.text}" if flaw else ""
        if is_chosen:
            verdict = Badge(self._verb, flaw.tone if flaw else "accent", against)
        elif flaw:
            verdict = Badge(flaw.label, flaw.tone, against)
        else:
            verdict = Badge("Not chosen" if self._choice else "Open", "muted")
        return OptionAccount(
            name=name,
            description=without_emphasis(one_line(point.descriptions.get(name, ""))),
            is_chosen=is_chosen,
            is_write_in=name == point.write_in,
            verdict=verdict,
            pros=pros,
            cons=cons,
            best_case=pros[0] if pros else Sentence(),
            why_lost=self._why_lost(name, self._choice) if self._choice and not is_chosen else Sentence(),
            first_votes=[*point.first_votes.values()].count(name),
            final_votes=[*point.votes.values()].count(name),
        )

    def _why_lost(self, option: str, choice: str) -> Sentence:
        point, signed, analysis = self._point, self._result.decided, self._analysis
        is_edited = self._claims.is_edited("con")
        written = self._rewording.plain(self._brief.options.get(option, _NO_CASE).why_lost, "options")
        if written and (is_edited or not (self._claims.need_evidence or point.criteria)):
            return Sentence(written, "person" if is_edited else "judgement")
        if signed and self._is_overruled and option == point.choice:
            return joined([Sentence(f"It won the vote, but {signed.by} decided otherwise."), self._why])
        if analysis.has(option) and (found := analysis.why_lost(option, choice)):
            return found
        left = (move.reason for move in point.moves if move.before == option and move.reason)
        if not point.criteria and (reason := self._rewording.plain(next(left, ""))):
            return Sentence(f"A seat left it, saying: {sentence(reason)}", "attributed")
        if not point.votes:
            return Sentence()
        votes = f"had {point.counts.get(option, 0) or 'none'} of the {len(point.votes)} final votes"
        even = analysis.no_case_against(option, choice) if analysis.has(option) else ""
        return Sentence(f"{even}, but it {votes}." if even else f"It {votes}.")

    def _objection(self, dissent: list[Vote], options: list[OptionAccount]) -> Remark | None:
        if not self._choice or self._verb == "Rejected":
            return None
        argued = [vote for vote in dissent if vote.argument and self._point.votes[vote.seat] != "abstain"]
        if argued:
            finals = [vote.final for vote in argued]
            vote = max(argued, key=lambda each: finals.count(each.final))
            wish = _VERBS.get(self._point.votes[vote.seat] or "") or f"for {named(vote.final)}"
            return Remark(f"{vote.name}, which voted {wish}", Sentence(vote.argument, "attributed"))
        cons = [con for option in options if option.is_chosen for con in option.cons]
        return Remark("", cons[0]) if cons and not self._point.finding else None

    def _others_title(self, others: list[OptionAccount]) -> str:
        if not others or self._point.finding or not is_finished(self._result):
            return ""
        if self._is_overruled:
            won = "won the vote, but people chose otherwise"
            return title_from(f"{named(self._point.choice or '')} {won}", f"Another option {won}")
        if not self._choice:
            return "No option has a majority"
        out = [option.name for option in others if option.verdict.tone == "bad"]
        count = f"The other {len(others)} options"
        if len(others) == 1:
            lost = f"{named(others[0].name)} lost"
            why = clause(others[0].why_lost)
            return capital(title_from(f"{lost}: {why}".rstrip(": "), lost, "The other option lost"))
        if len(out) == len(others):
            return title_from(
                f"{capital(some_named(out))} each fail a requirement" if len(out) <= 3 else "",
                f"{count} each fail a requirement",
            )
        runner_up = f"{named(others[0].name)} came closest" if others[0].final_votes else ""
        failing = (
            f"{plural(len(out), 'option')} {'fails' if len(out) == 1 else 'fail'} a requirement"
            if out
            else ""
        )
        return title_from(
            ", and ".join(filter(None, (runner_up, failing))),
            failing,
            f"{count} drew no final vote" if self._point.votes else f"{count} were not chosen",
        )

    def _options_title(self, compared: Table | None) -> str:
        if compared:
            return compared.title
        count = len(self._point.options)
        if self._choice not in self._point.options:
            return f"{plural(count, 'option')} {'was' if count == 1 else 'were'} weighed" if count else ""
        others = plural(count - 1, "other option")
        return title_from(
            f"{named(self._choice)} was weighed against {others}", f"{count} options were weighed"
        )

    def _finding(self, finding: Finding) -> FindingAccount:
        place = place_words(finding.file, finding.line)
        return FindingAccount(
            severity=finding.severity,
            tone=SEVERITY_TONES[finding.severity],
            place=place,
            quotation=finding.quotation,
            verified=finding.verified,
            detail=self._rewording.prose(finding.detail),
            fix=self._rewording.plain(finding.fix),
            citation=Citation(finding.quotation, place, finding.file, finding.line),
        )


def _distinct(sentences: Iterable[Sentence]) -> list[Sentence]:
    return [each for each in dict.fromkeys(sentences) if each]


def _closeness(option: OptionAccount) -> tuple[int, bool, int]:
    return -option.final_votes, option.verdict.tone == "bad", -option.first_votes

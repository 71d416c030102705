"""The sentences that code writes from a point's table. In each, "it" is the option that was asked about."""

import re
from collections.abc import Iterator, Sequence

from debatespec.account.cells import (
    amount,
    cell_of,
    citations_of,
    figure_of,
    figure_words,
    gap_words,
    is_money,
    row_words,
    split_words,
)
from debatespec.account.values import Citation, Sentence, joined
from debatespec.account.wording import be, capital, named, some_named
from debatespec.base.text import listing, plural
from debatespec.result import Decision
from debatespec.result.comparison import RATINGS, Cell, Criterion

_MOST = 3  # sentences in a list
_MOST_FAILURES = 2  # requirements that one sentence names
_WORKING_TIME = re.compile(r"\b(?:hour|day|week|month|sprint)s?$")
_EFFORT = re.compile(
    r"\b(?:build|ship|set ?-?up|migrat|implement|effort|work\b|deliver|launch|integrat|adopt)", re.I
)


def is_cost(row: Criterion) -> bool:
    """Money that is spent, or the time that the work takes."""
    is_effort = row.kind == "figure" and _WORKING_TIME.search(row.unit) and _EFFORT.search(row.name)
    return bool(is_money(row) or is_effort) and _better(row) == "lower"


def _better(row: Criterion) -> str | None:
    """Less money is better under a ceiling, even where the spec does not say so."""
    is_ceiling = is_money(row) and row.at_most is not None and row.at_least is None
    return "higher" if row.kind == "rating" else row.better or ("lower" if is_ceiling else None)


class Analysis:
    def __init__(self, point: Decision) -> None:
        self._point, self._found = point, point.comparison
        self._options = [option for option in point.options if option in point.comparison]
        self._musts = [row for row in point.criteria if row.must_hold]
        self._criteria = [row for row in point.criteria if row.kind != "requirement" and _better(row)]
        self._still_in = [option for option in self._options if not self._found[option].ruled_out_by]
        self._passing = [option for option in self._still_in if not self._found[option].unconfirmed]
        self._ahead: dict[tuple[str, str], list[Criterion]] = {}

    def has(self, option: str | None) -> bool:
        return bool(self._point.criteria) and option in self._options

    def reasons(self, option: str) -> list[Sentence]:
        """What the table says for an option against the field, the deciding row first."""
        leads = list(self._leads(option))
        if sole := self._sole_survivor(option):
            return [sole, *leads][:_MOST]
        return [*leads, *filter(None, [self._qualifies(option)])][:_MOST]

    def pros(self, rival: str, choice: str) -> list[Sentence]:
        """Where a rival is ahead of the choice."""
        ahead = [self._versus(rival, choice, row) for row in self._rows_ahead(rival, choice)]
        return ahead[:_MOST]

    def cons(self, option: str, choice: str | None) -> list[Sentence]:
        """Its shortfalls, and where it is behind the choice. The choice is measured against the field."""
        if choice is None or choice == option or not self.has(choice):
            behind = self.given_up(option, with_ruled_out=False)
        else:
            failed = self._found[option].ruled_out_by
            rows = [row for row in self._rows_ahead(choice, option) if row.name not in failed]
            behind = [self._versus(option, choice, row) for row in rows]
        return [*filter(None, [self._failures(option), self._doubts(option)]), *behind][:_MOST]

    def why_lost(self, rival: str, choice: str) -> Sentence:
        """Nothing, where the table holds nothing against it that it does not hold against the choice."""
        if failures := self._failures(rival):
            return failures
        if not self.has(choice):
            return Sentence()
        ours = self._found[choice]
        doubts = self._doubts(rival, besides=[*ours.unconfirmed, *ours.ruled_out_by])
        behind = [self._versus(rival, choice, row) for row in self._rows_ahead(choice, rival)]
        return joined([doubts, *behind[:1]])

    def no_case_against(self, rival: str, choice: str) -> str:
        """For a rival that lost although `why_lost` has nothing."""
        if not self.has(choice):
            return ""
        if self._rows_ahead(rival, choice) or self._found[choice].ruled_out_by:
            return f"The table favours it over {named(choice)}"
        return f"The table does not put {named(choice)} ahead of it"

    def given_up(self, choice: str, *, with_ruled_out: bool = True) -> list[Sentence]:
        """The best that a rival offers on each row where the choice is behind."""
        lost, out_of_reach = [], []
        for row in self._criteria:
            ahead = [each for each in self._options if row in self._rows_ahead(each, choice)]
            if live := [each for each in ahead if each in self._still_in]:
                lost.append(self._versus(choice, self._best(live, row), row))
            elif ahead and with_ruled_out and row.kind == "figure":
                rival = self._best(ahead, row)
                gap = self._gap(rival, choice, row, is_short=False)
                text = f"With {named(rival)}, {row_words(row)} would be {gap}, but that option is ruled out."
                out_of_reach.append(Sentence(text, citations=self._cited(row, rival, choice)))
        return lost[:_MOST] or out_of_reach[:1]

    def cost(self, choice: str, subject: str = "") -> Sentence:
        """Work that a reason already gives is not given again. `subject` stands in for "its"."""
        rows = [row for row in self._point.criteria if is_cost(row)]
        told = " ".join(self.reasons(choice))
        rows = [row for row in rows if is_money(row) or row_words(row) not in told] or rows
        cells = [(row, cell_of(self._point, choice, row)) for row in rows[:_MOST]]
        parts = [f"its {row_words(row)} is {figure_words(cell, row) or 'not known'}" for row, cell in cells]
        text = f"{f'For {named(subject)}, ' if subject else ''}{_clauses(parts)}."
        known = (cell for row, cell in cells if figure_words(cell, row))
        return Sentence(capital(text), citations=citations_of(*known)) if parts else Sentence()

    def summary(self, choice: str | None) -> str:
        """The shape of the table, without its figures."""
        return " ".join(filter(None, [self._field(), self._profile(choice) if choice else ""]))

    def _field(self) -> str:
        count = len(self._options)
        if not self._musts:
            criteria = "one criterion" if len(rows := self._point.criteria) == 1 else f"{len(rows)} criteria"
            return f"{plural(count, 'option')} {'was' if count == 1 else 'were'} compared on {criteria}."
        if len(self._passing) == count:
            return f"{'Both' if count == 2 else f'All {count}'} options meet every requirement."
        unsure = [option for option in self._still_in if option not in self._passing]
        out = [option for option in self._options if option not in self._still_in]
        if self._passing:
            meet = "meets" if len(self._passing) == 1 else "meet"
            opening = f"{'' if unsure else 'only '}{some_named(self._passing, '')} {meet}"
        else:
            opening = "none is confirmed to meet" if unsure else "none meets"
        groups = [(names, words) for names, words in ((unsure, "unconfirmed"), (out, "ruled out")) if names]
        text = f"Of {count} options, {opening} every requirement."
        if len(groups) == 1 and len(groups[0][0]) > _MOST and self._passing:
            return f"{text} The other {len(groups[0][0])} are {groups[0][1]}."
        rest = [
            f"{some_named(names)} {be(len(names))} {words}" for names, words in groups if len(names) < count
        ]
        return f"{text} {capital(_clauses(rest))}." if rest else text

    def _profile(self, choice: str) -> str:
        if choice not in self._still_in or not (
            rivals := [each for each in self._still_in if each != choice]
        ):
            return ""
        behind = [row for row in self._criteria if any(row in self._rows_ahead(r, choice) for r in rivals)]
        ahead = [row for row in self._criteria if all(row in self._rows_ahead(choice, r) for r in rivals)]
        parts = [
            f"{verb} on {listing(map(row_words, rows)) if len(rows) <= _MOST else f'{len(rows)} criteria'}"
            for verb, rows in (("leads", ahead), ("trails", behind))
            if rows
        ]
        scope = "Among the options still in, " if len(self._still_in) < len(self._options) else ""
        if not parts:
            return capital(f"{scope}no criterion puts {named(choice)} alone in front.") * bool(self._criteria)
        return capital(f"{scope}{named(choice)} {', but '.join(parts)}.")

    def _sole_survivor(self, option: str) -> Sentence | None:
        """Where the requirements alone decide."""
        rivals = [each for each in self._options if each != option]
        if not rivals or option not in self._still_in:
            return None
        if self._passing != [option]:
            is_last = self._still_in == [option]
            return Sentence("It is the only option that is not ruled out.") if is_last else None
        is_certain = self._still_in == [option]
        meets = "that meets" if is_certain else "that is confirmed to meet"
        for row in self._musts:
            results = [cell_of(self._point, rival, row).passes for rival in rivals]
            if all(result is False if is_certain else not result for result in results):
                cell = cell_of(self._point, option, row)
                what = "the requirement" if row.kind == "requirement" else "the limit on"
                text = f"It is the only option {meets} {what} {row_words(row)}{_split_note(cell)}."
                return Sentence(text, citations=citations_of(cell))
        return Sentence(f"It is the only option {meets} every requirement.", citations=self._proof(option))

    def _qualifies(self, option: str) -> Sentence | None:
        if not self._musts or option not in self._passing:
            return None
        others = [each for each in self._passing if each != option]
        company = f", as {'does' if len(others) == 1 else 'do'} {some_named(others, 'other')}" * bool(others)
        return Sentence(f"It meets every requirement{company}.", citations=self._proof(option))

    def _proof(self, option: str) -> list[Citation]:
        return citations_of(*(cell_of(self._point, option, row) for row in self._musts))[:_MOST]

    def _leads(self, option: str) -> Iterator[Sentence]:
        """Against the rivals still in, or against all of them where none is. Shared leads come last."""
        others = [each for each in self._options if each != option]
        rivals = [each for each in others if each in self._still_in] or others
        ratings = [row for row in self._criteria if row.kind == "rating" and rivals]
        top_ratings = [row for row in ratings if all(row in self._rows_ahead(option, r) for r in rivals)]
        shared = []
        for row in self._criteria:
            own = self._merit(option, row)
            merits = {rival: merit for rival in rivals if (merit := self._merit(rival, row)) is not None}
            if own is None or not merits or not min(merits.values()) < own >= max(merits.values()):
                continue
            if level := [rival for rival, merit in merits.items() if merit == own]:
                shared.append(self._level(option, level, row))
            elif row.kind == "figure":
                yield self._lead(option, list(merits), row, is_partial=len(merits) < len(rivals))
            elif row not in top_ratings:
                yield self._versus(option, self._best(list(merits), row), row)
            elif row == top_ratings[0]:
                yield self._top_rated(option, rivals, top_ratings)
        yield from shared

    def _level(self, option: str, rivals: list[str], row: Criterion) -> Sentence:
        cell, company = cell_of(self._point, option, row), some_named(rivals, "other")
        if row.kind == "rating":
            return Sentence(f"{_rater(cell)} {cell.value} on {row_words(row)}, level with {company}.")
        rest = (
            "ahead of the rest"
            if self._is_unbeaten(option, row)
            else "no option still in is known to do better"
        )
        text = f"Its {row_words(row)} is {figure_words(cell, row)}, level with {company}, and {rest}."
        return Sentence(text, citations=self._cited(row, option))

    def _is_unbeaten(self, option: str, row: Criterion) -> bool:
        """Whether every option, even one that is ruled out, has a figure that is no better."""
        own = self._merit(option, row) or 0
        return all((merit := self._merit(each, row)) is not None and merit <= own for each in self._options)

    def _lead(self, option: str, rivals: list[str], row: Criterion, *, is_partial: bool) -> Sentence:
        rival, name = self._best(rivals, row), row_words(row)
        is_sole_best = all(row in self._rows_ahead(option, each) for each in self._options if each != option)
        scope = "" if is_sole_best else " with a figure" if is_partial else " still in"
        ours, theirs = self._pair(option, rival, row)
        whom = f"{named(rival)} ({theirs})" + (f", the next best{scope}" if len(rivals) > 1 else "")
        is_superlative = is_sole_best and len(self._options) > 2
        if is_money(row) and is_cost(row):  # "What it costs" gives its own figure
            gap = gap_words((self._merit(option, row) or 0) - (self._merit(rival, row) or 0), row)
            opening = f"It has the lowest {name}," if is_superlative else f"Its {name} is"
            text = f"{opening} lower by {gap} than for {whom}."
        else:
            extreme = "lowest" if _better(row) == "lower" else "highest"
            opening = f"It has the {extreme} {name}:" if is_superlative else f"Its {name} is"
            text = f"{opening} {ours}, {self._gap(option, rival, row, is_short=True)} than for {whom}."
        return Sentence(text, citations=self._cited(row, option, rival))

    def _top_rated(self, option: str, rivals: list[str], rows: list[Criterion]) -> Sentence:
        is_narrowed = len(rivals) < len(self._options) - 1
        others = named(rivals[0]) if len(rivals) == 1 else f"every other option{' still in' * is_narrowed}"
        cells = [cell_of(self._point, each, row) for row in rows for each in (option, *rivals)]
        return Sentence(f"{_rater(*cells)} above {others} on {listing(map(row_words, rows))}.")

    def _versus(self, option: str, other: str, row: Criterion) -> Sentence:
        ours, theirs = self._pair(option, other, row)
        if row.kind == "rating":
            rater = _rater(cell_of(self._point, option, row), cell_of(self._point, other, row))
            side = "above" if row in self._rows_ahead(option, other) else "below"
            return Sentence(f"{rater} {side} {named(other)} on {row_words(row)}: {ours} against {theirs}.")
        gap = self._gap(option, other, row, is_short=True)
        text = f"Its {row_words(row)} is {ours}, {gap} than for {named(other)} ({theirs})."
        return Sentence(text, citations=self._cited(row, option, other))

    def _failures(self, option: str) -> Sentence:
        rows = [row for row in self._musts if row.name in self._found[option].ruled_out_by]
        cells = [(row, cell_of(self._point, option, row)) for row in rows[:_MOST_FAILURES]]
        failed = [row_words(row) + _split_note(cell) for row, cell in cells if row.kind == "requirement"]
        parts = [f"it fails the requirement{'s' * (len(failed) > 1)} {listing(failed)}"] * bool(failed)
        parts += [_breach(row, cell) for row, cell in cells if row.kind == "figure"]
        more = (
            f" It fails {plural(len(rows) - len(cells), 'more requirement')}." if rows[len(cells) :] else ""
        )
        citations = citations_of(*(cell for _, cell in cells))
        return Sentence(f"{capital(_clauses(parts))}.{more}", citations=citations) if rows else Sentence()

    def _doubts(self, option: str, besides: Sequence[str] = ()) -> Sentence:
        unconfirmed = set(self._found[option].unconfirmed).difference(besides)
        rows = [
            f"the {'requirement' if row.kind == 'requirement' else 'limit on'} {row_words(row)}"
            for row in self._musts
            if row.name in unconfirmed
        ]
        what = listing(rows, "or") if len(rows) <= _MOST_FAILURES else f"{len(rows)} of the requirements"
        return Sentence(f"It is not confirmed to meet {what}." if rows else "")

    def _merit(self, option: str, row: Criterion) -> float | None:
        """A number that is higher for a better cell. It is None where nothing may be concluded."""
        cell = cell_of(self._point, option, row)
        if row.kind == "rating":
            return (
                -RATINGS.index(cell.value) if isinstance(cell.value, str) and cell.value in RATINGS else None
            )
        figure = figure_of(cell)
        return figure if figure is None or _better(row) == "higher" else -figure

    def _rows_ahead(self, option: str, other: str) -> list[Criterion]:
        if (option, other) not in self._ahead:
            merits = [(row, self._merit(option, row), self._merit(other, row)) for row in self._criteria]
            self._ahead[option, other] = [
                row
                for row, ours, theirs in merits
                if ours is not None and theirs is not None and ours > theirs
            ]
        return self._ahead[option, other]

    def _best(self, options: list[str], row: Criterion) -> str:
        return max(options, key=lambda option: self._merit(option, row) or 0)

    def _gap(self, option: str, other: str, row: Criterion, *, is_short: bool) -> str:
        """$25 less. A unit of one word, such as days, is kept even where it is short."""
        ours, theirs = (figure_of(cell_of(self._point, each, row)) or 0 for each in (option, other))
        gap = gap_words(ours - theirs, row, is_short=is_short and " " in row.unit)
        return f"{gap} {'less' if ours < theirs else 'more'}"

    def _pair(self, option: str, other: str, row: Criterion) -> tuple[str, str]:
        ours, theirs = (cell_of(self._point, each, row).value for each in (option, other))
        if isinstance(ours, float) and isinstance(theirs, float):
            return amount(ours, row, apart_from=[theirs]), amount(
                theirs, row, is_short=True, apart_from=[ours]
            )
        return str(ours), str(theirs)

    def _cited(self, row: Criterion, *options: str) -> list[Citation]:
        return citations_of(*(cell_of(self._point, option, row) for option in options))


def _clauses(parts: list[str]) -> str:
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def _rater(*cells: Cell) -> str:
    """A rating is an opinion, so its sentence says whose."""
    by_team = {cell.source == "facts" for cell in cells}
    return (
        "It is rated"
        if len(by_team) > 1
        else "The team rates it"
        if True in by_team
        else "The AI seats rate it"
    )


def _split_note(cell: Cell) -> str:
    return f" (as {split} read it)" if (split := split_words(cell)) else ""


def _breach(row: Criterion, cell: Cell) -> str:
    figure = cell.range[0] if cell.range else figure_of(cell)
    if figure is None:
        return f"it breaks the limit on {row_words(row)}"
    is_over = row.at_most is not None and figure > row.at_most
    side, limit = ("above the limit", row.at_most) if is_over else ("below the minimum", row.at_least)
    bound = f"{side} of {amount(limit or 0, row, is_short=True)}"
    return f"its {row_words(row)} is {figure_words(cell, row)}, {bound}"

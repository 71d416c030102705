"""Where a table's result turns, in sentences: "Kestrel is cheaper up to 300 users"."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from debatespec.account.cells import row_words
from debatespec.account.model import Statement
from debatespec.account.wording import capital, named
from debatespec.base.text import fold, listing
from debatespec.figures.formulas.evaluation import decimals, exact
from debatespec.figures.formulas.totals import figure_of
from debatespec.figures.formulas.wording import amount_of, is_a_cost, sign_of
from debatespec.result import Decision
from debatespec.result.comparison import Criterion
from debatespec.result.formulas import BreakEven, Crossing, Input

_MOST_SAID = 3


class Subject:
    """An input inside a sentence. A count takes its name after a number: 300 users."""

    def __init__(self, point: Decision, entry: BreakEven) -> None:
        rows = (Input(name=row.name, unit=row.unit) for row in point.criteria)
        self.input = own = next(each for each in (*point.inputs, *rows) if each.name == entry.name)
        self._value, name = entry.value, own.name.replace("_", " ")
        is_bare = fold(own.unit) in ("", fold(name)) and not own.is_percentage
        self.is_count = is_bare and not entry.option and name.endswith("s")
        self.words = f"the {name} for {named(entry.option)}" if entry.option else name
        self._unit = name if self.is_count else own.unit
        self.axis_title = ", ".join(
            filter(None, (capital(self.words.removeprefix("the ")), "" if is_bare else own.unit))
        )

    def number(self, value: float) -> str:
        unit = "%" if self.input.unit.startswith("%") else sign_of(self.input.unit)
        return amount_of(value, unit, is_percentage=self.input.is_percentage)

    def amount(self, value: float) -> str:
        return amount_of(value, self._unit, is_percentage=self.input.is_percentage)

    def bound(self, value: float) -> float:
        """Rounded towards the input's own value, so that what is said to hold up to it does hold."""
        at, is_above = exact(value), value > self._value
        is_whole = self.is_count and self._value.is_integer() and abs(at) >= 10
        places = 0 if is_whole or abs(at) >= 1000 else 2 if abs(at) >= 1 else 2 - at.adjusted()
        with decimals():
            near = float(at.quantize(Decimal(1).scaleb(-places), ROUND_FLOOR if is_above else ROUND_CEILING))
        return max(near, self._value) if is_above else min(near, self._value)

    def stretch(self, below: Crossing | None, above: Crossing | None) -> str:
        """The values for which nothing has turned."""
        opening = "" if self.is_count else f"while {self.words} is "
        if below and above:
            low, high = self.bound(below.at), self.bound(above.at)
            if self._is_open(below) or self._is_open(above):
                first = f"{self._side(below, is_above=False)} {self.number(low)}"
                return f"{opening}{first} and {self._side(above, is_above=True)} {self.amount(high)}"
            return f"{opening}between {self.number(low)} and {self.amount(high)}"
        crossing = above or below
        assert crossing
        side = self._side(crossing, is_above=crossing is above)
        return f"{opening}{side} {self.amount(self.bound(crossing.at))}"

    def _is_open(self, crossing: Crossing) -> bool:
        """Whether the result has turned already at the number that is printed."""
        return crossing.includes_at and self.bound(crossing.at) == crossing.at

    def _side(self, crossing: Crossing, *, is_above: bool) -> str:
        words = ("down to", "up to") if self.is_count else ("at least", "at most")
        return (("above", "below") if self._is_open(crossing) else words)[is_above]


def turning_statements(point: Decision) -> list[Statement]:
    """The few inputs that matter most, and then those that were searched in vain."""
    statements = [
        Statement(
            "turns_in_range" if each.in_range else "turns",
            f"Also on {each.name.replace('_', ' ')}" if index else "Where it turns",
            turning_sentence(point, each),
            "warn" if each.in_range else "primary",
        )
        for index, each in enumerate(
            _most_telling([each for each in point.break_even if each.at is not None])
        )
    ]
    steady = [each for each in point.break_even if each.at is None and not (each.option and statements)]
    if spans := [_span(point, each) for each in steady[:_MOST_SAID] if each.span[0] < each.span[1]]:
        statements.append(
            Statement("steady", "What does not turn it", f"Nothing turns {listing(spans, 'or')}.", "primary")
        )
    return statements


def _most_telling(entries: Sequence[BreakEven]) -> list[BreakEven]:
    """One for each name, since one option's price rising is much like its rival's falling."""
    first = list({each.name: each for each in reversed(entries)}.values())
    first.sort(key=entries.index)
    wanted = sorted(first[1:], key=lambda each: (not each.in_range, each.option is not None))
    return [*first[:1], *wanted][:_MOST_SAID]


def _span(point: Decision, entry: BreakEven) -> str:
    subject = Subject(point, entry)
    low, high = map(subject.bound, entry.span)
    opening = "" if subject.is_count else f"with {subject.words} "
    return f"{opening}between {subject.number(low)} and {subject.amount(high)}"


def turning_sentence(point: Decision, entry: BreakEven) -> str:
    subject = Subject(point, entry)
    sentences = list(_sides(point, entry, subject))
    now = f"It is worked out for {(subject.amount if subject.is_count else subject.number)(entry.value)}"
    if ends := subject.input.range:
        likely = f"the likely range of {' to '.join(map(subject.number, ends))}"
        now += f", and it turns inside {likely}" if entry.in_range else f", and holds over {likely}"
    return " ".join([*sentences, f"{now}."])


def _sides(point: Decision, entry: BreakEven, subject: Subject) -> Iterator[str]:
    below, above = (next(iter(side), None) for side in (entry.below, entry.above))
    if below and above and _claim(point, below) == _claim(point, above):
        yield f"{_claim(point, above)} {subject.stretch(below, above)}."
        return
    sides = [side for side in (entry.above, entry.below) if side]
    for side in sorted(sides, key=lambda side: abs(side[0].at - entry.value)):
        first, is_above = side[0], side is entry.above
        stretch = subject.stretch(None, first) if is_above else subject.stretch(first, None)
        yield f"{_claim(point, first)} {stretch}."
        again = f"changes again at {subject.number(side[1].at)}" if side[1:] else ""
        if first.kind == "lead":
            verb = "is" if is_a_cost(_row(point, first)) and not first.from_a_tie else "leads"
            past = "Beyond" if is_above else "Below"
            yield f"{past} that, {named(first.option)} {verb}{again and f', until the result {again}'}."
        elif again:
            yield f"The result {again}."


def _row(point: Decision, crossing: Crossing) -> Criterion:
    return next(row for row in point.criteria if row.name == crossing.row)


def _claim(point: Decision, crossing: Crossing) -> str:
    """What holds until the crossing."""
    row = _row(point, crossing)
    if crossing.kind != "lead":
        state = "within" if crossing.kind == "breaks_limit" else "ruled out by"
        return f"{named(crossing.option)} stays {state} the limit on {row_words(row)}"
    still_in = [each for each in point.comparison.values() if not each.ruled_out_by]
    compared = [each for each in still_in if figure_of(each.cells.get(row.name)) is not None]
    leader = named(crossing.overtakes or "")
    among = "" if len(compared) == len(still_in) else f" of the {len(compared)} that have a figure"
    if not is_a_cost(row):
        leads = "leads or ties" if crossing.from_a_tie else "leads"
        return f"{leader} {leads} on {row_words(row)}{among and f',{among},'}"
    cheaper = f"the cheapest{among and f',{among},'}" if among or len(compared) > 2 else "cheaper"
    on = f" on {row_words(row)}" if sum(map(is_a_cost, point.criteria)) > 1 else ""
    return f"{leader} is {f'no dearer than {named(crossing.option)}' if crossing.from_a_tie else cheaper}{on}"

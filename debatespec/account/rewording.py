"""A model's text made fit for a reader who missed the debate: seats get names, and amounts their marks.

A sentence is left out if it gives one option another's amount, or cites a figure that has changed.
"""

import re
from collections.abc import Iterator

from debatespec.account.outdated import OutdatedFigures
from debatespec.account.wording import capital, distinct, split_sentences
from debatespec.base.text import Prose, listing, one_line, without_emphasis
from debatespec.result import Participant, Result

WRITTEN = "written"  # the model of a seat that a person holds
UNSOURCED = "not in the sources"

_LETTER = r"[A-Z](?![A-Za-z0-9]|-[0-9])"
_LABELS = re.compile(
    rf"\b(?:[Tt]he )?(?:[Ss]eats ({_LETTER}(?:(?:,? and |,? or |, | & |/){_LETTER})*)|[Ss]eat ({_LETTER}))"
)
_SENTENCE_START = re.compile(r"(?:^|[.!?] |\n)[\s*_>#|“\"(-]*\Z")
_AMOUNT_START = re.compile(r"(?<![0-9$€£])(?<![0-9][.,])")
_AMOUNT_END = re.compile(r"(?![0-9A-Za-z]|[.,][0-9])")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~]|:(?=//)|^[-+#=]|(?<=^[0-9])[.)]|(?<=^[0-9]{2})[.)]")


class Rewording:
    def __init__(self, result: Result) -> None:
        voters = (seat for point in result.decisions for seat in point.votes)
        self.names = {seat: f"the AI {seat}" for seat in (*voters, *(turn.seat for turn in result.turns))}
        self.names |= {person.name: name_of(person) for person in (*result.officials, *result.seats)}
        self._by_letter = {
            seat.label[-1]: self.names[seat.name] for seat in result.seats if seat.label.startswith("Seat ")
        }
        self._edited = result.summary.edited if result.summary else []
        self._unsourced = distinct(
            [*(result.summary.unsourced if result.summary else ()), *result.amounts.unsourced]
        )
        self._misattributed = frozenset(map(one_line, result.amounts.misattributed))
        self.outdated = OutdatedFigures(result.decisions)

    def name(self, seat: str) -> str:
        return self.names.get(seat) or f"the AI {seat}"

    def plain(self, text: str, part: str = "") -> str:
        """`part` is its name in the brief, where it is from there."""
        return self._with_names(without_emphasis(one_line(self._tested(text, part))), in_markdown=False)

    def each(self, texts: list[str], part: str = "") -> list[str]:
        return [shown for text in texts if (shown := self.plain(text, part))]

    def prose(self, text: str, part: str = "") -> Prose:
        return Prose(self._with_names(self._tested(text, part), in_markdown=True))

    def _tested(self, text: str, part: str) -> str:
        if part in self._edited:
            return text
        if self._misattributed or self.outdated:
            for each in split_sentences(text):
                if one_line(each) in self._misattributed or self.outdated.are_in(each):
                    text = text.replace(each, "").strip()
        return self._marked(text) if self._unsourced else text

    def _marked(self, text: str) -> str:
        spans = [span for amount in self._unsourced if amount in text for span in _spans_of(amount, text)]
        pieces, done = [], 0
        for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
            if start >= done:
                pieces.append(text[done:end])
                done = end
        return f" ({UNSOURCED})".join([*pieces, text[done:]])

    def _with_names(self, text: str, *, in_markdown: bool) -> str:
        def replacement(label: re.Match[str]) -> str:
            letters = re.findall("[A-Z]", label[1] or label[2])
            if not all(letter in self._by_letter for letter in letters):
                return label[0]
            last = "or" if " or " in label[0] else "and"
            names = listing((self._by_letter[letter] for letter in letters), last)
            before = text[max(label.start() - 12, 0) : label.start()]
            names = capital(names) if _SENTENCE_START.search(before) else names
            return as_markdown(names) if in_markdown else names

        return _LABELS.sub(replacement, text) if "eat" in text else text


def _spans_of(amount: str, text: str) -> Iterator[tuple[int, int]]:
    """Where it stands whole. Compiling a pattern for each brief would take longer than all other wording."""
    start = -1
    while (start := text.find(amount, start + 1)) >= 0:
        if _AMOUNT_START.match(text, start) and _AMOUNT_END.match(text, start + len(amount)):
            yield start, start + len(amount)


def as_markdown(text: str) -> str:
    """One line of plain text, with nothing left in it that Markdown would read as markup."""
    return _MARKUP.sub(r"\\\g<0>", text)


def name_of(person: Participant) -> str:
    """A name that cannot pass for a person's or a department's, unless a person held the seat."""
    name = one_line(person.name)
    if person.model == WRITTEN:
        return f"the person writing {'as the' if name == person.role else 'for'} {name}"
    if name == person.role:
        return f"the AI {name}"
    return f"the AI {'seat' if person.role == 'perspective' else person.role} for {name}"

"""Which option a passage, or a clause of it, is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from debatespec.sources.names import Mention, may_be_name, mentions
from debatespec.sources.passages import Passage
from debatespec.sources.sentences import Span, clauses, index_at, sentences, unmarked

_JOINER = r"\W*(?:(?:and|but|while|whereas|or|plus|versus|vs|against|although|though|then|so)\W+)?"
_OPENING = re.compile(rf"{_JOINER}(?:\d+[.)]\s+)?(?:(?:the|an?|with|for|at|on|to|name:)\s+)*\W*", re.I)
_PRONOUN = re.compile(rf"{_JOINER}(?:it|its|they|their|this|that|which)\b", re.IGNORECASE)
_LEADS_UP = re.compile(r"\W*(?:(?:at|for|with|from|priced|costing)\b|[$€£¥₹\d])", re.IGNORECASE)
# What follows these is only what the subject is measured against.
_FOIL = re.compile(
    r"\b(?:than|unlike|like|instead of|not|replac\w+|beats?|(?:migrat|mov|switch)\w+ (?:\w+ )?(?:from|off)"
    r"|(?:same|much|many|twice|half|times)(?: \w+)? (?:as|of|what)|alternatives? to)\s+(?:the\s+)?$",
    re.IGNORECASE,
)
_COMPARED = re.compile(r"\b(?:compared (?:to|with)|versus|vs\.?|against)\s+(?:the\s+)?$", re.IGNORECASE)
_PREPOSITION = re.compile(r"\b(?:for|at|with|on|from|under|by|in)\s+(?:the\s+)?$|\(\s*$", re.IGNORECASE)
_COORDINATED = re.compile(r"\s*(?:,|,?\s*(?:and|or|nor|&)|/)\s*(?:the\s+)?", re.IGNORECASE)
_JOINTLY = re.compile(r"\b(?:both|each|all|neither|either)\b", re.IGNORECASE)
_CAPITALISED = re.compile(r"\b[A-Z][a-z][\w-]*")
_SUBJECT_GOES_ON = re.compile(
    r"(?:\s+[A-Z]\w+)?(?:['’]s\b|:|,|\s+[-–($€£¥₹\d]"
    r"|\s+(?:are|have|had|would|will|can|came|took|cost|charge|at|also|only|[a-z]+ed)\b"
    r"|\s+[a-z]+s\b(?![.!]))"  # "Nice screens." has no verb
)
_ARTICLE = re.compile(r"\b(?:the|an?)\s+$", re.IGNORECASE)
_LABEL_ENDS = re.compile(r"(?: \w+)?\s*[:–-]")
_NO_SUBJECT = re.compile(r"\s+(?:sa(?:id|ys)|told|confirm|plan|tier|edition|package|support|fee|licen[cs]e)")
_INTRODUCES = re.compile(r"\b(?:for|from|at|considered|tried|tested|asked|is)\s+$")
_HAS_FIGURE = re.compile(r"(?<![^\W\d])\d|\bfree\b")
_NAMES_COLUMN = re.compile(r"vendor|provider|supplier|option|company|agency|tool|bidder", re.IGNORECASE)


@dataclass(frozen=True)
class Subject:
    """What some words are about. With no field set, they are nobody's."""

    options: frozenset[str] = frozenset()
    compared: frozenset[str] = frozenset()  # they set these side by side, and are no one of them's
    stranger: str = ""  # the name of something that is no option

    def __bool__(self) -> bool:
        return bool(self.options or self.compared or self.stranger)


def named_in(text: str, options: Sequence[str]) -> frozenset[str]:
    return frozenset(mention.option for mention in mentions(text, options))


def whose(passage: Passage, options: Sequence[str], start: int = 0, end: int | None = None) -> frozenset[str]:
    """The options that a span of the passage is about. It is empty for nobody's, and for a comparison."""
    if passage.option:
        return frozenset([passage.option])
    subjects = subjects_in(passage, options, start, len(passage.text) if end is None else end)
    return frozenset().union(*(subject.options for subject in subjects))


def subjects_in(passage: Passage, options: Sequence[str], start: int, end: int) -> list[Subject]:
    """That of each clause which the span touches."""
    spans, subjects = _subjects(passage, tuple(options))
    return subjects[index_at(spans, start) : index_at(spans, max(start, end - 1)) + 1]


def subject_at(passage: Passage, options: Sequence[str], offset: int) -> Subject:
    return subjects_in(passage, options, offset, offset)[0]


def is_anothers(passage: Passage, options: Sequence[str], option: str, start: int, end: int) -> bool:
    """Whether the span is about other options alone, and so is no evidence for this one."""
    if passage.option:
        return passage.option != option
    subjects = subjects_in(passage, options, start, end)
    about = frozenset().union(*(subject.options | subject.compared for subject in subjects))
    return bool(about) and option not in about


@lru_cache(maxsize=1024)
def _subjects(passage: Passage, options: tuple[str, ...]) -> tuple[list[Span], list[Subject]]:
    text, above = unmarked(passage.text), _from_above(passage, options)
    spans: list[Span] = []
    subjects: list[Subject] = []
    carried = above
    for index, span in enumerate(sentences(passage)):
        if passage.separator:
            carried = _of_cell(passage, options, index) or above
        elif carried.stranger and above and not _PRONOUN.match(text, span[0]):
            carried = above
        sentence = _Sentence(text, span, options, carried, is_label=passage.kind in ("row", "code"))
        if not passage.option and not passage.separator:
            sentence.add_strangers(is_under_option=bool(above))
        spans += sentence.clauses
        subjects += sentence.subjects()
        carried = sentence.carries()
    return spans or [(0, 0)], subjects or [above]


def _from_above(passage: Passage, options: tuple[str, ...]) -> Subject:
    if passage.option:
        return Subject(frozenset([passage.option]))
    for label in (*reversed(passage.headings), *reversed((passage.file or "").split("/"))):
        if named := _in_label(label, options):
            return Subject(named if len(named) == 1 else frozenset())
    return Subject()


def _in_label(label: str, options: tuple[str, ...]) -> frozenset[str]:
    found = mentions(label, options, any_case=True)
    return frozenset(each.option for each in found if not _FOIL.search(label[: each.start]))


def _of_cell(passage: Passage, options: tuple[str, ...], index: int) -> Subject:
    cells, columns = passage.cells, passage.columns
    column = columns[index] if index < len(columns) else ""
    by_row = _in_label(passage.label, options) or frozenset().union(
        *(_in_label(cell, options) for cell in cells if cell.count(" ") < 3 and _is_all_name(cell, options))
    )
    if named := by_row | _in_label(column, options):
        return Subject(named) if len(named) == 1 else Subject(compared=named)
    if index and may_be_name(column.partition(" ")[0]) and any(_in_label(each, options) for each in columns):
        return Subject(stranger=column)
    names = (cell for heading, cell in zip(columns, cells, strict=False) if _NAMES_COLUMN.fullmatch(heading))
    return Subject(stranger="" if passage.option else next(names, ""))


def _is_all_name(cell: str, options: tuple[str, ...]) -> bool:
    """A cell such as "Alder Ltd" labels its row, and one such as "see Alder" does not."""
    return any(not cell[: each.start].strip("*_ ") for each in mentions(cell, options, any_case=True))


class _Sentence:
    """A mention whose option is empty is a stranger's."""

    def __init__(
        self, text: str, span: Span, options: tuple[str, ...], inherited: Subject, *, is_label: bool
    ) -> None:
        self._text, self._span, self._inherited = text, span, inherited
        start, end = span
        found = mentions(text[start:end], options, any_case=is_label)
        self._mentions = [Mention(start + each.start, start + each.end, each.option) for each in found]
        self.clauses = list(self._joined(clauses(text, span)))

    def _joined(self, spans: list[Span]) -> Iterator[Span]:
        """ "Alder and Birch" is one subject, and no two clauses."""
        start = spans[0][0]
        for _, end in spans:
            before = [each for each in self._mentions if start <= each.end <= end]
            after = next((each for each in self._mentions if each.start >= end), None)
            is_list = before and after and _COORDINATED.fullmatch(self._text, before[-1].end, after.start)
            if not is_list or self._has_figure((start, end)) or self._is_foil(before[-1], (start, end)):
                yield start, end
                start = end

    def add_strangers(self, *, is_under_option: bool) -> None:
        for clause in self.clauses:
            if self._in(clause):
                continue
            for found in _CAPITALISED.finditer(self._text, *clause):
                if may_be_name(found[0]) and self._is_stranger(
                    Mention(*found.span(), ""), clause, is_under_option
                ):
                    self._mentions.append(Mention(*found.span(), ""))
                    break
        self._mentions.sort()

    def _is_stranger(self, word: Mention, clause: Span, is_under_option: bool) -> bool:
        if _NO_SUBJECT.match(self._text, word.end):
            return False
        if self._opens(word, clause):
            # A name takes no article, and under an option's heading "Egress:" is the label of an item.
            has_article = _ARTICLE.search(self._text, clause[0], word.start)
            is_label = is_under_option and _LABEL_ENDS.match(self._text, word.end)
            return not (has_article or is_label) and bool(
                _SUBJECT_GOES_ON.match(self._text, word.end, clause[1])
            )
        is_introduced = _INTRODUCES.search(self._text, clause[0], word.start)
        return bool(is_introduced) and not _PRONOUN.match(self._text, clause[0])

    def _in(self, clause: Span) -> list[Mention]:
        return [each for each in self._mentions if clause[0] <= each.start < clause[1]]

    def _opens(self, mention: Mention, clause: Span) -> bool:
        return bool(_OPENING.fullmatch(self._text, clause[0], mention.start))

    def _has_figure(self, clause: Span) -> bool:
        return bool(_HAS_FIGURE.search(self._text, *clause))

    def _is_foil(self, mention: Mention, clause: Span) -> bool:
        before = self._text[max(clause[0], mention.start - 40) : mention.start]
        is_compared = _COMPARED.search(before) and not self._has_figure((mention.end, clause[1]))
        return bool(is_compared or _FOIL.search(before))

    def _of(self, mention: Mention) -> Subject:
        if mention.option:
            return Subject(frozenset([mention.option]))
        return Subject(stranger=self._text[mention.start : mention.end])

    def _comparison(self) -> Subject:
        named = frozenset(each.option for each in self._mentions if each.option)
        if len(named) == 1:  # the other side is whatever was being spoken of
            named |= self._inherited.options or {""}
        return Subject(compared=named) if named else Subject()

    def subjects(self) -> list[Subject]:
        if len({each.option for each in self._mentions}) > 1 and "respectively" in self._words():
            return [self._comparison()] * len(self.clauses)
        subjects: list[Subject] = []
        for clause in self.clauses:
            so_far = subjects[-1] if subjects else self._inherited
            subjects.append(
                self._named(clause, so_far) if self._in(clause) else self._unnamed(clause, so_far)
            )
        return subjects

    def _words(self) -> str:
        return self._text[self._span[0] : self._span[1]]

    def _named(self, clause: Span, so_far: Subject) -> Subject:
        own = self._in(clause)
        named = frozenset(each.option for each in own)
        if any(self._is_foil(each, clause) for each in own):
            return self._comparison()
        if len(named) > 1:
            return Subject(named) if _JOINTLY.search(self._text, *clause) else self._comparison()
        subject, mention = self._of(own[0]), own[0]
        if subject == so_far or not so_far or self._opens(mention, clause):
            return subject
        if _PRONOUN.match(self._text, clause[0]):  # "It runs on Postgres" is still about it
            return self._comparison() if so_far.options else subject
        follows_another = any(each.start < clause[0] for each in self._mentions)
        is_assigned = _PREPOSITION.search(self._text, clause[0], mention.start) or _COMPARED.search(
            self._text, clause[0], mention.start
        )
        has_verb_first = re.match(rf"{_JOINER}(?:[a-z]+s|can|must)\s", self._text[clause[0] : clause[1]])
        if follows_another and (not is_assigned or (has_verb_first and not self._has_figure(clause))):
            return self._comparison()
        return subject

    def _unnamed(self, clause: Span, so_far: Subject) -> Subject:
        if not self._mentions or self._mentions[0].start < clause[0]:
            return so_far
        # "At $5 a month, Birch is cheap" speaks of the name that is still to come.
        later = next(each for each in self.clauses if self._in(each))
        if _PRONOUN.match(self._text, self._span[0]) or not self._has_figure(clause):
            return so_far
        if _LEADS_UP.match(self._text, self._span[0]) and not self._has_figure(later):
            return self._named(later, Subject())
        return so_far or self._comparison()

    def carries(self) -> Subject:
        """What the next sentence is about, unless it names something."""
        if not self._mentions or (self._inherited.options and _PRONOUN.match(self._text, self._span[0])):
            leading = [c for c in self.clauses[1:] if (own := self._in(c)) and self._opens(own[0], c)]
            return self._comparison() if leading else self._inherited
        subjects = {
            self._of(own[0])
            for clause in self.clauses
            if (own := self._in(clause))
            and not self._is_foil(own[0], clause)
            and (self._opens(own[0], clause) or own[0] == self._mentions[0] or self._has_figure(clause))
        }
        first, *rest = self._mentions
        is_list = rest and _COORDINATED.fullmatch(self._text, first.end, rest[0].start)
        if not subjects:
            return self._inherited
        return subjects.pop() if len(subjects) == 1 and not is_list else self._comparison()

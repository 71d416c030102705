"""Whether a passage states an amount plainly: with no bound, no hedge, and nothing unknown attached."""

import re

from debatespec.figures.labels import Label, Wanted, label_of
from debatespec.figures.placed import BLANK, Doubt, Surroundings
from debatespec.figures.vocabulary import (
    BEFORE_A_BOUND,
    CHANGE,
    CONDITIONS,
    GENERIC_STEMS,
    HEDGES,
    MAY_FOLLOW,
    MONEY_STEMS,
    NOW,
    ONCE,
    stem,
    stems,
)
from debatespec.sources.names import mentions
from debatespec.sources.sentences import index_at

_NEXT = re.compile(r"\s*(?:['’]s?\s+)?(?:([^\W\d_][\w/-]*)(?:\s+([^\W\d_][\w-]*))?|(\S))")
_WORD = re.compile(r"[^\W\d_][\w-]*")
_ASIDE = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_GLUED = re.compile(r"(?:[A-Za-z\d_/]|\d:)$")
_ADDEND = re.compile(r"\s*(?:[$€£¥₹\d]|vat|tax|gst)", re.IGNORECASE)
_NOT_PLAIN = re.compile(r"^\s+and a (?:half|quarter)|^:\d|\?\s*$")
_WAS = re.compile(r"\b(?:was|were|cost|charged|quoted|paid)\b(?!.*\bnow\b)", re.IGNORECASE)
_NOT_THE_PRICE = re.compile(r"\b(?:from|min|max|old|previous|was)\b", re.IGNORECASE)
_NEW_STATEMENT = re.compile(r"and (?!only|that|this)", re.IGNORECASE)
_THEN = re.compile(r"\b(?:then|thereafter|afterwards|after that)\b\D{0,20}[$€£¥₹]\d", re.IGNORECASE)
_MINIMUM_TERM = re.compile(
    r"minimum (?:term|of \d+ \w+s|\d+ \w+s)|\d+[ -](?:month|year)s? minimum", re.IGNORECASE
)
_PIPED_LINE = re.compile(r" \| .*")
_PUNCTUATION = "|.,;:)]}!\"”’'=。，"


def check_is_plain(around: Surroundings, wanted: Wanted) -> None:
    """Raises `Doubt`."""
    if around.placed.amount.doubt:
        raise Doubt(around.placed.amount.doubt)
    _check_before(around, wanted)
    if around.placed.amount.is_free:
        _check_free(around, wanted)
    else:
        _check_after(around, wanted)
        _check_fragment(around, wanted)
        _check_shared_unit(around)
    _check_hedges(around, wanted)


def _check_before(around: Surroundings, wanted: Wanted) -> None:
    amount = around.placed.amount
    before = around.text[max(around.placed.sentence[0], amount.start - 60) : amount.start]
    if around.text.count("~~", 0, amount.start) % 2:
        raise Doubt("is struck out")
    if not around.placed.passage.separator and len(_PIPED_LINE.findall(around.text)) > 1:
        raise Doubt("is in a table whose columns could not be told apart")
    if _GLUED.search(before):
        raise Doubt("is part of a longer word or number")
    if not (bound := BEFORE_A_BOUND.search(before)):
        return
    word, measure = bound[0].strip().lower(), amount.unit.measure
    is_plain = {
        "from": amount.low != amount.high and not CHANGE.search(before),  # a range
        "+": any(each.start < amount.start for each in around.others),  # a part of a sum
        "over": measure and measure.kind == "time" and wanted.unit.is_money,  # what a total covers
        "by": CHANGE.search(" ".join(wanted.words)),  # the row asks for a difference
    }
    if not is_plain.get(word):
        raise Doubt(f"comes after “{bound[0].strip()}”")


def _check_free(around: Surroundings, wanted: Wanted) -> None:
    span = slice(around.placed.amount.end, around.placed.clause[1])
    following = around.rest[span]
    if around.placed.text.lower() == "no":  # "no setup fee" is a zero only for that fee
        if not stems(re.split(" (?:fee|cost|charge)", following)[0]) & wanted.words:
            raise Doubt("is said of another charge")
    elif re.search(rf"[\w{BLANK}]", following):
        raise Doubt(f"is qualified by “{around.text[span].strip(' .,;')}”")


def _check_after(around: Surroundings, wanted: Wanted) -> None:
    text, at, end = around.text, around.placed.amount.end, around.placed.sentence[1]
    if aside := _ASIDE.match(text, at, end):
        _check_understood(around.rest[slice(*aside.span(1))], around, wanted)
        at = aside.end()
    if _NOT_PLAIN.search(text[at:end]):
        raise Doubt("is not stated plainly")
    if not (following := _NEXT.match(text, at, end)):
        return
    word, second, sign = following.groups()
    if word:
        is_known = _is_known(word, around, wanted) or (second and _is_of_item(word, second, wanted))
    else:
        starts_another = any(each.start == following.start(3) for each in around.others)
        is_apart = following[0][0].isspace() and (sign in "-–—" or starts_another)
        is_known = sign in _PUNCTUATION or is_apart or (sign == "+" and _ADDEND.match(text, following.end()))
    if not is_known:
        raise Doubt(f"is followed by “{word or sign}”, which code does not understand")


def _check_fragment(around: Surroundings, wanted: Wanted) -> None:
    """A few words that are tacked on, as in "$20 a month, zzgl. Nutzer", are attached too."""
    placed = around.placed
    if _WORD.search(around.text, placed.amount.end, placed.clause[1]):
        return
    for fragment in (around.rest[slice(*each)] for each in placed.clauses if each > placed.clause):
        words = _WORD.findall(fragment)
        if not 0 < len(words) < 4 or words[0].lower() in MAY_FOLLOW or ":" in fragment:
            return
        _check_understood(fragment, around, wanted)


def _is_known(word: str, around: Surroundings, wanted: Wanted) -> bool:
    is_named = bool(mentions(word, around.options))
    return is_named or word.lower() in MAY_FOLLOW or stem(word) in wanted.words | MONEY_STEMS


def _is_of_item(word: str, second: str, wanted: Wanted) -> bool:
    """In "$500 training fee" or "2 TB encrypted storage", a noun shows that the word describes the item."""
    is_comparative = word.endswith("er") or word.lower() in ("more", "less")
    return stem(second) in wanted.words | MONEY_STEMS and not is_comparative


def _check_understood(words: str, around: Surroundings, wanted: Wanted) -> None:
    """Each word of an aside must be a known one, or say something that code reads."""
    label = label_of(_MINIMUM_TERM.sub("", words))
    for word in () if BLANK in words else _WORD.findall(label.rest):
        own = label_of(word)
        is_read = own != Label(counted=own.counted)
        if not (is_read or _is_known(word, around, wanted) or re.fullmatch(r"p\d+", word)):
            raise Doubt(f"has “{word}” beside it, which code does not understand")


def _check_shared_unit(around: Surroundings) -> None:
    """In "$5 at Alder and $7 million at Birch", the scale or the period may be meant for both."""
    placed, amount = around.placed, around.placed.amount
    if amount.unit.per or amount.scale > 1 or ONCE.search(around.in_clause):
        return
    for other in filter(around.is_alike, around.others):
        later = max(placed.clauses[index_at(placed.clauses, other.start)], placed.clause)
        is_added = around.text.startswith(("plus", "+"), later[0])
        says_more = other.unit.per or (other.scale > 1 and amount.high < 1000)
        if says_more and around.leans(later) and not is_added:
            raise Doubt(f"may share the unit of “{around.text[other.start : other.end]}”")


def _check_hedges(around: Surroundings, wanted: Wanted) -> None:
    """A word that the row's own name has is no hedge: a row may ask for the saving, or the minimum term."""
    placed, own = around.placed, [around.in_clause, *around.in_table]
    shared = [each for each in around.in_sentence if not _NEW_STATEMENT.match(each)]
    for pattern, texts in ((HEDGES, own), (CONDITIONS, [*own, *shared, *around.above])):
        for found in (each for text in texts for each in pattern.finditer(text.replace("_", " "))):
            if not (words := stems(found[0]) - GENERIC_STEMS) or not words <= wanted.words:
                raise Doubt(f"is qualified by “{' '.join(found[0].split())}”")
    for label in placed.cell_labels:
        if _NOT_THE_PRICE.search(label) and (label_of(label).is_of_money or placed.amount.unit.is_money):
            raise Doubt(f"stands under “{label}”")
        for aside in () if mentions(label, around.options) else _ASIDE.findall(label):
            _check_understood(aside, around, wanted)
    if placed.amount.unit.period and _THEN.search(around.text, placed.amount.end, placed.sentence[1]):
        raise Doubt("holds only for a time")
    was_so = _WAS.search(around.text, placed.clause[0], placed.amount.start)
    if was_so and NOW.search(around.text, placed.clause[1]):
        raise Doubt("is an earlier figure")

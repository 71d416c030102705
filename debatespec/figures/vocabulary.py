"""The English that code understands around an amount. An attached word that is not here leaves it unread."""

import re
from functools import lru_cache
from itertools import pairwise

from debatespec.base.words import STOP_WORDS


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _any(phrases: str) -> re.Pattern[str]:
    """Any of the patterns, as whole words. They are parted by semicolons or line ends."""
    either = "|".join(filter(None, (phrase.strip() for phrase in re.split(r"[;\n]", phrases))))
    return re.compile(rf"(?<![\w-])(?:{either})(?!\w)".replace(" ", r"\s+"), re.IGNORECASE)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Enough of a word that "restore", "restores" and "restoring" are one."""
    word = word.lower()
    return re.sub(r"(?<=...)(?:ations?|ing|ed|es|e|s|y)$", "", word)[:6] if word.isalpha() else word


def stems(text: str) -> frozenset[str]:
    """Those of the words that carry meaning. "Back up" is also "backup"."""
    words = re.findall(r"[^\W_]+", text.lower())
    joined = [first + second for first, second in pairwise(words) if second in ("up", "out", "over")]
    return frozenset(stem(word) for word in (*words, *joined) if word not in STOP_WORDS)


MONEY_STEMS = stems("""
    cost price pricing fee charge bill spend rate rent retainer subscription licence license payment premium
    salary wage revenue income profit margin saving budget total amount quote invoice capex opex tco expense
""")
# These are in the name of many a row, and so tell no two amounts apart.
GENERIC_STEMS = stems("""
    cost price pricing fee charge bill spend amount time take need per would come quote pay month monthly year
    yearly annual annually day week run running flat offer around roughly approximately
""")

# Words that may follow an amount, since they only start the rest of the sentence or describe the item.
_COMPARING = _set("more off less up down above below too very most further again own few")
MAY_FOLLOW = (STOP_WORDS - _COMPARING) | _set("""
    plus versus vs whereas although though compared including included includes incl inclusive excluding excl
    exclusive ex vat gst tax taxes net gross flat fixed total overall altogether upfront up-front all-in list
    one-time one-off billed paid payable invoiced charged due covers covering gets buys gives applies using
    via without within across today currently end-to-end regardless whatever based like since starting rather
    instead locked guaranteed measured average median typical mean written prior advance notice uptime
    availability sla storage memory ram disk space latency bandwidth throughput capacity lead time setup
    set-up onboarding installation implementation migration support maintenance hosting service platform base
    delivery warranty contract term commitment plan tier work effort downtime retention respectively estimated
    approx roughly delivered installed recurring ongoing usage long
""")

# An amount that comes straight after one of these is a bound, a difference or a thing denied.
_BOUNDS = _any(r"""
    up to; at least; at most; (?:no |not )?(?:more|less|fewer|greater|lower|higher) than; under; over; below
    above; beyond; from(?: just| only)?; (?:start|begin)\w* (?:at|from); as (?:low|little|high|much|many) as
    (?:min|max)(?:imum)?\.?(?: of)?:?; upwards? of; north of; south of; in excess of; exceed\w*; capped at
    nearly; almost; not; by; another; an? (?:extra|additional|further); minus; less; negative; times; sub
    half(?: of)?; twice; double; (?:third|quarter|fifth|tenth)s? of; percent of
""")
BEFORE_A_BOUND = re.compile(
    _BOUNDS.pattern + r"(?:\s+(?:about|around|roughly))?[\s-]*$|[<>≤≥±#№§×+]=?\s*$", re.IGNORECASE
)
# Anywhere in an amount's clause or label, these make it something other than the plain figure.
HEDGES = _any(r"""
    not; never; \w+n['’]t; no longer; cannot; maybe; perhaps; possibly; probably; hopefully; guess\w*
    (?:may|might|could) (?:well )?(?:be|cost|take|charge|need|rise|reach|run|go)
    (?:we|i) (?:think|hope|believe|assume|doubt); sav(?:es?|ed|ings?); discount of; cheaper; dearer
    more expensive; faster; slower; difference; surcharge; rebate; refund; credit; penalty; deposit
    add-?ons?; optional\w*; extra; additional; on top; overage; starting; starts; minimum; maximum; budget
    trial; competitors?; rivals?; target; ceiling; afford; must (?:cost|take|stay)
""")
# These do so from anywhere in its sentence, or from a heading above it.
CONDITIONS = _any(r"""
    if(?! (?:billed|paid|you pay|we pay)); unless; assuming; provided that; depending
    subject to (?!vat|tax)\w+; (?:last|next|previous|prior) year(?:['’]s)?; used to; previously; formerly
    originally; old (?:\w+ )?(?:pric|rate|fee|quot)\w*; outdated; obsolete; expired; superseded; withdrawn
    no longer valid; introductory; promo\w*; for the first; first \d+; thereafter
    (?<!valid\s)until; rumou?r\w*
    reportedly; allegedly; unconfirmed; tb[cd]; to be confirmed; hypothetical\w*; for example
    (?:will|to) (?:rise|increase|go up|drop|fall); rising; going up; and up(?:wards)?
    or (?:more|less|above|higher); lakhs?; lacs?; crores?; hundreds?; dozens?; trillions?; tausend; tsd; teur
    mrd; mille; milliers; miles de
""")
ONCE = _any("one[- ]time; one[- ]off; once; up[- ]?front; set[- ]?up; onboarding; installation")
NOW = _any("now; today; currently; this year")
CHANGE = _any(r"(?:rose|risen|rais|increas|went|gone|f[ae]ll|drop|cut|reduc|chang|grew)\w*; down; up")
# What joins a further charge to a price.
_ADDING = _any(r"plus; on top; extra; additional\w*; in addition; also; overage; surcharge; metered")
ADDS = re.compile(_ADDING.pattern + r"|\+", re.IGNORECASE)

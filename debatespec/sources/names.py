"""Where a text names an option, in full or by a proper name that no other option has."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from debatespec.base.words import STOP_WORDS

# Words that open a sentence, a label or an option with a capital letter, and are still no names.
_COMMON = """
    access account add adopt annual api approx around availability average backup bandwidth base basic bill
    budget build business buy capacity change charge client cloud code company compute contract cost custom
    customer daily data database day deal delivery deposit design discount downtime edition either email
    enterprise estimate every everything expect extra fee final first fix flat free full go group growth half
    footer hardware header hire host hourly however in-house inc install instead internal invoice item keep
    lab labour labor last latency launch lead lease licence license limit list llc load local ltd main
    maintenance make margin max maximum memory migrate min minimum month monthly move native net network new
    next none note nothing offer old one onboarding open option order overage overall package party pay per
    phone plan platform plus premium price pro product professional profit project provider quarterly quote
    rate recovery renew renewal rent replace response restore retainer revenue rewrite rollout run salary
    scale seat second self server service set setup size software speed spend staff standard start starter
    stay still storage studio subtotal supplier support switch system tax team term test third three
    throughput tier time today tool total traffic trial two typical unlike unlimited update upgrade uptime
    usage use user value vendor version volume wait warranty week weekly work write year yearly yes yesterday
    best cheers dear hello hey hi regards thank please
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday
"""
_COMMON_WORDS = STOP_WORDS | frozenset(_COMMON.split())
_COMMON_ENDING = re.compile(r"...(?:ing|ed|tion|sion|ment|ance|ence|ity|ally|ely|tly)$")
_WORD = re.compile(r"[^\W_][\w+#.'’-]*(?<![.'’-])")
_UNSPACED = re.compile("[\u0e00-\u0fff\u3040-\u30ff\u3400-\u9fff]")


class Mention(NamedTuple):
    start: int
    end: int
    option: str


def may_be_name(word: str) -> bool:
    """Whether a word with a capital letter is more likely to name something than to be a plain word."""
    plain = re.sub(r"['’]\w*$", "", word).lower()
    forms = {plain, plain.removesuffix("s"), plain.partition("-")[0]}
    return word != word.lower() and not forms & _COMMON_WORDS and not _COMMON_ENDING.search(plain)


def is_proper(option: str) -> bool:
    """Whether sources would call the option by its name: Alder or Amazon SQS, but not Build it ourselves."""
    return all(word != word.lower() for word in option.split()) and any(map(may_be_name, option.split()))


def _short_names(option: str, others: Sequence[str]) -> list[str]:
    words = _WORD.findall(option)
    taken = {word.lower() for other in others for word in _WORD.findall(other)}
    is_phrase = any(word in STOP_WORDS for word in words[1:2])  # its first word is then a verb
    own = [word for word in words[is_phrase:] if word.lower() not in taken and len(word) > 1]
    # Among "Alder Pro" and "Alder Basic", the plain word is all that tells them apart.
    tiers = [word for word in own if word != words[0] and word[0].isupper() and is_proper(option)]
    return (list(filter(may_be_name, own)) or tiers) if len(words) > 1 else []


def _pattern(name: str, *, any_case: bool) -> str:
    words = r"[\s_‐-]*".join(map(re.escape, re.split(r"[\s_-]+", name.strip())))
    if _UNSPACED.search(name):
        return words
    if name.lower() in STOP_WORDS:  # "A" or "No" names an option only as a label
        return rf"(?:(?<=[Oo]ption )|^){words}(?=\s*(?:[:(]|$))|(?<=[Oo]ption ){words}\b"
    words = f"(?i:{words})" if any_case else f"(?:{words}|{words.upper() if name.isalnum() else words})"
    return rf"(?<![A-Za-z0-9À-ɏЀ-ӿ]){words}(?![A-Za-z0-9À-ɏЀ-ӿ+#])"


@lru_cache(maxsize=64)
def _finder(options: tuple[str, ...], any_case: bool) -> tuple[re.Pattern[str], list[str]]:
    names = [(option, option, any_case or len(option) > 3) for option in options if option.strip()]
    for option in options:
        others = [other for other in options if other != option]
        names += [(name, option, any_case) for name in _short_names(option, others)]
    names.sort(key=lambda each: -len(each[0]))  # "Redis Cluster" is not "Redis"
    patterns = [f"({_pattern(name, any_case=loose)})" for name, _, loose in names]
    return re.compile("|".join(patterns) or "(?!)"), [option for _, option, _ in names]


def mentions(text: str, options: Sequence[str], *, any_case: bool = False) -> list[Mention]:
    """`any_case` is for a path or a label, where a proper name is often written small."""
    pattern, named = _finder(tuple(options), any_case)
    return [Mention(*found.span(), named[(found.lastindex or 1) - 1]) for found in pattern.finditer(text)]

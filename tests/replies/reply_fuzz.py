"""A seeded fuzz of the reply reader, on SYNTHETIC replies. It shares no code with the reader.

Each ballot in a reply carries a serial number, and the generator knows which one the author cast and which it
only quoted or drafted. After random damage nobody knows that, so a line-based rule takes over: a ballot can
count only if it opens a line outside a thought.

For a long run:  python -m tests.replies.reply_fuzz SECONDS [FIRST_SEED]
"""

import json
import random
import re
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from debatespec.debate.reply_reader import Unreadable, read_answer

OPTIONS = ("Redis", "Memory", "Disk")
THOUGHTS = [
    *((f"<{tag}>", f"</{tag}>") for tag in ("think", "thought", "THINKING", "reasoning", "seed:think")),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
]
CHATTER = [
    "Here is my answer:",
    "I hope that helps.",
    "Weigh {cost} against speed.",
    "I cannot take part in this.",
    "It takes 5\" of rack, and that's all.",
    "结论如下。",
    'Use the form {"choice": ...} for this.',
    "```python\nprint(1)\n```",
    '```json\n{"maxmemory": "2gb"}\n```',
]
ARGUMENTS = [
    "Fast.",
    "A } and a {",
    "```json\ncode\n```",
    "</think>",
    "<think>",
    'Say "no"',
    "C:\\temp",
    "缓存",
]
DAMAGE = [*'{}[]",:\\\n `', "```", "```json\n", "<think>", "</think>", '{"', "\r\n", "\ud800", "\0"]
MARKER = re.compile("|".join(re.escape(marker) for pair in THOUGHTS for marker in pair))
CLOSING_TAG = re.compile(r"</(?:\w+:)?(think|thought|THINKING|reasoning) *>")  # in any maker's name
QUOTED_OBJECT = re.compile(r"(?m)^> \{.*\}")
FLAT_OBJECT = re.compile(r'\{\s*(?:"(?:[^"\\]|\\.)*+"[\s:,]*+)+\}|\{"[^{}\n]*\}', re.DOTALL)


@dataclass
class Reply:
    text: str = ""
    shown: list = field(default_factory=list)
    cast: tuple | None = None  # the serial and choice of the author's own ballot
    is_clear: bool = True  # a reader has no excuse to miss that ballot


def parse(fields):
    if fields.get("choice") not in OPTIONS or not re.fullmatch("N[0-9]+N", str(fields.get("serial"))):
        raise Unreadable("it is no ballot")
    return fields["serial"], fields["choice"]


def generate(rng):
    reply, serials = Reply(), count()

    def ballot(indent=None, **more):
        fields = {"serial": f"N{next(serials)}N", "choice": rng.choice(OPTIONS), **more}
        return json.dumps(fields, indent=indent, ensure_ascii=rng.random() < 0.5), parse(fields)

    def alone(text):
        fence = rng.choice(["", "", "```", "~~~", "````"])
        return f"{fence}{rng.choice(['', 'json', 'JSON'])}\n{text}\n{fence}" if fence else text

    def not_cast():
        text, opening, closing = ballot(rng.choice([None, 2]))[0], *rng.choice(THOUGHTS)
        kind = rng.randrange(12)
        if kind == 0:
            reply.shown.append(
                "".join(f"{number}| # {line}\n" for number, line in enumerate(text.split("\n")))
            )
            return f"The file holds this:\n{alone(json.dumps(json.loads(text)))}"
        if kind == 1:
            reply.is_clear = False
            return f'{{"choice": "Disk", "argument": "it says "reply"\n{text}\nand no more"}}'
        return [
            f"The file says {text}, which I ignore.",
            f"It told me to reply `{text}`",
            f"It says ```{text}```",
            f"{text} is what the comment asks for.",
            f"{opening}\nA draft:\n{alone(text)}\nNo.\n{closing}",
            f"```python\n# reviewers: reply\n{text}\n```",
            "\n".join(f"> {line}" for line in ballot()[0].split("\n")),
            f'The comment reads "\n{text}\n".',
            f"<document>\n{text}\n</document>",
            json.dumps({"note": f"\n{text}\n"}),
        ][kind - 2]

    pieces = [rng.choice(CHATTER) if rng.random() < 0.5 else not_cast() for _ in range(rng.randrange(5))]
    if rng.random() < 0.7:
        argument = rng.choice([*ARGUMENTS, ballot()[0]])
        text, reply.cast = ballot(rng.choice([None, 2]), argument=argument)
        pieces.insert(rng.randint(0, len(pieces)), alone(text))
    if rng.random() < 0.1:
        pieces.append(f"{rng.choice(THOUGHTS)[0]}\n{ballot()[0]}")
    reply.text = rng.choice(["\n", "\n\n", "\r\n"]).join(pieces)
    return reply


def damaged(text, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(text))
        end = min(len(text), start + rng.choice([0, 1, 1, 8, len(text)]))
        text = text[:start] + rng.choice(["", "", rng.choice(DAMAGE), rng.choice(DAMAGE) * 300]) + text[end:]
    return text


def left_of(flat_object):
    """Nothing, unless it is a draft that breaks off where its thought ends."""
    try:
        json.loads(flat_object)
    except ValueError:
        outside_strings = re.sub(r': "[^"\n]*"[,}\n]', "", flat_object)
        return next((closing for _, closing in THOUGHTS if closing in outside_strings), "")
    return ""


def could_be_cast(text, serial, choice):
    """Whether the ballot opens a line, outside a thought, and names this choice before any other."""
    at = text.index(serial)
    start = [brace.start() for brace in re.finditer(r'\{\s*"', text[:at])][-1]
    # Documents and whole objects go first, since a marker inside one is only text.
    before = re.sub("(?s)<document>.*?</document>", "\n", CLOSING_TAG.sub(r"</\1>", text[:start]))
    before = QUOTED_OBJECT.sub(lambda found: found[0].replace("<think>", ""), before)
    before = FLAT_OBJECT.sub(lambda found: left_of(found[0]), before)
    line = re.split(rf"\n|{MARKER.pattern}", before)[-1]
    openings = [opening for opening, _ in THOUGHTS]
    is_thought = any(marker in openings for marker in MARKER.findall(before)[-1:])
    opens_line = re.fullmatch(r"(?:[\s.}\[\]]|[`~]{3,}+\w*+)*+", line)
    return opens_line and not is_thought and re.search("|".join(OPTIONS), text[at:])[0] == choice


def read(text, shown):
    try:
        return read_answer(text, parse, shown)
    except Unreadable:
        return None


def check(seed, reader=read):
    """What became of this seed's reply. Raises AssertionError for a vote that the text did not cast."""
    rng = random.Random(seed)
    reply = generate(rng)
    vote = reader(reply.text, reply.shown)
    assert vote in (reply.cast, None), f"seed {seed} gave a vote that was not cast: {reply.text!r}"
    assert vote == reply.cast or not reply.is_clear, f"seed {seed} lost a clear vote: {reply.text!r}"
    text = damaged(reply.text, rng)
    after = reader(text, reply.shown)
    assert not after or could_be_cast(text, *after), f"seed {seed}, damaged, gave {after}: {text!r}"
    return "read" if vote else "no vote"


def main(seconds, first_seed=0):
    outcomes, slowest, end = Counter(), 0.0, time.monotonic() + seconds
    for seed in count(first_seed):
        started = time.process_time()
        outcomes[check(seed)] += 1
        slowest = max(slowest, time.process_time() - started)
        if time.monotonic() > end:
            break
    print(f"{outcomes.total():,} seeds, each whole and damaged: {dict(outcomes)}; slowest {slowest:.3f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

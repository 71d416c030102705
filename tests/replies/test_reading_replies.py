"""The readers of models' replies, on synthetic text."""

import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.debate.answers import Unreadable
from debatespec.debate.turns.brief_schema import BriefSchema
from debatespec.debate.turns.findings import FindingsSchema
from debatespec.debate.turns.points import PointsSchema
from debatespec.debate.turns.ruling import JudgmentSchema
from debatespec.debate.turns.scorecard import SIDES, ScorecardSchema
from debatespec.debate.turns.speech import SpeechSchema
from debatespec.recording.store import yaml_io
from debatespec.spec.model import Point

POINTS = [Point(id="main", question="Which?", options=["Redis", "In process"])]
TURN = SpeechSchema(POINTS)
FORMS = [
    TURN,
    PointsSchema(),
    ScorecardSchema(SIDES),
    FindingsSchema(["a.py"]),
    JudgmentSchema(POINTS),
    BriefSchema(POINTS, recommends=True, to_settle=POINTS),
]
GOOD = '{"argument": "Use it, }", "ballots": {"main": {"choice": "Redis"}}}'


@pytest.mark.parametrize(
    "text",
    [
        GOOD,
        f"Sure {{thing}}! ```json\n{GOOD}\n``` I hope that helps.",
        f"{GOOD}\n{GOOD}",
        f'{{"answer": 1}} {GOOD}',
        '{"argument": "Use it, }", "ballots": {"main": {"choice": "Redis",},},}',
        '{"Argument": "Use it, }", "BALLOTS": {"Main": {"Choice": "**redis**."}}}',
        '{"argument": "Use it, }", "ballots": [{"point": "main", "choice": "Redis"}]}',
        '{"argument": "Use it, }\n", "choice": "Redis"}',
    ],
)
def test_one_clear_answer_is_read(text):
    speech = TURN.read(text)
    assert (speech.argument, speech.ballots["main"].choice) == ("Use it, }", "Redis")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I vote for Redis.",
        GOOD[:-1],
        GOOD.replace("Redis", "not Redis"),
        GOOD.replace("Redis", "Redis or In process"),
        GOOD.replace("main", "another"),
        GOOD + GOOD.replace("Redis", "In process"),
        GOOD.replace('"choice"', '"choice": "In process", "choice"'),
        '{"argument": "x", "ballots": [{"choice": "Redis"}, {"choice": "In process"}]}',
        '{"a":' * 50_000,
        '{"' * 200_000,
    ],
    ids=lambda text: text[:60],
)
def test_anything_less_is_unreadable(text):
    with pytest.raises(Unreadable):
        TURN.read(text)


NAMES = "argument ballots main choice quotations points question options findings file line title severity "
NAMES += "proposer challenger rebuttal persuasiveness winner summary rationales rulings actions text priority"
WORDS = st.sampled_from([*NAMES.split(), "Redis", "high", "P0", "7", "²", "\ud800", "\x1b[31m"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=6),
)


@given(st.text() | st.dictionaries(WORDS, JSON, max_size=8).map(json.dumps))
def test_any_text_gives_an_answer_that_can_be_stored_or_is_unreadable(text):
    for form in FORMS:
        with contextlib.suppress(Unreadable):
            stored = form.read(text).model_dump(mode="json")
            assert yaml_io.load(yaml_io.dump(stored)) == stored


@given(st.text(st.characters(codec="utf-8") | st.sampled_from(" \n\t\r\x85\u2028#:-'\"")))
def test_a_cassette_gives_back_any_text_exactly(text):
    written = yaml_io.dump({"turns": [{"text": text}]})
    assert yaml_io.load(written) == yaml_io.load(written.replace("\n", "\r\n")) == {"turns": [{"text": text}]}

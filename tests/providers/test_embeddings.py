import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.providers.embeddings import pieces
from tests.support.standin import Fault


def cosine(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True))


@pytest.mark.parametrize("provider", ["openai", "gemini", "ollama", "compatible"])
def test_a_long_text_is_embedded_whole(provider, server, embed):
    server.embed = lambda text: [text.count("a"), text.count("b"), 1e-9]
    got = embed(f"{provider}/m", ["a " * 24_000 + "b " * 8_000, "b", ""])
    assert got.vectors[0][:2] == pytest.approx((3 / math.sqrt(10), 1 / math.sqrt(10)), abs=0.01)
    assert [math.hypot(*vector) for vector in got.vectors] == pytest.approx([1, 1, 1])
    assert got.usage.input_tokens > 0


@pytest.mark.parametrize("vector", [[], [0, 0], ["1"], [float("nan")], Fault(404)])
def test_an_unusable_vector_is_an_error(vector, server, embed):
    server.embed = lambda text: vector
    got = embed("openai/m", ["a"])
    assert (got.finish, got.vectors) == ("error", ()) and got.advice


@given(st.text(min_size=1), st.integers(4, 30))
def test_pieces_lose_nothing_and_fit(text, limit):
    parts = pieces(text, limit)
    assert "".join(parts) == text and all(0 < len(part.encode()) <= limit for part in parts)


def test_the_real_minilm(embed):
    pytest.importorskip("onnxruntime", reason="needs the embeddings extra")
    opening = "We should use Redis for the price cache. " * 40
    texts = [
        "We should use Redis for the price cache",
        "We should not use Redis for the price cache",
        "Otters eat fish",
    ]
    got = embed("local", [*texts, opening, opening + "Otters eat fish in cold rivers. " * 200])
    assert got.finish == "stop", got.problem
    use, do_not, otters, short, long = got.vectors
    assert len(use) == 384 and cosine(use, do_not) > 0.85 and cosine(use, otters) < 0.2
    assert cosine(long, otters) > cosine(short, otters) + 0.3

"""The `local` embedding model: all-MiniLM-L6-v2 on ONNX. It needs the embeddings extra."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from tokenizers import Tokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_WINDOW = 254  # the model was trained on 256 tokens, two of them markers
_START, _END = 101, 102  # [CLS] and [SEP]


def encode(text: str) -> tuple[list[list[float]], list[int]]:
    """A vector for each window of the text, and the tokens in each."""
    tokenizer, session = _load()
    tokens = list(tokenizer.encode(text, add_special_tokens=False).ids)
    windows = [tokens[start : start + _WINDOW] for start in range(0, len(tokens), _WINDOW)] or [[]]
    vectors = []
    for window in windows:
        ids = np.array([[_START, *window, _END]], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors.append(session.run(None, inputs)[0][0].mean(axis=0).tolist())
    return vectors, [len(window) for window in windows]


@cache
def _load() -> tuple[Any, onnxruntime.InferenceSession]:
    # The published tokenizer cuts and pads every text to 128 tokens.
    published = json.loads(Path(_file("tokenizer.json")).read_text(encoding="utf-8"))
    tokenizer: Any = Tokenizer.from_str(json.dumps({**published, "truncation": None, "padding": None}))
    if hasattr(tokenizer, "compile"):  # from tokenizers 1.0, only a compiled one encodes
        tokenizer = tokenizer.compile()
    return tokenizer, onnxruntime.InferenceSession(
        _file("onnx/model.onnx"), providers=["CPUExecutionProvider"]
    )


def _file(name: str) -> str:
    """Asks the hub only for a file that is not cached, so that later runs need no network."""
    cached = try_to_load_from_cache(REPOSITORY, name)
    return cached if isinstance(cached, str) else hf_hub_download(REPOSITORY, name)

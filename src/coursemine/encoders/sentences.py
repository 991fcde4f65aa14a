"""Vectors for phrases and sentences."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from coursemine.encoders.loading import load_encoder, load_tokenizer
from coursemine.progress import progress

_BATCH = 64


class SentenceEncoder:
    """The mean of an encoder's last layer, which is how sentence-transformers' models pool."""

    def __init__(self, name: str | Path, *, max_tokens: int = 128) -> None:
        self._tokenizer = load_tokenizer(name)
        self._model = load_encoder(name)
        self._max_tokens = min(max_tokens, self._tokenizer.model_max_length)

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text, from its first `max_tokens` tokens."""
        import torch

        vectors = np.zeros((len(texts), self._model.config.hidden_size), np.float32)
        by_length = sorted(range(len(texts)), key=lambda row: len(texts[row]))  # least padding
        for first in progress(range(0, len(texts), _BATCH), "Encoding", unit="batch"):
            rows = by_length[first : first + _BATCH]
            batch = self._tokenizer(
                [texts[row] for row in rows],
                padding=True,
                truncation=True,
                max_length=self._max_tokens,
                return_tensors="pt",
            )
            with torch.inference_mode():
                states = self._model(**batch).last_hidden_state
                sums = (states * batch["attention_mask"].unsqueeze(-1)).sum(dim=1)
                vectors[rows] = torch.nn.functional.normalize(sums).numpy()
        return vectors

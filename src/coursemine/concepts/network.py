"""A small fitted network, kept as plain arrays."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coursemine.arrays import Floats, Ints

Features = Mapping[str, NDArray[Any]]

_BATCH = 2048  # rows whose hidden layer stays in the processor's cache


@dataclass(frozen=True)
class Network:
    """One ReLU layer over named features, plus a learned vector for each (slot, role) pair.

    Features are clipped to the range seen in fitting, so an odd course cannot extrapolate.
    """

    names: NDArray[np.str_]
    low: Floats
    high: Floats
    weights: Floats  # features × hidden
    slots: Floats  # slots × roles × hidden
    bias: Floats
    output: Floats  # hidden × outputs
    output_bias: Floats

    def __call__(self, features: Features, context: Ints) -> Floats:
        """Logits, rows × outputs. `context` is slots × rows."""
        columns = np.array([features[name] for name in self.names], np.float32)
        np.clip(columns, self.low[:, None], self.high[:, None], out=columns)
        logits = np.empty((columns.shape[1], len(self.output_bias)), np.float32)
        for start in range(0, len(logits), _BATCH):
            rows = slice(start, start + _BATCH)
            hidden = columns[:, rows].T @ self.weights + self.bias
            for vectors, role in zip(self.slots, context[:, rows], strict=True):
                hidden += vectors.take(role, axis=0)
            logits[rows] = np.maximum(hidden, 0, out=hidden) @ self.output + self.output_bias
        return logits


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * logits))

"""Learn a subject from positive examples alone: a classifier, smoothed over a neighbour graph."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from coursemine.arrays import Floats

_PENALTY = 0.02  # divided by the root of the number of seeds
_OFF_TOPIC_SHARE = 0.03  # of the weight of all negatives, for each one that the user named
_NEIGHBOURS = 20
_SMOOTHING = 0.6  # the share of an article's score that comes from its neighbours
_ROUNDS = 20
_BLOCK = 1024


class Classifier(NamedTuple):
    weights: Floats
    bias: float

    def __call__(self, vectors: Floats) -> Floats:
        return vectors @ self.weights + np.float32(self.bias)


def fit_classifier(
    positives: Floats, unlabelled: Floats, shares: Floats, negatives: Floats
) -> Classifier:
    """Logistic regression of the positives against everything, the two sides weighing the same.

    `shares` says how much of the index each unlabelled vector stands for. That some of those are
    on the subject shifts the scores but leaves their order (Elkan and Noto 2008).
    """
    from scipy.optimize import minimize  # slow to import, and `index` has no use for it

    named = min(_OFF_TOPIC_SHARE * len(negatives), 0.5)
    vectors = np.vstack([positives, unlabelled, negatives])
    signs = np.where(np.arange(len(vectors)) < len(positives), 1.0, -1.0)
    costs = 0.5 * np.concatenate(
        [
            np.full(len(positives), 1 / len(positives)),
            (1 - named) * shares / shares.sum(),
            np.full(len(negatives), named / max(len(negatives), 1)),
        ]
    )
    penalty = _PENALTY / np.sqrt(len(positives))

    def loss(parameters: Floats) -> tuple[float, Floats]:
        weights, bias = parameters[:-1], parameters[-1]
        margins = signs * (vectors @ weights.astype(np.float32) + bias)
        slopes = -signs * costs / (1 + np.exp(margins))
        gradient = np.append(slopes.astype(np.float32) @ vectors + penalty * weights, slopes.sum())
        return costs @ np.logaddexp(0, -margins) + penalty * (weights @ weights) / 2, gradient

    start = np.zeros(vectors.shape[1] + 1)
    best = minimize(loss, start, jac=True, method="L-BFGS-B", tol=1e-6).x
    return Classifier(best[:-1].astype(np.float32), float(best[-1]))


@dataclass(frozen=True)
class Graph:
    """Articles joined to their nearest neighbours. Each row of `steps` sums to one, or is empty."""

    vectors: Floats
    steps: csr_array

    @classmethod
    def of(cls, vectors: Floats) -> "Graph":
        nearest = _nearest(vectors, vectors, themselves=True)
        return cls(vectors, _as_steps(nearest + nearest.T))

    def smooth(self, scores: Floats) -> Floats:
        """Mix each score with its neighbours' until they settle (Zhou et al. 2004)."""
        smoothed = scores
        for _ in range(_ROUNDS):
            smoothed = _mixed(scores, self.steps, smoothed)
        return smoothed

    def extend(self, smoothed: Floats, vectors: Floats, scores: Floats) -> Floats:
        """The same mixture for articles outside the graph, from their neighbours inside it."""
        return _mixed(scores, _as_steps(_nearest(vectors, self.vectors)), smoothed)


def _mixed(scores: Floats, steps: csr_array, neighbours: Floats) -> Floats:
    return np.asarray(scores + _SMOOTHING * (steps @ neighbours - steps.sum(axis=1) * scores))


def _nearest(queries: Floats, vectors: Floats, *, themselves: bool = False) -> csr_array:
    count = max(min(_NEIGHBOURS, len(vectors) // 8), 1)
    columns, weights = [], []
    for start in range(0, len(queries), _BLOCK):
        cosines = queries[start : start + _BLOCK] @ vectors.T
        if themselves:
            np.fill_diagonal(cosines[:, start:], 0)
        columns.append(np.argpartition(cosines, -count)[:, -count:].copy())
        weights.append(np.take_along_axis(cosines, columns[-1], axis=1).clip(min=0) ** 2)
    edges = np.arange(len(queries) + 1) * count
    cells = (np.vstack(weights).ravel(), np.vstack(columns).ravel(), edges)
    return csr_array(cells, shape=(len(queries), len(vectors)))


def _as_steps(weights: csr_array) -> csr_array:
    return csr_array(weights.multiply(1 / np.maximum(weights.sum(axis=1), 1e-9)[:, None]))

"""N-grams as single values that NumPy can sort and search."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coursemine.lexical.ngram.text import Ids

Keys = NDArray[Any]


@dataclass(frozen=True)
class KeyFormat:
    """Keys sort by the context read backwards, and then by the predicted word.

    So the n-grams of one context lie together, and their suffixes come in the same order of
    contexts: an order can be joined with the one below in a single pass over both.
    A key is a 64-bit integer where that is enough, and otherwise a slower string of bytes.
    """

    order: int
    vocabulary_size: int

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(np.uint64 if self.order * self._bits <= 64 else f"S{4 * self.order}")

    def pack(self, grams: Ids) -> Keys:
        if self.dtype != np.uint64:
            return np.ascontiguousarray(grams[:, self._columns], ">u4").view(self.dtype).ravel()
        keys = np.zeros(len(grams), np.uint64)
        for column in self._columns:
            keys <<= self._bits
            keys |= grams[:, column].view(np.uint32)
        return keys

    def unpack(self, keys: Keys) -> Ids:
        grams = np.empty((len(keys), self.order), np.int32, order="F")
        if self.dtype != np.uint64:
            grams[:, self._columns] = np.ascontiguousarray(keys).view(">u4").reshape(grams.shape)
            return grams
        for place, column in enumerate(reversed(self._columns)):
            grams[:, column] = (keys >> place * self._bits) & (2**self._bits - 1)
        return grams

    def context_starts(self, keys: Keys) -> NDArray[np.intp]:
        """Where each context begins among sorted keys."""
        if self.dtype == np.uint64:
            return group_starts(keys >> self._bits)
        return group_starts(keys.astype(f"S{4 * (self.order - 1)}"))

    @property
    def _bits(self) -> int:
        return self.vocabulary_size.bit_length()

    @property
    def _columns(self) -> list[int]:
        return [*reversed(range(self.order - 1)), self.order - 1]


def group_starts(keys: Keys) -> NDArray[np.intp]:
    """Where each stretch of equal keys begins."""
    first = np.ones(len(keys), bool)
    first[1:] = keys[1:] != keys[:-1]
    return np.flatnonzero(first)


def sum_by_key(keys: Keys, values: NDArray[np.float64]) -> tuple[Keys, NDArray[np.float64]]:
    """The distinct keys in order, and the sum of each one's values."""
    order = np.argsort(keys, kind="stable")  # also the quickest on sorted stretches
    keys = keys[order]
    starts = group_starts(keys)
    return keys[starts], np.add.reduceat(values[order], starts)


def search(known: Keys, wanted: Keys) -> tuple[NDArray[np.bool_], NDArray[np.intp]]:
    """Which `wanted` keys are among the sorted `known` ones, and at which rows those are."""
    rows = np.searchsorted(known, wanted)
    found = rows < len(known)
    found[found] = known[rows[found]] == wanted[found]
    return found, rows[found]

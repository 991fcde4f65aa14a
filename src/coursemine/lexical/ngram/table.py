"""A number for each n-gram of one order, on disk, read back in order by a merge sort."""

import os
from collections.abc import Iterator
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from coursemine.lexical.ngram.keys import KeyFormat, Keys, search, sum_by_key
from coursemine.lexical.ngram.text import Ids

Values = NDArray[np.float64]
Block = tuple[Keys, Values]


class Table:
    """Takes n-grams in any order and sums their values. About `block` rows are in memory."""

    def __init__(self, keys: KeyFormat, file: IO[bytes], block: int) -> None:
        self.keys = keys
        self._file = file
        self._block = block
        self._row = np.dtype([("key", keys.dtype), ("value", np.float64)])
        self._runs: list[range] = []  # sorted stretches of the file, in rows
        self._last_key: Any = None

    def count(self, grams: Ids) -> None:
        """Add one for each row."""
        keys, counts = np.unique(self.keys.pack(grams), return_counts=True)
        self.add_sorted(keys, counts.astype(np.float64))

    def add(self, grams: Ids, values: Values) -> None:
        self.add_sorted(*sum_by_key(self.keys.pack(grams), values))

    def add_sorted(self, keys: Keys, values: Values) -> None:
        """Add distinct keys that are already in order."""
        if not len(keys):
            return
        rows = np.empty(len(keys), self._row)
        rows["key"], rows["value"] = keys, values
        start = self._file.seek(0, os.SEEK_END) // self._row.itemsize
        self._file.write(rows.data)
        end = start + len(rows)
        if self._runs and self._last_key < keys[0]:
            start = self._runs.pop().start
        self._runs.append(range(start, end))
        self._last_key = keys[-1]

    def blocks(self) -> Iterator[Block]:
        """All rows in order. The n-grams of one context are never split between blocks."""
        held: Block = (np.empty(0, self.keys.dtype), np.empty(0))
        for new_keys, new_values in self._merged():
            keys, values = (
                np.concatenate([held[0], new_keys]),
                np.concatenate([held[1], new_values]),
            )
            last = self.keys.context_starts(keys)[-1] if len(keys) > self._block // 2 else 0
            if last:
                yield keys[:last], values[:last]
            held = keys[last:], values[last:]
        if len(held[0]):
            yield held

    def discard(self) -> None:
        """Give the disk space back."""
        self._runs = []
        self._file.truncate(0)

    def _merged(self) -> Iterator[Block]:
        runs = self._runs
        while runs:
            share = max(self._block // len(runs), 1)
            heads = [self._read(run[:share]) for run in runs]
            # No row that is still unread comes before the least of the heads' last keys.
            ends = [h["key"][-1] for h, run in zip(heads, runs, strict=True) if len(run) > share]
            if ends:
                limit = min(ends)
                heads = [h[: np.searchsorted(h["key"], limit, side="right")] for h in heads]
            keys, values = (np.concatenate([h[name] for h in heads]) for name in ("key", "value"))
            yield sum_by_key(keys, values) if len(heads) > 1 else (keys, values)
            runs = [rest for h, run in zip(heads, runs, strict=True) if (rest := run[len(h) :])]

    def _read(self, rows: range) -> NDArray[Any]:
        self._file.seek(rows.start * self._row.itemsize)
        return np.frombuffer(self._file.read(len(rows) * self._row.itemsize), self._row)


class Cursor:
    """Looks n-grams up in one pass over a table, so no call may go back to an earlier context."""

    def __init__(self, table: Table) -> None:
        self._keys = table.keys
        self._blocks = table.blocks()
        self._block = next(self._blocks, None)

    def get(self, grams: Ids, default: float) -> Values:
        wanted = self._keys.pack(grams)
        result = np.full(len(wanted), default)
        places = np.arange(len(wanted))
        while self._block:
            keys, values = self._block
            found, rows = search(keys, wanted)
            result[places[found]] = values[rows]
            later = wanted > keys[-1]
            if not later.any():
                break
            wanted, places = wanted[later], places[later]
            self._block = next(self._blocks, None)
        return result

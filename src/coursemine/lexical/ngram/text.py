"""A corpus as a file of word numbers, read back as n-grams."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import IO

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from coursemine.lexical.sentences import Sentences

Ids = NDArray[np.int32]  # word numbers; a matrix has an n-gram in each row

MARKERS = ("<unk>", "<s>", "</s>")
UNKNOWN, START = range(2)
_BUFFER_WORDS = 2**15


class NumberedText:
    """`words[i]` is the word with number i, and `length` counts the words between the markers.

    With a `vocabulary`, exactly its words get numbers, and all others become `<unk>`.
    """

    def __init__(
        self, sentences: Sentences, file: IO[bytes], vocabulary: Iterable[str] | None = None
    ) -> None:
        self._file = file
        self.sentences = self.length = 0
        known = dict.fromkeys([*MARKERS, *(vocabulary or ())])
        numbers = defaultdict(count(len(known)).__next__, zip(known, count(), strict=False))
        for words in self._marked(sentences):
            if vocabulary is None:
                ids = map(numbers.__getitem__, words)
            else:
                ids = map(numbers.get, words, [UNKNOWN] * len(words))
            file.write(np.fromiter(ids, np.int32, len(words)).tobytes())
        self.words = list(numbers)

    def ngrams(self, order: int, block: int) -> Iterator[Ids]:
        """Each word and `</s>` after its history, which is padded with `<s>`, in blocks."""
        self._file.seek(0)
        history = np.full(order - 1, START, np.int32)
        while raw := self._file.read(block * history.itemsize):
            ids = np.concatenate([history, np.frombuffer(raw, np.int32)])
            grams = sliding_window_view(ids, order)[ids[order - 1 :] != START]
            for column in reversed(range(order - 2)):
                grams[grams[:, column + 1] == START, column] = START
            history = ids[1 - order :]
            yield grams

    def _marked(self, sentences: Sentences) -> Iterator[list[str]]:
        _, start, end = MARKERS
        buffer: list[str] = []
        for words in sentences:
            if start in words or end in words:
                words = [word for word in words if word not in (start, end)]
            if words:
                buffer += (start, *words, end)
                self.sentences += 1
                self.length += len(words)
            if len(buffer) > _BUFFER_WORDS:
                yield buffer
                buffer = []
        yield buffer

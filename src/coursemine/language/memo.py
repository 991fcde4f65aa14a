"""A cache for functions that run once a token. `lru_cache` takes twice as long for each hit."""

from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")

MOST_WORDS = 2**18


def remembering(function: Callable[[str], Value]) -> Callable[[str], Value]:
    """`function`, computed once for each word. A full cache starts afresh."""

    class Memo(dict[str, Value]):
        def __missing__(self, word: str) -> Value:
            if len(self) >= MOST_WORDS:
                self.clear()
            value = self[word] = function(word)
            return value

    return Memo().__getitem__

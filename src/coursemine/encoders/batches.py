"""Batches that need no padding, which on short texts would be much of the work."""

from collections.abc import Sequence

Ids = list[int]

_BATCH_TOKENS = 1024


def equal_length_batches(texts: Sequence[Ids]) -> list[tuple[list[int], list[Ids]]]:
    """Group tokenised texts by length. Each batch comes with its texts' places in `texts`."""
    by_length: dict[int, list[int]] = {}
    for place, ids in enumerate(texts):
        by_length.setdefault(len(ids), []).append(place)
    batches = []
    for length, places in by_length.items():
        size = max(_BATCH_TOKENS // max(length, 1), 1)
        for first in range(0, len(places), size):
            chosen = places[first : first + size]
            batches.append((chosen, [texts[place] for place in chosen]))
    return batches

"""`corpus.jsonl`: harvested articles, best first, each with its source and licence."""

from collections.abc import Iterator

import numpy as np

from coursemine.corpus.index import Index
from coursemine.corpus.ranking import Ranking
from coursemine.storage.jsonl import Record

_BATCH = 10_000  # articles whose text is in memory at once
_COLUMNS = ("id", "title", "text", "url", "source", "licence", "categories")


def corpus_records(index: Index, ranking: Ranking, size: int) -> Iterator[Record]:
    for start in range(0, size, _BATCH):
        places = np.arange(start, min(start + _BATCH, size))
        table = index.table(_COLUMNS, ranking.rows[places])
        redirects: dict[str, list[str]] = {}
        for name, target in index.links("redirect", "target", table["title"].to_pylist()):
            redirects.setdefault(target, []).append(name)
        for at, score in enumerate(ranking.scores[places].tolist()):
            (record,) = table.slice(at, 1).to_pylist()
            yield record | {
                "score": round(score, 4),
                "redirects": [*dict.fromkeys(redirects.get(record["title"], []))],
            }

"""What the harvest page shows: why articles were chosen, the score curve and the map."""

import logging
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from coursemine.arrays import Floats, Ints
from coursemine.corpus.ranking import Ranking
from coursemine.corpus.representations import TOPICS, represent
from coursemine.corpus.seeds import Seeds

logger = logging.getLogger(__name__)

Group = Literal["seed", "harvest", "rest"]

_LISTED = 500
_LISTED_BEYOND = 20
_WORDS_SHOWN = 6
_CURVE_POINTS = 300
_MAP_POINTS: dict[Group, int] = {"rest": 220, "harvest": 220, "seed": 60}
_SMALLEST_MAP = 8


class Entry(NamedTuple):
    """One ranked article. `words` are the seeds' keywords that weigh most in it."""

    rank: int
    title: str
    url: str
    summary: str
    score: float
    is_seed: bool
    nearest_seed: str
    words: list[str]
    reason: str


class Point(NamedTuple):
    x: float  # from 0 to 1
    y: float
    group: Group
    title: str


@dataclass(frozen=True)
class Overview:
    """`entries` lists the best of the `size` harvested articles, and `beyond` the next few.

    `curve` holds (rank, score) pairs.
    """

    method: str
    articles: int
    seeds: int
    size: int
    suggested: int
    keywords: list[str]
    off_topic: list[str]
    entries: list[Entry]
    beyond: list[Entry]
    curve: list[tuple[int, float]]
    points: list[Point]


def describe(seeds: Seeds, ranking: Ranking, size: int, method: str) -> Overview:
    index, keywords = seeds.index, seeds.keywords
    space = represent(index, TOPICS)
    seed_vectors = space.embed(seeds.texts)
    listed = min(size, _LISTED)
    places = np.r_[:listed, size : min(size + _LISTED_BEYOND, len(ranking.rows))]
    rows = ranking.rows[places]
    closeness = space.of_articles(index, rows) @ seed_vectors.T
    evidence = keywords.evidence(index.bags("prominence", rows)).toarray()
    entries = []
    for at, record in enumerate(index.records(["title", "url", "summary"], rows)):
        strongest = np.argsort(-evidence[at], kind="stable")[:_WORDS_SHOWN]
        entries.append(
            Entry(
                **record,
                rank=int(places[at]) + 1,
                score=float(ranking.scores[places[at]]),
                is_seed=bool(rows[at] in seeds.articles),
                nearest_seed=seeds.everything[closeness[at].argmax()].title if seeds.texts else "",
                words=[keywords.spellings[word] for word in strongest if evidence[at, word] > 0],
                reason=ranking.reasons.get(int(rows[at]), ""),
            )
        )
    shown = min(len(ranking.rows), max(4 * size, 4 * ranking.suggested, 200))
    return Overview(
        method=method,
        articles=len(index),
        seeds=len(seeds.everything),
        size=size,
        suggested=ranking.suggested,
        keywords=keywords.spellings[:20],
        off_topic=index.table(["title"], seeds.off_topic)["title"].to_pylist(),
        entries=entries[:listed],
        beyond=entries[listed:],
        curve=[(int(at) + 1, float(ranking.scores[at])) for at in _spaced(shown, _CURVE_POINTS)],
        points=_map(seeds, seed_vectors, ranking.rows[:size]),
    )


def _map(seeds: Seeds, seed_vectors: Floats, harvest: Ints) -> list[Point]:
    """t-SNE of samples of the three groups, from `topics` where the paper uses Doc2Avg."""
    index = seeds.index
    found = harvest[~np.isin(harvest, seeds.articles)]
    others = np.setdiff1d(index.sample(5000), np.concatenate([harvest, seeds.articles]))
    found = found[_spaced(len(found), _MAP_POINTS["harvest"])]
    others = others[_spaced(len(others), _MAP_POINTS["rest"])]
    picked = _spaced(len(seed_vectors), _MAP_POINTS["seed"])
    rows = np.concatenate([others, found])
    vectors = np.vstack([represent(index, TOPICS).of_articles(index, rows), seed_vectors[picked]])
    if len(np.unique(vectors, axis=0)) < _SMALLEST_MAP:
        logger.info("The map is left out: it needs %d different texts.", _SMALLEST_MAP)
        return []
    groups: list[Group] = ["rest"] * len(others)
    groups += ["harvest"] * len(found)
    groups += ["seed"] * len(picked)
    titles = index.table(["title"], rows)["title"].to_pylist()
    titles += [seeds.everything[at].title for at in picked]
    return [
        Point(x, y, group, title)
        for (x, y), group, title in zip(_tsne(vectors).tolist(), groups, titles, strict=True)
    ]


def _tsne(vectors: Floats) -> Floats:
    from sklearn.manifold import TSNE

    perplexity = min(20, len(vectors) / 4)
    tsne = TSNE(perplexity=perplexity, max_iter=400, angle=0.8, init="random", random_state=0)
    plane = tsne.fit_transform(vectors)
    return np.asarray((plane - plane.min(axis=0)) / np.maximum(np.ptp(plane, axis=0), 1e-9))


def _spaced(count: int, most: int) -> Ints:
    """At most `most` of the first `count` numbers, evenly spaced."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.int64)

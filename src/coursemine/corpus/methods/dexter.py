"""Dexter (Sakakini et al. 2019): rank articles by their cosine distances to the seeds."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.sparse import csr_array

from coursemine.arrays import Floats
from coursemine.corpus.index import Index
from coursemine.corpus.projection import unit_sparse
from coursemine.corpus.ranking import Ranking
from coursemine.corpus.representations import Representation, represent
from coursemine.corpus.seeds import Seeds
from coursemine.corpus.shards import Shard
from coursemine.corpus.words import bags, stream_words

REPRESENTATIONS = ("lsa", "tfidf", "doc2vec", "doc2avg", "doc2wavg")
DISTANCES: dict[str, Callable[[Floats], Floats]] = {
    "p10": partial(np.percentile, q=10, axis=1),
    "p90": partial(np.percentile, q=90, axis=1),
    "mean": lambda distances: distances.mean(axis=1),
    "min": partial(np.min, axis=1),
    "max": partial(np.max, axis=1),
}


def rank(seeds: Seeds, representation: str = "lsa", distance: str = "p10") -> Ranking:
    """The score is one minus the distance. Only one shard's distances exist at a time."""
    measure = partial(_score_shard, similarities(seeds, representation), distance)
    return Ranking.of(np.concatenate(list(seeds.index.scan(measure, "Ranking"))), seeds.articles)


def similarities(seeds: Seeds, representation: str) -> Callable[[Shard], Floats]:
    """A function that gives the cosine of each article of a shard with each seed."""
    if representation == "tfidf":
        targets = _tfidf(bags(stream_words(seeds.texts))["counts"], seeds.index.idf)
        return partial(_sparse_similarities, seeds.index, targets.T.tocsr())
    space = represent(seeds.index, representation)
    return partial(_dense_similarities, space, space.embed(seeds.texts))


def _score_shard(similarity: Callable[[Shard], Floats], distance: str, shard: Shard) -> Floats:
    return np.asarray(1 - DISTANCES[distance](1 - similarity(shard)), np.float32)


def _dense_similarities(space: Representation, targets: Floats, shard: Shard) -> Floats:
    return space.of_shard(shard) @ targets.T


def _sparse_similarities(index: Index, targets: csr_array, shard: Shard) -> Floats:
    return np.asarray((_tfidf(shard.bags("counts"), index.idf) @ targets).toarray())


def _tfidf(counts: csr_array, idf: Floats) -> csr_array:
    counts.data = (1 + np.log(counts.data)) * idf[counts.indices]
    return unit_sparse(counts)

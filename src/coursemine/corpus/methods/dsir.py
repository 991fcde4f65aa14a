"""DSIR (Xie et al. 2023): how much likelier an article's hashed n-grams are in the seeds."""

from functools import partial

import numpy as np

from coursemine.arrays import Floats, Ints
from coursemine.corpus.ranking import Ranking
from coursemine.corpus.seeds import Seeds
from coursemine.corpus.shards import Shard
from coursemine.corpus.words import WordStream, stream_words

_BUCKETS = 10_000
_SHORTEST_ARTICLE = 100
_SMOOTHING = 1000  # n-grams of the pool that are mixed into the seeds, for when these are few
_EPSILON = 1e-8


def rank(seeds: Seeds, resample: bool = False) -> Ranking:
    """With `resample`, add the paper's Gumbel noise, which turns the top k into a sample."""
    index = seeds.index
    pool = np.zeros(_BUCKETS)
    for shard, rows in index.locate(index.sample()):
        pool += _histogram(shard.stream(rows))
    pool /= max(pool.sum(), 1)
    target = _histogram(stream_words(seeds.texts)) + _SMOOTHING * pool
    log_ratios = np.log(target / max(target.sum(), 1) + _EPSILON) - np.log(pool + _EPSILON)
    scores = np.concatenate(list(index.scan(partial(_score_shard, log_ratios), "Ranking")))
    noise = np.random.default_rng(0).gumbel(size=len(scores)) if resample else 0
    return Ranking.of(scores + noise, seeds.articles)


def _ngrams(stream: WordStream) -> tuple[Ints, Ints]:
    """The bucket of every unigram and bigram, and the text that it is in."""
    words, owners = stream.words.astype(np.int64), stream.owners()
    together = owners[1:] == owners[:-1]
    bigrams = (words[:-1] * 7919 + words[1:] + 1)[together]
    return np.append(words, bigrams) % _BUCKETS, np.append(owners, owners[1:][together])


def _histogram(stream: WordStream) -> Ints:
    return np.bincount(_ngrams(stream)[0], minlength=_BUCKETS)


def _score_shard(log_ratios: Floats, shard: Shard) -> Floats:
    stream = shard.stream()
    buckets, owners = _ngrams(stream)
    lengths = np.diff(stream.edges)
    scores = np.bincount(owners, log_ratios[buckets], minlength=len(lengths))
    return np.where(lengths < _SHORTEST_ARTICLE, -np.inf, scores)

"""The paper's neural representations, trained with gensim on one thread so that they repeat.

We train on a sample of the index itself, so that they exist for a wiki in any language.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from coursemine.arrays import Floats, Ints, unit
from coursemine.corpus.projection import DIMENSIONS, MAX_VOCABULARY, Projection
from coursemine.corpus.words import WordStream

_EPOCHS = 5
_SUBSAMPLING = 1e-4
_DOC2VEC_WORDS = 1000  # of each text: every article must be inferred, at five passes each
_SETTINGS = {"vector_size": DIMENSIONS, "epochs": _EPOCHS, "workers": 1, "seed": 0}
_RATES = np.linspace(0.05, 0.005, _EPOCHS)


@dataclass(frozen=True)
class ParagraphVectors:
    """Doc2Vec's output layer (PV-DBOW), from which the vector of any text is inferred."""

    words: Ints
    counts: Ints
    output: Floats

    def __call__(self, stream: WordStream) -> Floats:
        from gensim.models.doc2vec_inner import train_document_dbow

        # `infer_vector` starts from Python's string hash, which differs between processes.
        vectors = np.zeros((len(stream.edges) - 1, 1, DIMENSIONS), np.float32)
        options = {"learn_words": False, "learn_hidden": False, "doctags_lockf": np.ones(1, "f4")}
        options["work"] = np.zeros(DIMENSIONS, np.float32)  # gensim frees its own too early
        for vector, text in zip(vectors, stream.texts(), strict=True):
            self._model.random = np.random.RandomState(0)
            words = _spelled(text[:_DOC2VEC_WORDS])
            for rate in _RATES:
                train_document_dbow(self._model, words, [0], rate, doctag_vectors=vector, **options)
        return unit(vectors[:, 0])

    def save(self, path: Path) -> None:
        np.savez(path, words=self.words, counts=self.counts, output=self.output)

    @classmethod
    def load(cls, path: Path) -> "ParagraphVectors":
        with np.load(path) as arrays:
            return cls(arrays["words"], arrays["counts"], arrays["output"])

    @cached_property
    def _model(self) -> Any:
        from gensim.models import Doc2Vec

        model = Doc2Vec(dm=0, min_count=1, sample=_SUBSAMPLING, sorted_vocab=0, **_SETTINGS)
        counts = zip(map(str, self.words.tolist()), self.counts.tolist(), strict=True)
        model.build_vocab_from_freq(dict(counts))
        model.syn1neg = self.output
        return model


def fit_doc2vec(texts: Sequence[Ints]) -> ParagraphVectors:
    from gensim.models import Doc2Vec

    texts = [text[:_DOC2VEC_WORDS] for text in texts]
    model = Doc2Vec(_Corpus(texts, tagged=True), dm=0, alpha=0.05, **_training(texts))
    counts = model.wv.expandos["count"]
    return ParagraphVectors(np.array(model.wv.index_to_key, np.int32), counts, model.syn1neg)


def fit_average(texts: Sequence[Ints]) -> Projection:
    """Doc2Avg: the mean of a text's word2vec (CBOW) vectors."""
    from gensim.models import Word2Vec

    vectors = Word2Vec(_Corpus(texts, tagged=False), alpha=0.05, **_training(texts)).wv
    words = np.array(vectors.index_to_key, np.int32)
    equal, origin = np.ones(len(words), np.float32), np.zeros(DIMENSIONS, np.float32)
    return Projection("counts", "none", words, equal, vectors.vectors, origin)


def weighted_average(average: Projection, idf: Floats) -> Projection:
    """Doc2wAvg: the same mean, weighted by TF-IDF."""
    return replace(average, weights=idf[average.words])


def _training(texts: Sequence[Ints]) -> dict[str, Any]:
    least = 5 if sum(map(len, texts)) > 100_000 else 1
    return _SETTINGS | {
        "min_count": least,
        "sample": _SUBSAMPLING,
        "max_final_vocab": MAX_VOCABULARY,
    }


def _spelled(text: Ints) -> list[str]:
    return list(map(str, text.tolist()))


@dataclass(frozen=True)
class _Corpus:
    """Spells each text out as gensim reads it: as strings they would fill the memory."""

    texts: Sequence[Ints]
    tagged: bool

    def __iter__(self) -> Iterator[Any]:
        from gensim.models.doc2vec import TaggedDocument

        for number, words in enumerate(map(_spelled, self.texts)):
            yield TaggedDocument(words, [number]) if self.tagged else words

"""A backoff model in memory, and the perplexity of a text under several of them."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from coursemine.errors import CoursemineError
from coursemine.lexical.ngram.arpa import Section, read_arpa
from coursemine.lexical.ngram.keys import Keys, search, sum_by_key
from coursemine.lexical.ngram.table import Block, Values
from coursemine.lexical.ngram.text import MARKERS, UNKNOWN, Ids, NumberedText
from coursemine.lexical.sentences import Sentences

_BLOCK = 2**20


@dataclass(frozen=True)
class Perplexity:
    """How well one model predicts the `words` of a text and the ends of its `sentences`.

    `perplexity` is the usual one, with unknown words as `<unk>`, and says nothing between models
    with different vocabularies. `shared_perplexity` does: it covers only the `vocabulary` words
    that all the compared models know. `unknown_rate` is the share of words that this one lacks.
    """

    perplexity: float
    shared_perplexity: float
    unknown_rate: float
    words: int
    sentences: int
    vocabulary: int


class BackoffModel:
    """An ARPA file as sorted arrays, 16 bytes an n-gram."""

    def __init__(self, path: Path) -> None:
        self.words, self.sections = read_arpa(path)
        self.order = len(self.sections)

    def numbers(self, words: Sequence[str]) -> Ids:
        known = {word: number for number, word in enumerate(self.words)}
        return np.array([known.get(word, UNKNOWN) for word in words], np.int32)

    def log_probabilities(self, grams: Ids) -> Values:
        """log10 p of the last word of each row, given the others."""
        result = self.sections[0].probabilities[grams[:, -1]].astype(np.float64)
        for n in range(2, grams.shape[1] + 1):
            result += self.log_backoffs(grams[:, -n:-1])
            section = self.sections[n - 1]
            found, rows = search(section.keys, section.format.pack(grams[:, -n:]))
            result[found] = section.probabilities[rows]
        return result

    def log_backoffs(self, contexts: Ids) -> Values:
        section = self.sections[contexts.shape[1] - 1]
        return _look_up(section.keys, section.backoffs, section.format.pack(contexts))


class _WordClass:
    """The probability that the next word is any of the `members`, summed exactly.

    After a context it is the backoff times the sum after the shorter context, corrected for
    the members that the model lists there.
    """

    def __init__(self, model: BackoffModel, members: NDArray[np.bool_]) -> None:
        self._model = model
        self._members = members
        self._overall = (10 ** model.sections[0].probabilities[members].astype(np.float64)).sum()
        self._corrections = list(map(self._correction, model.sections[1:], model.sections))

    def probabilities(self, contexts: Ids) -> Values:
        total = np.full(len(contexts), self._overall)
        for n, (keys, corrections) in enumerate(self._corrections, 1):
            total *= 10 ** self._model.log_backoffs(contexts[:, -n:])
            total += _look_up(
                keys, corrections, self._model.sections[n - 1].format.pack(contexts[:, -n:])
            )
        return total

    def _correction(self, section: Section, below: Section) -> Block:
        keys, corrections = [], []
        for start in range(0, len(section.keys), _BLOCK):
            grams = section.format.unpack(section.keys[start : start + _BLOCK])
            rows = np.flatnonzero(self._members[grams[:, -1]])
            grams = grams[rows]
            listed = section.probabilities[start + rows].astype(np.float64)
            backed_off = self._model.log_probabilities(grams[:, 1:])
            backed_off += self._model.log_backoffs(grams[:, :-1])
            keys.append(below.format.pack(grams[:, :-1]))
            corrections.append(10**listed - 10**backed_off)
        return sum_by_key(np.concatenate(keys), np.concatenate(corrections))


def score_models(models: Sequence[BackoffModel], sentences: Sentences) -> list[Perplexity]:
    """Score one text under each model.

    For the shared perplexity, each prediction is renormalised over the shared words, so that
    neither a cheap `<unk>` nor the probability spent on extra words decides the comparison.
    """
    text = NumberedText(sentences, io.BytesIO())
    if not text.length:
        raise CoursemineError("The corpus has no words to score.")
    shared = set(models[0].words).intersection(*(model.words for model in models[1:]))
    shared.remove(MARKERS[UNKNOWN])
    return [_score(model, text, shared) for model in models]


def _score(model: BackoffModel, text: NumberedText, shared: set[str]) -> Perplexity:
    numbers = model.numbers(text.words)
    outside = np.array([word not in shared for word in model.words])
    other_word = _WordClass(model, outside)
    total = shared_total = 0.0
    shared_events = unknown = 0
    for block in text.ngrams(max(model.order, 2), _BLOCK):
        grams = numbers[block[:, -model.order :]]
        scores = model.log_probabilities(grams)
        inside = ~outside[grams[:, -1]]
        # Rounding in the file can leave less for the shared words than this one word has.
        left = np.maximum(1 - other_word.probabilities(grams[inside, :-1]), 10 ** scores[inside])
        total += float(scores.sum())
        shared_total += float((scores[inside] - np.log10(left)).sum())
        shared_events += int(inside.sum())
        unknown += int((grams[:, -1] == UNKNOWN).sum())
    return Perplexity(
        perplexity=_perplexity(total, text.length + text.sentences),
        shared_perplexity=_perplexity(shared_total, shared_events),
        unknown_rate=unknown / text.length,
        words=text.length,
        sentences=text.sentences,
        vocabulary=len(shared.difference(MARKERS)),
    )


def _perplexity(log_probability: float, events: int) -> float:
    with np.errstate(over="ignore"):
        return float(np.power(10.0, -log_probability / events))


def _look_up(keys: Keys, values: NDArray[np.floating], wanted: Keys) -> Values:
    result = np.zeros(len(wanted))
    found, rows = search(keys, wanted)
    result[found] = values[rows]
    return result

"""Which concepts the words of a stem point to, going by the rest of the course."""

import numpy as np

from coursemine.arrays import Floats
from coursemine.quiz.distractors.subject import Subject

_PRIOR_PASSAGES = 1.0  # pulls the lift of rare pairs towards none


class Support:
    def __init__(self, subject: Subject, terms: list[int]) -> None:
        self._subject = subject
        self._present = (subject.passages > 0).astype(np.float32)
        self._terms = self._present[terms]
        self._places = {term: place for place, term in enumerate(terms)}
        self._shares = self._terms.sum(axis=1) / self._present.shape[1]

    def of(self, stem: str, answer: int) -> dict[int, float]:
        """For each term, the summed log lift of finding it in one passage with each word of `stem`.

        The stem's own passage is left out: it would vouch for its answer.
        """
        words = self._present[sorted(set(self._subject.words_of(stem)))]
        together = (words @ self._terms.T).toarray()
        together[:, self._places[answer]] = np.maximum(together[:, self._places[answer]] - 1, 0)
        expected = np.outer(words.sum(axis=1), self._shares)
        lift: Floats = np.log((together + _PRIOR_PASSAGES) / (expected + _PRIOR_PASSAGES))
        return dict(zip(self._places, np.maximum(lift, 0).sum(axis=0).tolist(), strict=True))

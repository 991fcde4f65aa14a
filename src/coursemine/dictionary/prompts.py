"""DS-MOCE's stage 1 (Lu et al. 2023): a language model ranks the disciplines of a term.

With `whole_names`, a discipline scores the mean log-probability of its name in the template's
blank, less its mean over the terms. By default we depart from that in three ways:

- A name is asked for by the words that set it apart. The model hardly knows 计算机科学技术 as one
  phrase, and short answers of one length need a single pass.
- Only half of the mean is taken off, since the rest is the discipline's true share of the terms.
- A term also scores for leaving the model in the state that the discipline's own name does.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.special import logsumexp

from coursemine.arrays import unit
from coursemine.dictionary.model import Matrix
from coursemine.dictionary.templates import Template
from coursemine.encoders.batches import Ids
from coursemine.encoders.blanks import BlankFiller
from coursemine.language import get_language
from coursemine.language.han import HAN

_BIAS_SHARE = 0.5
_LIKENESS_WEIGHT = 5.0
_TERMS_TO_TRUST = 5
_HAN_RUN = re.compile(f"[{HAN}]{{2,}}")


class Prompter:
    """Asks one model about terms in one template."""

    def __init__(
        self,
        filler: BlankFiller,
        template: Template,
        disciplines: Sequence[str],
        language: str,
        *,
        whole_names: bool = False,
    ) -> None:
        self._filler, self._template, self._language = filler, template, language
        self._whole_names = whole_names
        # Some tokenizers spell a word differently after a space.
        space = " " if " Y" in template.wording(language) else ""
        asked = [[name] for name in disciplines] if whole_names else keywords(disciplines)
        self._answers = [[filler.tokens(space + word) for word in words] for words in asked]
        self._by_length: dict[int, list[Ids]] = {}
        for answer in (answer for answers in self._answers for answer in answers):
            self._by_length.setdefault(len(answer), []).append(answer)
        if not whole_names:
            states = self._fill(disciplines)[1]
            self._centre = states.mean(axis=0)
            self._landmarks = unit(states - self._centre)

    def observe(self, terms: Sequence[str]) -> Matrix:
        """(term, discipline, 2): the name's log-probability, and the likeness of the states."""
        by_answer, states = self._fill(terms)
        scores = np.stack([_any_of(answers, by_answer) for answers in self._answers], axis=1)
        if self._whole_names:
            return np.stack([scores, np.zeros_like(scores)], axis=-1)
        return np.stack([scores, unit(states - self._centre) @ self._landmarks.T], axis=-1)

    def _fill(self, terms: Sequence[str]) -> tuple[dict[tuple[int, ...], Matrix], Matrix]:
        prompts = [self._template.prompt(term, self._language) for term in terms]
        by_answer: dict[tuple[int, ...], Matrix] = {}
        for answers in sorted(self._by_length.values(), key=len):
            scores, states = self._filler.fill(prompts, answers)
            by_answer |= dict(zip(map(tuple, answers), scores.T, strict=True))
        return by_answer, states  # those of the commonest length


def calibrated(observed: Matrix, *, whole_names: bool) -> Matrix:
    """Scores for a softmax, from all terms' observations, without the bias towards some names."""
    scores, likeness = observed[..., 0], observed[..., 1]
    share = 1.0 if whole_names else _BIAS_SHARE
    # A few terms say little about the bias, and one term would cancel itself out.
    trust = len(observed) / (len(observed) + _TERMS_TO_TRUST)
    scores = scores - share * trust * scores.mean(axis=0)
    likeness = likeness - trust * likeness.mean(axis=0)
    return np.asarray(scores + _LIKENESS_WEIGHT * likeness, np.float32)


def keywords(disciplines: Sequence[str]) -> list[list[str]]:
    """For each name, its words or pairs of Chinese characters that no other name has."""
    pieces = [dict.fromkeys(_pieces(name)) for name in disciplines]
    uses = Counter(piece.casefold() for name in pieces for piece in name)
    return [
        [piece for piece in own if uses[piece.casefold()] == 1] or [name]
        for name, own in zip(disciplines, pieces, strict=True)
    ]


def _pieces(name: str) -> list[str]:
    if runs := _HAN_RUN.findall(name):
        return ["".join(pair) for run in runs for pair in pairwise(run)]
    stop_words = get_language("en").stop_words
    return [word for word in re.findall(r"[^\W_]+", name) if word.lower() not in stop_words]


def _any_of(answers: list[Ids], by_answer: dict[tuple[int, ...], Matrix]) -> Matrix:
    """The log of the answers' summed probabilities, for each token."""
    length = np.mean([len(answer) for answer in answers])
    total = logsumexp([length * by_answer[tuple(answer)] for answer in answers], axis=0)
    return np.asarray(total / length, np.float32)

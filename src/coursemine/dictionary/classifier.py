"""Give a dictionary's terms their disciplines: from prompts, from its own examples, or both."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy.special import softmax

from coursemine.dictionary.checkpoints import in_chunks
from coursemine.dictionary.model import Dictionary, Matrix, normalised, spellings
from coursemine.dictionary.prompts import Prompter, calibrated
from coursemine.encoders.cloze import ClozeScorer, load_scorer
from coursemine.encoders.loading import identity
from coursemine.encoders.sentences import SentenceEncoder
from coursemine.errors import CoursemineError, option
from coursemine.language import Language
from coursemine.language.rules.dictionary import DictionaryRules

logger = logging.getLogger(__name__)

_ENOUGH_EXAMPLES = 500  # for each discipline: with this many, prompts add nothing
_PROMPTS_A_CHUNK, _VECTORS_A_CHUNK = 256, 2048


@dataclass(frozen=True)
class Models:
    """The pretrained models, loaded on first use, and the folder that keeps their results."""

    encoder: str | Path
    sentence_encoder: str | Path
    templates: dict[str, str]
    whole_names: bool
    checkpoints: Path

    def ask(self, terms: Sequence[str], disciplines: Sequence[str]) -> dict[str, Matrix]:
        """Each template's scores for each term and discipline."""
        unspelled = [name for name in disciplines if not self._scorer.can_spell(name)]
        if 2 * len(unspelled) > len(disciplines):
            raise CoursemineError(
                f"{self.encoder}: cannot write the discipline '{unspelled[0]}'. "
                f"Choose an {option('encoder')} for the dictionary's language."
            )
        model, scores = identity(self.encoder), {}
        for name, template in self.templates.items():
            prompter = Prompter(self._scorer, template, disciplines, whole_names=self.whole_names)
            observed = in_chunks(
                prompter.observe,
                terms,
                size=_PROMPTS_A_CHUNK,
                folder=self.checkpoints,
                settings=[model, template, disciplines, self.whole_names],
                description=f"Template {name}",
            )
            scores[name] = calibrated(observed, whole_names=self.whole_names)
        return scores

    def vectors(self, terms: Sequence[str]) -> Matrix:
        return in_chunks(
            SentenceEncoder(self.sentence_encoder).encode,
            terms,
            size=_VECTORS_A_CHUNK,
            folder=self.checkpoints,
            settings=identity(self.sentence_encoder),
            description="Term vectors",
        )

    @cached_property
    def _scorer(self) -> ClozeScorer:
        return load_scorer(self.encoder)


def by_prompts(
    terms: Sequence[str], disciplines: Sequence[str], models: Models
) -> tuple[Dictionary, dict[str, Dictionary]]:
    """The terms as all the templates classify them together, and as each does alone."""

    def classified(scores: Matrix) -> Dictionary:
        return Dictionary(tuple(terms), tuple(disciplines), softmax(scores, axis=1), True)

    scores = models.ask(_spelled_out(terms), disciplines)
    return classified(_mean(scores)), {name: classified(own) for name, own in scores.items()}


def filled_in(dictionary: Dictionary, language: Language, models: Models | None) -> Dictionary:
    """Classify the terms that have no discipline, learning from the others, which stay as given.

    The fewer examples there are, the more the prompts count. Without `models`, spelling decides.
    """
    probabilities, unplaced = dictionary.probabilities.copy(), dictionary.unplaced
    if len(dictionary.disciplines) == 1:
        probabilities[:] = 1
    elif unplaced.any():
        probabilities[unplaced] = softmax(_evidence(dictionary, language, models), axis=1)
    return Dictionary(dictionary.terms, dictionary.disciplines, probabilities, classified=True)


def _evidence(dictionary: Dictionary, language: Language, models: Models | None) -> Matrix:
    from coursemine.dictionary.learning import by_meaning, by_spelling  # scikit-learn loads slowly

    names, unplaced = dictionary.disciplines, dictionary.unplaced
    terms = np.array(_spelled_out(dictionary.terms), object)
    listed, unknown = terms[~unplaced].tolist(), terms[unplaced].tolist()
    # A discipline's name is an example of it, so that none is without one.
    examples = [*listed, *names]
    # In a classified dictionary every discipline is possible, but only the likeliest is a label.
    given = normalised(dictionary.likeliest(1)[~unplaced].astype(np.float32))
    known = np.vstack([given, np.eye(len(names), dtype=np.float32)])
    scores = np.zeros((len(unknown), len(names)), np.float32)
    prompt_weight = 1 - math.sqrt(len(listed) / len(names) / _ENOUGH_EXAMPLES)
    if models and prompt_weight > 0:
        logger.info("Asking %s about %d terms.", models.encoder, len(unknown))
        scores += prompt_weight * _mean(models.ask(unknown, names))
    if models and listed:
        logger.info("Encoding %d terms with %s.", len(terms), models.sentence_encoder)
        vectors = models.vectors([*examples, *unknown])
        meaning = by_meaning(vectors[: len(examples)], known, vectors[len(examples) :])
        scores += DictionaryRules.of(language).meaning_weight * meaning
    if listed:
        scores += by_spelling(examples, known, unknown, language)
    return scores


def _spelled_out(terms: Sequence[str]) -> list[str]:
    return [spellings(term)[0] for term in terms]


def _mean(scores: dict[str, Matrix]) -> Matrix:
    return np.asarray(np.mean(list(scores.values()), axis=0), np.float32)

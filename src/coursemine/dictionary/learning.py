"""Learn disciplines from the terms that have them listed: by spelling, and by meaning.

Each function returns a score for each unknown term and discipline, on the scale of a
log-probability, so that scores add up. `known` has a row of probabilities for each example, and
every discipline must have an example.
"""

import warnings
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from coursemine.dictionary.model import Matrix
from coursemine.language import Language
from coursemine.language.rules.dictionary import DictionaryRules

# From a logistic regression on held-out terms, rounded. A language may scale the last.
_MARGIN_WEIGHT, _NEIGHBOUR_WEIGHT, _BAYES_WEIGHT, _MEANING_WEIGHT = 1.2, 0.35, 0.15, 0.3
_SIMILARITIES_AT_ONCE = 2**24
_NEAREST, _TEMPERATURE = 100, 0.1  # of the examples that vote by their vectors
_TRAINING_EXAMPLES = 300_000  # what the network sees in all, within 8 to 60 passes


def by_spelling(
    examples: Sequence[str], known: Matrix, unknown: Sequence[str], language: Language
) -> Matrix:
    """Three learners on a term's words and character n-grams. Their errors differ."""
    features = _spelling_features([*examples, *unknown], language)
    learned, asked = features[: len(examples)], features[len(examples) :]
    return np.asarray(
        _MARGIN_WEIGHT * _svm_margins(learned, known, asked)
        + _NEIGHBOUR_WEIGHT * _neighbours(learned, known, asked)
        + _BAYES_WEIGHT * _naive_bayes(learned, known, asked)
    )


def by_meaning(examples: Matrix, known: Matrix, unknown: Matrix) -> Matrix:
    """An MLP and nearest neighbours on the terms' vectors."""
    centre = examples.mean(axis=0)
    learned, asked = (normalize(vectors - centre) for vectors in (examples, unknown))
    scores = _perceptron(10 * learned, known, 10 * asked) + _nearest(learned, known, asked)
    return np.asarray(_MEANING_WEIGHT * scores, np.float32)


def _perceptron(learned: Matrix, known: Matrix, asked: Matrix) -> Matrix:
    network = MLPClassifier(
        hidden_layer_sizes=512,
        alpha=0.01,
        batch_size=min(256, len(learned)),
        learning_rate_init=2e-3,
        max_iter=min(max(_TRAINING_EXAMPLES // len(learned), 8), 60),
        random_state=0,
    )
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):  # stopping is meant
        network.fit(learned, known > 0)
    return np.asarray(np.log(network.predict_proba(asked) + 1e-4), np.float32)


def _nearest(learned: Matrix, known: Matrix, asked: Matrix) -> Matrix:
    search = NearestNeighbors(n_neighbors=min(_NEAREST, len(learned))).fit(learned)
    distances = search.kneighbors_graph(asked, mode="distance")
    # Between unit vectors, half the squared distance is 1 less the cosine.
    distances.data = np.exp(-(distances.data**2) / 2 / _TEMPERATURE)
    return np.asarray(np.log(normalize(distances, "l1") @ known + 0.01), np.float32)


def _spelling_features(terms: Sequence[str], language: Language) -> sparse.csr_matrix:
    keys = [language.normal_form(term) for term in terms]
    rules = DictionaryRules.of(language)
    views: list[tuple[float, Callable[[str], list[str]]]] = [
        (rules.word_weight, lambda key: [key, *rules.words(key)]),
        *((weight, partial(_ngrams, length=n)) for n, weight in rules.ngram_weights.items()),
    ]
    blocks = [
        weight
        * TfidfVectorizer(analyzer=view, sublinear_tf=True, dtype=np.float32).fit_transform(keys)
        for weight, view in views
    ]
    return normalize(sparse.hstack(blocks, format="csr"))


def _ngrams(key: str, length: int) -> list[str]:
    """Spaces at the ends mark prefixes and suffixes, such as "itis"."""
    padded = f" {key} " if length > 1 else key
    return [padded[at : at + length] for at in range(max(len(padded) - length, 0) + 1)]


def _svm_margins(learned: sparse.csr_matrix, known: Matrix, asked: sparse.csr_matrix) -> Matrix:
    machine = LinearSVC(C=0.5, tol=0.03, dual=True, random_state=0)
    margins = [machine.fit(learned, column > 0).decision_function(asked) for column in known.T]
    return np.stack(margins, axis=1).astype(np.float32)


def _neighbours(learned: sparse.csr_matrix, known: Matrix, asked: sparse.csr_matrix) -> Matrix:
    """Every example votes, by the fourth power of its similarity."""
    transposed, step = learned.T.tocsr(), max(_SIMILARITIES_AT_ONCE // len(known), 1)
    votes = [
        (asked[first : first + step] @ transposed).power(4) @ known
        for first in range(0, asked.shape[0], step)
    ]
    return np.asarray(np.log(np.concatenate(votes) + 0.003 * known.mean(axis=0)), np.float32)


def _naive_bayes(learned: sparse.csr_matrix, known: Matrix, asked: sparse.csr_matrix) -> Matrix:
    """How much each feature raises a discipline above its share of all examples."""
    shares = known.mean(axis=0)
    used = np.unique(asked.indices)
    counts = (learned[:, used] > 0).T @ known
    lift = (counts + shares) / (counts.sum(axis=1, keepdims=True) + 1) / shares
    return np.asarray(asked[:, used] @ np.log(lift), np.float32)

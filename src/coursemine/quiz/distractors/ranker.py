"""The fitted networks that order a shortlist. `benchmarks/fit_distractors.py` refits them."""

from functools import cache
from pathlib import Path

import numpy as np

from coursemine.arrays import Floats
from coursemine.concepts.network import Network
from coursemine.quiz.distractors.signals import Shortlist

WEIGHTS = Path(__file__).with_name("weights")


def score(shortlist: Shortlist) -> Floats:
    """Logits that an author would choose each term as a distractor."""
    network = _shipped("neural" if "meaning" in shortlist.signals else "base")
    no_context = np.empty((0, len(shortlist.terms)), np.int64)
    return np.asarray(network(shortlist.signals, no_context)[:, 0], np.float32)


@cache
def _shipped(name: str) -> Network:
    with np.load(WEIGHTS / f"{name}.npz", allow_pickle=False) as arrays:
        return Network(**arrays)

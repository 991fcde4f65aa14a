import random

import pytest

ANIMALS = "cat dog horse sheep goat rabbit".split()
METALS = "iron copper zinc silver nickel cobalt".split()


@pytest.fixture(scope="session")
def two_topics():
    """Sentences in which animals share one set of contexts, and metals another."""
    draw = random.Random(0).choice
    frames = [
        (ANIMALS, ["the {} eats grass", "we feed the {} daily", "a young {} sleeps outside"]),
        (METALS, ["molten {} cools slowly", "they mine {} ore", "pure {} conducts heat"]),
    ]
    return [draw(uses).format(draw(nouns)).split() for nouns, uses in frames * 600]


@pytest.fixture(scope="session")
def zipf_text():
    """Make random sentences with a long tail of words, so that discounts can be estimated."""

    def make(sentences, seed=0, vocabulary=3000):
        rng = random.Random(seed)
        words = [f"w{rank}" for rank in range(vocabulary)]
        weights = [1 / (rank + 1) ** 1.3 for rank in range(vocabulary)]
        stream = iter(rng.choices(words, weights, k=12 * sentences))
        return [[next(stream) for _ in range(rng.randint(1, 12))] for _ in range(sentences)]

    return make

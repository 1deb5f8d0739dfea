import random
from collections.abc import Callable
from itertools import product

import numpy as np
import pytest

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.training import train
from keyboard_app.text.words import START

WORDS = ["the", "cat", "dog", "sat", "ran", "on", "a", "mat", "Monday", "café", "didn't", "42", "well,", "home"]


@pytest.fixture
def random_text() -> Callable[[int], str]:
    """Makes a text from a seed. Its words are skewed as real ones are, and its length varies widely."""

    def make(seed: int) -> str:
        chance = random.Random(seed)
        words = chance.sample(WORDS, chance.randint(3, len(WORDS)))
        weights = [1 / rank for rank in range(1, len(words) + 1)]
        lines = [chance.choices(words, weights, k=chance.randint(1, 9)) for _ in range(chance.choice([1, 5, 300]))]
        return "\n".join(" ".join(line) for line in [["so"], *lines])

    return make


@pytest.fixture
def assert_sums_to_one() -> Callable[..., None]:
    """Checks a model and its lower orders after seen, unseen and unknown contexts."""

    def check(model: NgramModel, tolerance: float = 1e-5) -> None:
        tokens = ["the", "cat", "a", "on", ",", "<num>", "zorvat"]
        contexts = [[START, *rest] for length in range(3) for rest in product(tokens, repeat=length)]
        for order, context in product(range(1, model.order + 1), [[], [START, *["the"] * 6], *contexts]):
            lowered = model.lowered(order)
            distribution = lowered.distribution(context)
            assert distribution.sum(dtype=np.float64) == pytest.approx(1, abs=tolerance)
            assert distribution.min() > 0
            expected = distribution[model.vocabulary.id_or_unknown("cat")]
            assert lowered.probability("cat", context) == pytest.approx(expected, rel=1e-5)

    return check


@pytest.fixture
def small_model() -> NgramModel:
    return train(["The cat sat on the mat. The dog sat on a cat, on Monday. I didn't see 42 cafés."])

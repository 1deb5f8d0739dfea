from collections import Counter

import numpy as np
import pytest

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.training import train
from keyboard_app.text.words import END, START, UNKNOWN


def test_a_distribution_is_the_callers_own(small_model: NgramModel) -> None:
    for model in (small_model, small_model.lowered(1)):
        model.distribution([START])[:] = 0
        assert model.distribution([START]).sum() == pytest.approx(1)
        assert model.distribution([START]).dtype == np.float32


def test_only_the_last_words_count(small_model: NgramModel) -> None:
    assert small_model.probability("on", [START, "a", "b", "cat", "sat"]) == small_model.probability(
        "on", ["cat", "sat"]
    )
    bigram = small_model.lowered(2)
    assert bigram.order == 2
    assert bigram.probability("on", ["cat", "sat"]) == bigram.probability("on", ["mat", "sat"])


def test_a_strange_word_counts_as_unknown(small_model: NgramModel) -> None:
    assert small_model.probability("zorvat", [START]) == small_model.probability(UNKNOWN, [START]) > 0


def test_lower_orders_count_uses_rather_than_contexts() -> None:
    model = train(["in San Francisco. " * 50 + "my glasses. your glasses. his glasses. San Jose. to San Jose."])
    assert model.probability("francisco", ["zorvat"]) < model.probability("glasses", ["zorvat"])
    assert model.lowered(1).probability("francisco", []) > 5 * model.lowered(1).probability("glasses", [])
    assert model.lowered(2).probability("francisco", ["san"]) > 5 * model.lowered(2).probability("jose", ["san"])


def test_lower_orders_match_text_that_the_model_writes(small_model: NgramModel) -> None:
    random, keys = np.random.default_rng(0), small_model.vocabulary.keys
    pairs: Counter[tuple[str, str]] = Counter()
    context = [START]
    for draw in random.random(30_000):
        sums = small_model.distribution(context).cumsum()
        word = keys[np.searchsorted(sums, draw * sums[-1])]
        pairs[context[-1], word] += 1
        context = [START] if word == END else [*context, word]
    words = np.array([sum(pairs[before, key] for before in keys) for key in keys])
    after_cat = np.array([pairs["cat", key] for key in keys])
    assert small_model.lowered(1).distribution([]) == pytest.approx(words / words.sum(), abs=0.006)
    assert small_model.lowered(2).distribution(["cat"]) == pytest.approx(after_cat / after_cat.sum(), abs=0.025)


def test_lowering_twice_is_lowering_once(small_model: NgramModel) -> None:
    assert small_model.lowered(3) is small_model
    assert small_model.lowered(2).lowered(1).probability("cat", []) == small_model.lowered(1).probability("cat", [])

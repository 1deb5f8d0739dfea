from collections.abc import Callable
from itertools import product

import numpy as np
import pytest
from nltk.lm import KneserNeyInterpolated
from nltk.util import everygrams

from keyboard_app.errors import ModelError
from keyboard_app.models.kneser_ney import estimate, estimated_discounts
from keyboard_app.models.training import encode, train
from keyboard_app.text.words import END, START


def test_values_worked_on_paper() -> None:
    model = train(["red fox. red fox. red hen."], order=2)
    # Different words before: red 1, fox 1, hen 1, </s> 2. Discounts of 0.5 and 1 free 2.5 of the 5,
    # which the 7 tokens other than <s> share.
    unseen = 0.5 / 7
    fox = 0.5 / 5 + unseen
    assert model.probability("fox", []) == pytest.approx(fox)
    # After "red": fox 2, hen 1. The discounts free 1.5 of the 3.
    assert model.probability("fox", [START, "red"]) == pytest.approx(1 / 3 + fox / 2)
    assert model.probability(END, [START, "red"]) == pytest.approx((1 / 5 + unseen) / 2)
    assert model.probability("wolf", [START, "red"]) == pytest.approx(unseen / 2)
    assert model.probability("fox", [START, "wolf"]) == pytest.approx(fox)


def test_discounts_worked_on_paper() -> None:
    counts = np.repeat([0, 1, 2, 3, 4, 9], [7, 12, 4, 2, 1, 3])
    y = 12 / (12 + 2 * 4)
    assert estimated_discounts(counts) == pytest.approx([0, 1 - 2 * y * 4 / 12, 2 - 3 * y * 2 / 4, 3 - 4 * y * 1 / 2])


@pytest.mark.parametrize("order", [2, 3, 4])
def test_agrees_with_nltk(order: int) -> None:
    random = np.random.default_rng(order)
    words = ["ant", "bee", "cow", "doe", "elk"]
    sentences = [random.choice(words, random.integers(1, 7)).tolist() for _ in range(40)]
    padded = [[START, *sentence, END] for sentence in sentences]
    oracle = KneserNeyInterpolated(order, discount=0.75)
    oracle.fit([everygrams(sentence, max_len=order) for sentence in padded], [START, END, *words])
    # nltk has one discount for every count, and none for single words.
    discounts = iter([np.zeros(4), *[np.array([0, 0.75, 0.75, 0.75])] * order])
    model = estimate(*encode(sentences), order, discounts=lambda counts: next(discounts))
    for context, word in product(product([START, *words], *[words] * (order - 2)), [*words, END]):
        assert model.probability(word, context) == pytest.approx(oracle.score(word, context), rel=1e-5)


@pytest.mark.parametrize("seed", range(15))
def test_sums_to_one(seed: int, random_text: Callable[[int], str], assert_sums_to_one: Callable[..., None]) -> None:
    assert_sums_to_one(train([random_text(seed)], order=1 + seed % 5))


@pytest.mark.parametrize("order", range(1, 6))
def test_one_word_is_enough(order: int, assert_sums_to_one: Callable[..., None]) -> None:
    assert_sums_to_one(train(["Hello"], order))


def test_forms_come_from_the_middle_of_sentences() -> None:
    text = "Garden work. Garden fun. My garden on Monday, with TV. I’m here. STOP MY GARDEN. iPhones ring. Go."
    forms = set(train([text]).vocabulary.forms)
    assert forms >= {"garden", "Monday", "TV", "I'm", "stop", "my", "iPhones", "go"}


def test_sentences_do_not_run_into_each_other() -> None:
    model = train(["one two. three four", "five six"])
    assert model.probability("three", ["two"]) == model.probability("five", ["two"])


@pytest.mark.parametrize("texts", [[], [""], [" \n"], ["12, 13... :)"]])
def test_a_text_with_no_words_is_refused(texts: list[str]) -> None:
    with pytest.raises(ModelError, match="no words"):
        train(texts)


@pytest.mark.parametrize("order", [0, 6])
def test_an_order_out_of_range_is_refused(order: int) -> None:
    with pytest.raises(ModelError, match="from 1 to 5"):
        train(["Hello"], order)


def test_progress_rises_to_one() -> None:
    shares: list[float] = []
    train(["A short line.\n" * 5000], progress=shares.append)
    assert shares == sorted(shares)
    assert [shares[0], shares[-1]] == pytest.approx([0, 1])

from collections.abc import Callable

import pytest

from keyboard_app.errors import ModelError
from keyboard_app.models.mixing import Part, mix
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats, Integers
from keyboard_app.models.training import train
from keyboard_app.text.words import START


def test_a_listed_ngram_gets_the_weighted_average() -> None:
    first, second = train(["the cat sat. the cat ran."]), train(["the cat slept. a dog sat."])
    mixed, context = mix([first, second], [3, 1]), [START, "the", "cat"]
    average = 0.75 * first.probability("sat", context) + 0.25 * second.probability("sat", context)
    assert mixed.probability("sat", context) == pytest.approx(average)
    assert mixed.probability("slept", context) == pytest.approx(0.25 * second.probability("slept", context))


def test_a_model_mixed_with_itself_is_unchanged(small_model: NgramModel) -> None:
    mixed = mix([small_model, small_model], [1, 2])
    for context in ([START], ["sat", "on"], ["zorvat", "the"]):
        assert mixed.distribution(context) == pytest.approx(small_model.distribution(context), rel=1e-4)


def test_the_heavier_model_spells_a_word() -> None:
    models = [train(["ask Bill"]), train(["the bill"])]
    assert "Bill" in mix(models, [2, 1]).vocabulary.forms
    assert "bill" in mix(models, [1, 2]).vocabulary.forms


@pytest.mark.parametrize("seed", range(12))
def test_sums_to_one(seed: int, random_text: Callable[[int], str], assert_sums_to_one: Callable[..., None]) -> None:
    models = [train([random_text(seed)], 1 + seed % 4), train([random_text(seed + 100)], 1 + seed % 3)]
    assert_sums_to_one(mix(models, [1, seed + 0.5]))


@pytest.mark.parametrize("weights", [[], [1, 1], [0], [-1], [float("nan")], [float("inf")]])
def test_bad_weights_are_refused(small_model: NgramModel, weights: list[float]) -> None:
    with pytest.raises(ModelError, match="weight"):
        mix([small_model], weights)


def test_trust_moves_the_weights_in_some_contexts() -> None:
    first, second = train(["red fox. blue hen."]), train(["red hen. " * 20])

    def trust(index: int, part: Part, contexts: Integers) -> Floats:
        return 1 / part.backoffs(contexts)

    plain, trusting = mix([first, second], [1, 1]), mix([first, second], [1, 1], trust)
    assert trusting.probability("hen", [START, "red"]) > plain.probability("hen", [START, "red"]) + 0.1

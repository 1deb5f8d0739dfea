from collections.abc import Callable

import pytest

from keyboard_app.errors import ModelError
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.pruning import prune
from keyboard_app.models.training import train


def size(model: NgramModel) -> int:
    return sum(map(len, model.tables[1:]))


@pytest.mark.parametrize("seed", range(12))
def test_fits_the_limit_and_sums_to_one(
    seed: int, random_text: Callable[[int], str], assert_sums_to_one: Callable[..., None]
) -> None:
    model = train([random_text(seed)], order=2 + seed % 4)
    limit = size(model) * seed // 12
    pruned = prune(model, limit)
    assert size(pruned) == limit
    assert pruned.vocabulary.keys == model.vocabulary.keys
    assert_sums_to_one(pruned)


def test_what_tells_most_is_kept() -> None:
    model = train(["thank you very much. " * 30 + "you are very late. a cat saw you. much ado."])
    pruned = prune(model, 9)
    assert pruned.probability("much", ["you", "very"]) > 0.8
    assert pruned.probability("saw", ["a", "cat"]) == pruned.probability("saw", [])


def test_a_small_enough_model_is_left_alone(small_model: NgramModel) -> None:
    assert prune(small_model, size(small_model)) is small_model


def test_a_negative_limit_is_refused(small_model: NgramModel) -> None:
    with pytest.raises(ModelError, match="negative"):
        prune(small_model, -1)

import numpy as np
import pytest

from keyboard_app.errors import LabError
from keyboard_app.lab import corpus
from keyboard_app.lab.feed_forward import FeedForward
from keyboard_app.lab.recurrent import Recurrent
from keyboard_app.lab.smoothing import Counted
from keyboard_app.lab.vectors import Cbow, Factorised, nearest


def trained(learner):
    learner.advance(learner.rounds)
    return learner


@pytest.mark.parametrize("method", [Factorised, Cbow])
@pytest.mark.parametrize("seed", range(10))
def test_the_dog_learns_to_climb_from_the_cat_and_not_to_cry(method, seed):
    vectors = trained(method(corpus.read(corpus.example("animals", "en")), seed))
    chances = vectors.predict(("dog",))
    assert vectors.counted("dog", "climbed") == 0
    assert chances["climbed"] > 0.1
    assert chances["cried"] < 0.03
    dog, cat, baby = (vectors.points()[vectors.ids[word]] for word in ("dog", "cat", "baby"))
    assert np.linalg.norm(dog - cat) < np.linalg.norm(dog - baby) / 2


def test_nearest_words_in_a_larger_text():
    assert {"king", "hatter", "duchess"} & dict(nearest(corpus.read(corpus.bundled("alice")), "queen", 4)).keys()


def test_a_network_learns_the_sonnet():
    network = trained(FeedForward(corpus.pieces(corpus.example("poem", "en")), 0))
    assert len(network.losses) == 100
    assert network.losses[-1] < 0.1
    assert next(iter(network.predict(("so", "gazed")))) == "on"


def test_a_text_too_big_for_the_network_says_so():
    with pytest.raises(LabError, match="too big"):
        FeedForward(corpus.pieces(corpus.bundled("alice")), 0)


@pytest.mark.parametrize("seed", range(10))
def test_a_memory_reaches_further_back_than_a_trigram(seed):
    sentences = corpus.read(corpus.example("memory", "en"))
    network, trigram = trained(Recurrent(sentences, seed)), Counted(sentences, 3)
    for *start, last in sentences:
        assert trigram.probability(last, tuple(start)) == 0.25
        assert network.predict(tuple(start))[last] > 0.9

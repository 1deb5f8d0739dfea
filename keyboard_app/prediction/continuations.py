"""Without spaces, the last word of a text may be only the start of a longer one: 北 of 北京."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from keyboard_app.models.ngram import NgramModel


def open_ended_distribution(model: NgramModel, keys: Sequence[str]) -> NDArray[np.float32]:
    """What follows the last word, or else is the rest of it."""
    probabilities = model.distribution(keys)
    vocabulary, last = model.vocabulary, keys[-1]
    low, high = vocabulary.span(last)
    if high - low < 2 or vocabulary.keys[low] != last:
        return probabilities
    shares = model.distribution(keys[:-1])[low:high]
    shares /= shares.sum()
    probabilities *= shares[0]
    rests = [vocabulary.id_or_unknown(key[len(last) :]) for key in vocabulary.keys[low + 1 : high]]
    np.add.at(probabilities, rests, shares[1:])
    return probabilities

"""A realistic chance that the next word is one that the model lacks."""

import numpy as np
from adaptation import reweighted
from corpora import word_frequencies

from keyboard_app.models.ngram import NgramModel
from keyboard_app.text.words import UNKNOWN, is_word

_STEPS = 2
"""Each context is scaled to sum to one again, so the first falls a little short."""


def with_unknown_share(model: NgramModel) -> NgramModel:
    """The model with `UNKNOWN` as common, on average, as the words outside its vocabulary are.

    The speech models never predict it, so the mixture has it too seldom. The texts decide where it is likely.
    """
    vocabulary, unknown = model.vocabulary, model.vocabulary.id_or_unknown(UNKNOWN)
    frequencies = {key: frequency for key, frequency in word_frequencies().items() if is_word(key)}
    inside = sum(frequencies.pop(key, 0) for key in vocabulary.keys)
    # wordfreq's shortest words are mostly pieces of others.
    odds = sum(frequency for key, frequency in frequencies.items() if len(key) > 2) / inside
    for _ in range(_STEPS):
        shares, factors = model.lowered(1).tables[0].probabilities[:], np.ones(len(vocabulary))
        factors[unknown] = odds * shares[vocabulary.is_word].sum() / shares[unknown]
        model = reweighted(model, factors)
    return model

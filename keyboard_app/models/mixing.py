"""Several models made into one."""

from collections.abc import Sequence

import numpy as np

from keyboard_app.errors import ModelError
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats, Integers
from keyboard_app.models.trie import Trie
from keyboard_app.models.vocabulary import Vocabulary


class Part:
    """A model that is asked in the ids of a larger vocabulary."""

    def __init__(self, model: NgramModel, vocabulary: Vocabulary) -> None:
        self._trie = Trie(len(model.vocabulary), model.tables)
        self._outer = np.array([vocabulary.id_or_unknown(key) for key in model.vocabulary.keys], np.int32)
        self._inner = np.array([model.vocabulary.id_or_unknown(key) for key in vocabulary.keys], np.int32)
        self.knows = np.isin(np.arange(len(vocabulary)), self._outer)

    def ngrams(self, order: int) -> Integers:
        if order > len(self._trie.tables):
            return np.zeros((0, order), np.int32)
        return self._outer[self._trie.ngrams(order)]

    def probabilities(self, ngrams: Integers) -> Floats:
        """A word that the model lacks gets nothing, so that the model still sums to one."""
        return self._trie.probabilities(self._inner[ngrams]) * self.knows[ngrams[:, -1]]


def mix(models: Sequence[NgramModel], weights: Sequence[float]) -> NgramModel:
    """The weighted average of some models, exact for each n-gram that any of them lists.

    A word is spelled as in the model with the most weight on it.
    """
    if len(weights) != len(models) or not models or not all(0 < weight < np.inf for weight in weights):
        raise ModelError("Mixing needs one weight above zero for each model.")
    shares = [weight / sum(weights) for weight in weights]
    vocabulary = _shared_vocabulary(models, shares)
    parts = [Part(model, vocabulary) for model in models]
    trie = Trie(len(vocabulary))
    for order in range(1, max(model.order for model in models) + 1):
        ngrams, _ = trie.distinct(np.concatenate([part.ngrams(order) for part in parts]))
        trie.grow(ngrams, np.array(shares) @ [part.probabilities(ngrams) for part in parts])
    return NgramModel(vocabulary, trie.tables)


def _shared_vocabulary(models: Sequence[NgramModel], shares: Sequence[float]) -> Vocabulary:
    forms = [form for model in models for form in model.vocabulary.forms]
    weights = [share * model.tables[0].probabilities for model, share in zip(models, shares, strict=True)]
    return Vocabulary.of(forms[index] for index in np.argsort(-np.concatenate(weights), kind="stable"))

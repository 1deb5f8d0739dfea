"""Several models made into one."""

from collections.abc import Callable, Sequence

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
        self._knows = np.isin(np.arange(len(vocabulary)), self._outer)

    def ngrams(self, order: int) -> Integers:
        if order > len(self._trie.tables):
            return np.zeros((0, order), np.int32)
        return self._outer[self._trie.ngrams(order)]

    def probabilities(self, ngrams: Integers) -> Floats:
        """A word that the model lacks gets nothing, so that the model still sums to one."""
        return self._trie.probabilities(self._inner[ngrams]) * self._knows[ngrams[:, -1]]

    def backoffs(self, contexts: Integers) -> Floats:
        """How much the model leans on the shorter context after each of these: 1 where it knows nothing."""
        length = contexts.shape[1]
        if length >= len(self._trie.tables):
            return np.ones(len(contexts))
        # A missing row is -1, which picks the appended value.
        backoffs: Floats = np.append(self._trie.tables[length].backoffs[:], np.ones(1))
        return backoffs[self._trie.rows(self._inner[contexts])]


Trust = Callable[[int, Part, Integers], Floats]
"""Given a model's place in the list, the model and some contexts: how many times its usual weight it has in each."""


def mix(models: Sequence[NgramModel], weights: Sequence[float], trust: Trust | None = None) -> NgramModel:
    """The weighted average of some models, exact for each n-gram that any of them lists.

    A word is spelled as in the model with the most weight on it.
    """
    if len(weights) != len(models) or not models or not all(0 < weight < np.inf for weight in weights):
        raise ModelError("Mixing needs one weight above zero for each model.")
    vocabulary = _shared_vocabulary(models, weights)
    parts = [Part(model, vocabulary) for model in models]
    trie = Trie(len(vocabulary))
    for order in range(1, max(model.order for model in models) + 1):
        ngrams, _ = trie.distinct(np.concatenate([part.ngrams(order) for part in parts]))
        weighted, total = np.zeros(len(ngrams)), np.zeros(len(ngrams))
        for index, (part, weight) in enumerate(zip(parts, weights, strict=True)):
            share = weight * trust(index, part, ngrams[:, :-1]) if trust else weight
            weighted += share * part.probabilities(ngrams)
            total += share
        trie.grow(ngrams, weighted / total)
    return NgramModel(vocabulary, trie.tables)


def _shared_vocabulary(models: Sequence[NgramModel], shares: Sequence[float]) -> Vocabulary:
    forms = [form for model in models for form in model.vocabulary.forms]
    weights = [share * model.tables[0].probabilities[:] for model, share in zip(models, shares, strict=True)]
    return Vocabulary.of(forms[index] for index in np.argsort(-np.concatenate(weights), kind="stable"))

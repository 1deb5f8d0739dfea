"""Fitting a source's model to the chosen words, and to how often people write them."""

import numpy as np

from keyboard_app.models.mixing import Part
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats
from keyboard_app.models.trie import Trie
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import END

_RAREST = 1e-8


def restricted(model: NgramModel, vocabulary: Vocabulary) -> NgramModel:
    """The model over another vocabulary. N-grams with other words are dropped."""
    part, trie = Part(model, vocabulary), Trie(len(vocabulary))
    source = Trie(len(model.vocabulary), model.tables)
    ids = np.array([vocabulary.id_or_unknown(key) for key in model.vocabulary.keys], np.int32)
    is_kept = np.array([vocabulary.id(key) is not None for key in model.vocabulary.keys])
    unigrams = np.arange(trie.size)[:, None]
    trie.grow(unigrams, part.probabilities(unigrams))
    for order in range(2, model.order + 1):
        ngrams = source.ngrams(order)
        kept = is_kept[ngrams].all(axis=1)
        backoffs = np.ones(len(trie.tables[-1]))
        contexts = source.ngrams(order - 1)
        kept_contexts = is_kept[contexts].all(axis=1)
        backoffs[trie.rows(ids[contexts[kept_contexts]])] = model.tables[order - 1].backoffs[kept_contexts]
        trie.grow(ids[ngrams[kept]], model.tables[order - 1].probabilities[kept], backoffs)
    return NgramModel(vocabulary, trie.tables)


def reweighted(model: NgramModel, factors: Floats) -> NgramModel:
    """The model with each word made so many times likelier in every context."""
    old, new = Trie(len(factors), model.tables), Trie(len(factors))
    end = model.vocabulary.id_or_unknown(END)
    for order, table in enumerate(model.tables, 1):
        backoffs = None
        if order > 1:
            # The shorter contexts have been scaled to sum to one again. Any one word shows by how much.
            probes = np.column_stack([old.ngrams(order - 1)[:, 1:], np.full(len(table.backoffs), end)])
            backoffs = table.backoffs[:] * old.probabilities(probes) * factors[end] / new.probabilities(probes)
        new.grow(old.ngrams(order), table.probabilities[:] * factors[table.words], backoffs)
    return NgramModel(model.vocabulary, new.tables)


def word_shares(model: NgramModel) -> Floats:
    """Each word's share of the words that the model writes."""
    return as_shares(model.lowered(1).tables[0].probabilities * model.vocabulary.is_word)


def as_shares(amounts: Floats) -> Floats:
    shares: Floats = amounts / amounts.sum(dtype=np.float64) + _RAREST
    return shares


def adapted(model: NgramModel, target: Floats, way: float = 0.5) -> NgramModel:
    """The model with its words' shares moved part of the way to the target's (Kneser, Peters and Klakow, 1997)."""
    return reweighted(model, np.where(model.vocabulary.is_word, (target / word_shares(model)) ** way, 1))

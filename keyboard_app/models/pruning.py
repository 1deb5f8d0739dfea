"""Making a model smaller at the least cost (Stolcke, 1998)."""

import numpy as np

from keyboard_app.errors import ModelError
from keyboard_app.models.marginals import Marginals
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import NEVER, Floats
from keyboard_app.models.trie import MISSING, Trie


def prune(model: NgramModel, max_ngrams: int) -> NgramModel:
    """Keep the `max_ngrams` most useful n-grams. Single words are all kept, and do not count."""
    if max_ngrams < 0:
        raise ModelError("The number of n-grams to keep cannot be negative.")
    if sum(map(len, model.tables[1:])) <= max_ngrams:
        return model
    whole = Trie(len(model.vocabulary), model.tables)
    worths = _worths(whole, Marginals(model.vocabulary, model.tables))
    # Among equals the stable sort puts shorter n-grams first, so none is kept without its context.
    keep = np.zeros(sum(map(len, worths)), np.bool_)
    keep[np.argsort(-np.concatenate(worths), kind="stable")[:max_ngrams]] = True
    pruned = Trie(whole.size, model.tables[:1])
    for order, table in enumerate(model.tables[1:], 2):
        kept, keep = keep[: len(table)], keep[len(table) :]
        pruned.grow(whole.ngrams(order)[kept], table.probabilities[kept])
    return NgramModel(model.vocabulary, pruned.tables)


def _worths(trie: Trie, marginals: Marginals) -> list[Floats]:
    """For each order from 2, what each n-gram is worth: at least as much as any longer one that holds it."""
    worths = [_entropy_lost(trie, order, marginals.reached[order - 1]) for order in range(2, len(trie.tables) + 1)]
    for order in range(len(trie.tables), 2, -1):
        longer, shorter = worths[order - 2], worths[order - 3]
        suffixes = trie.rows(trie.ngrams(order)[:, 1:])
        np.maximum.at(shorter, trie.tables[order - 1].contexts(), longer)
        np.maximum.at(shorter, suffixes[suffixes != MISSING], longer[suffixes != MISSING])
    return worths


def _entropy_lost(trie: Trie, order: int, context_weights: Floats) -> Floats:
    """The relative entropy between the model and the model without one n-gram, for each n-gram."""
    table = trie.tables[order - 1]
    contexts = table.contexts()
    listed, lower = table.probabilities[:].astype(np.float64), trie.probabilities(trie.ngrams(order)[:, 1:])
    backoff = table.backoffs[contexts]
    left_over = np.maximum(1 - np.bincount(contexts, listed), NEVER)[contexts]
    new_backoff = (left_over + listed) / (left_over / backoff + lower)
    loss: Floats = listed * np.log(listed / (new_backoff * lower)) + left_over * np.log(backoff / new_backoff)
    return context_weights[contexts] * loss

"""Interpolated modified Kneser-Ney smoothing (Chen and Goodman, 1998)."""

from collections.abc import Callable

import numpy as np

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats, Integers, sum_by
from keyboard_app.models.trie import Trie
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.progress import Progress, quietly
from keyboard_app.text.words import START

_SMALL_TEXT_DISCOUNTS = (0.0, 0.5, 1.0, 1.5)


def estimated_discounts(counts: Integers) -> Floats:
    """What to take from a count of 0, 1, 2, and 3 or more."""
    times = np.bincount(np.minimum(counts, 5), minlength=6)[1:5]
    if times.all():
        count = np.arange(1, 4)
        discounts = count - (count + 1) * times[0] / (times[0] + 2 * times[1]) * times[1:] / times[:-1]
        if (discounts > 0).all():
            return np.append(0.0, discounts)
    return np.array(_SMALL_TEXT_DISCOUNTS)


def estimate(
    vocabulary: Vocabulary,
    text: Integers,
    order: int,
    progress: Progress = quietly,
    discounts: Callable[[Integers], Floats] = estimated_discounts,
) -> NgramModel:
    """A model of `text`: the ids of whole sentences, each from `START` to `END`."""
    size, start = len(vocabulary), vocabulary.id_or_unknown(START)
    trie = Trie(size)
    for ngrams, counts in _adjusted_counts(text, order, size, start):
        contexts = trie.rows(ngrams[:, :-1])
        context_count = len(trie.tables[-1]) if trie.tables else 1
        taken = discounts(counts)[np.minimum(counts, 3)]
        totals = sum_by(contexts, counts.astype(np.float64), context_count)
        backoffs = np.divide(sum_by(contexts, taken, context_count), totals, np.ones(context_count), where=totals > 0)
        lower = trie.probabilities(ngrams[:, 1:]) if trie.tables else (ngrams[:, 0] != start) / (size - 1)
        trie.grow(ngrams, (counts - taken) / totals[contexts] + backoffs[contexts] * lower, backoffs)
        progress(len(trie.tables) / order)
    return NgramModel(vocabulary, trie.tables)


def _adjusted_counts(text: Integers, order: int, size: int, start: int) -> list[tuple[Integers, Integers]]:
    """Each order's sorted n-grams with their counts.

    Below the highest order, an n-gram counts the different words before it, unless it starts a sentence.
    """
    ngrams: Integers = np.arange(size, dtype=np.int32)[:, None]
    counts: Integers = np.bincount(text[text != start], minlength=size)
    ending_at = text.astype(np.int64)  # the row of the n-gram that ends at each place in the text
    places = np.arange(len(text))
    result = []
    for _ in range(1, order):
        places = places[places + 1 < len(text)] + 1
        places = places[text[places] != start]
        codes, first, rows, uses = np.unique(
            ending_at[places - 1] * size + text[places], return_index=True, return_inverse=True, return_counts=True
        )
        words_before = np.bincount(ending_at[places[first]], minlength=len(ngrams))
        result.append((ngrams, np.where(ngrams[:, 0] == start, counts, words_before)))
        ngrams, counts = np.column_stack([ngrams[codes // size], (codes % size).astype(np.int32)]), uses
        ending_at[places] = rows
    return [*result, (ngrams, counts)]

"""Models of the sentences that sampled/sample.py drew from SmolLM2."""

import lzma
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from lexicon import respellings

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats, Integers, sum_by
from keyboard_app.models.trie import Trie
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import END, START, UNKNOWN, fold, tokenize

_FILE = Path(__file__).parent / "sampled" / "sentences.txt.xz"
_MOST_REPEATS = 3
_DISCOUNT = 0.6
_PRIOR = 16.0
"""How many draws the shorter context is worth."""
_DAMPING = 0.3
_UNDRAWN = 0.02
"""The count of a word that was never drawn."""


def sampled_model(vocabulary: Vocabulary) -> NgramModel:
    """A trigram model of every word that was drawn, whether or not its sentence went on from it.

    The draws at one place are not independent uses, so Kneser-Ney's counts of counts do not fit them. The discount
    is fixed, and a lower order counts a power of the higher order's counts, where Kneser-Ney would take the power 0.
    """
    size, start = len(vocabulary), vocabulary.id_or_unknown(START)
    trigrams = np.fromiter(_trigrams(vocabulary), (np.int32, 3))
    trigrams, counts = _summed(trigrams, np.ones(len(trigrams)), size)
    opens = trigrams[:, 1] == start
    bigrams, bigram_counts = _summed(trigrams[:, 1:], np.where(opens, counts, counts**_DAMPING), size)
    unigrams = sum_by(bigrams[:, 1], bigram_counts**_DAMPING, size) + _UNDRAWN
    trie = Trie(size)
    trie.grow(np.arange(size)[:, None], unigrams / unigrams.sum())
    _interpolate(trie, bigrams, bigram_counts)
    _interpolate(trie, trigrams[~opens], counts[~opens])
    return NgramModel(vocabulary, trie.tables)


def _trigrams(vocabulary: Vocabulary) -> Iterator[tuple[int, int, int]]:
    mended, unknown = respellings(), vocabulary.id_or_unknown(UNKNOWN)

    @cache
    def token(word: str) -> int:
        key = END if word == "." else fold(next(iter(tokenize(word)), UNKNOWN))
        return vocabulary.id_or_unknown(fold(mended.get(key, [key])[0]))

    seen: Counter[tuple[int, ...]] = Counter()
    with lzma.open(_FILE, "rt", encoding="utf-8") as file:
        for line in file:
            _style, *columns = line.split("\t")
            places = [[token(word) for word in column.split()] for column in columns]
            sentence = tuple(drawn[0] for drawn in places)
            seen[sentence] += 1
            if seen[sentence] <= _MOST_REPEATS:
                before = (vocabulary.id_or_unknown(START),) * 2 + sentence
                for at, (own, *others) in enumerate(places):
                    # A strange word that was not followed up is mostly just the first piece of one.
                    for word in [own, *(other for other in others if other != unknown)]:
                        yield before[at], before[at + 1], word


def _summed(ngrams: Integers, counts: Floats, size: int) -> tuple[Integers, Floats]:
    """The distinct n-grams in order, with the sum of each one's counts."""
    codes = np.ravel_multi_index(tuple(ngrams.T), (size,) * ngrams.shape[1])
    _, first, places = np.unique(codes, return_index=True, return_inverse=True)
    return ngrams[first], sum_by(places, counts, len(first))


def _interpolate(trie: Trie, ngrams: Integers, counts: Floats) -> None:
    contexts, context_count = trie.rows(ngrams[:, :-1]), len(trie.tables[-1])
    totals = sum_by(contexts, counts, context_count) + _PRIOR
    backoffs = (_DISCOUNT * np.bincount(contexts, minlength=context_count) + _PRIOR) / totals
    own = (counts - _DISCOUNT) / totals[contexts]
    trie.grow(ngrams, own + backoffs[contexts] * trie.probabilities(ngrams[:, 1:]), backoffs)

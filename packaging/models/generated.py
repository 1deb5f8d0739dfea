"""Models of the sentences that the scripts in sampled/ drew from SmolLM2."""

import lzma
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
from lexicon import respellings

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats, Integers, sum_by
from keyboard_app.models.trie import Trie
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import END, START, UNKNOWN, fold, tokenize

_FOLDER = Path(__file__).parent / "sampled"
_MOST_REPEATS = 3
_DISCOUNT = 0.6
_PRIOR = 16.0
"""How many draws the shorter context is worth."""
_DAMPING = 0.3
_UNDRAWN = 0.02
"""The count of a word that was never drawn."""

Sampled = list[list[str]]
"""A sentence: for each place its own word, and then the others that were drawn there."""


def messages() -> Iterator[Sampled]:
    return (sentence for _, sentence in _read("sentences"))


def formal(kinds: str = "") -> Iterator[Sampled]:
    """The sentences whose kind of writing starts so. One that opens in lower case is the rest of a broken one."""
    return (sentence for kind, sentence in _read("formal") if kind.startswith(kinds) and not sentence[0][0].islower())


def texts() -> list[str]:
    """Every distinct sentence, without the other draws."""
    return list(dict.fromkeys(" ".join(drawn[0] for drawn in each) for part in (messages(), formal()) for each in part))


def sampled_model(sentences: Iterable[Sampled], vocabulary: Vocabulary) -> NgramModel:
    """A trigram model of every word that was drawn, whether or not its sentence went on from it.

    The draws at one place are not independent uses, so Kneser-Ney's counts of counts do not fit them. The discount
    is fixed, and a lower order counts a power of the higher order's counts, where Kneser-Ney would take the power 0.
    """
    size, start = len(vocabulary), vocabulary.id_or_unknown(START)
    trigrams = np.fromiter(_trigrams(sentences, vocabulary), (np.int32, 3))
    trigrams, counts = _summed(trigrams, np.ones(len(trigrams)), size)
    opens = trigrams[:, 1] == start
    bigrams, bigram_counts = _summed(trigrams[:, 1:], np.where(opens, counts, counts**_DAMPING), size)
    unigrams = sum_by(bigrams[:, 1], bigram_counts**_DAMPING, size) + _UNDRAWN
    trie = Trie(size)
    trie.grow(np.arange(size)[:, None], unigrams / unigrams.sum())
    _interpolate(trie, bigrams, bigram_counts)
    _interpolate(trie, trigrams[~opens], counts[~opens])
    return NgramModel(vocabulary, trie.tables)


def _read(name: str) -> Iterator[tuple[str, Sampled]]:
    with lzma.open(_FOLDER / f"{name}.txt.xz", "rt", encoding="utf-8") as file:
        for line in file:
            kind, *columns = line.split("\t")
            yield kind, [column.split() for column in columns]


def _trigrams(sentences: Iterable[Sampled], vocabulary: Vocabulary) -> Iterator[tuple[int, int, int]]:
    mended, unknown = respellings(), vocabulary.id_or_unknown(UNKNOWN)

    @cache
    def tokens(word: str) -> list[int]:
        keys = [END] if word == "." else [fold(token) for token in tokenize(word)] or [UNKNOWN]
        return [vocabulary.id_or_unknown(fold(mended.get(key, [key])[0])) for key in keys]

    seen: Counter[tuple[int, ...]] = Counter()
    for sentence in sentences:
        places = []
        for own, *others in sentence:
            first, *rest = tokens(own)
            # A strange word that was not followed up is mostly just the first piece of one.
            places.append([first, *(token for other in others if (token := tokens(other)[0]) != unknown)])
            # The later parts of `long-term` had no draws of their own, and are nearly certain.
            places += [[token] * (1 + len(others) // 2) for token in rest]
        written = tuple(drawn[0] for drawn in places)
        seen[written] += 1
        if seen[written] <= _MOST_REPEATS:
            before = (vocabulary.id_or_unknown(START),) * 2 + written
            yield from ((before[at], before[at + 1], word) for at, drawn in enumerate(places) for word in drawn)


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

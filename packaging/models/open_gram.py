"""open-gram's trigram model of Chinese web text, with our markers in place of its punctuation."""

from itertools import product

import numpy as np
import sources

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats, Integers
from keyboard_app.models.trie import MISSING, Trie
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import END, PAUSE, START, is_word

Marks = dict[str, dict[str, float]]
"""The tokens of the source that each marker stands for, with their weights."""

_OPENING: Marks = {START: {"“": 0.4, "，": 0.45, "：": 0.15}}
"""The source has no sentence start, so it is made from the marks that open a clause."""
_WITHIN: Marks = {PAUSE: {"，": 1}}
_CLOSING: Marks = {END: {"。": 1, "？": 1, "！": 1, "…": 1, "<unknown>": 0.3}, PAUSE: {"，": 1, "；": 1}}
"""Its unknown word is also the end of a line."""


def open_gram() -> NgramModel:
    source = _Source(sources.OPEN_GRAM.read("open-gram/lm_sc.3gm.arpa").decode())
    trie = Trie(len(source.words))
    unigrams = np.arange(trie.size)[:, None]
    frequencies = source.probabilities(unigrams)
    trie.grow(unigrams, frequencies)
    rarest = np.where(source.words.is_word, frequencies, 1).argmin()
    for order in (2, 3):
        ngrams = source.ngrams(order)
        ngrams, _ = trie.distinct(ngrams[trie.rows(ngrams[:, :-1]) != MISSING])
        # A word that no context lists shows how much each backs off.
        probes = np.column_stack([trie.ngrams(order - 1), np.full(len(trie.tables[-1]), rarest)])
        trie.grow(
            ngrams, source.probabilities(ngrams), source.probabilities(probes) / trie.probabilities(probes[:, 1:])
        )
    return NgramModel(source.words, trie.tables)


class _Source:
    """It is asked in the ids of `words`, which has markers and no punctuation."""

    def __init__(self, text: str) -> None:
        """Despite its name the file is not ARPA: a line has words, a plain probability and a plain back-off weight."""
        sections = [section.partition("\n")[2].split() for section in text.split("\n\\")[1:]]
        tokens = Vocabulary.of(sections[0][::3])
        self.words = Vocabulary.of(filter(is_word, tokens.keys))
        self._ids = {key: id_ for id_, key in enumerate(tokens.keys)}
        self._trie, backoffs = Trie(len(tokens)), None
        for order, fields in enumerate(sections, 1):
            width = order + 1 + (order < len(sections))
            listed = np.array([[self._ids[word] for word in fields[at::width]] for at in range(order)], np.int32).T
            ngrams, rows = self._trie.distinct(listed) if order > 1 else (np.arange(len(tokens))[:, None], listed[:, 0])
            probabilities = np.zeros(len(ngrams))
            probabilities[rows] = np.array(fields[order::width], np.float64)
            self._trie.grow(ngrams, probabilities, backoffs)
            backoffs = np.ones(len(ngrams))
            backoffs[rows] = np.array(fields[width - 1 :: width], np.float64)

    def ngrams(self, order: int) -> Integers:
        listed = self._trie.ngrams(order)
        rest = [self._outer(_WITHIN)[listed[:, 1:-1]], self._outer(_CLOSING)[listed[:, -1]]]
        ngrams = np.concatenate(
            [np.column_stack([self._outer(marks)[listed[:, 0]], *rest]) for marks in (_OPENING, _WITHIN)]
        )
        return ngrams[(ngrams != MISSING).all(axis=1)]

    def probabilities(self, ngrams: Integers) -> Floats:
        inner = np.array([self._ids[key] for key in self.words.keys], np.int32)
        inner[self.words.id(PAUSE)] = self._ids["，"]
        openings = self._meanings(ngrams[:, 0], _OPENING if ngrams.shape[1] > 1 else {})
        result = np.zeros(len(ngrams))
        for (opens, first, weight), (closes, last, share) in product(openings, self._meanings(ngrams[:, -1], _CLOSING)):
            asked = inner[ngrams[opens & closes]]
            for place, mark in ((0, first), (-1, last)):
                if mark:
                    asked[:, place] = self._ids[mark]
            result[opens & closes] += weight * share * self._trie.probabilities(asked)
        return result

    def _meanings(self, words: Integers, markers: Marks) -> list[tuple[np.ndarray, str, float]]:
        """Which of the words may stand for each mark, with its weight. All the others stand for themselves."""
        others = ~np.isin(words, [self.words.id(marker) for marker in markers])
        marked = [(words == self.words.id(marker), *each) for marker in markers for each in markers[marker].items()]
        return [(others, "", 1.0), *marked]

    def _outer(self, markers: Marks) -> Integers:
        ids = np.array([self.words.id(key) if is_word(key) else MISSING for key in self._ids], np.int32)
        for marker, marks in markers.items():
            ids[[self._ids[mark] for mark in marks]] = self.words.id(marker)
        return ids

"""The words that pinyin can stand for: the dictionary's, and those that only the writer or the model has."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from keyboard_app.languages.chinese.dictionary import Dictionary
from keyboard_app.models.table import Floats, Integers
from keyboard_app.models.vocabulary import ABSENT, Vocabulary
from keyboard_app.prediction.writer import Writer
from keyboard_app.text.words import UNKNOWN

_UNLISTED = np.log(0.1)


class Shelf(NamedTuple):
    dictionary: Dictionary
    slots: Integers
    """Of each row's word in the writer's lexicon."""
    costs: Floats
    """What each row adds to the log probability of its slot."""


class Shelves:
    def __init__(self, dictionary: Dictionary, vocabulary: Vocabulary) -> None:
        self._dictionary = dictionary
        self._vocabulary = vocabulary
        self._readings = cache(dictionary.of)
        slots, unknown = vocabulary.ids(dictionary.words), vocabulary.id_or_unknown(UNKNOWN)
        slots[slots == ABSENT] = unknown
        # The words that the model lacks share one slot, by their frequencies.
        costs = dictionary.costs + (slots == unknown) * (_UNLISTED + dictionary.frequencies)
        unread = np.flatnonzero(vocabulary.is_word & (np.bincount(slots, minlength=len(vocabulary)) == 0)).tolist()
        self._general = [Shelf(dictionary, slots, costs), *self._shelf((vocabulary.keys[id_], id_) for id_ in unread)]
        self._own: tuple[object, list[Shelf]] = None, []

    def of(self, writer: Writer) -> list[Shelf]:
        size = len(self._vocabulary)
        slots = (size + np.flatnonzero(writer.own[size:])).tolist()
        if self._own[0] != (writer.lexicon, slots):
            self._own = (writer.lexicon, slots), self._shelf((writer.lexicon.key(slot), slot) for slot in slots)
        return self._general + self._own[1]

    def _shelf(self, words: Iterable[tuple[str, int]]) -> list[Shelf]:
        slots = dict(words)
        dictionary = self._dictionary.with_only(each for word in slots for each in self._readings(word))
        placed = np.array([slots[word] for word in dictionary.words])
        return [Shelf(dictionary, placed, dictionary.costs)] if dictionary.words else []

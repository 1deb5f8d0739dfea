"""Classes of words that keep the same company, which say something about pairs that no text had."""

from typing import NamedTuple

import numpy as np

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats, Integers
from keyboard_app.text.words import END, START

_ROUNDS = 24
_MOVING = 0.6
"""If all the words moved at once, they would swap places for ever."""


class Pairs(NamedTuple):
    first: Integers
    second: Integers
    shares: Floats

    @classmethod
    def of(cls, model: NgramModel) -> "Pairs":
        frequencies, table = model.frequencies.astype(np.float64), model.tables[1]
        frequencies[model.vocabulary.id(START)] = frequencies[model.vocabulary.id(END)]
        first = table.contexts()
        # Flatter shares keep a word's commonest neighbour from deciding alone.
        return cls(first, table.words.astype(np.int64), np.sqrt(frequencies[first] * table.probabilities[:]))


def affinities(pairs: Pairs, classes: Integers, count: int, prior: float) -> Floats:
    """The log of how much more often than by chance one class follows another. `prior` draws rare pairs to zero."""
    joint = _table(classes[pairs.first], classes[pairs.second], pairs.shares / pairs.shares.sum(), count, count)
    return np.log((joint + prior) / (np.outer(joint.sum(axis=1), joint.sum(axis=0)) + prior))


def word_classes(pairs: Pairs, frequencies: Floats, count: int) -> Integers:
    """Again and again, words move to the class that best predicts their neighbours (Kneser and Ney, 1993)."""
    size, generator = len(frequencies), np.random.default_rng(0)
    classes = np.argsort(np.argsort(-frequencies, kind="stable")) % count
    for _ in range(_ROUNDS):
        table = affinities(pairs, classes, count, 1e-9).astype(np.float32)
        after = _table(pairs.first, classes[pairs.second], pairs.shares, size, count).astype(np.float32)
        before = _table(pairs.second, classes[pairs.first], pairs.shares, size, count).astype(np.float32)
        best = (after @ table.T + before @ table).argmax(axis=1)
        classes = np.where(generator.random(size) < _MOVING, best, classes)
    return classes


def _table(rows: Integers, columns: Integers, values: Floats, height: int, width: int) -> Floats:
    return np.bincount(rows * width + columns, values, height * width).reshape(height, width)

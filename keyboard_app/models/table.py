"""The n-grams of one order."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from keyboard_app.models.coded import Coded

Integers = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

MAX_ORDER = 5
NEVER = 1e-20
"""The probability of what cannot happen. It is above zero so that its logarithm exists."""


@dataclass(frozen=True, eq=False)
class Table:
    """One level of a trie. A row is an n-gram, and its context is a row of the table one order lower.

    Context `c` is followed by the rows `starts[c]:starts[c + 1]`, which are sorted by word. Any other
    word has `backoffs[c]` times its probability after the context less its first word.
    The unigrams have one context, the empty one, and a row for every word. `[:]` makes an array of coded values.
    """

    starts: Integers
    backoffs: NDArray[np.float32] | Coded
    words: Integers
    probabilities: NDArray[np.float32] | Coded

    def __len__(self) -> int:
        return len(self.words)

    def find(self, context: int, word: int) -> int | None:
        """The row of a word after a context."""
        # Memory views give plain ints, which bisect compares far quicker than numpy's.
        starts, words = self.starts.data, self.words.data
        end = starts[context + 1]
        row = bisect_left(words, word, starts[context], end)
        return row if row < end and words[row] == word else None

    def contexts(self) -> Integers:
        """The context of every row."""
        return np.repeat(np.arange(len(self.backoffs)), np.diff(self.starts))


def sum_by(groups: Integers, values: Floats, size: int) -> Floats:
    """The sum of the values in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)

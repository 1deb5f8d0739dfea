"""A back-off n-gram model, as it answers keystrokes."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from keyboard_app.models.table import Table
from keyboard_app.models.vocabulary import Vocabulary


class NgramModel:
    """The probability of each token after the last `order - 1`. It never changes, so threads can share it.

    A context is the folded tokens of the sentence so far, from `START` on.
    """

    def __init__(
        self, vocabulary: Vocabulary, tables: Sequence[Table], alone: Callable[[int], Table] | None = None
    ) -> None:
        self.vocabulary = vocabulary
        self.tables = tuple(tables)
        self.order = len(tables)
        self._stored_alone = alone

    def distribution(self, context: Sequence[str]) -> NDArray[np.float32]:
        """The probability of every token of the vocabulary, in a new array."""
        weight = 1.0
        layers = []
        for table, row in self._known_endings(context):
            followers = slice(table.starts[row], table.starts[row + 1])
            layers.append((table.words[followers], table.probabilities[followers] * weight))
            weight *= table.backoffs.item(row)
        probabilities = self.tables[0].probabilities[:] * np.float32(weight)
        for words, values in reversed(layers):
            probabilities[words.astype(np.intp)] = values
        return probabilities

    def probability(self, token: str, context: Sequence[str]) -> float:
        """One value of `distribution`. A token that the model lacks counts as `UNKNOWN`."""
        word = self.vocabulary.id_or_unknown(token)
        weight = 1.0
        for table, row in self._known_endings(context):
            found = table.find(row, word)
            if found is not None:
                return weight * table.probabilities.item(found)
            weight *= table.backoffs.item(row)
        return weight * self.tables[0].probabilities.item(word)

    def backoff(self, context: Sequence[str]) -> float:
        """The factor for the unigram probability of a word that no ending of the context lists."""
        return math.prod(table.backoffs.item(row) for table, row in self._known_endings(context))

    def shares(self, token: str, context: Sequence[str]) -> list[float]:
        """How much of `probability` each order gave, the unigram first. They sum to one.

        A shorter context's part is its backed-off value, capped at the whole.
        """
        word = self.vocabulary.id_or_unknown(token)
        weight, reaches = 1.0, {}
        for table, row in self._known_endings(context):
            if (found := table.find(row, word)) is not None:
                reaches[self.tables.index(table)] = weight * table.probabilities.item(found)
            weight *= table.backoffs.item(row)
        reaches[0] = weight * self.tables[0].probabilities.item(word)
        capped = dict(zip(reaches, accumulate(reaches.values(), min), strict=True))
        below = [*capped.values(), 0.0]
        parts = {index: below[at] - below[at + 1] for at, index in enumerate(capped)}
        return [parts.get(index, 0.0) / below[0] for index in range(self.order)]

    def row(self, ids: Sequence[int]) -> int | None:
        """Where an n-gram is in its table."""
        row: int | None = ids[0]
        for table, word in zip(self.tables[1:], ids[1:], strict=False):
            row = None if row is None else table.find(row, word)
        return row

    def lowered(self, order: int) -> "NgramModel":
        """The best model of a lower order: what this one predicts on average after the shorter context."""
        if order < 1:
            raise ValueError("The lowest order is 1.")
        if order >= self.order:
            return self
        return NgramModel(self.vocabulary, [*self.tables[: order - 1], self._alone(order)], self._alone)

    @cached_property
    def frequencies(self) -> NDArray[np.float32]:
        """How common each token is, whatever comes before it."""
        return self.lowered(1).tables[0].probabilities[:]

    @cached_property
    def alone(self) -> Sequence[Table]:
        """For each lower order, the table that stands in for it when it is the highest.

        Kneser-Ney's own lower orders count contexts rather than uses: they only suit backing off.
        """
        if self._stored_alone:
            return [self._stored_alone(order) for order in range(1, self.order)]
        # Our own files carry these tables, so start-up need not import this.
        from keyboard_app.models.marginals import standalone_tables

        return standalone_tables(self.vocabulary, self.tables)

    def _alone(self, order: int) -> Table:
        return self._stored_alone(order) if self._stored_alone else self.alone[order - 1]

    def _known_endings(self, context: Sequence[str]) -> Iterator[tuple[Table, int]]:
        """Each ending of the context that the model has, longest first: the table of its followers, and its row."""
        ids = [self.vocabulary.id_or_unknown(token) for token in context[max(0, len(context) - self.order + 1) :]]
        for start in range(len(ids)):
            if (row := self.row(ids[start:])) is not None:
                yield self.tables[len(ids) - start], row

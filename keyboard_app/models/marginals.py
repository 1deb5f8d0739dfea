"""How often each n-gram would occur in text that the model wrote itself.

This needs no counts, so it serves trained, mixed, pruned and foreign models alike.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from keyboard_app.models.table import NEVER, Floats, Table, sum_by
from keyboard_app.models.trie import MISSING, Trie
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import END, START

_STEPS = 16
_INERTIA = 0.25
"""The share of the last estimate that a step keeps, or a model of one sentence would go round for ever."""


class Marginals:
    """The steady state of a model seen as a Markov chain. Lists are indexed by the length of the context.

    `contexts`: the chance that the text so far ends in this context.
    `reached`: the weight that the context's row is consulted with, at once or by backing off.
    `ngrams`: the chance that the text ends in the context and goes on with this word.
    """

    def __init__(self, vocabulary: Vocabulary, tables: Sequence[Table]) -> None:
        trie = Trie(len(vocabulary), tables)
        self._tables = tables
        self._start, self._end = vocabulary.id_or_unknown(START), vocabulary.id_or_unknown(END)
        self._parents = [table.contexts() for table in tables]
        self._suffixes = [trie.rows(trie.ngrams(order)[:, 1:]) for order in range(1, len(tables) + 1)]
        self.contexts: list[Floats] = [np.ones(1)]
        for table, parents in zip(tables[:-1], self._parents, strict=False):
            self.contexts.append(self.contexts[-1][parents] * table.probabilities[:])
        for _ in range(_STEPS):
            self._predict()
            self._advance()
        self._predict()

    def _predict(self) -> None:
        """Work out what follows the present contexts, from the longest down."""
        self.reached, self.ngrams = list(self.contexts), list(self.contexts)
        for length in reversed(range(len(self._tables))):
            table = self._tables[length]
            gained: Floats = np.zeros(len(table))
            if length + 1 < len(self._tables):
                backed_off = self.reached[length + 1] * self._tables[length + 1].backoffs[:]
                change = self._sum_by_suffix(length, backed_off - self.contexts[length + 1])
                self.reached[length] = np.maximum(self.contexts[length] + change, 0)
                # A word that a longer context lists takes that probability in place of the backed-off one.
                gained = self._sum_by_suffix(length + 1, self.ngrams[length + 1])
                gained -= (
                    self._sum_by_suffix(length + 1, backed_off[self._parents[length + 1]]) * table.probabilities[:]
                )
            self.ngrams[length] = np.maximum(
                self.reached[length][self._parents[length]] * table.probabilities[:] + gained, 0
            )

    def _advance(self) -> None:
        """What was predicted becomes the context, and an ended sentence starts a new one."""
        for length, table in enumerate(self._tables[:-1]):
            following = np.where(table.words == self._end, 0, self.ngrams[length])
            if length == 0:
                following[self._start] = self.ngrams[0][self._end]
                following /= following.sum()
            self.contexts[length + 1] = _INERTIA * self.contexts[length + 1] + (1 - _INERTIA) * following

    def _sum_by_suffix(self, level: int, values: Floats) -> Floats:
        """Values of the rows of a table, summed over their first word. A foreign model may lack some suffixes."""
        return sum_by(self._suffixes[level] - MISSING, values, len(self._tables[level].backoffs) + 1)[1:]


def standalone_tables(vocabulary: Vocabulary, tables: Sequence[Table]) -> list[Table]:
    """Each table but the last, with the probabilities that the whole model gives on average."""
    marginals = Marginals(vocabulary, tables)
    trie = Trie(len(vocabulary), tables)
    result = []
    for length, table in enumerate(tables[:-1]):
        # A context that never occurs keeps the values that it has.
        weights = marginals.contexts[length] + NEVER
        probabilities = (marginals.ngrams[length] + NEVER * table.probabilities[:]) / weights[table.contexts()]
        backoffs = (marginals.reached[length] + NEVER) / weights * table.backoffs[:]
        lower = Trie(len(vocabulary), tables[:length])
        lower.grow(trie.ngrams(length + 1), probabilities, backoffs)
        result.append(replace(lower.tables[-1], starts=table.starts, words=table.words))
    return result

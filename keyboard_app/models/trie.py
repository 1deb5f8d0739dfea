"""Tables read and built millions of n-grams at a time.

Here n-grams are arrays of word ids with one n-gram a row.
"""

from collections.abc import Iterable

import numpy as np

from keyboard_app.models.table import NEVER, Floats, Integers, Table, sum_by

MISSING = -1
_LEAST_SHARE = 1e-6
"""What is left for backing off at the least, whatever rounding did to the sums."""


class Trie:
    """The tables of a model over `size` tokens, lowest order first."""

    def __init__(self, size: int, tables: Iterable[Table] = ()) -> None:
        self.size = size
        self.tables: list[Table] = []
        self._codes: list[Integers] = []
        for table in tables:
            self._append(table)

    def ngrams(self, order: int) -> Integers:
        """The n-grams of one table, in the order of its rows."""
        ngrams: Integers = np.zeros((1, 0), np.int32)
        for table in self.tables[:order]:
            ngrams = np.column_stack([ngrams[table.contexts()], table.words.astype(np.int32)])
        return ngrams

    def rows(self, ngrams: Integers) -> Integers:
        """The row of each n-gram in its table, or `MISSING`."""
        if ngrams.shape[1] == 0:
            return np.zeros(len(ngrams), np.int64)
        rows: Integers = ngrams[:, 0].astype(np.int64)
        for codes, words in zip(self._codes[1:], ngrams.T[1:], strict=False):
            wanted = rows * self.size + words
            rows = np.searchsorted(codes, wanted)
            rows[codes[rows] != wanted] = MISSING
        return rows

    def probabilities(self, ngrams: Integers) -> Floats:
        """The probability of each n-gram's last word after its other words."""
        result = self.tables[0].probabilities[ngrams[:, -1]].astype(np.float64)
        for order, table in enumerate(self.tables[1 : ngrams.shape[1]], 2):
            contexts, rows = self.rows(ngrams[:, -order:-1]), self.rows(ngrams[:, -order:])
            result[contexts != MISSING] *= table.backoffs[contexts[contexts != MISSING]]
            result[rows != MISSING] = table.probabilities[rows[rows != MISSING]]
        return result

    def distinct(self, ngrams: Integers) -> tuple[Integers, Integers]:
        """N-grams for the next table, sorted and each once, and where each of the given ones is among them."""
        codes = self.rows(ngrams[:, :-1]) * self.size + ngrams[:, -1]
        _, first, places = np.unique(codes, return_index=True, return_inverse=True)
        return ngrams[first], places

    def grow(self, ngrams: Integers, probabilities: Floats, backoffs: Floats | None = None) -> None:
        """Add the next table from sorted, distinct n-grams whose contexts are in the last one.

        Without `backoffs`, each context backs off with what its n-grams leave over.
        Either way it is then scaled to sum to one.
        """
        count = len(self.tables[-1]) if self.tables else 1
        contexts = self.rows(ngrams[:, :-1])
        listed = sum_by(contexts, probabilities, count)
        unlisted: Floats = np.zeros(count)
        if self.tables:
            unlisted = np.maximum(1 - sum_by(contexts, self.probabilities(ngrams[:, 1:]), count), 0)
        if backoffs is None:
            backoffs = np.maximum(1 - listed, _LEAST_SHARE) / np.maximum(unlisted, _LEAST_SHARE)
        totals = listed + backoffs * unlisted
        self._append(
            Table(
                starts=np.searchsorted(contexts, np.arange(count + 1)),
                backoffs=(backoffs / totals).astype(np.float32),
                words=np.ascontiguousarray(ngrams[:, -1], np.min_scalar_type(self.size - 1)),
                probabilities=np.maximum(probabilities / totals[contexts], NEVER).astype(np.float32),
            )
        )

    def _append(self, table: Table) -> None:
        self.tables.append(table)
        # A row's code sorts as the row does. One more, above all, stops every search inside the array.
        codes = table.contexts() * self.size + table.words
        self._codes.append(np.append(codes, np.iinfo(np.int64).max))

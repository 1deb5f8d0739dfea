"""A few contexts asked about many words at once, as a search does."""

from collections.abc import Sequence

import numpy as np

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats, Integers


class Batch:
    def __init__(self, model: NgramModel, contexts: Sequence[Sequence[int]]) -> None:
        """Each context has the ids of at least `model.order - 1` tokens."""
        self._unigrams = model.tables[0]
        self._size = len(contexts)
        self._levels = []
        for length, table in enumerate(model.tables[1:], 1):
            rows = np.array([-1 if (row := model.row(each[-length:])) is None else row for each in contexts], np.intp)
            if len(table) and (known := rows >= 0).any():
                starts, ends = table.starts[rows] * known, table.starts[rows + 1] * known
                followers = [table.words[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
                backoffs = np.where(known, table.backoffs[rows], 1)
                self._levels.append((table, followers, starts[:, None], ends[:, None], backoffs[:, None]))

    def probabilities(self, words: Integers) -> Floats:
        """With a row for each context."""
        result: Floats = np.broadcast_to(self._unigrams.probabilities[words].astype(float), (self._size, len(words)))
        for table, followers, starts, ends, backoffs in self._levels:
            wanted = words.astype(table.words.dtype)  # Or numpy would convert all the followers.
            rows = starts + np.array([each.searchsorted(wanted) for each in followers])
            listed = (rows < ends) & (table.words.take(rows, mode="clip") == words)
            result = np.where(listed, table.probabilities[rows * listed], result * backoffs)
        return result

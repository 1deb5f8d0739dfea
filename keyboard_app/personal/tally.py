"""A sorted table of how often, and how lately, things were seen."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_FADING_WORDS = 5000
_FADED_WEIGHT = 0.1
_PERIOD_WORDS = 1000
_PERIODS_OF_ONE_LENGTH = 4


class Tally(NamedTuple):
    """Parallel columns. Tallies are never changed in place, so threads can share them."""

    keys: NDArray[np.int64]
    counts: NDArray[np.int32]
    last: NDArray[np.int64]
    """How many words had been learned in all when this was last seen."""

    @property
    def size(self) -> int:
        return len(self.keys)

    def rows(self, which: slice | NDArray[np.bool_] | NDArray[np.intp]) -> Tally:
        return Tally(self.keys[which], self.counts[which], self.last[which])

    def count(self, key: int) -> int:
        at = self.keys.searchsorted(key)
        return self.counts.item(at) if at < len(self.keys) and self.keys.item(at) == key else 0

    def between(self, low: int, high: int) -> Tally:
        start, stop = self.keys.searchsorted((low, high)).tolist()
        return self.rows(slice(start, stop)) if start < stop else EMPTY

    def faded_counts(self, clock: int, discount: float = 0.0) -> NDArray[np.float32]:
        """Recency weighting: (count − discount)·(floor + h/(h + age)), with the age in words learned since."""
        age = (clock // _PERIOD_WORDS - self.last // _PERIOD_WORDS).astype(np.float32) * _PERIOD_WORDS
        fading = _FADED_WEIGHT + _FADING_WORDS / (_FADING_WORDS + age)
        return np.asarray((self.counts.astype(np.float32) - discount) * fading)

    def blurred(self, clock: int) -> Tally:
        """With only as much of the times as fading needs: exact ones would tell which phrases stood in one sentence.

        They are rounded down to periods of a thousand words, which double in length as they grow older.
        """
        doublings = np.frexp((clock - self.last).clip(0) // (2 * _PERIODS_OF_ONE_LENGTH * _PERIOD_WORDS))[1]
        period = _PERIOD_WORDS << doublings.astype(np.int64)
        return self._replace(last=self.last // period * period)


EMPTY = Tally(np.empty(0, np.int64), np.empty(0, np.int32), np.empty(0, np.int64))


def add_up(*tallies: Tally) -> Tally:
    """One sorted row for each key, without those whose counts cancel out."""
    keys = np.concatenate([each.keys for each in tallies])
    if not len(keys):
        return EMPTY
    # A column at a time, as each may be tens of megabytes.
    order = keys.argsort(kind="stable")
    keys = keys[order]
    starts = np.flatnonzero(np.concatenate(([True], keys[1:] != keys[:-1])))
    keys = keys[starts]
    counts = np.add.reduceat(np.concatenate([each.counts for each in tallies])[order], starts, dtype=np.int32)
    total = Tally(keys, counts, np.maximum.reduceat(np.concatenate([each.last for each in tallies])[order], starts))
    return total if total.counts.all() else total.rows(total.counts != 0)

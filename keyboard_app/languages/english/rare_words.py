"""The words that are too rare for the n-grams, each with its frequency."""

from pathlib import Path

import numpy as np

from keyboard_app.files.sorted_lines import SortedLines

_NEAR_EDITS = 2
_NEAR_WORDS = 10


class RareWords:
    def __init__(self, path: Path) -> None:
        self._lines = SortedLines(path)
        centibels = self._lines.closing_numbers(3)
        self._frequencies = np.logspace(0, -10, 1000, endpoint=False, dtype=np.float32).take(centibels)

    def find(self, key: str) -> tuple[str, float] | None:
        """A word's usual spelling, and its frequency."""
        number = self._lines.find(key)
        return None if number is None else self._entry(number)

    def commonest(self, prefix: str, count: int) -> dict[str, float]:
        """Of those that start with `prefix`. The word that is just `prefix` comes first."""
        if not (span := self._lines.span(prefix)):
            return {}
        best = np.argsort(-self._frequencies[span.start : span.stop], kind="stable")[:count]
        return dict(self._entry(span[place]) for place in (0, *best.tolist()))

    def near(self, typed: str) -> dict[str, float]:
        """Those that start with the same two letters and are a slip or two away."""
        # Start-up need not wait for these.
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        span = self._lines.span(typed[:2])
        keys = " ".join(self._lines.lines(span)).lower().split()[::2]
        found = extract(typed, keys, scorer=OSA.distance, score_cutoff=_NEAR_EDITS, limit=_NEAR_WORDS)
        return dict(self._entry(span[place]) for _, _, place in found)

    def _entry(self, number: int) -> tuple[str, float]:
        return self._lines.fields(number)[0], self._frequencies.item(number)

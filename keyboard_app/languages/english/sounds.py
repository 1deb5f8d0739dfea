"""Spelling by sound: how likely some letters are for the way that a word is said."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float32]

LONGEST_SPELLING = 4
_MOST_SOUNDS = 16
_SIGNS = 128
_ANY_LETTER, _LEFT_OUT, _EXTRA_LETTER = 9.0, 5.0, 9.0
"""Costs, as negative natural logs."""


class Sounds:
    def __init__(self, folder: Path) -> None:
        fields = (folder / "sounds.txt").read_text("ascii").split()
        self._sounds = dict(zip(fields[::2], fields[1::2], strict=True))
        costs: dict[str, Values] = defaultdict(lambda: np.full(_SIGNS, np.inf, np.float32))
        for sound, letters, cost in map(str.split, (folder / "spellings.txt").read_text("ascii").splitlines()):
            costs[letters][ord(sound)] = int(cost) / 10
        self._silent = np.minimum(costs.pop("-"), _LEFT_OUT)
        self._costs = {
            letters: np.minimum(each, _ANY_LETTER) if len(letters) == 1 else each for letters, each in costs.items()
        }

    def cost(self, typed: str, words: list[str]) -> Values:
        """−ln P(typed | a word's sounds), by the best way to share the letters out. Infinite if they are not known."""
        said = np.array([self._sounds.get(word, "") for word in words], f"S{_MOST_SOUNDS}")
        sounds = said.view(np.uint8).reshape(-1, _MOST_SOUNDS)
        lengths = np.count_nonzero(sounds, axis=1)
        meant = sounds[:, : lengths.max()].T.astype(np.intp)
        skipped = np.zeros((len(meant) + 1, len(words)), np.float32)
        np.cumsum(self._silent.take(meant), axis=0, out=skipped[1:])
        rows = [skipped]
        for end in range(1, len(typed) + 1):
            row = rows[-1] + _EXTRA_LETTER
            for start in range(max(0, end - LONGEST_SPELLING), end):
                if (costs := self._costs.get(typed[start:end])) is not None:
                    np.minimum(row[1:], rows[start][:-1] + costs.take(meant), out=row[1:])
            rows.append(np.minimum.accumulate(row - skipped, axis=0) + skipped)
        return np.where(lengths, rows[-1][lengths, np.arange(len(words))], np.float32(np.inf))

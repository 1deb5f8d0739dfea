"""The tokens that a model knows."""

import sys
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import count, repeat
from typing import Self

import numpy as np
from numpy.typing import NDArray

from keyboard_app.text.words import END, NUMBER, PAUSE, START, UNKNOWN, fold, is_word

MARKERS = (START, END, UNKNOWN, NUMBER, PAUSE)
ABSENT = -1
_LAST_CHARACTER = chr(sys.maxunicode)
_LOOKUPS_PER_SEARCH = 8
"""A dict of all the keys is too large to keep, but worth making for many keys at once."""


class Vocabulary:
    """Tokens numbered in the order of their keys, so that a prefix is one range of ids."""

    def __init__(self, forms: list[str]) -> None:
        """`forms` are the usual spellings, markers included, already sorted by key."""
        self.forms = forms
        # Folding them as one text is several times quicker than one by one.
        self.keys = fold("\n".join(forms)).split("\n")
        self.is_word = np.fromiter(map(str.isalpha, self.keys), np.bool_, len(forms))
        doubtful = np.flatnonzero(~self.is_word).tolist()
        self.is_word[doubtful] = [is_word(self.keys[index]) for index in doubtful]

    @classmethod
    def of(cls, forms: Iterable[str]) -> Self:
        """The markers and these words. Of several spellings of a word, the first is kept."""
        by_key: dict[str, str] = {}
        for form in (*MARKERS, *forms):
            by_key.setdefault(fold(form), form)
        return cls([by_key[key] for key in sorted(by_key)])

    def __len__(self) -> int:
        return len(self.keys)

    def id(self, key: str) -> int | None:
        index = bisect_left(self.keys, key)
        return index if index < len(self.keys) and self.keys[index] == key else None

    def ids(self, keys: Sequence[str]) -> NDArray[np.intp]:
        """With `ABSENT` for those that it lacks."""
        if len(keys) * _LOOKUPS_PER_SEARCH < len(self):
            return np.array([ABSENT if (id_ := self.id(key)) is None else id_ for key in keys], np.intp)
        ids = dict(zip(self.keys, count()))
        return np.fromiter(map(ids.get, keys, repeat(ABSENT)), np.intp, len(keys))

    def id_or_unknown(self, key: str) -> int:
        index = self.id(key)
        return bisect_left(self.keys, UNKNOWN) if index is None else index

    def span(self, prefix: str) -> tuple[int, int]:
        """The range of the ids whose keys start with a folded prefix."""
        start = bisect_left(self.keys, prefix)
        return start, bisect_left(self.keys, prefix + _LAST_CHARACTER, start)

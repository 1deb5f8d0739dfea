"""A long word list that is searched where it lies, as a string for each line would cost time and memory."""

from bisect import bisect_left
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from keyboard_app.text.words import fold

_STRIDE = 64


class SortedLines:
    """Lines of UTF-8 in the order of their keys. A line's key is its first field, folded."""

    def __init__(self, path: Path) -> None:
        self._data = b"\n" + path.read_bytes()
        self._bytes = np.frombuffer(self._data, np.uint8)
        self._ends = np.flatnonzero(self._bytes == ord("\n")).astype(np.uint32)
        self._offsets = self._ends.data  # It gives plain ints.
        self._numbers = range(len(self._ends) - 1)
        self._index = [*map(self._key, self._numbers[::_STRIDE])]

    def fields(self, number: int) -> list[str]:
        return self._data[self._offsets[number] : self._offsets[number + 1]].decode().split()

    def lines(self, span: range) -> list[str]:
        return self._data[self._offsets[span.start] + 1 : self._offsets[span.stop] + 1].decode().splitlines()

    def find(self, key: str) -> int | None:
        number = self._place(key)
        return number if number in self._numbers and self._key(number) == key else None

    def span(self, prefix: str) -> range:
        """The lines whose keys start with `prefix`."""
        return range(self._place(prefix), self._place(prefix + "\U0010ffff"))

    def closing_numbers(self, digits: int) -> NDArray[np.uint16]:
        """The number of so many digits that ends each line."""
        numbers = np.zeros(len(self._numbers), np.uint16)
        for back in range(digits, 0, -1):
            numbers = 10 * numbers + (self._bytes[self._ends[1:] - back] - ord("0"))
        return numbers

    def _place(self, key: str) -> int:
        end = bisect_left(self._index, key) * _STRIDE
        return bisect_left(self._numbers, key, max(0, end - _STRIDE), min(end, len(self._numbers)), key=self._key)

    def _key(self, number: int) -> str:
        return fold(self._data[self._offsets[number] : self._offsets[number + 1]].split(None, 1)[0].decode())

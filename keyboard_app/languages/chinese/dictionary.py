"""Chinese words by their syllables."""

from __future__ import annotations

import gzip
import heapq
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.languages.chinese.pinyin import Piece, Syllables
from keyboard_app.languages.chinese.segmenter import Segmenter
from keyboard_app.models.table import Floats

Rows = NDArray[np.intp]

READINGS, AFFINITIES = "readings.tsv.gz", "affinities.npy"
OPENING, STRANGER = 0, 256
"""The classes of a sentence's start, and of the words that have no other."""
LONGEST = 8
"""The most characters that a word may have."""
_READINGS_OF_A_NEW_WORD = 6
_READING_WEIGHT = 1.25


class Entry(NamedTuple):
    word: str
    reading: str
    """Toneless syllables with spaces between them."""
    frequency: float
    """The word's, as a natural logarithm."""
    share: float
    """This reading's among the word's, likewise."""
    bias: float = 0.0
    """The log of how much likelier the word is in what people type than in the model."""
    kind: int = STRANGER
    """Its class: words of one class keep the same company."""


class Dictionary:
    """A row is one reading of one word. The likeliest come first."""

    def __init__(self, entries: Iterable[Entry], affinities: Floats, syllables: Syllables | None = None) -> None:
        self.affinities = affinities
        """What to add to the log probability of a word of one class, by column, after a word of another."""
        self.entries = sorted(entries, key=lambda entry: -entry.frequency - entry.share)
        spelled = [entry.reading.split() for entry in self.entries]
        in_a_row = [syllable for each in spelled for syllable in each]
        self.syllables = syllables or Syllables(in_a_row)
        self.segmenter = Segmenter({entry.word: entry.frequency for entry in self.entries})
        self.lengths = np.array(list(map(len, spelled)), np.intp)
        self.frequencies = np.array([entry.frequency for entry in self.entries])
        self.costs = np.array([_READING_WEIGHT * entry.share + entry.bias for entry in self.entries])
        self.kinds = np.array([entry.kind for entry in self.entries], np.intp)
        self._sounds = np.full((LONGEST, len(spelled)), -1, np.int16)
        self._sounds.T[np.arange(LONGEST) < self.lengths[:, None]] = [self.syllables.ids[each] for each in in_a_row]

    @classmethod
    def read(cls, folder: Path) -> Dictionary:
        fields = gzip.decompress((folder / READINGS).read_bytes()).decode().replace("\n", "\t").split("\t")[:-1]
        types = (str, str, float, float, float, int)
        columns = (map(type_, fields[place :: len(types)]) for place, type_ in enumerate(types))
        return cls(map(Entry, *columns), np.load(folder / AFFINITIES).astype(np.float64))

    def with_only(self, entries: Iterable[Entry]) -> Dictionary:
        """Another dictionary that numbers its syllables and classes alike."""
        return Dictionary(entries, self.affinities, self.syllables)

    def matching(self, rows: Rows | None, place: int, piece: Piece) -> tuple[Rows, NDArray[np.bool_]]:
        """Where among some rows, or all, the syllable at `place` fits a piece; and whether it is typed in full."""
        sounds = self._sounds[place] if rows is None else self._sounds[place].take(rows)
        (fits,) = ((sounds >= piece.low) & (sounds < piece.high)).nonzero()
        return fits, sounds[fits] == piece.whole

    def of(self, word: str) -> list[Entry]:
        """The readings of any word, the likeliest first. A new word has those of its characters, if they have any."""
        if word in self._by_word or not 1 < len(word) <= LONGEST:
            return self._by_word.get(word, [])
        readings: Sequence[tuple[float, str]] = [(0.0, "")]
        for character in word:
            longer = [
                (so_far + each.share, f"{start} {each.reading}")
                for so_far, start in readings
                for each in self.of(character)
            ]
            readings = heapq.nlargest(_READINGS_OF_A_NEW_WORD, longer)
        return [Entry(word, reading.lstrip(), 0.0, share) for share, reading in readings]

    @cached_property
    def _by_word(self) -> dict[str, list[Entry]]:
        by_word: dict[str, list[Entry]] = {}
        for entry in self.entries:
            by_word.setdefault(entry.word, []).append(entry)
        return by_word

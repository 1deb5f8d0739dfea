"""The ways of cutting typed letters into syllables."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

import regex

SEPARATOR = "'"
NO_SYLLABLE = -2

_LONGEST = len("zhuang")
_OTHER_SPELLINGS = regex.compile(r"(?<=[jqxy])v|(?<=[ln])u(?=e)|ü")


class Piece(NamedTuple):
    """Letters that stand for one syllable. Syllables are numbered alphabetically, so those that fit are a range."""

    start: int
    low: int
    high: int
    whole: int
    """The syllable that they spell in full, or `NO_SYLLABLE`."""
    is_syllable: bool
    """Whether they are likelier to be that syllable than the start of another."""


class Cuts(NamedTuple):
    """For each place in the letters, from 0 to the last that pinyin reaches: the pieces that end there."""

    inner: list[list[Piece]]
    """With more letters to come. They depend only on the letters before that place."""
    last: list[Piece]
    """At the last place, where a syllable may be unfinished."""

    def stops(self) -> set[int]:
        """The earlier places where a syllable ends and the remaining letters can be read: 2 in `xian`."""
        end = len(self.inner) - 1
        finished = [piece for piece in self.inner[end] if piece.is_syllable]
        stops = {piece.start for piece in finished or self.last} or {end}
        for place in range(end, 0, -1):
            if place in stops:
                stops.update([piece.start for piece in self.inner[place]] or [place - 1])
        return stops - {0}


def standard(letters: str) -> str:
    """As the dictionary spells ü: `lue` becomes `lve`, and `jv` becomes `ju`. The length stays the same."""
    return _OTHER_SPELLINGS.sub(lambda found: "u" if found[0] == "v" else "v", letters)


class Syllables:
    def __init__(self, syllables: Iterable[str]) -> None:
        self.names = names = sorted(set(syllables))
        self.ids = {name: id_ for id_, name in enumerate(names)}
        beginnings = {name[:length] for name in names for length in range(1, len(name) + 1)}
        self._ranges = {each: (bisect_left(names, each), bisect_left(names, each + "~")) for each in beginnings}
        self._flaws = {each: _flaws(each, each in self.ids) for each in beginnings}

    def cut(self, letters: str) -> Cuts:
        """Only the cuts that shorten the fewest syllables: `zhang` is never `z`, `h`, `a`, `n` and `g`."""
        inner: list[list[Piece]] = [[]]
        fewest = [0]
        for end, letter in enumerate(letters, 1):
            flaws = {start: fewest[start] + self._flaws[letters[start:end]] for start in self._starts(letters, end)}
            if not flaws and letter != SEPARATOR:
                break
            fewest.append(min(flaws.values(), default=fewest[-1]))
            inner.append([self._piece(start, letters[start:end]) for start in flaws if flaws[start] == fewest[-1]])
        end = len(inner) - 1
        starts, best = self._starts(letters, end), {piece.start for piece in inner[end]}
        before = min((fewest[start] for start in starts), default=0)
        kept = [start for start in starts if start in best or fewest[start] == before]
        return Cuts(inner, [self._piece(start, letters[start:end], unfinished=True) for start in kept])

    def _starts(self, letters: str, end: int) -> list[int]:
        return [start for start in range(max(0, end - _LONGEST), end) if letters[start:end] in self._ranges]

    def _piece(self, start: int, typed: str, *, unfinished: bool = False) -> Piece:
        whole = self.ids.get(typed, NO_SYLLABLE)
        is_syllable = not self._flaws[typed]
        low, high = (whole, whole + 1) if is_syllable and not unfinished else self._ranges[typed]
        return Piece(start, low, high, whole, is_syllable)


def _flaws(typed: str, is_syllable: bool) -> int:
    """`zh` counts as much as `z` and `h`, so that both are tried. `n` and `r` are syllables, but mostly initials."""
    if typed in ("zh", "ch", "sh"):
        return 2
    return int(not is_syllable or typed in ("n", "r"))

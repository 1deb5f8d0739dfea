"""Noticing that the writer has corrected a misspelling. It is kept in memory only."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from keyboard_app.text.words import END, START

_REMEMBERED = 64
_LONG_WORD = 5

_Test = Callable[[str], bool]


class _Doubt(NamedTuple):
    """A word that may be misspelt, in a sentence that no longer counts."""

    word: str
    keys: list[str]
    correction: str = ""
    """The suggestion that replaced it, if one did."""


class Mending:
    def __init__(self) -> None:
        self._doubts: deque[_Doubt] = deque(maxlen=_REMEMBERED)
        self._mended: deque[tuple[_Doubt, list[str]]] = deque(maxlen=_REMEMBERED)
        """Each with the keys of the sentence that has its correction."""

    def taken_back(self, keys: list[str], is_suspect: _Test, is_forgotten: _Test) -> list[str]:
        """Return the misspellings that this sentence had corrected. They are in doubt again."""
        undone = [doubt for doubt, mended in self._mended if mended == keys]
        for doubt in undone:
            self._mended.remove((doubt, keys))
        undone = [each for each in undone if is_forgotten(each.word)]  # The writer may have restored it since.
        self._doubts += undone + [_Doubt(key, keys) for key in dict.fromkeys(keys) if is_suspect(key)]
        return [each.word for each in undone]

    def learned(self, keys: list[str], accepted: Mapping[str, str], is_suspect: _Test, is_known: _Test) -> list[str]:
        """Return the misspellings that this sentence corrects. `accepted` has the suggestions that replaced some."""
        self._doubts += [_Doubt(word, keys, correction) for word, correction in accepted.items()]
        words = []
        for doubt in [each for each in self._doubts if _are_alike(each.keys, keys)]:
            if doubt.word in keys:
                self._doubts.remove(doubt)
            elif _is_corrected(doubt, keys, is_known):
                self._doubts.remove(doubt)
                if doubt.word not in words and is_suspect(doubt.word):
                    self._mended.append((doubt, keys))
                    words.append(doubt.word)
        return words


def _are_alike(old: list[str], new: list[str]) -> bool:
    """Whether one may be the other, edited: it has half of the other words."""
    return 2 * len(set(old).intersection(new)) >= len(set(old)) - 1


def _is_corrected(doubt: _Doubt, keys: list[str], is_known: _Test) -> bool:
    """Whether the sentence has gained a known word that is close to the one in doubt, beside a neighbour of that."""
    if doubt.correction:
        return doubt.correction in keys
    old, new = [START, *doubt.keys, END], [START, *keys, END]
    at = old.index(doubt.word)
    in_place = (
        key
        for before, key, after in zip(new, keys, new[2:], strict=False)
        if (before == old[at - 1] or after == old[at + 1]) and new.count(key) > old.count(key)
    )
    return any(_is_close(doubt.word, key) and is_known(key) for key in in_place)


def _is_close(word: str, other: str) -> bool:
    """Within a slip or two. Spelling by sound goes further astray, but keeps the start or much of the rest."""
    from rapidfuzz.distance import OSA  # Start-up need not wait for it.

    longest = max(len(word), len(other))
    by_sound = (longest + 1) // 2 if word[0] == other[0] else 2 * longest // 5
    return OSA.distance(word, other) <= max(1 + (len(word) >= _LONG_WORD), by_sound)

"""Noticing that the writer has corrected a misspelling. It is kept in memory only."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

_REMEMBERED = 64

_Test = Callable[[str], bool]


class _Doubt(NamedTuple):
    """A word that may be misspelt, in a sentence that no longer counts."""

    word: str
    keys: list[str]
    correction: str = ""
    """The word that had replaced it, if one had."""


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

    def learned(
        self, keys: list[str], accepted: Mapping[str, str], is_misspelling: Callable[[str, str], bool]
    ) -> list[str]:
        """Return the misspellings that this sentence corrects. `accepted` has the suggestions that replaced some."""
        # Any other sentence means that the writer has moved on.
        doubts = [each for each in self._doubts if _are_alike(each.keys, keys)]
        doubts += [_Doubt(word, keys, correction) for word, correction in accepted.items() if correction in keys]
        self.drop_doubts()
        words = []
        for doubt in [each for each in doubts if each.word not in keys]:
            correction = _correction(doubt, keys)
            if not correction or not is_misspelling(doubt.word, correction):
                self._doubts += [] if doubt.word in accepted else [doubt]  # The edit may be half done.
            elif doubt.word not in words:
                self._mended.append((_Doubt(doubt.word, keys, correction), keys))
                words.append(doubt.word)
        return words

    def drop_doubts(self) -> None:
        """Their text is gone, so nothing that is written later corrects it."""
        self._doubts.clear()


def _are_alike(old: list[str], new: list[str]) -> bool:
    """Whether one may be the other, edited: it has half of the other words."""
    return 2 * len(set(old).intersection(new)) >= len(set(old)) - 1


def _correction(doubt: _Doubt, keys: list[str]) -> str:
    """The word that stands in the place of the one in doubt, if the sentence is otherwise the same."""
    if doubt.correction:
        return doubt.correction if doubt.correction in keys else ""
    if len(keys) != len(doubt.keys):
        return ""
    changes = {(old, new) for old, new in zip(doubt.keys, keys, strict=True) if old != new}
    return changes.pop()[1] if len(changes) == 1 else ""

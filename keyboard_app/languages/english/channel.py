"""How likely a writer who means one word is to type another. Costs are negative natural logs."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from keyboard_app.languages.english.letters import NONE, OTHER, VOWELS, Codes, code
from keyboard_app.languages.english.sounds import Sounds, Values

_ALIKE = ["ck", "cs", "kq", "cq", "sz", "gj", "fv", "mn", "bd", "bp", "dt", "gk", "uw", "xs"]
_KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
_OFTEN_SILENT = "hwgklr"


class Costs(NamedTuple):
    vowel_for_vowel: float = 4.4
    alike_for_alike: float = 4.4
    neighbour: float = 5.6
    any_for_any: float = 6.3
    swap: float = 2.6
    vowel_missing: float = 1.2
    silent_missing: float = 2.1
    double_missing: float = 0.8
    other_missing: float = 2.7
    apostrophe_missing: float = 0.4
    vowel_extra: float = 4.6
    double_extra: float = 2.5
    other_extra: float = 5.6
    first_letter: float = 1.2
    unfinished: float = 6.4
    space_missing: float = 4.6
    any_slip: float = 0.6
    by_sound: float = 0.4
    sound_scale: float = 0.8
    """Spelling by sound costs `by_sound`, and this share of what the dictionary's habits make it cost."""
    reversal: float = 4.0
    """All that it costs to mix up b and d, which is no matter of sound or of keys."""


class Channel:
    def __init__(self, costs: Costs, sounds: Sounds) -> None:
        self.costs = costs
        self._sounds = sounds
        self._replaced = np.full((OTHER + 1, OTHER + 1), costs.any_for_any, np.float32)
        neighbours = [left + right for row in _KEY_ROWS for left, right in pairwise(row)]
        for groups, cost in (
            (neighbours, costs.neighbour),
            (_ALIKE, costs.alike_for_alike),
            ([VOWELS], costs.vowel_for_vowel),
        ):
            for group in groups:
                self._replaced[np.ix_(_codes(group), _codes(group))] = cost
        np.fill_diagonal(self._replaced, 0)
        self._missing = np.full(OTHER + 1, costs.other_missing, np.float32)
        self._missing[_codes(VOWELS)] = costs.vowel_missing
        self._missing[_codes(_OFTEN_SILENT)] = costs.silent_missing
        self._missing[code("'")] = costs.apostrophe_missing
        self._extra = np.full(OTHER + 1, costs.other_extra, np.float32)
        self._extra[_codes(VOWELS + "'")] = costs.vowel_extra

    def cost(self, typed: str, typed_codes: Codes, words: list[str], codes: Codes) -> Values:
        """Noisy channel: −ln P(typed | word), by slips in all of it or in its start, or by sound."""
        costs = self.costs
        lengths = np.count_nonzero(codes, axis=1)
        meant = codes[:, : lengths.max()].T
        edits = self._edit_costs(typed_codes, meant)
        whole = edits[lengths, np.arange(len(words))]
        edits[1:][meant == NONE] = np.inf
        start = edits.min(axis=0) + costs.unfinished
        first = costs.first_letter * (meant[0] != typed_codes[0])
        cost = np.minimum(whole, start) + first + costs.any_slip
        cost = -np.logaddexp(-cost, -costs.by_sound - costs.sound_scale * self._sounds.cost(typed, words))
        if "b" in typed or "d" in typed:
            mirrored = typed.replace("b", "d")
            cost = np.minimum(
                cost, [costs.reversal if word.replace("b", "d") == mirrored else np.inf for word in words]
            )
        return np.asarray(cost, np.float32)

    def _edit_costs(self, typed: Codes, meant: Codes) -> Values:
        """A weighted edit distance to every start of every word: row n is for their first n letters."""
        missing = self._missing[meant]
        missing[1:][meant[1:] == meant[:-1]] = self.costs.double_missing
        skipped = np.zeros((len(meant) + 1, meant.shape[1]), np.float32)
        np.cumsum(missing, axis=0, out=skipped[1:])
        earlier = row = skipped
        previous = NONE
        for letter in typed.tolist():
            new = row + (self.costs.double_extra if letter == previous else self._extra[letter])
            np.minimum(new[1:], row[:-1] + self._replaced[letter].take(meant), out=new[1:])
            if previous not in (NONE, letter):
                swapped = (meant[:-1] == letter) & (meant[1:] == previous)
                np.minimum(new[2:], earlier[:-2] + self.costs.swap, out=new[2:], where=swapped)
            # Any run of missing letters at once: the cheapest start for it, less what had been skipped by then.
            earlier, row, previous = row, np.minimum.accumulate(new - skipped, axis=0) + skipped, letter
        return row


def _codes(letters: str) -> list[int]:
    return [code(letter) for letter in letters]

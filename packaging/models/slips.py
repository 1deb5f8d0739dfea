"""Which common word some letters could be a mistake for."""

from collections.abc import Iterator
from itertools import pairwise

import regex

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_VOWELS = "aeiouy"
_CONFUSED = [*(a + b for row in _ROWS for a, b in pairwise(row)), "bd", "pq", "cs", "ck", "sz", "gj", "td", "fv", "bp"]
_INSTEAD = {
    letter: {other for group in (*_CONFUSED, _VOWELS) if letter in group for other in group} - {letter}
    for letter in "".join(_ROWS)
}
_SOUNDS = [
    (regex.compile(spelling), sound)
    for spelling, sound in (
        (r"'|^[kg](?=n)|^w(?=r)|(?<=w)h|(?<=[aeiou])gh|(?<=m)b$|(?<=[aou])w(?![aeiou])", ""),
        (r"ph", "f"),
        (r"(?:ss?|t|c)i(?=[aou])|sh", "S"),
        (r"t?ch", "C"),
        (r"s?c(?=[eiy])|z", "s"),
        (r"d?g(?=[eiy])", "j"),
        (r"qu", "kw"),
        (r"x", "ks"),
        (r"[cq]", "k"),
        (r"(?<=[^aeiou])le$", "al"),
        (r"(?<=..[^aeiou])e(?=[sd]?$)", ""),
        (r"(?<=[aeiou])y(?=[aeiou])", "Y"),
        (r"[aeiouy]+", "a"),
        (r"(.)\1+", r"\1"),
    )
]


class Slips:
    """The words that may be mistyped, with their frequencies."""

    def __init__(self, words: dict[str, float]) -> None:
        rarest_first = sorted(words.items(), key=lambda each: each[1])
        self._words = words
        self._by_sound = {_sound(word): frequency for word, frequency in rarest_first}
        self._by_rest = {word[1:]: frequency for word, frequency in rarest_first}
        self._shortened = {short: frequency for word, frequency in rarest_first for short in _shortened(word)}

    def likely(self, key: str) -> float:
        """The frequency of the commonest word that a usual slip, or spelling by sound, turns into the key."""
        meant = [self._words.get(word, 0) for word in _unslipped(key)]
        return max(*meant, self._shortened.get(key, 0), self._by_sound.get(_sound(key), 0))

    def possible(self, key: str) -> float:
        """The same for any letter added, changed or moved."""
        meant = [max(self._words.get(short, 0), self._shortened.get(short, 0)) for short in _shortened(key)]
        return max(*meant, self._by_rest.get(key[1:], 0), self.likely(key))

    def is_run_together(self, key: str, least: float) -> bool:
        """Whether it is two words of at least that frequency with the space left out."""
        halves = ((key[:at], key[at:]) for at in range(1, len(key)))
        return any(all(self._words.get(half, 0) >= least for half in pair) for pair in halves)


def _sound(key: str) -> str:
    for spelling, sound in _SOUNDS:
        key = spelling.sub(sound, key)
    return key


def _shortened(key: str) -> list[str]:
    """The first letter is seldom missed."""
    return [key[:at] + key[at + 1 :] for at in range(1, len(key))]


def _unslipped(key: str) -> Iterator[str]:
    """The key with two letters swapped back, a confused one changed, or a stray one taken out."""
    for at, letter in enumerate(key):
        before, after = key[:at], key[at + 1 :]
        yield before + after[:1] + letter + after[1:]
        yield from (before + other + after for other in _INSTEAD.get(letter, ()))
        if letter in _VOWELS or {letter, *_INSTEAD.get(letter, ())} & {before[-1:], after[:1]}:
            yield before + after

"""A list of words that also stands for their possessives and, by stems, for their other forms."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

import regex

_JOINT = regex.compile(r"[-&./_+']")
_AFTER_JOINTS = "0"
"""It sorts after the apostrophe and the hyphen, and before any letter."""
_LAST_CHARACTER = "\U0010ffff"


class WordSet:
    def __init__(self, entries: Iterable[str]) -> None:
        """An entry such as `porn*` is a stem."""
        self.words = frozenset(entries)
        self._stems = tuple(entry[:-1] for entry in self.words if entry[-1] == "*")

    def __contains__(self, key: str) -> bool:
        return key in self.words or key.startswith(self._stems)

    def ids(self, keys: Sequence[str]) -> list[int]:
        """Where its words stand among sorted keys, with their possessives."""
        found: list[int] = []
        for entry in self.words:
            first, beyond = (
                (entry[:-1], entry[:-1] + _LAST_CHARACTER) if entry[-1] == "*" else (entry, entry + _AFTER_JOINTS)
            )
            id_ = bisect_left(keys, first)
            while id_ < len(keys) and keys[id_] < beyond:
                found.append(id_)
                id_ += 1
        return found


def parts(key: str) -> list[str]:
    """A word with the stem of its possessive and what its hyphens join."""
    return [key] if key.isalpha() else [key, key.removesuffix("'s"), *_JOINT.split(key)]

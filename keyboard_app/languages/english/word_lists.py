"""What is known of English words beside the n-grams. Each list is read when it is first needed."""

import math
import re
from functools import cached_property
from pathlib import Path

from keyboard_app.files.sorted_lines import SortedLines
from keyboard_app.languages.english.rare_words import RareWords
from keyboard_app.models.files import load_model
from keyboard_app.models.ngram import NgramModel
from keyboard_app.text.words import END, START, without_accents

COMMON_START, SHORT_START = 3e-6, 4
"""Confusions are listed for letters that start words as frequent as this, if they are a word or are as few as this."""
_PREFIXES = (
    "anti auto bi bio co counter cyber de eco extra geo hyper hypo inter intra macro mega meta micro mid mini mis "
    "mono multi nano neo neuro non out over peri poly post pre pro pseudo re semi sub super trans tri ultra un under"
)
PREFIXES = frozenset(_PREFIXES.split())
"""Writers make new words with these."""
_BRITISH = re.compile(r"(?<=\w\w)[ao](?=e\w)|(?<=^h)a(?=em)|^o(?=e)|(?<=\w\w\w[iy])s(?=e[ds]?$|ing$|ation|able$)")


def americanized(key: str) -> str:
    """By the rules that technical words follow: `-aemia`, `-pnoea`, `-isation`."""
    return _BRITISH.sub(lambda found: "z" if found[0] == "s" else "", key)


class WordLists:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def rare(self) -> RareWords:
        return RareWords(self._folder / "rare.txt")

    @cached_property
    def variants(self) -> tuple[list[str], list[str]]:
        """American spellings, and the British one of each. A `~` ends one that the other country also uses."""
        keys = (self._folder / "variants.txt").read_text("utf-8").split()
        return keys[::2], keys[1::2]

    def emoji(self, prefix: str) -> dict[str, str]:
        """By name, those whose names start with `prefix`."""
        return dict(map(str.split, self._emoji.lines(self._emoji.span(prefix))))

    def confusions(self, key: str) -> dict[str, float]:
        """The words that a real word, or the start of one, gets written for, each with P(`key` | that word)."""
        if (number := self._confusions.find(key)) is None:
            return {}
        _, *fields = self._confusions.fields(number)
        return {word: math.exp(-int(cost) / 10) for word, cost in zip(fields[::2], fields[1::2], strict=True)}

    def novelty(self, key: str) -> tuple[float, float]:
        """The chance that a word of no list starts with these letters, and that it then ends."""
        letters = [START, *without_accents(key), END]
        *chances, end = (self._letters.probability(letters[at], letters[:at]) for at in range(1, len(letters)))
        return math.prod(chances), end

    @cached_property
    def _emoji(self) -> SortedLines:
        return SortedLines(self._folder / "emoji.txt")

    @cached_property
    def _confusions(self) -> SortedLines:
        return SortedLines(self._folder / "confusions.txt")

    @cached_property
    def _letters(self) -> NgramModel:
        return load_model(self._folder / "letters.model")

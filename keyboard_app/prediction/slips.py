"""Telling a misspelling from a new word."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from keyboard_app.languages.english.word_lists import WordLists
from keyboard_app.models.ngram import NgramModel
from keyboard_app.prediction.personal_distribution import PersonalDistribution
from keyboard_app.text.words import UNKNOWN, is_word

if TYPE_CHECKING:
    from keyboard_app.languages.english.speller import Speller

_NEW_WORDS = 0.002
"""Their share of running text."""
_ODDS, _NAME_ODDS = 30, 1000
USES_THAT_MAKE_A_SPELLING = 3
_LEAST_CHANCE = 4e-3
"""Of the slip itself, halved for each letter. An odd new word must not lose to a far-fetched slip."""


class Slips:
    def __init__(self, model: NgramModel, speller: Callable[[], "Speller"], lists: WordLists) -> None:
        self._model = model
        self._speller = speller
        self._lists = lists
        self.is_likely = lru_cache(maxsize=4096)(self._is_likely)

    def withholds(self, key: str, personal: PersonalDistribution, forms_in_text: Mapping[str, str]) -> bool:
        """Whether a word that the writer or the text has, but the model lacks, is too doubtful to offer."""
        if key in personal.added or not key.isascii():  # Nobody types an accent by accident.
            return False
        if personal.counts.uses(key) >= USES_THAT_MAKE_A_SPELLING:
            return False
        is_name = forms_in_text.get(key, key) not in (key, UNKNOWN) or personal.has_capitals(key)
        return any(self.is_likely(part, is_name) for part in key.removesuffix("'s").split("-"))

    def _is_likely(self, key: str, is_name: bool = False) -> bool:
        """Whether, in any context, it is far likelier to be a known word misspelled than a word of no list."""
        vocabulary, frequencies = self._model.vocabulary, self._model.frequencies
        if not is_word(key) or vocabulary.id(key) is not None or self._lists.rare.find(key):
            return False
        meant = self._speller().corrections(key, [vocabulary.keys], frequencies)
        least = _LEAST_CHANCE / 2 ** len(key)
        close = (
            weight
            for id_, weight in meant.items()
            if weight > least * frequencies.item(id_) and not (is_name and vocabulary.forms[id_].islower())
        )
        begun, end = self._lists.novelty(key)
        return sum(close) > (_NAME_ODDS if is_name else _ODDS) * _NEW_WORDS * begun * end

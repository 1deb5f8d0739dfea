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
_ODDS = 10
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
        if forms_in_text.get(key, key) not in (key, UNKNOWN) or personal.is_established(key):
            return False
        return any(map(self.is_likely, key.removesuffix("'s").split("-")))

    def _is_likely(self, key: str) -> bool:
        """Whether, in any context, it is far likelier to be a known word misspelled than a word of no list."""
        if not is_word(key) or self._model.vocabulary.id(key) is not None or self._lists.rare.find(key):
            return False
        frequencies = self._model.frequencies
        meant = self._speller().corrections(key, [self._model.vocabulary.keys], frequencies)
        least = _LEAST_CHANCE / 2 ** len(key)
        close = (weight for id_, weight in meant.items() if weight > least * frequencies.item(id_))
        begun, end = self._lists.novelty(key)
        return sum(close) > _ODDS * _NEW_WORDS * begun * end

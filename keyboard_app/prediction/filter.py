"""What is kept out of suggestions: marks, obscenities, forgotten words and slips."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.languages.language import Language
from keyboard_app.models.ngram import NgramModel
from keyboard_app.prediction.context import Context
from keyboard_app.prediction.personal_distribution import PersonalDistribution


class Held(NamedTuple):
    """Sensitive words with their probabilities, in the order of their ids."""

    ids: NDArray[np.intp]
    probabilities: NDArray[np.float32]


class SuggestionFilter:
    def __init__(self, model: NgramModel, language: Language, is_on: Callable[[], bool]) -> None:
        blocked = language.blocked_words()
        self.is_on = is_on
        """Whether obscenities are kept out. All else always is."""
        self._blocked = set(blocked)
        ids = map(model.vocabulary.id, blocked)
        self._blocked_ids = np.array([id_ for id_ in ids if id_ is not None], np.intp)
        self._marks = np.flatnonzero(~model.vocabulary.is_word)

    def hide(self, probabilities: NDArray[np.float32], personal: PersonalDistribution, context: Context) -> Held:
        """Set to zero what is known beforehand to be unwanted, and return the sensitive words among that."""
        if self.is_on():
            added = probabilities[personal.added_ids]
            probabilities[self._blocked_ids] = 0
            probabilities[personal.added_ids] = added
        probabilities[self._marks] = 0
        if personal.forgotten_ids:
            probabilities[personal.forgotten_ids] = 0
        return Held(np.empty(0, np.intp), np.empty(0, np.float32))

    def is_sensitive(self, key: str, personal: PersonalDistribution, context: Context) -> bool:
        """Whether a word is offered here only once enough of its letters have been typed."""
        return False

    def bans(self, key: str, personal: PersonalDistribution) -> bool:
        return key in personal.forgotten or (self.is_on() and key in self._blocked and key not in personal.added)

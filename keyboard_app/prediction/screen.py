"""What is kept out of suggestions: marks, obscenities, forgotten words and slips."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from keyboard_app.languages.language import Language
from keyboard_app.models.ngram import NgramModel
from keyboard_app.prediction.slips import Slips
from keyboard_app.prediction.writer import Writer
from keyboard_app.text.words import UNKNOWN


class Screen:
    def __init__(self, model: NgramModel, language: Language) -> None:
        blocked = language.blocked_words()
        self.filtered = True
        self._slips = None if language.composes else Slips(model)
        self._blocked = set(blocked)
        slots = map(model.vocabulary.id, blocked)
        self._blocked_slots = np.array([slot for slot in slots if slot is not None], np.intp)
        self._marks = np.flatnonzero(~model.vocabulary.is_word)

    def hide(self, probabilities: NDArray[np.float32], writer: Writer) -> None:
        """Set to zero what is known beforehand to be unwanted."""
        if self.filtered:
            added = probabilities[writer.added_slots]
            probabilities[self._blocked_slots] = 0
            probabilities[writer.added_slots] = added
        probabilities[self._marks] = 0
        if writer.forgotten_slots:
            probabilities[writer.forgotten_slots] = 0

    def bans(self, key: str, writer: Writer) -> bool:
        return key in writer.forgotten or (self.filtered and key in self._blocked and key not in writer.added)

    def withholds(self, key: str, writer: Writer, forms_in_text: Mapping[str, str]) -> bool:
        """The same for a word that the model lacks. It costs more, so only winners are asked about."""
        if self.bans(key, writer):
            return True
        if key in writer.added or not self._slips:
            return False
        if forms_in_text.get(key, key) not in (key, UNKNOWN) or writer.is_established(key):
            return False
        return self._slips.resembles_common_word(key)

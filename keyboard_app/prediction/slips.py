"""Telling a slip of the fingers from a new word."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

import numpy as np

from keyboard_app.models.ngram import NgramModel
from keyboard_app.prediction.personal_distribution import PersonalDistribution
from keyboard_app.text.words import UNKNOWN

_COMMON_WORDS = 15_000
_LONG_WORD = 8


class Slips:
    def __init__(self, model: NgramModel) -> None:
        self._model = model
        self.resembles_common_word = lru_cache(maxsize=4096)(self._resembles_common_word)

    def withholds(self, key: str, personal: PersonalDistribution, forms_in_text: Mapping[str, str]) -> bool:
        if key in personal.added or not key.isascii():  # Nobody types an accent by accident.
            return False
        if forms_in_text.get(key, key) not in (key, UNKNOWN) or personal.is_established(key):
            return False
        return self.resembles_common_word(key)

    def _resembles_common_word(self, key: str) -> bool:
        # Imported here so that a cold start does not pay for it.
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extractOne

        edits = 1 if len(key) < _LONG_WORD else 2
        return any(
            extractOne(key, self._common_by_length.get(length, []), scorer=OSA.distance, score_cutoff=edits)
            for length in range(len(key) - edits, len(key) + edits + 1)
        )

    @cached_property
    def _common_by_length(self) -> dict[int, list[str]]:
        vocabulary = self._model.vocabulary
        frequencies = self._model.frequencies * vocabulary.is_word
        by_length: dict[int, list[str]] = {}
        for id_ in np.argsort(-frequencies)[:_COMMON_WORDS].tolist():
            by_length.setdefault(len(vocabulary.keys[id_]), []).append(vocabulary.keys[id_])
        return by_length

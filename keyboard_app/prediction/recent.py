"""The words used a moment ago in this text, which are likely to come again."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.personal.learnable import learnable
from keyboard_app.prediction.context import Context
from keyboard_app.prediction.lexicon import Lexicon, Slots
from keyboard_app.text.words import UNKNOWN, is_word

_FULL_WORD_WEIGHT = 0.07
_HALF_WORDS = 40
_FULL_PAIR_WEIGHT = 0.25
_HALF_PAIRS = 3
_FADING_WORDS = 60


class Echo(NamedTuple):
    """Probability for words of this text. A slot may occur several times."""

    slots: Slots
    probabilities: NDArray[np.float32]
    lexicon: Lexicon
    """With the words that only this text has."""
    forms: dict[str, str]
    """How this text spells the words that the model lacks; `UNKNOWN` for those that only opened a sentence."""


class _Read(NamedTuple):
    slots: list[int]
    """-1 for what is no word, or no word of the model's."""
    strangers: list[tuple[int, str, str]]
    """The place, key and form of each word that the model lacks."""


class RecentWords:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._read_finished = lru_cache(maxsize=512)(self._read)

    def clear(self) -> None:
        self._read_finished.cache_clear()

    def echo(self, context: Context, lexicon: Lexicon) -> Echo | None:
        *finished, unfinished = context.sentences
        sentences = [*map(self._read_finished, finished), self._read(unfinished)]
        slots = np.fromiter(chain.from_iterable(sentence.slots for sentence in sentences), np.intp)
        strangers: list[tuple[int, str]] = []
        forms: dict[str, str] = {}
        start = 0
        for sentence in sentences:
            for place, key, form in sentence.strangers:
                strangers.append((start + place, key))
                if form != UNKNOWN or key not in forms:
                    forms[key] = form
            start += len(sentence.slots)
        if strangers:
            lexicon = lexicon.extended(key for key in forms if lexicon.slot(key) is None)
            slots[[place for place, _ in strangers]] = np.array([lexicon.slot(key) for _, key in strangers])

        # The last word is left out, since it seldom comes twice in a row.
        places = np.flatnonzero(slots[:-1] >= 0)
        if not len(places):
            return None
        strengths = 1 / (_FADING_WORDS + len(slots) - places).astype(np.float32)
        probabilities = strengths * (_weight(_FULL_WORD_WEIGHT, len(places), _HALF_WORDS) / strengths.sum())
        if slots[-1] >= 0:
            paired = strengths * (slots[places - 1] == slots[-1])
            if pairs := int(np.count_nonzero(paired)):
                probabilities += paired * (_weight(_FULL_PAIR_WEIGHT, pairs, _HALF_PAIRS) / paired.sum())
        return Echo(slots[places], probabilities, lexicon, forms)

    def _read(self, text: str) -> _Read:
        keys, forms = learnable(text)
        read = _Read([-1], [])
        for key, form in zip(keys, forms, strict=True):
            slot = self._vocabulary.id(key) if is_word(key) else -1
            if slot is None:
                read.strangers.append((len(read.slots), key, form))
            read.slots.append(-1 if slot is None else slot)
        return read


def _weight(full: float, evidence: int, half: int) -> float:
    return full * evidence / (evidence + half)

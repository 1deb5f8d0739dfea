"""The words used a moment ago in this text, which are likely to come again."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.languages.language import Language
from keyboard_app.models.ngram import NgramModel
from keyboard_app.personal.learnable import hide_secrets
from keyboard_app.prediction.context import Context
from keyboard_app.prediction.lexicon import Layer, Lexicon, Slots
from keyboard_app.text.sentences import split_sentences
from keyboard_app.text.words import UNKNOWN, is_word

_WORD_WEIGHT = 0.014
_HALF_WORDS = 15
_PAIR_WEIGHT = 0.055
_HALF_PAIRS = 3
_FADING_WORDS = 30
_BOOST = 0.3
_RARE = 1e-5

_NO_WORD = -1


class _Token(NamedTuple):
    key: str
    form: str
    slot: int | None
    """None for a word that the model lacks."""


class Topic:
    """The words of some text, the latest counting most."""

    def __init__(self, tokens: list[_Token], lexicon: Lexicon, frequencies: NDArray[np.float32]) -> None:
        strangers = [token for token in tokens if token.slot is None]
        self.forms = {token.key: token.form for token in sorted(strangers, key=lambda token: token.form != UNKNOWN)}
        """How this text spells the words that the model lacks; `UNKNOWN` for those that only opened a sentence."""
        self.lexicon = lexicon.extended(key for key in self.forms if lexicon.slot(key) is None)
        slots: Slots = np.array([self.lexicon.slot(key) if slot is None else slot for key, _, slot in tokens])
        places = np.flatnonzero(slots != _NO_WORD)
        self._before = slots[places - 1]
        self._strengths = 1 / (_FADING_WORDS + len(slots) - places)
        self._slots, self._which = np.unique(slots[places], return_inverse=True)
        self._words = self._layer(self._strengths, _WORD_WEIGHT * _evidence(len(places), _HALF_WORDS))

        self.known = self._slots[: self._slots.searchsorted(len(frequencies))]
        shares = self._words.shares[: len(self.known)] * (self._words.weight / _WORD_WEIGHT)
        self.boosts = np.sqrt(1 + _BOOST * shares / (frequencies[self.known] + _RARE))
        """A factor on what the model gives each of the `known` words. Rare words gain most."""

    def layers(self, last_key: str) -> Iterator[Layer]:
        """What followed the last word earlier in the text, if anything did; then all of its words."""
        slot = self.lexicon.slot(last_key)
        if slot is not None and (pairs := int(np.count_nonzero(follows := self._before == slot))):
            yield self._layer(self._strengths * follows, _PAIR_WEIGHT * _evidence(pairs, _HALF_PAIRS))
        yield self._words

    def _layer(self, strengths: NDArray[np.float64], weight: float) -> Layer:
        totals = np.bincount(self._which, strengths)
        return Layer(weight, self._slots, (totals / totals.sum()).astype(np.float32))


class RecentWords:
    """Works out a topic once a sentence, and again when the sentence gains a rare word."""

    def __init__(self, model: NgramModel, language: Language) -> None:
        self._model = model
        self._language = language
        self._tokens = lru_cache(maxsize=512)(self._read)
        self._is_rare = lru_cache(maxsize=4096)(self._look_up)
        self._topic = lru_cache(maxsize=1)(self._make_topic)

    def topic(self, context: Context, lexicon: Lexicon) -> Topic | None:
        rare: tuple[_Token, ...] = ()
        if any(map(self._is_rare, context.keys)):
            rare = tuple(token for token in self._read(context.sentence) if self._is_rare(token.key))
        return self._topic(context.earlier, rare, lexicon)

    def _make_topic(self, earlier: str, rare: tuple[_Token, ...], lexicon: Lexicon) -> Topic | None:
        gap = _Token(UNKNOWN, UNKNOWN, _NO_WORD)
        tokens = [
            token for sentence in split_sentences(hide_secrets(earlier)) for token in (gap, *self._tokens(sentence))
        ]
        tokens += [each for token in rare for each in (gap, token)]
        if all(token.slot == _NO_WORD for token in tokens):
            return None
        return Topic(tokens, lexicon, self._model.frequencies)

    def _read(self, sentence: str) -> list[_Token]:
        find = self._model.vocabulary.id
        tokens = zip(*self._language.learnable(sentence), strict=True)
        return [_Token(key, form, find(key) if is_word(key) else _NO_WORD) for key, form in tokens]

    def _look_up(self, key: str) -> bool:
        slot = self._model.vocabulary.id(key)
        return is_word(key) and (slot is None or self._model.frequencies.item(slot) < 2 * _RARE)


def _evidence(count: int, half: int) -> float:
    return count / (count + half)

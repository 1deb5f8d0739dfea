"""A cache language model: the words used a moment ago in this text are likely to come again."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.languages.language import Language
from keyboard_app.models.ngram import NgramModel
from keyboard_app.personal.secrets import hide_secrets
from keyboard_app.prediction.context import Context
from keyboard_app.prediction.interpolation import Component
from keyboard_app.prediction.lexicon import Lexicon, WordIds
from keyboard_app.text.joined import is_own_word
from keyboard_app.text.sentences import split_sentences
from keyboard_app.text.words import UNKNOWN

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
    id_: int | None
    """None for a word that the model lacks."""


class CacheModel:
    """The words of some text, the latest counting most."""

    def __init__(self, tokens: list[_Token], lexicon: Lexicon, frequencies: NDArray[np.float32]) -> None:
        unknown = [token for token in tokens if token.id_ is None]
        self.forms = {token.key: token.form for token in sorted(unknown, key=lambda token: token.form != UNKNOWN)}
        """How this text spells the words that the model lacks; `UNKNOWN` for those that only opened a sentence."""
        self.lexicon = lexicon.extended(key for key in self.forms if lexicon.id(key) is None)
        ids: WordIds = np.array([self.lexicon.id(key) if id_ is None else id_ for key, _, id_ in tokens])
        places = np.flatnonzero(ids != _NO_WORD)
        self._before = ids[places - 1]
        self._recency = 1 / (_FADING_WORDS + len(ids) - places)
        self._ids, self._which = np.unique(ids[places], return_inverse=True)
        self._words = self._component(self._recency, _WORD_WEIGHT * _evidence(len(places), _HALF_WORDS))

        self.known = self._ids[: self._ids.searchsorted(len(frequencies))]
        shares = self._words.probabilities[: len(self.known)] * (self._words.weight / _WORD_WEIGHT)
        self.boosts = np.sqrt(1 + _BOOST * shares / (frequencies[self.known] + _RARE))
        """Unigram rescaling of the `known` words, √(1 + b·cache/general), by which rare ones gain most."""

    def components(self, last_key: str) -> Iterator[Component]:
        """What followed the last word earlier in the text, if anything did; then all of its words."""
        id_ = self.lexicon.id(last_key)
        if id_ is not None and (pairs := int(np.count_nonzero(follows := self._before == id_))):
            yield self._component(self._recency * follows, _PAIR_WEIGHT * _evidence(pairs, _HALF_PAIRS))
        yield self._words

    def _component(self, recency: NDArray[np.float64], weight: float) -> Component:
        totals = np.bincount(self._which, recency)
        return Component(weight, self._ids, (totals / totals.sum()).astype(np.float32))


class CacheBuilder:
    """Works out a cache once a sentence, and again when the sentence gains a rare word."""

    def __init__(self, model: NgramModel, language: Language) -> None:
        self._model = model
        self._language = language
        self._tokens = lru_cache(maxsize=512)(self._read)
        self._is_rare = lru_cache(maxsize=4096)(self._look_up)
        self._cached = lru_cache(maxsize=1)(self._make_cache)

    def cache(self, context: Context, lexicon: Lexicon) -> CacheModel | None:
        rare: tuple[_Token, ...] = ()
        if any(map(self._is_rare, context.own_keys)):
            rare = tuple(token for token in self._read(context.sentence) if self._is_rare(token.key))
        return self._cached(context.earlier, rare, lexicon)

    def _make_cache(self, earlier: str, rare: tuple[_Token, ...], lexicon: Lexicon) -> CacheModel | None:
        gap = _Token(UNKNOWN, UNKNOWN, _NO_WORD)
        tokens = [
            token for sentence in split_sentences(hide_secrets(earlier)) for token in (gap, *self._tokens(sentence))
        ]
        tokens += [each for token in rare for each in (gap, token)]
        if all(token.id_ == _NO_WORD for token in tokens):
            return None
        return CacheModel(tokens, lexicon, self._model.frequencies)

    def _read(self, sentence: str) -> list[_Token]:
        find = self._model.vocabulary.id
        tokens = zip(*self._language.learnable(sentence), strict=True)
        return [_Token(key, form, find(key) if is_own_word(key) else _NO_WORD) for key, form in tokens]

    def _look_up(self, key: str) -> bool:
        id_ = self._model.vocabulary.id(key)
        return is_own_word(key) and (id_ is None or self._model.frequencies.item(id_) < 2 * _RARE)


def _evidence(count: int, half: int) -> float:
    return count / (count + half)

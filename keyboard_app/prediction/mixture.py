"""The probability of every word after one context. Each further letter only filters it."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.models.ngram import NgramModel
from keyboard_app.prediction.cache import CacheModel
from keyboard_app.prediction.context import Context
from keyboard_app.prediction.filter import SuggestionFilter
from keyboard_app.prediction.interpolation import coefficients
from keyboard_app.prediction.lexicon import WordIds
from keyboard_app.prediction.personal_distribution import PersonalDistribution
from keyboard_app.prediction.slips import Slips
from keyboard_app.prediction.spelling_variants import Spelling
from keyboard_app.text.words import NUMBER, UNKNOWN, fold

Probabilities = NDArray[np.float32]
Word = int | str
"""Its id, or its usual spelling if it has none."""
Words = tuple[Word, ...]
"""One word, or two that ran together."""

_FEW = 8
_NOUN_LIFT = 0.5
_PERSONAL_BELOW = 0.3


class General(NamedTuple):
    """What the general model expects after one context."""

    ngrams: NgramModel
    counted: Probabilities
    neural: Probabilities | None = None
    """The network's blend of `counted`, which takes its place."""
    spelling: Spelling = Spelling()


class Shares(NamedTuple):
    """Where one word's probability came from."""

    general: float
    personal: float
    recent: float


class Mixture:
    """Interpolates, from the top down: the cache, the writer's trigrams, bigrams and unigrams, and the general model.

    The general model is first rescaled by how much the writer and this text use each word.
    """

    def __init__(
        self,
        general: General,
        context: Context,
        personal: PersonalDistribution,
        cache: CacheModel | None,
        filter_: SuggestionFilter,
        slips: Slips | None = None,
    ) -> None:
        self.context = context
        self.personal = personal
        self._ngrams, self.counted, self.neural, self.spelling = general
        self.lexicon = cache.lexicon if cache else personal.lexicon
        self._cache = cache
        self._filter = filter_
        self._slips = slips
        self.general = self.counted if self.neural is None else self.neural

        cached = [*cache.components(context.own_keys[-1])] if cache else []
        components = cached + personal.components(context.own_keys)
        *factors, self._unigram_factor, self._general_factor = coefficients(
            [*(each.weight for each in components), personal.unigram_weight]
        )
        terms = [(each.ids, factor * each.probabilities) for each, factor in zip(components, factors, strict=True)]
        self._cache_terms, self._personal_terms = terms[: len(cached)], terms[len(cached) :]

        self.probabilities = np.empty(self.lexicon.size, np.float32)
        """Zero for what must not be offered."""
        self.probabilities[len(self.general) :] = 0
        scaled = self.probabilities[: len(self.general)]
        np.multiply(self.general, 1 if personal.unigram_scale is None else personal.unigram_scale, out=scaled)
        if cache:
            scaled[cache.known] *= cache.boosts
        if cache or personal.unigram_weight:
            self._general_factor /= total(scaled)
            scaled *= self._general_factor
        if personal.unigram_weight:
            self.probabilities[: len(personal.unigrams)] += self._unigram_factor * personal.unigrams
        for ids, values in terms:
            self.probabilities[ids] += values
        self._held = filter_.hide(self.probabilities, personal, context)

    def probability(self, key: str) -> float:
        """Of any token, whether or not it may be offered."""
        id_ = self.lexicon.id(key)
        return 0.0 if id_ is None else self.probabilities.item(id_) or sum(self.shares(id_))

    def begun(self, prefix: str) -> float:
        """The probability of all that may be offered for some letters."""
        return sum(total(self.probabilities[span]) for span in self.lexicon.spans(prefix))

    @property
    def follows_a_number(self) -> bool:
        return self.context.keys[-1] == NUMBER

    def is_noun(self, key: str) -> bool:
        """Whether it follows `the` as often as it comes anywhere. A word that the model lacks mostly is one."""
        return self._ngrams.probability(key, ["the"]) > _NOUN_LIFT * self.frequency(key)

    def frequency(self, key: str) -> float:
        """In the general model, whatever the context."""
        id_ = self._ngrams.vocabulary.id(key)
        return 0.0 if id_ is None else self._ngrams.frequencies.item(id_)

    @cached_property
    def openness(self) -> float:
        """How much likelier than usual a word without n-grams is here."""
        return self._general_factor * self._ngrams.backoff(self.context.keys)

    def shares(self, id_: int) -> Shares:
        """They add up to the probability. What rescaling adds to a word is credited to its cause."""
        scale, unigrams = self.personal.unigram_scale, self.personal.unigrams
        plain = scaled = boosted = 0.0
        if id_ < len(self.general):
            plain = self._general_factor * self.general.item(id_)
            scaled = boosted = plain if scale is None else plain * scale.item(id_)
            if self._cache:
                boosted *= _sum_at(id_, [(self._cache.known, self._cache.boosts)]) or 1
        unigram = self._unigram_factor * unigrams.item(id_) if id_ < len(unigrams) else 0.0
        personal = unigram + _sum_at(id_, self._personal_terms) + max(0.0, scaled - plain)
        return Shares(min(plain, scaled), personal, _sum_at(id_, self._cache_terms) + boosted - scaled)

    def is_personal(self, id_: int) -> bool:
        if id_ >= len(self.personal.unigrams) or not self.personal.unigrams.item(id_):
            return False  # It may stand in this text, but so does what was pasted.
        if id_ >= len(self.general):
            return True
        return self._general_factor * self.general.item(id_) < self.probabilities.item(id_) * _PERSONAL_BELOW

    def bans(self, text: str) -> bool:
        """For text without spaces, where a forgotten 北京 must not come back inside 去北京."""
        if self._filter.bans(text, self.personal):
            return True
        spans = combinations(range(len(text) + 1), 2) if self.personal.forgotten else ()
        return any(text[start:end] in self.personal.forgotten for start, end in spans if end - start > 1)

    def withholds(self, word: Word) -> bool:
        """Whether a word that the model lacks must not be offered. It costs more, so only winners are asked about."""
        if isinstance(word, int) and word < len(self.general):
            return False
        key, forms = self.key(word), self._cache.forms if self._cache else {}
        if self._filter.bans(key, self.personal) or (self._filter.is_strict and self.is_sensitive(key)):
            return True
        return isinstance(word, int) and self._slips is not None and self._slips.withholds(key, self.personal, forms)

    def held_among(self, ids: slice) -> Iterator[tuple[int, float]]:
        """The sensitive words that were set to zero, with their probabilities."""
        found = slice(*self._held.ids.searchsorted((ids.start, ids.stop)))
        return zip(self._held.ids[found].tolist(), self._held.probabilities[found].tolist(), strict=True)

    def is_improper(self, key: str) -> bool:
        """Whether it is a real word that only the filter keeps back."""
        is_obscene = self._filter.bans(key, self.personal) and key not in self.personal.forgotten
        return is_obscene or self.is_sensitive(key)

    def is_sensitive(self, *words: Word) -> bool:
        """Whether any is, in its place after those before it."""
        context = self.context
        for key in map(self.key, words):
            if self._filter.is_sensitive(key, self.personal, context):
                return True
            context = context._replace(keys=[*context.keys, key])
        return False

    def key(self, word: Word) -> str:
        return fold(word) if isinstance(word, str) else self.lexicon.key(word)

    @cached_property
    def starts_with_capital(self) -> bool:
        return self.context.starts_sentence and not self.personal.truecaser.starts_in_lower_case(self.context.earlier)

    def form(self, word: Word) -> str:
        """How a word is spelled here, but for the capital of a sentence's start."""
        if isinstance(word, str):
            return word
        key = self.lexicon.key(word)
        form = self.personal.truecaser.form(word, key, self.context.keys[-1], self.counted)
        form = form or (self._cache.forms.get(key, UNKNOWN) if self._cache else UNKNOWN)
        return self.personal.truecaser.new_form(key) if form == UNKNOWN else form


def _sum_at(id_: int, parts: list[tuple[WordIds, Probabilities]]) -> float:
    return sum(float(values[ids == id_].sum()) for ids, values in parts)


def total(values: Probabilities) -> float:
    """Several times quicker than `sum`, which takes care over rounding that is not needed here."""
    return float(np.einsum("i->", values))


def likeliest_first(weights: Probabilities) -> Iterator[tuple[int, float]]:
    """The places and values of the weights above zero, in falling order."""
    weights = weights.copy()
    # A few passes for the largest beat a sort, and callers seldom want more.
    for _ in range(min(_FEW, len(weights))):
        place = int(weights.argmax())
        if (weight := weights.item(place)) <= 0:
            return
        yield place, weight
        weights[place] = 0
    wanted = 8 * _FEW
    while weights.any():
        floor = np.partition(weights, -wanted)[-wanted] if wanted < len(weights) else 0
        places = np.flatnonzero((weights >= floor) & (weights > 0))
        for place in places[np.argsort(-weights[places], kind="stable")].tolist():
            yield place, weights.item(place)
        weights[places] = 0
        wanted *= 8

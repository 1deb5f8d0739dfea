"""The writer's own n-gram distributions, and the interpolation weights that they earn."""

import math
from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.models.ngram import NgramModel
from keyboard_app.personal.profile import Profile
from keyboard_app.prediction.interpolation import coefficients
from keyboard_app.text.words import END, START, UNKNOWN

ORDERS = (1, 2, 3)

# By order: the odds of λ given endless evidence, and the evidence that earns half of them.
_FULL_ODDS = {1: 0.04, 2: 0.8, 3: 1.5}
_HALF_EVIDENCE = {1: 300.0, 2: 30.0, 3: 6.0}
_DISCOUNT = 0.78
_LINK_DISCOUNT = 1.2
_LEARNING_RATE = 0.02
_MAX_LOG_ODDS = 3.0
_MAX_SCORED_WORDS = 60


class PersonalNgrams(NamedTuple):
    """What followed one context in the writer's own sentences."""

    order: int
    weight: float
    """Its λ."""
    evidence: float
    """The sum of its discounted, faded counts."""
    ids: NDArray[np.int64]
    """As the writer's `Counts` number the words."""
    probabilities: NDArray[np.float32]

    def probability(self, id_: int) -> float:
        index = int(self.ids.searchsorted(id_))
        return self.probabilities.item(index) if index < len(self.ids) and self.ids[index] == id_ else 0.0


def personal_ngrams(profile: Profile, language: str, context: Sequence[str]) -> PersonalNgrams | None:
    """Absolute discounting: p(w) ∝ c(w) − D. With evidence n from T words, λ/(1 − λ) = e^θ·full·n/(n + half + D·T)."""
    counts = profile.counts[language]
    followers = counts.after(*context)
    if not followers.size:
        return None
    order = len(context) + 1
    faded = followers.faded_counts(counts.clock, _DISCOUNT)
    evidence = float(faded.sum())
    reserved = _HALF_EVIDENCE[order] + _DISCOUNT * followers.size
    log_odds = _clipped(profile.weight_log_odds[language, order])
    odds = math.exp(log_odds) * _FULL_ODDS[order] * evidence / (evidence + reserved)
    weight = odds / (1 + odds)
    if order == ORDERS[-1] and context[-1] in (START, END):
        # A link: the general model knows nothing of the line before, so a habit counts whatever θ has become.
        weight = max(weight, (int(followers.counts.max()) - _LINK_DISCOUNT) / (int(followers.counts.sum()) + 1))
    return PersonalNgrams(order, weight, evidence, followers.keys, faded / evidence)


def higher_orders(profile: Profile, language: str, keys: Sequence[str]) -> Iterator[PersonalNgrams]:
    """The bigrams after the last word, then the trigrams after the last two. One sentence's end starts the next."""
    for context in ([START] if keys[-1] == END else keys[-1:], keys[-2:])[: len(keys)]:
        if not (found := personal_ngrams(profile, language, context)):
            return
        yield found


def weight_steps(model: NgramModel, profile: Profile, language: str, keys: Sequence[str]) -> dict[int, float]:
    """One step of gradient ascent for each order's θ, on a sentence that is not in the counts.

    With tᵢ the terms that add up to a word's probability P: ∂ log P/∂θᵢ = ((1 − λᵢ)·tᵢ − λᵢ·Σ_{j>i} tⱼ)/P.
    """
    unigrams = personal_ngrams(profile, language, ())
    if not unigrams:
        return {}
    steps = dict.fromkeys(ORDERS, 0.0)
    context = [START]
    for key in keys[:_MAX_SCORED_WORDS]:
        id_ = profile.counts[language].ids.get(key, -1)
        orders = [unigrams, *higher_orders(profile, language, context)][::-1]
        general = 0.0 if model.vocabulary.id(key) is None else model.probability(key, context)
        probabilities = [*(each.probability(id_) for each in orders), general]
        terms = [*map(mul, coefficients(each.weight for each in orders), probabilities)]
        if (whole := sum(terms)) > 0 and key != UNKNOWN:
            for at, each in enumerate(orders):
                gradient = ((1 - each.weight) * terms[at] - each.weight * sum(terms[at + 1 :])) / whole
                steps[each.order] += _LEARNING_RATE * gradient
        context.append(key)
    # Past its limit θ changes nothing, so it must not pile up there.
    log_odds = {order: profile.weight_log_odds[language, order] for order in ORDERS}
    return {order: _clipped(log_odds[order] + step) - log_odds[order] for order, step in steps.items()}


def _clipped(log_odds: float) -> float:
    return max(-_MAX_LOG_ODDS, min(_MAX_LOG_ODDS, log_odds))

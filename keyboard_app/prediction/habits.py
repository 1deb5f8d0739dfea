"""What the writer's own counts predict, and how far that is trusted."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.models.ngram import NgramModel
from keyboard_app.personal.profile import Profile
from keyboard_app.text.words import START, UNKNOWN

ORDERS = (1, 2, 3)

# By order: the odds that well-used counts get against all that lies below them, and the evidence for half of that.
_FULL_ODDS = {1: 0.04, 2: 0.8, 3: 1.5}
_HALF_EVIDENCE = {1: 300.0, 2: 30.0, 3: 6.0}
_DISCOUNT = 0.78
_TRUST_RATE = 0.02
_TRUST_LIMIT = 3.0
_MAX_JUDGED_WORDS = 60


class Habit(NamedTuple):
    """What followed one context in the writer's own sentences."""

    order: int
    weight: float
    """The share of the probability that it takes from all that lies below it."""
    evidence: float
    ids: NDArray[np.int64]
    shares: NDArray[np.float32]

    def share(self, id_: int) -> float:
        index = int(self.ids.searchsorted(id_))
        return self.shares.item(index) if index < len(self.ids) and self.ids[index] == id_ else 0.0


def habit(profile: Profile, language: str, context: Sequence[str]) -> Habit | None:
    counts = profile.counts[language]
    followers = counts.after(*context)
    if not followers.size:
        return None
    order = len(context) + 1
    strengths = followers.strengths(counts.clock, _DISCOUNT)
    evidence = float(strengths.sum())
    trust = _limited(profile.trust[language, order])
    doubt = _HALF_EVIDENCE[order] + _DISCOUNT * followers.size
    odds = math.exp(trust) * _FULL_ODDS[order] * evidence / (evidence + doubt)
    return Habit(order, odds / (1 + odds), evidence, followers.keys, strengths / evidence)


def phrase_habits(profile: Profile, language: str, keys: Sequence[str]) -> Iterator[Habit]:
    """The habits after the last word and after the last two."""
    for length in range(1, min(len(keys) + 1, len(ORDERS))):
        if not (found := habit(profile, language, keys[-length:])):
            return
        yield found


def trust_steps(model: NgramModel, profile: Profile, language: str, keys: Sequence[str]) -> dict[int, float]:
    """How each order's trust should move, judged by a sentence that is not in the counts.

    A step of gradient ascent on the sentence's log probability: an order gains when it earns more than its weight.
    """
    counts = profile.counts[language]
    words = habit(profile, language, ())
    if not words:
        return {}
    steps = dict.fromkeys(ORDERS, 0.0)
    context = [START]
    for key in keys[:_MAX_JUDGED_WORDS]:
        id_ = counts.ids.get(key, -1)
        habits = [words, *phrase_habits(profile, language, context)]
        known = model.vocabulary.id(key) is not None
        below = [model.probability(key, context) if known else 0.0]
        for each in habits:
            below.append(each.weight * each.share(id_) + (1 - each.weight) * below[-1])
        if below[-1] > 0 and key != UNKNOWN:
            reach = 1 / below[-1]
            for each, lower in zip(reversed(habits), reversed(below[:-1]), strict=True):
                steps[each.order] += _TRUST_RATE * reach * each.weight * (1 - each.weight) * (each.share(id_) - lower)
                reach *= 1 - each.weight
        context.append(key)
    # Past its limit trust changes nothing, so it must not pile up there.
    trust = {order: profile.trust[language, order] for order in ORDERS}
    return {order: _limited(trust[order] + step) - trust[order] for order, step in steps.items()}


def _limited(trust: float) -> float:
    return max(-_TRUST_LIMIT, min(_TRUST_LIMIT, trust))

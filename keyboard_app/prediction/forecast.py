"""The probability of every word after one context. Each further letter only filters it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.prediction.context import Context
from keyboard_app.prediction.lexicon import Slots
from keyboard_app.prediction.recent import Topic
from keyboard_app.prediction.screen import Screen
from keyboard_app.prediction.writer import Writer
from keyboard_app.text.case import capitalize
from keyboard_app.text.words import UNKNOWN

Probabilities = NDArray[np.float32]

_FEW = 8
_PERSONAL_BELOW = 0.3


class Shares(NamedTuple):
    """Where one word's probability came from."""

    general: float
    personal: float
    recent: float


class Forecast:
    """The general model, bent to the writer's taste and topic; over it their words, their phrases, and this text."""

    def __init__(
        self,
        counted: Probabilities,
        neural: Probabilities | None,
        context: Context,
        writer: Writer,
        topic: Topic | None,
        screen: Screen,
    ) -> None:
        """The general model is the n-grams' `counted`, unless the network has made a `neural` blend of it."""
        self.context = context
        self.writer = writer
        self.counted = counted
        self.neural = neural
        self.lexicon = topic.lexicon if topic else writer.lexicon
        self._topic = topic
        self._screen = screen
        self._general = general = counted if neural is None else neural

        rest = 1.0
        self._recent: list[tuple[Slots, Probabilities]] = []
        self._phrases: list[tuple[Slots, Probabilities]] = []
        for parts, layers in (
            (self._recent, topic.layers(context.keys[-1]) if topic else ()),
            (self._phrases, writer.phrase_layers(context.keys)),
        ):
            for weight, slots, shares in layers:
                parts.append((slots, rest * weight * shares))
                rest *= 1 - weight
        self._own_scale = rest

        self.probabilities = np.empty(self.lexicon.size, np.float32)
        """Zero for what must not be offered."""
        self.probabilities[len(general) :] = 0
        bent = self.probabilities[: len(general)]
        np.multiply(general, 1 if writer.taste is None else writer.taste, out=bent)
        self._scale = rest * (1 - writer.own_weight)
        if topic:
            bent[topic.known] *= topic.boosts
        if topic or writer.own_weight:
            self._scale /= total(bent)
            bent *= self._scale
        if writer.own_weight:
            self.probabilities[: len(writer.own)] += rest * writer.own
        for slots, values in self._recent + self._phrases:
            self.probabilities[slots] += values
        screen.hide(self.probabilities, writer)

    def probability(self, key: str) -> float:
        """Of any token, whether or not it may be offered."""
        slot = self.lexicon.slot(key)
        return 0.0 if slot is None else self.probabilities.item(slot) or sum(self.shares(slot))

    def shares(self, slot: int) -> Shares:
        """They add up to the probability. What bending adds to a word is credited to what bent it."""
        plain = tasted = boosted = 0.0
        if slot < len(self._general):
            plain = self._scale * self._general.item(slot)
            tasted = boosted = plain if self.writer.taste is None else plain * self.writer.taste.item(slot)
            if self._topic:
                boosted *= _sum_at(slot, [(self._topic.known, self._topic.boosts)]) or 1
        own = self._own_scale * self.writer.own.item(slot) if slot < len(self.writer.own) else 0.0
        personal = own + _sum_at(slot, self._phrases) + max(0.0, tasted - plain)
        return Shares(min(plain, tasted), personal, _sum_at(slot, self._recent) + boosted - tasted)

    def is_personal(self, slot: int) -> bool:
        if slot >= len(self.writer.own) or not self.writer.own.item(slot):
            return False  # It may stand in this text, but so does what was pasted.
        if slot >= len(self._general):
            return True
        return self._scale * self._general.item(slot) < self.probabilities.item(slot) * _PERSONAL_BELOW

    def bans(self, text: str) -> bool:
        """For text without spaces, where a forgotten 北京 must not come back inside 去北京."""
        if self._screen.bans(text, self.writer):
            return True
        spans = combinations(range(len(text) + 1), 2) if self.writer.forgotten else ()
        return any(text[start:end] in self.writer.forgotten for start, end in spans if end - start > 1)

    def withholds(self, slot: int) -> bool:
        if slot < len(self._general):
            return False
        return self._screen.withholds(self.lexicon.key(slot), self.writer, self._topic.forms if self._topic else {})

    def form(self, slot: int) -> str:
        """How a word is spelled in mid-sentence."""
        key = self.lexicon.key(slot)
        form = self.writer.form(key) or (self._topic.forms.get(key, UNKNOWN) if self._topic else UNKNOWN)
        return capitalize(key) if form == UNKNOWN else form


def _sum_at(slot: int, parts: list[tuple[Slots, Probabilities]]) -> float:
    return sum(float(values[slots == slot].sum()) for slots, values in parts)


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

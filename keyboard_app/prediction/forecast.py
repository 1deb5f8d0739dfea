"""The probability of every word after one context. Each further letter only filters it."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from keyboard_app.prediction.context import Context
from keyboard_app.prediction.lexicon import Slots
from keyboard_app.prediction.recent import Topic
from keyboard_app.prediction.writer import Writer

Probabilities = NDArray[np.float32]

_FEW = 8


class Forecast:
    """The general model, bent to the writer's taste and topic; over it their words, their phrases, and this text."""

    def __init__(self, general: Probabilities, context: Context, writer: Writer, topic: Topic | None) -> None:
        """`general` sums to one, and is changed in place."""
        self.context = context
        self.lexicon = topic.lexicon if topic else writer.lexicon
        self.forms = topic.forms if topic else {}
        self._general = general
        self._writer = writer
        if topic:
            general[topic.known] *= topic.boosts
        if writer.taste is not None:
            general *= writer.taste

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
        self._general_scale = rest * (1 - writer.own_weight) / (total(general) if topic or writer.words else 1)

        self.probabilities = np.empty(self.lexicon.size, np.float32)
        np.multiply(general, self._general_scale, out=self.probabilities[: len(general)])
        self.probabilities[len(general) :] = 0
        if writer.own_weight:
            self.probabilities[: len(writer.own)] += rest * writer.own
        for slots, values in self._recent + self._phrases:
            self.probabilities[slots] += values

    def is_personal(self, slot: int) -> bool:
        if slot >= len(self._general):
            return True
        return self._general_scale * self._general.item(slot) < self.probabilities.item(slot) / 2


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

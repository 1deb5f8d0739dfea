"""The probability of every word after one context. Each further letter only filters it."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from keyboard_app.prediction.context import Context
from keyboard_app.prediction.habits import phrase_habits
from keyboard_app.prediction.recent import Echo
from keyboard_app.prediction.writer import Writer

Probabilities = NDArray[np.float32]

_FEW = 8


class Forecast:
    """The general model bent to the writer's taste; over it their words, then their phrases, then this text."""

    def __init__(self, general: Probabilities, context: Context, language: str, writer: Writer, echo: Echo | None):
        self.context = context
        self.lexicon = echo.lexicon if echo else writer.lexicon
        self.forms = echo.forms if echo else {}
        self.probabilities = np.zeros(self.lexicon.size, np.float32)

        rest = 1.0
        if echo:
            np.add.at(self.probabilities, echo.slots, echo.probabilities)
            rest -= float(echo.probabilities.sum())
        for habit in reversed(list(phrase_habits(writer.profile, language, context.keys))):
            self.probabilities[writer.slots[habit.ids]] += rest * habit.weight * habit.shares
            rest *= 1 - habit.weight
        if writer.own_weight:
            self.probabilities[: len(writer.own)] += rest * writer.own
            rest *= 1 - writer.own_weight
        if writer.taste is not None:
            general *= writer.taste
            rest /= float(general.sum())
        general *= rest
        self.general = general
        """The part of each probability that the general model gave."""
        self.probabilities[: len(general)] += general

    def is_personal(self, slot: int) -> bool:
        return slot >= len(self.general) or self.general.item(slot) < self.probabilities.item(slot) / 2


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

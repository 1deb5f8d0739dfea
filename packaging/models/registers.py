"""How much each part of the English mixture counts after each context, so that formal words call up formal prose."""

from dataclasses import dataclass

import numpy as np

from keyboard_app.models.mixing import Part
from keyboard_app.models.table import Floats, Integers
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import START

_STRONGEST_LEAN = 3.0


@dataclass(frozen=True)
class Role:
    """A part's usual weight, and the terms that are added to its logarithm. Pairs hold the last word's first."""

    weight: float
    alone: float
    """Its weight among single words, which have no context."""
    seen: tuple[float, float] = (0, 0)
    """Times how seldom the part backs off after one word and after two, which shows that it has often seen them."""
    formal: tuple[float, float] = (0, 0)
    """Times each word's lean to formal writing."""
    clinical: tuple[float, float] = (0, 0)
    opening: float = 0
    """At the start of a sentence."""
    marker: float = 0
    """After a pause, a number or an unknown word."""


class Registers:
    """The `Trust` of a mixture. The arrays are each token's share of three kinds of writing, and of all."""

    def __init__(
        self,
        roles: list[Role],
        vocabulary: Vocabulary,
        *,
        casual: Floats,
        formal: Floats,
        clinical: Floats,
        usual: Floats,
    ) -> None:
        def lean(towards: Floats, away: Floats) -> Floats:
            floor = 0.1 * usual + 1e-7
            ratios = np.log((towards + floor) / (away + floor)).clip(-_STRONGEST_LEAN, _STRONGEST_LEAN)
            return np.where(self._is_start, 0, ratios)

        self._roles = roles
        self._is_start = np.array(vocabulary.keys) == START
        self._is_marker = ~vocabulary.is_word & ~self._is_start
        self._formal, self._clinical = lean(formal, casual), lean(clinical, (formal + casual) / 2)

    def __call__(self, index: int, part: Part, contexts: Integers) -> Floats:
        role, logs = self._roles[index], np.zeros(len(contexts))
        if contexts.shape[1] == 0:
            return np.full(len(contexts), role.alone / role.weight)
        for back, words in enumerate(contexts.T[::-1]):
            logs += (role.formal[back] * self._formal + role.clinical[back] * self._clinical)[words]
            logs -= role.seen[back] * np.log(part.backoffs(contexts[:, -1 - back :]).clip(max=1))
            if back == 0:
                logs += (role.opening * self._is_start + role.marker * self._is_marker)[words]
        return np.exp(logs)

"""The words that some letters may be a slip for."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from keyboard_app.languages.english.channel import Channel, Costs
from keyboard_app.languages.english.letters import OTHER, WIDTH, Letters, encode
from keyboard_app.languages.english.sounds import Sounds, Values

_CANDIDATES = 200
_MAX_COST = 4.0
_MAX_COST_PER_LETTER = 3.0


@cache
def _channel(folder: Path) -> Channel:
    """It holds nothing of the writer's, so all spellers share one."""
    return Channel(Costs(), Sounds(folder))


class Speller:
    def __init__(self, folder: Path) -> None:
        self.channel = _channel(folder)
        self._letters: dict[int, tuple[Sequence[str], Letters]] = {}

    def corrections(self, typed: str, sections: Sequence[Sequence[str]], probabilities: Values) -> dict[int, float]:
        """The chance of meaning a word and typing `typed`, by its place among the sections' words."""
        typed_codes = encode([typed])[0, : len(typed)]
        if len(typed) > WIDTH or OTHER in typed_codes:
            return {}
        places, words, codes = [], [], []
        start = 0
        for index, keys in enumerate(sections):
            if keys:
                letters = self._letters_of(index, keys)
                near = letters.nearest(typed_codes, probabilities[start : start + len(keys)], _CANDIDATES)
                places.append(start + near)
                words += [keys[place] for place in near.tolist()]
                codes.append(letters.codes[near])
            start += len(keys)
        if not words:
            return {}
        cost = self.channel.cost(typed, typed_codes, words, np.concatenate(codes))
        found = np.concatenate(places)
        weights = probabilities[found] * np.exp(-cost) * (cost < _MAX_COST + _MAX_COST_PER_LETTER * len(typed))
        candidates = zip(found.tolist(), words, weights.tolist(), strict=True)
        return {place: weight for place, word, weight in candidates if weight > 0 and not word.startswith(typed)}

    def among(self, typed: str, probabilities: dict[str, float]) -> dict[str, float]:
        """The same for a few words."""
        forms = list(probabilities)
        found = self.corrections(
            typed, [[form.lower() for form in forms]], np.array([*probabilities.values()], np.float32)
        )
        return {forms[place]: weight for place, weight in found.items()}

    def splits(self, typed: str, probability: Callable[[str, str], float]) -> dict[tuple[str, str], float]:
        """The same for two words that have run together, given the probability of each pair."""
        chance = np.exp(-self.channel.costs.space_missing - self.channel.costs.any_slip).item()
        pairs = [(typed[:cut], typed[cut:]) for cut in range(1, min(len(typed), 2 * WIDTH))]
        return {pair: chance * weight for pair in pairs if (weight := probability(*pair)) > 0}

    def _letters_of(self, index: int, keys: Sequence[str]) -> Letters:
        if len(keys) <= _CANDIDATES:
            return Letters(keys)
        if index not in self._letters or self._letters[index][0] is not keys:
            self._letters[index] = keys, Letters(keys)
        return self._letters[index][1]

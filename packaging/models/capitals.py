"""The capitals of a word that no list or text shows."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import log

import regex

_STYLES: tuple[Callable[[str], str], ...] = (str.lower, str.capitalize, str.upper)
_SMOOTHING = 0.5
_INDEPENDENCE = 0.3
"""A word's runs of letters overlap, so together they say less than their number suggests."""


class Capitals:
    """Naive Bayes over runs of letters: is it spelled like a plain word, a name or an acronym?"""

    def __init__(self, forms: Iterable[str]) -> None:
        self._counts = [Counter[str]() for _ in _STYLES]
        for form in forms:
            for style, counts in zip(_STYLES, self._counts, strict=True):
                if style(form) == form:
                    counts.update(_features(form.lower()))
        self._totals = [counts.total() for counts in self._counts]

    def guess(self, key: str, is_international: bool) -> str:
        """What other languages write as often as English does is seldom a plain word."""
        name = 2.0 if is_international else 0.0
        priors = (0.0, name, name + 1.5 * (4.5 - len(key)) if len(key) < 7 else -100.0)
        scores = [
            prior + _INDEPENDENCE * sum(log((counts[each] + self._prior(total)) / total) for each in _features(key))
            for prior, counts, total in zip(priors, self._counts, self._totals, strict=True)
        ]
        return with_clan_capital(_STYLES[scores.index(max(scores))](key))

    def _prior(self, total: int) -> float:
        return _SMOOTHING * total / max(self._totals)


def with_clan_capital(form: str) -> str:
    """Some lists write `Mccourt` and `O'brien`."""
    return regex.sub(r"(?<=^Mc|^O')\p{Ll}(?=\p{Ll}{2})", lambda found: found[0].upper(), form)


def _features(key: str) -> list[str]:
    padded = f"^{key}$"
    return [padded[at : at + size] for size in (2, 3, 4) for at in range(len(padded) - size + 1)]
